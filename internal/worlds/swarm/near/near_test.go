package near

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

// places draws points on a coarse grid, so that many are stacked or exactly on a border, round a few centres that may be far out.
func places(t *rapid.T) *rapid.Generator[Point] {
	centres := rapid.SliceOfN(rapid.SampledFrom([]float64{0, 7, -64, 640, 1e9, -3e15, 1e22}), 1, 3).Draw(t, "centres")
	pitch := rapid.SampledFrom([]float64{1, 0.1, 0.5, 1e-9}).Draw(t, "pitch")
	span := rapid.SampledFrom([]int{1, 6, 40}).Draw(t, "span")
	coordinate := rapid.Custom(func(t *rapid.T) float64 {
		return rapid.SampledFrom(centres).Draw(t, "centre") + pitch*float64(rapid.IntRange(-span, span).Draw(t, "offset"))
	})
	return rapid.Custom(func(t *rapid.T) Point { return Point{coordinate.Draw(t, "x"), coordinate.Draw(t, "y")} })
}

func TestTheIndexAgreesWithBruteForce(t *testing.T) {
	var ix Index
	rapid.Check(t, func(t *rapid.T) {
		place, count := places(t), rapid.SampledFrom([]int{0, 3, 40, 600}).Draw(t, "count")
		points := rapid.SliceOfN(place, count, count).Draw(t, "points")
		for _, distance := range []float64{0, 1e-9, 0.3, 0.5, 1, 5, 13, 1e12} {
			ix.Build([][]Point{points[:count/2], nil, points[count/2:]}, distance)
			for _, at := range append(rapid.SliceOfN(place, 5, 5).Draw(t, "places"), points[:min(count, 10)]...) {
				var want Sum
				seen := map[Point]bool{}
				for _, p := range points {
					if dx, dy := p.X-at.X, p.Y-at.Y; !seen[p] && squared(dx, dy) <= distance*distance {
						seen[p], want = true, Sum{want.X + dx, want.Y + dy, want.Count + 1}
					}
				}
				if got := ix.Around(at); got.Count != want.Count || math.Hypot(got.X-want.X, got.Y-want.Y) > 1e-12*distance*want.Count {
					t.Fatalf("within %g of %v: got %v, want %v", distance, at, got, want)
				}
			}
		}
	})
}
