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
		lattice.Sum("count", func(t *tree) (float64, bool) { return float64(t.size), t.isDone() && t.parent == lattice.NoPort }),
		lattice.Max("depth", func(t *tree) (float64, bool) { return float64(t.depth), t.size > 0 }),
	},
})

type tree struct {
	parent  lattice.Port
	depth   int32
	size    int32 // of its subtree, as far as it has been reported; 0 outside the tree
	awaited int32
}

// A treeNote is an invitation to a depth or, if it has a size, a child's report.
type treeNote struct{ depth, size int32 }

func (t *tree) isDone() bool { return t.size > 0 && t.awaited == 0 }

func (t *tree) Start(m *lattice.Module[treeNote]) {
	if m.IsLeader() {
		t.Receive(m, lattice.NoPort, treeNote{})
	}
}

func (t *tree) Receive(m *lattice.Module[treeNote], from lattice.Port, note treeNote) {
	if t.size == 0 {
		t.parent, t.depth, t.size = from, note.depth, 1
		t.awaited = int32(m.BroadcastWith(from, treeNote{depth: t.depth + 1}, lattice.SendOptions{Label: "invite"}))
		m.SetColor(sim.Palette(int(t.depth)))
	} else { // an invitation that crossed our own is as good as a refusal
		t.size += note.size
		t.awaited--
	}
	if t.isDone() {
		m.SetNumber(int(t.size))
		m.SendWith(t.parent, treeNote{size: t.size}, lattice.SendOptions{Label: "report"})
	}
}

// checkTree wants every module that a leader can reach to hang one level below its parent, and to be counted once.
func checkTree(e *lattice.Ensemble) error {
	return checkParts(e, func(part []lattice.View) error {
		if !hasLeader(part) {
			return nil
		}
		counted := 0
		for _, v := range part {
			switch t := v.State().(*tree); {
			case !t.isDone():
				return fmt.Errorf("module %d never finished its count", v.ID())
			case v.IsLeader():
				counted += int(t.size)
			case !hangsBelowParent(e, v, t):
				return fmt.Errorf("module %d at depth %d has no parent on port %d", v.ID(), t.depth, t.parent)
			}
		}
		if counted != len(part) {
			return fmt.Errorf("the leader counted %d modules, but %d are connected to it", counted, len(part))
		}
		return nil
	})
}

func hangsBelowParent(e *lattice.Ensemble, v lattice.View, t *tree) bool {
	for port, id := range v.Neighbors() {
		if parent, _ := e.Module(id); port == t.parent {
			return parent.State().(*tree).depth == t.depth-1
		}
	}
	return false
}
