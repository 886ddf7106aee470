package sweep

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// A sample holds the running statistics of some numbers, by Welford's method.
type sample struct {
	count, mean, min, max float64
	// sumOfSquares sums the squared deviations from the mean.
	sumOfSquares float64
}

func (s *sample) add(x float64) {
	if s.count == 0 {
		s.min = x
		s.max = x
	}
	s.count++
	delta := x - s.mean
	s.mean += delta / s.count
	s.sumOfSquares += delta * (x - s.mean)
	s.min = min(s.min, x)
	s.max = max(s.max, x)
}

// standardDeviation is NaN for a single number.
func (s *sample) standardDeviation() float64 { return math.Sqrt(s.sumOfSquares / (s.count - 1)) }

// tQuantiles caches the two-sided 95% quantile of Student's t by sample size, since it is slow to compute.
type tQuantiles map[float64]float64

// marginOfError returns half the width of the 95% confidence interval of the mean, or NaN for a single number.
func (q tQuantiles) marginOfError(s *sample) float64 {
	if s.count < 2 {
		return math.NaN()
	}
	if q[s.count] == 0 {
		q[s.count] = distuv.StudentsT{Sigma: 1, Nu: s.count - 1}.Quantile(0.975)
	}
	return q[s.count] * s.standardDeviation() / math.Sqrt(s.count)
}
