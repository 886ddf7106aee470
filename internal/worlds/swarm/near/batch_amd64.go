package near

import "golang.org/x/sys/cpu"

// laneCount is the number of floats in an AVX register.
const laneCount = 4

// lanes holds four queries, with each field in one vector.
type lanes struct{ x, y, sumX, sumY, count [laneCount]float64 }

// sumLanes does for four centers at once what addInRange does for one, from a sum of zero.
//
//go:noescape
func sumLanes(queries *lanes, points []Point, distanceSquared float64)

// sumEach is a faster sumEachInTurn, with the same results.
func sumEach(centers []Point, sums []Sum, points []Point, distanceSquared float64) {
	if !cpu.X86.HasAVX {
		sumEachInTurn(centers, sums, points, distanceSquared)
		return
	}
	var queries lanes
	for first := 0; first < len(centers); first += laneCount {
		used := min(len(centers)-first, laneCount)
		for lane := range used {
			queries.x[lane] = centers[first+lane].X
			queries.y[lane] = centers[first+lane].Y
		}
		sumLanes(&queries, points, distanceSquared)
		for lane := range used {
			sums[first+lane] = Sum{X: queries.sumX[lane], Y: queries.sumY[lane], Count: queries.count[lane]}
		}
	}
}
