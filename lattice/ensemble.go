package lattice

import (
	"iter"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/sim"
)

// Ensemble is a view of a whole world. The hooks in [Options] get one, while no handler runs.
// Handlers never do: a module knows only what it senses and is told.
type Ensemble struct {
	world  engine.Simulation
	shared any
	state  func(module int) any
}

// Now returns the simulated time.
func (e *Ensemble) Now() time.Duration { return e.world.Now() }

// IsIdle reports whether nothing is left to happen. At the end, false means that the run was cut short.
func (e *Ensemble) IsIdle() bool { return e.world.IsIdle() }

// Shared returns this run's copy of [Options.Shared]. A hook may change it.
func (e *Ensemble) Shared() any { return e.shared }

// Family returns the tag of the modules' family.
func (e *Ensemble) Family() string { return e.world.Ensemble().Config.Family.Tag }

// Lattice returns the lattice and its bounds.
func (e *Ensemble) Lattice() Geometry { return geometryOf(e.world.Ensemble().Config) }

// Config returns the configuration file, as [Module.Config] does.
func (e *Ensemble) Config() Element {
	c := e.world.Ensemble().Config
	return Element{node: c.Root, config: c}
}

// Target returns the file's first target.
func (e *Ensemble) Target() Target { return targetOf(e.world.Ensemble().Config, 0) }

// Sense says what is in any cell.
func (e *Ensemble) Sense(cell Cell) Occupancy {
	return Occupancy(e.world.Ensemble().OccupancyOf(cell.inner()))
}

// Len returns the number of modules.
func (e *Ensemble) Len() int { return e.world.Ensemble().Count() }

// Modules yields every module, in the order loaded or added.
func (e *Ensemble) Modules() iter.Seq[View] {
	return func(yield func(View) bool) {
		all := e.world.Ensemble()
		for i := range all.Len() {
			if !all.IsRemoved(i) && !yield(View{owner: e, all: all, index: i}) {
				return
			}
		}
	}
}

// Module returns the module with an id, if there is one.
func (e *Ensemble) Module(id uint64) (View, bool) {
	i, found := e.world.Ensemble().Find(id)
	if !found {
		return View{}, false
	}
	return View{owner: e, all: e.world.Ensemble(), index: i}, true
}

// View is one module of an [Ensemble].
type View struct {
	owner *Ensemble
	all   *engine.Ensemble
	index int
}

// State returns a pointer to the module's program state, which must only be read.
func (v View) State() any { return v.owner.state(v.index) }

// ID returns the module's identifier.
func (v View) ID() uint64 { return v.all.Modules.ID(v.index) }

// IsLeader reports whether the module is the leader, as [Module.IsLeader] does.
func (v View) IsLeader() bool { return v.all.Modules.IsLeader(v.index) }

// Position returns the module's cell. In transit, that is the cell that it left.
func (v View) Position() Cell { return cellOf(v.all.Modules.At[v.index]) }

// Color returns the module's colour.
func (v View) Color() sim.Color { return v.all.Modules.Color[v.index] }

// Number returns the number that the module displays, if any.
func (v View) Number() (int, bool) {
	n, has := v.all.Number(v.index)
	return int(n), has
}

// Neighbors yields each linked port, in order, with the id of the module on it.
func (v View) Neighbors() iter.Seq2[Port, uint64] { return neighborsOf(v.all, v.index) }

// IsMoving reports whether the module has asked for a move and not yet had OnMoveEnded.
func (v View) IsMoving() bool { return v.all.IsMoving(v.index) }

// IsCrashed reports whether a scenario has stopped the module's program.
func (v View) IsCrashed() bool { return v.all.IsCrashed(v.index) }

// LocalTime returns what the module's clock shows now, without [Clock.Noise].
func (v View) LocalTime() time.Duration { return v.all.ToLocal(v.index, v.owner.Now()) }
