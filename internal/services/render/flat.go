package render

import (
	"context"
	"image"
	"math"
	"math/bits"
	"time"

	"golang.org/x/image/font"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/sim"
)

// signalColors is indexed by a signal's bit, and repeats. The viewer uses the same colours.
var signalColors = []sim.Color{0xFFB020, 0xFF5C8A, 0x3DDC84, 0xB28CFF, 0x2EC5FF, 0xFF7A45}

// The colours of text and grid lines, on a light and on a dark background.
const (
	darkInk  sim.Color = 0x1B2333
	lightInk sim.Color = 0xDDE5F2
)

// inkOn returns the ink that can be read at the top of a background. A transparent one counts as light.
func inkOn(background *[2]sim.Color) sim.Color {
	if background != nil && textColorOn(rgb(background[0])) == white {
		return lightInk
	}
	return darkInk
}

// A canvas draws flat shapes: the map of a flat stage, or an overlay on any picture.
type canvas struct {
	*image.RGBA
	// isCancelled lets a large picture stop early.
	isCancelled    func() bool
	center         vec
	pixelsPerMetre float64
	ink            sim.Color
}

// drawFlat draws a state as a map: the background, a grid, the patches, the arrows and the robots.
func drawFlat(
	ctx context.Context, state *scene.State, at time.Duration, camera scene.Viewpoint, o *Options,
) *image.RGBA {
	c := &canvas{
		RGBA:           image.NewRGBA(image.Rect(0, 0, o.Width, o.Height)),
		isCancelled:    func() bool { return ctx.Err() != nil },
		center:         camera.Target,
		pixelsPerMetre: float64(o.Height) / (2 * camera.Distance * tanHalf(camera.Angle)),
		ink:            inkOn(o.Background),
	}
	if o.Background != nil {
		c.drawBackground(o.Background[0], o.Background[1])
	}
	decor := state.Decor
	if decor == nil {
		return c.RGBA
	}

	c.drawGrid()
	pen := &font.Drawer{Dst: c.RGBA, Src: image.NewUniform(RGBA(c.ink)), Face: fontFace(max(9, float64(o.Height)/55))}
	for i := range decor.Patches {
		c.drawPatch(&decor.Patches[i], pen)
	}
	for _, arrow := range decor.Arrows {
		c.drawArrow(arrow)
	}
	for index, robot := range state.Placed(at) {
		c.drawRobot(robot, &decor.Figures[robot.Figure], c.robotColor(&state.Bodies[index], robot), len(state.BodyStates))
	}
	return c.RGBA
}

func (c *canvas) size() (width, height float64) { return float64(c.Rect.Dx()), float64(c.Rect.Dy()) }

// toPixels converts a position in metres.
func (c *canvas) toPixels(x, y float64) (float64, float64) {
	width, height := c.size()
	return width/2 + (x-c.center[0])*c.pixelsPerMetre, height/2 - (y-c.center[1])*c.pixelsPerMetre
}

// fill blends a colour into a rectangle round x and y, in pixels. The function alpha gives the opacity
// at each offset from there, with y upwards.
func (c *canvas) fill(x, y, halfWidth, halfHeight float64, color sim.Color, alpha func(dx, dy float64) float64) {
	clamp := func(at float64, size int) int { return int(min(max(at, 0), float64(size))) }
	left := clamp(x-halfWidth-1, c.Rect.Dx())
	right := clamp(x+halfWidth+2, c.Rect.Dx())
	top := clamp(y-halfHeight-1, c.Rect.Dy())
	bottom := clamp(y+halfHeight+2, c.Rect.Dy())
	paint := rgb(color)
	channels := [4]float64{paint[0], paint[1], paint[2], 1}
	for row := top; row < bottom && !c.isCancelled(); row++ {
		for column := left; column < right; column++ {
			opacity := alpha(float64(column)+0.5-x, y-float64(row)-0.5)
			pixel := c.Pix[c.PixOffset(column, row):]
			for i, channel := range channels {
				pixel[i] = uint8(255*channel*opacity + float64(pixel[i])*(1-opacity) + 0.5)
			}
		}
	}
}

// drawBackground draws a vertical gradient.
func (c *canvas) drawBackground(top, bottom sim.Color) {
	width, height := c.size()
	c.fill(0, 0, width, height, top, func(_, _ float64) float64 { return 1 })
	c.fill(0, 0, width, height, bottom, func(_, dy float64) float64 { return -dy / height })
}

// drawGrid draws the axes, and faint lines that are a power of ten metres apart.
func (c *canvas) drawGrid() {
	const minSpacingInPixels = 14
	width, height := c.size()
	spacing := math.Pow(10, math.Ceil(math.Log10(minSpacingInPixels/c.pixelsPerMetre))) * c.pixelsPerMetre
	originX, originY := c.toPixels(0, 0)
	c.fill(0, 0, width, height, c.ink, func(dx, dy float64) float64 {
		x := dx - originX
		y := dy + originY
		toLine := min(math.Abs(math.Remainder(x, spacing)), math.Abs(math.Remainder(y, spacing)))
		toAxis := min(math.Abs(x), math.Abs(y))
		return 0.06*coverage(0.5-toLine) + 0.2*coverage(0.5-toAxis)
	})
}

// drawPatch draws a strong outline round a faint fill, and the label if it fits.
func (c *canvas) drawPatch(patch *scene.Patch, pen *font.Drawer) {
	x, y := c.toPixels(patch.Center[0], patch.Center[1])
	half := patch.Size.Scale(c.pixelsPerMetre / 2)
	c.fill(x, y, half[0], half[1], patch.Color, func(dx, dy float64) float64 {
		distanceInside := min(half[0]-math.Abs(dx), half[1]-math.Abs(dy))
		if patch.IsRound {
			distanceInside = half[0] - math.Hypot(dx, dy)
		}
		return 0.8*coverage(distanceInside+0.5) - 0.62*coverage(distanceInside-1)
	})
	labelFits := float64(pen.MeasureString(patch.Label).Ceil()) < 2.4*half[0]
	if labelFits && image.Pt(int(x), int(y)).In(c.Rect) {
		drawCentered(pen, patch.Label, int(x), int(y)+pen.Face.Metrics().CapHeight.Ceil()/2)
	}
}

// drawArrow draws a needle whose thin end leads.
func (c *canvas) drawArrow(arrow scene.Arrow) {
	x, y := c.toPixels(float64(arrow.X), float64(arrow.Y))
	halfLength := math.Hypot(float64(arrow.DX), float64(arrow.DY)) * c.pixelsPerMetre / 2
	sin, cos := math.Sincos(math.Atan2(float64(arrow.DY), float64(arrow.DX)))
	c.fill(x, y, halfLength, halfLength, arrow.Color, func(dx, dy float64) float64 {
		ahead := dx*cos + dy*sin
		aside := math.Abs(dy*cos - dx*sin)
		return 0.6 * coverage(min(0.16*(halfLength-ahead)-aside, halfLength+ahead))
	})
}

// robotColor returns the colour of a robot's first signal, or else its own.
func (c *canvas) robotColor(body *scene.Body, robot scene.BodyState) sim.Color {
	if robot.Signals != 0 {
		return signalColors[bits.TrailingZeros64(robot.Signals)%len(signalColors)]
	}
	if c.ink == lightInk {
		return body.Color
	}
	// On a light background, each channel is darkened to a half plus an eighth.
	return body.Color>>1&0x7F7F7F + body.Color>>3&0x1F1F1F
}

// drawRobot draws a disc or an arrowhead. It enlarges a robot so that it can be seen, unless
// the robots are so many that they would then hide each other.
func (c *canvas) drawRobot(robot scene.BodyState, figure *scene.Figure, color sim.Color, robots int) {
	width, height := c.size()
	visibleRadius := min(height/140, 0.2*math.Sqrt(width*height/float64(robots)))
	radius := max(figure.Radius*c.pixelsPerMetre, visibleRadius, 0.5)
	x, y := c.toPixels(float64(robot.X), float64(robot.Y))
	sin, cos := math.Sincos(float64(robot.Heading))
	c.fill(x, y, 1.5*radius, 1.5*radius, color, func(dx, dy float64) float64 {
		if figure.Shape != "arrow" || radius < 2 {
			return coverage(radius - math.Hypot(dx, dy))
		}
		ahead := dx*cos + dy*sin
		aside := math.Abs(dy*cos - dx*sin)
		insideFlank := 0.37*(1.5*radius-ahead) - 0.93*aside
		insideNotch := 0.89*(ahead+0.5*radius) + 0.45*aside
		return coverage(min(insideFlank, insideNotch))
	})
}
