package planner

import "slices"

// workPerRest sets how long a spare module is passed over after it has failed to leave: one trip for
// this many cells that the failed searches visited. That bounds what failures cost for each trip.
const workPerRest = 64

// A transfer sends a shape's spare modules to the empty cells of a goal.
type transfer struct {
	*shape
	// spares lists the modules that are still to leave, in the order of preference.
	spares []node
	// restsUntil holds the length of the history at which a spare module is next worth trying.
	restsUntil nodeMap[int]
}

// transfer fills as many cells of the goal as it can, each by one trip of a module from outside the goal.
func (s *shape) transfer(goal *shape, test escapeTest) {
	t := &transfer{shape: s, spares: s.departureOrder(goal)}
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
	if t.isExhausted() || !slices.ContainsFunc(t.neighbors(hole), t.has) {
		return false
	}
	if t.canStep(hole, t.reversedTime()) && t.sendPreferred(hole) {
		return true
	}
	return slices.ContainsFunc(t.sparesInReach(hole), func(spare node) bool { return t.send(spare, hole) })
}

// sendPreferred tries the first spare module that can leave, which nearly always succeeds.
func (t *transfer) sendPreferred(hole node) bool {
	for _, spare := range t.spares {
		if t.restsUntil.get(spare) > len(t.history) || !t.canStep(spare, t.time) {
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
	t.run(search{from: []node{hole}, expand: t.overSurface(t.reversedTime())})
	var spares []node
	for _, spare := range t.spares {
		if t.findRule(spare, t.time, t.wasReached) != nil || slices.Contains(t.around(hole), spare) {
			spares = append(spares, spare)
		}
	}
	t.workLeft -= len(t.spares)
	return spares
}

// send makes a trip if the module is free to leave and has a way.
func (t *transfer) send(spare, hole node) bool {
	return t.canLeave(spare) && t.sendIfReachable(spare, hole)
}

// sendIfReachable makes a trip, for a module that is free to leave, if it has a way.
func (t *transfer) sendIfReachable(spare, hole node) bool {
	trip := t.findTrip(spare, hole)
	if trip == nil {
		return false
	}
	t.travel(trip)
	i := slices.Index(t.spares, spare)
	t.spares = slices.Delete(t.spares, i, i+1)
	return true
}

func (s *shape) reversedTime() timeDirection {
	if s.time == forwards {
		return backwards
	}
	return forwards
}
