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

// A scriptedWorld has one event at each of a list of times.
type scriptedWorld struct {
	world.World
	pending []time.Duration
	now     time.Duration
	events  uint64
}

func worldWithEventsAt(times ...time.Duration) *scriptedWorld {
	return &scriptedWorld{pending: times}
}

func (w *scriptedWorld) Now() time.Duration { return w.now }

func (w *scriptedWorld) Advance(ctx context.Context, until time.Duration) (world.Status, error) {
	for len(w.pending) > 0 && ctx.Err() == nil {
		if w.pending[0] > until {
			w.now = until
			break
		}
		w.now = w.pending[0]
		w.pending = w.pending[1:]
		w.events++
	}
	if len(w.pending) == 0 {
		return world.Status{Idle: true, Events: w.events}, nil
	}
	return world.Status{Next: w.pending[0], Events: w.events}, nil
}

func TestEndings(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	cases := []struct {
		ctx     context.Context
		until   time.Duration
		want    Ending
		wantNow time.Duration
	}{
		{ctx: t.Context(), until: world.Forever, want: Finished, wantNow: 9 * ms},
		{ctx: t.Context(), until: 5 * ms, want: TimeLimit, wantNow: 5 * ms},
		{ctx: cancelled, until: world.Forever, want: Interrupted, wantNow: 0},
	}
	for _, c := range cases {
		w := worldWithEventsAt(ms, 9*ms)
		got, err := Run(c.ctx, w, Options{Until: c.until})
		if got != c.want || err != nil || w.now != c.wantNow {
			t.Errorf("got %s at %v (%v), want %s at %v", got, w.now, err, c.want, c.wantNow)
		}
	}
}

func TestSamplesSkipEmptyTime(t *testing.T) {
	var got []time.Duration
	sample := func(at time.Duration) error {
		got = append(got, at)
		return nil
	}
	w := worldWithEventsAt(0, 3*ms, 10*ms, 11*ms, time.Hour, time.Hour+ms)
	_, err := Run(t.Context(), w, Options{Until: world.Forever, Every: 10 * ms, Sample: sample})

	want := []time.Duration{0, 10 * ms, 20 * ms, time.Hour, time.Hour + ms}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("sampled at %v (%v), want %v", got, err, want)
	}
}

func TestAFailedSampleStopsTheRun(t *testing.T) {
	diskFull := errors.New("disk full")
	sample := func(time.Duration) error { return diskFull }
	w := worldWithEventsAt(0, time.Second)
	_, err := Run(t.Context(), w, Options{Until: world.Forever, Every: ms, Sample: sample})
	if !errors.Is(err, diskFull) || w.events != 1 {
		t.Errorf("got %v after %d events", err, w.events)
	}
}

func TestAPacedRunIsNeverEarly(t *testing.T) {
	reports := 0
	options := Options{Until: world.Forever, Speed: 4, Progress: func(time.Duration, uint64) { reports++ }}
	began := time.Now()
	if _, err := Run(t.Context(), worldWithEventsAt(time.Second), options); err != nil {
		t.Fatal(err)
	}
	if took := time.Since(began); took < 250*ms || reports == 0 {
		t.Errorf("a second at four times real time took %v, with %d reports", took, reports)
	}
}

func TestAWorldThatIsNoStepperStillSteps(t *testing.T) {
	control := NewControl(Plan{IsPaused: true})
	if err := errors.Join(control.Step(), control.Step(), control.Step()); err != nil {
		t.Fatal(err)
	}
	control.Quit()
	w := worldWithEventsAt(0, 3*ms, 7*ms, 9*ms)
	_, err := Run(t.Context(), w, Options{Until: world.Forever, Control: control})
	if err != nil || w.now != 7*ms {
		t.Errorf("three steps went to %v (%v), want 7ms", w.now, err)
	}
}

// A coarseWorld has a clock that shows only whole seconds. It counts how often it is stopped.
type coarseWorld struct {
	*scriptedWorld
	stops int
}

func (w *coarseWorld) Advance(ctx context.Context, until time.Duration) (world.Status, error) {
	w.stops++
	status, err := w.scriptedWorld.Advance(ctx, until.Truncate(time.Second))
	return world.Status{Idle: status.Idle, Next: w.now + time.Second}, err
}

func (*coarseWorld) Watch() (*scene.Stage, *scene.State) { return nil, nil }
func (*coarseWorld) Changes() *scene.Changes             { return nil }
func (*coarseWorld) Stats() world.Stats                  { return world.Stats{} }

type noOpListener struct{}

func (noOpListener) Begin(*scene.Stage, *scene.State) error { return nil }
func (noOpListener) Update(*Update) error                   { return nil }

func TestReadingsDoNotStallAWorldWithACoarseClock(t *testing.T) {
	w := &coarseWorld{scriptedWorld: worldWithEventsAt(time.Hour)}
	_, err := Run(t.Context(), w, Options{Until: world.Forever, Listeners: []Listener{noOpListener{}}})
	if err != nil || w.stops > 500 {
		t.Errorf("an hour took %d stops (%v)", w.stops, err)
	}
}
