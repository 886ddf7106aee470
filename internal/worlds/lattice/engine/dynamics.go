package engine

import (
	"slices"

	"github.com/myriad/myriad/internal/platform/memory"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// dynamics is what an ensemble needs once it changes shape. It is made at the first
// change, so a run without one pays nothing. Workers only read it.
type dynamics struct {
	bodies []body
	ends   []linkEnd // by module*ports + port
	// generations counts the links made or broken. A message carries its link's, so
	// that it reaches no one once that link is gone, even if another has taken its place.
	generations uint32
	severed     map[pair]bool // the links that a command has cut
	highestID   uint64
	removed     int
	staged      [settling + 1]int // how many modules are at each stage, but for standing
	motions     uint64
}

type linkEnd struct {
	generation uint32
	// cutAt is the module's count of scheduled events when the link last broke.
	// Delayed messages that were waiting then are lost.
	cutAt uint64
}

// A pair is two modules, the lower index first.
type pair [2]uint32

func pairOf(a, b uint32) pair { return pair{min(a, b), max(a, b)} }

type body struct {
	stage     stage
	isCrashed bool
	isRemoved bool
	holders   uint8 // the movers that rest on it
	bornAt    Time  // when a command added it
	trip      trip
}

// A stage is how far a move has come.
type stage uint8

const (
	standing stage = iota
	leaving        // accepted, and still in its cell
	airborne
	settling // landed, but not yet told
)

func (d *dynamics) setStage(b *body, s stage) {
	d.staged[b.stage]--
	d.staged[s]++
	b.stage = s
}

// isLeaving spares itself a look at the module, which is seldom in the cache, while none is.
func (d *dynamics) isLeaving(module int32) bool {
	return d != nil && d.staged[leaving] > 0 && d.bodies[module].stage == leaving
}

// A trip is a move that a module has asked for.
type trip struct {
	rule   *motion.Rule
	to     grid.Cell
	start  Time    // when it was granted
	timing [3]Time // when it leaves, lands and ends
	// supports are the pivot and the rail that it holds, or grid.None.
	supports [2]int32
}

// reservedCell is what the index holds for the destination of a move.
const reservedCell = 1 << 30

func (e *Ensemble) detach() {
	e.Modules.Detach()
	d := &dynamics{
		bodies: memory.Make[body](e.Len()), ends: memory.Make[linkEnd](len(e.peers)),
		severed: map[pair]bool{}, highestID: uint64(e.Len()),
	}
	if ids := e.Modules.IDs; ids != nil {
		d.highestID = slices.Max(ids)
	}
	e.dynamics = d
}

// Find returns the index of the module with an id, unless that was removed.
func (e *Ensemble) Find(id uint64) (module int, found bool) {
	if e.Modules.IDs == nil {
		module, found = int(id-1), id-1 < uint64(e.Len())
	} else {
		index, known := e.indexes()[id]
		module, found = int(index), known
	}
	return module, found && !e.IsRemoved(module)
}

// indexes maps ids to modules. Few runs need that, and none while a window runs.
func (e *Ensemble) indexes() map[uint64]uint32 {
	if e.indexByID == nil {
		e.indexByID = make(map[uint64]uint32, e.Len())
		for i, id := range e.Modules.IDs {
			e.indexByID[id] = uint32(i)
		}
	}
	return e.indexByID
}

// Count returns the number of modules that are in the world.
func (e *Ensemble) Count() int {
	if e.dynamics == nil {
		return e.Len()
	}
	return e.Len() - e.removed
}

// Motions returns how many moves have landed.
func (e *Ensemble) Motions() uint64 {
	if e.dynamics == nil {
		return 0
	}
	return e.motions
}

// IsRemoved reports whether a command has taken a module out of the world.
func (e *Ensemble) IsRemoved(module int) bool { return e.dynamics != nil && e.bodies[module].isRemoved }

// IsCrashed reports whether a module's program has stopped for good.
func (e *Ensemble) IsCrashed(module int) bool { return e.dynamics != nil && e.bodies[module].isCrashed }

// IsMoving reports whether a module has asked for a move, and not yet heard how it ended.
func (e *Ensemble) IsMoving(module int) bool { return e.asked[module] }

// Snapshot returns the modules that are in the world, to be saved. One in transit is at its destination.
func (e *Ensemble) Snapshot() *config.Modules {
	if e.dynamics == nil {
		return &e.Modules
	}
	return e.Modules.Select(func(module int) (grid.Cell, bool) {
		b := &e.bodies[module]
		if b.stage == airborne {
			return b.trip.to, !b.isRemoved
		}
		return e.Modules.At[module], !b.isRemoved
	})
}

// occupant returns the module that stands in a cell.
func (e *Ensemble) occupant(cell grid.Cell) (uint32, bool) {
	module := e.Modules.Index.Get(cell)
	return uint32(module), module != grid.None && module != reservedCell
}

// touching calls visit for each module that stands beside a cell, with its direction.
func (e *Ensemble) touching(cell grid.Cell, visit func(direction int, other uint32)) {
	lattice := e.Config.Family.Lattice
	for direction := range lattice.Directions() {
		if other, found := e.occupant(lattice.Neighbor(cell, direction)); found {
			visit(direction, other)
		}
	}
}

// portToward returns a module's port that faces a cell, or NoPort.
func (e *Ensemble) portToward(module uint32, cell grid.Cell) Port {
	f := e.Config.Family
	for direction := range f.Lattice.Directions() {
		if f.Lattice.Neighbor(e.Modules.At[module], direction) == cell && !f.UsesRadio {
			return Port(f.PortFacing(e.Modules.Orientation[module], direction))
		}
	}
	return NoPort
}

// Occupancy is what a module senses in a cell.
type Occupancy int

// The occupancies.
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
