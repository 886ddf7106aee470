package planner

import (
	"math"
	"slices"
)

const (
	// workPerRest sets how long a spare module is passed over after it has failed to leave: one trip for
	// this many cells that the failed searches visited. That bounds what failures cost for each trip.
	workPerRest = 64
	// maxChoices is the most spare modules among which the nearest is chosen for a cell.
	maxChoices = 500
	// A trip tries to keep away from the paths of this many trips before it. Modules on one path go in
	// single file, so the more paths there are side by side, the more modules move at once.
	avoidedTrips = 6
)

// A transfer sends a shape's spare modules to the empty cells of a goal.
type transfer struct {
	*shape
	// spares lists the modules that are still to leave, in the order of preference.
	spares []node
	// restsUntil holds the length of the history at which a spare module is next worth trying.
	restsUntil nodeMap[int]
	// layers holds each spare module's depth in the tree of departureOrder.
	layers nodeMap[int32]
	// crowdedUntil holds the length of the history up to which trips try to avoid a cell.
	crowdedUntil nodeMap[int]
}

// transfer fills as many cells of the goal as it can, each by one trip of a module from outside the goal.
func (s *shape) transfer(goal *shape, test escapeTest) {
	t := &transfer{shape: s, spares: s.departureOrder(goal)}
	// The latest search is the one that has just ordered them.
	for _, spare := range t.spares {
		t.layers.set(spare, s.visits[spare].depth)
	}
	holes := s.assemblyOrder(goal, test)
	for len(holes) > 0 {
		left := t.fillInOrder(holes)
		if len(left) == len(holes) {
			// The order has led nowhere, so any cell will do.
			filled := slices.IndexFunc(left, t.fill)
			if filled < 0 {
				return
			}
			left = slices.Delete(left, filled, filled+1)
		}
		holes = left
	}
}

// fillInOrder fills cells, and returns those that must wait. A cell waits if no module can reach it,
// and also if it is close to an earlier cell that waits, which it might wall in.
func (t *transfer) fillInOrder(holes []node) (waiting []node) {
	var isWaiting nodeMap[bool]
	for _, hole := range holes {
		if slices.ContainsFunc(t.around(hole), isWaiting.get) || !t.fill(hole) {
			isWaiting.set(hole, true)
			waiting = append(waiting, hole)
		}
	}
	return waiting
}

// fill sends a spare module to a cell, and reports whether one could go.
func (t *transfer) fill(hole node) bool {
	if t.isExhausted() || t.filledNeighbors(hole) == 0 {
		return false
	}
	if t.canStep(hole, t.reversedTime()) && (t.sendNearest(hole) || t.sendPreferred(hole)) {
		return true
	}
	return slices.ContainsFunc(t.sparesInReach(hole), func(spare node) bool { return t.send(spare, hole) })
}

// isWorthTrying reports whether a spare module has a move, and has not failed lately.
func (t *transfer) isWorthTrying(spare node) bool {
	return t.restsUntil.get(spare) <= len(t.history) && t.canStep(spare, t.time)
}

// sendNearest tries the module of the outermost layer that is closest to a cell, so that paths seldom cross.
// It leaves the first of the layer to sendPreferred.
func (t *transfer) sendNearest(hole node) bool {
	nearest := 0
	least := math.MaxInt
	for i, spare := range t.spares[:min(len(t.spares), maxChoices)] {
		if t.layers[spare] != t.layers[t.spares[0]] {
			break
		}
		if distance := t.squaredDistance(spare, t.positions[hole]); distance < least && t.isWorthTrying(spare) {
			nearest = i
			least = distance
		}
	}
	return nearest > 0 && t.send(t.spares[nearest], hole)
}

// sendPreferred tries the first spare module that can leave, which nearly always succeeds.
func (t *transfer) sendPreferred(hole node) bool {
	for _, spare := range t.spares {
		if !t.isWorthTrying(spare) {
			continue
		}
		workBefore := t.workLeft
		isNeeded := t.isCutVertex(spare)
		if !isNeeded && t.sendIfReachable(spare, hole) {
			return true
		}
		t.restsUntil.set(spare, len(t.history)+(workBefore-t.workLeft)/workPerRest)
		if !isNeeded {
			return false
		}
	}
	return false
}

// sparesInReach lists the spare modules that may be able to reach a cell. It searches back from the
// cell with all of them in place, so it adds those that are close enough to be in their own way.
func (t *transfer) sparesInReach(hole node) []node {
	t.run(search{from: []node{hole}, next: t.overSurface(t.reversedTime())})
	var spares []node
	for _, spare := range t.spares {
		if t.canStepIntoReached(spare) || slices.Contains(t.around(hole), spare) {
			spares = append(spares, spare)
		}
	}
	t.workLeft -= len(t.spares)
	return spares
}

// canStepIntoReached reports whether a module has a move to a cell that the latest search has found.
func (t *transfer) canStepIntoReached(n node) bool {
	for moves := t.moves(n, t.time); moves != 0; moves = moves.rest() {
		if t.wasReached(t.around(n)[moves.first()]) {
			return true
		}
	}
	return false
}

// send makes a trip if the module is free to leave and has a way.
func (t *transfer) send(spare, hole node) bool {
	return t.canLeave(spare) && t.sendIfReachable(spare, hole)
}

// sendIfReachable makes a trip, for a module that is free to leave, if it has a way.
func (t *transfer) sendIfReachable(spare, hole node) bool {
	trip := t.findTrip(spare, hole, func(n node) bool { return t.crowdedUntil.get(n) > len(t.history) })
	if trip == nil {
		return false
	}
	t.travel(trip)
	t.markCrowded(trip)
	i := slices.Index(t.spares, spare)
	t.spares = slices.Delete(t.spares, i, i+1)
	return true
}

// markCrowded makes the next trips avoid the cells beside a path. A flat shape has no other lane to take.
func (t *transfer) markCrowded(trip path) {
	if t.isFlat() {
		return
	}
	for _, n := range trip {
		for _, neighbor := range t.neighbors(n) {
			t.crowdedUntil.set(neighbor, len(t.history)+avoidedTrips)
		}
	}
}
