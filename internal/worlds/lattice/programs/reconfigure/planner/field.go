package planner

import (
	"cmp"
	"math"
	"slices"

	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

// Energies are in the units of a point. These values gave the most plans for random shapes.
const (
	// A flat shape needs strong bonds, because one pit in its outline blocks all traffic.
	flatBondEnergy  = 6 * unitsPerWidth
	solidBondEnergy = 3 * unitsPerWidth / 2
)

// A field gives a module an energy in each cell: its distance from a centre, less some for each
// neighbour, and plus as much for each pit that it makes. So modules gather at the centre as atoms
// do on a crystal, layer by layer, and leave a surface that is easy to travel.
type field struct {
	center     point
	bondEnergy int
}

// fieldFor returns the field in which two shapes are to melt. It draws them to a place beside both,
// since a cavity opens only if the modules around it have to move.
func fieldFor(a, b *shape, attempt int) field {
	// A small crystal may be too firm to flow, so some attempts have weaker bonds.
	const attemptsPerWeakField = 5
	s := a.space
	f := field{bondEnergy: solidBondEnergy}
	if s.isFlat() {
		f.bondEnergy = flatBondEnergy
	}
	if (attempt+1)%attemptsPerWeakField == 0 {
		f.bondEnergy /= 2
	}

	modules := slices.Concat(a.nodes(), b.nodes())
	if attempt == 0 && s.isFlat() {
		// Trips round a flat shape are long, so it pays to make it compact where it is.
		f.center = s.positions[s.middleOf(modules)]
		return f
	}
	center := s.placeBeside(modules, s.ballRadius(len(modules)/2), attempt)
	f.center = s.positions[center]
	return f
}

// middleOf returns the one of some cells that is closest to their centre.
func (s *space) middleOf(cells []node) node {
	var center point
	for axis := range center {
		for _, n := range cells {
			center[axis] += s.positions[n][axis]
		}
		center[axis] /= len(cells)
	}
	return slices.MinFunc(cells, func(m, n node) int {
		return cmp.Compare(s.squaredDistance(m, center), s.squaredDistance(n, center))
	})
}

// placeBeside returns a cell near the middle of some modules, with room for a ball that is clear of them,
// or with as much room as the grid has. It is the best of some random cells. Later attempts draw
// fewer, and so try more different places.
func (s *space) placeBeside(modules []node, radius, attempt int) node {
	const (
		mostSamples = 400
		// lackWeight sets what a lack of room costs, beside the distance from the middle.
		lackWeight = 4
	)
	middle := s.middleOf(modules)
	random := sim.NewRand(uint64(attempt), 0)
	best := middle
	least := math.MaxInt
	for range mostSamples / (1 + attempt) {
		cell := s.cellOf(middle)
		for _, axis := range s.axes {
			cell = add(cell, scale(axis, random.IntN(6*radius+1)-3*radius))
		}
		if !s.problem.Lattice.Contains(cell) {
			continue
		}
		n := s.nodeOf(cell)
		cost := s.distance(n, middle)
		if cost >= least {
			continue
		}
		nearest := slices.MinFunc(modules, func(a, b node) int {
			return cmp.Compare(s.squaredDistance(a, s.positions[n]), s.squaredDistance(b, s.positions[n]))
		})
		cost += lackWeight * max(0, radius*unitsPerWidth-s.distance(nearest, n))
		if cost < least {
			best = n
			least = cost
		}
	}
	return best
}

// ballRadius returns about how many modules' widths the radius of a ball of so many modules is,
// or of a disc in a flat lattice.
func (s *space) ballRadius(modules int) int {
	for radius := 1; ; radius++ {
		volume := 4 * radius * radius * radius
		if s.isFlat() {
			volume = 3 * radius * radius
		}
		if volume >= modules {
			return radius
		}
	}
}

func scale(c lattice.Cell, factor int) lattice.Cell {
	return lattice.Cell{X: factor * c.X, Y: factor * c.Y, Z: factor * c.Z}
}
