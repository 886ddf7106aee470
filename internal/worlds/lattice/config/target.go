package config

import (
	"iter"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/csg"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// Target is a shape that the modules are meant to take. It is the union of listed cells and of solids.
// Where they overlap, a listed cell's colour wins, and then the earlier solid's.
type Target struct {
	// IsRelative says that the cells count from an origin that the program chooses.
	IsRelative bool
	// Pos is where the target's element begins.
	Pos source.Pos

	grid   grid.Grid
	listed Cells
	solids []*csg.Solid
}

// Listed returns the cells that the file lists, those outside the grid included.
func (t *Target) Listed() *Cells { return &t.listed }

// Solids returns the target's solids.
func (t *Target) Solids() []*csg.Solid { return t.solids }

// At returns the colour of a cell, and whether the cell is in the target.
func (t *Target) At(cell grid.Cell) (sim.Color, bool) { return t.colorAt(cell, t.solids) }

// colorAt is like At, but looks only at the listed cells and the given solids.
func (t *Target) colorAt(cell grid.Cell, solids []*csg.Solid) (sim.Color, bool) {
	if !t.admits(cell) {
		return 0, false
	}
	if i := t.listed.Index.Get(cell); i != grid.None {
		return t.listed.Color[i], true
	}
	for _, solid := range solids {
		if color, isInside := solid.At(t.grid.Position(cell)); isInside {
			return color, true
		}
	}
	return 0, false
}

// admits reports whether a cell can be part of the target. Only a relative target reaches outside the grid.
func (t *Target) admits(cell grid.Cell) bool { return t.IsRelative || t.grid.Contains(cell) }

// Cells yields each cell of the target once, with its colour.
func (t *Target) Cells() iter.Seq2[grid.Cell, sim.Color] {
	return func(yield func(grid.Cell, sim.Color) bool) {
		for i, cell := range t.listed.At {
			if t.admits(cell) && !yield(cell, t.listed.Color[i]) {
				return
			}
		}
		for i, solid := range t.solids {
			for cell, color := range solid.Cells(t.grid) {
				_, wasYielded := t.colorAt(cell, t.solids[:i])
				if !wasYielded && !yield(cell, color) {
					return
				}
			}
		}
	}
}

// Count returns how many cells of the grid are in the target. A relative target's origin is taken as 0,0,0.
func (t *Target) Count() int {
	count := 0
	for cell := range t.Cells() {
		if t.grid.Contains(cell) {
			count++
		}
	}
	return count
}

// A targetReader reads the children of one <target>.
type targetReader struct {
	*reader
	target *Target
	cursor grid.Cursor
	// color is for the parts that have none.
	color sim.Color
	// plane is the plane of the last <targetLine>, if hasLine.
	plane   int32
	hasLine bool
	// spannedCells counts the cells in the bounding boxes of the solids so far.
	spannedCells float64
}

// readTarget is the visitor for the children of <targetList>.
func (r *reader) readTarget(e *Element) (keep bool) {
	format := optional(r, e, "format", oneOf("grid", "relativeGrid", "csg", "surface"), "")
	if format == "surface" {
		r.readSurface(e)
		return true
	}

	target := &Target{grid: r.Grid, IsRelative: format == "relativeGrid", Pos: e.Pos}
	t := &targetReader{reader: r, target: target, cursor: target.listed.Index.Cursor(), color: sim.Black}
	if r.dialect() == VisibleSim2025 {
		t.color = optional(r, e, "color", source.ParseColor, sim.Black)
	}
	r.readContent(e, t.readPart)

	// VisibleSim needs the format, so a saved world always states it.
	if format == "" {
		format = "grid"
		if len(target.solids) > 0 {
			format = "csg"
		}
	}
	e.Attrs = withAttr(e.Attrs, "format", format)
	r.Targets = append(r.Targets, target)
	r.cellLists[e] = cellList{elementName: "cell", cells: &target.listed}
	return true
}

// readPart is the visitor for the children of <target>. Only a solid stays in the tree.
func (t *targetReader) readPart(e *Element) (keep bool) {
	t.readContent(e, nil)
	color := optional(t.reader, e, "color", source.ParseColor, t.color)
	if e.Name == "csg" {
		const offsetByDefault = false
		t.target.solids = append(t.target.solids, t.readSolid(e, offsetByDefault, color, &t.spannedCells))
		return true
	}

	cellExtra := t.extraOf(e)
	add := func(pos source.Pos, cell grid.Cell) {
		if !t.target.admits(cell) && t.isFirstMention("<target>") {
			t.warn(t.outsideGridError(pos, cell))
		}
		if t.hasRoomIn(&t.target.listed, pos) {
			t.target.listed.add(&t.cursor, cell, color, cellExtra)
		}
	}
	switch {
	case e.Name == "cell":
		add(e.Pos, required(t.reader, e, "position", t.parseCell))
	case !t.hasLine || t.dialect() == Myriad:
		t.hasLine = true
		t.readLine(e, &t.plane, add)
	case t.isFirstMention("<targetLine>"):
		t.warn(e.Pos.Errorf("as in VisibleSim, a block code gets only the first <targetLine>; use <cell> for the others"))
	}
	return false
}

// hasRoomIn reports whether one more cell may be added to a list. It is false after any error.
func (r *reader) hasRoomIn(list *Cells, pos source.Pos) bool {
	if list.Len() == MaxModules {
		r.fail(pos.Errorf("more cells than the limit of %d", MaxModules))
	}
	return r.err == nil
}
