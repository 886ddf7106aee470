package reconfigure

import (
	"errors"
	"fmt"
	"slices"

	"github.com/myriad/myriad/lattice"
)

// shape is a set of cells that keeps their order, so that the same fault is always the one reported.
type shape struct {
	cells []cell
	set   map[cell]bool
}

func (s *shape) add(c cell) {
	if s.set == nil {
		s.set = map[cell]bool{}
	}
	s.cells, s.set[c] = append(s.cells, c), true
}

func (s *shape) has(c cell) bool { return s.set[c] }

// survey checks a file before the run. The modules learn nothing from it.
//
// A run is an unbroken row of cells along x, and the floor is z = 0.
type survey struct {
	lane
	ensemble *lattice.Ensemble
	target   shape
	spare    shape // the modules outside the target
	gates    shape
}

// checkClass says why the start and the target are not of a kind that the program can handle.
func checkClass(e *lattice.Ensemble) error {
	s := survey{lane: lane{e.Lattice(), compasses[e.Family()]}, ensemble: e}
	if s.compass == nil {
		return fmt.Errorf("reconfigure moves Catoms2D (-k C2D) and SlidingCubes (-k RB), not %s", e.Family())
	}
	if !e.Target().Exists() {
		return errors.New("reconfigure needs a target, and the file has no <target> in a <targetList>")
	}
	for c := range e.Target().Cells() {
		if s.target.add(c); isGate(e.Target(), c) {
			s.gates.add(c)
		}
	}
	if len(s.target.cells) != e.Len() {
		return fmt.Errorf("reconfigure needs one module for each target cell, and the file has %d modules for %d cells", e.Len(), len(s.target.cells))
	}
	for v := range e.Modules() {
		if !s.target.has(v.Position()) {
			s.spare.add(v.Position())
		}
	}

	rules := []func() error{s.checkGates, s.checkOverlap, s.checkStart, s.checkTarget, s.checkRoom}
	if s.compass == hexagonal {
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

func (s *survey) isTaken(c cell) bool { return s.ensemble.Sense(c) == lattice.Occupied }

func (s *survey) isSolid(c cell) bool { return s.spare.has(c) || s.target.has(c) }

// checkGates wants one gate to a lane, in one unbroken line, and a module in each.
func (s *survey) checkGates() error {
	if len(s.gates.cells) == 0 {
		return errors.New("the target must stand on the floor, z = 0")
	}
	first := slices.MinFunc(s.gates.cells, func(a, b cell) int { return a.Y - b.Y })
	for _, c := range s.gates.cells {
		if c != first && (s.compass == hexagonal || !s.gates.has(across(c, -1))) {
			return fmt.Errorf("the target's floor begins at both %v and %v; it must be one run for each y, all side by side and from the same x", first, c)
		}
	}
	for _, c := range s.gates.cells {
		if !s.isTaken(c) {
			return fmt.Errorf("the target's floor begins at %v, so a module must start there", c)
		}
	}
	return nil
}

// checkOverlap lets the start share with the target only the cells that are filled first.
func (s *survey) checkOverlap() error {
	for _, c := range s.target.cells {
		if s.isTaken(c) && !s.gates.has(c) && (c.Z > 0 || !s.isTaken(left(c))) {
			return fmt.Errorf("a module starts in target cell %v; the start may share only the beginning of the target's floor", c)
		}
	}
	return nil
}

// checkStart wants the tree of leave.go to reach every spare module.
func (s *survey) checkStart() error {
	for _, c := range s.spare.cells {
		if s.spare.has(right(c)) || s.gates.has(right(c)) {
			continue
		}
		if c.Z == 0 {
			return fmt.Errorf("the start's floor ends at %v; it must run towards +x, up to where the target's floor begins", c)
		}
		if _, stands := s.support(c, s.spare.has); !stands {
			return fmt.Errorf("the module at %v ends a run along x, so it must stand on a module that is outside the target", c)
		}
	}
	return nil
}

// checkTarget wants a foot for every run. Only catoms can build leftwards from it.
func (s *survey) checkTarget() error {
	for _, first := range s.target.cells {
		if first.Z == 0 || s.target.has(left(first)) {
			continue
		}
		_, stands := s.support(first, s.target.has)
		if !stands && s.compass == square {
			return fmt.Errorf("target cell %v begins a run along x, so it must stand on another", first)
		}
		for c := first; !stands && s.target.has(c); c = right(c) {
			_, stands = s.support(c, s.target.has)
		}
		if !stands {
			return fmt.Errorf("the target's row from %v must stand on the row below", first)
		}
	}
	return nil
}

// checkRoom wants the target and the way to it inside the grid, and free of obstacles.
func (s *survey) checkRoom() error {
	var way []cell
	for _, c := range s.spare.cells {
		way = append(way, s.Neighbor(c, s.upRight), right(c))
	}
	for _, c := range s.target.cells {
		if way = append(way, c); len(s.spare.cells) > 0 {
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

// checkRoad keeps walls far enough from the road that its traffic cannot block a cube's swing round a corner.
func (s *survey) checkRoad() error {
	road := s.gates.cells[0].X
	for _, c := range slices.Concat(s.spare.cells, s.target.cells) {
		if c.Z > 0 && c.X >= road-1 && c.X <= road+1 {
			return fmt.Errorf("cell %v is in the way; from x = %d to %d, where the start meets the target, both must be only a floor", c, road-1, road+1)
		}
	}
	return nil
}

// checkRows wants one run to a row, in each shape.
func (s *survey) checkRows() error {
	for _, part := range []struct {
		name string
		*shape
	}{{"start", &s.spare}, {"target", &s.target}} {
		firsts := map[int]cell{}
		for _, c := range part.cells {
			if part.has(left(c)) {
				continue
			}
			if other, isSecond := firsts[c.Z]; isSecond {
				return fmt.Errorf("a row of the %s has a gap: it begins at both %v and %v", part.name, other, c)
			}
			firsts[c.Z] = c
		}
	}
	return nil
}

// checkApart wants an open valley between the two shapes, so that the stream passes the gate.
func (s *survey) checkApart() error {
	for _, c := range s.spare.cells {
		for other := range s.around(c) {
			if s.target.has(other) && (c.Z > 0 || other.Z > 0) {
				return fmt.Errorf("the module at %v touches target cell %v; the two shapes may meet only along the floor", c, other)
			}
		}
	}
	return nil
}

// checkOutline wants the free cells round both shapes to make a path that never touches
// itself. In a narrower place a catom could not roll, or could be blocked by one behind it.
func (s *survey) checkOutline() error {
	var outline shape
	for _, c := range slices.Concat(s.spare.cells, s.target.cells) {
		for other := range s.around(c) {
			if !s.isSolid(other) && !outline.has(other) {
				outline.add(other)
			}
		}
	}
	for _, c := range outline.cells {
		ways := 0
		for other := range s.around(c) {
			if outline.has(other) {
				ways++
			}
		}
		if ways != 2 && c.Z >= 0 {
			return fmt.Errorf("the gap at %v is too narrow for catoms to roll through", c)
		}
	}
	return nil
}
