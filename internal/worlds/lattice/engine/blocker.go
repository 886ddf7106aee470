package engine

import (
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// A blocker is the cell that was in the way of a module's latest request to move.
type blocker struct {
	cell  grid.Cell
	isSet bool
}

func (e *Ensemble) blockerOf(module uint32) (grid.Cell, bool) {
	blockers := e.tileOf(module).blockers
	if blockers == nil {
		return grid.Cell{}, false
	}
	b := blockers[module&e.tileMask]
	return b.cell, b.isSet
}

func (e *Ensemble) setBlocker(module uint32, cell grid.Cell) {
	tile := e.tileOf(module)
	if tile.blockers == nil {
		tile.blockers = make([]blocker, 1<<e.tileShift)
	}
	tile.blockers[module&e.tileMask] = blocker{cell: cell, isSet: true}
}

func (e *Ensemble) clearBlocker(module uint32) {
	if blockers := e.tileOf(module).blockers; blockers != nil {
		blockers[module&e.tileMask] = blocker{}
	}
}

// noteBlocker keeps the cell for which the family's rules refuse a module's move, if they do.
// That is a cell on the way that is not free, or else a support that is not firm.
func (e *Ensemble) noteBlocker(module uint32, rule *motion.Rule, to grid.Cell) {
	if e.groundAt(to) != motion.Free {
		e.setBlocker(module, to)
		return
	}
	from := e.Modules.At[module]
	if cell, isObstructed := rule.Obstruction(from, e.groundAt); isObstructed {
		e.setBlocker(module, cell)
		return
	}
	for _, offset := range [2]grid.Cell{rule.PivotOffset, rule.Rail} {
		if offset != (grid.Cell{}) && e.groundAt(from.Add(offset)) != motion.Firm {
			e.setBlocker(module, from.Add(offset))
			return
		}
	}
}
