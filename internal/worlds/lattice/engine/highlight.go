package engine

import (
	"fmt"
	"maps"
	"slices"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// overlapColor marks the cell of an overlap.
const overlapColor sim.Color = 0xFF0000

// highlights are the cells that the picture marks. No program can read them, so the digest leaves them out.
type highlights struct {
	byProgram map[scene.Cell]sim.Color
	// An overlap's cell is marked until its later move ends, on top of the program's mark. Overlaps are
	// marked only while the world is watched. overlapOf maps each such mover to its cell, and
	// overlapsIn counts them for each cell.
	overlapOf  map[uint32]scene.Cell
	overlapsIn map[scene.Cell]int
}

// A highlightRequest is a program's change to one cell's mark.
type highlightRequest struct {
	stamp
	highlight scene.Highlight
}

// Highlight marks a cell with a colour, or takes its mark away. A cell outside the grid is ignored.
func (w *Worker[M]) Highlight(cell grid.Cell, color sim.Color, isOn bool) {
	if !w.Config.Grid.Contains(cell) {
		return
	}
	highlight := scene.Highlight{At: w.Now(), Cell: sceneCell(cell), IsOn: isOn, Color: color & rgbMask}
	w.highlightRequests = append(w.highlightRequests, highlightRequest{stamp: w.stamp(), highlight: highlight})
	w.hasOutput = true
}

// applyHighlights carries out the lead's requests in the order of time and id, since modules may mark the same cell.
func (e *Engine[M]) applyHighlights() {
	requests := e.lead.highlightRequests
	e.lead.highlightRequests = requests[:0]
	slices.SortStableFunc(requests, func(a, b highlightRequest) int { return a.compare(b.stamp) })

	if e.highlights.byProgram == nil {
		e.highlights.byProgram = map[scene.Cell]sim.Color{}
	}
	for _, request := range requests {
		h := request.highlight
		if h.IsOn {
			e.highlights.byProgram[h.Cell] = h.Color
		} else {
			delete(e.highlights.byProgram, h.Cell)
		}
		e.journalHighlight(h.Cell, request.at)
	}
}

// showOverlap tells the user of an overlap that has just been counted.
func (e *Engine[M]) showOverlap(move constraint.Move, cell grid.Cell) {
	if e.overlaps.Count == 1 && e.settings.Warn != nil {
		e.settings.Warn(e.overlaps.Warning())
	}
	if e.journal == nil {
		return
	}
	text := fmt.Sprintf("overlaps another module's move, in cell %v", cell)
	e.journal.Lines = append(e.journal.Lines, scene.Line{At: move.At, Body: move.Module, Text: text})
	if move.Rule == nil { // a new module makes no move whose end would take the mark away
		return
	}

	h := &e.highlights
	if h.overlapOf == nil {
		h.overlapOf = map[uint32]scene.Cell{}
		h.overlapsIn = map[scene.Cell]int{}
	}
	h.overlapOf[move.Module] = sceneCell(cell)
	h.overlapsIn[sceneCell(cell)]++
	e.journalHighlight(sceneCell(cell), e.instant)
}

// hideOverlap takes away the mark of a module's overlap, if it has one, when its move ends.
func (e *Engine[M]) hideOverlap(module uint32) {
	h := &e.highlights
	cell, isMarked := h.overlapOf[module]
	if !isMarked {
		return
	}
	delete(h.overlapOf, module)
	h.overlapsIn[cell]--
	if h.overlapsIn[cell] == 0 {
		delete(h.overlapsIn, cell)
	}
	e.journalHighlight(cell, e.instant)
}

// journalHighlight notes how a cell is marked now.
func (e *Engine[M]) journalHighlight(cell scene.Cell, at Time) {
	if e.journal == nil {
		return
	}
	highlight := scene.Highlight{At: at.Duration(), Cell: cell}
	highlight.Color, highlight.IsOn = e.highlights.byProgram[cell]
	if e.highlights.overlapsIn[cell] > 0 {
		highlight.Color = overlapColor
		highlight.IsOn = true
	}
	e.journal.Highlights = append(e.journal.Highlights, highlight)
}

// colors returns the colour of every marked cell, or nil if there is none.
func (h *highlights) colors() map[scene.Cell]sim.Color {
	if len(h.byProgram)+len(h.overlapsIn) == 0 {
		return nil
	}
	colors := map[scene.Cell]sim.Color{}
	maps.Copy(colors, h.byProgram)
	for cell := range h.overlapsIn {
		colors[cell] = overlapColor
	}
	return colors
}
