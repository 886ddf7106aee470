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
	middle := s.nearestTo(meetingPoint(a, b), modules)
	if s.isFlat() && attempt%flatMeltsInARow == 0 {
		// Trips round a flat shape are long, so it pays to make it compact where it is.
		f.center = s.positions[middle]
		return f
	}
	center := s.placeBeside(modules, middle, s.ballRadius(len(modules)/2), attempt)
	f.center = s.positions[center]
	return f
}

// meetingPoint returns a point between the centres of two shapes, closer to that of the more compact one.
// A thin shape flows easily along itself, but a rough heap that is drawn far away grows a crooked arm,
// whose pits then block the way.
func meetingPoint(a, b *shape) (p point) {
	centerA, varianceA := a.spread()
	centerB, varianceB := b.spread()
	for axis := range p {
		p[axis] = centerA[axis] + (centerB[axis]-centerA[axis])*varianceA/(varianceA+varianceB)
	}
	return p
}

// spread returns the shape's centre, and the mean squared distance from it in modules' widths, which is at least 1.
func (s *shape) spread() (center point, variance int) {
	modules := s.nodes()
	for axis := range center {
		for _, n := range modules {
			center[axis] += s.positions[n][axis]
		}
		center[axis] /= len(modules)
	}
	for _, n := range modules {
		variance += s.squaredDistance(n, center) / (unitsPerWidth * unitsPerWidth)
	}
	return center, 1 + variance/len(modules)
}

// nearestTo returns whichever of the cells is closest to a point.
func (s *space) nearestTo(p point, cells []node) node {
	return slices.MinFunc(cells, func(m, n node) int {
		return cmp.Compare(s.squaredDistance(m, p), s.squaredDistance(n, p))
	})
}

// placeBeside returns a cell near the middle of some modules, with room for a ball that is clear of them,
// or with as much room as the grid has. It is the best of some random cells. Later attempts draw
// fewer, and so try more different places.
func (s *space) placeBeside(modules []node, middle node, radius, attempt int) node {
	const (
		mostSamples = 400
		// lackWeight sets what a lack of room costs, beside the distance from the middle.
		lackWeight = 4
	)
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
		nearest := s.nearestTo(s.positions[n], modules)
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
