package planner

import "slices"

// addRoute adds the route of a query. It leads from the traveller past the pivots of all waits,
// the nearest first, and back.
func (s *scheduler) addRoute(traveller, pivot node) {
	// Before its first step the traveller still hears of arrivals, so it can wait for its pivot's.
	at := pivot
	if len(s.trip.Steps) == 0 {
		s.addHop(traveller, at)
	} else {
		at = s.knownNeighbor(traveller, s.stays[s.waits[s.nearestWait(traveller)].pivot].at)
		s.addHop(traveller, at)
		s.lastHop().Arrival = 0
	}

	for len(s.waits) > 0 {
		i := s.nearestWait(at)
		wait := s.waits[i]
		s.waits = slices.Delete(s.waits, i, i+1)
		at = s.addChain(at, s.stays[wait.pivot].at)
		s.lastHop().Carried = max(s.lastHop().Carried, wait.count)
	}

	at = s.addChain(at, traveller)
	s.trip.Hops = append(s.trip.Hops, Hop{Direction: s.directionOf(at, traveller)})
}

// nearestWait returns the index of the wait whose pivot is closest to a cell.
func (s *scheduler) nearestWait(n node) (nearest int) {
	distanceTo := func(i int) int { return s.squaredDistance(s.stays[s.waits[i].pivot].at, s.positions[n]) }
	for i := 1; i < len(s.waits); i++ {
		if distanceTo(i) < distanceTo(nearest) {
			nearest = i
		}
	}
	return nearest
}

// knownNeighbor returns the traveller's neighbour that is closest to a goal, of those that are sure to
// be there. A traveller hears of no arrivals, so those are the modules that have never moved, and those
// that it has stepped on or sent a query through. Its last support is always one of them.
func (s *scheduler) knownNeighbor(traveller, goal node) node {
	var known mask
	around := s.around(traveller)
	for cells := s.filledNeighbors(traveller); cells != 0; cells = cells.rest() {
		if neighbor := s.stayAt(around[cells.first()]); neighbor.arrival == 0 || neighbor.knownTo == s.trip.Number {
			known |= bit(cells.first())
		}
	}
	nearest, _ := s.nearestOf(around, known, goal)
	return nearest
}

// nearestOf returns the cell of a mask that is closest to a goal, with the square of that distance.
func (s *space) nearestOf(around []node, cells mask, goal node) (nearest node, least int) {
	nearest = none
	for ; cells != 0; cells = cells.rest() {
		n := around[cells.first()]
		if distance := s.squaredDistance(n, s.positions[goal]); nearest == none || distance < least {
			nearest = n
			least = distance
		}
	}
	return nearest, least
}

// addChain extends a route from module to module, until it is at a goal, or beside a goal that is the
// traveller. It returns where the route then ends.
func (s *scheduler) addChain(at, goal node) node {
	isGoal := func(n node) bool { return n == goal }
	if !s.has(goal) {
		isGoal = func(n node) bool { return slices.Contains(s.neighbors(goal), n) }
	}

	// Nearly all chains are short, and come closer with each link, so they need no search.
	for !isGoal(at) {
		next, distance := s.nearestOf(s.around(at), s.filledNeighbors(at), goal)
		if distance >= s.squaredDistance(at, s.positions[goal]) {
			return s.addDetour(at, goal, isGoal)
		}
		s.addHop(at, next)
		at = next
	}
	return at
}

// addDetour is addChain for a goal that lies behind a gap.
func (s *scheduler) addDetour(at, goal node, isGoal func(node) bool) node {
	end := s.run(search{
		from:     []node{at},
		next:     s.filledNeighbors,
		priority: func(n node, _ int) int { return s.distance(n, goal) },
		isGoal:   isGoal,
	})
	chain := s.pathTo(end)
	for i, n := range chain[1:] {
		s.addHop(chain[i], n)
	}
	return end
}

// addHop extends a route to a module, which must then stay until it has passed the query on.
func (s *scheduler) addHop(from, to node) {
	receiver := s.stayAt(to)
	receiver.relayed++
	receiver.knownTo = s.trip.Number
	s.trip.Hops = append(s.trip.Hops, Hop{Direction: s.directionOf(from, to), Arrival: receiver.arrival})
}

func (s *scheduler) lastHop() *Hop { return &s.trip.Hops[len(s.trip.Hops)-1] }

func (s *space) directionOf(from, to node) uint8 { return uint8(slices.Index(s.neighbors(from), to)) }
