package topics

import (
	"slices"
	"testing"
)

func TestALongCurveKeepsItsPeaksAndItsOrder(t *testing.T) {
	var c curve
	for i := range 1_000_000 {
		c.add(point{float64(i), map[int]float64{1234: 7, 876_543: -9}[i]}, true)
	}
	hasPeaks := slices.Contains(c.points, point{1234, 7}) && slices.Contains(c.points, point{876_543, -9})
	isSorted := slices.IsSortedFunc(c.points, func(a, b point) int { return int(a.x - b.x) })
	if len(c.points) > maxPoints || !hasPeaks || !isSorted {
		t.Errorf("got %v", c.points)
	}
}
