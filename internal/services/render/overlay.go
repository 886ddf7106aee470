package render

import (
	"context"
	"image"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/sim"
)

const (
	// markHeight is the height of the picture, in pixels, for which the radii of marks are given.
	markHeight = 720
	// outlineWidth is the width of the dark edge that sets a mark off from any colour, in pixels at that height.
	outlineWidth = 1.2

	alarmInk sim.Color = 0xE5322D
)

// drawOverlay draws an overlay's marks and texts over a finished picture.
func drawOverlay(ctx context.Context, picture *image.RGBA, camera *scene.Viewpoint, o *Options) {
	c := &canvas{RGBA: picture, isCancelled: func() bool { return ctx.Err() != nil }, ink: inkOn(o.Background)}
	view := perspective(camera, o.Width, o.Height)
	scale := max(float64(o.Height)/markHeight, 0.6)
	for _, mark := range o.Overlay.Marks {
		c.drawLine(view, &mark, scale*(mark.Radius+outlineWidth), darkInk)
	}
	for _, mark := range o.Overlay.Marks {
		c.drawLine(view, &mark, scale*mark.Radius, mark.Color)
	}
	if o.OverlayTexts {
		c.drawOverlayTexts(o.Overlay)
	}
}

// drawLine draws a mark with a radius in pixels. It leaves out one that reaches behind the camera.
func (c *canvas) drawLine(view *projection, mark *scene.Mark, radius float64, color sim.Color) {
	fromX, fromY, fromDepth := view.project(mark.From)
	toX, toY, toDepth := view.project(mark.To)
	if min(fromDepth, toDepth) <= 0 {
		return
	}

	// The line runs from -half to half about its middle, with y upwards as fill has it.
	half := vec{toX - fromX, fromY - toY, 0}.Scale(0.5)
	opacity := func(dx, dy float64) float64 {
		along := 0.0
		if half != (vec{}) {
			along = max(-1, min(vec{dx, dy, 0}.Dot(half)/half.Dot(half), 1))
		}
		return coverage(radius - math.Hypot(dx-along*half[0], dy-along*half[1]))
	}
	c.fill((fromX+toX)/2, (fromY+toY)/2, math.Abs(half[0])+radius, math.Abs(half[1])+radius, color, opacity)
}

// drawOverlayTexts writes the summary in the top left corner, and the legend under it.
func (c *canvas) drawOverlayTexts(overlay *scene.Overlay) {
	size := max(9, min(c.Rect.Dx()/36, c.Rect.Dy()/36))
	lineHeight := size * 4 / 3
	pen := &font.Drawer{Dst: c.RGBA, Face: fontFace(float64(size))}
	baseline := size + lineHeight/2

	for i, line := range overlay.Lines {
		pen.Src = image.NewUniform(RGBA(c.ink))
		if i == 0 && overlay.IsAlarm {
			pen.Src = image.NewUniform(RGBA(alarmInk))
		}
		pen.Dot = fixed.P(size, baseline)
		pen.DrawString(line)
		baseline += lineHeight
	}

	pen.Src = image.NewUniform(RGBA(c.ink))
	left := size
	radius := 0.4 * float64(size)
	disc := func(dx, dy float64) float64 { return coverage(radius - math.Hypot(dx, dy)) }
	for _, swatch := range overlay.Legend {
		c.fill(float64(left)+radius, float64(baseline)-radius, radius, radius, swatch.Color, disc)
		pen.Dot = fixed.P(left+size, baseline)
		pen.DrawString(swatch.Text)
		left = pen.Dot.X.Ceil() + size*2/3
	}
}
