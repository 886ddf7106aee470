package runner

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/world"
)

// Plan is how a controlled run begins and ends.
type Plan struct {
	// Speed is simulated time per unit of real time; 0 is flat out.
	Speed    float64
	IsPaused bool
	// Exits says that Run returns when the world is idle, at its limit or has failed. Otherwise it waits for Quit.
	Exits bool
	// IsPunctual is for a world that serves clients in real time. Each instant is run as soon as it is
	// due, and those that are late are caught up.
	IsPunctual bool
}

// Standing is where a controlled run is.
type Standing struct {
	IsPaused bool
	// Ending is empty while there is more to do. A command can take Finished back.
	Ending  Ending
	Failure error
	// Speed is simulated time per unit of real time; 0 is flat out.
	Speed float64
	// Of a punctual run: how far it is behind, in real time, and what an event has lately cost.
	Backlog, EventCost time.Duration
}

// IsRunning reports whether simulated time is moving.
func (s Standing) IsRunning() bool { return !s.IsPaused && s.Ending == "" && s.Failure == nil }

// mostWaiting limits the requests that can pile up behind a slow handler.
const mostWaiting = 256

// ErrBusy refuses a request while too many others wait.
var ErrBusy = errors.New("the run is not answering; a handler may be stuck")

// Control steers one run from other goroutines. No method waits for the run: requests
// are carried out in order, on its goroutine, as soon as the world can stop.
type Control struct {
	plan Plan

	mutex     sync.Mutex
	waiting   []request
	isQuit    bool
	interrupt context.CancelFunc // ends what the run is doing
	standing  Standing
	waited    time.Duration
	due       time.Time // of the next instant, in a punctual run that is paced
}

type request func(*steering)

// NewControl returns a control for Options.Control.
func NewControl(p Plan) *Control {
	return &Control{plan: p, standing: Standing{IsPaused: p.IsPaused, Speed: p.Speed}, interrupt: func() {}}
}

// Plan returns what the control was made with.
func (c *Control) Plan() Plan { return c.plan }

// Standing returns where the run is.
func (c *Control) Standing() Standing {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	s := c.standing
	if !c.due.IsZero() {
		s.Backlog = max(0, time.Since(c.due))
	}
	return s
}

// Waited returns the real time that the run has spent on its first scene, paused, or at its end.
func (c *Control) Waited() time.Duration {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.waited
}

// SetPaused pauses or resumes the run.
func (c *Control) SetPaused(isPaused bool) error {
	return c.ask(func(s *steering) {
		s.isPaused, s.stint = isPaused, nil
		s.rebase()
	})
}

// SetSpeed sets the simulated time per unit of real time; 0 is flat out.
func (c *Control) SetSpeed(speed float64) error {
	c.mutex.Lock()
	c.standing.Speed = speed // at once, so that whoever asked never sees the old one again
	c.mutex.Unlock()
	return c.ask(func(s *steering) {
		s.pace.speed = speed
		s.rebase()
	})
}

// Step pauses the run, and then runs the next instant at which something happens.
func (c *Control) Step() error { return c.ask((*steering).step) }

// Advance pauses the run, runs it up to the time that until returns, and then calls done.
func (c *Control) Advance(until func(world.World) time.Duration, done func(world.World)) error {
	return c.ask(func(s *steering) {
		s.isPaused = true
		s.runTo(max(until(s.world), s.owed))
		done(s.world)
	})
}

// RunUntil resumes the run, and pauses it at the time that until returns. One that rushes goes there flat out.
func (c *Control) RunUntil(until func(world.World) time.Duration, rushes bool) error {
	return c.ask(func(s *steering) {
		s.isPaused, s.stint = false, &stint{until(s.world), rushes}
		s.rebase()
	})
}

// Command gives the world a command, tells the listeners, and then calls done.
func (c *Control) Command(command world.Command, done func(world.Reply, error)) error {
	return c.ask(func(s *steering) { done(s.apply(command)) })
}

// Look calls question with the world, which it must neither change nor keep. The run waits meanwhile.
func (c *Control) Look(question func(world.World)) error {
	return c.ask(func(s *steering) { question(s.world) })
}

// Quit makes Run return, once the requests so far are done.
func (c *Control) Quit() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.isQuit = true
	c.interrupt()
}

func (c *Control) ask(r request) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if len(c.waiting) == mostWaiting {
		return ErrBusy
	}
	c.waiting = append(c.waiting, r)
	c.interrupt()
	return nil
}

// take hands over the waiting requests. Any later one calls interrupt.
func (c *Control) take(interrupt context.CancelFunc) (requests []request, isQuit bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	requests, c.waiting, c.interrupt = c.waiting, nil, interrupt
	return requests, c.isQuit
}

func (c *Control) publish(s Standing, waited time.Duration, due time.Time) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	s.Speed = c.standing.Speed
	c.standing, c.waited, c.due = s, waited, due
}
