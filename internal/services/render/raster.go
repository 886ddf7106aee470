package render

import (
	"cmp"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// bandRows is how many rows of samples one goroutine takes at a time.
const bandRows = 32

// A footprint is the samples that a solid may cover.
type footprint struct {
	solid                    int32
	left, right, top, bottom int32
	nearest                  float32
}

// A raster finds the nearest solid at each sample of a lens, a band of rows at a time.
type raster struct {
	*lens
	solids []solid
	bands  [][]footprint // each from near to far, so that most hidden samples need no ray
}

func newRaster(l *lens, solids []solid) *raster {
	var prints []footprint
	for i := range solids {
		if p, isSeen := l.footprintOf(&solids[i]); isSeen {
			p.solid = int32(i)
			prints = append(prints, p)
		}
	}
	slices.SortFunc(prints, func(a, b footprint) int { return cmp.Or(cmp.Compare(a.nearest, b.nearest), int(a.solid-b.solid)) })
	r := &raster{l, solids, make([][]footprint, (l.height+bandRows-1)/bandRows)}
	for _, p := range prints {
		for band := p.top / bandRows; band <= (p.bottom-1)/bandRows; band++ {
			r.bands[band] = append(r.bands[band], p)
		}
	}
	return r
}

func (l *lens) footprintOf(s *solid) (footprint, bool) {
	x, y, depth := l.project(s.center)
	p := footprint{right: int32(l.width), bottom: int32(l.height), nearest: float32(depth - s.reach)}
	if depth < s.reach && !l.isParallel { // it reaches behind the eye, and may cover anything
		return p, depth > -s.reach
	}
	span := func(middle float64, samples int) (from, to int32) {
		radius := s.reach / l.pitchAt(depth-s.reach)
		if !l.isParallel { // a ball is stretched towards the picture's edge
			radius *= math.Hypot(1, (middle-float64(samples)/2)*l.pitch)
		}
		clamp := func(at float64) int32 { return int32(min(max(at, 0), float64(samples))) }
		return clamp(middle - radius), clamp(middle + radius + 1)
	}
	p.left, p.right = span(x, l.width)
	p.top, p.bottom = span(y, l.height)
	return p, p.left < p.right && p.top < p.bottom
}

// A hit is what a sample sees. Where that is nothing, its depth is +Inf.
type hit struct {
	depth float32
	solid int32
}

const nothing = -1

// fill writes the hits of one band, row after row.
func (r *raster) fill(band int, hits []hit) {
	for i := range hits {
		hits[i] = hit{float32(math.Inf(1)), nothing}
	}
	first := int32(band * bandRows)
	for _, p := range r.bands[band] {
		s := &r.solids[p.solid]
		for y := max(p.top, first); y < min(p.bottom, first+bandRows); y++ {
			row := hits[int(y-first)*r.width:]
			for x := p.left; x < p.right; x++ {
				if row[x].depth <= p.nearest {
					continue
				}
				if depth := float32(s.entry(r.ray(float64(x)+0.5, float64(y)+0.5))); depth < row[x].depth {
					row[x] = hit{depth, p.solid}
				}
			}
		}
	}
}

// inParallel does jobs 0 to count-1 on all cores. Each goroutine gets its own function from worker.
func inParallel(count int, worker func() func(job int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() {
			do := worker()
			for job := int(next.Add(1)) - 1; job < count; job = int(next.Add(1)) - 1 {
				do(job)
			}
		})
	}
	group.Wait()
}
