package reconfigure

import (
	"slices"

	"github.com/myriad/myriad/lattice"
)

// A lane's gate is the module in the first target cell of its floor. Every traveller passes
// over it, and is given the next cell to fill. None can overtake, so they arrive in that order.
//
// The gates stand side by side, and the cells above them make a road from lane to lane.
// A running sum along the gates tells each how many travellers to send to either side.
// Between two lanes they all go the same way, so none meet head on.

// surplus is how many more modules than target cells the lanes up to the sender's have.
type surplus int

// whereTo is a traveller's question to a gate. The answer is a goal or a detour.
type whereTo struct{}

// goal is the target cell that a traveller is to fill.
type goal cell

// detour is a step along the road: -1 or +1 in y, or 0 for none.
type detour int

type gate struct {
	// goals lists the lane's cells that are not yet given out, in the order to fill them.
	goals []cell
	// toLower and toUpper are how many travellers the two next lanes are still owed.
	toLower, toUpper int

	lower           surplus
	hasHeardOfLower bool
	isOpen          bool

	enquirer cell
	isAsked  bool
}

func isGate(target lattice.Target, c cell) bool {
	return c.Z == 0 && target.Contains(c) && !target.Contains(left(c))
}

// openGate starts the lane's stream, once its own count and the lower lanes' surplus are both in.
func (r *robot) openGate(m *module) {
	g, here, count := r.gate, m.Position(), r.branch.count
	if r.branch.unheard > 0 || !g.hasHeardOfLower && isGate(m.Target(), across(here, -1)) {
		return
	}
	g.goals = laneOf(m).appendFillOrder(nil, m.Target(), here)[count.placed:]
	sum := g.lower + surplus(count.spare-len(g.goals))
	g.toLower, g.toUpper = max(0, -int(g.lower)), max(0, int(sum))
	g.isOpen = true
	send(m, across(here, +1), sum)
	g.answer(m)
	r.takeTurn(m)
}

// answer sends the traveller where most are still wanted, which keeps all three ways busy.
func (g *gate) answer(m *module) {
	if !g.isOpen || !g.isAsked {
		return
	}
	g.isAsked = false
	switch most := max(len(g.goals), g.toLower, g.toUpper); most {
	case 0: // a stranger, such as one that a scenario added
	case len(g.goals):
		send(m, g.enquirer, goal(g.goals[0]))
		g.goals = g.goals[1:]
	case g.toLower:
		send(m, g.enquirer, detour(-1))
		g.toLower--
	default:
		send(m, g.enquirer, detour(+1))
		g.toUpper--
	}
}

// appendFillOrder lists a run of target cells, and then all that stands on it.
//
// A run grows from its foot, the first of its cells that stands on another. Of the runs on
// top of it the furthest comes first, so that travellers never have to cross a valley.
func (l lane) appendFillOrder(order []cell, target lattice.Target, foot cell) []cell {
	var run []cell
	for c := foot; target.Contains(c); c = right(c) {
		run = append(run, c)
	}
	order = append(order, run...)
	for c := left(foot); target.Contains(c); c = left(c) {
		order, run = append(order, c), slices.Insert(run, 0, c)
	}
	for _, c := range slices.Backward(run) {
		for above := range l.around(c) {
			if below, stands := l.support(above, target.Contains); stands && below == c && l.isFoot(target, above) {
				order = l.appendFillOrder(order, target, above)
			}
		}
	}
	return order
}

// isFoot reports whether c is in the target, and no cell before it in its run stands on another.
func (l lane) isFoot(target lattice.Target, c cell) bool {
	if !target.Contains(c) {
		return false
	}
	for c = left(c); target.Contains(c); c = left(c) {
		if _, stands := l.support(c, target.Contains); stands {
			return false
		}
	}
	return true
}
