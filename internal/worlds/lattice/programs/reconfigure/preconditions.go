package reconfigure

import (
	"errors"
	"fmt"
	"slices"

	"github.com/myriad/myriad/lattice"
)

// A cellSet keeps its cells in order, so that a file with several faults always gets the same error.
type cellSet struct {
	cells []cell
	set   map[cell]bool
}

func (s *cellSet) add(c cell) {
	if s.set == nil {
		s.set = map[cell]bool{}
	}
	s.cells = append(s.cells, c)
	s.set[c] = true
}

func (s *cellSet) has(c cell) bool { return s.set[c] }

// A checker tests the start and the target before the run. The modules learn nothing from it.
type checker struct {
	lane
	ensemble *lattice.Ensemble
	target   cellSet
	// spare holds the cells of the modules that start outside the target.
	spare cellSet
	gates cellSet
}

// checkPreconditions returns the reason why the program cannot handle the start and the target, or nil.
func checkPreconditions(e *lattice.Ensemble) error {
	s := checker{
		lane:     lane{Geometry: e.Lattice(), directions: directionsByFamily[e.Family()]},
		ensemble: e,
	}
	if s.directions == nil {
		return fmt.Errorf("reconfigure moves Catoms2D (-k C2D) and SlidingCubes (-k RB), not %s", e.Family())
	}
	if !e.Target().Exists() {
		return errors.New("reconfigure needs a target, and the file has no <target> in a <targetList>")
	}
	s.collectCells()
	if len(s.target.cells) != e.Len() {
		return fmt.Errorf("reconfigure needs one module for each target cell, and the file has %d modules for %d cells",
			e.Len(), len(s.target.cells))
	}

	rules := []func() error{s.checkGates, s.checkOverlap, s.checkStart, s.checkTarget, s.checkRoom}
	if s.directions == hexagonal {
		rules = append(rules, s.checkRows, s.checkApart, s.checkOutline)
	} else {
		rules = append(rules, s.checkRoad)
	}
	for _, rule := range rules {
		if err := rule(); err != nil {
			return fmt.Errorf("reconfigure cannot handle this start and target: %w", err)
		}
	}
	return nil
}

// collectCells fills in the three sets of cells.
func (s *checker) collectCells() {
	target := s.ensemble.Target()
	for c := range target.Cells() {
		s.target.add(c)
		if isGate(target, c) {
			s.gates.add(c)
		}
	}
	for v := range s.ensemble.Modules() {
		if !s.target.has(v.Position()) {
			s.spare.add(v.Position())
		}
	}
}

func (s *checker) isOccupied(c cell) bool { return s.ensemble.Sense(c) == lattice.Occupied }

func (s *checker) isInEitherShape(c cell) bool { return s.spare.has(c) || s.target.has(c) }

// checkGates requires one gate in each lane, all in one unbroken line along y, and a module in each.
func (s *checker) checkGates() error {
	if len(s.gates.cells) == 0 {
		return errors.New("the target must stand on the floor, z = 0")
	}
	first := slices.MinFunc(s.gates.cells, func(a, b cell) int { return a.Y - b.Y })
	for _, c := range s.gates.cells {
		continuesLine := s.directions == square && s.gates.has(across(c, -1))
		if c != first && !continuesLine {
			return fmt.Errorf("the target's floor begins at both %v and %v; "+
				"it must be one run for each y, all side by side and from the same x", first, c)
		}
	}
	for _, c := range s.gates.cells {
		if !s.isOccupied(c) {
			return fmt.Errorf("the target's floor begins at %v, so a module must start there", c)
		}
	}
	return nil
}

// checkOverlap requires that the start shares with the target only the cells that are filled first.
func (s *checker) checkOverlap() error {
	for _, c := range s.target.cells {
		mayBeOccupied := s.gates.has(c) || (c.Z == 0 && s.isOccupied(left(c)))
		if s.isOccupied(c) && !mayBeOccupied {
			return fmt.Errorf("a module starts in target cell %v; "+
				"the start may share only the beginning of the target's floor", c)
		}
	}
	return nil
}

// checkStart requires that every spare module has a parent in the tree; see parentOf.
func (s *checker) checkStart() error {
	for _, c := range s.spare.cells {
		if s.spare.has(right(c)) || s.gates.has(right(c)) {
			continue
		}
		if c.Z == 0 {
			return fmt.Errorf("the start's floor ends at %v; "+
				"it must run towards +x, up to where the target's floor begins", c)
		}
		if !s.isSupported(c, s.spare.has) {
			return fmt.Errorf("the module at %v ends a run along x, "+
				"so it must stand on a module that is outside the target", c)
		}
	}
	return nil
}

// checkTarget requires a foot for every run of the target. Only catoms can build leftwards from a foot.
func (s *checker) checkTarget() error {
	for _, first := range s.target.cells {
		if first.Z == 0 || s.target.has(left(first)) {
			continue
		}
		stands := s.isSupported(first, s.target.has)
		if !stands && s.directions == square {
			return fmt.Errorf("target cell %v begins a run along x, so it must stand on another", first)
		}
		for c := first; !stands && s.target.has(c); c = right(c) {
			stands = s.isSupported(c, s.target.has)
		}
		if !stands {
			return fmt.Errorf("the target's row from %v must stand on the row below", first)
		}
	}
	return nil
}

// checkRoom requires that the target and the way to it are inside the grid, and free of obstacles.
func (s *checker) checkRoom() error {
	var way []cell
	for _, c := range s.spare.cells {
		way = append(way, s.Neighbor(c, s.upRight), right(c))
	}
	for _, c := range s.target.cells {
		way = append(way, c)
		if len(s.spare.cells) > 0 {
			way = append(way, s.Neighbor(c, s.upLeft), left(c))
		}
	}
	for _, c := range way {
		switch s.ensemble.Sense(c) {
		case lattice.OutsideGrid:
			return fmt.Errorf("modules need room to pass through %v, which is outside the grid", c)
		case lattice.Obstacle:
			return fmt.Errorf("modules need room to pass through %v, which holds an obstacle", c)
		}
	}
	return nil
}

// checkRoad requires that no wall is next to the road, whose traffic could block a cube's swing round a corner.
func (s *checker) checkRoad() error {
	road := s.gates.cells[0].X
	for _, c := range slices.Concat(s.spare.cells, s.target.cells) {
		if c.Z > 0 && c.X >= road-1 && c.X <= road+1 {
			return fmt.Errorf("cell %v is in the way; "+
				"from x = %d to %d, where the start meets the target, both must be only a floor",
				c, road-1, road+1)
		}
	}
	return nil
}

// checkRows requires that each row of each shape is a single run.
func (s *checker) checkRows() error {
	for _, part := range []struct {
		name string
		*cellSet
	}{
		{name: "start", cellSet: &s.spare},
		{name: "target", cellSet: &s.target},
	} {
		runStartByRow := map[int]cell{}
		for _, c := range part.cells {
			if part.has(left(c)) {
				continue
			}
			if other, isSecond := runStartByRow[c.Z]; isSecond {
				return fmt.Errorf("a row of the %s has a gap: it begins at both %v and %v", part.name, other, c)
			}
			runStartByRow[c.Z] = c
		}
	}
	return nil
}

// checkApart requires an open valley between the two shapes, so that the stream passes the gate.
func (s *checker) checkApart() error {
	for _, c := range s.spare.cells {
		for other := range s.neighbors(c) {
			if s.target.has(other) && (c.Z > 0 || other.Z > 0) {
				return fmt.Errorf("the module at %v touches target cell %v; "+
					"the two shapes may meet only along the floor", c, other)
			}
		}
	}
	return nil
}

// checkOutline requires that the free cells round both shapes make a path that never touches
// itself. In a narrower place a catom could not roll, or could be blocked by one behind it.
func (s *checker) checkOutline() error {
	var outline cellSet
	for _, c := range slices.Concat(s.spare.cells, s.target.cells) {
		for other := range s.neighbors(c) {
			if !s.isInEitherShape(other) && !outline.has(other) {
				outline.add(other)
			}
		}
	}
	for _, c := range outline.cells {
		outlineNeighbors := 0
		for other := range s.neighbors(c) {
			if outline.has(other) {
				outlineNeighbors++
			}
		}
		if outlineNeighbors != 2 && c.Z >= 0 {
			return fmt.Errorf("the gap at %v is too narrow for catoms to roll through", c)
		}
	}
	return nil
}
