package config

import (
	"iter"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/csg"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// Target is a shape that the modules are meant to take: listed cells, and solids.
type Target struct {
	// IsRelative says that the cells count from an origin that the program chooses.
	IsRelative bool

	grid   grid.Grid
	listed Cells
	solids []*csg.Solid
}

// At reports whether a cell is in the target, and its colour.
func (t *Target) At(cell grid.Cell) (sim.Color, bool) { return t.at(cell, t.solids) }

func (t *Target) at(cell grid.Cell, solids []*csg.Solid) (sim.Color, bool) {
	if !t.IsRelative && !t.grid.Contains(cell) {
		return 0, false
	}
	if i := t.listed.Index.Get(cell); i != grid.None {
		return t.listed.Color[i], true
	}
	for _, solid := range solids {
		if color, inside := solid.At(t.grid.Position(cell)); inside {
			return color, true
		}
	}
	return 0, false
}

// Cells yields each cell of the target once.
func (t *Target) Cells() iter.Seq2[grid.Cell, sim.Color] {
	return func(yield func(grid.Cell, sim.Color) bool) {
		for i, cell := range t.listed.At {
			if (t.IsRelative || t.grid.Contains(cell)) && !yield(cell, t.listed.Color[i]) {
				return
			}
		}
		for i, solid := range t.solids {
			for cell, color := range solid.Cells(t.grid) {
				if _, earlier := t.at(cell, t.solids[:i]); !earlier && !yield(cell, color) {
					return
				}
			}
		}
	}
}

// Count returns how many cells of the grid are in the target, with a relative one's origin at 0,0,0.
func (t *Target) Count() (count int) {
	for cell := range t.Cells() {
		if t.grid.Contains(cell) {
			count++
		}
	}
	return count
}

func (r *reader) readTarget(e *Element) (keep bool) {
	format := optional(r, e, "format", oneOf("grid", "relativeGrid", "csg", "surface"), "")
	if format == "surface" {
		r.warn(e.Pos.Errorf(`a target of format "surface" is not loaded, here or in VisibleSim; use "grid" or "csg"`))
		r.foreign(e)
		return true
	}
	t := &Target{grid: r.Grid, IsRelative: format == "relativeGrid"}
	cursor, plane, spanned := t.listed.Index.Cursor(), int32(0), 0.0
	r.content(e, func(child *Element) bool {
		r.content(child, nil)
		color := optional(r, child, "color", source.ParseColor, sim.Black)
		if child.Name == "csg" {
			t.solids = append(t.solids, r.readSolid(child, false, color, &spanned))
			return true
		}
		more := r.extraOf(child)
		add := func(pos source.Pos, cell grid.Cell) {
			if !t.IsRelative && !r.Grid.Contains(cell) {
				r.warnOnce("<target>", func() error { return r.outside(pos, cell) })
			}
			r.addCell(&t.listed, &cursor, pos, cell, color, more)
		}
		if child.Name == "cell" {
			add(child.Pos, required(r, child, "position", r.parseCell))
		} else {
			r.readLine(child, &plane, add)
		}
		return false
	})
	if format == "" {
		format = "grid"
		if len(t.solids) > 0 {
			format = "csg"
		}
	}
	e.Attrs = withAttr(e.Attrs, "format", format)
	r.Targets, r.lists[e] = append(r.Targets, t), cellList{"cell", &t.listed}
	return true
}

// addCell adds to a list in which naming a cell twice is harmless.
func (r *reader) addCell(list *Cells, cursor *grid.Cursor, pos source.Pos, cell grid.Cell, color sim.Color, more *extra) {
	if list.Len() == MaxModules {
		r.fail(pos.Errorf("more cells than the limit of %d", MaxModules))
	} else if r.err == nil {
		list.add(cursor, cell, color, more)
	}
}

func (r *reader) readObstacles(list *Element) {
	if r.Obstacles.Len() == 0 { // all lists' obstacles are written back as the first's
		r.lists[list] = cellList{"obstacle", &r.Obstacles}
	}
	cursor, fallback := r.Obstacles.Index.Cursor(), optional(r, list, "color", source.ParseColor, sim.DarkGrey)
	r.content(list, func(e *Element) bool {
		r.content(e, nil)
		cell := required(r, e, "position", r.parseCell)
		if !r.Grid.Contains(cell) {
			r.fail(r.outside(e.Pos, cell))
		}
		if r.Modules.Index.Get(cell) != grid.None {
			r.fail(blocked(e.Pos, cell))
		}
		r.addCell(&r.Obstacles, &cursor, e.Pos, cell, optional(r, e, "color", source.ParseColor, fallback), r.extraOf(e))
		return false
	})
	if r.Obstacles.Len() == 0 {
		delete(r.lists, list)
	}
}

func blocked(pos source.Pos, cell grid.Cell) error {
	return pos.Errorf("cell %v holds both a module and an obstacle", cell)
}
