package general

import (
	"errors"
	"fmt"
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/programs/reconfigure/planner"
	"github.com/myriad/myriad/lattice"
)

// families lists the families whose modules move on each other.
var families = []string{"RB", "C3D", "C3DS", "C2D", "HEX", "N2D"}

// A briefing is all that the leader gets from the set-up.
type briefing struct {
	// isObstacle holds the obstacles around the two shapes.
	isObstacle map[lattice.Cell]bool
	// memo only saves the simulator from solving one problem twice. The leader must still gather all
	// cells to state that problem, and a run is the same without it.
	memo *planner.Memo
}

// setUp refuses a start and a target for which the leader would find no plan, so that the user has the
// reason before the run.
func setUp(e *lattice.Ensemble) error {
	if !slices.Contains(families, e.Family()) {
		return fmt.Errorf("reconfigure moves SlidingCubes, Catoms3D, Catoms2D, Hexanodes and Nodes2D "+
			"(-k RB, C3D, C3DS, C2D, HEX or N2D), not %s", e.Family())
	}
	if !e.Target().Exists() {
		return errors.New("reconfigure needs a target, and the file has no <target> in a <targetList>; " +
			"with --shape, add --target")
	}
	target := slices.Collect(e.Target().Cells())
	if len(target) != e.Len() {
		return fmt.Errorf("reconfigure needs one module for each target cell, and the file has %d modules for %d cells",
			e.Len(), len(target))
	}

	b := e.Shared().(*briefing)
	b.isObstacle = map[lattice.Cell]bool{}
	b.memo = &planner.Memo{}
	problem := planner.Problem{Lattice: e.Lattice(), Target: target}
	problem.IsObstacle = func(c lattice.Cell) bool {
		isObstacle := e.Sense(c) == lattice.Obstacle
		if isObstacle {
			b.isObstacle[c] = true
		}
		return isObstacle
	}
	for v := range e.Modules() {
		problem.Start = append(problem.Start, v.Position())
	}
	if _, err := b.memo.Solve(problem); err != nil {
		return fmt.Errorf("reconfigure cannot handle this start and target: %w", err)
	}
	return nil
}
