package engine

import (
	"slices"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// A highlightRequest is a program's change to one cell's mark.
type highlightRequest struct {
	stamp
	highlight scene.Highlight
}

// Highlight marks a cell with a colour, or takes its mark away. A cell outside the grid is ignored.
func (h *Host) Highlight(cell grid.Cell, color sim.Color, isOn bool) {
	if !h.Config.Grid.Contains(cell) {
		return
	}
	highlight := scene.Highlight{At: h.Now(), Cell: sceneCell(cell), IsOn: isOn, Color: color & rgbMask}
	h.highlightRequests = append(h.highlightRequests, highlightRequest{stamp: h.stamp(), highlight: highlight})
	h.hasOutput = true
}

// applyHighlights carries out the lead's requests in the order of time and id, since modules may mark the same cell.
func (e *Engine) applyHighlights() {
	requests := e.lead.highlightRequests
	e.lead.highlightRequests = requests[:0]
	slices.SortStableFunc(requests, func(a, b highlightRequest) int { return a.compare(b.stamp) })

	for _, request := range requests {
		e.journalHighlight(e.highlights.Mark(request.highlight))
	}
}

// warnOfOverlap tells the user of the first overlap, once. It is called after an instant's changes, and not
// when the overlap is counted, since the effects' thread may count it while a constraint is giving a warning.
func (e *Engine) warnOfOverlap() {
	if e.overlaps.First != nil && !e.hasWarnedOfOverlap && e.settings.Warn != nil {
		e.hasWarnedOfOverlap = true
		e.settings.Warn(e.overlaps.Warning())
	}
}

// showOverlap marks an overlap that has just been counted, if the world is watched.
func (e *Engine) showOverlap(move constraint.Move, cell grid.Cell) {
	if e.journal != nil {
		e.highlights.ShowOverlap(e.journal, move, cell)
	}
}

// hideOverlap takes away the mark of a module's overlap, if it has one, when its move ends.
func (e *Engine) hideOverlap(module uint32) {
	if e.journal != nil {
		e.highlights.HideOverlap(e.journal, module, e.instant.Duration())
	}
}

func (e *Engine) journalHighlight(highlight scene.Highlight) {
	if e.journal != nil {
		e.journal.Highlights = append(e.journal.Highlights, highlight)
	}
}
