package engine

import (
	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// newConstraints returns the constraints of one run. The family's own rules come first.
func (e *Engine) newConstraints() constraint.Set {
	s := &e.settings
	e.overlaps = constraint.Overlaps{IsStrict: s.StrictMoves, OnOverlap: e.showOverlap}
	constraints := constraint.Set{constraint.FreeCells{Model: motion.Of(e.ensemble.Config.Family)}, &e.overlaps}
	if progress := e.progress(); progress != nil {
		constraints = append(constraints, progress)
	}
	if s.KeepConnected {
		constraints = append(constraints, constraint.KeepConnected{})
	}
	if s.NewConstraints != nil {
		constraints = append(constraints, s.NewConstraints()...)
	}
	return constraints
}

// Overlaps implements Simulation.
func (e *Engine) Overlaps() *constraint.Overlaps { return &e.overlaps }

// plannedMove describes a module's planned move to the constraints, at the instant of the current changes.
func (e *Engine) plannedMove(module uint32, from grid.Cell) constraint.Move {
	plan := e.ensemble.planOf(&e.ensemble.bodies[module])
	return constraint.Move{
		Module: module,
		ID:     e.ensemble.idOf(module),
		From:   from,
		To:     plan.to,
		Rule:   plan.rule,
		At:     e.instant.Duration(),
	}
}

// reportEdit tells the constraints that a module was added or removed.
func (e *Engine) reportEdit(change constraint.Change, module uint32) {
	cell := e.ensemble.Modules.At[module]
	edit := constraint.Move{Module: module, ID: e.ensemble.idOf(module), From: cell, To: cell, At: e.instant.Duration()}
	e.report(change, edit)
}

// report tells the constraints of a change. An error from one of them fails the run.
func (e *Engine) report(change constraint.Change, move constraint.Move) {
	if err := e.constraints.Observe(constraintView{e.ensemble}, change, move); err != nil {
		e.failure = err
	}
}

// A constraintView shows an ensemble to the constraints. It implements constraint.World.
type constraintView struct{ ensemble *Ensemble }

func (v constraintView) Family() *family.Family              { return v.ensemble.Config.Family }
func (v constraintView) Contains(cell grid.Cell) bool        { return v.ensemble.Config.Grid.Contains(cell) }
func (v constraintView) Ground(cell grid.Cell) motion.Ground { return v.ensemble.groundAt(cell) }
func (v constraintView) Len() int                            { return v.ensemble.Len() }

func (v constraintView) Standing() int { return v.ensemble.Count() - v.ensemble.inPhase[inTransit] }

func (v constraintView) Cell(module uint32) (grid.Cell, bool) {
	b := &v.ensemble.bodies[module]
	return v.ensemble.Modules.At[module], !b.isRemoved && b.phase != inTransit
}

func (v constraintView) Contacts(module uint32, cell grid.Cell, found []uint32) []uint32 {
	if v.ensemble.usesRadio {
		return v.ensemble.contactsFrom(cell, module, found)
	}
	v.ensemble.eachTouching(cell, func(_ int, other uint32) {
		if other != module {
			found = append(found, other)
		}
	})
	return found
}
