package grid

import (
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
)

// Lattice says which cells touch, and numbers the directions from a cell to them.
type Lattice struct {
	offsets  [2][]Cell // indexed by the parity of z, then by direction
	opposite []int     // indexed by direction
	// position places a cell in space. Its last argument is 1 in an odd plane, and otherwise 0.
	position func(x, y, z, odd float64) portable.Vec
	pitch    portable.Vec // the distances between cells, between rows and between planes
	isSkewed bool         // each plane is shifted half a cell along x and y from the one below
}

// Directions returns how many cells touch each cell.
func (l *Lattice) Directions() int { return len(l.opposite) }

// Neighbor returns the cell that touches c in a direction.
func (l *Lattice) Neighbor(c Cell, direction int) Cell { return c.Add(l.offsets[c.Z&1][direction]) }

// Offsets lists the offsets from c to the cells that touch it, by direction. The caller must not change them.
func (l *Lattice) Offsets(c Cell) []Cell { return l.offsets[c.Z&1] }

// Touch reports whether two cells are neighbours.
func (l *Lattice) Touch(a, b Cell) bool { return slices.Contains(l.offsets[a.Z&1], b.Sub(a)) }

// Opposite returns the direction that leads back.
func (l *Lattice) Opposite(direction int) int { return l.opposite[direction] }

// Position returns where c lies in space, in units of the distance between neighbours.
func (l *Lattice) Position(c Cell) portable.Vec {
	return l.position(float64(c.X), float64(c.Y), float64(c.Z), float64(c.Z&1))
}

// Nearest returns the cell at a position. It finds the plane first and then the row,
// since each can shift the coordinates that follow.
func (l *Lattice) Nearest(p portable.Vec) Cell {
	var c Cell
	along := func(axis int) int32 { return int32(math.Round((p[axis] - l.Position(c)[axis]) / l.pitch[axis])) }
	c.Z = along(zAxis)
	c.Y = along(yAxis)
	c.X = along(xAxis)
	return c
}

// Spans reports along which axes (x, y, z) the lattice links cells. A flat lattice spans two.
func (l *Lattice) Spans() (axes [3]bool) {
	for _, offset := range l.offsets[0] {
		axes[xAxis] = axes[xAxis] || offset.X != 0
		axes[yAxis] = axes[yAxis] || offset.Y != 0
		axes[zAxis] = axes[zAxis] || offset.Z != 0
	}
	return axes
}

// withOffsets completes a lattice with the offsets to a cell's neighbours, in the order of the
// directions. If odd is nil, odd planes have the same offsets as even ones.
func (l Lattice) withOffsets(even, odd []Cell) *Lattice {
	if odd == nil {
		odd = even
	}
	l.offsets = [2][]Cell{even, odd}
	for _, offset := range even {
		back := Cell{}.Sub(offset)
		l.opposite = append(l.opposite, slices.Index(l.offsets[offset.Z&1], back))
	}
	return &l
}
