package engine

import (
	"slices"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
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
func (h *Host) motionModel() *motion.Model {
	if h.moves == nil {
		h.moves = motion.Of(h.Config.Family)
	}
	return h.moves
}

// pivotPort returns a mover's port that faces a rule's pivot, or NoPort.
func pivotPort(f *family.Family, orientation family.Orientation, rule *motion.Rule) Port {
	if rule.Pivot == motion.NoPivot {
		return NoPort
	}
	return Port(f.PortFacing(orientation, rule.Pivot))
}

// Moves returns the running module's legal moves. Two ways over one pivot to one cell count as one.
// The list is valid until the next call.
func (h *Host) Moves() []Move {
	if h.isBusy(h.module) {
		return nil
	}
	from := h.Modules.At[h.module]
	survey := h.surveyFrom(from)
	if free, firm, isDone := h.scanAround(from); isDone {
		survey.Complete(free, firm)
	}
	h.legalRules = survey.AppendLegal(h.legalRules[:0], h.groundAt)

	bounds := h.Config.Grid
	f := h.Config.Family
	orientation := h.Modules.Orientation[h.module]
	moves := h.listedMoves[:0]
	for _, rule := range h.legalRules {
		if to := from.Add(rule.To); bounds.Contains(to) {
			moves = append(moves, Move{To: to, Pivot: pivotPort(f, orientation, rule), Turn: rule.Turn})
		}
	}
	h.listedMoves = moves
	return moves
}

// surveyFrom returns a survey of the cells around a mover. The shape stands still while a window
// runs, so a request need not look again at the cells that the list of moves has looked at.
func (h *Host) surveyFrom(from grid.Cell) *motion.Survey {
	if !h.survey.IsFrom(from) {
		h.survey = h.motionModel().Survey(from)
		h.legalRules = h.legalRules[:0]
	}
	return &h.survey
}

// RequestMove requests the first legal move to a cell, over the given pivot unless that is NoPort.
func (h *Host) RequestMove(to grid.Cell, pivot Port) Refusal {
	h.clearBlocker(h.module)
	if h.isBusy(h.module) {
		return Busy
	}
	model := h.motionModel()
	from := h.Modules.At[h.module]
	survey := h.surveyFrom(from)
	if model.Teleports && pivot == NoPort {
		return h.requestIfLegal(survey, motion.Teleport, to)
	}

	offset := to.Sub(from)
	orientation := h.Modules.Orientation[h.module]
	leadsThere := func(rule *motion.Rule) bool {
		return rule.To == offset && (pivot == NoPort || pivotPort(h.Config.Family, orientation, rule) == pivot)
	}
	if i := slices.IndexFunc(h.legalRules, leadsThere); i >= 0 {
		return h.requestIfLegal(survey, h.legalRules[i], to)
	}

	// If several rules lead there and all fail, Blocked says more than Illegal.
	mostSpecific := Illegal
	rules := model.Rules(from)
	for i := range rules {
		if !leadsThere(&rules[i]) {
			continue
		}
		refusal := h.requestIfLegal(survey, &rules[i], to)
		if refusal == Accepted {
			return Accepted
		}
		mostSpecific = max(mostSpecific, refusal)
	}
	return mostSpecific
}

// RequestRule requests the move that follows one of the rules from the running module's cell. Nil is illegal.
func (h *Host) RequestRule(rule *motion.Rule) Refusal {
	h.clearBlocker(h.module)
	if h.isBusy(h.module) {
		return Busy
	}
	if rule == nil {
		return Illegal
	}
	from := h.Modules.At[h.module]
	return h.requestIfLegal(h.surveyFrom(from), rule, from.Add(rule.To))
}

// Blocker returns the cell that was in the way of the running module's latest request, if one was.
func (h *Host) Blocker() (grid.Cell, bool) { return h.blockerOf(h.module) }

// Slide requests a move that takes a given time, straight to any free cell, whatever the family's rules.
func (h *Host) Slide(to grid.Cell, length time.Duration) Refusal {
	if h.isBusy(h.module) {
		return Busy
	}
	survey := h.surveyFrom(h.Modules.At[h.module])
	refusal := constraint.CheckCells(constraintView{h.Ensemble}, survey, motion.Teleport, to)
	if refusal == Accepted {
		h.request(motion.Teleport, to, motion.Timing{Land: length})
	}
	return refusal
}

// requestIfLegal requests a move, with the family's times, if the cells allow it now.
func (h *Host) requestIfLegal(survey *motion.Survey, rule *motion.Rule, to grid.Cell) Refusal {
	refusal := constraint.CheckCells(constraintView{h.Ensemble}, survey, rule, to)
	switch refusal {
	case Accepted:
		h.clearBlocker(h.module) // another rule to the same cell may have been blocked
		h.request(rule, to, h.motionModel().Timing(h.Config.MotionDelay, &h.linkRandom[h.module]))
	case Blocked:
		h.noteBlocker(h.module, rule, to)
	default:
	}
	return refusal
}

// request puts a move into the outbox. It is decided after decisionDelay, which lies beyond this
// window, when all modules' requests of this instant are known. Its times still count from now.
func (h *Host) request(rule *motion.Rule, to grid.Cell, timing motion.Timing) {
	decideAt := h.now + h.decisionDelay
	plan := movePlan{rule: rule, to: to}
	plan.leaveAt = max(decideAt, h.now+Micros(timing.Leave))
	plan.landAt = max(plan.leaveAt, h.now+Micros(timing.Land))
	plan.endAt = max(plan.landAt, h.now+Micros(timing.End))

	h.requests = append(h.requests, moveRequest{module: h.module, decideAt: decideAt, plan: plan})
	h.hasOutput = true
	h.awaitsMove[h.module] = true
	if h.tracer != nil {
		h.tracer.moveCauses[h.module] = h.tracer.current
	}
}
