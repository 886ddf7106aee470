package engine

import (
	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// A move has four steps: it is decided, the module leaves, it lands, and its program is told.

func (e *Engine) scheduleStep(at Time, step changeStep, module uint32) {
	*e.changes.push(at) = change{step: step, order: e.ensemble.idOf(module), module: module}
}

// advanceMove takes a step of a module's move, and all further steps that are due at the same instant.
func (e *Engine) advanceMove(module uint32, step changeStep) {
	b := &e.ensemble.bodies[module]
	plan := e.ensemble.planOf(b)
	if t := e.lead.tracer; t != nil {
		t.current = t.moveCauses[module]
	}
	for {
		var nextAt Time
		switch step {
		case decideStep:
			e.decide(module, b)
			step = leaveStep
			nextAt = plan.leaveAt
		case leaveStep:
			e.leave(module, b)
			step = landStep
			nextAt = plan.landAt
		case landStep:
			e.land(module, b)
			step = endStep
			nextAt = plan.endAt
		default:
			e.endMove(module, b)
		}

		if b.phase == standing { // the move was refused, or is over
			return
		}
		if nextAt > e.instant || e.failure != nil {
			e.scheduleStep(nextAt, step, module)
			return
		}
	}
}

// decide judges a request again, since others may have been granted since it was made.
func (e *Engine) decide(module uint32, b *body) {
	move := e.plannedMove(module, e.ensemble.Modules.At[module])
	switch {
	case b.carried > 0 || b.isCrashed:
		e.notifyMoveEnded(module, Busy)
	case !e.isPermitted(move):
		// The move was legal when it was asked for, so any refusal now means that something is in the way.
		if cell, wouldOverlap := e.overlaps.Blocker(move); wouldOverlap {
			e.ensemble.setBlocker(module, cell)
		}
		e.ensemble.noteBlocker(module, move.Rule, move.To)
		e.notifyMoveEnded(module, Blocked)
	default:
		e.grant(module, b)
		e.report(constraint.Granted, move)
	}
}

// grant reserves the destination and holds the supports still, so that the move is sure to land.
func (e *Engine) grant(module uint32, b *body) {
	ensemble := e.ensemble
	from := ensemble.Modules.At[module]
	plan := ensemble.planOf(b)

	plan.pivot = grid.None
	if plan.rule.Pivot != motion.NoPivot {
		plan.pivot = ensemble.Modules.Index.Get(ensemble.Config.Family.Lattice.Neighbor(from, plan.rule.Pivot))
		ensemble.bodies[plan.pivot].carried++
	}
	plan.rail = grid.None
	if plan.rule.Rail != (grid.Cell{}) {
		plan.rail = ensemble.Modules.Index.Get(from.Add(plan.rule.Rail))
		ensemble.bodies[plan.rail].carried++
	}

	ensemble.Modules.Index.Set(plan.to, reservedCell)
	ensemble.setPhase(b, leaving)
	plan.grantedAt = e.instant
	e.journalPlace(module)
	if ensemble.usesRadio {
		// A robot drives off at once, though it keeps its cell and its contacts until it arrives.
		e.notify(module, moveStarted, 0)
	}
}

// leave takes a module out of its cell, and breaks its links.
func (e *Engine) leave(module uint32, b *body) {
	ensemble := e.ensemble
	if ensemble.usesRadio {
		return
	}
	from := ensemble.Modules.At[module]
	e.notify(module, moveStarted, 0)
	e.notifyPivot(b, pivotStarted, from)
	e.disconnect(module)
	ensemble.Modules.Index.Delete(from)
	ensemble.setPhase(b, inTransit)
	e.report(constraint.Departed, e.plannedMove(module, from))
}

// land puts a module into its destination, and links it there.
func (e *Engine) land(module uint32, b *body) {
	ensemble := e.ensemble
	modules := &ensemble.Modules
	from := modules.At[module]
	plan := ensemble.planOf(b)
	if ensemble.usesRadio {
		modules.Index.Delete(from)
	}
	modules.At[module] = plan.to
	modules.Orientation[module] = e.lead.motionModel().Orientation(modules.Orientation[module], plan.rule)
	modules.Index.Set(plan.to, int32(module))
	ensemble.setPhase(b, settling)

	ensemble.motions++
	if ensemble.moduleStats != nil {
		ensemble.moduleStats[module].motions++
	}
	e.traceLanding(module, from)
	e.journalPlace(module)

	// A move that ends as it lands tells its program so before it tells of the new neighbours.
	if plan.endAt == e.instant {
		e.endMove(module, b)
	}
	if ensemble.usesRadio {
		e.updateContacts(module, from)
	} else {
		e.connect(module)
	}
	e.releaseSupports(b, plan.to)
	e.report(constraint.Landed, e.plannedMove(module, from))
}

func (e *Engine) endMove(module uint32, b *body) {
	e.ensemble.setPhase(b, standing)
	e.notifyMoveEnded(module, Accepted)
}

func (e *Engine) notifyMoveEnded(module uint32, refusal Refusal) {
	e.notify(module, moveEnded, detailOf(NoPort, uint32(refusal)))
}

// notifyPivot notifies a mover's pivot, if it has one, with the port that faces the mover's cell.
func (e *Engine) notifyPivot(b *body, n notification, moverCell grid.Cell) {
	plan := e.ensemble.planOf(b)
	if plan.pivot == grid.None || !e.wanted[n] {
		return
	}
	pivot := uint32(plan.pivot)
	e.notify(pivot, n, detailOf(e.ensemble.portToward(pivot, moverCell), 0))
}

// releaseSupports frees the modules that carried a mover. A pivot that heard of the move's start hears of its end.
func (e *Engine) releaseSupports(b *body, moverCell grid.Cell) {
	if b.phase != leaving {
		e.notifyPivot(b, pivotEnded, moverCell)
	}
	plan := e.ensemble.planOf(b)
	for _, support := range [2]int32{plan.pivot, plan.rail} {
		if support != grid.None {
			e.ensemble.bodies[support].carried--
		}
	}
}
