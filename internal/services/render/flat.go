package render

import (
	"image"
	"image/color"
	"math"
	"math/bits"
	"time"

	"golang.org/x/image/font"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/sim"
)

// signalColors go round and round by a signal's bit. web/src/flat/colors.ts has the same.
var signalColors = []sim.Color{0xFFB020, 0xFF5C8A, 0x3DDC84, 0xB28CFF, 0x2EC5FF, 0xFF7A45}

// A sheet is a flat stage, seen from straight above.
type sheet struct {
	*image.RGBA
	middle vec
	scale  float64 // pixels to a metre
	ink    sim.Color
}

func (s *sheet) pixel(x, y float64) (float64, float64) {
	return float64(s.Rect.Dx())/2 + (x-s.middle[0])*s.scale, float64(s.Rect.Dy())/2 - (y-s.middle[1])*s.scale
}

// fill paints round a place, in pixels. opacity is given the offset from there, with y up.
func (s *sheet) fill(x, y, halfWidth, halfHeight float64, paint sim.Color, opacity func(dx, dy float64) float64) {
	within := func(at float64, size int) int { return int(min(max(at, 0), float64(size))) }
	parts := channels(paint)
	for row := within(y-halfHeight-1, s.Rect.Dy()); row < within(y+halfHeight+2, s.Rect.Dy()); row++ {
		for column := within(x-halfWidth-1, s.Rect.Dx()); column < within(x+halfWidth+2, s.Rect.Dx()); column++ {
			share, out := opacity(float64(column)+0.5-x, y-float64(row)-0.5), s.Pix[s.PixOffset(column, row):]
			for i, part := range [...]float64{parts[0], parts[1], parts[2], 1} {
				out[i] = uint8(255*part*share + float64(out[i])*(1-share) + 0.5)
			}
		}
	}
}

// covered turns a depth inside a shape into the share of a pixel.
func covered(depth float64) float64 { return min(max(depth+0.5, 0), 1) }

func drawFlat(state *scene.State, at time.Duration, camera scene.Viewpoint, o *Options) *image.RGBA {
	s := &sheet{image.NewRGBA(image.Rect(0, 0, o.Width, o.Height)), camera.Target, float64(o.Height) / (2 * camera.Distance * slopeOf(camera.Angle)), 0x1B2333}
	if colors := o.Background; colors != nil {
		s.fill(0, 0, float64(o.Width), float64(o.Height), colors[0], func(_, _ float64) float64 { return 1 })
		s.fill(0, 0, float64(o.Width), float64(o.Height), colors[1], func(_, dy float64) float64 { return -dy / float64(o.Height) })
		if inkOn(channels(colors[0])) == white {
			s.ink = 0xDDE5F2
		}
	}
	if state.Decor == nil {
		return s.RGBA
	}
	s.drawGrid()
	letters := &font.Drawer{Dst: s.RGBA, Src: image.NewUniform(color.Color(RGBA(s.ink))), Face: face(max(9, float64(o.Height)/55))}
	for _, p := range state.Decor.Patches {
		s.drawPatch(&p, letters)
	}
	for _, a := range state.Decor.Arrows {
		s.drawArrow(a)
	}
	for body, spot := range state.Placed(at) {
		paint := state.Bodies[body].Color
		if spot.Signals != 0 {
			paint = signalColors[bits.TrailingZeros64(spot.Signals)%len(signalColors)]
		} else if s.ink != 0xDDE5F2 {
			paint = paint>>1&0x7F7F7F + paint>>3&0x1F1F1F // darker, for paper
		}
		s.drawBody(spot, &state.Decor.Figures[spot.Figure], paint, len(state.Spots))
	}
	return s.RGBA
}

func (s *sheet) drawGrid() {
	width, height := float64(s.Rect.Dx()), float64(s.Rect.Dy())
	step := math.Pow(10, math.Ceil(math.Log10(14/s.scale))) * s.scale
	x, y := s.pixel(0, 0)
	s.fill(0, 0, width, height, s.ink, func(dx, dy float64) float64 {
		dx, dy = dx-x, dy+y
		lines := covered(0.5 - min(math.Abs(math.Remainder(dx, step)), math.Abs(math.Remainder(dy, step))))
		return 0.06*lines + 0.2*covered(0.5-min(math.Abs(dx), math.Abs(dy)))
	})
}

func (s *sheet) drawPatch(p *scene.Patch, letters *font.Drawer) {
	x, y := s.pixel(p.Center[0], p.Center[1])
	half := p.Size.Scale(s.scale / 2)
	s.fill(x, y, half[0], half[1], p.Color, func(dx, dy float64) float64 {
		depth := min(half[0]-math.Abs(dx), half[1]-math.Abs(dy))
		if p.IsRound {
			depth = half[0] - math.Hypot(dx, dy)
		}
		return 0.8*covered(depth+0.5) - 0.62*covered(depth-1)
	})
	if (image.Point{int(x), int(y)}).In(s.Rect) && float64(letters.MeasureString(p.Label).Ceil()) < 2.4*half[0] {
		writeCentered(letters, p.Label, int(x), int(y)+letters.Face.Metrics().CapHeight.Ceil()/2)
	}
}

// drawArrow draws a needle, whose thin end leads.
func (s *sheet) drawArrow(a scene.Arrow) {
	x, y := s.pixel(float64(a.X), float64(a.Y))
	half := math.Hypot(float64(a.DX), float64(a.DY)) * s.scale / 2
	sin, cos := math.Sincos(math.Atan2(float64(a.DY), float64(a.DX)))
	s.fill(x, y, half, half, a.Color, func(dx, dy float64) float64 {
		ahead, aside := dx*cos+dy*sin, math.Abs(dy*cos-dx*sin)
		return 0.6 * covered(min(0.16*(half-ahead)-aside, half+ahead))
	})
}

// drawBody makes a robot large enough to be seen, unless so many would then hide each other.
func (s *sheet) drawBody(spot scene.Spot, f *scene.Figure, paint sim.Color, crowd int) {
	x, y := s.pixel(float64(spot.X), float64(spot.Y))
	radius := max(f.Radius*s.scale, min(float64(s.Rect.Dy())/140, 0.2*math.Sqrt(float64(s.Rect.Dx()*s.Rect.Dy())/float64(crowd))), 0.5)
	sin, cos := math.Sincos(float64(spot.Heading))
	s.fill(x, y, 1.5*radius, 1.5*radius, paint, func(dx, dy float64) float64 {
		ahead, aside := dx*cos+dy*sin, math.Abs(dy*cos-dx*sin)
		if f.Shape != "arrow" || radius < 2 {
			return covered(radius - math.Hypot(dx, dy))
		}
		return covered(min(0.37*(1.5*radius-ahead)-0.93*aside, 0.89*(ahead+0.5*radius)+0.45*aside))
	})
}

// includeFlat makes room for the areas and the robots.
func (f *Framer) includeFlat(state *scene.State) {
	const room = 0.5 // m
	for _, spot := range state.Placed(state.Time) {
		f.include(vec{float64(spot.X), float64(spot.Y)}, room)
	}
	if state.Decor != nil {
		f.includePatches(state.Decor.Patches, room)
	}
}
