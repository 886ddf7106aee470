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
	// maxSweeps ends a flow in which modules take each other's places. That can happen, since a module
	// counts only the pits beside it.
	maxSweeps = 100
)

// A field gives a module an energy in each cell: its distance from a centre, less some for each
// neighbour, and plus as much for each pit that it makes. So modules gather at the centre as atoms
// do on a crystal, layer by layer, and leave a surface that is easy to travel.
type field struct {
	center     point
	bondEnergy int
}

// melt lets the shape flow in a field, until no module can lower its energy. The farthest go first.
func (s *shape) melt(f field) {
	for range maxSweeps {
		tripsBefore := len(s.history)
		modules := s.nodes()
		slices.SortStableFunc(modules, func(a, b node) int {
			return cmp.Compare(s.squaredDistance(b, f.center), s.squaredDistance(a, f.center))
		})
		for _, n := range modules {
			if !s.isExhausted() && s.canLeave(n) {
				s.relax(n, f)
			}
		}
		if len(s.history) == tripsBefore {
			return
		}
	}
}

// relax moves a module to the cell of least energy that it can reach.
func (s *shape) relax(n node, f field) {
	s.lift(n)
	s.run(search{from: []node{n}, expand: s.overSurface(s.time)})

	best := n
	least := s.baseEnergy(n, f) + f.bondEnergy*s.pitsMade(n)
	for _, candidate := range s.reached[1:] {
		// Counting pits is slow, so a candidate gets no credit for those that it would remove.
		energy := s.baseEnergy(candidate, f)
		if energy < least {
			energy += f.bondEnergy * max(0, s.pitsMade(candidate))
		}
		if energy < least {
			best = candidate
			least = energy
		}
	}

	s.put(n)
	if best != n {
		s.travel(s.pathTo(best))
	}
}

// baseEnergy returns the energy that a module would have in an empty cell, without that of pits.
func (s *shape) baseEnergy(n node, f field) int {
	return int(math.Sqrt(float64(s.squaredDistance(n, f.center)))) - f.bondEnergy*s.countNeighbors(n)
}

func (s *shape) countNeighbors(n node) (count int) {
	for _, neighbor := range s.neighbors(n) {
		if s.has(neighbor) {
			count++
		}
	}
	return count
}

// pitsMade returns by how much a module in an empty cell would raise the number of pits there and beside it.
func (s *shape) pitsMade(n node) int {
	before := s.countPits(n)
	s.put(n)
	defer s.lift(n)
	return s.countPits(n) - before
}

// countPits counts the pits among a cell and its neighbours.
func (s *shape) countPits(n node) (count int) {
	if s.isPit(n) {
		count++
	}
	for _, neighbor := range s.neighbors(n) {
		if s.isPit(neighbor) {
			count++
		}
	}
	return count
}

// isPit reports whether n is an empty cell beside the shape that no module can enter, although it is not sealed.
func (s *shape) isPit(n node) bool {
	if s.has(n) || s.places[n].isOutside {
		return false
	}
	neighbors := s.countNeighbors(n)
	return neighbors > 0 && neighbors < s.directions && !s.canStep(n, s.reversedTime())
}

// fieldFor returns the field in which two shapes are to melt. At the first attempt it draws them to
// their common centre. Later ones draw them ever farther from there, in a random direction, since a
// cavity opens only if the modules around it have to move.
func fieldFor(a, b *shape, attempt int) field {
	const (
		attemptsToFullReach = 3
		// A small crystal may be too firm to flow, so some attempts have weaker bonds.
		attemptsPerWeakField = 5
	)
	s := a.space
	f := field{bondEnergy: solidBondEnergy}
	if s.isFlat() {
		f.bondEnergy = flatBondEnergy
	}
	if (attempt+1)%attemptsPerWeakField == 0 {
		f.bondEnergy /= 2
	}

	nodes := slices.Concat(a.nodes(), b.nodes())
	for axis := range f.center {
		for _, n := range nodes {
			f.center[axis] += s.places[n].position[axis]
		}
		f.center[axis] /= len(nodes)
	}
	if attempt == 0 {
		return f
	}

	middle := slices.MinFunc(nodes, func(m, n node) int {
		return cmp.Compare(s.squaredDistance(m, f.center), s.squaredDistance(n, f.center))
	})
	reach := 1 + s.ballDiameter(len(nodes)/2)*min(attempt, attemptsToFullReach)/attemptsToFullReach
	random := sim.NewRand(uint64(attempt), 0)
	f.center = s.places[s.randomNodeAt(middle, reach, &random)].position
	return f
}

// isFlat reports whether the lattice is a plane, which has no neighbours along either y or z.
func (s *space) isFlat() bool {
	neighbors := s.tables[0].offsets[:s.directions]
	spansY := slices.ContainsFunc(neighbors, func(offset lattice.Cell) bool { return offset.Y != 0 })
	spansZ := slices.ContainsFunc(neighbors, func(offset lattice.Cell) bool { return offset.Z != 0 })
	return !spansY || !spansZ
}

// ballDiameter returns about how many modules wide a ball of so many modules is, or a disc in a flat lattice.
func (s *space) ballDiameter(modules int) int {
	for diameter := 1; ; diameter++ {
		volume := diameter * diameter * diameter / 2
		if s.isFlat() {
			volume = diameter * diameter * 3 / 4
		}
		if volume >= modules {
			return diameter
		}
	}
}

// randomNodeAt returns a random cell of the grid that is a number of cells away from another,
// or as far as the grid allows.
func (s *space) randomNodeAt(from node, distance int, random *sim.Rand) node {
	s.run(search{
		from: []node{from},
		expand: func(n node, found func(node)) {
			if int(s.visits[n].depth) == distance {
				return
			}
			for _, neighbor := range s.neighbors(n) {
				if !s.places[neighbor].isOutside {
					found(neighbor)
				}
			}
		},
	})
	depth := s.visits[s.reached[len(s.reached)-1]].depth
	first := slices.IndexFunc(s.reached, func(n node) bool { return s.visits[n].depth == depth })
	farthest := s.reached[first:]
	return farthest[random.IntN(len(farthest))]
}
