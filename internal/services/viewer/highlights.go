package viewer

import (
	"maps"
	"slices"

	"github.com/myriad/myriad/internal/core/scene"
)

// compareHighlights puts all highlighted cells into a frame, if they or the cut differ from what the page has.
func (p *picture) compareHighlights(f *frame) {
	if !f.hasTiles && maps.Equal(p.highlights, p.state.Highlights) {
		return
	}
	p.highlights = maps.Clone(p.state.Highlights)
	f.hasHighlights = true
	for cell, color := range p.highlights {
		if !p.cut.Hides(&p.stage.Lattice, cell) {
			f.highlights = append(f.highlights, scene.Tile{Cell: cell, Color: color})
		}
	}
	// Glass is blended in the order drawn, so a fixed order keeps it from flickering.
	slices.SortFunc(f.highlights, func(a, b scene.Tile) int { return slices.Compare(a.Cell[:], b.Cell[:]) })
}
