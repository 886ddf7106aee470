package csg

import (
	"math"

	"github.com/myriad/myriad/internal/core/portable"
)

// primitives holds the built-in solids, by their names in lower case.
//
// Here and elsewhere, float64(a*b) keeps the compiler from fusing a multiplication with an
// addition, which would round differently on different processors.
var primitives = map[string]func(*arguments) *node{
	"cube":     newCube,
	"sphere":   newSphere,
	"cylinder": newCylinder,
	"torus":    newTorus,
}

// newPrimitive returns a leaf, given its bounding box and its test in its own coordinates.
func newPrimitive(box portable.Box, contains func(portable.Vec) bool) *node {
	return &node{contains: contains, anchorBox: box, bounds: padded(box)}
}

// boxAroundZ returns the box that holds an upright cylinder.
func boxAroundZ(radius, bottom, top float64) portable.Box {
	return portable.Box{Low: portable.Vec{-radius, -radius, bottom}, High: portable.Vec{radius, radius, top}}
}

// newCube makes cube(size, center), whose faces are part of it.
func newCube(a *arguments) *node {
	a.gatherVector()
	given := a.bind([]string{"size", "center"})
	size := a.require(given, "size")
	box := portable.Box{High: size.asVecOrScalar(0)}
	if box.IsEmpty() {
		size.at.fail("got a negative side, want sizes of 0 or more")
	}
	if given["center"].asBool() {
		box = box.Moved(box.High.Scale(-0.5))
	}
	withFaces := padded(box)
	return newPrimitive(box, withFaces.Contains)
}

func newSphere(a *arguments) *node {
	given := a.bind([]string{"r"}, "d")
	radius := a.radius(given, "r", "d")
	return newPrimitive(boxAroundZ(radius, -radius, radius), func(p portable.Vec) bool {
		return math.Sqrt(p.Dot(p)) <= radius+tolerance
	})
}

// newCylinder makes cylinder(h, r1, r2, center) along z, which is a cone if its radii differ.
func newCylinder(a *arguments) *node {
	parameters := []string{"h", "r1", "r2", "center"}
	if len(a.positional) == 3 && a.positional[2].kind == boolValue {
		parameters = []string{"h", "r1", "center"}
	}
	given := a.bind(parameters, "r", "d", "d1", "d2")
	height := a.require(given, "h").asSize()
	bottom := 0.0
	if given["center"].asBool() {
		bottom = float64(-height / 2)
	}
	bottomRadius := a.radius(given, "r1", "d1", "r", "d")
	topRadius := a.radius(given, "r2", "d2", "r", "d", "r1", "d1")

	slope := (topRadius - bottomRadius) / max(height, tolerance)
	box := boxAroundZ(max(bottomRadius, topRadius), bottom, bottom+height)
	return newPrimitive(box, func(p portable.Vec) bool {
		z := p[2] - bottom
		if z < -tolerance || z > height+tolerance {
			return false
		}
		fromAxis := math.Sqrt(float64(p[0]*p[0]) + float64(p[1]*p[1]))
		return fromAxis <= bottomRadius+float64(slope*z)+tolerance
	})
}

// newTorus makes torus(R, r) as VisibleSim does. It measures from the origin and not from the axis,
// leaves its surface out, and has an anchor box that ignores the tube's width.
func newTorus(a *arguments) *node {
	given := a.bind([]string{"R", "r"})
	ringRadius := a.require(given, "R").asSize()
	tubeRadius := a.require(given, "r").asSize()
	n := newPrimitive(boxAroundZ(ringRadius+tubeRadius, -tubeRadius, tubeRadius), func(p portable.Vec) bool {
		fromRing := math.Sqrt(p.Dot(p)) - ringRadius
		return math.Sqrt(float64(fromRing*fromRing)+float64(p[2]*p[2])) < tubeRadius-tolerance
	})
	n.anchorBox = boxAroundZ(ringRadius, -tubeRadius, tubeRadius)
	return n
}
