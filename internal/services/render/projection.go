package render

import (
	"math"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/core/scene"
)

// Bearing is the direction of a viewer, in degrees. As in VisibleSim, azimuth 0 looks along +y, and 90 along -x.
type Bearing struct{ Azimuth, Elevation float64 }

// A basis holds a viewer's unit vectors. The viewer looks along the negative of back.
type basis struct{ right, up, back vec }

func (b Bearing) basis() basis {
	sinAzimuth, cosAzimuth := portable.SinCosDegrees(b.Azimuth)
	sinElevation, cosElevation := portable.SinCosDegrees(b.Elevation)
	right := vec{cosAzimuth, sinAzimuth, 0}
	back := vec{cosElevation * sinAzimuth, -cosElevation * cosAzimuth, sinElevation}
	return basis{right: right, up: back.Cross(right), back: back}
}

// A projection maps between space and a grid of samples, whose y grows downwards.
type projection struct {
	basis
	eye           vec
	width, height int
	// spacing is the distance between samples at a depth of 1, or at any depth if the projection is orthographic.
	spacing        float64
	isOrthographic bool
}

// tanHalf returns the tangent of half an angle in degrees.
func tanHalf(degrees float64) float64 { return math.Tan(degrees * math.Pi / 360) }

func perspective(v *scene.Viewpoint, width, height int) *projection {
	b := Bearing{Azimuth: v.Azimuth, Elevation: v.Elevation}.basis()
	return &projection{
		basis:   b,
		eye:     v.Target.Add(b.back.Scale(v.Distance)),
		width:   width,
		height:  height,
		spacing: 2 * tanHalf(v.Angle) / float64(height),
	}
}

// ray returns the line of sight through a place on the grid. One step of direction adds 1 to the depth.
func (p *projection) ray(x, y float64) (origin, direction vec) {
	rightward := p.right.Scale((x - float64(p.width)/2) * p.spacing)
	upward := p.up.Scale((float64(p.height)/2 - y) * p.spacing)
	offset := rightward.Add(upward)
	if p.isOrthographic {
		return p.eye.Add(offset), p.back.Scale(-1)
	}
	return p.eye, offset.Sub(p.back)
}

// project returns a point's place on the grid, and its depth.
func (p *projection) project(point vec) (x, y, depth float64) {
	offset := point.Sub(p.eye)
	depth = -offset.Dot(p.back)
	scale := 1 / p.spacingAt(depth)
	x = float64(p.width)/2 + offset.Dot(p.right)*scale
	y = float64(p.height)/2 - offset.Dot(p.up)*scale
	return x, y, depth
}

func (p *projection) spacingAt(depth float64) float64 {
	if p.isOrthographic {
		return p.spacing
	}
	return p.spacing * depth
}

// contains reports whether a place is on the grid. NaN is not.
func (p *projection) contains(x, y float64) bool {
	return x >= 0 && y >= 0 && x < float64(p.width) && y < float64(p.height)
}
