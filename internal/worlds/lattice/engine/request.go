package engine

import (
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// Refusal is why a move is not made.
type Refusal uint32

// The refusals.
const (
	Accepted Refusal = iota
	Illegal
	Blocked
	Busy
)

// senseRange is how far a module senses, in module widths. The widest rule reaches √5.
const senseRange = 3

// teleport stands for the rule of a move that follows none.
var teleport = &motion.Rule{Pivot: motion.NoPivot, Path: scene.NoPath}

// A request is a move that awaits its decision.
type request struct {
	module   uint32
	decideAt Time
	trip     trip
}

// Sense says what is in a cell near the running module.
func (w *Worker[M]) Sense(cell grid.Cell) Occupancy {
	lattice := w.Config.Family.Lattice
	if gap := lattice.Position(cell).Sub(lattice.Position(w.Modules.At[w.module])); gap.Dot(gap) > senseRange*senseRange+0.01 {
		return OutOfRange
	}
	return w.OccupancyOf(cell)
}

func (e *Ensemble) ground(cell grid.Cell) motion.Ground {
	switch module := e.Modules.Index.Get(cell); {
	case module == grid.None && (e.Config.Obstacles.Len() == 0 || e.Config.Obstacles.Index.Get(cell) == grid.None):
		return motion.Free
	case module == grid.None, module == reservedCell, e.isLeaving(module):
		return motion.Blocked
	}
	return motion.Firm
}

// judge says whether the world as it stands allows a move to a cell.
func (e *Ensemble) judge(survey *motion.Survey, rule *motion.Rule, to grid.Cell) Refusal {
	if !e.Config.Grid.Contains(to) {
		return Illegal
	}
	switch verdict := survey.Check(rule, e.ground); {
	case verdict == motion.Unsupported:
		return Illegal
	case verdict == motion.Obstructed, rule == teleport && e.ground(to) != motion.Free:
		return Blocked
	}
	return Accepted
}

func (e *Ensemble) isHeld(module uint32) bool {
	return e.dynamics != nil && e.bodies[module].holders > 0
}

func (w *Worker[M]) model() *motion.Model {
	if w.motion == nil {
		w.motion = motion.Of(w.Config.Family)
	}
	return w.motion
}

// Move is one of a module's moves.
type Move struct {
	To    grid.Cell
	Pivot Port
	Turn  motion.Turn
}

func (w *Worker[M]) describe(rule *motion.Rule) Move {
	m := Move{w.Modules.At[w.module].Add(rule.To), NoPort, rule.Turn}
	if rule.Pivot != motion.NoPivot {
		m.Pivot = Port(w.Config.Family.PortFacing(w.Modules.Orientation[w.module], rule.Pivot))
	}
	return m
}

// EachMove passes on the running module's legal moves. Two ways over one pivot to one cell count as one.
func (w *Worker[M]) EachMove(visit func(Move)) {
	if w.asked[w.module] || w.isHeld(w.module) {
		return
	}
	from := w.Modules.At[w.module]
	survey, rules := w.model().Survey(from), w.model().Rules(from)
	var last *motion.Rule
	for i := range rules {
		rule := &rules[i]
		if last != nil && last.Pivot == rule.Pivot && last.To == rule.To {
			continue
		}
		if survey.Check(rule, w.ground) == motion.Legal && w.Config.Grid.Contains(from.Add(rule.To)) {
			last = rule
			visit(w.describe(rule))
		}
	}
}

// Ask requests the first legal move to a cell, over the given pivot unless that is NoPort.
func (w *Worker[M]) Ask(to grid.Cell, pivot Port) Refusal {
	if w.asked[w.module] || w.isHeld(w.module) {
		return Busy
	}
	from, refusal := w.Modules.At[w.module], Illegal
	survey, rules := w.model().Survey(from), w.model().Rules(from)
	if w.model().Teleports && pivot == NoPort {
		return w.file(&survey, teleport, to)
	}
	for i := range rules {
		if rule := &rules[i]; from.Add(rule.To) == to && (pivot == NoPort || w.describe(rule).Pivot == pivot) {
			r := w.file(&survey, rule, to)
			if r == Accepted {
				return r
			}
			refusal = max(refusal, r)
		}
	}
	return refusal
}

// Slide requests a move straight to any free cell, whatever the family's rules, that takes a given time.
func (w *Worker[M]) Slide(to grid.Cell, length time.Duration) Refusal {
	if w.asked[w.module] || w.isHeld(w.module) {
		return Busy
	}
	survey := w.model().Survey(w.Modules.At[w.module])
	refusal := w.judge(&survey, teleport, to)
	if refusal == Accepted {
		w.request(teleport, to, motion.Timing{Land: length})
	}
	return refusal
}

// file puts in a request if the move is legal now.
func (w *Worker[M]) file(survey *motion.Survey, rule *motion.Rule, to grid.Cell) Refusal {
	refusal := w.judge(survey, rule, to)
	if refusal == Accepted {
		w.request(rule, to, w.model().Timing(w.Config.MotionDelay, &w.linkRandom[w.module]))
	}
	return refusal
}

// request is decided a lookahead later, when all modules' requests of this instant are known, but its times count from now.
func (w *Worker[M]) request(rule *motion.Rule, to grid.Cell, t motion.Timing) {
	decideAt := w.now + w.lookahead
	leave := max(decideAt, w.now+Micros(t.Leave))
	land := max(leave, w.now+Micros(t.Land))
	timing := [3]Time{leave, land, max(land, w.now+Micros(t.End))}
	w.requests = append(w.requests, request{w.module, decideAt, trip{rule: rule, to: to, timing: timing}})
	if w.asked[w.module], w.hasNews = true, true; w.tracer != nil {
		w.tracer.asks[w.module] = w.tracer.current
	}
}
