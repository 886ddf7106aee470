package lattice

import (
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/sim"
)

// ErrNotFree means that a new module's cell is taken or reserved, or is outside the grid.
var ErrNotFree = engine.ErrNotFree

// AddModule asks for a new module in any free cell, as if it came from a reserve.
// It returns [ErrNotFree] if the cell is not free, and then nothing happens.
//
// If AddModule returns nil, OnAddEnded follows exactly once, in the order of the requests. The request
// is judged again after the same delay as a move, and loses to the moves of that instant. The new
// module has the next id and orientation 0. It begins as a copy of the program's first state, and
// starts at once. Its neighbours get OnNeighborAdded, and can then tell it what to do.
func (m *Module[M]) AddModule(cell Cell, color sim.Color) error {
	if !m.w.RequestAddition(cell.inner(), color) {
		return ErrNotFree
	}
	return nil
}

// additionError returns what OnAddEnded gets beside an id, which is 0 if no module was added.
func additionError(id uint64) error {
	if id == 0 {
		return ErrNotFree
	}
	return nil
}

// Remove takes the module out of the world, after the same delay as a move. Its neighbours get
// OnNeighborRemoved. The messages that are then on its links are lost, so let a last one arrive first.
func (m *Module[M]) Remove() { m.w.RequestRemoval() }

// AddModule puts a new module into a free cell, and returns it. It starts with all the others.
// Only [Options.Setup] may call this.
func (e *Ensemble) AddModule(cell Cell, color sim.Color) (View, error) {
	index, err := e.world.AddInSetup(cell.inner(), color)
	if err != nil {
		return View{}, err
	}
	return View{owner: e, all: e.world.Ensemble(), index: index}, nil
}

// RemoveModule takes the module with an id out of the world before it starts.
// Only [Options.Setup] may call this.
func (e *Ensemble) RemoveModule(id uint64) error { return e.world.RemoveInSetup(id) }
