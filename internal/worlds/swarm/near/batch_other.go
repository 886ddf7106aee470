//go:build !amd64

package near

func sumEach(centers []Point, sums []Sum, points []Point, distanceSquared float64) {
	sumEachInTurn(centers, sums, points, distanceSquared)
}
