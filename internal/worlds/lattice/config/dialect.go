package config

import (
	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// A Dialect says whose reading of a file applies where the readings differ.
//
// Myriad mends some defects of VisibleSim's reader. But a C++ block code must get the very modules
// that it gets in VisibleSim, so its file is read as its generation of VisibleSim reads it.
// A file that Myriad wrote is always read in Myriad's way.
type Dialect int

// These are the dialects.
const (
	Myriad         Dialect = 0
	VisibleSim2021 Dialect = 2021
	VisibleSim2025 Dialect = 2025
)

// NoColor stands for the colour of a part of a solid that has none. It is no valid colour.
const NoColor sim.Color = 1 << 24

// An Origin says which element of the file placed the modules from First up to End.
type Origin struct {
	First, End   int32
	line, column int32
}

// Pos returns the line and the column at which the element begins.
func (o Origin) Pos() source.Pos { return source.Pos{Line: int(o.line), Col: int(o.column)} }

// dialect returns the dialect of the file, whose <world> has been read.
func (r *reader) dialect() Dialect {
	if r.world.Attr("myriadFormat") != nil {
		return Myriad
	}
	return r.options.Dialect
}

// keepOrigins hands the origins over to the configuration, for a block code reads each module's element.
func (l *blockListReader) keepOrigins() {
	end := int32(l.Modules.Len())
	for i := len(l.origins) - 1; i >= 0; i-- {
		l.origins[i].End = end
		end = l.origins[i].First
	}
	l.Origins = l.origins
}

// shrinkAsIn2025 keeps a box out of the last cell of each axis. An axis of one cell is left as it is,
// since VisibleSim places no module at all there.
func (r *reader) shrinkAsIn2025(e *Element, b *box) {
	lastButOne := grid.Cell{X: max(0, r.Grid.Size.X-2), Y: max(0, r.Grid.Size.Y-2), Z: max(0, r.Grid.Size.Z-2)}
	low := grid.Cell{X: max(0, b.low.X), Y: max(0, b.low.Y), Z: max(0, b.low.Z)}
	high := b.high
	if b.statedCells > 0 {
		high = high.Add(low.Sub(b.low))
	}
	b.low = low
	b.high = grid.Cell{X: min(high.X, lastButOne.X), Y: min(high.Y, lastButOne.Y), Z: min(high.Z, lastButOne.Z)}
	if b.high != high && b.statedCells > 0 {
		const format = "as in VisibleSim, the box leaves the last cell of each axis empty, and ends at %v; " +
			"a larger gridSize gives it room"
		r.warn(e.Pos.Errorf(format, b.high))
		b.statedCells = 0
	}
}

// placeBoxAsIn2021 fills a box whose origin and size are in the camera's units, and not in cells.
func (l *blockListReader) placeBoxAsIn2021(e *Element) {
	s := l.beginElement(e)
	cellSize := l.Family.CellSize
	size := l.Grid.Size
	low := optional(l.reader, e, "boxOrigin", parseVec, portable.Vec{})
	high := portable.Vec{float64(size.X), float64(size.Y), float64(size.Z)}.Times(cellSize)
	if e.Attr("boxSize") != nil {
		high = low.Add(optional(l.reader, e, "boxSize", parseVec, portable.Vec{}))
	}
	var inCells portable.Box
	for axis := range cellSize {
		inCells.Low[axis] = low[axis] / cellSize[axis]
		inCells.High[axis] = high[axis] / cellSize[axis]
	}

	l.countSpannedCells(e, inCells, &l.spannedCells)
	for row := range l.Grid.RowsIn(inCells) {
		for i := int32(0); i < row.Count && l.err == nil; i++ {
			if cell := row.Cell(i); cell.X >= 0 && cell.Y >= 0 {
				l.place(&e.Pos, cell, &s)
			}
		}
		if l.err != nil {
			return
		}
	}
}

// lastColor returns the colour that VisibleSim gives to a cell of a solid that has none.
func (l *blockListReader) lastColor() sim.Color {
	if l.Modules.Len() == 0 {
		return sim.Black
	}
	return l.Modules.Color[l.Modules.Len()-1]
}
