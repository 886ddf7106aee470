package planner

import (
	"cmp"
	"slices"
)

// escapeCells is how many cells a module must be able to reach for it to count as out in the open.
const escapeCells = 12

// An escapeTest says how far a module must be able to get for its cell to be taken out of a goal.
type escapeTest int

const (
	// escapeNearby asks only that the module gets out into the open. That is quick, and mostly enough.
	escapeNearby escapeTest = iota
	// escapeAllTheWay asks that it reaches the start, so an overhang is not built before what lies beyond it.
	escapeAllTheWay
)

// outwardFrom lists the shape's cells that another shape lacks, by their depth in a breadth-first
// tree that grows from the other shape. A cell's parent in that tree therefore comes before it.
func (s *shape) outwardFrom(other *shape) []node {
	s.run(search{from: other.nodes(), next: s.filledNeighbors})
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
func (s *shape) assemblyOrder(goal *shape, test escapeTest) []node {
	order, stuck := s.takeApart(goal, test, true)
	if stuck == 0 {
		return order
	}
	if other, otherStuck := s.takeApart(goal, test, false); otherStuck < stuck {
		return other
	}
	return order
}

// A disassembly is a goal that is being taken apart.
type disassembly struct {
	start *shape
	// rest is what is left of the goal. The shape joined also has the start's modules, which can hold
	// the goal's parts together. A module must escape over surroundings, which is one of the two.
	rest, joined, surroundings *shape
	test                       escapeTest
	// holes lists the cells to empty, the nearest to the start first.
	holes []node
	// candidates holds the cells to try, by their rank, which is lowest for the farthest.
	candidates queue
	rank       nodeMap[int]
	// isStuck marks the cells that have been tried in vain. Of those, marooned lists the ones that have a move.
	isStuck  nodeMap[bool]
	marooned []node
}

// takeApart empties the goal's cells that the shape lacks, always at the farthest cell from which
// a module can escape by reversed moves. It returns the reverse of that order, after the cells that
// it could not empty, which it also counts.
func (s *shape) takeApart(goal *shape, test escapeTest, withSpares bool) (order []node, stuck int) {
	d := &disassembly{
		start:  s,
		rest:   goal.clone(),
		joined: goal.clone(),
		test:   test,
		holes:  goal.outwardFrom(s),
	}
	for _, n := range s.without(goal) {
		d.joined.put(n)
	}
	d.surroundings = d.rest
	if withSpares {
		d.surroundings = d.joined
	}
	for i, n := range d.holes {
		d.rank.set(n, -i)
		d.candidates.push(-i, n)
	}

	var removed []node
	for len(d.candidates) > 0 && !s.isExhausted() {
		if n := d.candidates.pop(); d.remove(n) {
			removed = append(removed, n)
		}
	}
	slices.Reverse(removed)
	left := slices.DeleteFunc(d.holes, func(n node) bool { return !d.rest.has(n) })
	return append(left, removed...), len(left)
}

// remove empties a cell if it can, and then gives the cells that this may have freed another try.
func (d *disassembly) remove(n node) bool {
	hasWay := d.canEscape(n)
	if !hasWay && d.test == escapeAllTheWay && d.surroundings.canStep(n, d.rest.time) {
		d.marooned = append(d.marooned, n)
	}
	if !hasWay || d.joined.isCutVertex(n) {
		d.isStuck.set(n, true)
		return false
	}
	d.rest.lift(n)
	d.joined.lift(n)
	d.retry(d.rest.around(n))

	// What cuts a module off may be far from it. The farthest such module stands for all of them.
	d.marooned = slices.DeleteFunc(d.marooned, func(n node) bool { return !d.rest.has(n) })
	if len(d.marooned) > 0 && d.canEscape(d.marooned[0]) {
		d.retry(d.marooned)
		d.marooned = nil
	}
	return true
}

func (d *disassembly) retry(cells []node) {
	for _, n := range cells {
		if d.isStuck.get(n) {
			d.isStuck.set(n, false)
			d.candidates.push(d.rank.get(n), n)
		}
	}
}

// canEscape reports whether the module in n passes the test.
func (d *disassembly) canEscape(n node) bool {
	s := d.surroundings
	if !s.canStep(n, s.time) {
		return false
	}
	s.lift(n)
	defer s.put(n)
	isInTheOpen := func(node) bool { return len(s.reached) >= escapeCells }
	q := search{from: []node{n}, next: s.overSurface(s.time), isGoal: isInTheOpen}
	if d.test == escapeAllTheWay {
		q.priority = func(n node, _ int) int { return s.distance(n, d.holes[0]) }
		q.isGoal = func(n node) bool { return isInTheOpen(n) && d.start.filledNeighbors(n) != 0 }
	}
	return s.run(q) != none
}
