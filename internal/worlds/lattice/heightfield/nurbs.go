package heightfield

import (
	"math"

	"github.com/myriad/myriad/internal/core/portable"
)

// An Axis is one of the two parameters of a patch.
type Axis struct {
	// Order is one more than the degree.
	Order int
	// Knots never fall, and there are more of them than the order.
	Knots []float64
}

// PointCount returns the number of control points along the axis.
func (a Axis) PointCount() int { return len(a.Knots) - a.Order }

// basis returns the B-spline of each control point, by the Cox-de Boor recursion, at a share of the knots' range.
func (a Axis) basis(share float64) []float64 {
	knots := a.Knots
	at := knots[0] + float64(share*(knots[len(knots)-1]-knots[0]))
	values := make([]float64, len(knots)-1)
	for i := range values {
		if knots[i] <= at && at < knots[i+1] {
			values[i] = 1
		}
	}
	for degree := 1; degree < a.Order; degree++ {
		for i := range len(values) - 1 {
			rising := weighted(values[i], at-knots[i], knots[i+degree]-knots[i])
			falling := weighted(values[i+1], knots[i+degree+1]-at, knots[i+degree+1]-knots[i+1])
			values[i] = rising + falling
		}
		values = values[:len(values)-1]
	}
	return values
}

// weighted returns value·part/whole. The value is 0 wherever the whole is.
func weighted(value, part, whole float64) float64 {
	if value == 0 {
		return 0
	}
	return value * part / whole
}

// A ControlPoint pulls a patch towards its position, with a weight above 0.
type ControlPoint struct {
	Position portable.Vec
	Weight   float64
}

// A Patch is a NURBS surface.
type Patch struct {
	S, T Axis
	// Points holds a row along T for each control point along S.
	Points []ControlPoint
}

// A sample is a point of a patch. Its parameters are shares of the knots' ranges.
type sample struct {
	s, t  float64
	point portable.Vec
}

// at evaluates the patch. All B-splines are 0 at the very ends of the knots, so it keeps just inside them.
func (p *Patch) at(s, t float64) sample {
	const margin = 1e-6
	s = min(max(s, margin), 1-margin)
	t = min(max(t, margin), 1-margin)
	alongT := p.T.basis(t)

	var sum portable.Vec
	var totalWeight float64
	for i, basisS := range p.S.basis(s) {
		for j := 0; basisS != 0 && j < len(alongT); j++ {
			control := p.Points[i*len(alongT)+j]
			weight := float64(basisS * alongT[j] * control.Weight)
			sum = sum.Add(control.Position.Scale(weight))
			totalWeight += weight
		}
	}
	return sample{s: s, t: t, point: sum.Scale(1 / totalWeight)}
}

// StepsPerHeight estimates the multiplications that one height of Field takes.
func (p *Patch) StepsPerHeight() int {
	// The compass search evaluates about so many points of the patch.
	const evaluations = 100
	bases := p.S.Order*len(p.S.Knots) + p.T.Order*len(p.T.Knots)
	return evaluations * (bases + p.S.Order*p.T.PointCount())
}

// Field returns the heights of a patch that does not fold over itself. The surface ends a tolerance beyond its edge.
func (p *Patch) Field(tolerance float64) Field {
	const intervals = 16
	var samples []sample
	for i := range intervals + 1 {
		for j := range intervals + 1 {
			samples = append(samples, p.at(float64(i)/intervals, float64(j)/intervals))
		}
	}

	return func(x, y float64) float64 {
		nearest := p.approach(nearestOf(samples, x, y), x, y, 1.0/intervals)
		if squaredDistance(nearest.point, x, y) <= tolerance*tolerance {
			return nearest.point[2]
		}
		return math.Inf(-1)
	}
}

// approach finds the point of the patch that lies over x,y, or nearest to that, by a compass search.
func (p *Patch) approach(best sample, x, y, step float64) sample {
	const leastStep = 1e-6
	const mostRounds = 200
	for round := 0; step > leastStep && round < mostRounds; round++ {
		s, t := best.s, best.t
		tried := []sample{best, p.at(s+step, t), p.at(s-step, t), p.at(s, t+step), p.at(s, t-step)}
		best = nearestOf(tried, x, y)
		if best.s == s && best.t == t {
			step /= 2
		}
	}
	return best
}

// nearestOf returns the first of the samples that are nearest on the ground.
func nearestOf(samples []sample, x, y float64) sample {
	nearest := samples[0]
	for _, candidate := range samples[1:] {
		if squaredDistance(candidate.point, x, y) < squaredDistance(nearest.point, x, y) {
			nearest = candidate
		}
	}
	return nearest
}
