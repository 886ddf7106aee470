package constraint

import (
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// FreeCells is the constraint of the family's own rules: the destination is in the grid, the
// modules that carry the mover stand still, and the cells on its way are free.
type FreeCells struct {
	// Model is the family's table of moves, from motion.Of.
	Model *motion.Model
	// Scan may be nil. It returns the arguments of Survey.Complete for a mover's cell, if it can do so cheaply.
	Scan func(from grid.Cell) (free, firm uint64, isDone bool)
}

// Permit implements Constraint.
func (c FreeCells) Permit(w World, move Move) Refusal {
	survey := c.Model.Survey(move.From)
	if c.Scan != nil {
		if free, firm, isDone := c.Scan(move.From); isDone {
			survey.Complete(free, firm)
		}
	}
	return CheckCells(w, &survey, move.Rule, move.To)
}

// Observe implements Constraint. FreeCells keeps no state.
func (FreeCells) Observe(World, Change, Move) error { return nil }

// CheckCells is the test that FreeCells makes, for a caller that tries several rules with one
// survey. It only reads the world, so several threads may call it at once.
func CheckCells(w World, survey *motion.Survey, rule *motion.Rule, to grid.Cell) Refusal {
	if !w.Contains(to) {
		return Illegal
	}
	switch survey.Check(rule, w.Ground) {
	case motion.Unsupported:
		return Illegal
	case motion.Obstructed:
		return Blocked
	case motion.Legal:
	}

	// Every other rule lists its destination among the cells that must be free.
	if rule == motion.Teleport && w.Ground(to) != motion.Free {
		return Blocked
	}
	return Accepted
}
