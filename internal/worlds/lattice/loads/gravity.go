package loads

import (
	"context"
	"fmt"

	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// Gravity is the constraint that the ensemble neither tips, falls nor breaks.
//
// It judges each move when that is decided, by the ensemble as it will be once this move and all
// those under way have landed. It does not judge the positions in between. A move after which the
// ensemble would collapse is either refused, or fails the run when it lands. An edit cannot be
// refused, so one after which the ensemble would collapse always fails the run.
type Gravity struct {
	material Material
	refuses  bool

	// destinations holds where each module with a granted move will land.
	destinations map[uint32]grid.Cell
	// refused holds the moves that have been refused since the planned cells last changed.
	// It spares an analysis when a program asks again and again.
	refused map[placement]bool
	// collapse says what will happen when the module culprit lands. It is nil while all is well.
	collapse error
	culprit  uint32
}

// A placement puts a module into a cell.
type placement struct {
	module uint32
	cell   grid.Cell
}

// NewGravity returns the constraint for one run. It either refuses moves, or reports them.
func NewGravity(material Material, refuses bool) *Gravity {
	return &Gravity{
		material:     material,
		refuses:      refuses,
		destinations: map[uint32]grid.Cell{},
		refused:      map[placement]bool{},
	}
}

// Permit implements constraint.Constraint.
func (g *Gravity) Permit(w constraint.World, move constraint.Move) constraint.Refusal {
	if !g.refuses {
		return constraint.Accepted
	}
	wish := placement{module: move.Module, cell: move.To}
	if g.refused[wish] || g.judge(w, &wish) != nil {
		g.refused[wish] = true
		return constraint.Blocked
	}
	return constraint.Accepted
}

// Observe implements constraint.Constraint.
func (g *Gravity) Observe(w constraint.World, change constraint.Change, move constraint.Move) error {
	switch change {
	case constraint.Granted:
		g.observeGrant(w, move)
	case constraint.Landed:
		delete(g.destinations, move.Module)
		if g.collapse != nil && move.Module == g.culprit {
			return fmt.Errorf("at %v, after the move of module %d from %v to %v, %w",
				move.At, move.ID, move.From, move.To, g.collapse)
		}
	case constraint.Added:
		return g.observeEdit(w, move, "added")
	case constraint.Removed:
		delete(g.destinations, move.Module)
		return g.observeEdit(w, move, "removed")
	case constraint.Departed:
	}
	return nil
}

func (g *Gravity) observeGrant(w constraint.World, move constraint.Move) {
	g.destinations[move.Module] = move.To
	clear(g.refused)
	if !g.refuses && g.collapse == nil {
		g.collapse = g.judge(w, nil)
		g.culprit = move.Module
	}
}

func (g *Gravity) observeEdit(w constraint.World, edit constraint.Move, verb string) error {
	clear(g.refused)
	if _, isUnderWay := g.destinations[g.culprit]; g.collapse != nil && isUnderWay {
		// An earlier move is to blame, and will be named when it lands.
		return nil
	}
	g.collapse = nil
	if err := g.judge(w, nil); err != nil {
		return fmt.Errorf("at %v, after module %d is %s at %v, %w", edit.At, edit.ID, verb, edit.To, err)
	}
	return nil
}

// judge says how the ensemble collapses once all granted moves have landed, and also the wish unless that is nil.
func (g *Gravity) judge(w constraint.World, wish *placement) error {
	cells := make([]grid.Cell, 0, w.Len())
	for module := range uint32(w.Len()) {
		cell, isStanding := w.Cell(module)
		destination, isMoving := g.destinations[module]
		switch {
		case wish != nil && wish.module == module:
			cells = append(cells, wish.cell)
		case isMoving:
			cells = append(cells, destination)
		case isStanding:
			cells = append(cells, cell)
		}
	}

	// A decision that was cut short would change the run, so the analysis cannot be cancelled.
	result, err := Analyze(context.Background(), w.Family().Lattice, cells, g.material)
	if err != nil {
		return fmt.Errorf("the loads cannot be found: %w", err)
	}
	return result.Collapse()
}
