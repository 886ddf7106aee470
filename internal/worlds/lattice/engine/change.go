package engine

import (
	"cmp"
	"slices"
	"sort"

	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
)

// A change alters the world's shape: it is a scenario's command, a step of a move, or a module that
// a program adds or removes. Changes are made between windows, in order, before the modules' events
// of the same instant.
type change struct {
	step changeStep
	// order is the module's id, or the command's index in the scenario. It orders changes of one step.
	order  uint64
	module uint32
}

// A changeStep orders the changes of one instant. What frees cells and pivots comes before the decisions.
type changeStep uint8

const (
	commandStep changeStep = iota
	leaveStep
	landStep
	endStep
	decideStep
	removeStep
	addStep
)

// changeQueue is the engine's state for making changes.
type changeQueue struct {
	changes  wheel[change]
	due      []change // scratch space for the changes of one instant
	scenario []command
	// hasWarnedOfOverlap says that the user has been told of the first overlap.
	hasWarnedOfOverlap bool
	// deferred is the block in which effects are being listed, or nil while they take place at once.
	deferred     *effectBlock
	effectBlocks parallel.Blocks[effectBlock]

	// instant is the time of the changes that are being made.
	instant Time
	_       [cacheLineBytes]byte // the effects' thread writes what follows
	// notificationCount numbers the notifications of that instant.
	notificationCount uint32
	// lastGeneration counts the links that were made or broken.
	lastGeneration uint32
	overlaps       constraint.Overlaps
}

// enableChanges readies the engine for changes of shape, at the first one.
func (e *Engine) enableChanges() {
	if e.ensemble.dynamics != nil {
		return
	}
	e.ensemble.allocateDynamics()
	e.setUpConstraints()
}

// beginChanges readies the engine to notify modules at an instant that has not run yet.
func (e *Engine) beginChanges(at Time) {
	// Taps from before the start are all delivered in the instant after it, and so share one numbering.
	afterStart := Micros(e.ensemble.Config.Family.StartTime) + 1
	if at != e.instant && at > afterStart {
		e.notificationCount = 0
	}
	e.instant = at
	// No worker is reading the current window's buffer, so notifications can go straight to it.
	e.queues[leadIndex].openWindow(e.window)
}

// applyChanges makes all the changes that are due at an instant. It stops at one that fails the run.
func (e *Engine) applyChanges(at Time) {
	e.beginChanges(at)
	e.due = e.due[:0]
	e.changes.takeBefore(at+1, func(_ Time, c *change) { e.due = append(e.due, *c) })
	slices.SortFunc(e.due, func(a, b change) int {
		if a.step != b.step {
			return cmp.Compare(a.step, b.step)
		}
		return cmp.Compare(a.order, b.order)
	})

	e.lead.latest = max(e.lead.latest, at)
	firstOf := func(step changeStep) int {
		return sort.Search(len(e.due), func(i int) bool { return e.due[i].step >= step })
	}
	firstMove := firstOf(leaveStep)
	firstEdit := firstOf(removeStep)
	e.applyEach(e.due[:firstMove])
	e.applyMoves(e.due[firstMove:firstEdit])
	e.applyEach(e.due[firstEdit:])
	e.warnOfOverlap()
}

// applyEach makes changes one by one, until the run fails.
func (e *Engine) applyEach(changes []change) {
	for i := 0; i < len(changes) && e.failure == nil; i++ {
		e.applyChange(changes[i])
	}
}

// applyChange makes one change. Of a removed module's changes, only its additions still take place.
func (e *Engine) applyChange(c change) {
	switch {
	case c.step == commandStep:
		e.lead.events++
		if _, err := e.execute(&e.scenario[c.order]); err != nil {
			e.failure = err
		}
	case c.step == addStep:
		e.decideAddition(c.module)
	case e.ensemble.IsRemoved(int(c.module)):
	case c.step == removeStep:
		e.traceEdit(c.module)
		e.removeModule(c.module)
	default:
		e.advanceMove(c.module, c.step)
	}
}
