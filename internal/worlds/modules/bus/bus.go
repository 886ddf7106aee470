// Package bus runs modules in lock-step on simulated time.
//
// It knows no process, file or clock: it is handed each module as a Part.
package bus

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// Link is the way to a module's own code.
type Link interface {
	// Start runs the code afresh.
	Start() error
	// Send hands over a frame. If that fails, Receive says so.
	Send(at time.Duration, entries []wire.Entry)
	// Receive waits for the answer, but no longer than the watchdog allows. It is valid until the next.
	Receive() ([]wire.Entry, error)
	// Abort stops the code, and returns a fault with its last output.
	Abort(fault error) error
	// Hangup tells the code that the run is over, and Wait waits for it to end.
	Hangup()
	Wait() error
}

// Player publishes without code of the user's.
type Player interface {
	// Next returns when it next has something to do, or world.Forever.
	Next() time.Duration
	Play(at time.Duration, publish func(*manifest.Topic, []byte)) error
}

// Sink takes its module's messages at the end of each instant.
type Sink interface {
	Take(at time.Duration, messages []scene.Message) error
	// Flush is called whenever the run rests.
	Flush() error
	Close() error
}

// Part does a module's work: with a link, or with a player, a sink or both. A world moves on with the bus's clock.
type Part struct {
	Link   Link
	Player Player
	Sink   Sink
	World  *Mount
}

// Setup is a project, and a part for each of its modules.
type Setup struct {
	Project *manifest.Project
	Parts   []Part
	Seed    uint64
	// Note, if set, is told of restarts.
	Note func(error)
}

// Bus is a world.World.
type Bus struct {
	Setup
	modules []*module
	levels  [][]*module
	topics  []*topic
	mounts  []*Mount

	now              time.Duration
	steps, restarts  uint64
	fresh            []scene.Message // of this instant
	metrics          map[string]float64
	isOver, isClosed bool
	verdict, failure error

	journal *scene.Changes // nil unless it is watched
	values  []message.Value
}

type topic struct {
	*manifest.Topic
	readers []*subscription
	count   uint64
	history history
	// One with a rate of its own sends what it holds, each time that it is due.
	held []byte
	due  time.Duration
}

// New starts the modules, and waits until all are ready. The caller must call Close, even after an error.
func New(s Setup) (*Bus, error) {
	b := &Bus{Setup: s, now: scene.BeforeStart, metrics: map[string]float64{}}
	for _, t := range s.Project.Topics {
		b.topics = append(b.topics, &topic{Topic: t, held: t.Data, due: world.Forever})
	}
	for i, spec := range s.Project.Modules {
		m := b.newModule(spec, s.Parts[i])
		b.levels = append(b.levels, make([][]*module, max(0, m.Level+1-len(b.levels)))...)
		if b.modules, b.levels[m.Level] = append(b.modules, m), append(b.levels[m.Level], m); m.Part.World != nil {
			b.mounts = append(b.mounts, m.Part.World)
		}
	}
	for _, m := range b.modules {
		if err := m.start(b.Seed); err != nil {
			return b, err
		}
	}
	for _, m := range b.modules {
		if err := b.awaitReady(m); err != nil {
			return b, m.Link.Abort(fmt.Errorf("module %s %w, while starting", source.Quote(m.Name), err))
		}
	}
	return b, nil
}

// Now implements world.World.
func (b *Bus) Now() time.Duration { return max(b.now, 0) }

// FirstUnrun returns the instant at which a command would act.
func (b *Bus) FirstUnrun() time.Duration { return b.now + 1 }

// NextInstant implements world.Stepper.
func (b *Bus) NextInstant() (time.Duration, bool) {
	next := world.Forever
	for _, m := range b.modules {
		next = min(next, m.next())
	}
	for _, t := range b.topics {
		next = min(next, t.due)
	}
	return max(next, b.now+1), next < world.Forever && !b.isOver
}

// Advance implements world.World.
func (b *Bus) Advance(ctx context.Context, until time.Duration) (world.Status, error) {
	next, isDue := b.NextInstant()
	for ; b.failure == nil && isDue && next <= until && ctx.Err() == nil; next, isDue = b.NextInstant() {
		b.now, b.steps = next, b.steps+1
		b.failure = b.runInstant()
	}
	if b.failure == nil && isDue && next > until {
		b.now = max(b.now, until)
		b.failure = b.moveWorlds()
	}
	for _, m := range b.modules {
		if m.Sink != nil && b.failure == nil {
			b.failure = m.Sink.Flush()
		}
	}
	return world.Status{Idle: !isDue, Next: next, Events: b.steps}, b.failure
}

func (b *Bus) moveWorlds() (err error) {
	for _, w := range b.mounts {
		err = errors.Join(err, w.moveTo(b.now))
	}
	return err
}

// runInstant runs the modules that are due, level by level. Those of one level all get their frames before any is waited for.
func (b *Bus) runInstant() (err error) {
	b.fresh = b.fresh[:0]
	if err := b.moveWorlds(); err != nil {
		return err
	}
	for _, level := range b.levels {
		for _, m := range level {
			if m.Link != nil && m.due == b.now {
				m.send(b.now)
			}
		}
		first := len(b.fresh)
		for i := 0; i < len(level) && err == nil; i++ {
			err = b.run(level[i])
		}
		if err != nil {
			break
		}
		b.deliver(b.fresh[first:], true)
	}
	b.deliver(b.fresh, false)
	for _, m := range b.modules { // after a failure too, so that logs are whole
		if m.Sink != nil {
			err = errors.Join(err, m.drain(b.now))
		}
	}
	if b.journal != nil {
		b.journal.Messages = append(b.journal.Messages, b.fresh...)
	}
	return err
}

func (b *Bus) run(m *module) (err error) {
	switch {
	case m.next() > b.now:
	case m.Link != nil:
		err = b.finishStep(m)
	default:
		err = m.Player.Play(b.now, func(t *manifest.Topic, data []byte) { b.publish(b.topics[t.Index], data) })
	}
	for _, spec := range m.Topics {
		if t := b.topics[spec.Index]; t.due == b.now && err == nil {
			t.due = t.Rate.After(b.now)
			b.emit(t, t.held)
		}
	}
	return err
}

func (b *Bus) publish(t *topic, data []byte) {
	if t.due < world.Forever {
		t.held = data
	} else {
		b.emit(t, data)
	}
}

func (b *Bus) emit(t *topic, data []byte) {
	t.count++
	t.history.add(b.now, data)
	b.fresh = append(b.fresh, scene.Message{At: b.now, Topic: t.Index, Serial: t.count, Data: data})
}

// deliver hands messages to those who come After their publishers, or else to the others.
func (b *Bus) deliver(messages []scene.Message, toFollowers bool) {
	for i := range messages {
		for _, s := range b.topics[messages[i].Topic].readers {
			if s.isFollower == toFollowers {
				s.add(&messages[i])
			}
		}
	}
}

// Apply implements world.World. A command is for the first world that is mounted.
func (b *Bus) Apply(c world.Command) (world.Reply, error) {
	if b.mounts == nil {
		return world.Reply{}, c.Verb.Pos.Errorf("no world is mounted, so there is nothing to take %s", source.Quote(c.Verb.Text))
	}
	reply, err := b.mounts[0].Apply(c)
	reply.At = b.FirstUnrun()
	return reply, err
}

// Watch implements world.World. What there is to see is the first world that is mounted, if any is.
func (b *Bus) Watch() (*scene.Stage, *scene.State) {
	stage, state := &scene.Stage{Look: "modules"}, &scene.State{Time: b.now}
	if b.journal = (&scene.Changes{Time: b.now}); b.mounts != nil {
		stage, state = b.mounts[0].Watch()
	}
	stage.Graph = b.Project.Graph()
	return stage, state
}

// Changes implements world.World.
func (b *Bus) Changes() *scene.Changes {
	changes := &scene.Changes{}
	if b.mounts != nil {
		changes = b.mounts[0].Changes()
	} else {
		changes.Time = b.now
	}
	changes.Time, changes.Messages, b.journal.Messages = max(changes.Time, b.now), b.journal.Messages, nil
	return changes
}

// Unwrap returns the world that Watch shows, if any, for the viewer to ask.
func (b *Bus) Unwrap() world.World {
	if b.mounts == nil {
		return nil
	}
	return b.mounts[0].Mountable
}

// Stats implements world.World.
func (b *Bus) Stats() (stats world.Stats) {
	messages := 0.0
	for _, t := range b.topics {
		stats.Labels, messages = append(stats.Labels, world.Value{Name: t.Name, Value: float64(t.count)}), messages+float64(t.count)
	}
	stats.Counts = []world.Value{
		{Name: "modules", Value: float64(len(b.modules))}, {Name: "steps", Value: float64(b.steps)},
		{Name: "messages", Value: messages}, {Name: "restarts", Value: float64(b.restarts)},
	}
	for _, name := range slices.Sorted(maps.Keys(b.metrics)) {
		stats.Metrics = append(stats.Metrics, world.Value{Name: name, Value: b.metrics[name]})
	}
	for _, w := range b.mounts {
		own := w.Stats()
		for _, v := range slices.Concat(own.Counts, own.Metrics) {
			stats.Metrics = append(stats.Metrics, world.Value{Name: w.module.Name + "." + v.Name, Value: v.Value})
		}
	}
	return stats
}

// Digest implements world.World. It is that of every message so far, with its time.
func (b *Bus) Digest() uint64 {
	var h digest.Hash
	for _, t := range b.topics {
		h = h.Add(t.history.sum())
	}
	return h.Sum()
}

// Verdict returns why a module has called the run a failure, if one has.
func (b *Bus) Verdict() error { return b.verdict }

// Finish implements world.World. It ends the modules first, since one may report a failure as it exits.
func (b *Bus) Finish() error { return errors.Join(b.Close(), b.verdict) }

// Close implements world.World. It lets every module end in its own way.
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
		if m.Sink != nil {
			err = errors.Join(err, m.Sink.Close())
		} else if m.Link == nil {
			continue
		} else if fault := m.Link.Wait(); fault != nil {
			err = errors.Join(err, m.Link.Abort(fmt.Errorf("module %s %w, after the run's end", source.Quote(m.Name), fault)))
		}
	}
	return err
}
