package loads

import (
	"context"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/loads/sparse"
)

var up = portable.Vec{0, 0, 1}

// These are the goals of a solution while the contacts are still changing, and at the end.
// A rough solution shows most of the wrong contacts, and the next round carries on from it.
var (
	roughGoal = sparse.Goal{Tolerance: 1e-3, Reduction: 0.2}
	finalGoal = sparse.Goal{Tolerance: 1e-6}
)

// A frame is the elastic model of one part. Its nodes are the part's modules, in the same order.
type frame struct {
	ensemble *ensemble
	modules  []int32
	material *Material
	// beams holds the beam for each direction of the lattice.
	beams  []*beam
	matrix sparse.Matrix
	floor  floor
	// motions holds each node's displacement and rotation.
	motions []sparse.Vector
}

// newFrame assembles the stiffness matrix of a part.
func newFrame(e *ensemble, modules []int32, material *Material) *frame {
	f := &frame{
		ensemble: e,
		modules:  modules,
		material: material,
		matrix: sparse.Matrix{
			Diagonal:  make([]sparse.Block, len(modules)),
			Rows:      make([][]sparse.Entry, len(modules)),
			Positions: make([]portable.Vec, len(modules)),
		},
		floor:   floor{friction: material.Friction, fewestWrong: math.MaxInt},
		motions: make([]sparse.Vector, len(modules)),
	}
	var origin grid.Cell
	for direction := range e.lattice.Directions() {
		along := e.lattice.Position(e.lattice.Neighbor(origin, direction)).Sub(e.lattice.Position(origin))
		f.beams = append(f.beams, newBeam(along.Unit(), material.PoissonsRatio))
	}

	for node, module := range modules {
		f.matrix.Positions[node] = e.position(module)
		for direction, other := range e.neighbors(module) {
			b := f.beams[direction]
			f.matrix.Diagonal[node].AddScaled(1, &b.own)
			f.matrix.Rows[node] = append(f.matrix.Rows[node], sparse.Entry{Column: e.indexInPart[other], Block: &b.coupling})
		}
		if e.isOnFloor(module) {
			f.floor.addFoot(int32(node))
		}
	}
	return f
}

// solve finds the motions under the modules' weight. The floor's forces depend on the motions, so
// it alternates between solving the frame and correcting the contacts, until those have settled.
func (f *frame) solve(ctx context.Context) error {
	weights := slices.Repeat([]sparse.Vector{sparse.Join(up.Scale(-1), portable.Vec{})}, len(f.modules))
	solver := sparse.NewSolver(&f.matrix)
	solver.SetSupports(f.floor.supports())
	goal := roughGoal
	for {
		if err := solver.Solve(ctx, weights, f.motions, goal); err != nil {
			return err
		}
		switch isSettled := f.floor.update(f.motions); {
		case !isSettled:
			solver.SetSupports(f.floor.supports())
		case goal == roughGoal:
			goal = finalGoal
		default:
			return nil
		}
	}
}

// deflection returns the largest displacement of a node, in m.
func (f *frame) deflection() float64 {
	largest := 0.0
	for node := range f.motions {
		largest = max(largest, length(f.motions[node].Linear()))
	}
	// The unit of displacement is a module's weight over the axial stiffness, which is E times the size.
	return largest * f.material.weight() / (f.material.YoungsModulus * f.material.Size)
}

// appendBonds appends each bond of the part once.
func (f *frame) appendBonds(bonds []Bond) []Bond {
	for node, module := range f.modules {
		for direction, other := range f.ensemble.neighbors(module) {
			if other < module {
				continue
			}
			bond := f.beams[direction].bond(&f.motions[node], &f.motions[f.ensemble.indexInPart[other]], f.material)
			bond.A = module
			bond.B = other
			bonds = append(bonds, bond)
		}
	}
	return bonds
}
