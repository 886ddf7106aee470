package lattice

import (
	"fmt"
	"iter"

	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// Step is one of a family's moves, from any cell. Unlike a [Move], it is stated in cells alone,
// so a program can plan with steps, keep them, and send them to other modules.
type Step struct {
	From, To Cell
	// Pivot is the cell of the module that carries the mover. Rail is that of a second module, which
	// a cube slides along. Each equals From if the step needs no such module.
	Pivot, Rail Cell
	// Face is the part of the pivot that the mover crosses.
	Face Face
	// Turn is the way round the pivot.
	Turn Turn
}

// Face is the kind of face of its pivot that a Catom3D or a Datom crosses. A Catom3D has
// two ways to each cell that touches both it and its pivot, one over each kind.
type Face int

// These are the faces. The steps of other families have NoFace.
const (
	NoFace        Face = iota
	HexagonalFace      // It lies between three connectors.
	OctagonalFace      // It lies between four connectors.
)

// Steps yields the steps that a module could take from a cell, always in the same order.
//
// The function sense says what is in the other cells. It may be [Module.Sense], or it may describe
// a neighbourhood that the program imagines. It is asked about no cell twice, and never about from.
// An [Occupied] cell can carry the mover, which can pass through [Free] and [OutsideGrid] cells only.
// To plan a path, report the cell in which the mover now stands as Free.
func (g Geometry) Steps(from Cell, sense func(Cell) Occupancy) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		origin := from.inner()
		model := g.moves()
		survey := model.Survey(origin)
		rules := model.Rules(origin)
		ground := func(cell grid.Cell) motion.Ground { return groundOf(sense(cellOf(cell))) }
		for i := range rules {
			rule := &rules[i]
			if survey.LacksSupport(rule) {
				continue
			}
			isLegal := survey.Check(rule, ground) == motion.Legal && g.grid.Contains(origin.Add(rule.To))
			if isLegal && !yield(g.stepOf(origin, rule)) {
				return
			}
		}
	}
}

// Swept yields the cells that must be free for a step, the destination first. Two steps that are
// under way at once cannot overlap if they share none of these cells, nor their From.
func (g Geometry) Swept(step Step) iter.Seq[Cell] {
	rule := g.mustFindRule(step)
	from := step.From.inner()
	return func(yield func(Cell) bool) {
		for _, offset := range rule.Swept {
			if !yield(cellOf(from.Add(offset))) {
				return
			}
		}
	}
}

// OrientationAfter returns the orientation code that a module has after a step.
func (g Geometry) OrientationAfter(step Step, before int) int {
	return int(g.moves().Orientation(g.orientation(before), g.mustFindRule(step)))
}

// Blocker returns a cell that is in the way from one cell to another, with sense as for [Geometry.Steps].
// It returns false if a step leads there, and also if none would with the way cleared.
func (g Geometry) Blocker(from, to Cell, sense func(Cell) Occupancy) (blocker Cell, isBlocked bool) {
	origin := from.inner()
	survey := g.moves().Survey(origin)
	rules := g.moves().Rules(origin)
	ground := func(cell grid.Cell) motion.Ground { return groundOf(sense(cellOf(cell))) }
	for i := range rules {
		rule := &rules[i]
		if origin.Add(rule.To) != to.inner() || !g.Contains(to) {
			continue
		}
		verdict := survey.Check(rule, ground)
		if verdict == motion.Legal {
			return Cell{}, false
		}
		if verdict == motion.Obstructed && !isBlocked {
			cell, _ := rule.Obstruction(origin, ground)
			blocker = cellOf(cell)
			isBlocked = true
		}
	}
	return blocker, isBlocked
}

// IsSqueezed reports whether sense finds two [Occupied] cells on opposite sides of a cell.
// A catom can neither enter nor leave such a cell, so a plan must fill it before one of the two.
func (g Geometry) IsSqueezed(cell Cell, sense func(Cell) Occupancy) bool {
	for direction := range g.Directions() {
		opposite := g.grid.Opposite(direction)
		if direction > opposite {
			continue
		}
		if sense(g.Neighbor(cell, direction)) == Occupied && sense(g.Neighbor(cell, opposite)) == Occupied {
			return true
		}
	}
	return false
}

// PortTo returns the port that would face a cell, of a module that stood in from with an orientation.
// It returns false if the two cells do not touch, and for MultiRobots, whose ports face no cell.
func (g Geometry) PortTo(from Cell, orientation int, cell Cell) (Port, bool) {
	code := g.orientation(orientation)
	for direction := range g.family.Ports() {
		if !g.family.UsesRadio && g.Neighbor(from, direction) == cell {
			return Port(g.family.PortFacing(code, direction)), true
		}
	}
	return NoPort, false
}

// Take asks for exactly this step, as [Module.Move] asks for a move. It returns [ErrIllegalMove]
// if the step does not begin in the module's cell.
func (m *Module[M]) Take(step Step) error {
	var rule *motion.Rule
	if step.From == m.Position() {
		rule = m.Lattice().findRule(step)
	}
	return errorOf(m.w.RequestRule(rule))
}

// Blocker returns the cell that was in the way, if the module's latest request to move met
// [ErrBlocked], whether at once or in OnMoveEnded. If the pivot moved first, that is the pivot's cell.
func (m *Module[M]) Blocker() (Cell, bool) {
	cell, isBlocked := m.w.Blocker()
	return cellOf(cell), isBlocked
}

func (g Geometry) moves() *motion.Model { return motion.Of(g.family) }

// groundOf says what a cell with an occupancy offers a mover.
func groundOf(o Occupancy) motion.Ground {
	switch o {
	case Free, OutsideGrid:
		return motion.Free
	case Occupied:
		return motion.Firm
	default:
		return motion.Blocked
	}
}

func (g Geometry) stepOf(from grid.Cell, rule *motion.Rule) Step {
	return Step{
		From:  cellOf(from),
		To:    cellOf(from.Add(rule.To)),
		Pivot: cellOf(from.Add(rule.PivotOffset)),
		Rail:  cellOf(from.Add(rule.Rail)),
		Face:  Face(rule.Face),
		Turn:  Turn(rule.Turn),
	}
}

// findRule returns the rule that a step follows, or nil. Its cells and its face decide that.
func (g Geometry) findRule(step Step) *motion.Rule {
	from := step.From.inner()
	to := step.To.inner().Sub(from)
	pivot := step.Pivot.inner().Sub(from)
	rules := g.moves().Rules(from)
	for i := range rules {
		rule := &rules[i]
		if rule.To == to && rule.PivotOffset == pivot && Face(rule.Face) == step.Face {
			return rule
		}
	}
	return nil
}

func (g Geometry) mustFindRule(step Step) *motion.Rule {
	rule := g.findRule(step)
	if rule == nil {
		panic(fmt.Errorf("%s have no step %+v; get steps from Geometry.Steps", g.family.Name, step))
	}
	return rule
}

// orientation checks a program's orientation code.
func (g Geometry) orientation(code int) family.Orientation {
	if code < 0 || code >= g.family.OrientationCount() {
		panic(fmt.Errorf("there is no orientation %d; %s have 0 to %d",
			code, g.family.Name, g.family.OrientationCount()-1))
	}
	return family.Orientation(code)
}
