package planner

import (
	"slices"

	"github.com/myriad/myriad/lattice"
)

// greed weights the distance that is left against the steps taken, in the search for a trip.
// Above 1, it gives up the shortest path for a much shorter search.
const greed = 2

// A shape is a set of modules that changes by trips.
type shape struct {
	*space
	// time says whether its modules make moves or unmake them.
	time     timeDirection
	isFilled nodeMap[bool]
	history  []path
}

func newShape(s *space, nodes []node, time timeDirection) *shape {
	sh := &shape{space: s, time: time}
	for _, n := range nodes {
		sh.put(n)
	}
	return sh
}

func (s *shape) has(n node) bool { return s.isFilled.get(n) }

func (s *shape) put(n node) { s.isFilled.set(n, true) }

func (s *shape) lift(n node) { s.isFilled[n] = false }

// nodes lists the shape's cells.
func (s *shape) nodes() []node {
	var nodes []node
	for n, isFilled := range s.isFilled {
		if isFilled {
			nodes = append(nodes, node(n))
		}
	}
	return nodes
}

// without lists the shape's cells that another shape lacks.
func (s *shape) without(other *shape) []node { return slices.DeleteFunc(s.nodes(), other.has) }

// travel moves a module along a path.
func (s *shape) travel(p path) {
	s.lift(p[0])
	s.put(p[len(p)-1])
	s.history = append(s.history, p)
}

// undoAfter takes back all trips but the first count.
func (s *shape) undoAfter(count int) {
	for _, p := range slices.Backward(s.history[count:]) {
		s.lift(p[len(p)-1])
		s.put(p[0])
	}
	s.history = s.history[:count]
}

// allows reports whether a rule, whose pivot is known to be there, can be followed.
func (s *shape) allows(r *rule, around []node) bool {
	for _, i := range r.free {
		if s.has(around[i]) {
			return false
		}
	}
	for _, i := range r.free {
		if s.places[around[i]].isObstacle {
			return false
		}
	}
	return s.has(around[r.rail]) && !s.places[around[r.to]].isOutside
}

// findRule returns the first rule that leads from n to a wanted cell, or nil.
func (s *shape) findRule(n node, time timeDirection, isWanted func(node) bool) *rule {
	around := s.around(n)
	for _, group := range s.tableOf(n).pivots[time] {
		if !s.has(around[group.pivot]) {
			continue
		}
		for i := range group.rules {
			if r := &group.rules[i]; s.allows(r, around) && isWanted(around[r.to]) {
				return r
			}
		}
	}
	return nil
}

// canStep reports whether any move leads away from n.
func (s *shape) canStep(n node, time timeDirection) bool {
	return s.findRule(n, time, func(node) bool { return true }) != nil
}

// overSurface returns a search's expand function for a traveller, which is not part of the shape.
func (s *shape) overSurface(time timeDirection) func(node, func(node)) {
	return func(n node, found func(node)) {
		around := s.around(n)
		for _, group := range s.tableOf(n).pivots[time] {
			if !s.has(around[group.pivot]) {
				continue
			}
			for i := range group.rules {
				r := &group.rules[i]
				if to := around[r.to]; !s.has(to) && !s.wasReached(to) && s.allows(r, around) {
					found(to)
				}
			}
		}
	}
}

// throughModules is a search's expand function for a message, which goes from module to module.
func (s *shape) throughModules(n node, found func(node)) {
	for _, neighbor := range s.neighbors(n) {
		if s.has(neighbor) {
			found(neighbor)
		}
	}
}

// findTrip returns a path for the module in one cell to another cell, or nil.
func (s *shape) findTrip(from, to node) path {
	s.lift(from)
	defer s.put(from)
	goal := s.run(search{
		from:     []node{from},
		expand:   s.overSurface(s.time),
		priority: func(n node, depth int) int { return depth*unitsPerWidth + greed*s.distance(n, to) },
		isGoal:   func(n node) bool { return n == to },
	})
	if goal == none {
		return nil
	}
	return s.pathTo(goal)
}

// findChain searches for a chain of modules that joins two modules, and reports whether there is one.
func (s *shape) findChain(from, to node) bool {
	return none != s.run(search{
		from:     []node{from},
		expand:   s.throughModules,
		priority: func(n node, _ int) int { return s.distance(n, to) },
		isGoal:   func(n node) bool { return n == to },
	})
}

// isCutVertex reports whether the shape would fall apart without the module in n.
func (s *shape) isCutVertex(n node) bool {
	s.lift(n)
	defer s.put(n)
	previous := none
	for _, neighbor := range s.neighbors(n) {
		if !s.has(neighbor) {
			continue
		}
		if previous != none && !s.findChain(previous, neighbor) {
			return true
		}
		previous = neighbor
	}
	return false
}

// canLeave reports whether the module in n has a move, and the others stay connected without it.
func (s *shape) canLeave(n node) bool { return s.canStep(n, s.time) && !s.isCutVertex(n) }

// findSplit returns two cells of the shape that no chain of modules joins, if there are any.
func (s *shape) findSplit() (first, other lattice.Cell, isSplit bool) {
	nodes := s.nodes()
	s.run(search{from: nodes[:min(1, len(nodes))], expand: s.throughModules})
	for _, n := range nodes {
		if !s.wasReached(n) {
			return s.cellOf(nodes[0]), s.cellOf(n), true
		}
	}
	return first, other, false
}
