package near

// Places in one cell mostly look at the same points. Asked about together, they share the work of
// finding those points, and the processor can take several of them at once. Each sum is still added
// up in the order of Around, and so has the same bits.

// minBatch is the fewest places for which sharing saves time.
const minBatch = 3

// CellCount returns the number of cells in the grid.
func (ix *Index) CellCount() int { return int(ix.columns * ix.rows) }

// CellOf returns the cell of a place.
func (ix *Index) CellOf(p Point) int { return int(ix.cellOf(p)) }

// AroundEach sets sums[i] to Around(centers[i]). It is faster if the centers lie in one cell.
func (ix *Index) AroundEach(centers []Point, sums []Sum) {
	if len(centers) >= minBatch {
		var buffer [3 * maxLinearScan]Point
		if points, areShared := ix.sharedPoints(centers, buffer[:0]); areShared {
			sumEach(centers, sums, points, ix.distanceSquared)
			return
		}
	}
	for i, center := range centers {
		sums[i] = ix.Around(center)
	}
}

// sharedPoints appends the points that Around would test, if it would test the same ones for all
// the centers, and use no tree.
func (ix *Index) sharedPoints(centers, points []Point) (_ []Point, areShared bool) {
	// Among so few centers, the branches of box.include would often be mispredicted.
	low, high := centers[0], centers[0]
	for _, p := range centers {
		low = Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	// A window never moves back as its center moves on, so two corners settle it for all between them.
	w := ix.windowAround(low)
	if w != ix.windowAround(high) {
		return nil, false
	}

	for first, end := range ix.cellRanges(w) {
		from, to := ix.starts[first], ix.starts[end]
		if to-from > maxLinearScan {
			return nil, false
		}
		points = append(points, ix.points[from:to]...)
	}
	return points, true
}

// sumEachInTurn sets each sum to that of the points within a distance of its center.
func sumEachInTurn(centers []Point, sums []Sum, points []Point, distanceSquared float64) {
	for i, center := range centers {
		sums[i] = addInRange(Sum{}, center, points, distanceSquared)
	}
}
