package render

import (
	"image"
	"math"
	"math/bits"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/sim"
)

// fineness is how many samples a pixel has on a side.
const fineness = 2

// Options are the user's wishes for a picture.
type Options struct {
	Width, Height int
	// These override the camera where they are set.
	Bearing         *Bearing
	Target          *scene.Vec
	Distance, Angle float64
	// Background holds the colours at the top and the bottom. With none, it is transparent.
	Background          *[2]sim.Color
	Cut                 scene.Cut
	NoShadows, NoTarget bool
	// Captions leaves room for one.
	Captions bool
}

// Draw returns the picture of a state at a time, which says how far its trips have come.
func Draw(stage *scene.Stage, state *scene.State, at time.Duration, camera scene.Viewpoint, o *Options) *image.RGBA {
	if stage.IsFlat() {
		return drawFlat(state, at, camera, o)
	}
	s := compose(stage, state, at, o)
	light := Bearing{camera.Azimuth - 38, 48}
	if given := stage.View.Spotlight; given != nil && given.Distance > 0 && o.Bearing == nil {
		light = Bearing{given.Azimuth, given.Elevation}
	}
	p := painter{set: s, options: o, lens: perspective(&camera, fineness*o.Width, fineness*o.Height), lamp: newLamp(light, s, !o.NoShadows)}
	solids, glass := newRaster(p.lens, s.solids), newRaster(p.lens, s.glass)
	picture := image.NewRGBA(image.Rect(0, 0, o.Width, o.Height))
	inParallel(len(solids.bands), func() func(int) {
		p := p
		p.hits, p.panes = make([]hit, bandRows*p.width), make([]hit, bandRows*p.width)
		return func(band int) {
			solids.fill(band, p.hits)
			glass.fill(band, p.panes)
			p.paint(picture, band*bandRows)
		}
	})
	return picture
}

// A painter colours one band of samples at a time.
type painter struct {
	*set
	*lens
	options     *Options
	lamp        *lamp
	hits, panes []hit
}

// A tint is red, green and blue from 0 to 1, multiplied by its opacity.
type tint struct {
	color   vec
	opacity float64
}

func (t tint) over(under tint) tint {
	return tint{t.color.Add(under.color.Scale(1 - t.opacity)), t.opacity + under.opacity*(1-t.opacity)}
}

func channels(c sim.Color) vec {
	return vec{float64(c >> 16 & 255), float64(c >> 8 & 255), float64(c & 255)}.Scale(1.0 / 255)
}

func mix(a, b vec, share float64) vec { return a.Add(b.Sub(a).Scale(share)) }

var white = vec{1, 1, 1}

func (p *painter) paint(picture *image.RGBA, firstRow int) {
	for y := firstRow; y < min(firstRow+bandRows, p.height); y += fineness {
		var sky tint
		if colors := p.options.Background; colors != nil {
			sky = tint{mix(channels(colors[0]), channels(colors[1]), float64(y)/float64(p.height)), 1}
		}
		for x := 0; x < p.width; x += fineness {
			t := p.pixel(x, y, (y-firstRow)*p.width+x).over(sky)
			out := picture.Pix[picture.PixOffset(x/fineness, y/fineness):]
			for i, part := range t.color {
				out[i] = uint8(min(part, t.opacity)*255 + 0.5)
			}
			out[3] = uint8(t.opacity*255 + 0.5)
		}
	}
}

// pixel averages its samples. One is enough for bare ground, which has no edges.
func (p *painter) pixel(x, y, first int) (sum tint) {
	const share = 1.0 / (fineness * fineness)
	var ground *tint
	for dy := range fineness {
		for dx := range fineness {
			from, along := p.ray(float64(x+dx)+0.5, float64(y+dy)+0.5)
			h, pane := p.hits[first+dy*p.width+dx], p.panes[first+dy*p.width+dx]
			var t tint
			switch {
			case h.solid != nothing:
				t = tint{p.shade(&p.solids[h.solid], from, along, float64(h.depth)), 1}
			case ground != nil && p.patches == nil:
				t = *ground
			default:
				shadow := p.ground(from, along)
				t, ground = shadow, &shadow
			}
			if pane.depth < h.depth {
				t = p.glaze(&p.glass[pane.solid], from, along, float64(pane.depth)).over(t)
			}
			sum = tint{sum.color.Add(t.color.Scale(share)), sum.opacity + t.opacity*share}
		}
	}
	return sum
}

// ground, where it has no paint, is nothing but a shadow, so that a picture melts into its page.
func (p *painter) ground(from, along vec) tint {
	depth := (p.floor - from[2]) / along[2]
	if from[2] < p.floor || !(depth > 0) {
		return tint{}
	}
	point := from.Add(along.Scale(depth))
	if color, isPainted := p.paintAt(point, p.pitchAt(depth)*length(along)/max(-along.Unit()[2], 0.2)); isPainted {
		return tint{color.Scale(0.65 + 0.35*p.lamp.share(point, vec{2: 1}, 1)), 1}
	}
	return tint{opacity: max(0, 0.22*(1-p.lamp.share(point, vec{2: 1}, 3)))}
}

func (p *painter) glaze(s *solid, from, along vec, depth float64) tint {
	normal, edge := s.surface(from.Add(along.Scale(depth)).Sub(s.center), p.pitchAt(depth))
	if s.ball > 0 {
		edge = math.Pow(1-math.Abs(normal.Dot(along.Unit())), 2)
	}
	opacity := 0.22 + 0.4*edge
	return tint{channels(s.color).Scale((0.75 + 0.2*normal.Dot(p.lamp.back)) * opacity), opacity}
}

func (p *painter) shade(s *solid, from, along vec, depth float64) vec {
	point := from.Add(along.Scale(depth))
	offset := point.Sub(s.center)
	local := s.turn.rotate(offset, -1)
	localNormal, edge := s.surface(local, p.pitchAt(depth))
	normal, eye, color := s.turn.rotate(localNormal, 1), along.Unit().Scale(-1), channels(s.color)
	if s.mark != nil {
		if mark := s.mark(local.Scale(1/p.unit), localNormal); mark < 0 {
			color = color.Scale(1 + mark)
		} else {
			color = mix(color, white, mark)
		}
	}
	if s.paint != nil {
		color = s.paint(local, localNormal, color)
	}
	if s.label != "" {
		color = mix(color, inkOn(color), p.inked(s, offset, normal))
	}

	open := p.openness(s, offset, normal) * (1 - 0.45*edge*edge)
	key := max(normal.Dot(p.lamp.back), 0)
	if key > 0 {
		key *= p.lamp.share(point, normal, 2)
	}
	sky := mix(vec{0.17, 0.16, 0.17}, vec{0.34, 0.36, 0.41}, normal[2]/2+0.5).Add(white.Scale(0.24 * max(normal.Dot(eye), 0)))
	light := sky.Scale(open).Add(vec{0.62, 0.59, 0.53}.Scale(key * (0.5 + open/2)))
	gloss := max(normal.Dot(p.lamp.back.Add(eye).Unit()), 0)
	for range 5 {
		gloss *= gloss
	}
	linear := color.Times(color).Times(light).Add(white.Scale(0.2*gloss*key + 0.008*open))
	return vec{math.Sqrt(linear[0]), math.Sqrt(linear[1]), math.Sqrt(linear[2])}
}

// openness returns how much of the sky is left, with each neighbour taken as a ball.
func (p *painter) openness(s *solid, offset, normal vec) float64 {
	height := (s.center[2] + offset[2] - p.floor) / p.unit
	open := 1 - 0.4*(1-max(normal[2], 0))*min(max(1-height, 0), 1)
	for rest := s.crowding; rest != 0; rest &= rest - 1 {
		to := p.occluders[bits.TrailingZeros32(rest)].Sub(offset).Scale(1 / p.unit)
		if facing := normal.Dot(to); facing > 0 {
			square := max(to.Dot(to), 0.3)
			open *= 1 - min(p.strength*facing/(square*math.Sqrt(square)), 0.7)
		}
	}
	return open
}

// inked returns how much a solid's label covers a point. On a ball it faces the camera, and on others it is on each side.
func (p *painter) inked(s *solid, offset, normal vec) float64 {
	right, up := p.right, p.up
	if s.ball == 0 {
		if right = (vec{2: 1}).Cross(normal); length(right) < 0.5 {
			right = vec{0: 1}
		}
		up = normal.Cross(right)
	}
	return coverage(s.label, offset.Dot(right)/p.unit, offset.Dot(up)/p.unit)
}

func inkOn(color vec) vec {
	if color.Dot(vec{0.3, 0.6, 0.1}) > 0.42 {
		return white.Scale(0.04)
	}
	return white
}
