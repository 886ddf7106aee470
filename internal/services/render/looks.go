package render

import (
	"math"

	"github.com/myriad/myriad/internal/core/scene"
)

// The bearings from which a camera sees a lattice well.
var (
	obliqueView = Bearing{Azimuth: -30, Elevation: 28}
	highView    = Bearing{Azimuth: -15, Elevation: 55}
	frontView   = Bearing{Azimuth: -15, Elevation: 12}
)

// moduleShape returns the shape of a stage's look, and a bearing that suits it. A look that is not
// listed here gets a box of the lattice's size.
func moduleShape(stage *scene.Stage, scale float64) (*shape, Bearing) {
	lattice := &stage.Lattice
	// A hairline gap keeps the faces of neighbours apart.
	size := lattice.Size.Scale(0.995 * scale)
	width := size[0]
	toTop := vec{0, 0, size[2] / 2}
	// faces has a plane towards each neighbour.
	var faces []plane
	for _, offset := range lattice.Neighbors[0] {
		faces = append(faces, plane{normal: lattice.Center(offset).Sub(lattice.Origin).Unit(), offset: width / 2})
	}

	switch stage.Look {
	case "C3D", "C3DS":
		s := sphere(width/2, 0.01*width)
		s.marking = connectorPads(faces)
		return s, obliqueView
	case "DAT":
		return facetedSphere(0.57*width, 0.02*width, faces), obliqueView
	case "OKT":
		return facetedSphere(0.58*width, 0.02*width, faces), obliqueView
	case "MR":
		return cylinder(0.42*width, toTop, 0.08*width), obliqueView
	case "C2D":
		s := cylinder(width/2, vec{0, size[1] / 2, 0}, 0.05*width)
		s.marking = ringOnEnds
		return s, frontView
	case "HEX":
		radius := math.Hypot(0.58*width, size[2]/2)
		return &shape{planes: append(faces, slab(toTop)...), boundingRadius: radius, bevel: 0.05 * width}, highView
	case "SB", "N2D":
		return box(size, 0.07*width), highView
	}
	return box(size, 0.06*width), obliqueView
}

// facetedSphere returns a sphere that is cut flat at each face, with a connector there.
func facetedSphere(radius, bevel float64, faces []plane) *shape {
	s := sphere(radius, bevel)
	s.planes = faces
	s.marking = connectorPads(faces)
	return s
}

// connectorPads returns a marking with a light pad inside a dark ring, at the middle of each face.
func connectorPads(faces []plane) func(point vec) float64 {
	// These are the cosines of the angular radii.
	const pad, ring = 0.982, 0.973
	return func(point vec) float64 {
		direction := point.Unit()
		cosine := 0.0
		for i := range faces {
			cosine = max(cosine, direction.Dot(faces[i].normal))
		}
		return 0.72*indicator(cosine > pad) - 0.5*indicator(cosine > ring)
	}
}

// ringOnEnds is a marking with a thin dark circle round the y axis.
func ringOnEnds(point vec) float64 {
	return -0.3 * indicator(math.Abs(math.Hypot(point[0], point[2])-0.36) < 0.015)
}

// diagonalStripes is the marking of an obstacle. The added 9 keeps the phase positive.
func diagonalStripes(point vec) float64 {
	phase := 3*(point[0]+point[1]+point[2]) + 9
	return -0.25 * indicator(math.Mod(phase, 1) < 0.5)
}

// figureShape returns the shape of a figure on a free stage. One that is not listed here gets an
// upright cylinder of its size, or a sphere if it has no height.
func figureShape(figure scene.Figure, number int64) *shape {
	switch {
	case figure.Shape == "ssl":
		return sslRobot(figure, number)
	case figure.Shape == "ball" || figure.Height <= 0:
		return sphere(figure.Radius, figure.Radius/50)
	}
	return cylinder(figure.Radius, vec{0, 0, figure.Height / 2}, figure.Radius/25)
}

// The Small Size League's vision pattern, in metres, on a robot of the standard radius.
const (
	sslRadius        = 0.09
	sslTeamDotRadius = 0.025
	sslIDDotRadius   = 0.02
)

var (
	// sslIDDots are at the front left, front right, rear right and rear left.
	sslIDDots = [4][2]float64{{0.035, 0.054772}, {0.035, -0.054772}, {-0.054772, -0.035}, {-0.054772, 0.035}}
	// sslGreenDots has, for each robot id, a bit for each of those dots that is green. The others are pink.
	sslGreenDots = [16]uint8{8, 9, 11, 10, 4, 5, 7, 6, 15, 0, 12, 3, 13, 1, 14, 2}

	sslPink  = vec{1, 0.2, 0.75}
	sslGreen = vec{0.25, 1, 0.25}
	sslShell = vec{0.13, 0.14, 0.16}
)

// sslRobot returns a cylinder with a flat front, a band in its team's colour, and its id's pattern on top.
func sslRobot(figure scene.Figure, id int64) *shape {
	s := cylinder(figure.Radius, vec{0, 0, figure.Height / 2}, figure.Radius/25)
	s.planes = append(s.planes, plane{normal: vec{1, 0, 0}, offset: figure.Front})
	scale := figure.Radius / sslRadius
	s.texture = func(point, normal, team vec) vec {
		isTop := normal[2] >= 0.5
		isOnDot := func(x, y, radius float64) bool {
			return isTop && math.Hypot(point[0]/scale-x, point[1]/scale-y) < radius
		}
		isOnBand := !isTop && math.Abs(point[2]-0.3*figure.Height) < 0.07*figure.Height
		if isOnBand || isOnDot(0, 0, sslTeamDotRadius) {
			return team
		}
		for i, dot := range sslIDDots {
			if !isOnDot(dot[0], dot[1], sslIDDotRadius) {
				continue
			}
			if sslGreenDots[id&15]&(1<<i) != 0 {
				return sslGreen
			}
			return sslPink
		}
		return sslShell
	}
	return s
}
