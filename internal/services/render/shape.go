// Package render draws a scene into an image, with no window and no GPU.
//
// Every thing is a convex solid, and is hit exactly by a ray for each sample that it may
// cover. So spheres are round at any size, and the cost follows the pixels, not triangles.
package render

import (
	"math"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/sim"
)

type vec = scene.Vec

// A shape is what lies behind all its planes, and inside its ball and its cylinder, where it has those.
type shape struct {
	planes   []plane
	ball     float64 // a radius, or 0
	cylinder float64 // a radius, or 0
	axis     vec     // of the cylinder
	reach    float64 // the radius of a ball round all of it
	bevel    float64 // how far from an edge the light already turns
	// mark darkens a point of the surface, below 0, or whitens it. It may be nil.
	mark func(point, normal vec) float64
	// paint gives a point its colour, from the solid's. It may be nil.
	paint func(point, normal, color vec) vec
}

type plane struct {
	normal vec
	offset float64
}

// slabs returns the planes on both sides of the origin, for each of some vectors to them.
func slabs(feet ...vec) (planes []plane) {
	for _, foot := range feet {
		planes = append(planes, plane{foot.Unit(), length(foot)}, plane{foot.Unit().Scale(-1), length(foot)})
	}
	return planes
}

func box(size vec, bevel float64) *shape {
	half := size.Scale(0.5)
	return &shape{planes: slabs(vec{0: half[0]}, vec{1: half[1]}, vec{2: half[2]}), reach: length(half), bevel: bevel}
}

func drum(radius float64, toEnd vec, bevel float64) *shape {
	return &shape{planes: slabs(toEnd), cylinder: radius, axis: toEnd.Unit(), reach: math.Hypot(radius, length(toEnd)), bevel: bevel}
}

func length(v vec) float64 { return math.Sqrt(v.Dot(v)) }

func flatten(v, axis vec) vec { return v.Sub(axis.Scale(v.Dot(axis))) }

// entry returns how far along a ray it enters the shape, or +Inf.
func (s *shape) entry(from, along vec) float64 {
	enters, leaves := 0.0, math.Inf(1)
	round := func(from, along vec, radius float64) {
		a, b := along.Dot(along)+1e-30, from.Dot(along)
		square := b*b - a*(from.Dot(from)-radius*radius)
		if square < 0 {
			leaves = -1
			return
		}
		root := math.Sqrt(square)
		enters, leaves = max(enters, (-b-root)/a), min(leaves, (root-b)/a)
	}
	if s.ball > 0 {
		round(from, along, s.ball)
	}
	if s.cylinder > 0 {
		round(flatten(from, s.axis), flatten(along, s.axis), s.cylinder)
	}
	for i := 0; i < len(s.planes) && enters <= leaves; i++ {
		p := &s.planes[i]
		closing, gap := along.Dot(p.normal), p.offset-from.Dot(p.normal)
		switch at := gap / closing; {
		case closing < 0 && at > enters:
			enters = at
		case closing > 0 && at < leaves:
			leaves = at
		case closing == 0 && gap < 0:
			leaves = -1
		}
	}
	if enters > leaves || enters == 0 {
		return math.Inf(1)
	}
	return enters
}

// surface returns the normal at a point of the surface, and how near that is to an edge, from 0 to 1.
func (s *shape) surface(point vec, blur float64) (normal vec, edge float64) {
	width, total := s.bevel+blur, 0.0
	blend := func(outward vec, gap float64) {
		if weight := 1 - math.Abs(gap)/width; weight > 0 {
			normal, total = normal.Add(outward.Scale(weight)), total+weight
		}
	}
	for i := range s.planes {
		blend(s.planes[i].normal, s.planes[i].offset-point.Dot(s.planes[i].normal))
	}
	if s.ball > 0 {
		blend(point.Unit(), s.ball-length(point))
	}
	if s.cylinder > 0 {
		radial := flatten(point, s.axis)
		blend(radial.Unit(), s.cylinder-length(radial))
	}
	if normal == (vec{}) {
		return vec{2: 1}, 0
	}
	return normal.Unit(), min(max(total-1, 0), 1)
}

// A solid is a shape in its place.
type solid struct {
	*shape
	center vec
	turn   quaternion
	color  sim.Color
	// crowding has a bit for each of the set's occluders that is there.
	crowding uint32
	label    string
}

// A quaternion is x, y, z, w. The zero value turns nothing.
type quaternion [4]float64

func (q *quaternion) rotate(v vec, sense float64) vec {
	axis := vec{q[0], q[1], q[2]}.Scale(sense)
	if axis == (vec{}) {
		return v
	}
	return v.Add(axis.Cross(axis.Cross(v).Add(v.Scale(q[3]))).Scale(2))
}

func (s *solid) entry(from, along vec) float64 {
	return s.shape.entry(s.turn.rotate(from.Sub(s.center), -1), s.turn.rotate(along, -1))
}

// A set is all that one picture shows.
type set struct {
	solids, glass []solid
	// occluders lead from a solid to the places of those that may take its light, and strength says how much each does.
	occluders []vec
	strength  float64
	// unit is the width of a robot, and floor the height of the ground.
	unit, floor float64
	// bearing is where an automatic camera stands.
	bearing Bearing
	// patches are paint on the ground.
	patches []scene.Patch
}
