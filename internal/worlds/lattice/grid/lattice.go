package grid

import (
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
)

// Lattice says which cells touch, and numbers the directions from a cell to them.
type Lattice struct {
	offsets  [2][]Cell // by the parity of z, then by direction
	opposite []int
	position func(x, y, z float64, odd float64) portable.Vec
	pitch    portable.Vec // the distance between cells, rows and planes
	skewed   bool
}

// Directions returns how many cells touch each cell.
func (l *Lattice) Directions() int { return len(l.opposite) }

// Neighbor returns the cell that touches c in a direction.
func (l *Lattice) Neighbor(c Cell, direction int) Cell { return c.Add(l.offsets[c.Z&1][direction]) }

// Opposite returns the direction that leads back.
func (l *Lattice) Opposite(direction int) int { return l.opposite[direction] }

// Position returns where c lies in space, in units of the distance between neighbours.
func (l *Lattice) Position(c Cell) portable.Vec {
	return l.position(float64(c.X), float64(c.Y), float64(c.Z), float64(c.Z&1))
}

// Nearest returns the cell at a position.
func (l *Lattice) Nearest(p portable.Vec) (c Cell) {
	along := func(axis int) int32 { return int32(math.Round((p[axis] - l.Position(c)[axis]) / l.pitch[axis])) }
	c.Z = along(2)
	c.Y = along(1)
	c.X = along(0)
	return c
}

// Spans reports along which axes (x, y, z) the lattice links cells. A flat one spans two.
func (l *Lattice) Spans() (axes [3]bool) {
	for _, o := range l.offsets[0] {
		axes = [3]bool{axes[0] || o.X != 0, axes[1] || o.Y != 0, axes[2] || o.Z != 0}
	}
	return axes
}

// define completes a lattice. Without odd, all planes have the same offsets.
func define(l Lattice, even, odd []Cell) *Lattice {
	if odd == nil {
		odd = even
	}
	l.offsets = [2][]Cell{even, odd}
	for _, out := range even {
		l.opposite = append(l.opposite, slices.Index(l.offsets[out.Z&1], Cell{}.Sub(out)))
	}
	return &l
}

const (
	sin60 = 0.86602540378443864676
	layer = 1 / math.Sqrt2 // between the planes of a face-centred cubic lattice
)

func half(x float64) float64 { return float64(x / 2) }

var orthogonal = Lattice{
	pitch:    portable.Vec{1, 1, 1},
	position: func(x, y, z, _ float64) portable.Vec { return portable.Vec{x, y, z} },
}

// The lattices. Directions are numbered as in VisibleSim, which has two orders for the cubic one.
var (
	CubicSidesFirst = define(orthogonal, []Cell{{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}, {0, 0, 1}}, nil)
	Cubic           = define(orthogonal, []Cell{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}, nil)
	Square          = define(orthogonal, []Cell{{0, 1, 0}, {1, 0, 0}, {0, -1, 0}, {-1, 0, 0}}, nil)

	Hexagonal = define(Lattice{
		pitch:    portable.Vec{1, sin60, 1},
		position: func(x, y, z, _ float64) portable.Vec { return portable.Vec{x + half(y), float64(y * sin60), z} },
	}, []Cell{{1, 0, 0}, {0, 1, 0}, {-1, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {1, -1, 0}}, nil)

	// UprightHexagonal holds cylinders five units long, whose middle is at y = 2.5.
	UprightHexagonal = define(Lattice{
		pitch: portable.Vec{1, 5, sin60},
		position: func(x, y, z, odd float64) portable.Vec {
			return portable.Vec{x + half(odd), float64(5*y) + 2.5, float64(z * sin60)}
		},
	},
		[]Cell{{1, 0, 0}, {0, 0, 1}, {-1, 0, 1}, {-1, 0, 0}, {-1, 0, -1}, {0, 0, -1}},
		[]Cell{{1, 0, 0}, {1, 0, 1}, {0, 0, 1}, {-1, 0, 0}, {0, 0, -1}, {1, 0, -1}})

	FaceCentered = define(Lattice{
		pitch: portable.Vec{1, 1, layer},
		position: func(x, y, z, odd float64) portable.Vec {
			return portable.Vec{x + half(1+odd), y + half(1+odd), float64((z + 0.5) * layer)}
		},
	},
		[]Cell{
			{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 1}, {-1, -1, 1}, {0, -1, 1},
			{-1, 0, 0}, {0, -1, 0}, {-1, -1, -1}, {0, -1, -1}, {0, 0, -1}, {-1, 0, -1},
		},
		[]Cell{
			{1, 0, 0}, {0, 1, 0}, {1, 1, 1}, {0, 1, 1}, {0, 0, 1}, {1, 0, 1},
			{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}, {1, 0, -1}, {1, 1, -1}, {0, 1, -1},
		})

	SkewedFaceCentered = define(Lattice{
		pitch:  portable.Vec{1, 1, layer},
		skewed: true,
		position: func(x, y, z, _ float64) portable.Vec {
			return portable.Vec{x + half(1+z), y + half(1+z), float64((z + 0.5) * layer)}
		},
	}, []Cell{
		{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 1}, {-1, -1, 1}, {0, -1, 1},
		{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}, {1, 0, -1}, {1, 1, -1}, {0, 1, -1},
	}, nil)
)
