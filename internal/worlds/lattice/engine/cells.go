package engine

import (
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// reservedCell is what the index of cells holds for the destination of a granted move.
const reservedCell = 1 << 30

// Occupancy is what a module senses in a cell.
type Occupancy int

// These are the occupancies. The public package has the same values.
const (
	Free Occupancy = iota
	Occupied
	Reserved
	Obstacle
	OutsideGrid
	OutOfRange
)

// OccupancyOf says what is in a cell.
func (e *Ensemble) OccupancyOf(cell grid.Cell) Occupancy {
	switch module := e.Modules.Index.Get(cell); {
	case module == reservedCell:
		return Reserved
	case module != grid.None:
		return Occupied
	case !e.Config.Grid.Contains(cell):
		return OutsideGrid
	case e.Config.Obstacles.Index.Get(cell) != grid.None:
		return Obstacle
	}
	return Free
}

// Sense says what is in a cell near the running module.
func (h *Host) Sense(cell grid.Cell) Occupancy {
	const (
		senseRange = 3 // in module widths; the widest rule reaches √5
		rounding   = 0.01
	)
	g := h.Config.Grid
	gap := g.Position(cell).Sub(g.Position(h.Modules.At[h.module]))
	if gap.Dot(gap) > senseRange*senseRange+rounding {
		return OutOfRange
	}
	return h.OccupancyOf(cell)
}

// groundAt says what a cell offers a mover.
func (e *Ensemble) groundAt(cell grid.Cell) motion.Ground {
	module := e.Modules.Index.Get(cell)
	if module == grid.None {
		if obstacles := &e.Config.Obstacles; obstacles.Len() > 0 && obstacles.Index.Get(cell) != grid.None {
			return motion.Blocked
		}
		return motion.Free
	}
	if module == reservedCell || e.isLeaving(module) {
		return motion.Blocked
	}
	return motion.Firm
}

// scanAround looks at all the cells of a mover's survey at once, if the index alone says what they offer.
// That is quicker than looking at a third of them one by one.
func (e *Ensemble) scanAround(from grid.Cell) (free, firm uint64, isDone bool) {
	if e.dynamics == nil || e.inPhase[leaving] > 0 || e.Config.Obstacles.Len() > 0 {
		return 0, 0, false
	}
	return e.Modules.Index.Scan(from, &e.surveyStencils[from.Z&1], reservedCell)
}

// occupant returns the module that stands in a cell, if one does.
func (e *Ensemble) occupant(cell grid.Cell) (uint32, bool) {
	module := e.Modules.Index.Get(cell)
	return uint32(module), module != grid.None && module != reservedCell
}

// A contact is a module that stands beside a cell, with the direction in which it lies.
type contact struct {
	module    uint32
	direction int
}

// touching lists the modules that stand beside a cell, in the order of their directions, in the given buffer.
func (e *Ensemble) touching(cell grid.Cell, buffer *[maxPorts]contact) []contact {
	var occupants [maxPorts]int32
	count := uint32(0)
	for direction, module := range e.Modules.Index.Gather(cell, &e.touchingStencils[cell.Z&1], occupants[:]) {
		// As an unsigned number, grid.None is above reservedCell. A branch on this would often be mispredicted.
		buffer[count%maxPorts] = contact{module: uint32(module), direction: direction}
		count += oneIf(uint32(module) < reservedCell)
	}
	return buffer[:count]
}

// portToward returns a module's port that faces a cell, or NoPort. A radio faces no cell.
func (e *Ensemble) portToward(module uint32, cell grid.Cell) Port {
	f := e.Config.Family
	if f.UsesRadio {
		return NoPort
	}
	for direction := range f.Lattice.Directions() {
		if f.Lattice.Neighbor(e.Modules.At[module], direction) == cell {
			return Port(f.PortFacing(e.Modules.Orientation[module], direction))
		}
	}
	return NoPort
}
