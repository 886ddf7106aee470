package render

import (
	"cmp"
	"math"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/core/scene"
)

const (
	// defaultAngle is the vertical field of view, in degrees.
	defaultAngle = 30
	// fillFraction is the share of a picture that an automatic camera fills.
	fillFraction = 0.92
	// captionFraction is the share of a picture's height that a caption takes.
	captionFraction = 0.09
)

// Framer finds a camera that shows all of one or more states.
//
// With the bearing and the field of view fixed, the four side planes of the view frustum have fixed
// directions. The framer pushes each plane outwards until all objects are inside it. Two opposite
// planes then meet where the camera has to be.
type Framer struct {
	stage   *scene.Stage
	options *Options
	bearing Bearing
	angle   float64
	basis   basis

	horizontal, vertical planePair
	bounds               portable.Box

	// stageCamera is the camera that the stage asks for, or nil. It is used only if it sees something.
	stageCamera        *projection
	stageCameraSeesAny bool
}

// A planePair is two opposite sides of the view frustum.
type planePair struct {
	// slope is the frustum's half width at a depth of 1.
	slope float64
	// negative and positive say how far each plane has been pushed out along the axis.
	negative, positive float64
}

func newPlanePair(slope float64) planePair {
	return planePair{slope: slope, negative: math.Inf(-1), positive: math.Inf(-1)}
}

// include makes room for a sphere. Its centre lies at offset along the axis, and at back towards the camera.
func (p *planePair) include(offset, back, radius float64) {
	clearance := p.slope*back + radius
	p.negative = max(p.negative, clearance-offset)
	p.positive = max(p.positive, clearance+offset)
}

// apex returns where the two planes meet: along the axis, and towards the camera.
func (p *planePair) apex() (offset, back float64) {
	return (p.positive - p.negative) / 2, (p.negative + p.positive) / p.slope / 2
}

// NewFramer returns a framer that has seen nothing yet.
func NewFramer(stage *scene.Stage, o *Options) *Framer {
	f := &Framer{stage: stage, options: o, bounds: portable.EmptyBox(), angle: cmp.Or(o.Angle, defaultAngle)}
	switch {
	case stage.IsFlat():
		f.bearing = Bearing{Elevation: 90}
	case o.Bearing != nil:
		f.bearing = *o.Bearing
	default:
		f.bearing = compose(stage, &scene.State{}, 0, &Options{NoTarget: true}).bearing
	}
	f.basis = f.bearing.basis()

	if c := stage.View.Camera; c != nil && c.Distance > 0 && c.Angle > 0 && c.Angle < 180 && o.Bearing == nil {
		f.stageCamera = perspective(c, o.Width, o.Height)
	}
	slope := tanHalf(f.angle) * fillFraction
	f.horizontal = newPlanePair(slope * float64(o.Width) / float64(o.Height))
	if o.Captions {
		slope *= 1 - captionFraction
	}
	f.vertical = newPlanePair(slope)
	return f
}

// Include makes room for a state.
func (f *Framer) Include(state *scene.State) {
	if f.stage.IsFlat() {
		f.includeFlat(state)
		return
	}
	c := compose(f.stage, state, state.Time, f.options)
	if c.patches != nil {
		// Painted ground is a field of play, which holds all else.
		f.includePatches(c.patches, c.robotSize)
		return
	}
	for _, solids := range [][]solid{c.opaque, c.translucent, c.highlights} {
		for i := range solids {
			f.includeSphere(solids[i].center, solids[i].boundingRadius)
		}
	}
}

func (f *Framer) includeFlat(state *scene.State) {
	const marginInMetres = 0.5
	for _, body := range state.Placed(state.Time) {
		f.includeSphere(vec{float64(body.X), float64(body.Y)}, marginInMetres)
	}
	if state.Decor != nil {
		f.includePatches(state.Decor.Patches, marginInMetres)
	}
}

func (f *Framer) includePatches(patches []scene.Patch, margin float64) {
	for _, patch := range patches {
		for _, corner := range []vec{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			f.includeSphere(patch.Center.Add(patch.Size.Times(corner).Scale(0.5)), margin)
		}
	}
}

func (f *Framer) includeSphere(center vec, radius float64) {
	f.bounds = f.bounds.Grow(center)
	back := center.Dot(f.basis.back)
	f.horizontal.include(center.Dot(f.basis.right), back, radius)
	f.vertical.include(center.Dot(f.basis.up), back, radius)
	if f.stageCamera != nil && !f.stageCameraSeesAny {
		x, y, depth := f.stageCamera.project(center)
		f.stageCameraSeesAny = depth > 0 && f.stageCamera.contains(x, y)
	}
}

// Camera returns the stage's own camera if that shows anything, and otherwise one that just shows all.
// The options override either.
func (f *Framer) Camera() scene.Viewpoint {
	if f.bounds.IsEmpty() {
		f.includeSphere(f.stage.Low, 1)
		f.includeSphere(f.stage.High, 1)
	}
	camera := f.fittedCamera()
	if f.stageCameraSeesAny {
		camera = *f.stage.View.Camera
	}
	camera.Angle = cmp.Or(f.options.Angle, camera.Angle)
	camera.Distance = cmp.Or(f.options.Distance, camera.Distance)
	if f.options.Target != nil {
		camera.Target = *f.options.Target
	}
	return camera
}

// fittedCamera returns the nearest camera that shows all. It aims at the middle of the objects' depth.
func (f *Framer) fittedCamera() scene.Viewpoint {
	x, horizontalBack := f.horizontal.apex()
	y, verticalBack := f.vertical.apex()
	middle := f.bounds.Low.Add(f.bounds.High).Dot(f.basis.back) / 2
	camera := scene.Viewpoint{
		Target:    f.basis.right.Scale(x).Add(f.basis.up.Scale(y)).Add(f.basis.back.Scale(middle)),
		Azimuth:   f.bearing.Azimuth,
		Elevation: f.bearing.Elevation,
		Distance:  max(horizontalBack, verticalBack) - middle,
		Angle:     f.angle,
	}
	if f.options.Captions {
		camera.Target = camera.Target.Sub(f.basis.up.Scale(captionFraction * tanHalf(f.angle) * camera.Distance))
	}
	return camera
}
