package loads

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"testing"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// wander yields a shape after each of some jumps, in which any module goes to a free cell beside another.
// A jump is taken back if the loop's body sets *isKept to false.
func wander(lattice *grid.Lattice, cells []grid.Cell, jumps int, isKept *bool) iter.Seq[[]grid.Cell] {
	return func(yield func([]grid.Cell) bool) {
		random := sim.NewRand(1, 0)
		for jumps > 0 {
			to := lattice.Neighbor(cells[random.IntN(len(cells))], random.IntN(lattice.Directions()))
			if to.Z < 0 || slices.Contains(cells, to) {
				continue
			}
			jumps--
			next := slices.Clone(cells)
			next[random.IntN(len(next))] = to
			if !yield(next) {
				return
			}
			if *isKept {
				cells = next
			}
		}
	}
}

// Gravity trusts an estimate below clearlySafe, so its error must be far smaller than the rest up to 1.
func TestEstimatesFollowTheAnalysis(t *testing.T) {
	for name, c := range map[string]struct {
		lattice *grid.Lattice
		cells   []grid.Cell
	}{
		"a table":   {grid.Cubic, table(9)},
		"a heap":    {grid.FaceCentered, grown(grid.FaceCentered, 1, 5, 400, 0)},
		"a bridge":  {grid.Cubic, join(box(0, 0, 0, 1, 1, 1), box(14, 0, 0, 15, 1, 1), box(0, 0, 2, 15, 1, 3))},
		"two parts": {grid.Cubic, join(box(0, 0, 0, 7, 7, 6), box(9, 0, 0, 10, 1, 5))},
	} {
		t.Run(name, func(t *testing.T) {
			heavy := BlinkyBlocks
			heavy.Mass *= 1.5
			s := newEstimator(c.lattice, heavy)
			var holds bool
			compared := 0
			for cells := range wander(c.lattice, c.cells, 40, &holds) {
				got, err := s.maxLoad(t.Context(), cells)
				want := analyze(t, c.lattice, cells, heavy)
				holds = want.Collapse() == nil
				if err != nil || math.IsInf(got, 1) == want.Stands() {
					t.Fatalf("got %v and %v for a shape that %s", got, err, want.Outcome())
				}
				if !want.Stands() {
					continue
				}
				compared++
				if math.Abs(min(got, 1)-min(want.MaxLoad(), 1)) > (1-clearlySafe)/5 {
					t.Errorf("the estimate is %.3f, want %.3f", got, want.MaxLoad())
				}
			}
			if compared < 20 {
				t.Errorf("only %d shapes were in balance", compared)
			}
		})
	}
}

func BenchmarkEstimate(b *testing.B) {
	for _, side := range []int32{5, 10, 22} {
		b.Run(fmt.Sprint(side*side*side), func(b *testing.B) {
			s := newEstimator(grid.Cubic, BlinkyBlocks)
			var holds bool
			for cells := range wander(grid.Cubic, box(0, 0, 0, side-1, side-1, side-1), b.N, &holds) {
				load, err := s.maxLoad(b.Context(), cells)
				holds = err == nil && load < 1
			}
		})
	}
}
