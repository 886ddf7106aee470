package loads

import (
	"context"
	"iter"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/loads/sparse"
)

var up = portable.Vec{0, 0, 1}

// These are the goals of a solution while the contacts are still changing, for an estimate, and at the end.
// A rough solution shows most of the wrong contacts, and the next round carries on from it.
var (
	roughGoal    = sparse.Goal{Tolerance: 1e-3, Reduction: 0.2}
	estimateGoal = sparse.Goal{Tolerance: 1e-3}
	finalGoal    = sparse.Goal{Tolerance: 1e-6}
)

// A kit holds the elements that all frames of one lattice and material are made of.
type kit struct {
	material Material
	// beams holds the beam for each direction of the lattice.
	beams []*beam
	// diagonals holds the diagonal block of a node, by the set of directions in which it has bonds.
	diagonals map[uint32]*sparse.Block
}

func newKit(lattice *grid.Lattice, material Material) *kit {
	k := &kit{material: material, diagonals: map[uint32]*sparse.Block{}}
	var origin grid.Cell
	for direction := range lattice.Directions() {
		along := lattice.Position(lattice.Neighbor(origin, direction)).Sub(lattice.Position(origin))
		k.beams = append(k.beams, newBeam(along.Unit(), material.PoissonsRatio))
	}
	return k
}

// diagonal returns the block of a node that has a bond for each bit in directions.
func (k *kit) diagonal(directions uint32) *sparse.Block {
	block, isKnown := k.diagonals[directions]
	if !isKnown {
		block = new(sparse.Block)
		for direction, b := range k.beams {
			if directions>>direction&1 != 0 {
				block.AddScaled(1, &b.own)
			}
		}
		k.diagonals[directions] = block
	}
	return block
}

// A frame is the elastic model of one part.
type frame struct {
	*kit
	ensemble *ensemble
	// modules holds the module of each node.
	modules []int32
	matrix  sparse.Matrix
	solver  *sparse.Solver
	floor   floor
	// motions holds each node's displacement and rotation.
	motions []sparse.Vector
}

// newFrame assembles the stiffness matrix of a part.
func newFrame(k *kit, e *ensemble, part []int32) *frame {
	f := &frame{
		kit:      k,
		ensemble: e,
		modules:  e.numberNodes(part),
		matrix: sparse.Matrix{
			Diagonal:  make([]*sparse.Block, len(part)),
			Rows:      make([][]sparse.Entry, len(part)),
			Positions: make([]portable.Vec, len(part)),
		},
		floor:   floor{friction: k.material.Friction, fewestWrong: math.MaxInt},
		motions: make([]sparse.Vector, len(part)),
	}
	entries := make([]sparse.Entry, 0, len(part)*len(k.beams))
	for node, module := range f.modules {
		first := len(entries)
		var directions uint32
		for direction, other := range e.neighbors(module) {
			directions |= 1 << direction
			entries = append(entries, sparse.Entry{Column: e.nodeOf[other], Block: &k.beams[direction].coupling})
		}
		f.matrix.Rows[node] = slices.Clip(entries[first:])
		f.matrix.Diagonal[node] = k.diagonal(directions)
		f.matrix.Positions[node] = e.position(module)
		if e.isOnFloor(module) {
			f.floor.addFoot(int32(node))
		}
	}
	return f
}

// solve finds the motions under the modules' weight, starting from those that the frame has. The floor's forces
// depend on the motions, so it alternates between solving the frame and correcting the contacts, until those
// have settled.
func (f *frame) solve(ctx context.Context, lastGoal sparse.Goal) error {
	weights := slices.Repeat([]sparse.Vector{sparse.Join(up.Scale(-1), portable.Vec{})}, len(f.modules))
	if f.solver == nil {
		f.solver = sparse.NewSolver(&f.matrix)
	}
	f.solver.SetSupports(f.floor.supports())
	goal := roughGoal
	for {
		if err := f.solver.Solve(ctx, weights, f.motions, goal); err != nil {
			return err
		}
		switch isSettled := f.floor.update(f.motions); {
		case !isSettled:
			f.solver.SetSupports(f.floor.supports())
		case goal == roughGoal:
			goal = lastGoal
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

// bonds yields each bond of the frame's part once, in the order of the part's modules.
func (f *frame) bonds(part []int32) iter.Seq[Bond] {
	return func(yield func(Bond) bool) {
		nodeOf := f.ensemble.nodeOf
		for _, module := range part {
			for direction, other := range f.ensemble.neighbors(module) {
				if other < module {
					continue
				}
				bond := f.beams[direction].bond(&f.motions[nodeOf[module]], &f.motions[nodeOf[other]], &f.material)
				bond.A = module
				bond.B = other
				if !yield(bond) {
					return
				}
			}
		}
	}
}
