package blockcode

import (
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// An ensemble is this side's copy of where the child's modules stand, kept up from its records.
// It implements constraint.World.
type ensemble struct {
	config *config.Config
	places []place
	// standing maps a cell to the module that stands in it.
	standing      grid.Index
	standingCount int
	// moves holds each move that the constraints have permitted, until it lands.
	moves map[uint32]constraint.Move
}

func newEnsemble(c *config.Config, modules []module) *ensemble {
	e := &ensemble{config: c, moves: map[uint32]constraint.Move{}}
	for i := range modules {
		e.set(uint32(i), modules[i].place)
	}
	return e
}

func (p *place) isStanding() bool { return !p.isRemoved && p.trip == nil }

// set records a module's place. An index that is new adds the module.
func (e *ensemble) set(index uint32, p place) {
	if int(index) == len(e.places) {
		e.places = append(e.places, place{isRemoved: true})
	}
	if old := &e.places[index]; old.isStanding() {
		e.standingCount--
		if e.standing.Get(old.cell) == int32(index) {
			e.standing.Delete(old.cell)
		}
	}
	e.places[index] = p
	if p.isStanding() {
		e.standingCount++
		e.standing.Set(p.cell, int32(index))
	}
}

func (e *ensemble) isOccupied(cell grid.Cell) bool { return e.standing.Get(cell) != grid.None }

// Family implements constraint.World.
func (e *ensemble) Family() *family.Family { return e.config.Family }

// Contains implements constraint.World.
func (e *ensemble) Contains(cell grid.Cell) bool { return e.config.Grid.Contains(cell) }

// Ground implements constraint.World. As in VisibleSim, no cell is reserved, and obstacles block nothing.
func (e *ensemble) Ground(cell grid.Cell) motion.Ground {
	if e.isOccupied(cell) {
		return motion.Firm
	}
	return motion.Free
}

// Len implements constraint.World.
func (e *ensemble) Len() int { return len(e.places) }

// Standing implements constraint.World.
func (e *ensemble) Standing() int { return e.standingCount }

// Cell implements constraint.World.
func (e *ensemble) Cell(module uint32) (grid.Cell, bool) {
	return e.places[module].cell, e.places[module].isStanding()
}

// Contacts implements constraint.World.
func (e *ensemble) Contacts(module uint32, cell grid.Cell, found []uint32) []uint32 {
	g := e.config.Grid
	for direction := range g.Directions() {
		other := e.standing.Get(g.Neighbor(cell, direction))
		if other != grid.None && uint32(other) != module {
			found = append(found, uint32(other))
		}
	}
	return found
}

// updateEnsemble takes a module's new place, and tells the constraints if the module is new or has been removed.
func (w *World) updateEnsemble(index uint32, p place, at time.Duration) error {
	e := w.ensemble
	isNew := int(index) == e.Len()
	isRemoval := !isNew && p.isRemoved && !e.places[index].isRemoved
	e.set(index, p)
	edit := constraint.Move{Module: index, ID: uint64(p.id), From: p.cell, To: p.cell, At: at}
	switch {
	case isNew:
		return w.constraints.Observe(e, constraint.Added, edit)
	case isRemoval:
		delete(e.moves, index)
		return w.constraints.Observe(e, constraint.Removed, edit)
	}
	return nil
}

// decideMove answers the question that the child asks just before a module departs.
func (w *World) decideMove(in *decoder) (isPermitted bool, err error) {
	e := w.ensemble
	move := constraint.Move{At: in.time(), Module: w.readIndex(in), To: in.cell()}
	pivot := in.cell()
	if in.err != nil {
		return false, nil
	}
	w.lastDate = move.At
	mover := e.places[move.Module]
	move.ID = uint64(mover.id)
	move.From = mover.cell
	move.Rule = ruleOf(e.Family(), move.From, move.To, pivot, e.isOccupied)
	if w.constraints.Permit(e, move) != constraint.Accepted {
		return false, nil
	}
	if err := w.constraints.Observe(e, constraint.Granted, move); err != nil {
		return false, err
	}

	// A block code's module departs in the instant in which its move is granted.
	e.moves[move.Module] = move
	mover.trip = &trip{to: move.To, pivot: pivot}
	e.set(move.Module, mover)
	return true, w.constraints.Observe(e, constraint.Departed, move)
}

func (w *World) observeLanding(in *decoder) error {
	at := in.time()
	index := w.readIndex(in)
	move, isKnown := w.ensemble.moves[index]
	if in.err != nil || !isKnown {
		return nil
	}
	delete(w.ensemble.moves, index)
	move.At = at
	return w.constraints.Observe(w.ensemble, constraint.Landed, move)
}
