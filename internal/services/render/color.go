package render

import (
	"image/color"

	"github.com/myriad/myriad/sim"
)

// Colours are vectors of red, green and blue, each from 0 to 1.
var white = vec{1, 1, 1}

func rgb(c sim.Color) vec {
	return vec{float64(c >> 16 & 255), float64(c >> 8 & 255), float64(c & 255)}.Scale(1.0 / 255)
}

// RGBA converts a colour for package image.
func RGBA(c sim.Color) color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 255}
}

// A premultiplied colour has been multiplied by its opacity, alpha.
type premultiplied struct {
	color vec
	alpha float64
}

// over lays one colour over another, as Porter and Duff's operator does.
func (p premultiplied) over(under premultiplied) premultiplied {
	return premultiplied{
		color: p.color.Add(under.color.Scale(1 - p.alpha)),
		alpha: p.alpha + under.alpha*(1-p.alpha),
	}
}

// textColorOn returns near black for a light background, and white for a dark one.
func textColorOn(background vec) vec {
	if luminance := background.Dot(vec{0.3, 0.6, 0.1}); luminance > 0.42 {
		return white.Scale(0.04)
	}
	return white
}

// lerp goes from a, at a fraction of 0, to b, at 1.
func lerp(a, b vec, fraction float64) vec { return a.Add(b.Sub(a).Scale(fraction)) }

func clamp01(x float64) float64 { return min(max(x, 0), 1) }

// coverage returns the share of a pixel that a shape covers, from the distance in pixels by which the
// pixel's centre is inside the shape.
func coverage(distanceInside float64) float64 { return clamp01(distanceInside + 0.5) }

// indicator returns 1 for true and 0 for false.
func indicator(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
