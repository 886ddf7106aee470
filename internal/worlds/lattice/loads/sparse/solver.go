package sparse

import (
	"context"
	"errors"
)

const (
	// A factor may cost so many block products for each node, plus a constant, before multigrid is the faster way.
	factorBudgetPerNode = 100
	factorBudgetBase    = 5000

	maxIterations = 2000

	// Bringing the coarse levels up to date costs as much as several iterations. So if at most
	// maxStaleSupports have changed, that is put off until a solution has taken maxStaleIterations.
	maxStaleSupports   = 100
	maxStaleIterations = 6
)

// ErrNoConvergence means that a frame is too slender for the precision of float64.
var ErrNoConvergence = errors.New("the frame's equations do not converge")

// A Goal says when a solution is good enough. Meeting either of its conditions suffices.
type Goal struct {
	// Tolerance is the greatest length of the residual, as a share of the length of the loads.
	Tolerance float64
	// Reduction is the share of the first guess's error that may remain, in the energy norm. It may be 0.
	Reduction float64
}

// A Solver solves a series of systems that differ only in their supports. The costly part of the
// preconditioner depends on the frame alone, and so is built once.
type Solver struct {
	matrix         *Matrix
	preconditioner preconditioner
	// supports are those in the matrix, and coarseSupports those that all of the preconditioner has.
	supports, coarseSupports []term
	// isBorrowed is set while the coarse levels are those of another frame.
	isBorrowed bool

	residual, preconditioned, direction, product []Vector
}

// NewSolver takes over the matrix of a connected frame that has no supports yet.
func NewSolver(m *Matrix) *Solver {
	s := newBareSolver(m)
	s.buildPreconditioner()
	return s
}

// Successor is NewSolver for a frame that differs from this solver's in a few nodes. It borrows the
// coarse levels for as long as they serve. For each node, origins names this frame's node at the
// same position, or else one beside it.
func (s *Solver) Successor(m *Matrix, origins []int32) *Solver {
	finest, isMultigrid := s.preconditioner.(*level)
	if !isMultigrid {
		return NewSolver(m)
	}
	successor := newBareSolver(m)
	successor.preconditioner = finest.lendTo(m, origins)
	successor.isBorrowed = true
	return successor
}

func newBareSolver(m *Matrix) *Solver {
	nodes := len(m.Rows)
	return &Solver{
		matrix:         m,
		residual:       make([]Vector, nodes),
		preconditioned: make([]Vector, nodes),
		direction:      make([]Vector, nodes),
		product:        make([]Vector, nodes),
	}
}

func (s *Solver) buildPreconditioner() {
	s.preconditioner = newPreconditioner(s.matrix, factorBudgetPerNode*len(s.matrix.Rows)+factorBudgetBase)
}

// SetSupports replaces the supports, which must hold the frame against every rigid motion.
// Every call must list the same nodes, in the same order.
func (s *Solver) SetSupports(supports []Support) {
	s.supports = make([]term, len(supports))
	for i, support := range supports {
		s.supports[i] = term{row: support.Node, column: support.Node, block: support.Stiffness}
	}
	finest, isMultigrid := s.preconditioner.(*level)
	if s.isBorrowed || isMultigrid && s.coarseSupports != nil && s.countStaleSupports() <= maxStaleSupports {
		finest.setOwnSupports(s.supports)
		return
	}
	s.updatePreconditioner()
}

// updatePreconditioner makes all levels match the matrix and its supports.
func (s *Solver) updatePreconditioner() {
	if s.isBorrowed {
		s.preconditioner.(*level).matrix.setSupports(nil)
		s.buildPreconditioner()
		s.isBorrowed = false
	}
	s.preconditioner.setSupports(s.supports)
	s.coarseSupports = s.supports
}

func (s *Solver) countStaleSupports() (count int) {
	for i := range s.supports {
		if s.supports[i] != s.coarseSupports[i] {
			count++
		}
	}
	return count
}

// Solve improves the guess x for A·x = b, until it meets a goal.
func (s *Solver) Solve(ctx context.Context, b, x []Vector, goal Goal) error {
	if s.isBorrowed || s.countStaleSupports() > 0 {
		if err := s.iterate(ctx, b, x, goal, maxStaleIterations); !errors.Is(err, ErrNoConvergence) {
			return err
		}
		s.updatePreconditioner()
	}
	return s.iterate(ctx, b, x, goal, maxIterations)
}

// iterate runs preconditioned conjugate gradients, for at most a number of iterations.
func (s *Solver) iterate(ctx context.Context, b, x []Vector, goal Goal, limit int) error {
	wantedSquare := goal.Tolerance * goal.Tolerance * dot(b, b)
	wantedEnergy := 0.0
	s.matrix.residual(b, x, s.residual)
	clear(s.direction)
	previousEnergy := 1.0
	for iteration := range limit {
		if dot(s.residual, s.residual) <= wantedSquare {
			return nil
		}
		if err := ctx.Err(); err != nil {
			return err
		}

		// The preconditioned residual approximates the error, so this product approximates its energy.
		s.preconditioner.apply(s.residual, s.preconditioned)
		energy := dot(s.residual, s.preconditioned)
		if iteration == 0 {
			wantedEnergy = goal.Reduction * goal.Reduction * energy
		}
		s.updateDirection(energy / previousEnergy)
		s.advance(x, energy)
		if goal.Reduction > 0 && energy <= wantedEnergy {
			return nil
		}
		previousEnergy = energy
	}
	return ErrNoConvergence
}

// updateDirection makes the next search direction: the preconditioned residual, plus beta times the last direction.
func (s *Solver) updateDirection(beta float64) {
	for node := range s.direction {
		s.preconditioned[node].addScaled(beta, &s.direction[node])
	}
	s.direction, s.preconditioned = s.preconditioned, s.direction
}

// advance moves x to the least energy along the search direction, and updates the residual.
func (s *Solver) advance(x []Vector, energy float64) {
	s.matrix.multiply(s.direction, s.product)
	step := energy / dot(s.direction, s.product)
	for node := range x {
		x[node].addScaled(step, &s.direction[node])
		s.residual[node].addScaled(-step, &s.product[node])
	}
}
