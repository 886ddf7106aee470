package reconfigure

import (
	"iter"

	"github.com/myriad/myriad/lattice"
)

// lane is the geometry of an upright plane, seen with x to the right and z up.
type lane struct {
	lattice.Geometry
	*compass
}

// compass names the lattice's directions that lie in a lane.
type compass struct {
	clockwise       []int // from the left
	down            []int // the rightmost first
	upLeft, upRight int
}

var (
	hexagonal = &compass{clockwise: []int{3, 2, 1, 0, 5, 4}, down: []int{5, 4}, upLeft: 2, upRight: 1}
	square    = &compass{clockwise: []int{3, 2, 0, 5}, down: []int{5}, upLeft: 2, upRight: 2}

	compasses = map[string]*compass{"C2D": hexagonal, "RB": square}
)

func laneOf(m *module) lane { return lane{m.Lattice(), compasses[m.Family()]} }

func left(c cell) cell  { return cell{X: c.X - 1, Y: c.Y, Z: c.Z} }
func right(c cell) cell { return cell{X: c.X + 1, Y: c.Y, Z: c.Z} }

// across returns the same place, some lanes further on.
func across(c cell, lanes int) cell { return cell{X: c.X, Y: c.Y + lanes, Z: c.Z} }

// around yields a cell's neighbours, clockwise from the left.
func (l lane) around(centre cell) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for _, direction := range l.clockwise {
			if !yield(l.Neighbor(centre, direction)) {
				return
			}
		}
	}
}

// next returns the neighbour of centre that comes after another, clockwise.
func (l lane) next(centre, after cell) cell {
	for i, direction := range l.clockwise {
		if l.Neighbor(centre, direction) == after {
			return l.Neighbor(centre, l.clockwise[(i+1)%len(l.clockwise)])
		}
	}
	return left(centre)
}

func (l lane) touches(a, b cell) bool {
	for c := range l.around(a) {
		if c == b {
			return true
		}
	}
	return false
}

// borders is touches, but counts the squares that share only a corner.
func (l lane) borders(a, b cell) bool {
	if l.compass == square {
		return max(a.X-b.X, b.X-a.X, a.Z-b.Z, b.Z-a.Z) == 1
	}
	return l.touches(a, b)
}

// support returns the cell of a shape that c stands on, if there is one.
func (l lane) support(c cell, inShape func(cell) bool) (cell, bool) {
	for _, direction := range l.down {
		if below := l.Neighbor(c, direction); inShape(below) {
			return below, true
		}
	}
	return cell{}, false
}
