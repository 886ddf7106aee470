// Package near sums the points that lie within a distance of a place.
//
// Points fall into a grid of cells as wide as that distance. The grid wraps round, so it is only as large
// as the points are many, however far apart they are. A crowded cell also has a tree of boxes with their
// sums, so a box that is wholly in range costs as much as one point.
package near

import (
	"math"
	"math/bits"
	"slices"
)

// Point is a place on the plane. Its coordinates are below 1e100.
type Point struct{ X, Y float64 }

// Sum counts some points, and adds up their offsets from a place.
type Sum struct{ X, Y, Count float64 }

const (
	// leafSize is the most points that have no tree, and runSize the most that are tried without looking for one.
	leafSize, runSize = 16, 48
	// nowhere takes the place of a repeated point. Its square is still a number.
	nowhere = 1e150
)

// Index is built anew for each set of points, in the memory of the last.
type Index struct {
	reach, square, perCell float64
	columns, rows          int64 // powers of two
	// The points of cell i are points[starts[i]:starts[i+1]], and roots[i] is its tree if it is crowded.
	starts, roots []int32
	points        []Point
	boxes         []box
}

// cellOf never decreases as x grows, which is all that a search needs of its rounding.
func (ix *Index) cellOf(x float64) int64 {
	const far = 1 << 61
	x *= ix.perCell
	if x > far {
		return far
	} else if x < -far {
		return -far
	}
	return int64(math.Floor(x))
}

func (ix *Index) slotOf(p Point) int64 {
	return ix.cellOf(p.Y)&(ix.rows-1)*ix.columns + ix.cellOf(p.X)&(ix.columns-1)
}

// Build indexes the points of some lists, for a distance that is not negative. Points that are the same count once.
func (ix *Index) Build(lists [][]Point, distance float64) {
	ix.reach, ix.square, ix.perCell = float64(distance*(1+1e-9))+1e-150, distance*distance, 1/max(distance, 1e-6)
	count := ix.chooseGrid(lists)
	cells := int(ix.columns * ix.rows)
	ix.starts, ix.roots = resized(ix.starts, cells+2), resized(ix.roots, cells)
	ix.points, ix.boxes = resized(ix.points, count), ix.boxes[:0]
	clear(ix.starts)
	for _, list := range lists {
		for _, p := range list {
			ix.starts[ix.slotOf(p)+2]++
		}
	}
	for i := 2; i < len(ix.starts); i++ {
		ix.starts[i] += ix.starts[i-1]
	}
	for _, list := range lists {
		for _, p := range list {
			next := &ix.starts[ix.slotOf(p)+1]
			ix.points[*next] = p
			*next++
		}
	}
	for cell := range cells {
		if from, to := ix.starts[cell], ix.starts[cell+1]; to-from > leafSize {
			ix.roots[cell] = ix.plant(from, to)
		} else {
			dropRepeats(ix.points[from:to])
		}
	}
}

func resized[T any](list []T, length int) []T { return slices.Grow(list[:0], length)[:length] }

// chooseGrid covers the points, if that takes no more than about two cells for each.
func (ix *Index) chooseGrid(lists [][]Point) (count int) {
	all := emptyBox()
	for _, list := range lists {
		all.cover(list)
		count += len(list)
	}
	side := func(low, high float64) int64 {
		return 1 << bits.Len64(uint64(min(max(ix.cellOf(high)-ix.cellOf(low), 0), 1<<31)))
	}
	for ix.columns, ix.rows = side(all.low.X, all.high.X), side(all.low.Y, all.high.Y); ix.columns > (2*int64(count)+16)/ix.rows; {
		if ix.columns > ix.rows {
			ix.columns /= 2
		} else {
			ix.rows /= 2
		}
	}
	return count
}

func dropRepeats(points []Point) {
	for i := 1; i < len(points); i++ {
		if slices.Contains(points[:i], points[i]) {
			points[i] = Point{nowhere, nowhere}
		}
	}
}

// Around returns the sum of the points within the distance of a place, those on the border too.
func (ix *Index) Around(at Point) (sum Sum) {
	left, bottom := ix.cellOf(at.X-ix.reach), ix.cellOf(at.Y-ix.reach)
	width, height := min(ix.cellOf(at.X+ix.reach)-left+1, ix.columns), min(ix.cellOf(at.Y+ix.reach)-bottom+1, ix.rows)
	left &= ix.columns - 1
	wrapped := max(left+width-ix.columns, 0)
	for y := range height {
		row := (bottom + y) & (ix.rows - 1) * ix.columns
		if sum = ix.addCells(sum, at, row+left, row+left+width-wrapped); wrapped > 0 {
			sum = ix.addCells(sum, at, row, row+wrapped)
		}
	}
	return sum
}

func (ix *Index) addCells(sum Sum, at Point, first, end int64) Sum {
	if from, to := ix.starts[first], ix.starts[end]; to-from <= runSize {
		return ix.addPoints(sum, at, from, to)
	}
	for cell := first; cell < end; cell++ {
		if from, to := ix.starts[cell], ix.starts[cell+1]; to-from > leafSize {
			sum = ix.addBox(sum, at, ix.roots[cell])
		} else {
			sum = ix.addPoints(sum, at, from, to)
		}
	}
	return sum
}

func squared(x, y float64) float64 { return float64(x*x) + float64(y*y) }

var weights = [2]float64{0, 1}

// addPoints weighs each point by 0 or 1, since a branch would be guessed wrong for one in three.
func (ix *Index) addPoints(sum Sum, at Point, from, to int32) Sum {
	square := ix.square
	for _, p := range ix.points[from:to] {
		dx, dy, isIn := p.X-at.X, p.Y-at.Y, 0
		if squared(dx, dy) <= square {
			isIn = 1
		}
		weight := weights[isIn&1]
		sum = Sum{sum.X + float64(weight*dx), sum.Y + float64(weight*dy), sum.Count + weight}
	}
	return sum
}
