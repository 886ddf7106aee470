package config

import (
	"math"
	"path/filepath"
	"slices"
	"sort"
	"strings"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/csg"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/mesh"
	"github.com/myriad/myriad/sim"
)

// A box is a blockBox, from low to high inclusive, cut to the grid's planes.
type box struct {
	low, high grid.Cell
	wanted    float64 // cells before cutting; 0 when the box takes the rest of the grid
}

func (r *reader) readBox(e *Element) box {
	b := box{low: optional(r, e, "boxOrigin", r.parseCell, grid.Cell{}), high: r.Grid.Size.Sub(grid.Cell{X: 1, Y: 1, Z: 1})}
	if size := optional(r, e, "boxSize", parseSize, grid.Cell{}); size.X > 0 {
		b.high, b.wanted = b.low.Add(size).Sub(grid.Cell{X: 1, Y: 1, Z: 1}), float64(size.X)*float64(size.Y)*float64(size.Z)
	}
	b.low.Z, b.high.Z = max(b.low.Z, 0), min(b.high.Z, r.Grid.Size.Z-1)
	b.trim(r.Grid)
	return b
}

// trim drops the planes in which the box misses the grid, without walking up to a million of them.
// Going up, a grid's planes stay put or lean towards low x and y.
func (b *box) trim(g grid.Grid) {
	firstPlane := func(has func(low, high grid.Cell) bool) int32 {
		return b.low.Z + int32(sort.Search(int(b.high.Z-b.low.Z+1), func(i int) bool { return has(g.Plane(b.low.Z + int32(i))) }))
	}
	reached := firstPlane(func(low, _ grid.Cell) bool { return low.X <= b.high.X && low.Y <= b.high.Y })
	passed := firstPlane(func(_, high grid.Cell) bool { return high.X < b.low.X || high.Y < b.low.Y })
	b.low.Z, b.high.Z = reached, passed-1
}

// plane returns the first row of the box that is in plane z of g, and the number of rows.
func (b box) plane(g grid.Grid, z int32) (grid.Row, int32) {
	low, high := g.Plane(z)
	first := grid.Cell{X: max(low.X, b.low.X), Y: max(low.Y, b.low.Y), Z: z}
	return grid.Row{First: first, Count: max(0, min(high.X, b.high.X)-first.X+1)}, max(0, min(high.Y, b.high.Y)-first.Y+1)
}

// boxes counts before it fills, so that too many modules are refused at once, and the rest take no spare memory.
func (l *blockList) boxes(elements []*Element) {
	boxes, total := make([]box, len(elements)), l.Modules.Len()
	for i, e := range elements {
		boxes[i] = l.readBox(e)
		before := total
		for z := boxes[i].low.Z; z <= boxes[i].high.Z; z++ {
			row, rows := boxes[i].plane(l.Grid, z)
			total += int(row.Count) * int(rows)
		}
		if cells := total - before; total > MaxModules {
			l.fail(e.Pos.Errorf("the box brings the modules to %d, above the limit of %d", total, MaxModules))
		} else if cells == 0 || float64(cells) < boxes[i].wanted {
			l.warn(e.Pos.Errorf("the box reaches outside the grid; %d of its cells are inside", cells))
		}
		if l.err != nil {
			return
		}
	}
	m, more := &l.Modules, total-l.Modules.Len()
	m.At, m.Color, m.Orientation = slices.Grow(m.At, more), slices.Grow(m.Color, more), slices.Grow(m.Orientation, more)
	m.Index.Reserve(more)
	l.cursor = m.Index.Cursor()
	for i, e := range elements {
		l.box(e, boxes[i])
	}
}

func (l *blockList) box(e *Element, b box) {
	s := l.begin(e)
	for z := b.low.Z; z <= b.high.Z; z++ {
		for row, rows := b.plane(l.Grid, z); rows > 0 && row.Count > 0; rows-- {
			for i := int32(0); i < row.Count && l.err == nil; i++ {
				l.place(&e.Pos, row.Cell(i), &s)
			}
			row.First.Y++
		}
	}
}

// readSolid compiles a csg element and places it on the grid. It returns nil after a fault.
func (r *reader) readSolid(e *Element, offsetByDefault bool, color sim.Color, spanned *float64) *csg.Solid {
	text := required(r, e, "content", parseText)
	if r.err != nil {
		return nil
	}
	solid, err := csg.Compile(text, e.Attr("content").Pos, func(warning error) {
		r.warnOnce(warning.Error(), func() error { return warning })
	})
	if r.fail(err); err != nil {
		return nil
	}
	solid.Color = color
	if optional(r, e, "boundingBox", source.ParseBool, true) {
		solid.Shift = solid.Anchor()
	}
	if optional(r, e, "offset", source.ParseBool, offsetByDefault) {
		// A grid of one plane has no room for a margin below: the solid would miss it.
		solid.Shift = solid.Shift.Sub(portable.Vec{1, 1, float64(min(1, r.Grid.Size.Z-1))})
	}
	solid.Shift = solid.Shift.Sub(optional(r, e, "translate", parseVec, portable.Vec{}))
	r.checkVolume(e, solid.Bounds(), spanned)
	if err := solid.CheckCost(r.Grid); err != nil {
		r.fail(e.Pos.Errorf("%v", err))
	}
	if r.err != nil {
		return nil
	}
	return solid
}

// checkVolume adds the cells in bounds to those that the list's solids span.
func (r *reader) checkVolume(e *Element, bounds portable.Box, spanned *float64) {
	x, y, z := r.Grid.Span(bounds)
	switch *spanned += float64(x * y * z); {
	case math.IsNaN(*spanned):
		r.fail(e.Pos.Errorf("the solid's sizes overflow; use smaller scales"))
	case *spanned > MaxSolidCells:
		r.fail(e.Pos.Errorf("the solid spans %.0f × %.0f × %.0f cells, which passes the limit of %d for all solids together",
			x, y, z, MaxSolidCells))
	}
}

// solids compiles them all before it fills any, so that a fault in the last is reported at once.
func (l *blockList) solids(elements []*Element) {
	solids := make([]*csg.Solid, len(elements))
	for i, e := range elements {
		solids[i] = l.readSolid(e, true, l.styleOf(e).color, &l.spanned)
	}
	for i := 0; i < len(elements) && l.err == nil; i++ {
		l.solid(elements[i], solids[i])
	}
}

func (l *blockList) solid(e *Element, solid *csg.Solid) {
	s, before := l.begin(e), l.Modules.Len()
	for cell, color := range solid.Cells(l.Grid) {
		s.color = color
		if l.fill(&e.Pos, cell, &s); l.err != nil {
			return
		}
	}
	l.checkFilled(e, before)
}

func (l *blockList) checkFilled(e *Element, before int) {
	if l.Modules.Len() == before {
		l.warn(e.Pos.Errorf("the solid holds no free cell of the grid; one unit is one cell"))
	}
}

func (l *blockList) mesh(e *Element) {
	s, before := l.begin(e), l.Modules.Len()
	scale, origin := optional(l.reader, e, "scale", parsePositive, 1), optional(l.reader, e, "origin", l.parseCell, grid.Cell{})
	surface := l.readMesh(e)
	if surface == nil {
		return
	}
	surface.Place(scale, l.Grid.Position(origin).Sub(portable.Vec{0.5, 0.5, 0.5}))
	if l.checkVolume(e, surface.Bounds(), &l.spanned); l.err != nil {
		return
	}
	rows, leaks, err := surface.Rows(l.Grid)
	if err != nil {
		l.fail(e.Pos.Errorf("%v", err))
	}
	if leaks > 0 {
		l.warn(e.Pos.Errorf("the mesh is not closed; %d rows of cells pass through its holes and stay empty", leaks))
	}
	for _, row := range rows {
		for i := int32(0); i < row.Count && l.err == nil; i++ {
			l.fill(&e.Pos, row.Cell(i), &s)
		}
	}
	l.checkFilled(e, before)
}

func (r *reader) readMesh(e *Element) *mesh.Mesh {
	path := filepath.FromSlash(strings.ReplaceAll(strings.TrimSpace(required(r, e, "file", parseText)), `\`, "/"))
	if r.err != nil {
		return nil
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(r.Path), path)
	}
	file, err := r.options.Files.Open(path)
	if err != nil {
		r.fail(e.Attr("file").Pos.Errorf("%v", err))
		return nil
	}
	defer file.Close()
	surface, err := mesh.Read(file, path)
	r.fail(err)
	return surface
}
