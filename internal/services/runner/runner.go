// Package runner drives any world: it paces it, stops it, and samples it.
package runner

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/myriad/myriad/internal/core/world"
)

// Ending is why a run stopped.
type Ending string

// The endings.
const (
	Finished    Ending = "finished" // nothing was left to do
	TimeLimit   Ending = "time_limit"
	Interrupted Ending = "interrupted"
)

// slice is how long the world runs, or the runner sleeps, between two reports of progress.
const slice = 100 * time.Millisecond

// Options say how to run a world.
type Options struct {
	// Until is the last simulated instant to run.
	Until time.Duration
	// Speed is simulated time per unit of real time; 0 is flat out.
	Speed float64
	// Sample, if set, is called at time 0, then at each multiple of Every by which
	// something more has happened, and at the end.
	Sample func(at time.Duration) error
	Every  time.Duration
	// Progress, if set, is called about ten times a second.
	Progress func(now time.Duration, events uint64)
	// Listeners follow the run. Digests says that they want digests too.
	Listeners []Listener
	Digests   bool
	// Control, if set, steers the run, and sets its speed in place of Speed.
	Control *Control
}

// Run advances w until it is idle, the limit is reached, or ctx ends. With a Control it
// stays for as long as that says.
func Run(ctx context.Context, w world.World, o Options) (Ending, error) {
	r := &run{
		Options: o, world: w, samples: sampler{Options: o}, reported: time.Now(),
		audience: audience{world: w, listeners: o.Listeners, wantsDigests: o.Digests},
	}
	if o.Control != nil {
		return o.Control.steer(ctx, r)
	}
	if err := r.audience.begin(); err != nil {
		return "", err
	}
	for pace := newPacer(o.Speed, 0); r.ending == "" && ctx.Err() == nil; {
		isThere, err := r.advance(ctx, pace.allowed())
		if err != nil {
			return "", err
		}
		if isThere && r.ending == "" {
			sleep(ctx, max(time.Millisecond, pace.left(min(r.status.Next, o.Until), slice)))
		}
	}
	return r.finish()
}

type run struct {
	Options
	world    world.World
	samples  sampler
	audience audience
	reported time.Time
	status   world.Status
	ending   Ending    // empty while there is more to do
	endedAt  time.Time // zero once the time since has been counted as waiting
	hasRun   bool
}

// advance runs for at most a slice, and reports whether that took the world to the goal.
func (r *run) advance(ctx context.Context, goal time.Duration) (isThere bool, err error) {
	target := min(goal, r.Until, r.samples.due(), r.audience.due())
	bounded, cancel := context.WithTimeout(ctx, slice)
	r.status, err = r.world.Advance(bounded, target)
	reached := bounded.Err() == nil
	cancel()
	if err != nil { // listeners see all up to the failure, but a failed world has no figures to repeat
		return false, errors.Join(err, r.audience.tellChanges(nil))
	}
	switch r.hasRun = true; {
	case r.status.Idle:
		r.ending, r.endedAt = Finished, time.Now()
	case reached && target == r.Until:
		r.ending, r.endedAt = TimeLimit, time.Now()
	case reached && target == r.samples.due():
		err = r.samples.take(r.status)
	}
	if r.Progress != nil && time.Since(r.reported) >= slice {
		r.Progress(r.world.Now(), r.status.Events)
		r.reported = time.Now()
	}
	if reached && target == r.audience.nextReading { // a world's clock may tick too coarsely ever to show that time
		r.audience.nextReading = r.world.Now()
	}
	return reached && target == goal, errors.Join(err, r.audience.afterAdvance(r.status, r.ending != ""))
}

func (r *run) finish() (Ending, error) {
	if r.ending == "" && r.hasRun {
		if err := r.audience.afterAdvance(r.status, true); err != nil {
			return "", err
		}
	}
	return cmp.Or(r.ending, Interrupted), r.samples.last(r.world.Now(), r.status)
}

type sampler struct {
	Options
	next   time.Duration
	taken  bool
	events uint64 // at the last sample
}

func (s *sampler) due() time.Duration {
	if s.Sample == nil {
		return world.Forever
	}
	return s.next
}

// take samples now, and skips the samples that would fall before anything more happens.
func (s *sampler) take(status world.Status) error {
	at := s.next
	if s.next = max(at, status.Next-1)/s.Every*s.Every + s.Every; s.next < at {
		s.next = world.Forever
	}
	return s.last(at, status)
}

// expect takes back the skipping, since something is to happen at a time after all.
func (s *sampler) expect(at time.Duration) {
	if s.Sample != nil {
		s.next = min(s.next, (at+s.Every-1)/s.Every*s.Every)
	}
}

func (s *sampler) last(at time.Duration, status world.Status) error {
	if s.Sample == nil || s.taken && status.Events == s.events {
		return nil
	}
	s.taken, s.events = true, status.Events
	return s.Sample(at)
}
