package rules

import (
	"math"
)

// Vec is a position, a displacement or a force on the map. Its y points down.
//
// Each product is converted to float64 before it is added. That forbids a fused multiply-add,
// so every CPU rounds alike.
type Vec [2]float64

// AddScaled returns v + k·other.
func (v Vec) AddScaled(k float64, other Vec) Vec {
	return Vec{v[0] + float64(k*other[0]), v[1] + float64(k*other[1])}
}

// Add returns v + other.
func (v Vec) Add(other Vec) Vec { return v.AddScaled(1, other) }

// Sub returns v − other.
func (v Vec) Sub(other Vec) Vec { return v.AddScaled(-1, other) }

// Scale returns k·v. It never returns a negative zero.
func (v Vec) Scale(k float64) Vec { return Vec{}.AddScaled(k, v) }

// Length returns the Euclidean length.
func (v Vec) Length() float64 { return math.Sqrt(float64(v[0]*v[0]) + float64(v[1]*v[1])) }

// Clamp limits each component to ±limit. A component that is NaN becomes 0.
func (v Vec) Clamp(limit float64) Vec {
	for axis, component := range v {
		if math.IsNaN(component) {
			v[axis] = 0
		} else {
			v[axis] = min(max(component, -limit), limit)
		}
	}
	return v
}
