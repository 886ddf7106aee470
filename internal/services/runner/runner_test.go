package runner

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
)

const ms = time.Millisecond

// script is a world in which something happens at each of the listed times.
type script struct {
	world.World
	pending []time.Duration
	now     time.Duration
	events  uint64
}

func (s *script) Now() time.Duration { return s.now }

func (s *script) Advance(ctx context.Context, until time.Duration) (world.Status, error) {
	for ; len(s.pending) > 0 && ctx.Err() == nil; s.pending = s.pending[1:] {
		if s.pending[0] > until {
			s.now = until
			break
		}
		s.now, s.events = s.pending[0], s.events+1
	}
	if len(s.pending) == 0 {
		return world.Status{Idle: true, Events: s.events}, nil
	}
	return world.Status{Next: s.pending[0], Events: s.events}, nil
}

func TestEndings(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for want, c := range map[Ending]struct {
		ctx        context.Context
		until, now time.Duration
	}{
		Finished: {t.Context(), world.Forever, 9 * ms}, TimeLimit: {t.Context(), 5 * ms, 5 * ms}, Interrupted: {cancelled, world.Forever, 0},
	} {
		w := &script{pending: []time.Duration{ms, 9 * ms}}
		if got, err := Run(c.ctx, w, Options{Until: c.until}); got != want || err != nil || w.now != c.now {
			t.Errorf("got %s at %v (%v), want %s at %v", got, w.now, err, want, c.now)
		}
	}
}

func TestSamplesSkipEmptyTime(t *testing.T) {
	var got []time.Duration
	w := &script{pending: []time.Duration{0, 3 * ms, 10 * ms, 11 * ms, time.Hour, time.Hour + ms}}
	_, err := Run(t.Context(), w, Options{Until: world.Forever, Every: 10 * ms, Sample: func(at time.Duration) error {
		got = append(got, at)
		return nil
	}})
	if want := []time.Duration{0, 10 * ms, 20 * ms, time.Hour, time.Hour + ms}; err != nil || !slices.Equal(got, want) {
		t.Errorf("sampled at %v (%v), want %v", got, err, want)
	}
}

func TestAFailedSampleStopsTheRun(t *testing.T) {
	full := errors.New("disk full")
	w := &script{pending: []time.Duration{0, time.Second}}
	_, err := Run(t.Context(), w, Options{Until: world.Forever, Every: ms, Sample: func(time.Duration) error { return full }})
	if !errors.Is(err, full) || w.events != 1 {
		t.Errorf("got %v after %d events", err, w.events)
	}
}

func TestAPacedRunIsNeverEarly(t *testing.T) {
	began, reports := time.Now(), 0
	options := Options{Until: world.Forever, Speed: 4, Progress: func(time.Duration, uint64) { reports++ }}
	if _, err := Run(t.Context(), &script{pending: []time.Duration{time.Second}}, options); err != nil {
		t.Fatal(err)
	}
	if took := time.Since(began); took < 250*ms || reports == 0 {
		t.Errorf("a second at four times real time took %v, with %d reports", took, reports)
	}
}

// coarse is a world whose clock shows only whole seconds, and which counts how often it is stopped.
type coarse struct {
	script
	stops int
}

func (c *coarse) Advance(ctx context.Context, until time.Duration) (world.Status, error) {
	c.stops++
	status, err := c.script.Advance(ctx, until.Truncate(time.Second))
	return world.Status{Idle: status.Idle, Next: c.now + time.Second}, err
}

func (*coarse) Watch() (*scene.Stage, *scene.State) { return nil, nil }
func (*coarse) Changes() *scene.Changes             { return nil }
func (*coarse) Stats() world.Stats                  { return world.Stats{} }

type deaf struct{}

func (deaf) Begin(*scene.Stage, *scene.State) error { return nil }
func (deaf) Update(*Update) error                   { return nil }

func TestReadingsDoNotStallAWorldWithACoarseClock(t *testing.T) {
	w := &coarse{script: script{pending: []time.Duration{time.Hour}}}
	if _, err := Run(t.Context(), w, Options{Until: world.Forever, Listeners: []Listener{deaf{}}}); err != nil || w.stops > 500 {
		t.Errorf("an hour took %d stops (%v)", w.stops, err)
	}
}
