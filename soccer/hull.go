package soccer

import "math"

// Two robots with flat fronts are separated by the separating axis test. Along any unit vector, the
// distance between the centres less the two hulls' extents is a lower bound on the gap. The gap is
// the greatest of those bounds, and its axis is the contact normal. A hull has an arc, a face and two
// corners, so few axes need trying: the line of centres, each face's normal, and the line from each
// hull's nearer corner to the other's centre. Only between two corners that do not touch is the gap
// underestimated.
//
// Where one face meets the other, the contact has two points, so that the robots can rest square
// against each other. They are the ends of the stretch that the two faces share.

// A hull is a robot's outline as another robot meets it: a disc, less the segment beyond the front.
// If the front is not flat for robots, front equals radius.
type hull struct {
	pose
	radius, front, frontHalfWidth float64
}

func (p *Pitch) hullOf(r *robot) hull {
	c := &p.chassis[r.team]
	if !c.FlatFront {
		return hull{pose: r.pose(), radius: c.Radius, front: c.Radius}
	}
	return hull{pose: r.pose(), radius: c.Radius, front: c.Front, frontHalfWidth: c.frontHalfWidth}
}

// isRoundTowards reports whether the hull's farthest point along a unit vector lies on its arc.
func (h *hull) isRoundTowards(direction Vec) bool {
	return direction.Dot(h.forward)*h.radius <= h.front
}

// corner returns the offset from the centre to the front's left corner if side is positive, or else to its right one.
func (h *hull) corner(side float64) Vec {
	return Vec{X: h.front, Y: math.Copysign(h.frontHalfWidth, side)}.toWorld(h.forward)
}

// cornerTowards returns the offset from the centre to the corner on the side that a vector points to.
func (h *hull) cornerTowards(direction Vec) Vec {
	return h.corner(direction.Dot(h.forward.perpendicular()))
}

// support returns the offset from the centre to the hull's farthest point along a unit vector.
func (h *hull) support(direction Vec) Vec {
	if h.isRoundTowards(direction) {
		return direction.Scale(h.radius)
	}
	return h.cornerTowards(direction)
}

// extent returns how far the hull reaches from its centre along a unit vector.
func (h *hull) extent(direction Vec) float64 {
	local := direction.toLocal(h.forward)
	if local.X*h.radius <= h.front {
		return h.radius
	}
	return mul(local.X, h.front) + mul(math.Abs(local.Y), h.frontHalfWidth)
}

// An axis is a direction along which two hulls, A and B, are measured.
type axis struct {
	// normal is the unit vector from B to A, and gap is the distance between the hulls along it.
	normal Vec
	gap    float64
	kind   axisKind
}

// An axisKind says which parts of two hulls an axis belongs to.
type axisKind uint8

const (
	betweenArcs axisKind = iota
	throughCorner
	faceOfA
	faceOfB
)

// separatingAxis returns the axis along which two hulls are farthest apart, or overlap least.
func separatingAxis(a, b *hull) axis {
	offset := a.position.Sub(b.position)
	centreLine, distance := offset.normalize()
	if a.isRoundTowards(centreLine.Scale(-1)) && b.isRoundTowards(centreLine) {
		return axis{normal: centreLine, gap: distance - a.radius - b.radius, kind: betweenArcs}
	}

	best := axis{gap: math.Inf(-1)}
	try := func(normal Vec, kind axisKind) {
		if gap := offset.Dot(normal) - a.extent(normal.Scale(-1)) - b.extent(normal); gap > best.gap {
			best = axis{normal: normal, gap: gap, kind: kind}
		}
	}
	fromCornerOfB, _ := offset.Sub(b.cornerTowards(offset)).normalize()
	toCornerOfA, _ := offset.Add(a.cornerTowards(offset.Scale(-1))).normalize()
	try(a.forward.Scale(-1), faceOfA)
	try(b.forward, faceOfB)
	try(fromCornerOfB, throughCorner)
	try(toCornerOfA, throughCorner)
	try(centreLine, throughCorner)
	return best
}

// A contactPoint is a place where two hulls touch, or are about to.
type contactPoint struct {
	// offsetA and offsetB lead there from the two centres.
	offsetA, offsetB Vec
	gap              float64
}

// contactPoint returns a point at which two hulls meet along the axis. Two faces have a first and a
// second point, in order along the contact's tangent. Any other second point has an infinite gap.
func (x *axis) contactPoint(a, b *hull, isSecond bool) contactPoint {
	towardsB := x.normal.Scale(-1)
	side := 1.0
	if isSecond {
		side = -1
	}

	point := contactPoint{offsetA: a.support(towardsB), offsetB: b.support(x.normal), gap: x.gap}
	switch {
	case x.kind == faceOfA && !b.isRoundTowards(x.normal):
		point.offsetA, point.offsetB, point.gap = clipFace(a, b, side)
	case x.kind == faceOfB && !a.isRoundTowards(towardsB):
		point.offsetB, point.offsetA, point.gap = clipFace(b, a, -side)
	case isSecond:
		point.gap = math.Inf(1)
	case x.kind == faceOfA:
		point.offsetA = b.position.Add(point.offsetB).addScaled(x.gap, x.normal).Sub(a.position)
	case x.kind == faceOfB:
		point.offsetB = a.position.Add(point.offsetA).addScaled(x.gap, towardsB).Sub(b.position)
	}
	point.gap = max(point.gap, x.gap)
	return point
}

// clipFace finds one end of the stretch of the incident face that lies before the reference face. That
// is the reference's left end if side is positive. It returns the offsets from both centres, and the gap.
func clipFace(reference, incident *hull, side float64) (onReference, onIncident Vec, gap float64) {
	// These are in the reference's frame. The faces are opposed, so the left of one is the right of the other.
	centre := incident.position.Sub(reference.position).toLocal(reference.forward)
	end := centre.Add(incident.corner(-side).toLocal(reference.forward))
	along := incident.forward.perpendicular().toLocal(reference.forward)

	excess := end.Y - clamp(end.Y, -reference.frontHalfWidth, reference.frontHalfWidth)
	end = end.addScaled(-excess/along.Y, along)

	onReference = Vec{X: reference.front, Y: end.Y}.toWorld(reference.forward)
	onIncident = end.Sub(centre).toWorld(reference.forward)
	return onReference, onIncident, end.X - reference.front
}
