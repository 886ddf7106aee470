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

// A page applies frames as the real one does.
type page map[uint32]drawn

type drawn struct {
	mark
	trip scene.Trip
}

func (p page) apply(f *frame) {
	for _, body := range f.hidden {
		delete(p, body)
	}
	for i, body := range f.shown {
		p[body] = drawn{mark: mark{f.cells[i], f.styles[i]}}
	}
	for i, body := range f.painted {
		d := p[body]
		d.style = d.style&^colorBits | f.colors[i]
		p[body] = d
	}
	for _, t := range f.trips {
		p[t.body] = drawn{p[t.body].mark, t.trip}
	}
}

// plainPicture states what should be on show, with no regard for cost.
func plainPicture(stage *scene.Stage, s *scene.State, c scene.Cut) page {
	there, filled := page{}, map[scene.Cell]bool{}
	for i := range s.Bodies {
		if b, body := &s.Bodies[i], uint32(i); !b.IsGone && !c.Hides(&stage.Lattice, b.Cell) {
			there[body] = drawn{mark{b.Cell, styleOf(b)}, s.Trips[body]}
			filled[b.Cell] = filled[b.Cell] || s.Trips[body] == scene.Trip{}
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

func watch(t rapid.TB, w world.World, limit int, step, until time.Duration) (*scene.Stage, *history) {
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
		w := latticetest.Setup{
			XML: latticetest.Cube(rapid.SampledFrom([]string{"RB", "C3D", "BB"}).Draw(t, "family"), 6), Program: programs.Walk,
			Params: []string{"walkers=all"}, Seed: rapid.Uint64().Draw(t, "seed"), Scenario: "1s remove 87\n2s crash 88\n3s add 15,15,15",
		}.New()
		stage, h := watch(t, w, historyBytes, 700*time.Millisecond, until)
		p, shown, player, c := newPicture(stage), page{}, scene.Player{Timeline: h}, scene.Cut{}
		for range 10 {
			at := time.Duration(rapid.Int64Range(-1, int64(until/time.Millisecond)).Draw(t, "ms")) * time.Millisecond
			if rapid.IntRange(0, 3).Draw(t, "recut") == 0 {
				c = stage.Lattice.CutAt(rapid.IntRange(0, 2).Draw(t, "axis"), 1, float64(rapid.IntRange(0, 9).Draw(t, "bound")))
			}
			f, err := p.draw(h, max(at, -1), c)
			if err != nil {
				t.Fatal(err)
			}
			state, _, _ := player.Seek(max(at, -1))
			if shown.apply(f); !maps.Equal(shown, plainPicture(stage, state, c)) {
				t.Fatalf("at %v the page has\n%v\nwant\n%v", at, shown, plainPicture(stage, state, c))
			}
		}
	})
}

func TestOnlyTheSurfaceAndItsChangesAreSent(t *testing.T) {
	const side, surface = 20, 20*20*20 - 18*18*18
	stage, h := watch(t, latticetest.Setup{XML: latticetest.Cube("RB", side), Program: programs.Flood}.New(), historyBytes, time.Millisecond, time.Second)
	p := newPicture(stage)
	for _, c := range []struct {
		at             time.Duration
		shown, painted int
	}{{-1, surface, 0}, {32 * time.Microsecond, 0, 4}, {32 * time.Microsecond, 0, 0}} {
		if f, _ := p.draw(h, c.at, scene.Cut{}); len(f.shown) != c.shown || len(f.painted) != c.painted {
			t.Errorf("at %v got %d shown and %d painted, want %d and %d", c.at, len(f.shown), len(f.painted), c.shown, c.painted)
		}
	}
}

func TestHistoryDropsItsOldestPartAndKeepsTheRestRight(t *testing.T) {
	setup := latticetest.Setup{XML: latticetest.Cube("C3D", 4), Program: programs.Walk, Params: []string{"steps=100000"}}
	w := setup.New()
	stage, h := watch(t, w, 200_000, time.Second, 10*time.Minute)
	for isTrimming := true; isTrimming; time.Sleep(time.Millisecond) {
		h.mutex.Lock()
		isTrimming = h.isTrimming
		h.mutex.Unlock()
	}
	first, last := h.Span()
	if first < time.Minute || last != 10*time.Minute {
		t.Fatalf("it holds %v to %v", first, last)
	}
	got, _, _ := (&scene.Player{Timeline: h}).Seek(last)
	if _, want := w.Watch(); !maps.Equal(plainPicture(stage, got, scene.Cut{}), plainPicture(stage, want, scene.Cut{})) {
		t.Errorf("got %v, want %v", got, want)
	}
}
