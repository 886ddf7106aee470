package render

import (
	"math"

	"github.com/myriad/myriad/internal/core/scene"
)

// composeFree lists the solids of a world with no lattice.
func composeFree(state *scene.State) *set {
	s := &set{unit: 0.18, bearing: Bearing{0, 48}}
	d := state.Decor
	if d == nil {
		return s
	}
	s.patches = d.Patches
	for _, b := range d.Blocks {
		s.addBlock(b)
	}
	for body, spot := range state.Placed(state.Time) {
		f, b := d.Figures[spot.Figure], &state.Bodies[body]
		sin, cos := math.Sincos(float64(spot.Heading) / 2)
		figure := solid{center: vec{float64(spot.X), float64(spot.Y), float64(spot.Z) + f.Height/2}, turn: quaternion{2: sin, 3: cos}, color: b.Color}
		if figure.shape = (&shape{ball: f.Radius, reach: f.Radius, bevel: f.Radius / 50}); f.Shape == "ssl" {
			figure.shape = soccerRobot(f, b.Number)
		}
		s.solids = append(s.solids, figure)
	}
	return s
}

// addBlock cuts a long wall into pieces, each of which covers little of the picture.
func (s *set) addBlock(b scene.Block) {
	const mostPieces = 200
	size, axis := b.High.Sub(b.Low), 0
	if size[1] > size[0] {
		axis = 1
	}
	pieces := min(math.Ceil(size[axis]/(2*s.unit)), mostPieces)
	size[axis] /= pieces
	grown := size
	grown[axis] *= 1.01 // so that the seams lie inside
	piece := box(grown, 0)
	for i := 0.0; i < pieces && min(size[0], size[1], size[2]) > 0; i++ {
		center := b.Low.Add(size.Scale(0.5))
		center[axis] += i * size[axis]
		s.solids = append(s.solids, solid{shape: piece, center: center, color: b.Color})
	}
}

// greenDots has a bit for each dot of an id's pattern that is green, and not pink: front left, front right, rear right, rear left.
var greenDots = [16]uint8{8, 9, 11, 10, 4, 5, 7, 6, 15, 0, 12, 3, 13, 1, 14, 2}

func soccerRobot(f scene.Figure, number int64) *shape {
	s := drum(f.Radius, vec{2: f.Height / 2}, f.Radius/25)
	s.planes = append(s.planes, plane{vec{0: 1}, f.Front})
	scale := f.Radius / 0.09
	s.paint = func(p, normal, team vec) vec {
		isOn := func(x, y, radius float64) bool { return math.Hypot(p[0]/scale-x, p[1]/scale-y) < radius }
		if normal[2] < 0.5 && math.Abs(p[2]-0.3*f.Height) < 0.07*f.Height || normal[2] >= 0.5 && isOn(0, 0, 0.025) {
			return team
		}
		for i, dot := range [4][2]float64{{0.035, 0.054772}, {0.035, -0.054772}, {-0.054772, -0.035}, {-0.054772, 0.035}} {
			if normal[2] >= 0.5 && isOn(dot[0], dot[1], 0.02) {
				return [2]vec{{1, 0.2, 0.75}, {0.25, 1, 0.25}}[greenDots[number&15]>>i&1]
			}
		}
		return vec{0.13, 0.14, 0.16}
	}
	return s
}

// paintAt returns the ground's colour round a point, over a sample of some width.
func (s *set) paintAt(point vec, blur float64) (color vec, isPainted bool) {
	for i := range s.patches {
		p := &s.patches[i]
		offset := point.Sub(p.Center)
		inside := min(p.Size[0]/2-math.Abs(offset[0]), p.Size[1]/2-math.Abs(offset[1]))
		if inside < -blur {
			continue
		} else if p.IsRound {
			inside = p.Size[0]/2 - math.Hypot(offset[0], offset[1])
		}
		share := func(depth float64) float64 { return min(max(depth/blur+0.5, 0), 1) }
		cover := share(inside)
		if p.Stroke > 0 {
			cover -= share(inside - p.Stroke)
		}
		if isPainted {
			color = mix(color, channels(p.Color), cover)
		} else if cover >= 0.5 {
			color, isPainted = channels(p.Color), true
		}
	}
	return color, isPainted
}
