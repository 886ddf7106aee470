package loads

import (
	"context"
	"fmt"
	"math"

	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// Gravity is the constraint that the ensemble neither tips, falls nor breaks.
//
// It judges each move when that is decided, by the ensemble as it will be once this move and all
// those under way have landed. It does not judge the positions in between. A move after which the
// ensemble would collapse is either refused, or fails the run when it lands. An edit cannot be
// refused, so one after which the ensemble would collapse always fails the run.
//
// Most moves leave every load far from 1, which an estimate shows. Only the others get an analysis, so a
// collapse is judged and described just as by Analyze.
type Gravity struct {
	// Warn is told of the first refused move, and of the first that a program seems to ask for without end.
	// It may be nil.
	Warn func(error)

	// ctx ends only when the run is abandoned, since a decision that is cut short cannot be repeated.
	ctx       context.Context
	material  Material
	refuses   bool
	estimator *estimator

	// destinations holds where each module with a granted move will land.
	destinations map[uint32]grid.Cell
	// refusals counts how often each move has been refused since the planned cells last changed.
	// It spares an analysis when a program asks again and again.
	refusals map[placement]int
	// mostRefusals is the highest that any of those counts has been.
	mostRefusals int
	// collapse says what will happen when the module culprit lands. It is nil while all is well.
	collapse error
	culprit  uint32
}

// clearlySafe is the estimated load below which an ensemble holds without an analysis.
const clearlySafe = 0.9

// endlessRefusals is how often one move is refused, with nothing else happening, before the user is warned.
const endlessRefusals = 1000

// A placement puts a module into a cell.
type placement struct {
	module uint32
	cell   grid.Cell
}

// NewGravity returns the constraint for one run. It either refuses moves, or reports them.
// Once ctx has ended, it fails the run at the next change, with ctx's error.
func NewGravity(ctx context.Context, material Material, refuses bool) *Gravity {
	return &Gravity{
		ctx:          ctx,
		material:     material,
		refuses:      refuses,
		destinations: map[uint32]grid.Cell{},
		refusals:     map[placement]int{},
	}
}

// Permit implements constraint.Constraint.
func (g *Gravity) Permit(w constraint.World, move constraint.Move) constraint.Refusal {
	if !g.refuses {
		return constraint.Accepted
	}
	wish := placement{module: move.Module, cell: move.To}
	if g.refusals[wish] == 0 && g.holds(w, g.plannedCells(w, &wish)) {
		return constraint.Accepted
	}
	if g.ctx.Err() != nil {
		// The move is let through, so that Observe can fail the run.
		return constraint.Accepted
	}
	g.refusals[wish]++
	if g.refusals[wish] > g.mostRefusals {
		g.mostRefusals++
		g.warnOfRefusal(w, move)
	}
	return constraint.Blocked
}

func (g *Gravity) warnOfRefusal(w constraint.World, move constraint.Move) {
	if g.Warn == nil {
		return
	}
	refusal := fmt.Sprintf("at %v, gravity refuses the move of module %d from %v to %v",
		move.At, move.ID, move.From, move.To)
	switch g.mostRefusals {
	case 1:
		collapse := g.analyze(w, g.plannedCells(w, &placement{module: move.Module, cell: move.To}))
		g.Warn(fmt.Errorf("%s, after which %w; later refusals are not shown", refusal, collapse))
	case endlessRefusals:
		g.Warn(fmt.Errorf("%s for the %dth time; a program that never gives up a refused move runs for ever",
			refusal, endlessRefusals))
	}
}

// Observe implements constraint.Constraint.
func (g *Gravity) Observe(w constraint.World, change constraint.Change, move constraint.Move) error {
	err := g.observe(w, change, move)
	if g.ctx.Err() != nil {
		return fmt.Errorf("at %v, while finding the loads: %w", move.At, context.Cause(g.ctx))
	}
	return err
}

func (g *Gravity) observe(w constraint.World, change constraint.Change, move constraint.Move) error {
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
	clear(g.refusals)
	if !g.refuses && g.collapse == nil {
		g.collapse = g.judge(w)
		g.culprit = move.Module
	}
}

func (g *Gravity) observeEdit(w constraint.World, edit constraint.Move, verb string) error {
	clear(g.refusals)
	if _, isUnderWay := g.destinations[g.culprit]; g.collapse != nil && isUnderWay {
		// An earlier move is to blame, and will be named when it lands.
		return nil
	}
	g.collapse = nil
	if err := g.judge(w); err != nil {
		return fmt.Errorf("at %v, after module %d is %s at %v, %w", edit.At, edit.ID, verb, edit.To, err)
	}
	return nil
}

// plannedCells returns the modules' cells once all granted moves have landed, and also the wish unless that is nil.
func (g *Gravity) plannedCells(w constraint.World, wish *placement) []grid.Cell {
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
	return cells
}

// holds reports whether the modules in some cells neither tip, fall nor break.
func (g *Gravity) holds(w constraint.World, cells []grid.Cell) bool {
	if g.estimator == nil {
		g.estimator = newEstimator(w.Family().Lattice, g.material)
	}
	estimate, err := g.estimator.maxLoad(g.ctx, cells)
	if err == nil && (estimate < clearlySafe || math.IsInf(estimate, 1)) {
		return estimate < clearlySafe
	}
	return g.analyze(w, cells) == nil
}

// judge says how the ensemble collapses once all granted moves have landed, or returns nil if it holds.
func (g *Gravity) judge(w constraint.World) error {
	cells := g.plannedCells(w, nil)
	if g.holds(w, cells) {
		return nil
	}
	return g.analyze(w, cells)
}

func (g *Gravity) analyze(w constraint.World, cells []grid.Cell) error {
	result, err := Analyze(g.ctx, w.Family().Lattice, cells, g.material)
	if err != nil {
		return fmt.Errorf("the loads cannot be found: %w", err)
	}
	return result.Collapse()
}
