// Package grid is the geometry of lattices: cells, their neighbours, the bounds of a
// world, and a sparse index of what stands where.
package grid

import (
	"fmt"
	"math"

	"github.com/myriad/myriad/internal/core/portable"
)

// MaxSide is the most cells that a grid has along one axis.
const MaxSide = 1_000_000

// Cell is a place on a lattice.
type Cell struct{ X, Y, Z int32 }

// Add returns c moved by offset.
func (c Cell) Add(offset Cell) Cell { return Cell{c.X + offset.X, c.Y + offset.Y, c.Z + offset.Z} }

// Sub returns the offset from other to c.
func (c Cell) Sub(other Cell) Cell { return Cell{c.X - other.X, c.Y - other.Y, c.Z - other.Z} }

func (c Cell) String() string { return fmt.Sprintf("%d,%d,%d", c.X, c.Y, c.Z) }

// Grid is the bounded part of a lattice that a world may use.
type Grid struct {
	*Lattice
	Size Cell
}

// Plane returns the lowest and highest cells of plane z.
func (g Grid) Plane(z int32) (low, high Cell) {
	low = Cell{0, 0, z}
	if g.skewed { // the range leans against the skew, so that the grid stands upright
		low.X, low.Y = -(z >> 1), -(z >> 1)
	}
	return low, low.Add(Cell{g.Size.X - 1, g.Size.Y - 1, 0})
}

// Contains reports whether c is one of the grid's cells.
func (g Grid) Contains(c Cell) bool {
	low, high := g.Plane(c.Z)
	return c.Z >= 0 && c.Z < g.Size.Z && c.X >= low.X && c.X <= high.X && c.Y >= low.Y && c.Y <= high.Y
}

// Row is a run of cells along x.
type Row struct {
	First Cell
	Count int32
}

// Cell returns the row's cell number i.
func (r Row) Cell(i int32) Cell { return Cell{r.First.X + i, r.First.Y, r.First.Z} }

// RowsIn yields the grid's cells whose position lies in box, with x fastest, then y, then z.
func (g Grid) RowsIn(box portable.Box) func(yield func(Row) bool) {
	return func(yield func(Row) bool) {
		firstZ, lastZ := steps(box, 2, g.Position(Cell{})[2], g.pitch[2], 0, g.Size.Z-1)
		for z := firstZ; z <= lastZ; z++ {
			low, high := g.Plane(z)
			firstY, lastY := steps(box, 1, g.Position(Cell{0, 0, z})[1], g.pitch[1], low.Y, high.Y)
			for y := firstY; y <= lastY; y++ {
				firstX, lastX := steps(box, 0, g.Position(Cell{0, y, z})[0], 1, low.X, high.X)
				if firstX <= lastX && !yield(Row{Cell{firstX, y, z}, lastX - firstX + 1}) {
					return
				}
			}
		}
	}
}

// Span returns how many cells of the grid box can cover along each axis, at most.
func (g Grid) Span(box portable.Box) (x, y, z float64) {
	if box.IsEmpty() {
		return 0, 0, 0
	}
	along := func(axis int, size int32) float64 {
		return min(float64(size), math.Floor((box.High[axis]-box.Low[axis])/g.pitch[axis])+1)
	}
	return along(0, g.Size.X), along(1, g.Size.Y), along(2, g.Size.Z)
}

// steps returns the range of i, within [low, high], for which origin + i·pitch lies in
// box along one axis. It errs on the wide side by a rounding error.
func steps(box portable.Box, axis int, origin, pitch float64, low, high int32) (first, last int32) {
	const slack = 1e-6
	from := max(math.Ceil((box.Low[axis]-origin)/pitch-slack), float64(low))
	to := min(math.Floor((box.High[axis]-origin)/pitch+slack), float64(high))
	if !(from <= to) {
		return 0, -1
	}
	return int32(from), int32(to)
}
