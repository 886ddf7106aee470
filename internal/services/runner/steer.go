package runner

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/myriad/myriad/internal/core/world"
)

// beat is the time between the updates of a paced run that is being watched.
const beat = time.Second / 60

// steering is the side of a Control that belongs to the run's goroutine.
type steering struct {
	*run
	pace     pacer
	isPaused bool
	failure  error
	waited   time.Duration

	stint      *stint // nil unless the run is to pause by itself
	isPunctual bool
	eventCost  time.Duration

	// A world that is half way through an instant has a digest that no other run
	// could repeat. So the instant of the start, or of a command, is run without a break.
	isOwing bool
	owed    time.Duration
}

type stint struct {
	end    time.Duration
	rushes bool
}

func (c *Control) steer(ctx context.Context, r *run) (Ending, error) {
	began := time.Now()
	if err := r.audience.begin(); err != nil {
		return "", err
	}
	s := &steering{run: r, pace: newPacer(c.plan.Speed, 0), isPaused: c.plan.IsPaused, waited: time.Since(began), isPunctual: c.plan.IsPunctual}
	for s.turn(ctx, c) {
	}
	if s.settle(); s.failure != nil {
		return "", s.failure
	}
	return s.finish()
}

// turn carries out the waiting requests, and then runs or waits until the next. It reports whether to go on.
func (s *steering) turn(ctx context.Context, c *Control) bool {
	quiet, interrupt := context.WithCancel(ctx)
	defer interrupt()
	if !s.endedAt.IsZero() { // the last figures come after the end, as in a headless run
		s.waited, s.endedAt = s.waited+time.Since(s.endedAt), time.Time{}
	}
	requests, isQuit := c.take(interrupt)
	for _, r := range requests {
		r(s)
	}
	standing, due := Standing{IsPaused: s.isPaused, Ending: s.ending, Failure: s.failure, EventCost: s.eventCost}, time.Time{}
	if s.isPunctual && standing.IsRunning() && s.pace.speed > 0 {
		due = time.Now().Add(s.pace.left(s.status.Next, time.Hour))
	}
	c.publish(standing, s.waited, due)
	switch {
	case isQuit || ctx.Err() != nil || c.plan.Exits && (s.ending != "" || s.failure != nil):
		return false
	case !standing.IsRunning():
		began := time.Now()
		<-quiet.Done()
		s.waited += time.Since(began)
		s.rebase()
	case s.isOwing || !s.hasRun:
		s.runTo(s.owed)
	case s.isPunctual:
		s.keepTime(quiet)
	default:
		s.keepPace(quiet)
	}
	return true
}

func (s *steering) rebase() { s.pace = newPacer(s.pace.speed, s.world.Now()) }

func (s *steering) keepPace(ctx context.Context) {
	began, goal, isThere := time.Now(), s.pace.allowed(), false
	isLast := s.stint != nil && (s.stint.rushes || goal >= s.stint.end)
	if isLast {
		goal = s.stint.end
	}
	for !isThere && s.canGoOn() && ctx.Err() == nil {
		if time.Since(began) >= slice { // too slow for the pace, and a later rush to catch up would be worse
			s.rebase()
			return
		}
		isThere, s.failure = s.advance(ctx, goal)
	}
	if isLast && isThere || s.stint != nil && !s.canGoOn() {
		s.isPaused, s.stint = true, nil
		s.failure = cmp.Or(s.failure, s.audience.afterAdvance(s.status, true))
	} else if isThere && s.canGoOn() {
		sleep(ctx, beat-time.Since(began))
	}
}

// keepTime never gives up on the pace. A request waits for no more than the instant that is running.
func (s *steering) keepTime(ctx context.Context) {
	goal := s.pace.allowed()
	if goal < min(s.status.Next, s.Until) {
		sleep(ctx, s.pace.left(min(s.status.Next, s.Until), slice))
		return
	}
	began, before := time.Now(), s.status.Events
	// One instant runs whatever happens, or a flood of requests would stop time.
	if s.runTo(min(goal, s.status.Next)); s.canGoOn() && goal >= s.status.Next {
		_, s.failure = s.advance(ctx, goal)
	}
	if events := s.status.Events - before; events > 0 {
		s.eventCost += (time.Since(began)/time.Duration(events) - s.eventCost) / 16
	}
}

func (s *steering) canGoOn() bool { return s.ending == "" && s.failure == nil }

// runTo runs up to an instant before which nothing happens, and cannot be interrupted.
func (s *steering) runTo(instant time.Duration) {
	for isThere := false; !isThere && s.canGoOn(); {
		isThere, s.failure = s.advance(context.Background(), instant)
	}
	s.isOwing = false
}

func (s *steering) settle() {
	if s.isOwing {
		s.runTo(s.owed)
	}
}

func (s *steering) step() {
	s.isPaused = true
	if stepper, can := s.world.(world.Stepper); can && s.canGoOn() {
		next, isDue := stepper.NextInstant()
		if !isDue {
			next = s.owed
		}
		s.runTo(next)
	}
}

func (s *steering) apply(command world.Command) (world.Reply, error) {
	switch {
	case s.failure != nil:
		return world.Reply{}, errors.New("the run has failed, and takes no more commands")
	case s.ending == TimeLimit:
		return world.Reply{}, errors.New("the run has reached its time limit, and takes no more commands")
	}
	reply, err := s.world.Apply(command)
	if err != nil {
		return reply, err
	}
	s.ending, s.isOwing, s.owed = "", true, reply.At
	s.samples.expect(reply.At)
	if !s.isPunctual { // which has a stream of commands, and readings enough
		s.audience.nextReading = reply.At
	}
	s.failure = s.audience.tellChanges(&world.TimedCommand{At: reply.At, Command: command})
	return reply, s.failure
}
