package loads

import (
	"cmp"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
)

// footprint holds the corners on which a floor module stands, relative to its centre.
var footprint = [4]portable.Vec{{-0.5, -0.5, -0.5}, {0.5, -0.5, -0.5}, {0.5, 0.5, -0.5}, {-0.5, 0.5, -0.5}}

// edgeTolerance, in module sizes, lets a centre of mass that is exactly over an edge stand despite rounding.
const edgeTolerance = 1e-9

// checkBalance judges a part as a rigid body. The size of a module is in m.
func (e *ensemble) checkBalance(modules []int32, size float64) Part {
	part := Part{Modules: modules}
	// Summing offsets from the first module keeps the precision far from the origin.
	origin := e.position(modules[0])
	var offsets portable.Vec
	var corners []portable.Vec
	for _, module := range modules {
		position := e.position(module)
		offsets = offsets.Add(position.Sub(origin))
		if e.isOnFloor(module) {
			for _, corner := range footprint {
				corners = append(corners, position.Add(corner))
			}
		}
	}
	part.CenterOfMass = origin.Add(offsets.Scale(1 / float64(len(modules))))
	if corners == nil {
		part.Verdict = Falls
		return part
	}

	part.SupportPolygon = convexHull(corners)
	margin := signedDistance(part.SupportPolygon, part.CenterOfMass)
	switch {
	case margin < -edgeTolerance:
		part.Verdict = Tips
	case margin < edgeTolerance:
		margin = 0
	}
	part.Margin = margin * size
	return part
}

// leftness is positive if a point is to the left of the line from a to b, seen from above.
func leftness(a, b, point portable.Vec) float64 { return b.Sub(a).Cross(point.Sub(a))[2] }

// convexHull returns the hull of some points of one height, anticlockwise, by Andrew's monotone chain.
// It reorders the points.
func convexHull(points []portable.Vec) []portable.Vec {
	slices.SortFunc(points, func(a, b portable.Vec) int {
		return cmp.Or(cmp.Compare(a[0], b[0]), cmp.Compare(a[1], b[1]))
	})
	lower := convexChain(points)
	slices.Reverse(points)
	return append(lower, convexChain(points)...)
}

// convexChain returns the half of the hull that leads from the first point to the last, without the last.
func convexChain(points []portable.Vec) []portable.Vec {
	var chain []portable.Vec
	for _, point := range points {
		for len(chain) >= 2 && leftness(chain[len(chain)-2], chain[len(chain)-1], point) <= edgeTolerance {
			chain = chain[:len(chain)-1]
		}
		chain = append(chain, point)
	}
	return chain[:len(chain)-1]
}

// signedDistance returns the horizontal distance from a point to the outline of a convex polygon.
// It is positive inside.
func signedDistance(polygon []portable.Vec, point portable.Vec) float64 {
	point[2] = polygon[0][2]
	sign := 1.0
	nearest := math.Inf(1)
	for i, from := range polygon {
		to := polygon[(i+1)%len(polygon)]
		if leftness(from, to, point) < 0 {
			sign = -1
		}
		edge := to.Sub(from)
		share := max(0, min(point.Sub(from).Dot(edge)/edge.Dot(edge), 1))
		nearest = min(nearest, length(point.Sub(from.Add(edge.Scale(share)))))
	}
	return float64(sign * nearest)
}

func length(v portable.Vec) float64 { return math.Sqrt(v.Dot(v)) }
