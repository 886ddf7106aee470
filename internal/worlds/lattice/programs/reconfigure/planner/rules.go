package planner

import (
	"slices"

	"github.com/myriad/myriad/lattice"
)

// A timeDirection says whether moves are made or unmade. The two differ, because a catom needs
// more room to leave a cell than to enter it.
type timeDirection int

const (
	forwards timeDirection = iota
	backwards
)

// A table holds the family's moves for the cells of even planes, or for those of odd ones.
type table struct {
	// offsets lists the cells that the rules mention, relative to the mover. It begins with the
	// neighbours, in the order of their directions.
	offsets []lattice.Cell
	// pivots holds the rules for each direction of time.
	pivots [2][]pivotRules
}

// A pivotRules holds the rules that share a pivot, so that one look at an empty cell rules out all of them.
type pivotRules struct {
	pivot int
	rules []rule
}

// A rule is one move. Its cells are indices into its table's offsets.
type rule struct {
	to    int
	pivot int
	// rail is the second module that a slide needs. For other moves it equals pivot.
	rail int
	// free lists the cells that must be free, to included.
	free []int
	face lattice.Face
}

// learnTables asks the lattice for the family's moves, and returns them by the parity of z.
func learnTables(g lattice.Geometry) *[2]table {
	tables := new([2]table)
	for z := range tables {
		origin := lattice.Cell{Z: z}
		for _, neighbor := range neighborsOf(g, origin) {
			tables[z].indexOf(origin, neighbor)
		}
	}
	for z := range tables {
		for _, step := range stepsInto(g, lattice.Cell{Z: z}) {
			swept := slices.Collect(g.Swept(step))
			tables[step.From.Z&1].add(forwards, step, swept)

			// Unmaking a step needs the same cells, with its two ends exchanged.
			swept[0] = step.From
			step.From, step.To = step.To, step.From
			tables[z].add(backwards, step, swept)
		}
	}
	return tables
}

// stepsInto lists all steps that can end in a cell. It goes by the destination, since that alone must
// be in the grid. It imagines each pivot by itself, and then with each module that could be a rail.
func stepsInto(g lattice.Geometry, to lattice.Cell) []lattice.Step {
	var steps []lattice.Step
	imagine := func(from, pivot, rail lattice.Cell) {
		sense := func(c lattice.Cell) lattice.Occupancy {
			if c == pivot || c == rail {
				return lattice.Occupied
			}
			return lattice.Free
		}
		for step := range g.Steps(from, sense) {
			if step.To == to && !slices.Contains(steps, step) {
				steps = append(steps, step)
			}
		}
	}

	neighbors := neighborsOf(g, to)
	for _, support := range neighbors {
		for _, from := range neighborsOf(g, support) {
			imagine(from, support, support)
		}
	}
	for _, from := range neighbors {
		for _, pivot := range neighborsOf(g, from) {
			for _, rail := range neighborsOf(g, pivot) {
				if !slices.Contains(neighbors, pivot) && slices.Contains(neighbors, rail) {
					imagine(from, pivot, rail)
				}
			}
		}
	}
	return steps
}

// add turns a step into a rule.
func (t *table) add(time timeDirection, step lattice.Step, free []lattice.Cell) {
	r := rule{to: t.indexOf(step.From, step.To), pivot: t.indexOf(step.From, step.Pivot), face: step.Face}
	r.rail = r.pivot
	if step.Rail != step.From && step.Rail != step.To {
		r.rail = t.indexOf(step.From, step.Rail)
	}
	for _, cell := range free {
		r.free = append(r.free, t.indexOf(step.From, cell))
	}

	group := slices.IndexFunc(t.pivots[time], func(p pivotRules) bool { return p.pivot == r.pivot })
	if group < 0 {
		group = len(t.pivots[time])
		t.pivots[time] = append(t.pivots[time], pivotRules{pivot: r.pivot})
	}
	t.pivots[time][group].rules = append(t.pivots[time][group].rules, r)
}

// indexOf returns the index of the offset from a mover to a cell. It adds the offset if it is new.
func (t *table) indexOf(mover, cell lattice.Cell) int {
	offset := lattice.Cell{X: cell.X - mover.X, Y: cell.Y - mover.Y, Z: cell.Z - mover.Z}
	if !slices.Contains(t.offsets, offset) {
		t.offsets = append(t.offsets, offset)
	}
	return slices.Index(t.offsets, offset)
}

func neighborsOf(g lattice.Geometry, cell lattice.Cell) []lattice.Cell {
	neighbors := make([]lattice.Cell, g.Directions())
	for direction := range neighbors {
		neighbors[direction] = g.Neighbor(cell, direction)
	}
	return neighbors
}
