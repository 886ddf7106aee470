package render

import (
	"math"

	"github.com/myriad/myriad/internal/core/portable"
)

const (
	// A lamp's map has about this many samples across a robot, and at most mostSamples in all on a side.
	samplesPerUnit = 20
	mostSamples    = 2048
)

// A lamp is the key light, with a map of what it sees.
type lamp struct {
	lens
	hits []hit // nil if it casts no shadows
}

func newLamp(b Bearing, s *set, castsShadows bool) *lamp {
	l := &lamp{lens: lens{axes: b.axes(), isParallel: true}}
	if !castsShadows || len(s.solids) == 0 {
		return l
	}
	seen := portable.EmptyBox()
	for i := range s.solids {
		c, r := s.solids[i].center, s.solids[i].reach+2*s.unit
		at := vec{c.Dot(l.right), c.Dot(l.up), c.Dot(l.back)}
		seen = seen.Grow(at.Add(vec{r, r, r})).Grow(at.Sub(vec{r, r, r}))
	}
	size, middle := seen.High.Sub(seen.Low), seen.High.Add(seen.Low).Scale(0.5)
	l.pitch = max(s.unit/samplesPerUnit, max(size[0], size[1])/mostSamples)
	l.width, l.height = int(size[0]/l.pitch)+1, (int(size[1]/l.pitch)/bandRows+1)*bandRows
	l.eye = l.right.Scale(middle[0]).Add(l.up.Scale(middle[1])).Add(l.back.Scale(seen.High[2]))
	l.hits = make([]hit, l.width*l.height)
	r, band := newRaster(&l.lens, s.solids), bandRows*l.width
	inParallel(len(r.bands), func() func(int) { return func(i int) { r.fill(i, l.hits[i*band:(i+1)*band]) } })
	return l
}

// share returns how much of the lamp a point of a surface sees, averaged over so many samples on each side.
func (l *lamp) share(point, normal vec, reach int) float64 {
	if l.hits == nil {
		return 1
	}
	x, y, depth := l.project(point.Add(normal.Scale(l.pitch * (0.5 + 1.2*float64(reach))))) // or the surface would shade itself
	if x, y = x-0.5, y-0.5; !(x > 0 && y > 0 && x < float64(l.width) && y < float64(l.height)) {
		return 1
	}
	lit, span := 0.0, float64(reach)
	for row := int(y) - reach + 1; row <= int(y)+reach; row++ {
		for column := int(x) - reach + 1; column <= int(x)+reach; column++ {
			isOff := row < 0 || column < 0 || row >= l.height || column >= l.width
			if isOff || l.hits[row*l.width+column].depth > float32(depth) {
				lit += (span - math.Abs(float64(column)-x)) * (span - math.Abs(float64(row)-y))
			}
		}
	}
	return lit / (span * span * span * span)
}
