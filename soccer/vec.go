package soccer

import (
	"math"

	"github.com/myriad/myriad/internal/core/portable"
)

// Vec is a point or a velocity on the ground.
type Vec struct{ X, Y float64 }

// mul returns the rounded product of a and b. Go may fuse a plain product with a following sum,
// even across statements, and only some CPUs do. So every product that feeds a sum goes through mul.
func mul(a, b float64) float64 { return float64(a * b) }

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{X: a.X + b.X, Y: a.Y + b.Y} }

// Sub returns a - b.
func (a Vec) Sub(b Vec) Vec { return Vec{X: a.X - b.X, Y: a.Y - b.Y} }

// Scale returns a multiplied by k.
func (a Vec) Scale(k float64) Vec { return Vec{X: mul(a.X, k), Y: mul(a.Y, k)} }

// Dot returns the scalar product of a and b.
func (a Vec) Dot(b Vec) float64 { return mul(a.X, b.X) + mul(a.Y, b.Y) }

// Len returns the length of a.
func (a Vec) Len() float64 { return math.Sqrt(a.Dot(a)) }

// Rotate returns a, turned anticlockwise by an angle.
func (a Vec) Rotate(angle float64) Vec { return a.toWorld(direction(angle)) }

// Angle returns the direction of a, from -π to π.
func (a Vec) Angle() float64 { return portable.Atan2(a.Y, a.X) }

// direction returns the unit vector at an angle.
func direction(angle float64) Vec {
	sin, cos := portable.SinCos(angle)
	return Vec{X: cos, Y: sin}
}

// addScaled returns a + k·b.
func (a Vec) addScaled(k float64, b Vec) Vec { return Vec{X: a.X + mul(k, b.X), Y: a.Y + mul(k, b.Y)} }

// perpendicular returns a, turned anticlockwise by a right angle.
func (a Vec) perpendicular() Vec { return Vec{X: -a.Y, Y: a.X} }

// toWorld converts a from a body's frame to the field's. The body's x axis is the unit vector forward.
func (a Vec) toWorld(forward Vec) Vec {
	return forward.Scale(a.X).addScaled(a.Y, forward.perpendicular())
}

// toLocal is the inverse of toWorld.
func (a Vec) toLocal(forward Vec) Vec {
	return Vec{X: a.Dot(forward), Y: a.Dot(forward.perpendicular())}
}

// clampLength returns a, shortened to a length if it is longer.
func (a Vec) clampLength(length float64) Vec {
	if square := a.Dot(a); square > length*length {
		return a.Scale(length / math.Sqrt(square))
	}
	return a
}

// normalize returns the direction of a and its length. A vector of no length points along +x.
func (a Vec) normalize() (Vec, float64) {
	const negligibleLength = 1e-12
	length := a.Len()
	if length < negligibleLength {
		return Vec{X: 1}, 0
	}
	return a.Scale(1 / length), length
}

// rotateUnit turns a unit vector by an angle, and keeps its length at 1. It is fastest for the
// small angles through which a robot turns in a substep.
func (a Vec) rotateUnit(angle float64) Vec {
	// Up to 0.2 rad, the Taylor series below give the sine and cosine to within 3e-9.
	const maxSeriesSquare = 0.04
	square := mul(angle, angle)
	if square > maxSeriesSquare {
		a = a.Rotate(angle)
	} else {
		cos := 1 - mul(square, 1.0/2-mul(square, 1.0/24-mul(square, 1.0/720)))
		sin := mul(angle, 1-mul(square, 1.0/6-mul(square, 1.0/120)))
		a = a.toWorld(Vec{X: cos, Y: sin})
	}
	// One Newton step towards 1/|a| keeps rounding errors from adding up in the length.
	return a.Scale(1.5 - mul(0.5, a.Dot(a)))
}

// clamp limits x to a range. It is faster than the built-in min and max, which also handle NaN.
func clamp(x, low, high float64) float64 {
	if x < low {
		return low
	}
	if x > high {
		return high
	}
	return x
}
