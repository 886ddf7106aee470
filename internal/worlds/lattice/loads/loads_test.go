package loads

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/platform/corpustest"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// box returns the cells from one corner to another, inclusive.
func box(x0, y0, z0, x1, y1, z1 int32) (cells []grid.Cell) {
	for z := z0; z <= z1; z++ {
		for y := y0; y <= y1; y++ {
			for x := x0; x <= x1; x++ {
				cells = append(cells, grid.Cell{X: x, Y: y, Z: z})
			}
		}
	}
	return cells
}

func join(parts ...[]grid.Cell) (cells []grid.Cell) {
	for _, part := range parts {
		cells = append(cells, part...)
	}
	return cells
}

func parseCells(t *testing.T, text string) (cells []grid.Cell) {
	t.Helper()
	for word := range strings.FieldsSeq(text) {
		var cell grid.Cell
		if _, err := fmt.Sscanf(word, "%d,%d,%d", &cell.X, &cell.Y, &cell.Z); err != nil {
			t.Fatal(err)
		}
		cells = append(cells, cell)
	}
	return cells
}

// grown returns a random connected shape on a square base. With a high reach it has long branches.
func grown(lattice *grid.Lattice, seed uint64, base int32, count int, reach float64) []grid.Cell {
	random := sim.NewRand(seed, 0)
	cells := box(1000, 1000, 0, 999+base, 999+base, 0)
	isTaken := map[grid.Cell]bool{}
	for _, cell := range cells {
		isTaken[cell] = true
	}
	for len(cells) < count {
		from := cells[random.IntN(len(cells))]
		if random.Float64() < reach {
			from = cells[len(cells)-1]
		}
		cell := lattice.Neighbor(from, random.IntN(lattice.Directions()))
		if cell.Z >= 0 && !isTaken[cell] {
			isTaken[cell] = true
			cells = append(cells, cell)
		}
	}
	return cells
}

func analyze(t testing.TB, lattice *grid.Lattice, cells []grid.Cell, material Material) *Result {
	t.Helper()
	result, err := Analyze(t.Context(), lattice, cells, material)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func wantNear(t *testing.T, name string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-3*math.Abs(want)) {
		t.Errorf("%s is %v, want %v within 0.1%%", name, got, want)
	}
}

var (
	weight = BlinkyBlocks.weight()
	size   = BlinkyBlocks.Size
)

func TestACantileverHasItsClosedForm(t *testing.T) {
	for _, n := range []int32{1, 4, 5, 30} {
		// The arm leaves a heavy block at mid-height.
		cells := join(box(0, 0, 0, 19, 4, 2), box(20, 2, 1, 19+n, 2, 1))
		worst := analyze(t, grid.Cubic, cells, BlinkyBlocks).WorstBond()
		moment := float64(n*n) / 2 * weight * size
		wantNear(t, "the moment", worst.Moment, moment)
		wantNear(t, "the load", worst.Load, moment/(BlinkyBlocks.LateralStrength*size/2))
		if breaks := worst.Load >= 1; breaks != (n >= 5) {
			t.Errorf("an arm of %d has the load %v", n, worst.Load)
		}
	}
}

// On a smooth floor the legs lean outwards, and each stands on its inner edge.
// The deck is then simply supported between those edges.
func TestABridgeOnASmoothFloorHasItsClosedForm(t *testing.T) {
	const span = 8
	smooth := BlinkyBlocks
	smooth.Friction = 0
	cells := join(box(0, 0, 0, 0, 0, 0), box(span+1, 0, 0, span+1, 0, 0), box(0, 0, 1, span+1, 0, 1))
	worst := analyze(t, grid.Cubic, cells, smooth).WorstBond()

	// The two modules of each leg lie half a module outside the support, and relieve the deck.
	wantNear(t, "the moment at mid-span", worst.Moment, (span*span/8-2*0.5)*weight*size)
	if middle := cells[worst.A].X + cells[worst.B].X; middle != span+1 {
		t.Errorf("the worst bond is between %v and %v", cells[worst.A], cells[worst.B])
	}
}

// Both legs slide, so friction pushes each inwards with its greatest force.
func TestFrictionRelievesABridge(t *testing.T) {
	const span = 12
	cells := join(box(0, 0, 0, 0, 0, 0), box(span+1, 0, 0, span+1, 0, 0), box(0, 0, 1, span+1, 0, 1))
	slippery := BlinkyBlocks
	slippery.Friction = 0.1
	worst := analyze(t, grid.Cubic, cells, slippery).WorstBond()

	thrust := slippery.Friction * float64(len(cells)) / 2
	const deckHeight = 1.5
	wantNear(t, "the moment at mid-span", worst.Moment, (span*span/8-2*0.5-thrust*deckHeight)*weight*size)
}

func TestATowerIsShortenedByItsWeight(t *testing.T) {
	const height = 50
	result := analyze(t, grid.Cubic, box(0, 0, 0, 0, 0, height-1), BlinkyBlocks)
	wantNear(t, "the tension at the foot", result.Bonds[0].Tension, -(height-1)*weight)
	wantNear(t, "the deflection", result.Parts[0].Deflection,
		height*(height+1)/2*weight/(BlinkyBlocks.YoungsModulus*size))
}

func TestEachPartIsJudgedAlone(t *testing.T) {
	cells := join(
		box(0, 0, 0, 2, 0, 0),
		box(0, 5, 3, 1, 5, 3),
		box(0, 10, 0, 0, 10, 0), box(0, 10, 1, 2, 10, 1),
		// The centre of mass of this one is exactly over an edge.
		box(0, 15, 0, 0, 15, 0), box(0, 15, 1, 1, 15, 1), box(1, 15, 2, 1, 15, 2),
	)
	result := analyze(t, grid.Cubic, cells, BlinkyBlocks)
	var got []string
	for _, part := range result.Parts {
		got = append(got, fmt.Sprintf("%v %.3f", part.Verdict, part.Margin/size))
	}
	want := "[stands 0.500 falls 0.000 tips -0.250 stands 0.000]"
	if fmt.Sprint(got) != want || result.Stands() || len(result.Bonds) != 5 {
		t.Errorf("got %v with %d bonds, want %s with 5", got, len(result.Bonds), want)
	}
}

// For two shapes, the table does not give the greatest load. These are the greatest loads that the makers'
// own program computes for any module. The first can be checked by hand, since the shape is a tree:
// five modules hang on the column with a moment of 5 weights × 40 mm, against (11.98 + 3.00 N) × 20 mm.
var correctedLoads = map[string]float64{"S1_bush_a": 0.397, "S3_scary_a": 0.333}

func TestTheMakersShapes(t *testing.T) {
	table, err := os.ReadFile(corpustest.Path(t, "hardware/loads.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		columns := strings.Split(line, "\t")
		name := columns[0]
		stands := columns[1]
		load := columns[2]
		cells := parseCells(t, columns[3])
		result := analyze(t, grid.Cubic, cells, BlinkyBlocks)
		if fmt.Sprint(result.Stands()) != stands {
			t.Errorf("%s: stands is %v", name, result.Stands())
		}
		if !result.Stands() {
			continue
		}
		digits, isLowerBound := strings.CutPrefix(load, ">=")
		want, _ := strconv.ParseFloat(digits, 64)
		if corrected, isCorrected := correctedLoads[name]; isCorrected {
			want = corrected
		}
		got := result.WorstBond().Load
		if got < want-0.05 || got > want+0.05 && !isLowerBound {
			t.Errorf("%s: the greatest load is %.3f, want %.3f", name, got, want)
		}
	}
}

// Whatever path the solver takes, its answer must obey the laws of contact.
func TestRandomShapesEndInEquilibriumWithTheFloor(t *testing.T) {
	lattices := []*grid.Lattice{grid.Cubic, grid.FaceCentered, grid.SkewedFaceCentered}
	for seed := range uint64(90) {
		count := 20 + int(seed*seed)/12
		e := newEnsemble(lattices[seed%3], grown(lattices[seed%3], seed, 1+int32(seed%4), count, float64(seed%10)/10))
		modules := e.connectedParts()[0]
		if e.checkBalance(modules, size).Verdict != Stands {
			continue
		}
		f := newFrame(newKit(e.lattice, BlinkyBlocks), e, modules)
		if err := f.solve(t.Context(), finalGoal); err != nil || f.floor.rounds >= maxRounds {
			t.Errorf("seed %d: %v after %d rounds", seed, err, f.floor.rounds)
			continue
		}
		carried := 0.0
		for i := range f.floor.feet {
			foot := &f.floor.feet[i]
			carried += foot.normalForce(&f.motions[foot.node])
		}
		wantNear(t, fmt.Sprint("the floor's force at seed ", seed), carried, float64(count))
	}
}

func TestAnalysisStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Analyze(ctx, grid.Cubic, box(0, 0, 0, 3, 3, 3), BlinkyBlocks); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// table returns a slab on four legs.
func table(side int32) []grid.Cell {
	leg := side / 4
	far := side - leg
	return join(
		box(0, 0, 0, leg-1, leg-1, side-1), box(far, 0, 0, side-1, leg-1, side-1),
		box(0, far, 0, leg-1, side-1, side-1), box(far, far, 0, side-1, side-1, side-1),
		box(0, 0, side, side-1, side-1, side+leg-1),
	)
}

// shell returns a thin roof on four thin walls.
func shell(side int32) []grid.Cell {
	return join(
		box(0, 0, 0, side, 0, side-1), box(0, side, 0, side, side, side-1),
		box(0, 1, 0, 0, side-1, side-1), box(side, 1, 0, side, side-1, side-1),
		box(0, 0, side, side, side, side),
	)
}

func BenchmarkAnalyze(b *testing.B) {
	for _, count := range []int{1000, 10_000, 100_000} {
		side := int32(math.Round(math.Cbrt(float64(count))))
		wide := int32(math.Sqrt(float64(count)))
		for _, shape := range []struct {
			name    string
			lattice *grid.Lattice
			cells   []grid.Cell
		}{
			{"cube", grid.Cubic, box(0, 0, 0, side-1, side-1, side-1)},
			{"catoms", grid.FaceCentered, box(0, 0, 0, side-1, side-1, side-1)},
			{"wall", grid.Cubic, box(0, 0, 0, wide-1, 0, wide-1)},
			{"table", grid.Cubic, table(side * 5 / 4)},
			{"plate", grid.Cubic, box(0, 0, 0, wide-1, wide-1, 0)},
			{"shell", grid.Cubic, shell(int32(math.Sqrt(float64(count) / 5)))},
			{"catom-heap", grid.FaceCentered, grown(grid.FaceCentered, 1, side, count, 0)},
			{"catom-bush", grid.FaceCentered, grown(grid.FaceCentered, 1, side*3/2, count, 0.98)},
			{"heap", grid.Cubic, grown(grid.Cubic, 1, side, count, 0)},
			{"bush", grid.Cubic, grown(grid.Cubic, 1, side, count, 0.98)},
		} {
			b.Run(fmt.Sprint(shape.name, "/", len(shape.cells)), func(b *testing.B) {
				for b.Loop() {
					analyze(b, shape.lattice, shape.cells, BlinkyBlocks)
				}
			})
		}
	}
}
