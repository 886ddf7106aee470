package match

import (
	"math"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

const (
	surround, darkGrass, lightGrass, substitution sim.Color = 0x25683A, 0x2C7D45, 0x32884C, 0x205A33
	chalk, boards                                 sim.Color = 0xF2F5F2, 0x22262E
	stripes                                                 = 12
)

// decorOf describes the field. The figures are the ball, and then each team's robot.
func decorOf(c *soccer.Config) *scene.Decor {
	f, d := &c.Field, &scene.Decor{Figures: []scene.Figure{{Shape: "ball", Radius: c.Ball.Radius, Height: 2 * c.Ball.Radius}}}
	for _, team := range c.Teams {
		m := &team.Model
		d.Figures = append(d.Figures, scene.Figure{Shape: "ssl", Radius: m.Radius, Height: m.Height, Front: min(m.Front, m.Radius)})
	}
	const outerWalls = 4
	walls := f.Walls()
	for i, w := range walls {
		block := scene.Block{Low: scene.Vec{w.Low.X, w.Low.Y}, High: scene.Vec{w.High.X, w.High.Y, w.Height}, Color: chalk}
		if i < outerWalls {
			block.Color = boards
		}
		d.Blocks = append(d.Blocks, block)
	}

	paint := func(x, length, width, stroke float64, color sim.Color) *scene.Patch {
		d.Patches = append(d.Patches, scene.Patch{Center: scene.Vec{x}, Size: scene.Vec{length, width}, Stroke: stroke, Color: color})
		return &d.Patches[len(d.Patches)-1]
	}
	half, corner, line := float64(f.Length/2), walls[0].High, math.Max(f.LineThickness, 1e-4)
	paint(0, 2*corner.X, 2*corner.Y, 0, surround)
	paint(0, f.Length, f.Width, 0, darkGrass)
	for i := 0; i < stripes; i += 2 {
		paint(f.Length*(float64(i)+0.5)/stripes-half, f.Length/stripes, f.Width, 0, lightGrass)
	}
	for _, side := range []float64{-1, 1} {
		if f.SubstitutionWidth > 0 {
			paint(side*(half+f.GoalMargin-float64(f.SubstitutionWidth/2)), f.SubstitutionWidth, f.Width, 0, substitution)
		}
		paint(side*(half-float64(f.PenaltyDepth/2)), f.PenaltyDepth, f.PenaltyWidth, line, chalk)
		paint(side*(f.PenaltyMark-half), 3*line, 3*line, 0, chalk).IsRound = true
	}
	paint(0, f.Length, f.Width, line, chalk)
	paint(0, f.Length, line, line, chalk)
	paint(0, line, f.Width, line, chalk)
	paint(0, 2*f.CircleRadius, 2*f.CircleRadius, line, chalk).IsRound = true
	return d
}
