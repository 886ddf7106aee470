package planner

import (
	"slices"

	"github.com/myriad/myriad/lattice"
)

// heuristicWeight weights the distance that is left against the steps taken, in the A* search for a trip.
// Above 1, it gives up the shortest path for a much shorter search.
const heuristicWeight = 2

// A shape is a set of modules that changes by trips.
type shape struct {
	*space
	// time says whether its modules make moves or unmake them.
	time     timeDirection
	isFilled nodeMap[bool]
	// filledAround holds, for each cell, the cells around it that are filled.
	filledAround nodeMap[mask]
	history      []path
}

func newShape(s *space, nodes []node, time timeDirection) *shape {
	sh := &shape{space: s, time: time}
	for _, n := range nodes {
		sh.put(n)
	}
	return sh
}

func (s *shape) has(n node) bool { return s.isFilled.get(n) }

func (s *shape) reversedTime() timeDirection {
	if s.time == forwards {
		return backwards
	}
	return forwards
}

// put fills a cell.
func (s *shape) put(n node) {
	j := s.junctionAt(n)
	s.isFilled.set(n, true)
	s.filledAround.extend(len(s.places))
	for i, other := range j.around {
		s.filledAround[other] |= j.table.mirrors[i]
	}
}

// lift empties a cell that is filled.
func (s *shape) lift(n node) {
	j := &s.junctions[n]
	s.isFilled[n] = false
	for i, other := range j.around {
		s.filledAround[other] &^= j.table.mirrors[i]
	}
}

// clone returns a shape with the same cells and no history.
func (s *shape) clone() *shape {
	return &shape{
		space:        s.space,
		time:         s.time,
		isFilled:     slices.Clone(s.isFilled),
		filledAround: slices.Clone(s.filledAround),
	}
}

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

// moves returns the cells that a module in n can reach in one move.
func (s *shape) moves(n node, time timeDirection) mask {
	return s.movesFrom(n, time, s.filledAround.get(n))
}

// canStep reports whether any move leads away from n.
func (s *shape) canStep(n node, time timeDirection) bool { return s.moves(n, time) != 0 }

// overSurface returns the successor function for a search by a traveller, which is not part of the shape.
func (s *shape) overSurface(time timeDirection) func(node) mask {
	return func(n node) mask { return s.moves(n, time) }
}

// filledNeighbors returns the modules that touch n. It is the successor function for a search by a message.
func (s *shape) filledNeighbors(n node) mask { return s.filledAround.get(n) & s.adjacent }

// findTrip returns a path for the module in one cell to another cell, or nil. It tries to keep out of
// crowded cells, for which the function may be nil.
func (s *shape) findTrip(from, to node, isCrowded func(node) bool) path {
	s.lift(from)
	defer s.put(from)
	// A search that fails visits the whole surface, so first rule out a cell in a small pocket.
	isOpen := none != s.run(search{
		from:   []node{to},
		next:   s.overSurface(s.reversedTime()),
		isGoal: func(n node) bool { return n == from || len(s.reached) >= escapeCells },
	})
	if !isOpen {
		return nil
	}
	return s.searchTrip(from, to, isCrowded)
}

// searchTrip is findTrip for a module that has been lifted.
func (s *shape) searchTrip(from, to node, isCrowded func(node) bool) path {
	goal := s.run(search{
		from:     []node{from},
		next:     s.overSurface(s.time),
		priority: func(n node, depth int) int { return depth*unitsPerWidth + heuristicWeight*s.distance(n, to) },
		isSlow:   isCrowded,
		isGoal:   func(n node) bool { return n == to },
	})
	if goal == none {
		return nil
	}
	return s.pathTo(goal)
}

// findChain searches for a chain of modules that joins two modules, and reports whether there is one.
// The chain does not lead through the avoided cell, which may be none.
func (s *shape) findChain(from, to, avoided node) bool {
	return none != s.run(search{
		from: []node{from},
		next: func(n node) mask {
			if n == avoided {
				return 0
			}
			return s.filledNeighbors(n)
		},
		priority: func(n node, _ int) int { return s.distance(n, to) },
		isGoal:   func(n node) bool { return n == to },
	})
}

// isCutVertex reports whether the shape would fall apart without the module in n.
// It searches only between those neighbours that the cells around n do not already join.
func (s *shape) isCutVertex(n node) bool {
	j := s.junctionAt(n)
	around := j.around
	t := j.table
	filled := s.filledAround[n]
	previous := none
	for neighbors := filled & s.adjacent; neighbors != 0; {
		neighbor := around[neighbors.first()]
		if previous != none && !s.findChain(previous, neighbor, n) {
			return true
		}
		previous = neighbor
		neighbors &^= t.joinedTo(bit(neighbors.first()), filled)
	}
	return false
}

// canLeave reports whether the module in n has a move, and the others stay connected without it.
func (s *shape) canLeave(n node) bool { return s.canStep(n, s.time) && !s.isCutVertex(n) }

// canArriveLast reports whether a move leads into n, and the other modules are connected without it.
// It asks the rules for forward moves, since only those are complete.
func (s *shape) canArriveLast(n node) bool {
	s.lift(n)
	defer s.put(n)
	j := *s.junctionAt(n)
	for i, from := range j.around {
		isFree := (s.filledAround[n]|j.obstacles|j.outside)&bit(i) == 0
		if isFree && s.moves(from, forwards)&j.table.mirrors[i] != 0 {
			return !s.isCutVertex(n)
		}
	}
	return false
}

// findSplit returns two cells of the shape that no chain of modules joins, if there are any.
func (s *shape) findSplit() (first, other lattice.Cell, isSplit bool) {
	nodes := s.nodes()
	s.run(search{from: nodes[:min(1, len(nodes))], next: s.filledNeighbors})
	for _, n := range nodes {
		if !s.wasReached(n) {
			return s.cellOf(nodes[0]), s.cellOf(n), true
		}
	}
	return first, other, false
}
