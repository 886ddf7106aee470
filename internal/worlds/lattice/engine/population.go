package engine

import (
	"errors"
	"fmt"

	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// A program adds and removes modules as it moves them: it asks, and the change is made after
// decisionDelay, between windows, in the order of time and of the askers' ids. So the new modules'
// ids do not depend on the threads.

// An addition is a module that a program has asked for.
type addition struct {
	cell  grid.Cell
	color sim.Color
}

// An editRequest is a request to add a module, or to remove the one that asks.
type editRequest struct {
	module   uint32
	decideAt Time
	step     changeStep // addStep or removeStep
	addition addition
}

// RequestAddition asks for a new module in a cell, and reports whether that cell is free now.
func (h *Host) RequestAddition(cell grid.Cell, color sim.Color) bool {
	if h.OccupancyOf(cell) != Free {
		return false
	}
	h.requestEdit(addStep, addition{cell: cell, color: color & rgbMask})
	return true
}

// RequestRemoval asks for the running module to be taken out of the world.
func (h *Host) RequestRemoval() { h.requestEdit(removeStep, addition{}) }

func (h *Host) requestEdit(step changeStep, a addition) {
	h.edits = append(h.edits, editRequest{module: h.module, decideAt: h.now + h.decisionDelay, step: step, addition: a})
	h.hasOutput = true
	if h.tracer != nil {
		h.tracer.editCauses[h.module] = h.tracer.current
	}
}

// scheduleEdit schedules a request that a worker has handed over.
func (e *Engine) scheduleEdit(request editRequest) {
	e.enableChanges()
	if request.step == addStep {
		e.ensemble.additions[request.module] = append(e.ensemble.additions[request.module], request.addition)
	}
	e.scheduleStep(request.decideAt, request.step, request.module)
}

// decideAddition carries out a module's oldest request for a new one, even if the asker is gone by now.
func (e *Engine) decideAddition(asker uint32) {
	ensemble := e.ensemble
	a := ensemble.additions[asker][0]
	ensemble.additions[asker] = ensemble.additions[asker][1:]
	if len(ensemble.additions[asker]) == 0 {
		delete(ensemble.additions, asker)
	}

	e.traceEdit(asker)
	_, wouldOverlap := e.overlaps.Blocker(constraint.Move{From: a.cell, To: a.cell})
	if wouldOverlap || ensemble.OccupancyOf(a.cell) != Free {
		e.notify(asker, addEnded, 0)
		return
	}
	if ensemble.isFull() {
		e.failure = fmt.Errorf("at %v, module %d adds a module: %w", e.instant.Duration(), ensemble.idOf(asker), errFull)
		return
	}

	module := e.createModule(a.cell, a.color)
	e.traceCreation(module)
	e.startModule(module)
	e.notify(asker, addEnded, detailOf(NoPort, module+1))
}

// ErrNotFree is the error for a new module whose cell is taken, or is outside the grid.
var ErrNotFree = errors.New("the cell is not free")

var errNotInSetup = errors.New("only Setup may add and remove modules through the Ensemble")

// AddInSetup implements Simulation.
func (e *Engine) AddInSetup(cell grid.Cell, color sim.Color) (module int, err error) {
	if !e.isInSetup {
		return 0, errNotInSetup
	}
	if e.ensemble.OccupancyOf(cell) != Free {
		return 0, fmt.Errorf("cannot add a module in %v: %w", cell, ErrNotFree)
	}
	e.enableChanges()
	e.beginChanges(0)
	if e.ensemble.isFull() {
		return 0, errFull
	}
	added := e.createModule(cell, color&rgbMask)
	e.startModule(added)
	return int(added), nil
}

// RemoveInSetup implements Simulation.
func (e *Engine) RemoveInSetup(id uint64) error {
	if !e.isInSetup {
		return errNotInSetup
	}
	module, found := e.ensemble.Find(id)
	if !found {
		return fmt.Errorf("cannot remove module %d: there is none", id)
	}
	e.enableChanges()
	e.beginChanges(0)
	e.removeModule(uint32(module))
	return nil
}
