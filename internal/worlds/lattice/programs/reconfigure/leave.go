package reconfigure

import (
	"slices"

	"github.com/myriad/myriad/lattice"
)

// The modules of a lane form a tree whose root is the gate. A count goes up the tree, and
// then the turn to leave goes round it, depth first. Only a leaf leaves, so the structure
// stays in one piece. And it is always the leaf furthest upstream, so no traveller ever
// loses the ground ahead of it.

// census counts the modules of a subtree.
type census struct {
	spare  int // outside the target
	placed int // in it from the start
}

// turn tells a child to empty its subtree, and then to leave.
type turn struct{}

// branch is a module's place in the tree.
type branch struct {
	parent cell
	// leavers lists the children that have yet to leave, the upper one first.
	leavers []cell
	// unheard is how many children have yet to add to count.
	unheard int
	count   census
	hasTurn bool
}

// parentOf returns the next cell towards the gate: along the row, and down at the row's end.
func parentOf(m *module, c cell) cell {
	isTaken := func(c cell) bool { return m.Sense(c) == lattice.Occupied }
	switch {
	case isGate(m.Target(), c):
		return c
	case m.Target().Contains(c):
		return left(c)
	case isTaken(right(c)):
		return right(c)
	}
	below, _ := laneOf(m).support(c, isTaken)
	return below
}

// joinTree needs no messages, since a module senses far enough to work out its neighbours' parents.
func (r *robot) joinTree(m *module) {
	b := &r.branch
	b.parent = parentOf(m, m.Position())
	for _, c := range slices.Backward(r.fixed) {
		if parentOf(m, c) == m.Position() {
			b.unheard++
			if !m.Target().Contains(c) {
				b.leavers = append(b.leavers, c)
			}
		}
	}
	if b.count = (census{spare: 1}); r.isOnTarget {
		b.count = census{placed: 1}
	}
	r.reportCensus(m)
}

func (r *robot) addToCensus(m *module, child census) {
	r.branch.count.spare += child.spare
	r.branch.count.placed += child.placed
	r.branch.unheard--
	r.reportCensus(m)
}

func (r *robot) reportCensus(m *module) {
	if r.gate != nil {
		r.openGate(m)
	} else if r.branch.unheard == 0 {
		send(m, r.branch.parent, r.branch.count)
	}
}

func (r *robot) takeTurn(m *module) {
	r.branch.hasTurn = true
	if len(r.branch.leavers) > 0 {
		send(m, r.branch.leavers[0], turn{})
	}
	r.leaveIfFree(m)
}

// dropChild takes the turn back from a child that has left.
func (r *robot) dropChild(m *module, gone cell) {
	if b := &r.branch; b.hasTurn && len(b.leavers) > 0 && b.leavers[0] == gone {
		b.leavers = b.leavers[1:]
		r.takeTurn(m)
	}
}

// leaveIfFree sets off when the module is a leaf that has the turn, and the last traveller has passed it.
func (r *robot) leaveIfFree(m *module) {
	if !r.branch.hasTurn || len(r.branch.leavers) > 0 || r.gate != nil {
		return
	}
	for c := range laneOf(m).around(m.Position()) {
		if r.isTraffic(m, c) {
			return
		}
	}
	r.branch.hasTurn = false
	r.setOff(m, r.branch.parent)
}
