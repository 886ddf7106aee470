package config

import (
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// readObstacles reads one <obstacleList>. Naming a cell twice is harmless.
func (r *reader) readObstacles(list *Element) {
	countBefore := r.Obstacles.Len()
	cursor := r.Obstacles.Index.Cursor()
	listColor := optional(r, list, "color", source.ParseColor, sim.DarkGrey)
	r.readContent(list, func(e *Element) (keep bool) {
		r.readContent(e, nil)
		cell := required(r, e, "position", r.parseCell)
		if !r.Grid.Contains(cell) {
			r.fail(r.outsideGridError(e.Pos, cell))
		}
		if r.Modules.Index.Get(cell) != grid.None {
			r.fail(obstructedError(e.Pos, cell))
		}
		color := optional(r, e, "color", source.ParseColor, listColor)
		cellExtra := r.extraOf(e)
		if r.hasRoomIn(&r.Obstacles, e.Pos) {
			r.Obstacles.add(&cursor, cell, color, cellExtra)
		}
		return false
	})

	// A saved world has all obstacles in the first list that had any.
	if countBefore == 0 && r.Obstacles.Len() > 0 {
		r.cellLists[list] = cellList{elementName: "obstacle", cells: &r.Obstacles}
	}
}

func obstructedError(pos source.Pos, cell grid.Cell) error {
	return pos.Errorf("cell %v holds both a module and an obstacle", cell)
}
