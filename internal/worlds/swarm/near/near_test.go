package near

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

// places draws points on a coarse grid, so that many are equal or lie exactly on a border. The
// points gather round a few centres, which may be far from the origin.
func places(t *rapid.T) *rapid.Generator[Point] {
	centre := rapid.SampledFrom([]float64{0, 7, -64, 640, 1e9, -3e15, 1e22})
	centres := rapid.SliceOfN(centre, 1, 3).Draw(t, "centres")
	pitch := rapid.SampledFrom([]float64{1, 0.1, 0.5, 1e-9}).Draw(t, "pitch")
	span := rapid.SampledFrom([]int{1, 6, 40}).Draw(t, "span")
	coordinate := rapid.Custom(func(t *rapid.T) float64 {
		offset := rapid.IntRange(-span, span).Draw(t, "offset")
		return rapid.SampledFrom(centres).Draw(t, "centre") + pitch*float64(offset)
	})
	return rapid.Custom(func(t *rapid.T) Point {
		return Point{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y")}
	})
}

func bruteForce(points []Point, center Point, distance float64) (sum Sum) {
	seen := map[Point]bool{}
	for _, p := range points {
		dx, dy := p.X-center.X, p.Y-center.Y
		if !seen[p] && lengthSquared(dx, dy) <= distance*distance {
			seen[p] = true
			sum.X += dx
			sum.Y += dy
			sum.Count++
		}
	}
	return sum
}

func TestTheIndexAgreesWithBruteForce(t *testing.T) {
	var ix Index
	rapid.Check(t, func(t *rapid.T) {
		place := places(t)
		count := rapid.SampledFrom([]int{0, 3, 40, 600}).Draw(t, "count")
		points := rapid.SliceOfN(place, count, count).Draw(t, "points")
		for _, distance := range []float64{0, 1e-9, 0.3, 0.5, 1, 5, 13, 1e12} {
			ix.Build([][]Point{points[:count/2], nil, points[count/2:]}, distance)
			centers := append(rapid.SliceOfN(place, 5, 5).Draw(t, "centers"), points[:min(count, 10)]...)
			for _, center := range centers {
				got := ix.Around(center)
				want := bruteForce(points, center, distance)
				tolerance := 1e-12 * distance * want.Count
				if got.Count != want.Count || math.Hypot(got.X-want.X, got.Y-want.Y) > tolerance {
					t.Fatalf("within %g of %v: got %v, want %v", distance, center, got, want)
				}
			}
		}
	})
}

// Results must not depend on how queries are grouped, nor on the processor's vector instructions.
func TestABatchGivesTheBitsOfSingleQueries(t *testing.T) {
	var ix Index
	var batch Batch
	rapid.Check(t, func(t *rapid.T) {
		place := places(t)
		count := rapid.SampledFrom([]int{0, 3, 40, 200}).Draw(t, "count")
		points := rapid.SliceOfN(place, count, count).Draw(t, "points")
		distance := rapid.SampledFrom([]float64{0, 0.3, 1, 5, 13}).Draw(t, "distance")
		ix.Build([][]Point{points}, distance)

		centersByCell := map[int][]Point{}
		for _, center := range rapid.SliceOfN(place, 100, 100).Draw(t, "centers") {
			centersByCell[ix.CellOf(center)] = append(centersByCell[ix.CellOf(center)], center)
		}
		for _, centers := range centersByCell {
			from := BatchSize - len(centers)
			for i, center := range centers {
				batch.SetCenter(from+i, center)
			}
			ix.Answer(&batch, from, BatchSize)
			for i, center := range centers {
				if got, want := batch.Sum(from+i), ix.Around(center); got != want {
					t.Fatalf("within %g of %v: got %v, want %v", distance, center, got, want)
				}
			}
		}
	})
}
