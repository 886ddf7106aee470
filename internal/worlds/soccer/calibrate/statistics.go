package calibrate

import (
	"math"
	"slices"
)

// median returns NaN for no numbers.
func median(numbers []float64) float64 {
	if len(numbers) == 0 {
		return math.NaN()
	}
	sorted := slices.Sorted(slices.Values(numbers))
	return (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
}

// rootMeanSquare returns 0 for no numbers.
func rootMeanSquare(numbers []float64) float64 {
	sum := 0.0
	for _, x := range numbers {
		sum += x * x
	}
	return math.Sqrt(sum / float64(max(len(numbers), 1)))
}

func clamp(x, low, high float64) float64 { return min(max(x, low), high) }
