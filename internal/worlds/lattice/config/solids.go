package config

import (
	"math"
	"path/filepath"
	"strings"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/csg"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/mesh"
	"github.com/myriad/myriad/sim"
)

// readSolid compiles a <csg> element and positions it on the grid. It returns nil after an error.
// It adds the cells of the solid's bounding box to *spannedCells.
func (r *reader) readSolid(e *Element, offsetByDefault bool, color sim.Color, spannedCells *float64) *csg.Solid {
	text := required(r, e, "content", parseNonEmptyText)
	if r.err != nil {
		return nil
	}
	warnOnce := func(warning error) {
		if r.isFirstMention(warning.Error()) {
			r.warn(warning)
		}
	}
	options := csg.Options{Warn: warnOnce, RoundsColors: r.dialect() == VisibleSim2021}
	solid, err := csg.Compile(text, e.Attr("content").Pos, options)
	if err != nil {
		r.fail(err)
		return nil
	}
	solid.Color = color
	r.positionSolid(e, solid, offsetByDefault)

	r.countSpannedCells(e, solid.Bounds(), spannedCells)
	if err := solid.CheckCost(r.Grid); err != nil {
		r.fail(e.Pos.Errorf("%v", err))
	}
	if r.err != nil {
		return nil
	}
	return solid
}

// positionSolid applies the attributes boundingBox, offset and translate.
// The shift is added to a cell's position, so subtracting from it moves the solid up the axes.
func (r *reader) positionSolid(e *Element, solid *csg.Solid, offsetByDefault bool) {
	if optional(r, e, "boundingBox", source.ParseBool, true) {
		solid.Shift = solid.Anchor()
		solid.IsAnchored = true
	}
	if optional(r, e, "offset", source.ParseBool, offsetByDefault) {
		margin := portable.Vec{1, 1, 1}
		if r.Grid.Size.Z == 1 {
			// With a margin below it, the solid would miss the only plane.
			margin[2] = 0
		}
		solid.Shift = solid.Shift.Sub(margin)
	}
	solid.Shift = solid.Shift.Sub(optional(r, e, "translate", parseVec, portable.Vec{}))
}

// countSpannedCells adds the cells within bounds to *total, and checks that against MaxSolidCells.
func (r *reader) countSpannedCells(e *Element, bounds portable.Box, total *float64) {
	x, y, z := r.Grid.Span(bounds)
	*total += float64(x * y * z)
	switch {
	case math.IsNaN(*total):
		r.fail(e.Pos.Errorf("the solid's sizes overflow; use smaller scales"))
	case *total > MaxSolidCells:
		const format = "the solid spans %.0f × %.0f × %.0f cells, which passes the limit of %d for all solids together"
		r.fail(e.Pos.Errorf(format, x, y, z, MaxSolidCells))
	}
}

// placeSolids compiles all solids before it fills any, so that an error in the last is reported at once.
func (l *blockListReader) placeSolids(elements []*Element) {
	const offsetByDefault = true
	solids := make([]*csg.Solid, len(elements))
	for i, e := range elements {
		solids[i] = l.readSolid(e, offsetByDefault, l.readStyle(e).color, &l.spannedCells)
	}
	for i := 0; i < len(elements) && l.err == nil; i++ {
		l.placeSolid(elements[i], solids[i])
	}
}

// placeSolid adds a module in each free cell of a solid.
func (l *blockListReader) placeSolid(e *Element, solid *csg.Solid) {
	s := l.beginElement(e)
	countBefore := l.Modules.Len()
	if l.dialect() != Myriad {
		solid.Color = NoColor
	}
	for cell, color := range solid.Cells(l.Grid) {
		s.color = color
		if color == NoColor {
			s.color = l.lastColor()
		}
		l.placeIfFree(&e.Pos, cell, &s)
		if l.err != nil {
			return
		}
	}
	l.warnIfNonePlaced(e, countBefore)
}

func (l *blockListReader) warnIfNonePlaced(e *Element, countBefore int) {
	if l.Modules.Len() == countBefore {
		l.warn(e.Pos.Errorf("the solid holds no free cell of the grid; one unit is one cell"))
	}
}

// placeMesh fills the free cells inside a <mesh>.
func (l *blockListReader) placeMesh(e *Element) {
	s := l.beginElement(e)
	scale := optional(l.reader, e, "scale", parseFactor, 1)
	originCell := optional(l.reader, e, "origin", l.parseCell, grid.Cell{})
	surface := l.readMeshFile(e)
	if surface == nil {
		return
	}

	// The mesh's bounding box begins at the low corner of the origin cell.
	halfCell := portable.Vec{0.5, 0.5, 0.5}
	surface.Place(scale, l.Grid.Position(originCell).Sub(halfCell))
	l.countSpannedCells(e, surface.Bounds(), &l.spannedCells)
	if l.err != nil {
		return
	}

	rows, leaks, err := surface.Rows(l.Grid)
	if err != nil {
		l.fail(e.Pos.Errorf("%v", err))
		return
	}
	if leaks > 0 {
		l.warn(e.Pos.Errorf("the mesh is not closed; %d rows of cells pass through its holes and stay empty", leaks))
	}
	countBefore := l.Modules.Len()
	for _, row := range rows {
		for i := int32(0); i < row.Count && l.err == nil; i++ {
			l.placeIfFree(&e.Pos, row.Cell(i), &s)
		}
	}
	l.warnIfNonePlaced(e, countBefore)
}

// readMeshFile reads the file that a <mesh> names. It returns nil after an error.
func (r *reader) readMeshFile(e *Element) *mesh.Mesh {
	name := strings.TrimSpace(required(r, e, "file", parseNonEmptyText))
	if r.err != nil {
		return nil
	}
	// A path that was written on Windows works everywhere.
	path := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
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
