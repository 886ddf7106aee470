package constraint

import (
	"math"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// Progress measures how the modules fill a target. It only observes, and refuses nothing.
//
// A cell is filled while a module stands in it, and a module is moving from its grant until it lands.
type Progress struct {
	target      grid.Index // holds 0 in each of the target's cells
	targetCells int
	filled      int
	// fullSince is when the last cell was filled. It is meaningful only while all are.
	fullSince time.Duration
	modules   []moduleProgress // by index

	moving int
	// The moves so far span the time from firstGrant to lastChange, at which moving last changed.
	firstGrant, lastChange time.Duration
	hasMoved               bool
	// movingMicros is the integral of moving over that span, in microseconds.
	movingMicros int64
}

type moduleProgress struct{ fillsCell, isMoving bool }

// NewProgress begins to measure the progress towards a file's first target, given the cell of each
// module in the order of their indexes. It returns nil if the file has no target, or a relative
// one, since only the program knows where that lies.
func NewProgress(c *config.Config, cells []grid.Cell) *Progress {
	if len(c.Targets) == 0 || c.Targets[0].IsRelative {
		return nil
	}
	p := &Progress{modules: make([]moduleProgress, len(cells))}
	cursor := p.target.Cursor()
	for cell := range c.Targets[0].Cells() {
		cursor.Claim(cell, 0)
		p.targetCells++
	}
	for module, cell := range cells {
		p.enter(&p.modules[module], cell, 0)
	}
	return p
}

// Permit implements Constraint.
func (*Progress) Permit(World, Move) Refusal { return Accepted }

// Observe implements Constraint.
func (p *Progress) Observe(_ World, change Change, move Move) error {
	for int(move.Module) >= len(p.modules) {
		p.modules = append(p.modules, moduleProgress{})
	}
	m := &p.modules[move.Module]
	switch change {
	case Granted:
		p.setMoving(m, true, move.At)
	case Departed:
		p.leave(m)
	case Landed, Added:
		p.leave(m) // a robot with a radio has kept its old cell until now
		p.enter(m, move.To, move.At)
		p.setMoving(m, false, move.At)
	case Removed:
		p.leave(m)
		p.setMoving(m, false, move.At)
	}
	return nil
}

func (p *Progress) enter(m *moduleProgress, cell grid.Cell, at time.Duration) {
	if p.target.Get(cell) != grid.None {
		m.fillsCell = true
		p.filled++
		p.fullSince = at
	}
}

func (p *Progress) leave(m *moduleProgress) {
	if m.fillsCell {
		m.fillsCell = false
		p.filled--
	}
}

// setMoving notes that a module starts or stops moving, and extends the integral up to that time.
func (p *Progress) setMoving(m *moduleProgress, isMoving bool, at time.Duration) {
	if m.isMoving == isMoving {
		return
	}
	if !p.hasMoved {
		p.hasMoved = true
		p.firstGrant = at
	}
	p.movingMicros += int64(p.moving) * (at - p.lastChange).Microseconds()
	p.lastChange = at

	m.isMoving = isMoving
	if isMoving {
		p.moving++
	} else {
		p.moving--
	}
}

// Figures returns the counts to report. A nil Progress has none.
func (p *Progress) Figures() []world.Value {
	if p == nil {
		return nil
	}
	finishTime := math.NaN()
	if p.filled == p.targetCells {
		finishTime = float64(p.fullSince) / float64(time.Second)
	}
	meanMoving := 0.0
	if span := p.lastChange - p.firstGrant; span >= time.Microsecond {
		meanMoving = float64(p.movingMicros) / float64(span.Microseconds())
	}
	return []world.Value{
		{Name: "target_cells", Value: float64(p.targetCells)},
		{Name: "cells_filled", Value: float64(p.filled)},
		{Name: "finish_time_s", Value: finishTime},
		{Name: "mean_moving", Value: meanMoving},
	}
}
