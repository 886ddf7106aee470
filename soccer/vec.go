package soccer

import (
	"math"

	"github.com/myriad/myriad/internal/core/portable"
)

// Vec is a point or a velocity on the ground.
type Vec struct{ X, Y float64 }

// mul is a product that is never fused with a sum, which would round differently on some CPUs.
func mul(a, b float64) float64 { return float64(a * b) }

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y} }

// Sub returns a - b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y} }

// Scale returns a multiplied by k.
func (a Vec) Scale(k float64) Vec { return Vec{mul(a.X, k), mul(a.Y, k)} }

// Dot returns the scalar product of a and b.
func (a Vec) Dot(b Vec) float64 { return mul(a.X, b.X) + mul(a.Y, b.Y) }

// Len returns the length of a.
func (a Vec) Len() float64 { return math.Sqrt(a.Dot(a)) }

// Rotate returns a, turned anticlockwise by an angle.
func (a Vec) Rotate(angle float64) Vec { return a.turned(direction(angle)) }

// Angle returns the direction of a, from -π to π.
func (a Vec) Angle() float64 { return portable.Atan2(a.Y, a.X) }

func direction(angle float64) Vec {
	sin, cos := portable.SinCos(angle)
	return Vec{cos, sin}
}

// plus returns a + k·b.
func (a Vec) plus(k float64, b Vec) Vec { return Vec{a.X + mul(k, b.X), a.Y + mul(k, b.Y)} }

func (a Vec) left() Vec { return Vec{-a.Y, a.X} }

// turned takes a from the frame of something that faces a unit vector to the field's, and unturned back.
func (a Vec) turned(facing Vec) Vec   { return facing.Scale(a.X).plus(a.Y, facing.left()) }
func (a Vec) unturned(facing Vec) Vec { return Vec{a.Dot(facing), a.Dot(facing.left())} }

// capped returns a, shortened to a length if it is longer.
func (a Vec) capped(length float64) Vec {
	if square := a.Dot(a); square > length*length {
		return a.Scale(length / math.Sqrt(square))
	}
	return a
}

// unit returns the direction of a and its length. A vector of no length points along +x.
func (a Vec) unit() (Vec, float64) {
	length := a.Len()
	if length < 1e-12 {
		return Vec{X: 1}, 0
	}
	return a.Scale(1 / length), length
}

// swung returns a unit vector, turned by the little that a robot turns in a substep.
func (a Vec) swung(angle float64) Vec {
	square := mul(angle, angle)
	if square > 0.04 {
		a = a.Rotate(angle)
	} else {
		cos := 1 - mul(square, 1.0/2-mul(square, 1.0/24-mul(square, 1.0/720)))
		a = a.turned(Vec{cos, mul(angle, 1-mul(square, 1.0/6-mul(square, 1.0/120)))})
	}
	return a.Scale(1.5 - mul(0.5, a.Dot(a))) // keeps rounding from changing its length
}

// clamp is for numbers only: the built-in min and max pay for their care over NaN.
func clamp(x, low, high float64) float64 {
	if x < low {
		return low
	}
	if x > high {
		return high
	}
	return x
}
