package engine

import (
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// Refusal is the reason why a move is not made.
type Refusal = constraint.Refusal

// These are the refusals, as package constraint explains them.
const (
	Accepted = constraint.Accepted
	Illegal  = constraint.Illegal
	Blocked  = constraint.Blocked
	Busy     = constraint.Busy
)

// Move is one of a module's moves.
type Move struct {
	To    grid.Cell
	Pivot Port
	Turn  motion.Turn
}

// A moveRequest is a move that awaits its decision.
type moveRequest struct {
	module   uint32
	decideAt Time
	plan     movePlan
}

// motionModel returns the family's moves. A run in which nothing moves never builds them.
func (w *Worker[M]) motionModel() *motion.Model {
	if w.moves == nil {
		w.moves = motion.Of(w.Config.Family)
	}
	return w.moves
}

// pivotPort returns the running module's port that faces a rule's pivot, or NoPort.
func (w *Worker[M]) pivotPort(rule *motion.Rule) Port {
	if rule.Pivot == motion.NoPivot {
		return NoPort
	}
	return Port(w.Config.Family.PortFacing(w.Modules.Orientation[w.module], rule.Pivot))
}

// EachMove passes the running module's legal moves to visit. Two ways over one pivot to one cell count as one.
func (w *Worker[M]) EachMove(visit func(Move)) {
	if w.isBusy(w.module) {
		return
	}
	from := w.Modules.At[w.module]
	survey := w.motionModel().Survey(from)
	rules := w.motionModel().Rules(from)

	var listed *motion.Rule
	for i := range rules {
		rule := &rules[i]
		if survey.LacksSupport(rule) || listed != nil && listed.Pivot == rule.Pivot && listed.To == rule.To {
			continue
		}
		if survey.Check(rule, w.groundAt) == motion.Legal && w.Config.Grid.Contains(from.Add(rule.To)) {
			listed = rule
			visit(Move{To: from.Add(rule.To), Pivot: w.pivotPort(rule), Turn: rule.Turn})
		}
	}
}

// RequestMove requests the first legal move to a cell, over the given pivot unless that is NoPort.
func (w *Worker[M]) RequestMove(to grid.Cell, pivot Port) Refusal {
	w.clearBlocker(w.module)
	if w.isBusy(w.module) {
		return Busy
	}
	model := w.motionModel()
	from := w.Modules.At[w.module]
	survey := model.Survey(from)
	if model.Teleports && pivot == NoPort {
		return w.requestIfLegal(&survey, motion.Teleport, to)
	}

	// If several rules lead there and all fail, Blocked says more than Illegal.
	mostSpecific := Illegal
	rules := model.Rules(from)
	for i := range rules {
		rule := &rules[i]
		if from.Add(rule.To) != to || pivot != NoPort && w.pivotPort(rule) != pivot {
			continue
		}
		refusal := w.requestIfLegal(&survey, rule, to)
		if refusal == Accepted {
			return Accepted
		}
		mostSpecific = max(mostSpecific, refusal)
	}
	return mostSpecific
}

// RequestRule requests the move that follows one of the rules from the running module's cell. Nil is illegal.
func (w *Worker[M]) RequestRule(rule *motion.Rule) Refusal {
	w.clearBlocker(w.module)
	if w.isBusy(w.module) {
		return Busy
	}
	if rule == nil {
		return Illegal
	}
	from := w.Modules.At[w.module]
	survey := w.motionModel().Survey(from)
	return w.requestIfLegal(&survey, rule, from.Add(rule.To))
}

// Blocker returns the cell that was in the way of the running module's latest request, if one was.
func (w *Worker[M]) Blocker() (grid.Cell, bool) { return w.blockerOf(w.module) }

// Slide requests a move that takes a given time, straight to any free cell, whatever the family's rules.
func (w *Worker[M]) Slide(to grid.Cell, length time.Duration) Refusal {
	if w.isBusy(w.module) {
		return Busy
	}
	survey := w.motionModel().Survey(w.Modules.At[w.module])
	refusal := constraint.CheckCells(constraintView{w.Ensemble}, &survey, motion.Teleport, to)
	if refusal == Accepted {
		w.request(motion.Teleport, to, motion.Timing{Land: length})
	}
	return refusal
}

// requestIfLegal requests a move, with the family's times, if the cells allow it now.
func (w *Worker[M]) requestIfLegal(survey *motion.Survey, rule *motion.Rule, to grid.Cell) Refusal {
	refusal := constraint.CheckCells(constraintView{w.Ensemble}, survey, rule, to)
	switch refusal {
	case Accepted:
		w.clearBlocker(w.module) // another rule to the same cell may have been blocked
		w.request(rule, to, w.motionModel().Timing(w.Config.MotionDelay, &w.linkRandom[w.module]))
	case Blocked:
		w.noteBlocker(w.module, rule, to)
	default:
	}
	return refusal
}

// request puts a move into the outbox. It is decided after decisionDelay, which lies beyond this
// window, when all modules' requests of this instant are known. Its times still count from now.
func (w *Worker[M]) request(rule *motion.Rule, to grid.Cell, timing motion.Timing) {
	decideAt := w.now + w.decisionDelay
	plan := movePlan{rule: rule, to: to}
	plan.leaveAt = max(decideAt, w.now+Micros(timing.Leave))
	plan.landAt = max(plan.leaveAt, w.now+Micros(timing.Land))
	plan.endAt = max(plan.landAt, w.now+Micros(timing.End))

	w.requests = append(w.requests, moveRequest{module: w.module, decideAt: decideAt, plan: plan})
	w.hasOutput = true
	w.awaitsMove[w.module] = true
	if w.tracer != nil {
		w.tracer.moveCauses[w.module] = w.tracer.current
	}
}
