package engine

import (
	"cmp"

	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// setUpConstraints makes the constraints of one run.
func (e *Engine) setUpConstraints() {
	s := &e.settings
	e.freeCells = constraint.FreeCells{Model: motion.Of(e.ensemble.Config.Family), Scan: e.ensemble.scanAround}
	e.overlaps = constraint.Overlaps{IsStrict: s.StrictMoves, OnOverlap: e.showOverlap}
	e.overlaps.Expect(e.ensemble.Modules.Index.DenseBox(), e.freeCells.Model)
	if s.StrictMoves {
		e.constraints = append(e.constraints, &e.overlaps)
	} else {
		e.observers = append(e.observers, &e.overlaps)
	}
	if progress := e.progress(); progress != nil {
		e.observers = append(e.observers, progress)
	}
	if s.KeepConnected {
		e.constraints = append(e.constraints, constraint.KeepConnected{})
	}
	if s.NewConstraints != nil {
		e.constraints = append(e.constraints, s.NewConstraints()...)
	}
}

// Overlaps implements Simulation.
func (e *Engine) Overlaps() *constraint.Overlaps { return &e.overlaps }

// isPermitted asks the family's own rules about a move, and then the other constraints.
func (e *Engine) isPermitted(move constraint.Move) bool {
	world := constraintView{e.ensemble}
	return e.freeCells.Permit(world, move) == Accepted && e.constraints.Permit(world, move) == Accepted
}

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

// report tells the constraints and the observers of a change. An error from a constraint fails the run.
func (e *Engine) report(change constraint.Change, move constraint.Move) {
	if len(e.constraints) > 0 {
		e.failure = cmp.Or(e.constraints.Observe(constraintView{e.ensemble}, change, move), e.failure)
	}
	if e.deferred == nil {
		e.observe(&observation{change: change, move: move})
	} else {
		e.deferred.observations = append(e.deferred.observations, observation{change: change, move: move})
	}
}

// observe tells the observers of a change. They read no world, and return no error.
func (e *Engine) observe(o *observation) {
	if o.change == constraint.Landed || o.change == constraint.Removed {
		e.hideOverlap(o.move.Module)
	}
	_ = e.observers.Observe(nil, o.change, o.move)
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
	for _, other := range v.ensemble.touching(cell, new([maxPorts]contact)) {
		if other.module != module {
			found = append(found, other.module)
		}
	}
	return found
}
