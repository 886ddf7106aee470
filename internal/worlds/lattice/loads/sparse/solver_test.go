package sparse

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/sim"
)

func identity(k float64) (b Block) {
	for i := range b {
		b[i][i] = k
	}
	return b
}

// boxFrame returns a box of nodes in which springs resist every relative motion of two neighbours.
// Like a real frame, it moves freely as a rigid body. The nodes of its lowest layer come first.
func boxFrame(nx, ny, nz int) *Matrix {
	count := nx * ny * nz
	m := &Matrix{Diagonal: newBlocks(count), Rows: make([][]Entry, count)}
	for node := range count {
		position := portable.Vec{float64(node % nx), float64(node / nx % ny), float64(node / nx / ny)}
		m.Positions = append(m.Positions, position)
	}
	for node, at := range m.Positions {
		for axis, stride := range []int{1, nx, nx * ny} {
			if int(at[axis])+1 < []int{nx, ny, nz}[axis] {
				join(m, int32(node), int32(node+stride))
			}
		}
	}
	return m
}

func join(m *Matrix, a, b int32) {
	half := m.Positions[b].Sub(m.Positions[a]).Scale(0.5)
	near := new(rigidMotion(half)).transposed()
	far := new(rigidMotion(half.Scale(-1))).transposed()
	var coupling Block
	for i := range near {
		m.Diagonal[a].AddOuter(1, &near[i], &near[i])
		m.Diagonal[b].AddOuter(1, &far[i], &far[i])
		coupling.AddOuter(-1, &near[i], &far[i])
	}
	m.Rows[a] = append(m.Rows[a], Entry{Column: b, Block: &coupling})
	m.Rows[b] = append(m.Rows[b], Entry{Column: a, Block: new(coupling.transposed())})
}

func randomVectors(count int, seed uint64) []Vector {
	random := sim.NewRand(seed, 0)
	vectors := make([]Vector, count)
	for node := range vectors {
		for i := range vectors[node] {
			vectors[node][i] = random.Float64() - 0.5
		}
	}
	return vectors
}

// supportsOn returns a support for each node of a layer, of which those from first up to end are stiff.
func supportsOn(layer, first, end int32) []Support {
	supports := make([]Support, layer)
	for node := range layer {
		supports[node].Node = node
		if node >= first && node < end {
			supports[node].Stiffness = identity(0.5)
		}
	}
	return supports
}

// countingPreconditioner counts the iterations of a solver.
type countingPreconditioner struct {
	preconditioner
	calls int
}

func (c *countingPreconditioner) apply(b, x []Vector) {
	c.calls++
	c.preconditioner.apply(b, x)
}

// Each solver meets several sets of supports in turn, so none may leave a trace. A support may have no stiffness.
func TestSolvingRecoversKnownMotions(t *testing.T) {
	for _, c := range []struct {
		name          string
		nx, ny, nz    int
		isFactored    bool
		maxIterations int
	}{
		{name: "a pair", nx: 2, ny: 1, nz: 1, isFactored: true, maxIterations: 1},
		{name: "a mast", nx: 2, ny: 2, nz: 100, isFactored: true, maxIterations: 2},
		{name: "a cube", nx: 9, ny: 9, nz: 9, maxIterations: 40},
		{name: "a larger cube", nx: 16, ny: 16, nz: 16, maxIterations: 40},
	} {
		t.Run(c.name, func(t *testing.T) {
			solver := NewSolver(boxFrame(c.nx, c.ny, c.nz))
			if _, isFactored := solver.preconditioner.(*factor); isFactored != c.isFactored {
				t.Errorf("the preconditioner is a %T", solver.preconditioner)
			}
			counter := &countingPreconditioner{preconditioner: solver.preconditioner}
			solver.preconditioner = counter

			free := boxFrame(c.nx, c.ny, c.nz)
			layer := int32(c.nx * c.ny)
			rounds := [][]Support{
				supportsOn(layer, 0, layer), supportsOn(layer, 0, layer/2), supportsOn(layer, layer/2, layer),
			}
			for round, supports := range rounds {
				want := randomVectors(len(free.Rows), uint64(round))
				loads := make([]Vector, len(want))
				free.multiply(want, loads)
				for _, support := range supports {
					addProduct(&loads[support.Node], &support.Stiffness, &want[support.Node])
				}

				got := make([]Vector, len(want))
				counter.calls = 0
				solver.SetSupports(supports)
				if err := solver.Solve(t.Context(), loads, got, Goal{Tolerance: 1e-10}); err != nil {
					t.Fatal(err)
				}
				for node := range got {
					got[node].addScaled(-1, &want[node])
				}
				if share := math.Sqrt(dot(got, got) / dot(want, want)); !(share < 1e-5) || counter.calls > c.maxIterations {
					t.Errorf("round %d: the error is %.2g after %d iterations", round, share, counter.calls)
				}
			}
		})
	}
}

func TestProductsHaveTheSameBitsOnEveryProcessor(t *testing.T) {
	x := randomVectors(30, 1)
	row := newRow(4)
	for i := range row {
		row[i].Column = int32(7 * i)
		*row[i].Block = Block(randomVectors(6, uint64(2+i)))
	}
	got := slices.Clone(x)
	want := slices.Clone(x)
	addProduct(&got[1], row[0].Block, &x[2])
	addProductGeneric(&want[1], row[0].Block, &x[2])
	addRowProduct(&got[2], row, x)
	addRowProductGeneric(&want[2], row, x)
	addRowProduct(&got[3], nil, x)
	addTransposedRowProduct(got, row, &x[4])
	addTransposedRowProductGeneric(want, row, &x[4])
	addBlockProduct((*Block)(got[22:]), row[1].Block, row[2].Block)
	addBlockProductGeneric((*Block)(want[22:]), row[1].Block, row[2].Block)
	for node := range got {
		if got[node] != want[node] {
			t.Errorf("vector %d is %v, want %v", node, got[node], want[node])
		}
	}
}

// Conjugate gradients rely on this.
func TestAVCycleIsSymmetric(t *testing.T) {
	solver := NewSolver(boxFrame(9, 9, 9))
	solver.SetSupports(supportsOn(81, 0, 30))
	a := randomVectors(729, 1)
	b := randomVectors(729, 2)
	ofA := slices.Clone(a)
	ofB := slices.Clone(b)
	solver.preconditioner.apply(a, ofA)
	solver.preconditioner.apply(b, ofB)
	if ab, ba := dot(a, ofB), dot(b, ofA); !(math.Abs(ab-ba) < 1e-9*dot(a, ofA)) {
		t.Errorf("got %v one way and %v the other", ab, ba)
	}
}

func TestOrderingGivesUpAtItsBudget(t *testing.T) {
	// Eliminating a chain from its ends fills nothing in, and costs one product for each link.
	if minimumDegree(boxFrame(100, 1, 1), 120) == nil {
		t.Error("a chain was refused")
	}
	if minimumDegree(boxFrame(10, 10, 1), 120) != nil {
		t.Error("a sheet was accepted")
	}
}

func TestSolvingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	solver := NewSolver(boxFrame(3, 3, 3))
	solver.SetSupports(supportsOn(9, 0, 9))
	err := solver.Solve(ctx, randomVectors(27, 1), make([]Vector, 27), Goal{Tolerance: 1e-6})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
