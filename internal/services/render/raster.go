package render

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// bandRows is the number of rows of samples that one goroutine takes at a time.
const bandRows = 32

// A hit is what a sample sees. If that is nothing, its depth is +Inf and its solid is noSolid.
type hit struct {
	depth float32
	solid int32
}

const noSolid = -1

// A footprint is the rectangle of samples that a solid may cover. Its right and bottom are excluded.
type footprint struct {
	solid                    int32
	left, right, top, bottom int32
	minDepth                 float32
}

// A rasterizer finds the nearest solid at each sample of a projection, one band of rows at a time.
type rasterizer struct {
	*projection
	solids []solid
	// bands lists the footprints in each band from near to far, so that most hidden samples need no ray.
	bands [][]footprint
}

// newRasterizer sorts the visible solids into bands.
func newRasterizer(p *projection, solids []solid) *rasterizer {
	var footprints []footprint
	for i := range solids {
		if f, isVisible := p.footprintOf(&solids[i]); isVisible {
			f.solid = int32(i)
			footprints = append(footprints, f)
		}
	}
	slices.SortFunc(footprints, func(a, b footprint) int {
		return cmp.Or(cmp.Compare(a.minDepth, b.minDepth), int(a.solid-b.solid))
	})
	r := &rasterizer{projection: p, solids: solids, bands: make([][]footprint, (p.height+bandRows-1)/bandRows)}
	for _, f := range footprints {
		for band := f.top / bandRows; band <= (f.bottom-1)/bandRows; band++ {
			r.bands[band] = append(r.bands[band], f)
		}
	}
	return r
}

// footprintOf returns a rectangle round a solid's bounding sphere, and whether any of it is on the grid.
func (p *projection) footprintOf(s *solid) (footprint, bool) {
	x, y, depth := p.project(s.center)
	minDepth := depth - s.boundingRadius
	f := footprint{right: int32(p.width), bottom: int32(p.height), minDepth: float32(minDepth)}
	if minDepth < 0 && !p.isOrthographic {
		// The solid reaches behind the eye, and may cover any sample.
		return f, depth > -s.boundingRadius
	}
	extent := func(center float64, samples int) (from, to int32) {
		radius := s.boundingRadius / p.spacingAt(minDepth)
		if !p.isOrthographic {
			// Perspective stretches a sphere towards the picture's edge.
			radius *= math.Hypot(1, (center-float64(samples)/2)*p.spacing)
		}
		clamp := func(at float64) int32 { return int32(min(max(at, 0), float64(samples))) }
		return clamp(center - radius), clamp(center + radius + 1)
	}
	f.left, f.right = extent(x, p.width)
	f.top, f.bottom = extent(y, p.height)
	return f, f.left < f.right && f.top < f.bottom
}

// fill writes the hits of one band, row after row.
func (r *rasterizer) fill(band int, hits []hit) {
	for i := range hits {
		hits[i] = hit{depth: float32(math.Inf(1)), solid: noSolid}
	}
	firstRow := int32(band * bandRows)
	for _, f := range r.bands[band] {
		s := &r.solids[f.solid]
		for y := max(f.top, firstRow); y < min(f.bottom, firstRow+bandRows); y++ {
			row := hits[int(y-firstRow)*r.width:]
			for x := f.left; x < f.right; x++ {
				if row[x].depth <= f.minDepth {
					continue
				}
				if depth := float32(s.intersect(r.ray(float64(x)+0.5, float64(y)+0.5))); depth < row[x].depth {
					row[x] = hit{depth: depth, solid: f.solid}
				}
			}
		}
	}
}

// forEachBand shares the bands among all cores, until ctx ends. Each goroutine calls newWorker once,
// and so can have buffers of its own.
func forEachBand(ctx context.Context, bands int, newWorker func() func(band int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() {
			work := newWorker()
			for ctx.Err() == nil {
				band := int(next.Add(1)) - 1
				if band >= bands {
					return
				}
				work(band)
			}
		})
	}
	group.Wait()
}
