// Package planner finds the moves that turn one connected shape into another, for any family whose
// modules move on each other. It knows a family only by its table of moves (rules.go).
//
// A plan is a sequence of trips. In a trip, one module that the others can do without leaves its
// cell, and travels over their surface to another cell. Each trip is checked against the shape that
// the earlier trips leave, so every plan is legal and keeps the ensemble connected, however it was
// found. What follows decides only whether a plan is found, and how long it is.
//
//   - order.go orders the target's cells by taking the target apart with reversed moves, so that no
//     cell is walled in. It orders the spare modules from the leaves of a breadth-first tree inwards.
//   - transfer.go sends the spare modules to those cells, one trip each. That suffices for smooth shapes.
//   - melt.go handles the rest, such as shapes with pits that no module can cross, or with cavities.
//     It lets the start flow into a ball, at a place that field.go chooses, and likewise the target,
//     with time running backwards. The plan is then the first flow, a transfer between the two balls,
//     and the second flow reversed.
//
// Finally schedule.go works out which steps must wait for which, so that many trips can run at once,
// and route.go finds the way for the queries that enforce this.
//
// For speed, every cell has a bit mask of the modules around it, so a rule is checked in a few instructions.
package planner

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/myriad/myriad/lattice"
)

const (
	// maxMelts is how many times the shapes are melted, each time towards another place.
	maxMelts = 30
	// A flat shape can melt into a ring that no later melt opens. So after this many melts in vain
	// the planner begins again, which also keeps the plan short.
	flatMeltsInARow = 4
	// The planner gives up when its searches have visited baseWork cells, and workPerModule more for
	// each module. The limit is a count and not a time, so that the verdict is the same on any machine.
	baseWork      = 20_000_000
	workPerModule = 10_000
)

// Problem is a start and a target.
type Problem struct {
	Lattice lattice.Geometry
	// Start and Target list cells, in any order.
	Start, Target []lattice.Cell
	// IsObstacle reports whether a cell of the grid holds an obstacle.
	IsObstacle func(lattice.Cell) bool
}

// Plan is a sequence of trips that solves a problem.
type Plan struct {
	space *space
	start []node
	paths []path
}

// A path lists the cells of one trip, from the one that the module leaves to the one where it stays.
type path []node

// Solve returns a plan, or the reason why it has none. The same cells always give the same plan.
func Solve(problem Problem) (*Plan, error) {
	if len(problem.Start) != len(problem.Target) {
		return nil, fmt.Errorf("there are %d modules for %d target cells", len(problem.Start), len(problem.Target))
	}
	space := newSpace(problem)
	plan := &Plan{space: space, start: space.nodesOf(problem.Start)}
	start := newShape(space, plan.start, forwards)
	target := newShape(space, space.nodesOf(problem.Target), backwards)
	if err := checkPossible(start, target); err != nil {
		return nil, err
	}

	unfilled, isSolved := meet(start, target, escapeNearby)
	if !isSolved {
		unfilled, isSolved = meet(start, target, escapeAllTheWay)
	}
	for melts := 0; !isSolved && melts < maxMelts && !space.isExhausted(); melts++ {
		if space.isFlat() && melts%flatMeltsInARow == 0 {
			start.undoAfter(0)
			target.undoAfter(0)
		}
		f := fieldFor(start, target, melts)
		start.melt(f)
		target.melt(f)
		_, isSolved = meet(start, target, escapeNearby)
	}
	if !isSolved {
		return nil, explainFailure(space, unfilled)
	}

	plan.paths = start.history
	for _, trip := range slices.Backward(target.history) {
		slices.Reverse(trip)
		plan.paths = append(plan.paths, trip)
	}
	return plan, nil
}

// meet tries to make two shapes equal by transfers, from both ends of time. If it fails, it leaves
// the shapes as they were, and returns a cell of the target that it could not fill.
func meet(start, target *shape, test escapeTest) (unfilled node, isSolved bool) {
	startTrips := len(start.history)
	targetTrips := len(target.history)
	for {
		start.transfer(target, test)
		missing := target.without(start)
		if len(missing) == 0 {
			return none, true
		}

		target.transfer(start, test)
		if len(target.without(start)) == len(missing) {
			start.undoAfter(startTrips)
			target.undoAfter(targetTrips)
			return missing[0], false
		}
	}
}

// checkPossible returns a reason that rules out any plan, or nil if it knows of none.
func checkPossible(start, target *shape) error {
	space := start.space
	for _, n := range target.nodes() {
		if place := &space.places[n]; place.isObstacle || place.isOutside {
			return fmt.Errorf("target cell %v holds an obstacle or is outside the grid", place.cell)
		}
	}
	if first, other, isSplit := start.findSplit(); isSplit {
		return fmt.Errorf("the modules at %v and %v are not connected", first, other)
	}
	if first, other, isSplit := target.findSplit(); isSplit {
		return fmt.Errorf("target cells %v and %v are not connected", first, other)
	}

	missing := target.without(start)
	if len(missing) == 0 {
		return nil
	}
	if !slices.ContainsFunc(start.nodes(), start.canLeave) {
		return fmt.Errorf("target cell %v is empty, and no module can move without splitting the ensemble",
			space.cellOf(missing[0]))
	}
	if !slices.ContainsFunc(target.nodes(), target.canArriveLast) {
		return fmt.Errorf("no move can complete the target: whichever cell is left for last, such as %v, "+
			"it is walled in or the others are not connected", space.cellOf(missing[0]))
	}
	return nil
}

// explainFailure words a failure of the search, which does not prove that no plan exists.
func explainFailure(space *space, unfilled node) error {
	reason := errors.New("it is walled in, or the way there is too narrow, in every order that was tried")
	if space.isExhausted() {
		reason = errors.New("no direct way leads there, and the search for another reached its limit")
	}
	return fmt.Errorf("no plan was found that fills target cell %v: %w", space.cellOf(unfilled), reason)
}

// compareCells orders cells from the floor up, and then along x and y.
func compareCells(a, b lattice.Cell) int {
	return cmp.Or(cmp.Compare(a.Z, b.Z), cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y))
}
