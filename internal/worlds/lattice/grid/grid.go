// Package grid is the geometry of lattices.
//
// A [Lattice] is infinite: it says which cells touch, and where each lies in space. A [Grid] is
// the bounded part of one that a world may use. An [Index] maps cells to what stands in them,
// with memory that follows the cells in use and not the grid.
package grid

import (
	"fmt"
	"iter"
	"math"

	"github.com/myriad/myriad/internal/core/portable"
)

// MaxSide is the most cells that a grid has along one axis.
const MaxSide = 1_000_000

// These index a portable.Vec.
const (
	xAxis = iota
	yAxis
	zAxis
)

// Cell is a place on a lattice.
type Cell struct{ X, Y, Z int32 }

// Add returns c moved by offset.
func (c Cell) Add(offset Cell) Cell { return Cell{c.X + offset.X, c.Y + offset.Y, c.Z + offset.Z} }

// Sub returns the offset from other to c.
func (c Cell) Sub(other Cell) Cell { return Cell{c.X - other.X, c.Y - other.Y, c.Z - other.Z} }

// String returns the cell as x,y,z.
func (c Cell) String() string { return fmt.Sprintf("%d,%d,%d", c.X, c.Y, c.Z) }

// Grid is the bounded part of a lattice that a world may use.
type Grid struct {
	*Lattice
	// Size is the number of cells along each axis.
	Size Cell
}

// Plane returns the lowest and the highest cell of plane z.
func (g Grid) Plane(z int32) (low, high Cell) {
	low = Cell{Z: z}
	if g.isSkewed { // the range of cells leans against the skew, so that the grid stands upright
		low.X = -(z >> 1)
		low.Y = -(z >> 1)
	}
	return low, low.Add(Cell{X: g.Size.X - 1, Y: g.Size.Y - 1})
}

// Contains reports whether c is one of the grid's cells.
func (g Grid) Contains(c Cell) bool {
	if g.isSkewed { // see Plane
		c.X += c.Z >> 1
		c.Y += c.Z >> 1
	}
	// As an unsigned number, a negative coordinate is also too high.
	return uint32(c.X) < uint32(g.Size.X) && uint32(c.Y) < uint32(g.Size.Y) && uint32(c.Z) < uint32(g.Size.Z)
}

// Row is a run of cells along x.
type Row struct {
	First Cell
	Count int32
}

// Cell returns the row's cell number i, counted from 0.
func (r Row) Cell(i int32) Cell { return Cell{r.First.X + i, r.First.Y, r.First.Z} }

// RowsIn yields the grid's cells whose position lies in box, with x fastest, then y, then z.
func (g Grid) RowsIn(box portable.Box) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		firstZ, lastZ := g.clip(box, zAxis, Cell{}, 0, g.Size.Z-1)
		for z := firstZ; z <= lastZ; z++ {
			low, high := g.Plane(z)
			firstY, lastY := g.clip(box, yAxis, Cell{Z: z}, low.Y, high.Y)
			for y := firstY; y <= lastY; y++ {
				firstX, lastX := g.clip(box, xAxis, Cell{Y: y, Z: z}, low.X, high.X)
				if firstX <= lastX && !yield(Row{First: Cell{firstX, y, z}, Count: lastX - firstX + 1}) {
					return
				}
			}
		}
	}
}

// clip considers the line of cells along an axis through zero, whose coordinate on that axis is 0.
// It returns the range of coordinates, within low to high, at which that line lies in box along the
// axis. The range errs on the wide side by a rounding error. If it is empty, last is below first.
func (g Grid) clip(box portable.Box, axis int, zero Cell, low, high int32) (first, last int32) {
	const slack = 1e-6
	origin := g.Position(zero)[axis]
	from := max(math.Ceil((box.Low[axis]-origin)/g.pitch[axis]-slack), float64(low))
	to := min(math.Floor((box.High[axis]-origin)/g.pitch[axis]+slack), float64(high))
	if from <= to { // false for a NaN too
		return int32(from), int32(to)
	}
	return 0, -1
}

// Span returns how many cells of the grid box can cover along each axis, at most.
func (g Grid) Span(box portable.Box) (x, y, z float64) {
	if box.IsEmpty() {
		return 0, 0, 0
	}
	along := func(axis int, size int32) float64 {
		return min(float64(size), math.Floor((box.High[axis]-box.Low[axis])/g.pitch[axis])+1)
	}
	return along(xAxis, g.Size.X), along(yAxis, g.Size.Y), along(zAxis, g.Size.Z)
}
