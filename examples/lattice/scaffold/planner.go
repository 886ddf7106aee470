package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/myriad/myriad/lattice"
)

// A planner finds a route to each cell of the scaffold in turn. It senses nothing: it imagines the
// scaffold as it will be once all earlier modules have arrived.
type planner struct {
	geometry lattice.Geometry
	// entry is the cell beside the feeder in which new modules appear.
	entry lattice.Cell
	// goals lists the cells that have no route yet, in the order in which they are to be filled.
	goals []lattice.Cell
	// filledAt holds the first round in which each planned cell has its module.
	filledAt map[lattice.Cell]int
	// freeAt holds the first round in which no planned route needs a cell any more.
	freeAt map[lattice.Cell]int
}

// newPlanner orders the target's cells layer by layer, and row by row. Of any two opposite neighbours
// of a cell, one then comes before it and one after, so no cell is squeezed when its turn comes.
func newPlanner(geometry lattice.Geometry, target lattice.Target, feeder lattice.Cell) *planner {
	goals := slices.SortedFunc(target.Cells(), func(a, b lattice.Cell) int {
		return cmp.Or(cmp.Compare(a.Z, b.Z), cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X))
	})
	return &planner{
		geometry: geometry,
		entry:    lattice.Cell{X: feeder.X - 1, Y: feeder.Y, Z: feeder.Z},
		goals:    slices.DeleteFunc(goals, func(cell lattice.Cell) bool { return cell == feeder }),
		filledAt: map[lattice.Cell]int{feeder: 0},
		freeAt:   map[lattice.Cell]int{},
	}
}

func (p *planner) isDone() bool { return len(p.goals) == 0 }

// nextRoute plans the route to the first goal that can be reached.
func (p *planner) nextRoute() (Route, error) {
	pathTo := p.shortestPaths()
	next := slices.IndexFunc(p.goals, func(goal lattice.Cell) bool { return len(pathTo[goal]) > 0 })
	if next < 0 {
		return Route{}, fmt.Errorf("no route leads from %v to %v, or to any other empty cell", p.entry, p.goals[0])
	}
	steps := pathTo[p.goals[next]]
	p.goals = slices.Delete(p.goals, next, next+1)

	route := Route{Round: p.earliestRound(steps), Steps: steps}
	p.reserve(route)
	return route, nil
}

// imagine says what a cell will hold once all modules so far have arrived.
func (p *planner) imagine(cell lattice.Cell) lattice.Occupancy {
	if _, isFilled := p.filledAt[cell]; isFilled {
		return lattice.Occupied
	}
	return lattice.Free
}

// shortestPaths searches breadth first from the entry, until it finds the first goal or runs out of cells.
func (p *planner) shortestPaths() map[lattice.Cell][]lattice.Step {
	pathTo := map[lattice.Cell][]lattice.Step{p.entry: {}}
	for queue := []lattice.Cell{p.entry}; len(queue) > 0 && pathTo[p.goals[0]] == nil; queue = queue[1:] {
		for step := range p.geometry.Steps(queue[0], p.imagine) {
			if pathTo[step.To] == nil {
				pathTo[step.To] = append(slices.Clone(pathTo[step.From]), step)
				queue = append(queue, step.To)
			}
		}
	}
	return pathTo
}

// earliestRound returns the first round in which a module can set off and then never wait. At each
// step its pivot must have arrived, and all earlier modules must have passed the cells that it needs.
func (p *planner) earliestRound(steps []lattice.Step) int {
	round := 1
	for i, step := range steps {
		round = max(round, p.filledAt[step.Pivot]-i, p.freeAt[step.From]-i)
		for cell := range p.geometry.Swept(step) {
			round = max(round, p.freeAt[cell]-i)
		}
	}
	return round
}

// reserve notes when a route is done with each of its cells, and when it fills its goal.
func (p *planner) reserve(route Route) {
	for i, step := range route.Steps {
		nextRound := route.Round + i + 1
		p.freeAt[step.From] = nextRound
		for cell := range p.geometry.Swept(step) {
			p.freeAt[cell] = nextRound
		}
	}
	goal := route.Steps[len(route.Steps)-1].To
	p.filledAt[goal] = route.Round + len(route.Steps)
}
