// Package portable is floating-point maths that gives the same bits on every CPU.
//
// Go may fuse x + a*b into one rounding on arm64 and GOAMD64=v3, and package math
// picks its transcendental functions by CPU. Every product here that feeds a sum is
// wrapped in float64(), which forbids fusing. Results are within a few units in the
// last place of the true value.
package portable

import "math"

// polynomial returns c[0] + c[1]·x + c[2]·x² + ….
func polynomial(x float64, c ...float64) float64 {
	sum := 0.0
	for i := len(c) - 1; i >= 0; i-- {
		sum = float64(sum*x) + c[i]
	}
	return sum
}

// These are π/2 and ln 2, split so that a whole multiple of the leading parts is exact.
const (
	halfPi1 = 0x1.921fb54p0
	halfPi2 = 0x1.10b461p-30
	halfPi3 = math.Pi/2 - halfPi1 - halfPi2
	ln2High = 0x1.62e42feep-1
	ln2Low  = math.Ln2 - ln2High
)

// SinCos returns the sine and cosine of x radians. Accuracy falls beyond |x| = 10⁸.
func SinCos(x float64) (sin, cos float64) {
	if math.Abs(x) > 1e8 {
		x = math.Mod(x, 2*math.Pi)
	}
	quarters := math.Round(x / (math.Pi / 2))
	remainder := x - float64(quarters*halfPi1) - float64(quarters*halfPi2) - float64(quarters*halfPi3)
	return sinCosQuadrant(remainder, quarters)
}

// SinCosDegrees is SinCos for degrees. It is exact at right angles.
func SinCosDegrees(degrees float64) (sin, cos float64) {
	degrees = math.Mod(degrees, 360)
	quarters := math.Round(degrees / 90)
	return sinCosQuadrant(float64((degrees-float64(quarters*90))*(math.Pi/180)), quarters)
}

// sinCosQuadrant returns the sine and cosine of r + quarters·π/2, for |r| ≤ π/4, by their Taylor series.
func sinCosQuadrant(r, quarters float64) (sin, cos float64) {
	if math.IsNaN(r) {
		return r, r
	}
	r2 := float64(r * r)
	sin = float64(r * polynomial(r2, 1, -1.0/6, 1.0/120, -1.0/5040, 1.0/362880, -1.0/39916800,
		1.0/6227020800, -1.0/1307674368000, 1.0/355687428096000))
	cos = polynomial(r2, 1, -1.0/2, 1.0/24, -1.0/720, 1.0/40320, -1.0/3628800,
		1.0/479001600, -1.0/87178291200, 1.0/20922789888000)
	switch int64(quarters) & 3 {
	case 1:
		return cos, -sin
	case 2:
		return -sin, -cos
	case 3:
		return -cos, sin
	}
	return sin, cos
}

// Atan returns the arctangent of x, in radians.
func Atan(x float64) float64 {
	if math.Abs(x) > 1 {
		return math.Copysign(math.Pi/2, x) - Atan(1/x)
	}
	// Each pass halves the angle, so that the series is short.
	for range 2 {
		x /= 1 + math.Sqrt(1+float64(x*x))
	}
	return float64(4 * x * oddSeries(-float64(x*x)))
}

// oddSeries returns 1 + y/3 + y²/5 + …, for |y| ≤ 0.04.
func oddSeries(y float64) float64 {
	return polynomial(y, 1, 1.0/3, 1.0/5, 1.0/7, 1.0/9, 1.0/11, 1.0/13, 1.0/15, 1.0/17, 1.0/19, 1.0/21, 1.0/23)
}

// Asin returns the arcsine of x, in radians.
func Asin(x float64) float64 { return Atan(x / math.Sqrt((1-x)*(1+x))) }

// Acos returns the arccosine of x, in radians.
func Acos(x float64) float64 { return float64(2 * Atan(math.Sqrt((1-x)/(1+x)))) }

// Exp returns e to the power x.
func Exp(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	// The bounds are far enough out for Ldexp to give 0 or +Inf.
	x = max(-800, min(x, 800))
	k := math.Round(x / math.Ln2)
	r := x - float64(k*ln2High) - float64(k*ln2Low)
	return math.Ldexp(polynomial(r, 1, 1, 1.0/2, 1.0/6, 1.0/24, 1.0/120, 1.0/720, 1.0/5040, 1.0/40320,
		1.0/362880, 1.0/3628800, 1.0/39916800, 1.0/479001600, 1.0/6227020800), int(k))
}

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	switch {
	case x == 0:
		return math.Inf(-1)
	case x < 0:
		return math.NaN()
	case math.IsNaN(x) || math.IsInf(x, 1):
		return x
	}
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction = float64(fraction * 2)
		exponent--
	}
	// The logarithm of the fraction is 2·artanh(s).
	s := (fraction - 1) / (fraction + 1)
	k := float64(exponent)
	return float64(k*ln2High) + (float64(2*s*oddSeries(float64(s*s))) + float64(k*ln2Low))
}

// Pow returns x to the power y. Whole powers are plain products, so 2^10 is exactly 1024.
func Pow(x, y float64) float64 {
	if y != math.Trunc(y) || math.Abs(y) > 1<<53 {
		return Exp(float64(y * Log(x)))
	}
	result := 1.0
	for n := int64(math.Abs(y)); n > 0; n >>= 1 {
		if n&1 == 1 {
			result *= x
		}
		x *= x
	}
	if y < 0 {
		return 1 / result
	}
	return result
}

// Atan2 returns the angle of the point x, y, from -π to π.
func Atan2(y, x float64) float64 {
	switch {
	case x == 0 && y == 0:
		return 0
	case math.Abs(y) > math.Abs(x):
		return math.Copysign(math.Pi/2, y) - Atan(x/y)
	case x < 0:
		return Atan(y/x) + math.Copysign(math.Pi, y)
	}
	return Atan(y / x)
}
