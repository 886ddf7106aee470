package engine

import (
	"errors"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// crash stops a module's program, and drops the messages on its links.
// The module stays in place, and its neighbours are not told.
func (e *Ensemble) crash(module uint32) {
	e.bodies[module].isCrashed = true
	e.awaitsMove[module] = false
	for port, far := range e.peersOf(module) {
		if far != unlinked {
			e.dropMessagesOn(endpointOf(module, port), far)
		}
	}
}

// removeModule takes a module out of the world, in any phase of a move. Its index is never used again.
func (e *Engine[M]) removeModule(module uint32) {
	ensemble := e.ensemble
	b := &ensemble.bodies[module]
	cell := ensemble.Modules.At[module]
	ensemble.crash(module)
	e.disconnect(module)

	if b.phase == leaving || b.phase == inTransit {
		ensemble.Modules.Index.Delete(b.move.to)
		e.releaseSupports(b, cell)
	}
	if b.phase != inTransit {
		ensemble.Modules.Index.Delete(cell)
	}
	ensemble.setPhase(b, standing)
	b.isRemoved = true
	ensemble.removedCount++

	e.journalPlace(module)
	e.hideOverlap(module)
	e.reportEdit(constraint.Removed, module)
}

// addModule carries out an add command, and returns the new module's id.
func (e *Engine[M]) addModule(c *command) (id uint64, err error) {
	ensemble := e.ensemble
	if ensemble.OccupancyOf(c.cell) != Free {
		return 0, c.args[0].Pos.Errorf("add: cell %v is not free at %v", c.cell, e.instant.Duration())
	}
	if ensemble.isFull() {
		return 0, c.args[0].Pos.Errorf("add: %v", errFull)
	}

	module := e.createModule(c.cell, c.color)
	e.traceCommand(c, module)
	e.startModule(module)
	return ensemble.idOf(module), nil
}

var errFull = errors.New("the world is at its limit of modules or ids")

func (e *Ensemble) isFull() bool {
	return e.Len() >= config.MaxModules || e.highestID >= config.MaxID
}

// createModule puts a new module into a free cell, and returns its index. It is not yet linked or started.
func (e *Engine[M]) createModule(cell grid.Cell, color sim.Color) uint32 {
	module := e.ensemble.appendModule(cell, color, e.instant)
	e.ensemble.seedStreams(module, e.settings.Seed)
	e.program.Grow()
	e.journalNewModule(module)
	return module
}

// startModule links a new module, and starts its program.
func (e *Engine[M]) startModule(module uint32) {
	// A module that is added before the start starts with all the others.
	if e.startAt == never {
		e.lead.tracer.recordCause(e.instant, module, rankOf(startEvent, 0))
		*e.lead.post(e.instant, module, rankOf(startEvent, 0)) = payload[M]{}
	}
	e.connect(module)
	e.reportEdit(constraint.Added, module)
}

// appendModule extends every array by one unlinked module with a new id, and returns its index.
func (e *Ensemble) appendModule(cell grid.Cell, color sim.Color, now Time) uint32 {
	module := uint32(e.Len())
	e.highestID++
	if e.indexByID != nil {
		e.indexByID[e.highestID] = module
	}
	e.Modules.Append(e.highestID, cell, color)

	for range e.ports {
		e.peers = append(e.peers, unlinked)
		e.busyUntil = append(e.busyUntil, 0)
		e.portStates = append(e.portStates, portState{})
	}
	e.linkRandom = append(e.linkRandom, sim.Rand{})
	e.programRandom = append(e.programRandom, sim.Rand{})
	e.scheduled = append(e.scheduled, 0)
	e.awaitsMove = append(e.awaitsMove, false)
	e.bodies = append(e.bodies, body{addedAt: now})
	if int(module>>e.tileShift) == e.tileCount() {
		e.extras = append(e.extras, tileExtras{})
	}
	if e.moduleStats != nil {
		e.moduleStats = append(e.moduleStats, moduleStats{})
	}
	return module
}
