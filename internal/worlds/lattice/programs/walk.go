package programs

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

// Walk sends modules on random walks, by whatever moves their family has. Unless told
// otherwise, the modules that can move draw lots, and each that beats its neighbours goes.
// Nothing keeps the ensemble in one piece; the reconfigure program shows how to do that.
var Walk = lattice.Define(&walk{}, lattice.Options{
	Summary: "sends modules on random walks, in any family",
	Shared:  &walkParams{Walkers: "some", Steps: 20},
	Setup:   setUpWalk,
	Finish:  checkWalk,
	Metrics: []lattice.Metric{
		lattice.Sum("walkers", func(w *walk) (float64, bool) { return 1, w.isWalker }),
		lattice.Sum("steps", func(w *walk) (float64, bool) { return float64(w.steps), true }),
	},
})

type walkParams struct {
	Walkers string `param:"walkers" help:"some, all, leader, or mobile for those with mobile=\"true\""`
	Steps   int32  `param:"steps" help:"how many moves each makes"`
}

// A walker that finds no way waits, since others may be passing, but not for ever.
const (
	walkPause    = 500 * time.Millisecond
	walkPatience = 20
)

type walk struct {
	lot                  lot
	awaited              int32 // the neighbours that it has yet to beat
	steps, failures      int32
	isWalker             bool
	previous, here, next lattice.Cell // by its own reckoning
}

// A lot is a random number, or 0 for a module that cannot move.
type lot uint64

func (w *walk) Start(m *lattice.Module[lot]) {
	w.here = m.Position()
	switch walkers := m.Shared().(*walkParams).Walkers; {
	case walkers == "some":
		if len(m.Moves()) > 0 {
			w.lot = lot(m.Rand().Uint64() | 1)
		}
		if w.awaited = int32(m.Broadcast(w.lot)); w.awaited == 0 && w.lot > 0 {
			w.setOff(m)
		}
	case walkers == "all", walkers == "leader" && m.IsLeader(), walkers == "mobile" && m.Element().Bool("mobile", false):
		w.setOff(m)
	}
}

func (w *walk) Receive(m *lattice.Module[lot], _ lattice.Port, rival lot) {
	if rival < w.lot {
		if w.awaited--; w.awaited == 0 {
			w.setOff(m)
		}
	}
}

func (w *walk) setOff(m *lattice.Module[lot]) {
	w.isWalker, w.previous = true, w.here
	m.SetColor(sim.Palette(m.Rand().IntN(6)))
	w.step(m)
}

// step takes a random move, and goes back only from a dead end.
func (w *walk) step(m *lattice.Module[lot]) {
	if w.steps >= m.Shared().(*walkParams).Steps {
		return
	}
	moves := m.Moves()
	isBack := func(move lattice.Move) bool { return move.To == w.previous }
	if slices.ContainsFunc(moves, func(move lattice.Move) bool { return !isBack(move) }) {
		moves = slices.DeleteFunc(moves, isBack)
	}
	if len(moves) == 0 {
		w.wait(m)
		return
	}
	move := moves[m.Rand().IntN(len(moves))]
	if w.next = move.To; m.Move(move) != nil {
		w.wait(m)
	}
}

func (w *walk) wait(m *lattice.Module[lot]) {
	if w.failures++; w.failures <= walkPatience {
		m.SetTimer(walkPause, 0)
	}
}

func (w *walk) OnTimer(m *lattice.Module[lot], _ lot) { w.step(m) }

func (w *walk) OnMoveEnded(m *lattice.Module[lot], err error) {
	switch {
	case !w.isWalker || m.Position() != w.next && err == nil: // someone has rolled it by hand
		w.here = m.Position()
		if w.isWalker {
			w.step(m)
		}
	case err != nil: // another walker asked for the same cell, or the same pivot moved first
		w.wait(m)
	default:
		w.previous, w.here, w.steps, w.failures = w.here, w.next, w.steps+1, 0
		w.step(m)
	}
}

func setUpWalk(e *lattice.Ensemble) error {
	p := e.Shared().(*walkParams)
	if p.Walkers = strings.ToLower(p.Walkers); !slices.Contains([]string{"some", "all", "leader", "mobile"}, p.Walkers) {
		return fmt.Errorf("walkers: got %q, want some, all, leader or mobile", p.Walkers)
	}
	return nil
}

// checkWalk wants each module where it reckons to be, and each walker to have finished or been boxed in.
func checkWalk(e *lattice.Ensemble) error {
	steps := e.Shared().(*walkParams).Steps
	for v := range e.Modules() {
		switch w := v.State().(*walk); {
		case !e.IsIdle() || v.IsCrashed():
		case w.here != v.Position():
			return fmt.Errorf("module %d reckons to be at %v, and is at %v", v.ID(), w.here, v.Position())
		case w.isWalker && w.steps < steps && w.failures <= walkPatience:
			return fmt.Errorf("module %d stopped after %d of %d steps, for no reason", v.ID(), w.steps, steps)
		}
	}
	return nil
}
