// Package bus runs modules in lock-step on simulated time. It knows no process, file or wall clock:
// it is given each module's implementation as a Part.
//
// Time jumps from one instant to the next at which some module or topic is due. Within an instant:
//
//  1. The scenario's events act, and the mounted worlds that have events of their own advance to it.
//  2. The modules run level by level, as After orders them. All modules of a level get their frames
//     before any answer is awaited, so they compute in parallel. Answers are applied in the order
//     of the modules' names, whichever comes first, so the run is deterministic.
//  3. After each level, its messages reach the subscribers that run After their publishers.
//  4. After the last level, all messages reach the other subscribers, which see them at their next step.
//  5. The sinks take their messages.
//
// A subscription with latency holds a message back until the first step at or after its arrival.
package bus

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// Config is a project, with a part for each of its modules.
type Config struct {
	Project *manifest.Project
	// Parts is indexed like Project.Modules.
	Parts []Part
	Seed  uint64
	// Events is the scenario, in order of time.
	Events []manifest.Event
	// Shown is the module whose world is watched and takes commands. Nil picks the first mounted world.
	Shown *manifest.Module
	// DigestsOnlyMessages leaves parameters and mounted worlds out of the digest, as model version 1 did.
	DigestsOnlyMessages bool
	// Warn, if set, is told of each restart.
	Warn func(error)
}

// Bus is a running project. It implements world.World.
type Bus struct {
	config  Config
	modules []*module
	// ranked holds the modules in the order in which they run: by level, and then by name.
	ranked []*module
	// agenda has the modules' timers. due is reused to hold the ranks that an agenda gives for the current instant.
	agenda agenda
	due    []int
	feeder feeder
	// topics is indexed like Project.Topics.
	topics []*topic
	sinks  []Sink
	// worldAgenda has the timers of the mounts, whose ranks index that list. They make no instants.
	mounts      []*Mount
	worldAgenda agenda
	// shown is one of the mounts, or nil if there are none.
	shown *Mount
	// events holds the rest of the scenario. The two maps lead from its targets to their running state.
	events         []manifest.Event
	moduleOf       map[*manifest.Module]*module
	subscriptionOf map[*manifest.Subscription]*subscription

	// now is the last instant that has run.
	now   time.Duration
	steps uint64
	// published holds the messages of the current instant.
	published []scene.Message
	metrics   map[string]float64

	// isFinished says that a module has ended the run. If it called the run a failure, verdict says why.
	isFinished bool
	verdict    error
	// failure is the error that stopped the run, such as a crash.
	failure  error
	isClosed bool

	// journal is nil unless the bus is watched.
	journal *scene.Changes
	// scratch is reused to check each message.
	scratch []message.Value
}

// New starts the modules, and waits until all are ready. The caller must call Close, even after an error.
func New(config Config) (*Bus, error) {
	b := &Bus{
		config:         config,
		events:         config.Events,
		moduleOf:       map[*manifest.Module]*module{},
		subscriptionOf: map[*manifest.Subscription]*subscription{},
		now:            scene.BeforeStart,
		metrics:        map[string]float64{},
	}
	for _, spec := range config.Project.Topics {
		b.topics = append(b.topics, &topic{Topic: spec, latest: spec.Data, due: world.Forever})
	}
	for i, spec := range config.Project.Modules {
		b.addModule(spec, config.Parts[i])
	}
	b.ranked = slices.Clone(b.modules)
	slices.SortStableFunc(b.ranked, func(x, y *module) int { return x.Level - y.Level })
	for rank, m := range b.ranked {
		m.timer.rank = rank
		b.schedule(m)
	}

	// All modules are started before any is awaited, so that they start up in parallel.
	for _, m := range b.modules {
		if m.Link == nil {
			continue
		}
		if err := m.start(config.Seed); err != nil {
			return b, err
		}
	}
	for _, m := range b.modules {
		if m.Link == nil {
			continue
		}
		if err := b.awaitReady(m); err != nil {
			return b, m.abort(err, "while starting")
		}
	}
	return b, nil
}

// addModule connects a module to the topics that it reads and writes.
func (b *Bus) addModule(spec *manifest.Module, part Part) {
	m := &module{Module: spec, Part: part, due: spec.Phase, parameters: spec.Parameters}
	for _, input := range spec.Inputs {
		m.lastSeen = append(m.lastSeen, input.Initial)
	}
	b.moduleOf[spec] = m
	b.modules = append(b.modules, m)

	if part.Link != nil || part.Sink != nil {
		for _, s := range spec.Subscriptions {
			input := newSubscription(s, part.Sink != nil, b.config.Seed)
			b.subscriptionOf[s] = input
			m.inputs = append(m.inputs, input)
			t := b.topics[s.Topic.Index]
			t.subscribers = append(t.subscribers, input)
			if part.Sink != nil {
				b.feeder.add(m, input)
			}
		}
	}
	for _, t := range spec.Topics {
		if t.Rate.IsSet() && !part.IsRecorded {
			b.topics[t.Index].due = spec.Phase
		}
	}
	if part.Sink != nil {
		b.sinks = append(b.sinks, part.Sink)
	}
	if part.World != nil {
		part.World.agenda = &b.worldAgenda
		part.World.timer.rank = len(b.mounts)
		part.World.wake()
		b.mounts = append(b.mounts, part.World)
		if b.shown == nil || spec == b.config.Shown {
			b.shown = part.World
		}
	}
}

// schedule sets a module's timer. Its times change only when it runs.
func (b *Bus) schedule(m *module) {
	next := m.nextDue()
	for _, spec := range m.Topics {
		next = min(next, b.topics[spec.Index].due)
	}
	b.agenda.set(&m.timer, next)
}

// Now implements world.World.
func (b *Bus) Now() time.Duration { return max(b.now, 0) }

// FirstUnrun returns the first instant that has not run, which is when a command would act.
func (b *Bus) FirstUnrun() time.Duration { return b.now + 1 }

// NextInstant implements world.Stepper.
func (b *Bus) NextInstant() (time.Duration, bool) {
	next := min(b.agenda.next(), b.feeder.arrivals.next())
	return max(next, b.FirstUnrun()), next < world.Forever && !b.isFinished
}

// Advance implements world.World.
func (b *Bus) Advance(ctx context.Context, until time.Duration) (world.Status, error) {
	next, hasNext := b.NextInstant()
	for b.failure == nil && hasNext && next <= until && ctx.Err() == nil {
		b.now = next
		b.steps++
		b.failure = b.runInstant()
		next, hasNext = b.NextInstant()
	}

	// The caller may look at any mounted world, so all are brought up to date.
	advanceWorld := (*Mount).catchUp
	if b.failure == nil && hasNext && next > until {
		// No module is due before the limit, but the worlds go on until then.
		b.now = max(b.now, until)
		advanceWorld = (*Mount).advanceTo
	}
	var worldFailure error
	for _, mount := range b.mounts {
		worldFailure = errors.Join(worldFailure, advanceWorld(mount, b.now))
	}
	b.failure = cmp.Or(b.failure, worldFailure)

	for _, sink := range b.sinks {
		if b.failure == nil {
			b.failure = sink.Flush()
		}
	}
	return world.Status{Idle: !hasNext, Next: next, Events: b.steps}, b.failure
}

// advanceDueWorlds advances the mounted worlds that have an event by the current instant.
func (b *Bus) advanceDueWorlds() (err error) {
	b.due = b.worldAgenda.takeDue(b.due[:0], b.now)
	slices.Sort(b.due)
	for _, rank := range b.due {
		err = errors.Join(err, b.mounts[rank].advanceTo(b.now))
	}
	return err
}

// runInstant runs the stages that the package comment lists.
func (b *Bus) runInstant() error {
	b.published = b.published[:0]
	b.applyDueEvents()
	if err := b.advanceDueWorlds(); err != nil {
		return err
	}
	b.due = b.agenda.takeDue(b.due[:0], b.now)
	slices.Sort(b.due)
	err := b.runLevels()
	for _, rank := range b.due {
		b.schedule(b.ranked[rank])
	}

	// Messages are delivered after a failure too, so that logs and recordings are complete up to it.
	b.deliver(b.published, afterInstant)
	err = errors.Join(err, b.feeder.feed(b.now))
	if b.journal != nil {
		b.journal.Messages = append(b.journal.Messages, b.published...)
	}
	return err
}

// runLevels runs the modules that are due, and stops at the first that fails.
func (b *Bus) runLevels() error {
	first := 0
	for i, rank := range b.due {
		isLastOfLevel := i+1 == len(b.due) || b.ranked[b.due[i+1]].Level != b.ranked[rank].Level
		if !isLastOfLevel {
			continue
		}
		if err := b.runLevel(b.due[first : i+1]); err != nil {
			return err
		}
		first = i + 1
	}
	return nil
}

// runLevel runs the modules with these ranks, in parallel, and delivers their messages to later levels.
func (b *Bus) runLevel(ranks []int) error {
	for _, rank := range ranks {
		if m := b.ranked[rank]; m.Link != nil && m.due == b.now && !m.isFrozen {
			m.beginStep(b.now)
		}
	}
	firstOfLevel := len(b.published)
	for _, rank := range ranks {
		if err := b.runModule(b.ranked[rank]); err != nil {
			return err
		}
	}
	b.deliver(b.published[firstOfLevel:], afterLevel)
	return nil
}

// runModule completes a module's step, if it is due, and then sends its topics that have a rate and are due.
func (b *Bus) runModule(m *module) error {
	var err error
	switch {
	case m.nextDue() > b.now:
	case m.isFrozen:
		err = m.skipStep(b.now)
	case m.Link != nil:
		err = b.finishStep(m)
	default:
		err = m.Player.Play(b.now, b.publish)
	}
	if err != nil {
		return err
	}

	for _, spec := range m.Topics {
		if t := b.topics[spec.Index]; t.due == b.now {
			t.due = m.NextTick(t.Rate, b.now)
			if !m.isFrozen {
				b.emit(t, t.latest)
			}
		}
	}
	return nil
}

// Verdict implements world.Checker. It gives the reason why a module has called the run a failure,
// and the verdicts of the mounted worlds while those are open.
func (b *Bus) Verdict() (err error) {
	for _, mount := range b.mounts {
		if checker, isChecker := mount.Mountable.(world.Checker); isChecker && !b.isClosed {
			err = errors.Join(err, mount.describe(checker.Verdict()))
		}
	}
	return errors.Join(err, b.verdict)
}

// Finish implements world.World. It runs the mounted worlds' final checks, and then ends the modules,
// since one may still fail as it exits.
func (b *Bus) Finish() (err error) {
	if !b.isClosed {
		for _, mount := range b.mounts {
			err = errors.Join(err, mount.describe(mount.Finish()))
		}
	}
	return errors.Join(err, b.Close(), b.verdict)
}

// Close implements world.World. It lets every module exit in its own way.
func (b *Bus) Close() (err error) {
	if b.isClosed {
		return nil
	}
	b.isClosed = true
	for _, m := range b.modules {
		if m.Link != nil {
			m.Link.Hangup()
		}
	}
	for _, m := range b.modules {
		err = errors.Join(err, m.close())
	}
	return err
}
