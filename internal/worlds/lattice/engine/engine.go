package engine

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// Simulation is an Engine, or an interpreter that is built on one.
type Simulation interface {
	world.World
	world.Stepper
	world.Inspector
	world.Explainer
	world.Saver
	world.Parallel
	world.FinalReporter
	world.Checker
	// Ensemble returns the modules. The caller must not change them.
	Ensemble() *Ensemble
	// IsIdle reports whether nothing is left to happen.
	IsIdle() bool
	// Overlaps returns the moves so far that have overlapped. The caller must not change them.
	Overlaps() *constraint.Overlaps

	// The program's hooks call the rest.

	// AddInSetup adds a module before the start, and returns its index.
	AddInSetup(cell grid.Cell, color sim.Color) (module int, err error)
	// RemoveInSetup removes a module before the start.
	RemoveInSetup(id uint64) error
	// Report sets one of the final metrics.
	Report(name string, value float64)
}

// leadIndex is the lead's place among the workers.
const leadIndex = 0

// Engine is a lattice world. Only its workers, their queues and its scheduler know the type of the messages.
type Engine struct {
	ensemble  *Ensemble
	program   Program
	settings  Settings
	latencies latencies
	scheduler scheduler
	// The constraints are set up at the first change of shape. The family's own rules stand apart from any others.
	freeCells   constraint.FreeCells
	constraints constraint.Set
	// observers are those constraints that only count, and so can be told of a move after later ones are decided.
	observers constraint.Set
	// progress returns the target's observer, or nil without a target. It surveys the target when it is first called.
	progress func() *constraint.Progress

	// workers has one entry for each thread. The first is lead, and the others are its helpers.
	workers []*Host
	queues  []eventQueue // indexed like workers
	// lead runs on the caller's goroutine. It alone runs small windows, and posts events between windows.
	lead *Host
	// wanted holds the notifications for which the program needs an event.
	wanted notificationSet
	// hashBacklogs hashes the events that wait for busy modules.
	hashBacklogs func(*Ensemble) uint64

	window     Time // the number of the current window
	limit      Time // the current window's events before this instant are run
	frontier   Time // the first instant that has not been run
	startAt    Time // when programs start, or never once they have
	observeAt  Time // the instant after which the Observe hook runs next
	failure    error
	journal    *scene.Changes // nil unless the world is watched
	highlights Marks
	reported   []world.Value // the metrics that the hooks have reported
	finalCheck *finalCheck   // nil until the Finish hook has run
	metrics    metricCache
	isInSetup  bool
	// mayHaveDeadEvents says that a timer was cancelled since the queues were last empty.
	mayHaveDeadEvents bool
	changeQueue
}

// New sets up a run of a program on a configuration. The program's messages have type M.
func New[M any](c *config.Config, program Program, bind Binder[M], settings Settings) (*Engine, error) {
	e := newEngine(c, program, settings)
	pools := &sharedPools[M]{}
	workers := make([]*Worker[M], e.settings.Threads)
	for i := range workers {
		workers[i] = newWorker(e, bind, pools)
		e.workers = append(e.workers, &workers[i].Host)
		e.queues = append(e.queues, &workers[i].queue)
	}
	e.lead = e.workers[leadIndex]
	e.wanted = workers[leadIndex].handlers.wanted()
	e.hashBacklogs = hashBacklogs[M]
	e.scheduler = newScheduler(e, workers)
	return e, e.setUp()
}

func newEngine(c *config.Config, program Program, settings Settings) *Engine {
	settings = settings.withDefaults(c)
	latencies := settings.latencies(c.Family, program.Limits)
	e := &Engine{
		ensemble:  newEnsemble(c, &settings, chooseLayout(c.Modules.Len(), latencies.lookahead(), &settings)),
		program:   program.withDefaults(),
		settings:  settings,
		latencies: latencies,
		startAt:   Micros(c.Family.StartTime),
	}
	e.progress = sync.OnceValue(func() *constraint.Progress { return constraint.NewProgress(c, c.Modules.At) })
	if program.Hooks.Observe == nil {
		e.observeAt = never - 1 // so that observeAt+1 does not overflow
	}
	return e
}

// setUp links the modules, schedules the scenario, and calls the program's Setup hook.
func (e *Engine) setUp() error {
	e.linkModules()
	e.changes.init(0, &sharedPool[timed[change]]{})
	if err := e.scheduleScenario(e.settings.Scenario); err != nil {
		return err
	}
	return e.callSetup()
}

// linkModules gives every module its first links and its random streams.
func (e *Engine) linkModules() {
	var linkedPorts atomic.Int64
	parallel.Do(e.threadsFor(e.ensemble.Len()), e.ensemble.tileCount(), func(tile int) {
		linkedPorts.Add(int64(e.ensemble.initTile(uint32(tile))))
	})
	e.ensemble.linkCount = int(linkedPorts.Load() / 2)
}

// Ensemble implements Simulation.
func (e *Engine) Ensemble() *Ensemble { return e.ensemble }

// Threads returns the number of workers.
func (e *Engine) Threads() int { return len(e.workers) }

// threadsFor returns how many threads it pays to use for a pass over so many modules.
func (e *Engine) threadsFor(modules int) int {
	const leastModulesPerThread = 1 << 14
	return max(1, min(len(e.workers), modules/leastModulesPerThread))
}

// Now implements world.World.
func (e *Engine) Now() time.Duration { return max(0, e.frontier-1).Duration() }

// IsIdle implements Simulation.
func (e *Engine) IsIdle() bool { return e.nextDue() == never }

// Close implements world.World. The helpers end by themselves, so nothing is left to free.
func (e *Engine) Close() error { return nil }

// Advance implements world.World.
func (e *Engine) Advance(ctx context.Context, until time.Duration) (world.Status, error) {
	end := Micros(until) + 1
	for e.failure == nil && ctx.Err() == nil {
		next := e.nextDue()
		if next != never && e.observeAt < min(next, end) {
			e.callObserve()
			continue
		}
		if next >= end {
			e.frontier = max(e.frontier, end)
			break
		}
		e.step(next, end)
	}
	return e.pause(), e.failure
}

// step runs one window from the instant next on, or as much of it as lies before end and before the next change.
func (e *Engine) step(next, end Time) {
	e.window = next >> e.ensemble.windowShift
	if next == e.changes.earliest {
		e.applyChanges(next)
		if e.failure != nil {
			return
		}
	}

	if next == e.startAt {
		e.limit = e.startAt + 1
		e.startAt = never
		e.scheduler.startPrograms()
	} else {
		windowEnd := (e.window + 1) << e.ensemble.windowShift
		e.limit = min(windowEnd, end, e.changes.earliest, e.startAt, e.observeAt+1)
		e.scheduler.runWindow()
	}

	e.frontier = e.limit
	if e.lead.hasOutput {
		e.mergeOutboxes()
	}
	if e.mayHaveDeadEvents {
		e.dropDeadEvents()
	}
}

// nextDue returns a time before which nothing is due, in the window of the first thing that is.
func (e *Engine) nextDue() Time {
	return min(e.startAt, e.changes.earliest, e.scheduler.nextEvent())
}

// pause returns the status at the end of Advance. In an idle world it sets the clock back to
// the last event, so that the time does not depend on where a window happened to end.
func (e *Engine) pause() world.Status {
	next := e.nextDue()
	status := world.Status{Idle: next == never, Next: next.Duration()}
	var latest Time
	for _, w := range e.workers {
		status.Events += w.events
		latest = max(latest, w.latest)
	}

	// The latest event can be a command at the frontier, whose instant stays open to further commands.
	isInstantOpen := e.frontier <= latest && e.failure == nil
	if status.Idle && !isInstantOpen && !e.settings.KeepsTime {
		e.frontier = latest + 1
		e.window = latest >> e.ensemble.windowShift
	}
	return status
}
