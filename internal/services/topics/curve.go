package topics

import (
	"cmp"
	"slices"
)

// maxPoints limits a curve, however long the run. It is a multiple of 4.
const maxPoints = 2000

type point struct{ x, y float64 }

// A curve downsamples any number of points. It splits them into buckets of equal size, and keeps two
// points of each. When it is full, it merges the buckets in pairs.
type curve struct {
	points []point
	// bucketSize is the number of points that a bucket stands for. Zero means two.
	bucketSize int
	// inBucket counts the points so far in the last bucket, and is 0 once that is complete.
	inBucket int
}

// add takes the next point. In a curve over time, a bucket keeps its lowest and its highest point,
// so that no peak is lost. In any other curve it keeps its first and its last.
func (c *curve) add(next point, isOverTime bool) {
	c.bucketSize = max(c.bucketSize, 2)
	if c.inBucket == 0 && len(c.points) == maxPoints {
		for i := 0; i < maxPoints; i += 4 {
			c.points[i/2], c.points[i/2+1] = pickTwo(c.points[i:i+4], isOverTime)
		}
		c.points = c.points[:maxPoints/2]
		c.bucketSize *= 2
	}
	c.points = append(c.points, next)
	if c.inBucket >= 2 {
		bucket := c.points[len(c.points)-3:]
		bucket[0], bucket[1] = pickTwo(bucket, isOverTime)
		c.points = c.points[:len(c.points)-1]
	}
	c.inBucket = (c.inBucket + 1) % c.bucketSize
}

// pickTwo returns the two points that stand for a bucket, in their original order.
func pickTwo(points []point, isOverTime bool) (first, second point) {
	if !isOverTime {
		return points[0], points[len(points)-1]
	}
	byHeight := func(a, b point) int { return cmp.Or(cmp.Compare(a.y, b.y), cmp.Compare(a.x, b.x)) }
	lowest := slices.MinFunc(points, byHeight)
	highest := slices.MaxFunc(points, byHeight)
	if lowest.x > highest.x {
		return highest, lowest
	}
	return lowest, highest
}
