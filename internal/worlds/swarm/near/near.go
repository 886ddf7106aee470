// Package near is the spatial index behind FOLLOW. It sums the points within a fixed distance of a place.
//
// Build sorts the points into a uniform grid whose cells are as wide as that distance, so a query
// reads about three rows of three cells. The grid wraps round in both directions, like a hash
// table. Its size therefore follows from the number of points, however far apart they lie. Distant
// points may share a cell, which does no harm, because a query tests the real distance.
//
// A cell with more than leafSize points also gets a k-d tree, in which every node stores the
// bounding box and the sum of its points. A query adds a node that is wholly in range in one
// operation, skips one that is wholly out of range, and descends only into nodes that the circle's
// border cuts. With n points in range, a query thus costs about the square root of n.
//
// Points with equal coordinates count once. Build moves each duplicate far out of every range.
//
// Floating-point addition is not associative, so the order in which a query adds cells, nodes and
// points is part of a run's result. That order depends only on the order of the points given to
// Build. Products are wrapped in float64(...), which stops the compiler from fusing them with an
// addition on some processors and not on others.
package near

import (
	"iter"
	"math"
	"math/bits"
	"slices"
)

// Point is a place on the plane. Its coordinates are below 1e100.
type Point struct{ X, Y float64 }

// Sum holds the number of some points, and the sum of their offsets from a place.
type Sum struct{ X, Y, Count float64 }

const (
	// leafSize is the most points in a tree's leaf, or in a cell that has no tree.
	leafSize = 16
	// maxLinearScan is the most points in a row of cells that a query tests without using trees.
	maxLinearScan = 48
	// outOfRange is both coordinates of a duplicate point. Its square is still finite.
	outOfRange = 1e150
	// minCellWidth keeps the grid usable when the distance is zero.
	minCellWidth = 1e-6
)

// Index answers queries about one set of points. Each Build reuses the memory of the one before.
type Index struct {
	// reach is the distance, enlarged so that rounding cannot make a query miss a cell.
	reach           float64
	distanceSquared float64
	cellsPerUnit    float64
	// columns and rows are powers of two, so that a bit mask wraps a coordinate.
	columns, rows int64

	// The points of cell i are points[starts[i]:starts[i+1]].
	starts []int32
	points []Point
	// roots[i] is the root of cell i's tree in nodes, if the cell has more than leafSize points.
	roots []int32
	nodes []node
}

// Build indexes the points of all the lists, for queries with a distance that is not negative.
func (ix *Index) Build(lists [][]Point, distance float64) {
	ix.reach = float64(distance*(1+1e-9)) + 1e-150
	ix.distanceSquared = distance * distance
	ix.cellsPerUnit = 1 / max(distance, minCellWidth)

	count := ix.chooseGridSize(lists)
	cells := int(ix.columns * ix.rows)
	ix.sortIntoCells(lists, count, cells)

	ix.roots = resized(ix.roots, cells)
	ix.nodes = ix.nodes[:0]
	for cell := range cells {
		from, to := ix.starts[cell], ix.starts[cell+1]
		if to-from > leafSize {
			ix.roots[cell] = ix.buildTree(from, to)
		} else {
			discardDuplicates(ix.points[from:to])
		}
	}
}

// chooseGridSize makes the grid cover all points, or as much as about two cells for each point
// can. It returns the number of points.
func (ix *Index) chooseGridSize(lists [][]Point) (count int) {
	bounds := emptyBox()
	for _, list := range lists {
		bounds.include(list)
		count += len(list)
	}
	ix.columns = ix.cellsToCover(bounds.low.X, bounds.high.X)
	ix.rows = ix.cellsToCover(bounds.low.Y, bounds.high.Y)

	maxCells := 2*int64(count) + 16
	for ix.columns > maxCells/ix.rows {
		if ix.columns > ix.rows {
			ix.columns /= 2
		} else {
			ix.rows /= 2
		}
	}
	return count
}

// cellsToCover returns the least power of two of cells that covers an interval.
func (ix *Index) cellsToCover(low, high float64) int64 {
	span := min(max(ix.gridCoordinate(high)-ix.gridCoordinate(low), 0), 1<<31)
	return 1 << bits.Len64(uint64(span))
}

// sortIntoCells is a stable counting sort. The counts are stored two places up, so that the
// running sum leaves each cell's start one place up, and filling the cell moves that to its end.
func (ix *Index) sortIntoCells(lists [][]Point, count, cells int) {
	ix.points = resized(ix.points, count)
	ix.starts = resized(ix.starts, cells+2)
	clear(ix.starts)

	for _, list := range lists {
		for _, p := range list {
			ix.starts[ix.cellOf(p)+2]++
		}
	}
	for i := 2; i < len(ix.starts); i++ {
		ix.starts[i] += ix.starts[i-1]
	}
	for _, list := range lists {
		for _, p := range list {
			next := &ix.starts[ix.cellOf(p)+1]
			ix.points[*next] = p
			*next++
		}
	}
}

// gridCoordinate returns a column or a row before wrapping. It never decreases as x grows, which
// is all that a query needs of its rounding.
func (ix *Index) gridCoordinate(x float64) int64 {
	const limit = 1 << 61
	x *= ix.cellsPerUnit
	if x > limit {
		return limit
	}
	if x < -limit {
		return -limit
	}
	return int64(math.Floor(x))
}

func (ix *Index) cellOf(p Point) int64 {
	row := ix.gridCoordinate(p.Y) & (ix.rows - 1)
	column := ix.gridCoordinate(p.X) & (ix.columns - 1)
	return row*ix.columns + column
}

func resized[T any](list []T, length int) []T { return slices.Grow(list[:0], length)[:length] }

// discardDuplicates moves every point that equals an earlier one out of range.
func discardDuplicates(points []Point) {
	for i := 1; i < len(points); i++ {
		if slices.Contains(points[:i], points[i]) {
			points[i] = Point{X: outOfRange, Y: outOfRange}
		}
	}
}

// A window is the columns and rows, before wrapping, in which a query may find points.
type window struct{ left, right, bottom, top int64 }

func (ix *Index) windowAround(center Point) window {
	return window{
		left:   ix.gridCoordinate(center.X - ix.reach),
		right:  ix.gridCoordinate(center.X + ix.reach),
		bottom: ix.gridCoordinate(center.Y - ix.reach),
		top:    ix.gridCoordinate(center.Y + ix.reach),
	}
}

// cellRanges yields a window's cells, as ranges from a first cell to before an end that lie in one row.
func (ix *Index) cellRanges(w window) iter.Seq2[int64, int64] {
	return func(yield func(first, end int64) bool) {
		width := min(w.right-w.left+1, ix.columns)
		left := w.left & (ix.columns - 1)
		// The last wrappedColumns of each row continue at the grid's left edge.
		wrappedColumns := max(left+width-ix.columns, 0)
		for y := range min(w.top-w.bottom+1, ix.rows) {
			rowStart := ((w.bottom + y) & (ix.rows - 1)) * ix.columns
			if !yield(rowStart+left, rowStart+left+width-wrappedColumns) {
				return
			}
			if wrappedColumns > 0 && !yield(rowStart, rowStart+wrappedColumns) {
				return
			}
		}
	}
}

// Around returns the sum of the points within the distance of a place, including those on the border.
func (ix *Index) Around(center Point) (sum Sum) {
	for first, end := range ix.cellRanges(ix.windowAround(center)) {
		sum = ix.addCells(sum, center, first, end)
	}
	return sum
}

// addCells adds the points in range from the cells first to end-1, which lie in one row.
func (ix *Index) addCells(sum Sum, center Point, first, end int64) Sum {
	if from, to := ix.starts[first], ix.starts[end]; to-from <= maxLinearScan {
		return ix.addPoints(sum, center, from, to)
	}
	for cell := first; cell < end; cell++ {
		from, to := ix.starts[cell], ix.starts[cell+1]
		if to-from > leafSize {
			sum = ix.addTree(sum, center, ix.roots[cell])
		} else {
			sum = ix.addPoints(sum, center, from, to)
		}
	}
	return sum
}

func lengthSquared(x, y float64) float64 { return float64(x*x) + float64(y*y) }

// weights turns the result of a range test into a factor without a branch.
var weights = [2]float64{0, 1}

// addPoints adds those of points[from:to] that are in range.
func (ix *Index) addPoints(sum Sum, center Point, from, to int32) Sum {
	return addInRange(sum, center, ix.points[from:to], ix.distanceSquared)
}

// addInRange adds the points within a distance. It multiplies each by 0 or 1, because the processor
// would mispredict a branch for one point in three.
func addInRange(sum Sum, center Point, points []Point, distanceSquared float64) Sum {
	for _, p := range points {
		dx, dy := p.X-center.X, p.Y-center.Y
		inRange := 0
		if lengthSquared(dx, dy) <= distanceSquared {
			inRange = 1
		}
		weight := weights[inRange&1]
		sum.X += float64(weight * dx)
		sum.Y += float64(weight * dy)
		sum.Count += weight
	}
	return sum
}
