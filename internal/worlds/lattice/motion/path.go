package motion

import (
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/core/scene"
)

// pathSegments is how many straight pieces stand for a curve. It is even, so that a corner halfway stays sharp.
const pathSegments = 12

// A curve gives the mover's pose when a fraction of the move, from 0 to 1, is done.
type curve func(fraction float64) scene.Pose

// addPath samples a curve, and returns its index in the model's paths. Equal curves share one path.
func (m *Model) addPath(c curve) int32 {
	path := make(scene.Path, pathSegments+1)
	for i := range path {
		path[i] = c(float64(i) / pathSegments)
	}

	isSamePlace := func(a, b scene.Pose) bool { return isSamePoint(a.Offset, b.Offset) }
	for i, known := range m.Paths {
		if slices.EqualFunc(path, known, isSamePlace) {
			return int32(i)
		}
	}
	m.Paths = append(m.Paths, path)
	return int32(len(m.Paths) - 1)
}

// interpolate returns a point of the polyline through the given points. Each segment takes an equal fraction.
func interpolate(points []vec, fraction float64) vec {
	progress := float64(fraction * float64(len(points)-1))
	segment := min(int(progress), len(points)-2)
	step := points[segment+1].Sub(points[segment])
	return points[segment].Add(step.Scale(progress - float64(segment)))
}

// slideThrough returns the curve that slides from point to point without turning.
func slideThrough(points ...vec) curve {
	identity := [4]float64{0, 0, 0, 1}
	return func(fraction float64) scene.Pose {
		return scene.Pose{Offset: interpolate(points, fraction), Turn: identity}
	}
}

// swingAbout returns the curve that turns by an angle, in radians, about an axis through a hinge.
// The axis is at right angles to the line from the mover to the hinge.
func swingAbout(hinge, axis vec, angle float64) curve {
	axis = axis.Unit()
	return func(fraction float64) scene.Pose {
		sin, cos := portable.SinCos(float64(fraction * angle))
		halfSin, halfCos := portable.SinCos(float64(fraction * angle / 2))
		turn := axis.Scale(halfSin)
		return scene.Pose{
			Offset: hinge.Sub(hinge.Scale(cos)).Sub(axis.Cross(hinge).Scale(sin)),
			Turn:   [4]float64{turn[0], turn[1], turn[2], halfCos},
		}
	}
}

// rollOver returns the curve that rolls on a sphere at pivot, towards a face's centre and then to the destination.
func rollOver(pivot, faceCenter, to vec) curve {
	firstNormal := pivot.Scale(-1)
	normals := []vec{firstNormal, faceCenter.Sub(pivot).Unit(), to.Sub(pivot)}
	return func(fraction float64) scene.Pose {
		normal := interpolate(normals, fraction).Unit()
		// Two reflections make a rotation by twice the angle between their planes.
		turn := firstNormal.Cross(normal)
		return scene.Pose{
			Offset: pivot.Add(normal),
			Turn:   [4]float64{turn[0], turn[1], turn[2], firstNormal.Dot(normal)},
		}
	}
}
