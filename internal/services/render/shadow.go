package render

import (
	"context"
	"math"

	"github.com/myriad/myriad/internal/core/portable"
)

const (
	// A shadow map has about shadowSamplesPerRobot samples across a robot, and at most maxShadowMapSize on a side.
	shadowSamplesPerRobot = 20
	maxShadowMapSize      = 2048
)

// A light is a directional light, with its shadow map.
type light struct {
	projection
	// shadowMap holds what the light sees at each sample. It is nil if the light casts no shadows.
	shadowMap []hit
}

// newLight returns a light whose shadow map just covers the opaque solids.
func newLight(ctx context.Context, bearing Bearing, c *composition, castsShadows bool) *light {
	l := &light{projection: projection{basis: bearing.basis(), isOrthographic: true}}
	if !castsShadows || len(c.opaque) == 0 {
		return l
	}
	// The bounds are in the light's own basis.
	bounds := portable.EmptyBox()
	for i := range c.opaque {
		s := &c.opaque[i]
		center := vec{s.center.Dot(l.right), s.center.Dot(l.up), s.center.Dot(l.back)}
		radius := s.boundingRadius + 2*c.robotSize
		extent := vec{radius, radius, radius}
		bounds = bounds.Grow(center.Add(extent)).Grow(center.Sub(extent))
	}
	size := bounds.High.Sub(bounds.Low)
	middle := bounds.High.Add(bounds.Low).Scale(0.5)
	l.spacing = max(c.robotSize/shadowSamplesPerRobot, max(size[0], size[1])/maxShadowMapSize)
	l.width = int(size[0]/l.spacing) + 1
	l.height = (int(size[1]/l.spacing)/bandRows + 1) * bandRows // The map has whole bands.
	l.eye = l.right.Scale(middle[0]).Add(l.up.Scale(middle[1])).Add(l.back.Scale(bounds.High[2]))

	l.shadowMap = make([]hit, l.width*l.height)
	r := newRasterizer(&l.projection, c.opaque)
	bandSize := bandRows * l.width
	fillBand := func(band int) { r.fill(band, l.shadowMap[band*bandSize:(band+1)*bandSize]) }
	forEachBand(ctx, len(r.bands), func() func(int) { return fillBand })
	return l
}

// visibility returns how much of the light reaches a point of a surface, from 0 to 1. It uses
// percentage-closer filtering, with a tent filter whose radius is in samples.
func (l *light) visibility(point, normal vec, radius int) float64 {
	if l.shadowMap == nil {
		return 1
	}
	// Without a bias along the normal, the surface would shade itself.
	bias := l.spacing * (0.5 + 1.2*float64(radius))
	x, y, depth := l.project(point.Add(normal.Scale(bias)))
	// Samples lie at the centres of the grid's cells.
	x -= 0.5
	y -= 0.5
	if !l.contains(x, y) {
		return 1
	}
	tent := float64(radius)
	lit := 0.0
	for row := int(y) - radius + 1; row <= int(y)+radius; row++ {
		for column := int(x) - radius + 1; column <= int(x)+radius; column++ {
			isOffMap := row < 0 || column < 0 || row >= l.height || column >= l.width
			if isOffMap || l.shadowMap[row*l.width+column].depth > float32(depth) {
				lit += (tent - math.Abs(float64(column)-x)) * (tent - math.Abs(float64(row)-y))
			}
		}
	}
	// The weights along each axis sum to the square of the radius.
	return lit / (tent * tent * tent * tent)
}
