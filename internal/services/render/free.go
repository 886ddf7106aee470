package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/scene"
)

// composeFree lists the solids of a state on a stage without a lattice.
func composeFree(stage *scene.Stage, state *scene.State) *composition {
	c := &composition{robotSize: 1, floor: stage.Low[2], bearing: Bearing{Elevation: 48}}
	decor := state.Decor
	if decor == nil {
		return c
	}
	if len(decor.Figures) > 0 {
		byRadius := func(a, b scene.Figure) int { return cmp.Compare(a.Radius, b.Radius) }
		c.robotSize = 2 * slices.MaxFunc(decor.Figures, byRadius).Radius
	}
	c.patches = decor.Patches
	for _, block := range decor.Blocks {
		c.addBlock(block)
	}
	for index, current := range state.Placed(state.Time) {
		figure := decor.Figures[current.Figure]
		body := &state.Bodies[index]
		height := cmp.Or(figure.Height, 2*figure.Radius)
		sin, cos := math.Sincos(float64(current.Heading) / 2)
		c.opaque = append(c.opaque, solid{
			shape:    figureShape(figure, body.Number),
			center:   vec{float64(current.X), float64(current.Y), float64(current.Z) + height/2},
			rotation: quaternion{0, 0, sin, cos},
			color:    body.Color,
		})
	}
	return c
}

// addBlock adds a box in pieces, since the bounding sphere of a long wall would cover most of the picture.
func (c *composition) addBlock(block scene.Block) {
	const maxPieces = 200
	size := block.High.Sub(block.Low)
	if min(size[0], size[1], size[2]) <= 0 {
		return
	}
	longAxis := 0
	if size[1] > size[0] {
		longAxis = 1
	}
	pieces := min(math.Ceil(size[longAxis]/(2*c.robotSize)), maxPieces)
	size[longAxis] /= pieces
	// The pieces overlap a little, so that their seams are hidden.
	overlapping := size
	overlapping[longAxis] *= 1.01
	piece := box(overlapping, 0)
	for i := range int(pieces) {
		center := block.Low.Add(size.Scale(0.5))
		center[longAxis] += float64(i) * size[longAxis]
		c.opaque = append(c.opaque, solid{shape: piece, center: center, color: block.Color})
	}
}

// groundColor returns the paint on the ground, averaged over a sample's width round a point.
func (c *composition) groundColor(point vec, sampleWidth float64) (color vec, isPainted bool) {
	for i := range c.patches {
		patch := &c.patches[i]
		offset := point.Sub(patch.Center)
		distanceInside := min(patch.Size[0]/2-math.Abs(offset[0]), patch.Size[1]/2-math.Abs(offset[1]))
		if distanceInside < -sampleWidth {
			continue
		}
		if patch.IsRound {
			distanceInside = patch.Size[0]/2 - math.Hypot(offset[0], offset[1])
		}
		covered := coverage(distanceInside / sampleWidth)
		if patch.Stroke > 0 {
			covered -= coverage((distanceInside - patch.Stroke) / sampleWidth)
		}
		if isPainted {
			color = lerp(color, rgb(patch.Color), covered)
		} else if covered >= 0.5 {
			color = rgb(patch.Color)
			isPainted = true
		}
	}
	return color, isPainted
}
