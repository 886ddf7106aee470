package render

import (
	"math"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/core/scene"
)

const (
	defaultAngle = 30
	// margin is the share of a picture that framing fills.
	margin = 0.92
	// captionShare is the share of its height that a caption takes.
	captionShare = 0.09
)

// Bearing is the direction of a viewer, in degrees. As in VisibleSim, azimuth 0 looks along +y, and 90 along -x.
type Bearing struct{ Azimuth, Elevation float64 }

type axes struct{ right, up, back vec }

func (b Bearing) axes() axes {
	sinA, cosA := portable.SinCosDegrees(b.Azimuth)
	sinE, cosE := portable.SinCosDegrees(b.Elevation)
	right, back := vec{cosA, sinA, 0}, vec{cosE * sinA, -cosE * cosA, sinE}
	return axes{right, back.Cross(right), back}
}

// A lens maps between space and a grid of samples.
type lens struct {
	axes
	eye           vec
	width, height int
	// pitch is the distance between samples: at a depth of 1, or with parallel rays at any.
	pitch      float64
	isParallel bool
}

func slopeOf(angle float64) float64 { return math.Tan(angle * math.Pi / 360) }

func perspective(v *scene.Viewpoint, width, height int) *lens {
	a := Bearing{v.Azimuth, v.Elevation}.axes()
	return &lens{axes: a, eye: v.Target.Add(a.back.Scale(v.Distance)), width: width, height: height, pitch: 2 * slopeOf(v.Angle) / float64(height)}
}

// ray returns the line of sight through a place on the grid. A step along it adds 1 to the depth.
func (l *lens) ray(x, y float64) (from, along vec) {
	aside := l.right.Scale((x - float64(l.width)/2) * l.pitch).Add(l.up.Scale((float64(l.height)/2 - y) * l.pitch))
	if l.isParallel {
		return l.eye.Add(aside), l.back.Scale(-1)
	}
	return l.eye, aside.Sub(l.back)
}

// project returns a point's place on the grid, and its depth.
func (l *lens) project(point vec) (x, y, depth float64) {
	offset := point.Sub(l.eye)
	depth = -offset.Dot(l.back)
	scale := 1 / l.pitchAt(depth)
	return float64(l.width)/2 + offset.Dot(l.right)*scale, float64(l.height)/2 - offset.Dot(l.up)*scale, depth
}

func (l *lens) pitchAt(depth float64) float64 {
	if l.isParallel {
		return l.pitch
	}
	return l.pitch * depth
}

// Framer finds the camera for one or more scenes.
type Framer struct {
	stage   *scene.Stage
	options *Options
	view    scene.Viewpoint
	axes    axes
	slopes  [2]float64
	// touch holds how far the scenes reach towards the left, right, lower and upper sides of the view.
	touch  [4]float64
	bounds portable.Box
	given  *lens // the file's camera
	isSeen bool  // something, by that camera
}

// NewFramer returns a framer that has seen nothing yet.
func NewFramer(stage *scene.Stage, o *Options) *Framer {
	f := &Framer{stage: stage, options: o, bounds: portable.EmptyBox(), view: scene.Viewpoint{Angle: defaultAngle}}
	bearing := compose(stage, &scene.State{}, 0, &Options{NoTarget: true}).bearing
	if c := stage.View.Camera; c != nil && c.Distance > 0 && c.Angle > 0 && c.Angle < 180 && o.Bearing == nil {
		f.given = perspective(c, o.Width, o.Height)
	}
	if o.Bearing != nil {
		bearing = *o.Bearing
	}
	if stage.IsFlat() {
		bearing = Bearing{0, 90}
	}
	if o.Angle > 0 {
		f.view.Angle = o.Angle
	}
	f.view.Azimuth, f.view.Elevation, f.axes = bearing.Azimuth, bearing.Elevation, bearing.axes()
	slope := slopeOf(f.view.Angle) * margin
	f.slopes = [2]float64{slope * float64(o.Width) / float64(o.Height), slope}
	if o.Captions {
		f.slopes[1] *= 1 - captionShare
	}
	for i := range f.touch {
		f.touch[i] = math.Inf(-1)
	}
	return f
}

// Include makes room for a state.
func (f *Framer) Include(state *scene.State) {
	if f.stage.IsFlat() {
		f.includeFlat(state)
		return
	}
	s := compose(f.stage, state, state.Time, f.options)
	if s.patches != nil { // the ground holds all else
		f.includePatches(s.patches, s.unit)
		return
	}
	for _, solids := range [][]solid{s.solids, s.glass} {
		for i := range solids {
			f.include(solids[i].center, solids[i].reach)
		}
	}
}

func (f *Framer) includePatches(patches []scene.Patch, reach float64) {
	for _, patch := range patches {
		for _, corner := range []vec{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			f.include(patch.Center.Add(patch.Size.Times(corner).Scale(0.5)), reach)
		}
	}
}

func (f *Framer) include(center vec, reach float64) {
	f.bounds = f.bounds.Grow(center)
	for i, axis := range []vec{f.axes.right, f.axes.up} {
		aside, ahead := center.Dot(axis), f.slopes[i]*center.Dot(f.axes.back)+reach
		f.touch[2*i], f.touch[2*i+1] = max(f.touch[2*i], ahead-aside), max(f.touch[2*i+1], ahead+aside)
	}
	if l := f.given; l != nil && !f.isSeen {
		x, y, depth := l.project(center)
		f.isSeen = depth > 0 && x >= 0 && y >= 0 && x < float64(l.width) && y < float64(l.height)
	}
}

// Camera returns the file's if that shows anything, or else one that just holds all. Then the options have their say.
func (f *Framer) Camera() scene.Viewpoint {
	if f.bounds.IsEmpty() {
		f.include(f.stage.Low, 1)
		f.include(f.stage.High, 1)
	}
	v, t, o := f.view, f.touch, f.options
	depth := f.bounds.Low.Add(f.bounds.High).Dot(f.axes.back) / 2
	v.Target = f.axes.right.Scale((t[1] - t[0]) / 2).Add(f.axes.up.Scale((t[3] - t[2]) / 2)).Add(f.axes.back.Scale(depth))
	v.Distance = max((t[0]+t[1])/f.slopes[0], (t[2]+t[3])/f.slopes[1])/2 - depth
	if o.Captions {
		v.Target = v.Target.Sub(f.axes.up.Scale(captionShare * slopeOf(v.Angle) * v.Distance))
	}
	if f.isSeen {
		v = *f.stage.View.Camera
	}
	if o.Angle > 0 {
		v.Angle = o.Angle
	}
	if o.Distance > 0 {
		v.Distance = o.Distance
	}
	if o.Target != nil {
		v.Target = *o.Target
	}
	return v
}
