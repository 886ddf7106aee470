package grid

import (
	"math"

	"github.com/myriad/myriad/internal/core/portable"
)

// The directions of all these lattices are numbered as in VisibleSim.

const (
	sin60 = 0.86602540378443864676
	// planeDistance is the distance between the planes of a face-centred cubic lattice.
	planeDistance = 1 / math.Sqrt2
)

// half returns x/2. The conversion keeps the compiler from fusing it with an addition,
// which it would do on some CPUs only.
func half(x float64) float64 { return float64(x / 2) }

var orthogonal = Lattice{
	pitch:    portable.Vec{1, 1, 1},
	position: func(x, y, z, _ float64) portable.Vec { return portable.Vec{x, y, z} },
}

// Cubic is the simple cubic lattice.
var Cubic = orthogonal.withOffsets([]Cell{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}, nil)

// CubicSidesFirst is the simple cubic lattice with the four horizontal directions first, as BlinkyBlocks have them.
var CubicSidesFirst = orthogonal.withOffsets(
	[]Cell{{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}, {0, 0, 1}}, nil)

// Square is the square lattice in the horizontal plane.
var Square = orthogonal.withOffsets([]Cell{{0, 1, 0}, {1, 0, 0}, {0, -1, 0}, {-1, 0, 0}}, nil)

// Hexagonal is the hexagonal lattice in the horizontal plane. Each row is shifted half a cell from the one before.
var Hexagonal = Lattice{
	pitch:    portable.Vec{1, sin60, 1},
	position: func(x, y, z, _ float64) portable.Vec { return portable.Vec{x + half(y), float64(y * sin60), z} },
}.withOffsets([]Cell{{1, 0, 0}, {0, 1, 0}, {-1, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {1, -1, 0}}, nil)

// UprightHexagonal is the hexagonal lattice in the plane of x and z, with odd rows shifted half a cell.
// It holds cylinders that are five units long, and whose middle is at y = 2.5.
var UprightHexagonal = Lattice{
	pitch: portable.Vec{1, 5, sin60},
	position: func(x, y, z, odd float64) portable.Vec {
		return portable.Vec{x + half(odd), float64(5*y) + 2.5, float64(z * sin60)}
	},
}.withOffsets(
	[]Cell{{1, 0, 0}, {0, 0, 1}, {-1, 0, 1}, {-1, 0, 0}, {-1, 0, -1}, {0, 0, -1}},
	[]Cell{{1, 0, 0}, {1, 0, 1}, {0, 0, 1}, {-1, 0, 0}, {0, 0, -1}, {1, 0, -1}},
)

// FaceCentered is the face-centred cubic lattice, with odd planes shifted half a cell along x and y.
var FaceCentered = Lattice{
	pitch: portable.Vec{1, 1, planeDistance},
	position: func(x, y, z, odd float64) portable.Vec {
		return portable.Vec{x + half(1+odd), y + half(1+odd), float64((z + 0.5) * planeDistance)}
	},
}.withOffsets(
	[]Cell{
		{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 1}, {-1, -1, 1}, {0, -1, 1},
		{-1, 0, 0}, {0, -1, 0}, {-1, -1, -1}, {0, -1, -1}, {0, 0, -1}, {-1, 0, -1},
	},
	[]Cell{
		{1, 0, 0}, {0, 1, 0}, {1, 1, 1}, {0, 1, 1}, {0, 0, 1}, {1, 0, 1},
		{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}, {1, 0, -1}, {1, 1, -1}, {0, 1, -1},
	},
)

// SkewedFaceCentered is the same lattice with each plane shifted half a cell further than the one below.
var SkewedFaceCentered = Lattice{
	pitch:    portable.Vec{1, 1, planeDistance},
	isSkewed: true,
	position: func(x, y, z, _ float64) portable.Vec {
		return portable.Vec{x + half(1+z), y + half(1+z), float64((z + 0.5) * planeDistance)}
	},
}.withOffsets([]Cell{
	{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 1}, {-1, -1, 1}, {0, -1, 1},
	{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}, {1, 0, -1}, {1, 1, -1}, {0, 1, -1},
}, nil)
