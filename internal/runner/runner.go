// Package runner drives any world: it paces it, stops it, and samples it.
package runner

import (
	"context"
	"errors"
	"time"

	"github.com/myriad/myriad/internal/world"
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
}

// Run advances w until it is idle, the limit is reached, or ctx ends.
func Run(ctx context.Context, w world.World, o Options) (Ending, error) {
	pace, samples, reported := pacer{o.Speed, time.Now()}, sampler{Options: o}, time.Now()
	listeners := audience{world: w, listeners: o.Listeners, wantsDigests: o.Digests}
	if err := listeners.begin(); err != nil {
		return "", err
	}
	for {
		target := min(o.Until, pace.allowed(), samples.due())
		bounded, cancel := context.WithTimeout(ctx, slice)
		status, err := w.Advance(bounded, target)
		reached := bounded.Err() == nil
		cancel()
		if err != nil { // listeners see all up to the failure, but a failed world has no figures to repeat
			return "", errors.Join(err, listeners.tellFailure())
		}
		if err := listeners.afterAdvance(status.Idle || reached && target == o.Until || ctx.Err() != nil); err != nil {
			return "", err
		}
		if o.Progress != nil && time.Since(reported) >= slice {
			o.Progress(w.Now(), status.Events)
			reported = time.Now()
		}
		switch {
		case status.Idle:
			return Finished, samples.last(w.Now(), status)
		case reached && target == o.Until:
			return TimeLimit, samples.last(w.Now(), status)
		case ctx.Err() != nil:
			return Interrupted, samples.last(w.Now(), status)
		case reached && target == samples.due():
			if err := samples.take(status); err != nil {
				return "", err
			}
		case reached:
			pace.wait(ctx, min(status.Next, o.Until))
		}
	}
}

type pacer struct {
	speed float64
	began time.Time
}

// allowed returns how far simulated time may have come by now.
func (p pacer) allowed() time.Duration {
	allowed := float64(time.Since(p.began)) * p.speed
	if p.speed == 0 || allowed >= float64(world.Forever) {
		return world.Forever
	}
	return time.Duration(allowed)
}

// wait sleeps until a simulated time is allowed, but for no longer than a slice.
func (p pacer) wait(ctx context.Context, simulated time.Duration) {
	left := float64(simulated)/p.speed - float64(time.Since(p.began))
	select {
	case <-ctx.Done():
	case <-time.After(time.Duration(max(float64(time.Millisecond), min(left, float64(slice))))):
	}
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

func (s *sampler) last(at time.Duration, status world.Status) error {
	if s.Sample == nil || s.taken && status.Events == s.events {
		return nil
	}
	s.taken, s.events = true, status.Events
	return s.Sample(at)
}
