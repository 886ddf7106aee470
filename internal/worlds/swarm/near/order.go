package near

// In a dense crowd, most of a query's time goes to mispredicted branches on its way through the
// trees. Queries from nearby places take nearly the same way, so they run faster one after the
// other. This file helps a caller to order its queries, which changes no result.

// costlyLeafCount is how many leaves a query must test for the ordering to repay its cost.
const costlyLeafCount = 16

// IsCostly reports whether a query at a place cuts through so many leaves that it is worth
// sorting such queries by their LocalityKey.
func (ix *Index) IsCostly(center Point) bool {
	leaves := 0
	for _, dy := range [...]float64{-ix.reach, 0, ix.reach} {
		for _, dx := range [...]float64{-ix.reach, 0, ix.reach} {
			cell := ix.cellOf(Point{X: center.X + dx, Y: center.Y + dy})
			if ix.starts[cell+1]-ix.starts[cell] > leafSize {
				leaves += ix.countCutLeaves(center, ix.roots[cell])
			}
		}
	}
	return leaves >= costlyLeafCount
}

// countCutLeaves counts the leaves under a node that are neither wholly in range nor wholly out of it.
func (ix *Index) countCutLeaves(center Point, index int32) int {
	n := &ix.nodes[index]
	toLeft, toRight := center.X-n.low.X, n.high.X-center.X
	toBottom, toTop := center.Y-n.low.Y, n.high.Y-center.Y
	farthest := lengthSquared(max(toLeft, toRight), max(toBottom, toTop))
	nearest := lengthSquared(min(0, toLeft, toRight), min(0, toBottom, toTop))
	switch {
	case farthest <= ix.distanceSquared || nearest > ix.distanceSquared:
		return 0
	case n.secondChild == 0:
		return 1
	default:
		return ix.countCutLeaves(center, index+1) + ix.countCutLeaves(center, n.secondChild)
	}
}

// LocalityKey returns a place's position along a Z-order curve. Close keys mostly mean close places.
func (ix *Index) LocalityKey(p Point) uint32 {
	// stepsPerCell is the curve's resolution.
	const stepsPerCell = 256
	column := uint16(ix.gridCoordinate(p.X * stepsPerCell))
	row := uint16(ix.gridCoordinate(p.Y * stepsPerCell))
	return spreadBits(row)<<1 | spreadBits(column)
}

// spreadBits moves bit i of n to bit 2i.
func spreadBits(n uint16) uint32 {
	x := uint32(n)
	x = (x | x<<8) & 0x00FF00FF
	x = (x | x<<4) & 0x0F0F0F0F
	x = (x | x<<2) & 0x33333333
	return (x | x<<1) & 0x55555555
}
