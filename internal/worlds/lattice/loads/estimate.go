package loads

import (
	"context"
	"math"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// An estimator follows an ensemble that changes by a few modules at a time, and estimates its greatest load
// for a fraction of the cost of an analysis. A part that has not changed is not solved again. Any other
// starts from its last motions and contacts, borrows its last preconditioner, and is solved only roughly.
type estimator struct {
	lattice *grid.Lattice
	kit     *kit

	// last is the latest ensemble that was in balance, and solutionOf holds the solution for each of its modules.
	last       *ensemble
	solutionOf []*solution
}

// A solution is a solved frame and its greatest load.
type solution struct {
	*frame
	maxLoad float64
}

func newEstimator(lattice *grid.Lattice, material Material) *estimator {
	return &estimator{lattice: lattice, kit: newKit(lattice, material), last: newEnsemble(lattice, nil)}
}

// maxLoad estimates the greatest load of the modules in some cells. It returns +Inf if a part tips or falls.
func (s *estimator) maxLoad(ctx context.Context, cells []grid.Cell) (float64, error) {
	e := newEnsemble(s.lattice, cells)
	parts := e.connectedParts()
	for _, part := range parts {
		if e.checkBalance(part, s.kit.material.Size).Verdict != Stands {
			return math.Inf(1), nil
		}
	}

	solutionOf := make([]*solution, len(e.cells))
	greatest := 0.0
	for _, part := range parts {
		solved, err := s.solve(ctx, e, part)
		if err != nil {
			return 0, err
		}
		for _, module := range part {
			solutionOf[module] = solved
		}
		greatest = max(greatest, solved.maxLoad)
	}
	s.last = e
	s.solutionOf = solutionOf
	return greatest, nil
}

// solve returns the solution of one part, and numbers its nodes.
func (s *estimator) solve(ctx context.Context, e *ensemble, part []int32) (*solution, error) {
	previous, shared := s.predecessor(e, part)
	if shared == len(part) && shared == len(previous.modules) {
		e.numberNodes(part)
		return previous, nil
	}

	f := newFrame(s.kit, e, part)
	if origins := s.origins(f, previous); origins != nil {
		f.continueFrom(previous.frame, origins)
	}
	if err := f.solve(ctx, estimateGoal); err != nil {
		return nil, err
	}
	solved := &solution{frame: f}
	for bond := range f.bonds(part) {
		solved.maxLoad = max(solved.maxLoad, bond.Load)
	}
	// The solution may outlive many ensembles, and must not keep this one in memory.
	f.ensemble = nil
	return solved, nil
}

// predecessor returns the last solution of the part's first cell that had one, and how many of its cells that has.
func (s *estimator) predecessor(e *ensemble, part []int32) (previous *solution, shared int) {
	for _, module := range part {
		former := s.last.index.Get(e.cells[module])
		if former == grid.None {
			continue
		}
		if previous == nil {
			previous = s.solutionOf[former]
		}
		if s.solutionOf[former] == previous {
			shared++
		}
	}
	return previous, shared
}

// origins returns, for each node of a frame, the previous solution's node in the same cell or else beside it.
// It returns nil if some node has neither.
func (s *estimator) origins(f *frame, previous *solution) []int32 {
	origins := make([]int32, len(f.modules))
	for node, module := range f.modules {
		cell := f.ensemble.cells[module]
		origins[node] = s.formerNode(cell, previous)
		for direction := 0; origins[node] == grid.None; direction++ {
			if direction == s.lattice.Directions() {
				return nil
			}
			origins[node] = s.formerNode(s.lattice.Neighbor(cell, direction), previous)
		}
	}
	return origins
}

// formerNode returns the node that one of the last solutions has in a cell, or grid.None.
func (s *estimator) formerNode(cell grid.Cell, of *solution) int32 {
	former := s.last.index.Get(cell)
	if former == grid.None || s.solutionOf[former] != of {
		return grid.None
	}
	return s.last.nodeOf[former]
}

// continueFrom takes over the motions, contacts and preconditioner of a similar frame that has been solved.
func (f *frame) continueFrom(previous *frame, origins []int32) {
	for node, origin := range origins {
		offset := f.matrix.Positions[node].Sub(previous.matrix.Positions[origin])
		f.motions[node] = previous.motions[origin].AtOffset(offset)
	}
	// Nodes are numbered from the floor up, so a foot's index is its node.
	for i := range f.floor.feet {
		if origin := int(origins[i]); origin < len(previous.floor.feet) {
			f.floor.feet[i] = previous.floor.feet[origin]
			f.floor.feet[i].node = int32(i)
		}
	}
	f.solver = previous.solver.Successor(&f.matrix, origins)
}
