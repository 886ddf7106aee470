package programs

import (
	"fmt"

	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

// Tree grows a spanning tree from the leader, and counts the modules on the way back.
// A module's parent is the first neighbour to invite it. Exactly one message crosses each
// link in each direction, so a module is done when it has heard from every other neighbour.
var Tree = lattice.Define(&tree{}, lattice.Options{
	Summary: "grows a spanning tree from the leader, and counts its modules",
	Finish:  checkTree,
	Metrics: []lattice.Metric{
		lattice.Sum("count", (*tree).sizeAtRoot),
		lattice.Max("depth", func(t *tree) (float64, bool) { return float64(t.depth), t.size > 0 }),
	},
})

type tree struct {
	parent lattice.Port
	depth  int32
	// size counts the module's subtree, as far as it has been reported. It is 0 outside the tree.
	size int32
	// pendingReplies counts the invited neighbours that have not answered yet.
	pendingReplies int32
}

// A treeMessage is an invitation to a depth or, if it has a size, a child's report.
type treeMessage struct{ depth, size int32 }

func (t *tree) isDone() bool { return t.size > 0 && t.pendingReplies == 0 }

// sizeAtRoot returns the size of the whole tree, which only a root knows.
func (t *tree) sizeAtRoot() (float64, bool) {
	return float64(t.size), t.isDone() && t.parent == lattice.NoPort
}

func (t *tree) Start(m *lattice.Module[treeMessage]) {
	if m.IsLeader() {
		t.Receive(m, lattice.NoPort, treeMessage{})
	}
}

// Receive joins the tree at the first message, and takes every later one as a reply.
func (t *tree) Receive(m *lattice.Module[treeMessage], from lattice.Port, msg treeMessage) {
	if t.size == 0 {
		t.parent = from
		t.depth = msg.depth
		t.size = 1
		invitation := treeMessage{depth: t.depth + 1}
		t.pendingReplies = int32(m.BroadcastWith(from, invitation, lattice.SendOptions{Label: "invite"}))
		m.SetColor(sim.Palette(int(t.depth)))
	} else {
		// An invitation that crossed this module's own has no size, and so counts as a refusal.
		t.size += msg.size
		t.pendingReplies--
	}
	if t.isDone() {
		m.SetNumber(int(t.size))
		m.SendWith(t.parent, treeMessage{size: t.size}, lattice.SendOptions{Label: "report"})
	}
}

// checkTree requires that every module that a leader can reach is one level below its parent, and is counted once.
func checkTree(e *lattice.Ensemble) error {
	return checkComponents(e, func(component []lattice.View) error {
		if !hasLeader(component) {
			return nil
		}
		counted := 0
		for _, v := range component {
			switch t := v.State().(*tree); {
			case !t.isDone():
				return fmt.Errorf("module %d never finished its count", v.ID())
			case v.IsLeader():
				counted += int(t.size)
			case !isBelowParent(e, v, t):
				return fmt.Errorf("module %d at depth %d has no parent on port %d", v.ID(), t.depth, t.parent)
			}
		}
		if counted != len(component) {
			return fmt.Errorf("the leader counted %d modules, but %d are connected to it", counted, len(component))
		}
		return nil
	})
}

func isBelowParent(e *lattice.Ensemble, v lattice.View, t *tree) bool {
	for port, id := range v.Neighbors() {
		if port == t.parent {
			parent, _ := e.Module(id)
			return parent.State().(*tree).depth == t.depth-1
		}
	}
	return false
}
