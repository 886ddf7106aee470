package grid

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/internal/core/portable"
)

var lattices = []*Lattice{CubicSidesFirst, Cubic, Square, Hexagonal, UprightHexagonal, FaceCentered, SkewedFaceCentered}

func TestNeighborsAreOneUnitAwayAndLeadBack(t *testing.T) {
	for i, l := range lattices {
		for _, c := range []Cell{{3, 4, 2}, {-3, 0, 5}} {
			seen := map[Cell]bool{}
			for direction := range l.Directions() {
				n := l.Neighbor(c, direction)
				gap := l.Position(n).Sub(l.Position(c))
				if math.Abs(gap.Dot(gap)-1) > 1e-12 || l.Neighbor(n, l.Opposite(direction)) != c || seen[n] {
					t.Errorf("lattice %d, cell %v, direction %d: neighbour %v at %v", i, c, direction, n, gap)
				}
				seen[n] = true
			}
		}
	}
}

func TestRowsInEqualsASearchOfTheWholeGrid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := Grid{rapid.SampledFrom(lattices).Draw(t, "lattice"), Cell{5, 6, 7}}
		var box portable.Box
		for axis := range 3 {
			box.Low[axis] = float64(rapid.IntRange(-8, 24).Draw(t, "low")) / 4
			box.High[axis] = box.Low[axis] + float64(rapid.IntRange(0, 40).Draw(t, "size"))/4
		}
		var got, want []Cell
		for row := range g.RowsIn(box) {
			for i := range row.Count {
				got = append(got, row.Cell(i))
			}
		}
		for i := range int32(16 * 16 * 16) {
			if c := (Cell{i%16 - 8, i/16%16 - 8, i/256 - 8}); g.Contains(c) && box.Contains(g.Position(c)) {
				want = append(want, c)
			}
		}
		if x, y, z := g.Span(box); !slices.Equal(got, want) || float64(len(want)) > x*y*z {
			t.Fatalf("got %v, want %v; span %v %v %v", got, want, x, y, z)
		}
	})
}

func TestIndexActsLikeAMap(t *testing.T) {
	coordinate := rapid.SampledFrom([]int32{-MaxSide, -17, -16, -1, 0, 15, 16, MaxSide})
	rapid.Check(t, func(t *rapid.T) {
		// The first cells make an array that reaches from -1 to 15 along x, unless there are none.
		first := []Cell{{X: 2}, {X: 12}}[:2*rapid.IntRange(0, 1).Draw(t, "dense")]
		index := IndexForMoves(first)
		model := map[Cell]int32{}
		for i, c := range first {
			model[c] = int32(i)
		}
		for i := range int32(60) {
			c := Cell{coordinate.Draw(t, "x"), coordinate.Draw(t, "y") % 2, coordinate.Draw(t, "z") / 100}
			want, found := model[c]
			if !found {
				want = None
			}
			if got := index.Get(c); got != want {
				t.Fatalf("cell %v holds %d, want %d", c, got, want)
			}
			if found && rapid.Bool().Draw(t, "delete") {
				index.Delete(c)
				delete(model, c)
			} else {
				index.Set(c, i)
				model[c] = i
			}
		}
		if got := index.Get(Cell{1 << 21, 0, 0}); got != None {
			t.Fatalf("a cell far outside holds %d", got)
		}
	})
}

func TestIndexKeepsThePagesThatAreLeft(t *testing.T) {
	const pages = 2000
	cellOf := func(i int32) Cell { return Cell{X: i % 7 * 64, Y: i % 11 * 4, Z: i} }
	var index Index
	for i := range int32(pages) {
		index.Set(cellOf(i), i)
	}
	for i := int32(0); i < pages; i += 3 {
		index.Delete(cellOf(i))
	}
	for i := range int32(pages) {
		want := i
		if i%3 == 0 {
			want = None
		}
		if got := index.Get(cellOf(i)); got != want {
			t.Fatalf("cell %v holds %d, want %d", cellOf(i), got, want)
		}
	}
}

func TestScanSeesWhatGetSees(t *testing.T) {
	index := IndexForMoves([]Cell{{}, {X: 1}, {Y: -1, Z: 1}})
	stencil := index.Stencil([]Cell{{X: 1}, {X: 2}, {Y: -1, Z: 1}, {}})
	if empty, below, isDone := index.Scan(Cell{}, &stencil, 2); empty != 0b0010 || below != 0b1001 || !isDone {
		t.Errorf("got %04b empty and %04b below, done: %v", empty, below, isDone)
	}
	if _, _, isDone := index.Scan(Cell{X: 3}, &stencil, 2); isDone {
		t.Error("a stencil that leaves the array was scanned")
	}
}

func TestGatherSeesWhatGetSeesInsideAndOutsideTheArray(t *testing.T) {
	index := IndexForMoves([]Cell{{}, {X: 1}})
	index.Set(Cell{X: 5}, 7) // beyond the array's margin
	offsets := []Cell{{X: -1}, {X: 1}, {Y: 1}}
	stencil := index.Stencil(offsets)
	for x := int32(-6); x <= 6; x++ {
		for i, got := range index.Gather(Cell{X: x}, &stencil, make([]int32, len(offsets))) {
			if cell := offsets[i].Add(Cell{X: x}); got != index.Get(cell) {
				t.Errorf("from x = %d: got %d in %v, want %d", x, got, cell, index.Get(cell))
			}
		}
	}
}
