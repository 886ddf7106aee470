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
func (e *Engine) crash(module uint32) {
	ensemble := e.ensemble
	ensemble.bodies[module].isCrashed = true
	ensemble.hasCrashes = true
	ensemble.awaitsMove[module] = false
	ensemble.changingTileOf(module)
	for port, p := range ensemble.peersOf(module) {
		if p != unlinked {
			generation := e.nextGeneration()
			far := p.from(module)
			ensemble.setLink(endpointOf(module, port), p, generation)
			ensemble.setLink(far, peerAt(endpointOf(module, port), far.module()), generation)
		}
	}
}

// removeModule takes a module out of the world, in any phase of a move. Its index is never used again.
func (e *Engine) removeModule(module uint32) {
	ensemble := e.ensemble
	b := &ensemble.bodies[module]
	cell := ensemble.Modules.At[module]
	e.crash(module)
	e.disconnect(module)

	if b.phase == leaving || b.phase == inTransit {
		ensemble.Modules.Index.Delete(ensemble.planOf(b).to)
		e.releaseSupports(b, cell)
	}
	if b.phase != inTransit {
		ensemble.Modules.Index.Delete(cell)
	}
	ensemble.setPhase(b, standing)
	b.isRemoved = true
	ensemble.removedCount++
	e.metrics.markAllStale()

	e.journalPlace(module)
	e.reportEdit(constraint.Removed, module)
}

// addModule carries out an add command, and returns the new module's id.
func (e *Engine) addModule(c *command) (id uint64, err error) {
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
func (e *Engine) createModule(cell grid.Cell, color sim.Color) uint32 {
	module := e.ensemble.appendModule(cell, color, e.instant)
	for _, q := range e.queues {
		q.setTileCount(e.ensemble.tileCount())
	}
	e.metrics.markAllStale()
	e.program.Grow()
	e.journalNewModule(module)
	return module
}

// startModule links a new module, and starts its program.
func (e *Engine) startModule(module uint32) {
	// A module that is added before the start starts with all the others.
	if e.startAt == never {
		e.lead.tracer.recordCause(e.instant, module, rankOf(startEvent, 0))
		e.queues[leadIndex].postWithoutMessage(e.instant, module, rankOf(startEvent, 0), 0)
	}
	e.connect(module)
	e.reportEdit(constraint.Added, module)
}

// appendModule extends every array by one unlinked module with a new id, and returns its index.
func (e *Ensemble) appendModule(cell grid.Cell, color sim.Color, now Time) uint32 {
	module := uint32(e.Len())
	if int(module>>e.tileShift) == e.tileCount() {
		e.tiles = append(e.tiles, tileState{})
	}
	tile := e.changingTileOf(module)
	e.highestID++
	if e.indexByID != nil {
		e.indexByID[e.highestID] = module
	}
	e.Modules.Append(e.highestID, cell, color)

	e.rowOf = append(e.rowOf, uint16(module&e.tileMask))
	e.busyLow = append(e.busyLow, make([]uint32, e.ports)...)
	e.linkRandom = append(e.linkRandom, e.newLinkRandom(module))
	if tile.programRandom != nil {
		tile.programRandom[module&e.tileMask] = sim.NewRand(e.seed, e.highestID)
	}
	e.scheduled = append(e.scheduled, 0)
	e.awaitsMove = append(e.awaitsMove, false)
	e.bodies = append(e.bodies, body{})
	e.addedAt = append(e.addedAt, now)
	if e.moduleStats != nil {
		e.moduleStats = append(e.moduleStats, moduleStats{})
		e.lastBegins = append(e.lastBegins, make([]Time, e.ports)...)
	}
	return module
}
