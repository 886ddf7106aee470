package runner

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/world"
)

// A Plan says how a controlled run begins and ends.
type Plan struct {
	// Speed is simulated time per unit of real time. Zero means as fast as possible.
	Speed    float64
	IsPaused bool
	// Exits makes Run return when the world is idle, at its limit or has failed. Otherwise Run waits for Quit.
	Exits bool
	// IsRealTime is for a world that serves clients in real time. Each instant is run as soon as it is
	// due, and a run that falls behind catches up.
	IsRealTime bool
	// IsStepped is for a run that its clients advance with Control.Advance. From the first step to the
	// run's end, the pauses between steps count as running time.
	IsStepped bool
}

// State describes a controlled run at one time.
type State struct {
	IsPaused bool
	// Ending is empty while there is more to do. A command can take Finished back.
	Ending  Ending
	Failure error
	// Speed is simulated time per unit of real time. Zero means as fast as possible.
	Speed float64
	// Backlog is how far a real-time run is behind, in real time.
	Backlog time.Duration
	// EventCost is the moving average of the real time that one event of a real-time run takes.
	EventCost time.Duration
}

// IsRunning reports whether simulated time is moving.
func (s State) IsRunning() bool { return !s.IsPaused && s.Ending == "" && s.Failure == nil }

// maxQueuedRequests limits the requests that can pile up behind a slow handler.
const maxQueuedRequests = 256

// ErrBusy refuses a request while too many others are queued.
var ErrBusy = errors.New("the run is not answering; a handler may be stuck")

// A Control steers one run from other goroutines. No method waits for the run. Requests are
// queued, and carried out in order on the run's goroutine as soon as the world can stop.
type Control struct {
	plan Plan

	mutex   sync.Mutex
	queue   []request
	hasQuit bool
	// interrupt ends what the run's goroutine is doing, so that it looks at the queue.
	interrupt context.CancelFunc
	state     State
	waited    time.Duration
	// nextInstantDue is when the next instant of a paced real-time run should be run. Otherwise it is zero.
	nextInstantDue time.Time
}

type request func(*controlledRun)

// NewControl returns a control for Options.Control.
func NewControl(p Plan) *Control {
	return &Control{plan: p, state: State{IsPaused: p.IsPaused, Speed: p.Speed}, interrupt: func() {}}
}

// Plan returns the plan that the control was made with.
func (c *Control) Plan() Plan { return c.plan }

// State returns the run's current state.
func (c *Control) State() State {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	state := c.state
	if !c.nextInstantDue.IsZero() {
		state.Backlog = max(0, time.Since(c.nextInstantDue))
	}
	return state
}

// Waited returns the real time that the run has spent on its first scene, paused, or at its end.
func (c *Control) Waited() time.Duration {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.waited
}

// SetPaused pauses or resumes the run.
func (c *Control) SetPaused(isPaused bool) error {
	return c.enqueue(func(r *controlledRun) {
		r.isPaused = isPaused
		r.autoPause = nil
		r.restartPacer()
	})
}

// SetSpeed sets the simulated time per unit of real time. Zero means as fast as possible.
func (c *Control) SetSpeed(speed float64) error {
	// The state changes at once, so that the caller never sees the old speed again.
	c.mutex.Lock()
	c.state.Speed = speed
	c.mutex.Unlock()

	return c.enqueue(func(r *controlledRun) {
		r.pacer.speed = speed
		r.restartPacer()
	})
}

// Step pauses the run, and then runs the next instant at which something happens.
func (c *Control) Step() error { return c.enqueue((*controlledRun).step) }

// Advance pauses the run, runs it up to the time that until returns, and then calls done.
func (c *Control) Advance(until func(world.World) time.Duration, done func(world.World)) error {
	return c.enqueue(func(r *controlledRun) {
		r.isPaused = true
		r.runUninterrupted(max(until(r.world), r.openInstant))
		done(r.world)
	})
}

// RunUntil resumes the run, and pauses it at the time that until returns. With isFlatOut the run
// goes there as fast as it can, whatever its speed.
func (c *Control) RunUntil(until func(world.World) time.Duration, isFlatOut bool) error {
	return c.enqueue(func(r *controlledRun) {
		r.isPaused = false
		r.autoPause = &autoPause{at: until(r.world), isFlatOut: isFlatOut}
		r.restartPacer()
	})
}

// Command gives the world a command, tells the listeners, and then calls done.
func (c *Control) Command(command world.Command, done func(world.Reply, error)) error {
	return c.enqueue(func(r *controlledRun) { done(r.apply(command)) })
}

// Visit calls visit with the world, which it must neither change nor keep. The run waits meanwhile.
func (c *Control) Visit(visit func(world.World)) error {
	return c.enqueue(func(r *controlledRun) { visit(r.world) })
}

// Quit makes Run return, once the requests so far are done.
func (c *Control) Quit() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.hasQuit = true
	c.interrupt()
}

func (c *Control) enqueue(r request) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if len(c.queue) == maxQueuedRequests {
		return ErrBusy
	}
	c.queue = append(c.queue, r)
	c.interrupt()
	return nil
}

// takeRequests empties the queue. Any later request calls interrupt.
func (c *Control) takeRequests(interrupt context.CancelFunc) (requests []request, hasQuit bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	requests = c.queue
	c.queue = nil
	c.interrupt = interrupt
	return requests, c.hasQuit
}

// setState publishes the run's state, apart from the speed, which SetSpeed keeps.
func (c *Control) setState(state State, waited time.Duration, nextInstantDue time.Time) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	state.Speed = c.state.Speed
	c.state = state
	c.waited = waited
	c.nextInstantDue = nextInstantDue
}
