package record

import (
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/record/pb"
	"github.com/myriad/myriad/sim"
)

func highlightedCell(h *scene.Highlight) *scene.Cell { return &h.Cell }

func encodeHighlights(rows []scene.Highlight) *pb.Highlights {
	if len(rows) == 0 {
		return nil
	}
	return &pb.Highlights{
		Rows:   uint32(len(rows)),
		TimeNs: deltaColumn(rows, func(h *scene.Highlight) int64 { return int64(h.At) }),
		Cell:   cellColumns(rows, highlightedCell),
		On:     column(rows, func(h *scene.Highlight) bool { return h.IsOn }),
		Color:  column(rows, func(h *scene.Highlight) uint32 { return uint32(h.Color) }),
	}
}

// decodeHighlights returns the highlights of a message whose changes reach up to a time.
func decodeHighlights(m *pb.Highlights, until time.Duration) *table[scene.Highlight] {
	t := newTable[scene.Highlight](m.GetRows())
	t.fillDeltas(m.GetTimeNs(), func(h *scene.Highlight, v int64) {
		h.At = time.Duration(v)
		if h.At < scene.BeforeStart || h.At > until {
			t.failf("changes up to %v hold a highlight at %v", until, h.At)
		}
	})
	t.fillCells(m.GetCell(), highlightedCell)
	fill(t, m.GetOn(), func(h *scene.Highlight, v bool) { h.IsOn = v })
	fill(t, m.GetColor(), func(h *scene.Highlight, v uint32) { h.Color = sim.Color(v) })
	return t
}
