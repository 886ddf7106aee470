package reconfigure

import (
	"slices"

	"github.com/myriad/myriad/lattice"
)

// A lane's gate is the module in the leftmost target cell of its floor. Every traveller passes over
// it, and is given the next cell to fill. None can overtake, so they arrive in that order.
//
// The gates stand side by side along y, and the cells above them make a road from lane to lane.
// A prefix sum passes along the gates. If the lanes up to y have s more modules than target cells,
// then s travellers must cross from lane y to lane y+1, or -s the other way if s is negative.
// So between two lanes all travellers go the same way, and none meet head on.

// A surplus is the message that carries the prefix sum: how many more modules than target cells
// the lanes up to the sender's have.
type surplus int

// A whereTo is a traveller's question to a gate. The answer is a goal or a detour.
type whereTo struct{}

// A goal is the target cell that a traveller is to fill.
type goal cell

// A detour is a step along the road: -1 or +1 in y. Zero means none.
type detour int

// A gate is the state that only a lane's gate has. The lower lanes are those of smaller y.
type gate struct {
	// goals lists the lane's cells that are not yet given out, in the order in which to fill them.
	goals []cell
	// owedToLower and owedToUpper count the travellers that must still cross to the two next lanes.
	owedToLower int
	owedToUpper int

	lowerSurplus    surplus
	hasLowerSurplus bool
	// isOpen says that the fields above are complete.
	isOpen bool

	// waitingAt is the cell of the traveller that awaits an answer, if hasWaiting is set.
	waitingAt  cell
	hasWaiting bool
}

func isGate(target lattice.Target, c cell) bool {
	return c.Z == 0 && target.Contains(c) && !target.Contains(left(c))
}

// openGateIfReady starts the lane's stream, once the lane's census and the lower lanes' surplus are both in.
func (r *robot) openGateIfReady(m *module) {
	g := r.gate
	here := m.Position()
	if r.tree.unreportedChildren > 0 {
		return
	}
	if !g.hasLowerSurplus && isGate(m.Target(), across(here, -1)) {
		return
	}

	// The modules that start in the target hold the first cells of the order.
	fillOrder := laneOf(m).appendFillOrder(nil, m.Target(), here)
	g.goals = fillOrder[r.tree.count.placed:]
	total := g.lowerSurplus + surplus(r.tree.count.spare-len(g.goals))
	g.owedToLower = max(0, -int(g.lowerSurplus))
	g.owedToUpper = max(0, int(total))
	g.isOpen = true

	send(m, across(here, +1), total)
	g.directTraveller(m)
	r.takeTurn(m)
}

// directTraveller sends the waiting traveller where most are still needed, which keeps all three ways busy.
func (g *gate) directTraveller(m *module) {
	if !g.isOpen || !g.hasWaiting {
		return
	}
	g.hasWaiting = false
	switch max(len(g.goals), g.owedToLower, g.owedToUpper) {
	case 0:
		// The census did not count this module. A scenario may have added it.
	case len(g.goals):
		send(m, g.waitingAt, goal(g.goals[0]))
		g.goals = g.goals[1:]
	case g.owedToLower:
		send(m, g.waitingAt, detour(-1))
		g.owedToLower--
	default:
		send(m, g.waitingAt, detour(+1))
		g.owedToUpper--
	}
}

// appendFillOrder appends a run of target cells, and then all that stands on it.
//
// A run grows from its foot, which is its leftmost cell that stands on another: first to the right,
// and then to the left. Of the runs on top of it the rightmost comes first, so that travellers,
// which come from the left, never have to cross a valley.
func (l lane) appendFillOrder(order []cell, target lattice.Target, foot cell) []cell {
	var run []cell
	for c := foot; target.Contains(c); c = right(c) {
		order = append(order, c)
		run = append(run, c)
	}
	for c := left(foot); target.Contains(c); c = left(c) {
		order = append(order, c)
		run = slices.Insert(run, 0, c)
	}

	for _, c := range slices.Backward(run) {
		for above := range l.neighbors(c) {
			below, isSupported := l.support(above, target.Contains)
			if isSupported && below == c && l.isFoot(target, above) {
				order = l.appendFillOrder(order, target, above)
			}
		}
	}
	return order
}

// isFoot reports whether c is in the target, and no cell to its left in its run stands on another.
func (l lane) isFoot(target lattice.Target, c cell) bool {
	if !target.Contains(c) {
		return false
	}
	for earlier := left(c); target.Contains(earlier); earlier = left(earlier) {
		if l.isSupported(earlier, target.Contains) {
			return false
		}
	}
	return true
}
