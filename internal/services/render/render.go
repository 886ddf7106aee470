// Package render draws a scene into an image, with no window and no GPU.
//
// It is a ray caster. Every object is a convex solid, which a ray hits exactly. So spheres are round
// at any size, and the cost follows the number of pixels, and not of triangles. A picture takes four steps:
//
//	compose     turns a state into solids, by the geometry of its stage (lattice.go, free.go)
//	newLight    draws the solids' depths as the light sees them, which is a shadow map (shadow.go)
//	rasterizer  finds the nearest solid at each sample of the camera (raster.go)
//	shader      gives each sample its colour, and averages the samples of each pixel (shade.go)
//
// A stage without height is instead drawn as a map (flat.go).
package render

import (
	"context"
	"image"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/sim"
)

// supersampling is the number of samples along each side of a pixel.
const supersampling = 2

// The default light stands to the left of the camera, and above it. Both angles are in degrees.
const (
	lightAzimuthOffset = -38
	lightElevation     = 48
)

// Options are the user's wishes for a picture.
type Options struct {
	Width, Height int
	// Bearing, Target, Distance and Angle override the camera where they are set.
	Bearing         *Bearing
	Target          *scene.Vec
	Distance, Angle float64
	// Background holds the colours at the top and the bottom. If it is nil, the background is transparent.
	Background          *[2]sim.Color
	Cut                 scene.Cut
	NoShadows, NoTarget bool
	// Captions leaves room for a caption at the foot of the picture.
	Captions bool
	// Overlay, unless it is nil, gives a lattice's bodies other colours, and adds marks.
	// OverlayTexts adds its summary and its legend.
	Overlay      *scene.Overlay
	OverlayTexts bool
}

// A composition is all that one picture shows.
type composition struct {
	opaque, translucent []solid
	// highlights are translucent too, and are drawn over the others, so that no ghost hides one.
	highlights []solid
	// patches are paint on the ground.
	patches []scene.Patch
	// occluders are the offsets from a solid to the neighbours that may shade it from the sky.
	// occlusionStrength says how much each of them does.
	occluders         []vec
	occlusionStrength float64
	// robotSize is the width of a robot, and floor the height of the ground.
	robotSize, floor float64
	// bearing is where an automatic camera stands.
	bearing Bearing
}

func compose(stage *scene.Stage, state *scene.State, at time.Duration, o *Options) *composition {
	if stage.IsFree() {
		return composeFree(stage, state)
	}
	return composeLattice(stage, state, at, o)
}

// Draw returns the picture of a state. The time says how far its moving bodies have come.
// The only error is that ctx has ended.
func Draw(
	ctx context.Context, stage *scene.Stage, state *scene.State, at time.Duration, camera scene.Viewpoint, o *Options,
) (*image.RGBA, error) {
	if stage.IsFlat() {
		return drawFlat(ctx, state, at, camera, o), context.Cause(ctx)
	}
	c := compose(stage, state, at, o)
	lightBearing := Bearing{Azimuth: camera.Azimuth + lightAzimuthOffset, Elevation: lightElevation}
	if given := stage.View.Spotlight; given != nil && given.Distance > 0 && o.Bearing == nil {
		lightBearing = Bearing{Azimuth: given.Azimuth, Elevation: given.Elevation}
	}
	light := newLight(ctx, lightBearing, c, !o.NoShadows)
	view := perspective(&camera, supersampling*o.Width, supersampling*o.Height)
	opaque := newRasterizer(view, c.opaque)
	translucent := newRasterizer(view, c.translucent)
	highlights := newRasterizer(view, c.highlights)

	picture := image.NewRGBA(image.Rect(0, 0, o.Width, o.Height))
	forEachBand(ctx, len(opaque.bands), func() func(int) {
		s := shader{
			composition:     c,
			projection:      view,
			light:           light,
			background:      o.Background,
			opaqueHits:      make([]hit, bandRows*view.width),
			translucentHits: make([]hit, bandRows*view.width),
			highlightHits:   make([]hit, bandRows*view.width),
		}
		return func(band int) {
			opaque.fill(band, s.opaqueHits)
			translucent.fill(band, s.translucentHits)
			highlights.fill(band, s.highlightHits)
			s.shadeBand(picture, band*bandRows)
		}
	})
	if o.Overlay != nil {
		drawOverlay(ctx, picture, &camera, o)
	}
	return picture, context.Cause(ctx)
}
