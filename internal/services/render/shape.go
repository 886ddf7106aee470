package render

import (
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/sim"
)

type vec = scene.Vec

func length(v vec) float64 { return math.Sqrt(v.Dot(v)) }

// reject returns the part of v that is perpendicular to a unit vector.
func reject(v, axis vec) vec { return v.Sub(axis.Scale(v.Dot(axis))) }

// A shape is the intersection of some half-spaces, a sphere and an endless cylinder, all round the origin.
type shape struct {
	planes []plane
	// A radius of 0 means that the shape has no sphere, or no cylinder.
	sphereRadius   float64
	cylinderRadius float64
	cylinderAxis   vec
	boundingRadius float64
	// bevel is the distance from an edge at which the normal begins to turn. It changes only the shading.
	bevel float64
	// marking, if set, darkens a point by a value below 0, or whitens it by one above 0.
	// The point is in units of a robot's size.
	marking func(point vec) float64
	// texture, if set, returns a point's colour, given the solid's own.
	texture func(point, normal, color vec) vec
}

// A plane bounds the half-space in which a point's dot product with the unit normal is at most the offset.
type plane struct {
	normal vec
	offset float64
}

// slab returns the plane through a point that faces away from the origin, and its mirror image.
func slab(toFace vec) []plane {
	normal := toFace.Unit()
	return []plane{{normal: normal, offset: length(toFace)}, {normal: normal.Scale(-1), offset: length(toFace)}}
}

func box(size vec, bevel float64) *shape {
	half := size.Scale(0.5)
	planes := slices.Concat(slab(vec{half[0], 0, 0}), slab(vec{0, half[1], 0}), slab(vec{0, 0, half[2]}))
	return &shape{planes: planes, boundingRadius: length(half), bevel: bevel}
}

func sphere(radius, bevel float64) *shape {
	return &shape{sphereRadius: radius, boundingRadius: radius, bevel: bevel}
}

// cylinder returns a cylinder whose ends are at toEnd and at its negative.
func cylinder(radius float64, toEnd vec, bevel float64) *shape {
	return &shape{
		planes:         slab(toEnd),
		cylinderRadius: radius,
		cylinderAxis:   toEnd.Unit(),
		boundingRadius: math.Hypot(radius, length(toEnd)),
		bevel:          bevel,
	}
}

// intersect returns how far along a ray it enters the shape. It returns +Inf if the ray misses, or
// begins inside. Each part of the shape clips the interval of the ray that is inside.
func (s *shape) intersect(origin, direction vec) float64 {
	enter := 0.0
	exit := math.Inf(1)
	if s.sphereRadius > 0 {
		enter, exit = clipToSphere(origin, direction, s.sphereRadius, enter, exit)
	}
	if s.cylinderRadius > 0 {
		// Seen along its axis, a cylinder is a circle.
		axis := s.cylinderAxis
		enter, exit = clipToSphere(reject(origin, axis), reject(direction, axis), s.cylinderRadius, enter, exit)
	}
	for i := 0; i < len(s.planes) && enter <= exit; i++ {
		p := &s.planes[i]
		outwardSpeed := direction.Dot(p.normal)
		distanceInside := p.offset - origin.Dot(p.normal)
		crossing := distanceInside / outwardSpeed
		switch {
		case outwardSpeed < 0 && crossing > enter:
			enter = crossing
		case outwardSpeed > 0 && crossing < exit:
			exit = crossing
		case outwardSpeed == 0 && distanceInside < 0:
			return math.Inf(1)
		}
	}
	if enter > exit || enter == 0 {
		return math.Inf(1)
	}
	return enter
}

// clipToSphere narrows an interval of a ray to the part that is inside a sphere round the origin.
func clipToSphere(origin, direction vec, radius, enter, exit float64) (float64, float64) {
	a := direction.Dot(direction) + 1e-30 // A ray along a cylinder's axis would otherwise divide by 0.
	halfB := origin.Dot(direction)
	discriminant := halfB*halfB - a*(origin.Dot(origin)-radius*radius)
	if discriminant < 0 {
		return enter, -1
	}
	root := math.Sqrt(discriminant)
	return max(enter, (-halfB-root)/a), min(exit, (root-halfB)/a)
}

// normalAt returns the normal at a point of the surface, and how near the point is to an edge, from 0 to 1.
// It blends the normals of all faces that are within the bevel and one sample's width.
func (s *shape) normalAt(point vec, sampleWidth float64) (normal vec, edge float64) {
	blendWidth := s.bevel + sampleWidth
	totalWeight := 0.0
	blend := func(faceNormal vec, distance float64) {
		if weight := 1 - math.Abs(distance)/blendWidth; weight > 0 {
			normal = normal.Add(faceNormal.Scale(weight))
			totalWeight += weight
		}
	}
	for i := range s.planes {
		blend(s.planes[i].normal, s.planes[i].offset-point.Dot(s.planes[i].normal))
	}
	if s.sphereRadius > 0 {
		blend(point.Unit(), s.sphereRadius-length(point))
	}
	if s.cylinderRadius > 0 {
		radial := reject(point, s.cylinderAxis)
		blend(radial.Unit(), s.cylinderRadius-length(radial))
	}
	if normal == (vec{}) {
		return up, 0
	}
	return normal.Unit(), clamp01(totalWeight - 1)
}

// A solid is a shape in its place.
type solid struct {
	*shape
	center   vec
	rotation quaternion
	color    sim.Color
	// occluderMask has a bit for each of the composition's occluders that is present.
	occluderMask uint32
	label        string
}

func (s *solid) intersect(origin, direction vec) float64 {
	return s.shape.intersect(s.rotation.toLocal(origin.Sub(s.center)), s.rotation.toLocal(direction))
}

// colorAt returns the unlit colour of a point, which is given in the solid's own frame.
func (s *solid) colorAt(point, normal vec, robotSize float64) vec {
	color := rgb(s.color)
	if s.marking != nil {
		if mark := s.marking(point.Scale(1 / robotSize)); mark < 0 {
			color = color.Scale(1 + mark)
		} else {
			color = lerp(color, white, mark)
		}
	}
	if s.texture != nil {
		return s.texture(point, normal, color)
	}
	return color
}

// A quaternion is a rotation, as x, y, z and w. The zero value is the identity.
type quaternion [4]float64

func (q *quaternion) toWorld(v vec) vec { return rotate(v, vec{q[0], q[1], q[2]}, q[3]) }
func (q *quaternion) toLocal(v vec) vec { return rotate(v, vec{-q[0], -q[1], -q[2]}, q[3]) }

// rotate turns v by the unit quaternion with the given vector and scalar parts.
func rotate(v, axis vec, w float64) vec {
	if axis == (vec{}) {
		return v
	}
	return v.Add(axis.Cross(axis.Cross(v).Add(v.Scale(w))).Scale(2))
}

// nlerp interpolates two nearby rotations along a straight line, by the shorter way, and normalises the result.
func nlerp(from, to quaternion, fraction float64) quaternion {
	dot := 0.0
	for i := range from {
		dot += from[i] * to[i]
	}
	var q quaternion
	normSquared := 0.0
	for i := range q {
		q[i] = from[i]*(1-fraction) + to[i]*math.Copysign(fraction, dot)
		normSquared += q[i] * q[i]
	}
	for i := range q {
		q[i] /= math.Sqrt(normSquared)
	}
	return q
}
