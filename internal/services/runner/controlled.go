package runner

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/myriad/myriad/internal/core/world"
)

const (
	// updateInterval is the real time between the updates of a paced run that is being watched.
	updateInterval = time.Second / 60
	// eventCostSmoothing is the number of recent measurements that State.EventCost averages over.
	eventCostSmoothing = 16
)

// A controlledRun is the side of a Control that belongs to the run's goroutine.
type controlledRun struct {
	*run
	control  *Control
	pacer    pacer
	isPaused bool
	// autoPause is nil unless the run is to pause by itself.
	autoPause *autoPause
	failure   error
	waited    time.Duration
	eventCost time.Duration

	// A command opens the instant at which it acts. A world that is half way through an instant has
	// a digest that no other run could repeat. So an open instant, like the first, is run without a
	// break, and before the run ends.
	hasOpenInstant bool
	openInstant    time.Duration
}

// An autoPause is a simulated time at which the run pauses.
type autoPause struct {
	at        time.Duration
	isFlatOut bool
}

// runControlled is the main loop of a run that has a Control.
func runControlled(ctx context.Context, base *run, control *Control) (Ending, error) {
	began := time.Now()
	if err := base.publisher.begin(); err != nil {
		return "", err
	}
	r := &controlledRun{
		run:      base,
		control:  control,
		pacer:    newPacer(control.plan.Speed, 0),
		isPaused: control.plan.IsPaused,
		waited:   time.Since(began),
	}
	for r.iterate(ctx) {
	}

	if r.hasOpenInstant {
		r.runUninterrupted(r.openInstant)
	}
	if r.failure != nil {
		return "", r.failure
	}
	return r.finish()
}

// iterate carries out the queued requests, and then runs or waits until the next one comes.
// It reports whether the run goes on.
func (r *controlledRun) iterate(ctx context.Context) bool {
	untilRequest, interrupt := context.WithCancel(ctx)
	defer interrupt()

	// The final reading is taken after the end, so it counts as waiting, as it does in a headless run.
	if !r.endedAt.IsZero() {
		r.waited += time.Since(r.endedAt)
		r.endedAt = time.Time{}
	}
	requests, hasQuit := r.control.takeRequests(interrupt)
	for _, carryOut := range requests {
		carryOut(r)
	}
	state := r.publishState()

	switch {
	case hasQuit || ctx.Err() != nil:
		return false
	case r.control.plan.Exits && !r.canAdvance():
		return false
	case !state.IsRunning():
		r.wait(untilRequest)
	case r.hasOpenInstant || !r.hasAdvanced:
		r.runUninterrupted(r.openInstant)
	case r.control.plan.IsRealTime:
		r.runInRealTime(untilRequest)
	default:
		r.runPaced(untilRequest)
	}
	return true
}

func (r *controlledRun) publishState() State {
	state := State{IsPaused: r.isPaused, Ending: r.ending, Failure: r.failure, EventCost: r.eventCost}
	var nextInstantDue time.Time
	if r.control.plan.IsRealTime && state.IsRunning() && r.pacer.speed > 0 {
		nextInstantDue = time.Now().Add(r.pacer.timeUntil(r.status.Next, time.Hour))
	}
	r.control.setState(state, r.waited, nextInstantDue)
	return state
}

func (r *controlledRun) canAdvance() bool { return r.ending == "" && r.failure == nil }

// restartPacer measures the pace from now on, so that the run does not make up for lost time.
func (r *controlledRun) restartPacer() { r.pacer = newPacer(r.pacer.speed, r.world.Now()) }

func (r *controlledRun) wait(ctx context.Context) {
	began := time.Now()
	<-ctx.Done()
	if isBetweenSteps := r.control.plan.IsStepped && r.hasAdvanced && r.canAdvance(); !isBetweenSteps {
		r.waited += time.Since(began)
	}
	r.restartPacer()
}

// runPaced advances as far as the pace allows, and sleeps for the rest of one update interval.
func (r *controlledRun) runPaced(ctx context.Context) {
	began := time.Now()
	goal := r.pacer.allowed()
	pausesAtGoal := r.autoPause != nil && (r.autoPause.isFlatOut || goal >= r.autoPause.at)
	if pausesAtGoal {
		goal = r.autoPause.at
	}

	reachedGoal := false
	for !reachedGoal && r.canAdvance() && ctx.Err() == nil {
		if time.Since(began) >= timeSlice {
			// The world is too slow for the pace, and a later rush to catch up would look worse.
			r.restartPacer()
			return
		}
		reachedGoal, r.failure = r.advance(ctx, goal)
	}

	endedBeforePause := r.autoPause != nil && !r.canAdvance()
	switch {
	case pausesAtGoal && reachedGoal, endedBeforePause:
		r.isPaused = true
		r.autoPause = nil
		r.failure = cmp.Or(r.failure, r.publisher.publishAdvance(r.status, true))
	case reachedGoal && r.canAdvance():
		sleep(ctx, updateInterval-time.Since(began))
	}
}

// runInRealTime sleeps until the next instant is due, or runs those that are. It never gives up on
// the pace. A request waits for no more than the instant that is running.
func (r *controlledRun) runInRealTime(ctx context.Context) {
	goal := r.pacer.allowed()
	if next := min(r.status.Next, r.Until); goal < next {
		sleep(ctx, r.pacer.timeUntil(next, timeSlice))
		return
	}
	began := time.Now()
	eventsBefore := r.status.Events

	// One instant runs whatever happens, or a flood of requests would stop time.
	r.runUninterrupted(min(goal, r.status.Next))
	if r.canAdvance() && goal >= r.status.Next {
		_, r.failure = r.advance(ctx, goal)
	}

	if events := r.status.Events - eventsBefore; events > 0 {
		cost := time.Since(began) / time.Duration(events)
		r.eventCost += (cost - r.eventCost) / eventCostSmoothing
	}
}

// runUninterrupted runs up to an instant, inclusive. Neither a request nor a signal stops it.
func (r *controlledRun) runUninterrupted(instant time.Duration) {
	reachedGoal := false
	for !reachedGoal && r.canAdvance() {
		reachedGoal, r.failure = r.advance(context.Background(), instant)
	}
	r.hasOpenInstant = false
}

// step pauses the run, and runs the next instant at which something happens.
func (r *controlledRun) step() {
	r.isPaused = true
	if !r.canAdvance() {
		return
	}
	stepper, isStepper := r.world.(world.Stepper)
	if !isStepper {
		// The last Advance named a time before which nothing happens, which is the best that is known.
		if r.hasOpenInstant || !r.hasAdvanced {
			r.runUninterrupted(r.openInstant)
		} else {
			r.runUninterrupted(max(r.status.Next, r.world.Now()+1))
		}
		return
	}
	next, hasNext := stepper.NextInstant()
	if !hasNext {
		next = r.openInstant
	}
	r.runUninterrupted(next)
}

// apply gives the world a command. That revives a run which had nothing left to do.
func (r *controlledRun) apply(command world.Command) (world.Reply, error) {
	switch {
	case r.failure != nil:
		return world.Reply{}, errors.New("the run has failed, and takes no more commands")
	case r.ending == TimeLimit:
		return world.Reply{}, errors.New("the run has reached its time limit, and takes no more commands")
	}
	reply, err := r.world.Apply(command)
	if err != nil {
		return reply, err
	}

	r.ending = ""
	r.hasOpenInstant = true
	r.openInstant = reply.At
	r.sampler.expectEvent(reply.At)
	// A real-time run gets a stream of commands, and has readings enough without one for each.
	if !r.control.plan.IsRealTime {
		r.publisher.nextReading = reply.At
	}
	r.failure = r.publisher.publishChanges(&world.TimedCommand{At: reply.At, Command: command})
	return reply, r.failure
}
