package planner

import (
	"cmp"
	"slices"
)

// escapeCells is how many cells a module must be able to reach for it to count as out in the open.
const escapeCells = 12

// outwardFrom lists the shape's cells that another shape lacks, by their depth in a breadth-first
// tree that grows from the other shape. A cell's parent in that tree therefore comes before it.
func (s *shape) outwardFrom(other *shape) []node {
	s.run(search{from: other.nodes(), expand: s.throughModules})
	cells := slices.DeleteFunc(s.without(other), func(n node) bool { return !s.wasReached(n) })
	slices.SortFunc(cells, func(a, b node) int {
		return cmp.Or(cmp.Compare(s.visits[a].depth, s.visits[b].depth), compareCells(s.cellOf(a), s.cellOf(b)))
	})
	return cells
}

// departureOrder lists the modules that are not in the goal, leaves first.
func (s *shape) departureOrder(goal *shape) []node {
	spares := s.outwardFrom(goal)
	slices.Reverse(spares)
	return spares
}

// assemblyOrder lists the empty cells of the goal, in an order that walls none of them in.
//
// The best order holds even while all spare modules are still in place. If they are too much in
// the way for that, the order ignores them, and some cells will have to wait until they have left.
func (s *shape) assemblyOrder(goal *shape) []node {
	order, stuck := s.takeApart(goal, true)
	if stuck == 0 {
		return order
	}
	if other, otherStuck := s.takeApart(goal, false); otherStuck < stuck {
		return other
	}
	return order
}

// takeApart empties the goal's cells that the shape lacks, always at the farthest cell from which
// a module can escape by reversed moves. It returns the reverse of that order, after the cells that
// it could not empty, which it also counts.
func (s *shape) takeApart(goal *shape, withSpares bool) (order []node, stuck int) {
	holes := goal.outwardFrom(s)
	rest := newShape(s.space, goal.nodes(), goal.time)
	// The modules that are still to leave can hold the goal's parts together.
	joined := newShape(s.space, slices.Concat(goal.nodes(), s.nodes()), goal.time)
	surroundings := rest
	if withSpares {
		surroundings = joined
	}

	var candidates queue
	var rank nodeMap[int]
	for i, n := range holes {
		rank.set(n, -i)
		candidates.push(-i, n)
	}

	var removed []node
	var isStuck nodeMap[bool]
	for len(candidates) > 0 {
		n := candidates.pop()
		if !surroundings.canEscape(n) || joined.isCutVertex(n) {
			isStuck.set(n, true)
			continue
		}
		rest.lift(n)
		joined.lift(n)
		removed = append(removed, n)
		for _, other := range s.around(n) {
			if isStuck.get(other) {
				isStuck.set(other, false)
				candidates.push(rank.get(other), other)
			}
		}
	}

	slices.Reverse(removed)
	left := slices.DeleteFunc(holes, func(n node) bool { return !rest.has(n) })
	return append(left, removed...), len(left)
}

// canEscape reports whether the module in n can get out into the open.
func (s *shape) canEscape(n node) bool {
	s.lift(n)
	defer s.put(n)
	return none != s.run(search{
		from:   []node{n},
		expand: s.overSurface(s.time),
		isGoal: func(node) bool { return len(s.reached) >= escapeCells },
	})
}
