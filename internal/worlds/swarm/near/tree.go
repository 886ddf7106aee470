package near

import "math"

// A box is a node of a tree. Its first child follows it.
type box struct {
	low, high Point
	sum       Sum // from low
	// A leaf has points, and any other box a second child.
	from, to, second int32
}

func emptyBox() box { return box{low: Point{nowhere, nowhere}, high: Point{-nowhere, -nowhere}} }

func (b *box) cover(points []Point) {
	for _, p := range points {
		b.low, b.high = Point{lesser(b.low.X, p.X), lesser(b.low.Y, p.Y)}, Point{greater(b.high.X, p.X), greater(b.high.Y, p.Y)}
	}
}

// These are for numbers only: the built-in min and max pay for their care over NaN.
func lesser(a, b float64) float64 {
	if b < a {
		return b
	}
	return a
}

func greater(a, b float64) float64 {
	if b > a {
		return b
	}
	return a
}

// addTo adds the box's points to a sum from another place.
func (b *box) addTo(sum Sum, at Point) Sum {
	n := b.sum.Count
	return Sum{sum.X + (b.sum.X + float64(n*(b.low.X-at.X))), sum.Y + (b.sum.Y + float64(n*(b.low.Y-at.Y))), sum.Count + n}
}

// plant makes the tree of some points, by halving their box. So points that are the same stay together, down to a leaf.
func (ix *Index) plant(from, to int32) int32 {
	b, points, index := emptyBox(), ix.points[from:to], int32(len(ix.boxes))
	b.cover(points)
	ix.boxes = append(ix.boxes, b)
	switch {
	case b.low == b.high:
		for i := range points[1:] {
			points[i+1] = Point{nowhere, nowhere}
		}
		b.from, b.to, b.sum.Count = from, from+1, 1
	case len(points) <= leafSize:
		b.from, b.to = from, to
		dropRepeats(points)
		for _, p := range points {
			if p.X != nowhere {
				b.sum = Sum{b.sum.X + (p.X - b.low.X), b.sum.Y + (p.Y - b.low.Y), b.sum.Count + 1}
			}
		}
	default:
		middle := from + b.split(points)
		first := ix.plant(from, middle)
		b.second = ix.plant(middle, to)
		b.sum = ix.boxes[b.second].addTo(ix.boxes[first].addTo(Sum{}, b.low), b.low)
	}
	ix.boxes[index] = b
	return index
}

// split brings the points in the lower half of the longer side to the front, and counts them. Neither half is empty.
func (b *box) split(points []Point) (count int32) {
	isWide, low, high := b.high.X-b.low.X >= b.high.Y-b.low.Y, b.low.Y, b.high.Y
	if isWide {
		low, high = b.low.X, b.high.X
	}
	middle := max(float64((low+high)/2), math.Nextafter(low, high))
	for i, p := range points {
		along, isLow := p.Y, int32(0)
		if isWide {
			along = p.X
		}
		if along < middle {
			isLow = 1
		}
		points[i], points[count] = points[count], p
		count += isLow
	}
	return count
}

// addBox rounds as a point's own test does, so it agrees with that at the border.
func (ix *Index) addBox(sum Sum, at Point, index int32) Sum {
	b := &ix.boxes[index]
	left, right, below, above := at.X-b.low.X, b.high.X-at.X, at.Y-b.low.Y, b.high.Y-at.Y
	switch {
	case squared(greater(left, right), greater(below, above)) <= ix.square:
		return b.addTo(sum, at)
	case squared(lesser(0, lesser(left, right)), lesser(0, lesser(below, above))) > ix.square:
		return sum
	case b.second == 0:
		return ix.addPoints(sum, at, b.from, b.to)
	}
	return ix.addBox(ix.addBox(sum, at, index+1), at, b.second)
}
