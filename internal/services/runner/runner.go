// Package runner drives any world through simulated time.
//
// A world only knows how to advance to a given time. The runner decides how far and when: it
// paces the world against the wall clock, stops it to take samples, and hands its changes to
// listeners such as the recorder and the viewer. A [Control] lets other goroutines pause the run,
// step it and give it commands. Where a run stops on the way never changes its result.
package runner

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/myriad/myriad/internal/core/world"
)

// Ending is the reason why a run stopped.
type Ending string

const (
	// Finished means that the world had nothing left to do.
	Finished Ending = "finished"
	// TimeLimit means that the run reached Options.Until.
	TimeLimit Ending = "time_limit"
	// Interrupted means that the run was stopped from outside.
	Interrupted Ending = "interrupted"
)

// timeSlice is the longest real time for which the world runs, or the runner sleeps, without a break.
const timeSlice = 100 * time.Millisecond

// Options say how to run a world.
type Options struct {
	// Until is the last simulated instant to run.
	Until time.Duration
	// Speed is simulated time per unit of real time. Zero means as fast as possible.
	Speed float64
	// Sample, if set, is called at time 0, then at each multiple of Every by which
	// something more has happened, and at the end.
	Sample func(at time.Duration) error
	Every  time.Duration
	// Progress, if set, is called about ten times a second.
	Progress func(now time.Duration, events uint64)
	// Listeners follow the run.
	Listeners []Listener
	// Digests adds the world's digest to some of the readings that the listeners get.
	Digests bool
	// Control, if set, steers the run, and sets its speed in place of Speed.
	Control *Control
}

// Run advances w until it is idle, the limit is reached, or ctx ends. With a Control, the
// control's Plan says whether Run returns then, or waits for Quit.
func Run(ctx context.Context, w world.World, o Options) (Ending, error) {
	r := &run{
		Options:      o,
		world:        w,
		sampler:      sampler{sample: o.Sample, interval: o.Every},
		publisher:    publisher{world: w, listeners: o.Listeners, wantsDigests: o.Digests},
		lastProgress: time.Now(),
	}
	if o.Control != nil {
		return runControlled(ctx, r, o.Control)
	}
	return r.runUncontrolled(ctx)
}

// A run is the state that controlled and uncontrolled runs have in common.
type run struct {
	Options
	world     world.World
	sampler   sampler
	publisher publisher

	// status is where the last Advance stopped. It means nothing until hasAdvanced is set.
	status      world.Status
	hasAdvanced bool
	// ending is empty while there is more to do.
	ending Ending
	// endedAt is when the ending was reached. It is zero once the time since has been counted as waiting.
	endedAt      time.Time
	lastProgress time.Time
}

// runUncontrolled is the main loop of a run that nobody steers.
func (r *run) runUncontrolled(ctx context.Context) (Ending, error) {
	if err := r.publisher.begin(); err != nil {
		return "", err
	}
	pace := newPacer(r.Speed, 0)
	for r.ending == "" && ctx.Err() == nil {
		reachedGoal, err := r.advance(ctx, pace.allowed())
		if err != nil {
			return "", err
		}
		if reachedGoal && r.ending == "" {
			wait := pace.timeUntil(min(r.status.Next, r.Until), timeSlice)
			sleep(ctx, max(time.Millisecond, wait))
		}
	}
	return r.finish()
}

// advance runs the world towards a goal, for at most one time slice. It also stops early at the
// time limit, and where a sample or a reading is due.
func (r *run) advance(ctx context.Context, goal time.Duration) (reachedGoal bool, err error) {
	target := min(goal, r.Until, r.sampler.due(), r.publisher.readingDue())
	slice, cancel := context.WithTimeout(ctx, timeSlice)
	r.status, err = r.world.Advance(slice, target)
	reachedTarget := slice.Err() == nil
	cancel()
	if err != nil {
		// Listeners see everything up to the failure, but a failed world's figures are not repeatable.
		return false, errors.Join(err, r.publisher.publishChanges(nil))
	}
	r.hasAdvanced = true

	switch {
	case r.status.Idle:
		r.end(Finished)
	case reachedTarget && target == r.Until:
		r.end(TimeLimit)
	case reachedTarget && target == r.sampler.due():
		err = r.sampler.takeDue(r.status)
	}
	r.reportProgress()

	if reachedTarget && target == r.publisher.nextReading {
		// A world's clock may tick too coarsely ever to show the target, so the reading is due now.
		r.publisher.nextReading = r.world.Now()
	}
	err = errors.Join(err, r.publisher.publishAdvance(r.status, r.ending != ""))
	return reachedTarget && target == goal, err
}

func (r *run) end(ending Ending) {
	r.ending = ending
	r.endedAt = time.Now()
}

func (r *run) reportProgress() {
	if r.Progress != nil && time.Since(r.lastProgress) >= timeSlice {
		r.Progress(r.world.Now(), r.status.Events)
		r.lastProgress = time.Now()
	}
}

// finish takes the last sample, and gives an interrupted run the final reading that it lacks.
func (r *run) finish() (Ending, error) {
	if r.ending == "" && r.hasAdvanced {
		if err := r.publisher.publishAdvance(r.status, true); err != nil {
			return "", err
		}
	}
	return cmp.Or(r.ending, Interrupted), r.sampler.takeIfChanged(r.world.Now(), r.status)
}
