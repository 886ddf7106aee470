package reconfigure

import (
	"iter"

	"github.com/myriad/myriad/lattice"
)

// A lane is the geometry of an upright plane, seen with x to the right and z up.
// In a lane, a run is an unbroken row of cells along x, and the floor is z = 0.
type lane struct {
	lattice.Geometry
	*directions
}

// The directions are the numbers of those directions of a lattice that lie in a lane.
type directions struct {
	// clockwise lists them all, beginning with left.
	clockwise []int
	// down lists those that lead down, the rightmost first.
	down []int
	// upLeft and upRight are the same direction in a square lattice.
	upLeft  int
	upRight int
}

var (
	hexagonal = &directions{clockwise: []int{3, 2, 1, 0, 5, 4}, down: []int{5, 4}, upLeft: 2, upRight: 1}
	square    = &directions{clockwise: []int{3, 2, 0, 5}, down: []int{5}, upLeft: 2, upRight: 2}

	directionsByFamily = map[string]*directions{"C2D": hexagonal, "RB": square}
)

func laneOf(m *module) lane {
	return lane{Geometry: m.Lattice(), directions: directionsByFamily[m.Family()]}
}

func left(c cell) cell  { return cell{X: c.X - 1, Y: c.Y, Z: c.Z} }
func right(c cell) cell { return cell{X: c.X + 1, Y: c.Y, Z: c.Z} }

// across returns the same place, so many lanes further along y.
func across(c cell, lanes int) cell { return cell{X: c.X, Y: c.Y + lanes, Z: c.Z} }

// neighbors yields a cell's neighbours in the lane, clockwise from the left.
func (l lane) neighbors(center cell) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for _, direction := range l.clockwise {
			if !yield(l.Neighbor(center, direction)) {
				return
			}
		}
	}
}

// nextClockwise returns the neighbour of center that follows another. If that is no neighbour, it returns the left one.
func (l lane) nextClockwise(center, after cell) cell {
	for i, direction := range l.clockwise {
		if l.Neighbor(center, direction) == after {
			return l.Neighbor(center, l.clockwise[(i+1)%len(l.clockwise)])
		}
	}
	return left(center)
}

// areAdjacent reports whether two cells of the lane share a side.
func (l lane) areAdjacent(a, b cell) bool {
	for c := range l.neighbors(a) {
		if c == b {
			return true
		}
	}
	return false
}

// borders reports whether two cells of the lane share a side or a corner. Hexagons never share only a corner.
func (l lane) borders(a, b cell) bool {
	if l.directions == square {
		return max(a.X-b.X, b.X-a.X, a.Z-b.Z, b.Z-a.Z) == 1
	}
	return l.areAdjacent(a, b)
}

// support returns the rightmost cell of a shape that c stands on, if there is one.
func (l lane) support(c cell, isInShape func(cell) bool) (cell, bool) {
	for _, direction := range l.down {
		if below := l.Neighbor(c, direction); isInShape(below) {
			return below, true
		}
	}
	return cell{}, false
}

// isSupported reports whether c stands on a cell of a shape.
func (l lane) isSupported(c cell, isInShape func(cell) bool) bool {
	_, isFound := l.support(c, isInShape)
	return isFound
}
