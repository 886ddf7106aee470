package match

import (
	"slices"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

const (
	ballColor         sim.Color = 0xFF8000
	marginColor       sim.Color = 0x25683A
	darkStripeColor   sim.Color = 0x2C7D45
	lightStripeColor  sim.Color = 0x32884C
	substitutionColor sim.Color = 0x205A33
	lineColor         sim.Color = 0xF2F5F2
	outerWallColor    sim.Color = 0x22262E
)

// firstRobotFigure is the index of blue's figure. The ball's comes before it, and yellow's after it.
const firstRobotFigure = 1

// decorOf describes for the viewer all that does not move, and the shapes of the ball and the robots.
func decorOf(c *soccer.Config) *scene.Decor {
	figures := []scene.Figure{{Shape: "ball", Radius: c.Ball.Radius, Height: 2 * c.Ball.Radius}}
	for _, team := range c.Teams {
		m := &team.Model
		figure := scene.Figure{Shape: "ssl", Radius: m.Radius, Height: m.Height, Front: min(m.Front, m.Radius)}
		figures = append(figures, figure)
	}
	patches := slices.Concat(carpetPatches(&c.Field), markingPatches(&c.Field))
	return &scene.Decor{Figures: figures, Blocks: wallBlocks(&c.Field), Patches: patches}
}

// wallBlocks returns the outer walls and the goals.
func wallBlocks(f *soccer.Field) (blocks []scene.Block) {
	const outerWalls = 4
	for i, wall := range f.Walls() {
		color := lineColor
		if i < outerWalls {
			color = outerWallColor
		}
		blocks = append(blocks, scene.Block{
			Low:   scene.Vec{wall.Low.X, wall.Low.Y},
			High:  scene.Vec{wall.High.X, wall.High.Y, wall.Height},
			Color: color,
		})
	}
	return blocks
}

// rectangle returns a filled patch whose centre lies on the x axis.
func rectangle(x, length, width float64, color sim.Color) scene.Patch {
	return scene.Patch{Center: scene.Vec{x}, Size: scene.Vec{length, width}, Color: color}
}

// carpetPatches returns the carpet with its stripes. Later patches cover earlier ones.
func carpetPatches(f *soccer.Field) []scene.Patch {
	const stripes = 12
	corner := outerCorner(f)
	goalLine := float64(f.Length / 2)
	patches := []scene.Patch{
		rectangle(0, 2*corner.X, 2*corner.Y, marginColor),
		rectangle(0, f.Length, f.Width, darkStripeColor),
	}
	for i := 0; i < stripes; i += 2 {
		x := f.Length*(float64(i)+0.5)/stripes - goalLine
		patches = append(patches, rectangle(x, f.Length/stripes, f.Width, lightStripeColor))
	}
	return patches
}

// markingPatches returns the substitution areas, the lines and the penalty marks.
func markingPatches(f *soccer.Field) (patches []scene.Patch) {
	// A stroke of 0 would fill the shape.
	const minStroke = 1e-4
	stroke := max(f.LineThickness, minStroke)
	goalLine := float64(f.Length / 2)
	outline := func(x, length, width float64) scene.Patch {
		patch := rectangle(x, length, width, lineColor)
		patch.Stroke = stroke
		return patch
	}

	for _, side := range []float64{-1, 1} {
		if f.SubstitutionWidth > 0 {
			x := side * (goalLine + f.GoalMargin - float64(f.SubstitutionWidth/2))
			patches = append(patches, rectangle(x, f.SubstitutionWidth, f.Width, substitutionColor))
		}
		defenceArea := outline(side*(goalLine-float64(f.PenaltyDepth/2)), f.PenaltyDepth, f.PenaltyWidth)
		penaltyMark := rectangle(side*(f.PenaltyMark-goalLine), 3*stroke, 3*stroke, lineColor)
		penaltyMark.IsRound = true
		patches = append(patches, defenceArea, penaltyMark)
	}

	boundary := outline(0, f.Length, f.Width)
	goalToGoalLine := outline(0, f.Length, stroke)
	halfwayLine := outline(0, stroke, f.Width)
	circle := outline(0, 2*f.CircleRadius, 2*f.CircleRadius)
	circle.IsRound = true
	return append(patches, boundary, goalToGoalLine, halfwayLine, circle)
}
