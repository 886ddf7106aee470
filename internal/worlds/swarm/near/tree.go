package near

import "math"

// A box is an axis-aligned bounding box.
type box struct{ low, high Point }

// A node is part of a k-d tree. Nodes are stored in preorder, so a node's first child follows it.
type node struct {
	box
	// sum holds the offsets of the node's points from box.low. Small offsets keep their precision.
	sum Sum
	// A leaf holds points[from:to].
	from, to int32
	// secondChild is 0 in a leaf.
	secondChild int32
}

func emptyBox() box {
	return box{low: Point{X: outOfRange, Y: outOfRange}, high: Point{X: -outOfRange, Y: -outOfRange}}
}

// include enlarges the box until it holds the points.
func (b *box) include(points []Point) {
	for _, p := range points {
		b.low = Point{X: fastMin(b.low.X, p.X), Y: fastMin(b.low.Y, p.Y)}
		b.high = Point{X: fastMax(b.high.X, p.X), Y: fastMax(b.high.Y, p.Y)}
	}
}

// fastMin is min for operands that are never NaN. The built-in function is slower, as it checks for NaN.
func fastMin(a, b float64) float64 {
	if b < a {
		return b
	}
	return a
}

// fastMax is max for operands that are never NaN.
func fastMax(a, b float64) float64 {
	if b > a {
		return b
	}
	return a
}

// addTo adds all the node's points to a sum of offsets from origin.
func (n *node) addTo(sum Sum, origin Point) Sum {
	count := n.sum.Count
	return Sum{
		X:     sum.X + (n.sum.X + float64(count*(n.low.X-origin.X))),
		Y:     sum.Y + (n.sum.Y + float64(count*(n.low.Y-origin.Y))),
		Count: sum.Count + count,
	}
}

// buildTree builds the tree of points[from:to], and returns the index of its root. It splits by
// position and not at the median, so that equal points always end up in the same leaf.
func (ix *Index) buildTree(from, to int32) int32 {
	points := ix.points[from:to]
	root := node{box: emptyBox()}
	root.include(points)
	rootIndex := int32(len(ix.nodes))
	ix.nodes = append(ix.nodes, root)

	switch {
	case root.low == root.high:
		// All the points are equal, so the first one stands for them.
		for i := 1; i < len(points); i++ {
			points[i] = Point{X: outOfRange, Y: outOfRange}
		}
		root.from, root.to = from, from+1
		root.sum.Count = 1
	case len(points) <= leafSize:
		discardDuplicates(points)
		root.from, root.to = from, to
		root.sum = sumOfOffsets(points, root.low)
	default:
		middle := from + root.partition(points)
		firstChild := ix.buildTree(from, middle)
		root.secondChild = ix.buildTree(middle, to)
		root.sum = ix.nodes[firstChild].addTo(Sum{}, root.low)
		root.sum = ix.nodes[root.secondChild].addTo(root.sum, root.low)
	}
	ix.nodes[rootIndex] = root
	return rootIndex
}

// sumOfOffsets sums the points that are not discarded duplicates.
func sumOfOffsets(points []Point, origin Point) (sum Sum) {
	for _, p := range points {
		if p.X != outOfRange {
			sum.X += p.X - origin.X
			sum.Y += p.Y - origin.Y
			sum.Count++
		}
	}
	return sum
}

// partition moves the points in the lower half of the box's longer side to the front, and returns
// their number. Neither half is empty.
func (b *box) partition(points []Point) (lowerCount int32) {
	splitsX := b.high.X-b.low.X >= b.high.Y-b.low.Y
	low, high := b.low.Y, b.high.Y
	if splitsX {
		low, high = b.low.X, b.high.X
	}
	// The mean of two adjacent floats may round down to low, which would leave the lower half empty.
	middle := max(float64((low+high)/2), math.Nextafter(low, high))

	// Every point is swapped, so that the loop has no branch to mispredict.
	for i, p := range points {
		coordinate := p.Y
		if splitsX {
			coordinate = p.X
		}
		isLower := int32(0)
		if coordinate < middle {
			isLower = 1
		}
		points[i] = points[lowerCount]
		points[lowerCount] = p
		lowerCount += isLower
	}
	return lowerCount
}

// addTree adds the points in range under a node. Its tests of the box's farthest and nearest points
// round exactly as the test of a single point does, so all three agree on the circle's border.
func (ix *Index) addTree(sum Sum, center Point, index int32) Sum {
	n := &ix.nodes[index]
	// Each of these is negative if the center lies outside the box on that side.
	toLeft, toRight := center.X-n.low.X, n.high.X-center.X
	toBottom, toTop := center.Y-n.low.Y, n.high.Y-center.Y

	farthest := lengthSquared(fastMax(toLeft, toRight), fastMax(toBottom, toTop))
	if farthest <= ix.distanceSquared {
		return n.addTo(sum, center)
	}
	nearest := lengthSquared(fastMin(0, fastMin(toLeft, toRight)), fastMin(0, fastMin(toBottom, toTop)))
	if nearest > ix.distanceSquared {
		return sum
	}
	if n.secondChild == 0 {
		return ix.addPoints(sum, center, n.from, n.to)
	}
	sum = ix.addTree(sum, center, index+1)
	return ix.addTree(sum, center, n.secondChild)
}
