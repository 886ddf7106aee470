package sparse

import (
	"context"
	"errors"
)

const (
	// A factor may cost so many block products for each node, plus a constant, before multigrid is the faster way.
	factorBudgetPerNode = 40
	factorBudgetAtLeast = 20_000

	// staleIterations is how long an out-of-date preconditioner is tried before a new one is built.
	staleIterations = 12
	maxIterations   = 2000
)

// ErrNoConvergence means that a frame is too slender for the precision of float64.
var ErrNoConvergence = errors.New("the frame's equations do not converge")

// A Solver solves a series of systems that differ only in their supports.
type Solver struct {
	matrix         *Matrix
	preconditioner preconditioner

	residual, preconditioned, direction, product []Vector
}

// NewSolver returns a solver for a matrix, whose Diagonal may change between solutions.
func NewSolver(m *Matrix) *Solver {
	nodes := len(m.Rows)
	return &Solver{
		matrix:         m,
		residual:       make([]Vector, nodes),
		preconditioned: make([]Vector, nodes),
		direction:      make([]Vector, nodes),
		product:        make([]Vector, nodes),
	}
}

// Solve improves the guess x until the residual of A·x = b is at most tolerance times b, in length.
func (s *Solver) Solve(ctx context.Context, b, x []Vector, tolerance float64) error {
	// After a small change of the supports, the last preconditioner is still good.
	if s.preconditioner != nil {
		if finest, isMultigrid := s.preconditioner.(*level); isMultigrid {
			finest.invertDiagonal()
		}
		if err := s.iterate(ctx, b, x, tolerance, staleIterations); !errors.Is(err, ErrNoConvergence) {
			return err
		}
	}
	s.preconditioner = newPreconditioner(s.matrix, factorBudgetPerNode*len(b)+factorBudgetAtLeast)
	return s.iterate(ctx, b, x, tolerance, maxIterations)
}

// iterate runs preconditioned conjugate gradients for at most limit iterations.
func (s *Solver) iterate(ctx context.Context, b, x []Vector, tolerance float64, limit int) error {
	goal := tolerance * tolerance * dot(b, b)
	s.matrix.residual(b, x, s.residual)
	clear(s.direction)
	previousEnergy := 1.0
	for range limit {
		if dot(s.residual, s.residual) <= goal {
			return nil
		}
		if err := ctx.Err(); err != nil {
			return err
		}

		s.preconditioner.apply(s.residual, s.preconditioned)
		energy := dot(s.residual, s.preconditioned)
		for node := range s.direction {
			s.preconditioned[node].addScaled(energy/previousEnergy, &s.direction[node])
		}
		s.direction, s.preconditioned = s.preconditioned, s.direction
		previousEnergy = energy

		s.matrix.multiply(s.direction, s.product)
		step := energy / dot(s.direction, s.product)
		for node := range x {
			x[node].addScaled(step, &s.direction[node])
			s.residual[node].addScaled(-step, &s.product[node])
		}
	}
	return ErrNoConvergence
}
