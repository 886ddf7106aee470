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

// A walker that finds no move tries again, since others may be passing, but only so many times.
const (
	retryInterval = 500 * time.Millisecond
	maxRetries    = 20
)

type walk struct {
	lot lot
	// unbeaten counts the neighbours that have not yet sent a lower lot.
	unbeaten int32
	steps    int32
	// failures counts the tries since the last step.
	failures int32
	isWalker bool
	// These cells are the module's own record of its walk, which the final check compares with the truth.
	previous lattice.Cell
	here     lattice.Cell
	next     lattice.Cell
}

// A lot is a random number, or 0 for a module that cannot move.
type lot uint64

// Start decides whether the module walks.
func (w *walk) Start(m *lattice.Module[lot]) {
	w.here = m.Position()
	switch m.Shared().(*walkParams).Walkers {
	case "some":
		w.drawLot(m)
	case "all":
		w.startWalking(m)
	case "leader":
		if m.IsLeader() {
			w.startWalking(m)
		}
	case "mobile":
		if m.Element().Bool("mobile", false) {
			w.startWalking(m)
		}
	}
}

// drawLot tells the neighbours the module's lot. The lot of a module that can move is odd, and so never 0.
func (w *walk) drawLot(m *lattice.Module[lot]) {
	if len(m.Moves()) > 0 {
		w.lot = lot(m.Rand().Uint64() | 1)
	}
	w.unbeaten = int32(m.Broadcast(w.lot))
	if w.unbeaten == 0 && w.lot > 0 {
		w.startWalking(m)
	}
}

func (w *walk) Receive(m *lattice.Module[lot], _ lattice.Port, rival lot) {
	if rival >= w.lot {
		return
	}
	w.unbeaten--
	if w.unbeaten == 0 {
		w.startWalking(m)
	}
}

func (w *walk) startWalking(m *lattice.Module[lot]) {
	w.isWalker = true
	w.previous = w.here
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
		w.retryLater(m)
		return
	}
	move := moves[m.Rand().IntN(len(moves))]
	w.next = move.To
	if err := m.Move(move); err != nil {
		w.retryLater(m)
	}
}

func (w *walk) retryLater(m *lattice.Module[lot]) {
	w.failures++
	if w.failures <= maxRetries {
		m.SetTimer(retryInterval, 0)
	}
}

func (w *walk) OnTimer(m *lattice.Module[lot], _ lot) { w.step(m) }

// OnMoveEnded updates the record of the walk, and goes on.
func (w *walk) OnMoveEnded(m *lattice.Module[lot], err error) {
	isOwnMove := w.isWalker && (err != nil || m.Position() == w.next)
	switch {
	case !isOwnMove:
		// A scenario or the viewer has moved the module.
		w.here = m.Position()
		if w.isWalker {
			w.step(m)
		}
	case err != nil:
		// Another walker asked for the same cell, or the pivot moved first.
		w.retryLater(m)
	default:
		w.previous = w.here
		w.here = w.next
		w.steps++
		w.failures = 0
		w.step(m)
	}
}

func setUpWalk(e *lattice.Ensemble) error {
	p := e.Shared().(*walkParams)
	p.Walkers = strings.ToLower(p.Walkers)
	if !slices.Contains([]string{"some", "all", "leader", "mobile"}, p.Walkers) {
		return fmt.Errorf("walkers: got %q, want some, all, leader or mobile", p.Walkers)
	}
	return nil
}

// checkWalk requires that each module is where its record says, and that each walker has finished or is boxed in.
func checkWalk(e *lattice.Ensemble) error {
	steps := e.Shared().(*walkParams).Steps
	for v := range e.Modules() {
		switch w := v.State().(*walk); {
		case !e.IsIdle() || v.IsCrashed():
		case w.here != v.Position():
			return fmt.Errorf("module %d reckons to be at %v, and is at %v", v.ID(), w.here, v.Position())
		case w.isWalker && w.steps < steps && w.failures <= maxRetries:
			return fmt.Errorf("module %d stopped after %d of %d steps, for no reason", v.ID(), w.steps, steps)
		}
	}
	return nil
}
