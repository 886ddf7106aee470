package sparse

import (
	"context"
	"errors"
)

const (
	// A factor may cost so many block products for each node, plus a constant, before multigrid is the faster way.
	factorBudgetPerNode = 40
	factorBudgetAtLeast = 20_000

	maxIterations = 2000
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

	residual, preconditioned, direction, product []Vector
}

// NewSolver takes over the matrix of a connected frame that has no supports yet.
func NewSolver(m *Matrix) *Solver {
	nodes := len(m.Rows)
	return &Solver{
		matrix:         m,
		preconditioner: newPreconditioner(m, factorBudgetPerNode*nodes+factorBudgetAtLeast),
		residual:       make([]Vector, nodes),
		preconditioned: make([]Vector, nodes),
		direction:      make([]Vector, nodes),
		product:        make([]Vector, nodes),
	}
}

// SetSupports replaces the supports, which must hold the frame against every rigid motion.
func (s *Solver) SetSupports(supports []Support) {
	terms := make([]term, len(supports))
	for i, support := range supports {
		terms[i] = term{row: support.Node, column: support.Node, block: support.Stiffness}
	}
	s.preconditioner.setSupports(terms)
}

// Solve improves the guess x for A·x = b, by preconditioned conjugate gradients, until it meets a goal.
func (s *Solver) Solve(ctx context.Context, b, x []Vector, goal Goal) error {
	wantedSquare := goal.Tolerance * goal.Tolerance * dot(b, b)
	wantedEnergy := 0.0
	s.matrix.residual(b, x, s.residual)
	clear(s.direction)
	previousEnergy := 1.0
	for iteration := range maxIterations {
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
		s.turn(energy / previousEnergy)
		s.advance(x, energy)
		if goal.Reduction > 0 && energy <= wantedEnergy {
			return nil
		}
		previousEnergy = energy
	}
	return ErrNoConvergence
}

// turn makes the next direction of search, from the preconditioned residual and a share of the last direction.
func (s *Solver) turn(share float64) {
	for node := range s.direction {
		s.preconditioned[node].addScaled(share, &s.direction[node])
	}
	s.direction, s.preconditioned = s.preconditioned, s.direction
}

// advance moves x to the least energy along the direction of search, and updates the residual.
func (s *Solver) advance(x []Vector, energy float64) {
	s.matrix.multiply(s.direction, s.product)
	step := energy / dot(s.direction, s.product)
	for node := range x {
		x[node].addScaled(step, &s.direction[node])
		s.residual[node].addScaled(-step, &s.product[node])
	}
}
