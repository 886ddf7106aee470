package runner

import (
	"time"

	"github.com/myriad/myriad/internal/core/world"
)

// A sampler calls Options.Sample at multiples of an interval of simulated time. It skips the
// multiples at which nothing has happened since the last sample.
type sampler struct {
	// sample is nil if the run takes no samples.
	sample   func(at time.Duration) error
	interval time.Duration

	next       time.Duration
	hasSampled bool
	// lastEvents is the world's count of events at the last sample.
	lastEvents uint64
}

// due returns the simulated time of the next sample.
func (s *sampler) due() time.Duration {
	if s.sample == nil {
		return world.Forever
	}
	return s.next
}

// takeDue takes the sample that is due, and schedules the next for the first multiple of the
// interval by which the world's next event has happened.
func (s *sampler) takeDue(status world.Status) error {
	at := s.next
	quietUntil := max(at, status.Next-1)
	s.next = quietUntil/s.interval*s.interval + s.interval
	if hasOverflowed := s.next < at; hasOverflowed {
		s.next = world.Forever
	}
	return s.takeIfChanged(at, status)
}

// expectEvent brings the next sample forward, because a command has put an event into skipped time.
func (s *sampler) expectEvent(at time.Duration) {
	if s.sample == nil {
		return
	}
	roundedUp := (at + s.interval - 1) / s.interval * s.interval
	s.next = min(s.next, roundedUp)
}

// takeIfChanged takes a sample, unless no event has happened since the last one.
func (s *sampler) takeIfChanged(at time.Duration, status world.Status) error {
	isUnchanged := s.hasSampled && status.Events == s.lastEvents
	if s.sample == nil || isUnchanged {
		return nil
	}
	s.hasSampled = true
	s.lastEvents = status.Events
	return s.sample(at)
}
