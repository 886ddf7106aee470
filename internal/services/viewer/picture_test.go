package viewer

import (
	"context"
	"maps"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/latticetest"
	"github.com/myriad/myriad/internal/worlds/lattice/programs"
)

// A page applies frames as the real one does. It maps each body on show to how it is drawn.
type page map[uint32]drawn

type drawn struct {
	appearance
	trip scene.Trip
}

func (p page) apply(f *frame) {
	for _, body := range f.hidden {
		delete(p, body)
	}
	for i, body := range f.shown {
		p[body] = drawn{appearance: appearance{cell: f.cells[i], style: f.styles[i]}}
	}
	for i, body := range f.painted {
		d := p[body]
		d.style = d.style&^colorMask | f.colors[i]
		p[body] = d
	}
	for _, t := range f.trips {
		p[t.body] = drawn{appearance: p[t.body].appearance, trip: t.Trip}
	}
}

// referencePicture works out what should be on show, with no regard for cost.
func referencePicture(stage *scene.Stage, state *scene.State, cut scene.Cut) page {
	there := page{}
	filled := map[scene.Cell]bool{}
	for i := range state.Bodies {
		body := &state.Bodies[i]
		if body.IsGone || cut.Hides(&stage.Lattice, body.Cell) {
			continue
		}
		trip := state.Trips[uint32(i)]
		there[uint32(i)] = drawn{appearance: appearance{cell: body.Cell, style: styleOf(body)}, trip: trip}
		if trip == (scene.Trip{}) {
			filled[body.Cell] = true
		}
	}
	cover := scene.NewOccupancy(&stage.Lattice).Cover
	maps.DeleteFunc(there, func(_ uint32, d drawn) bool {
		isBuried := d.trip == scene.Trip{}
		for _, offset := range cover(d.cell) {
			isBuried = isBuried && filled[d.cell.Add(offset)]
		}
		return isBuried
	})
	return there
}

// recordHistory runs a world in steps, and keeps its changes.
func recordHistory(t rapid.TB, w world.World, limit int, step, until time.Duration) (*scene.Stage, *history) {
	stage, state := w.Watch()
	h := newHistory(state, limit)
	for at := time.Duration(0); at <= until; at += step {
		if _, err := w.Advance(context.Background(), at); err != nil {
			t.Fatal(err)
		}
		h.add(w.Changes())
	}
	return stage, h
}

func TestFramesAddUpToWhatCanBeSeen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const until = 8 * time.Second
		setup := latticetest.Setup{
			XML:      latticetest.Cube(rapid.SampledFrom([]string{"RB", "C3D", "BB"}).Draw(t, "family"), 6),
			Program:  programs.Walk,
			Params:   []string{"walkers=all"},
			Seed:     rapid.Uint64().Draw(t, "seed"),
			Scenario: "1s remove 87\n2s crash 88\n3s add 15,15,15",
		}
		stage, h := recordHistory(t, setup.New(), defaultHistoryBytes, 700*time.Millisecond, until)
		p := newPicture(stage)
		player := scene.Player{Timeline: h}
		got := page{}
		var cut scene.Cut

		for range 10 {
			milliseconds := rapid.Int64Range(-1, until.Milliseconds()).Draw(t, "ms")
			at := max(time.Duration(milliseconds)*time.Millisecond, scene.BeforeStart)
			if rapid.IntRange(0, 3).Draw(t, "recut") == 0 {
				axis := rapid.IntRange(0, 2).Draw(t, "axis")
				cut = stage.Lattice.CutAt(axis, 1, float64(rapid.IntRange(0, 9).Draw(t, "bound")))
			}
			f, err := p.draw(h, at, cut)
			if err != nil {
				t.Fatal(err)
			}
			got.apply(f)

			state, _, _ := player.Seek(at)
			if want := referencePicture(stage, state, cut); !maps.Equal(got, want) {
				t.Fatalf("at %v the page has\n%v\nwant\n%v", at, got, want)
			}
		}
	})
}

func TestOnlyTheSurfaceAndItsChangesAreSent(t *testing.T) {
	const side = 20
	const surface = 20*20*20 - 18*18*18
	setup := latticetest.Setup{XML: latticetest.Cube("RB", side), Program: programs.Flood}
	stage, h := recordHistory(t, setup.New(), defaultHistoryBytes, time.Millisecond, time.Second)
	p := newPicture(stage)
	cases := []struct {
		at             time.Duration
		shown, painted int
	}{
		{at: scene.BeforeStart, shown: surface},
		{at: 32 * time.Microsecond, painted: 4},
		{at: 32 * time.Microsecond},
	}
	for _, c := range cases {
		f, _ := p.draw(h, c.at, scene.Cut{})
		if len(f.shown) != c.shown || len(f.painted) != c.painted {
			t.Errorf("got %d shown and %d painted, want %+v", len(f.shown), len(f.painted), c)
		}
	}
}

func waitForTrim(h *history) {
	for {
		h.mutex.Lock()
		isTrimming := h.isTrimming
		h.mutex.Unlock()
		if !isTrimming {
			return
		}
		time.Sleep(time.Millisecond)
	}
}

func TestHistoryDropsItsOldestPartAndKeepsTheRestRight(t *testing.T) {
	setup := latticetest.Setup{XML: latticetest.Cube("C3D", 4), Program: programs.Walk}
	setup.Params = []string{"steps=100000"}
	w := setup.New()
	stage, h := recordHistory(t, w, 200_000, time.Second, 10*time.Minute)
	waitForTrim(h)
	first, last := h.Span()
	if first < time.Minute || last != 10*time.Minute {
		t.Fatalf("it holds %v to %v", first, last)
	}

	player := scene.Player{Timeline: h}
	got, _, _ := player.Seek(last)
	_, want := w.Watch()
	if !maps.Equal(referencePicture(stage, got, scene.Cut{}), referencePicture(stage, want, scene.Cut{})) {
		t.Errorf("got %v, want %v", got, want)
	}
}
