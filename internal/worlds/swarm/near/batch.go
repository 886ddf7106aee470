package near

// Places in one cell mostly look at the same points. Asked about together, they share the work of
// finding those points, and the processor can take several of them at once. Each sum is still added
// up in the order of Around, and so has the same bits.

const (
	// BatchSize is the most queries in a Batch.
	BatchSize = 256
	// laneCount is the number of floats in a vector register.
	laneCount = 4
	// minShared is the fewest queries for which sharing saves time.
	minShared = 3
)

// A Batch holds queries and their answers. The zero value is ready to use, by one goroutine.
type Batch struct {
	// Each field is a column, so that a vector holds it for several queries. The padding lets the
	// last vector reach past the last query.
	x, y, sumX, sumY [BatchSize + laneCount]float64
	count            [BatchSize + laneCount]int64
	// points is working memory.
	points []Point
}

// SetCenter sets the place that query i asks about.
func (b *Batch) SetCenter(i int, center Point) {
	b.x[i] = center.X
	b.y[i] = center.Y
}

func (b *Batch) center(i int) Point { return Point{X: b.x[i], Y: b.y[i]} }

// Sum returns the answer to query i.
func (b *Batch) Sum(i int) Sum { return Sum{X: b.sumX[i], Y: b.sumY[i], Count: float64(b.count[i])} }

func (b *Batch) setSum(i int, sum Sum) {
	b.sumX[i] = sum.X
	b.sumY[i] = sum.Y
	b.count[i] = int64(sum.Count)
}

// CellCount returns the number of cells in the grid.
func (ix *Index) CellCount() int { return int(ix.columns * ix.rows) }

// CellOf returns the cell of a place.
func (ix *Index) CellOf(p Point) int { return int(ix.cellOf(p)) }

// Answer answers a batch's queries in the range [from, to), as Around would. It is faster if their
// centers lie in one cell. It may overwrite the answers after that range, so take ranges in rising order.
func (ix *Index) Answer(b *Batch, from, to int) {
	if to-from >= minShared {
		if w, isShared := ix.sharedWindow(b, from, to); isShared && ix.collectPoints(b, w) {
			sumEach(b, from, to, ix.distanceSquared)
			return
		}
	}
	for i := from; i < to; i++ {
		b.setSum(i, ix.Around(b.center(i)))
	}
}

// sharedWindow returns the window that all the queries have. It finds none if a center lies outside
// the first one's cell, or on the very edge of it.
func (ix *Index) sharedWindow(b *Batch, from, to int) (_ window, isShared bool) {
	// The margin is a share of a cell's width. It keeps rounding from carrying a corner into the next cell.
	const margin = 1e-6
	column := float64(ix.gridCoordinate(b.x[from]))
	row := float64(ix.gridCoordinate(b.y[from]))
	low := Point{X: (column + margin) / ix.cellsPerUnit, Y: (row + margin) / ix.cellsPerUnit}
	high := Point{X: (column + 1 - margin) / ix.cellsPerUnit, Y: (row + 1 - margin) / ix.cellsPerUnit}
	for i := from; i < to; i++ {
		if p := b.center(i); p.X < low.X || p.X > high.X || p.Y < low.Y || p.Y > high.Y {
			return window{}, false
		}
	}
	// A window never moves back as its center moves on, so two corners settle it for all between them.
	w := ix.windowAround(low)
	return w, w == ix.windowAround(high)
}

// collectPoints puts the points of a window into b.points, in the order in which Around tests them.
// It reports false if Around would use a tree.
func (ix *Index) collectPoints(b *Batch, w window) bool {
	b.points = b.points[:0]
	for first, end := range ix.cellRanges(w) {
		from, to := ix.starts[first], ix.starts[end]
		if to-from > maxLinearScan {
			return false
		}
		b.points = append(b.points, ix.points[from:to]...)
	}
	return true
}

// sumEachInTurn answers some queries with the sum of those of b.points that are within a distance.
func sumEachInTurn(b *Batch, from, to int, distanceSquared float64) {
	for i := from; i < to; i++ {
		b.setSum(i, addInRange(Sum{}, b.center(i), b.points, distanceSquared))
	}
}
