package reconfigure

import (
	"slices"

	"github.com/myriad/myriad/lattice"
)

// The modules of a lane form a spanning tree whose root is the gate. A count goes up the tree, and
// then the turn to leave goes round it, depth first. Only a leaf leaves, so the structure stays in
// one piece. It is always the leaf furthest upstream, so no traveller loses the ground ahead of it.

// A census is the message that counts the modules of a subtree.
type census struct {
	// spare counts the modules outside the target.
	spare int
	// placed counts the modules that are in the target from the start.
	placed int
}

// A turn is the message that tells a child to empty its subtree, and then to leave.
type turn struct{}

// A treeNode is a module's place in the tree.
type treeNode struct {
	parent cell
	// childrenToLeave lists the children outside the target that have not left yet, the upper one first.
	childrenToLeave []cell
	// unreportedChildren counts the children whose census has not been added to count yet.
	unreportedChildren int
	count              census
	hasTurn            bool
}

// parentOf returns the next cell towards the gate: along the run, and down at the run's right end.
// The gate is its own parent.
func parentOf(m *module, c cell) cell {
	isOccupied := func(c cell) bool { return m.Sense(c) == lattice.Occupied }
	switch {
	case isGate(m.Target(), c):
		return c
	case m.Target().Contains(c):
		return left(c)
	case isOccupied(right(c)):
		return right(c)
	}
	below, _ := laneOf(m).support(c, isOccupied)
	return below
}

// joinTree finds the module's parent and children. That needs no messages, since a module senses
// far enough to work out its neighbours' parents.
func (r *robot) joinTree(m *module) {
	node := &r.tree
	node.parent = parentOf(m, m.Position())
	for _, neighbor := range slices.Backward(r.structure) {
		if parentOf(m, neighbor) != m.Position() {
			continue
		}
		node.unreportedChildren++
		if !m.Target().Contains(neighbor) {
			node.childrenToLeave = append(node.childrenToLeave, neighbor)
		}
	}

	if r.isOnTarget {
		node.count = census{placed: 1}
	} else {
		node.count = census{spare: 1}
	}
	r.reportCensusIfComplete(m)
}

func (r *robot) addToCensus(m *module, child census) {
	r.tree.count.spare += child.spare
	r.tree.count.placed += child.placed
	r.tree.unreportedChildren--
	r.reportCensusIfComplete(m)
}

func (r *robot) reportCensusIfComplete(m *module) {
	if r.gate != nil {
		r.openGateIfReady(m)
	} else if r.tree.unreportedChildren == 0 {
		send(m, r.tree.parent, r.tree.count)
	}
}

// takeTurn passes the turn to the next child. If none is left, the module tries to leave.
func (r *robot) takeTurn(m *module) {
	r.tree.hasTurn = true
	if len(r.tree.childrenToLeave) > 0 {
		send(m, r.tree.childrenToLeave[0], turn{})
	}
	r.leaveIfFree(m)
}

// dropChild takes the turn back, if the vacated cell is that of the child which had it.
func (r *robot) dropChild(m *module, vacated cell) {
	node := &r.tree
	if node.hasTurn && len(node.childrenToLeave) > 0 && node.childrenToLeave[0] == vacated {
		node.childrenToLeave = node.childrenToLeave[1:]
		r.takeTurn(m)
	}
}

// leaveIfFree starts the module's trip if it is a leaf, has the turn, and has no traveller beside it.
func (r *robot) leaveIfFree(m *module) {
	isLeaf := len(r.tree.childrenToLeave) == 0 && r.gate == nil
	if !r.tree.hasTurn || !isLeaf {
		return
	}
	for c := range laneOf(m).neighbors(m.Position()) {
		if r.isTraffic(m, c) {
			return
		}
	}
	r.tree.hasTurn = false
	r.startTrip(m, r.tree.parent)
}
