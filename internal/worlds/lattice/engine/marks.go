package engine

import (
	"fmt"
	"maps"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// overlapColor marks the cell of an overlap.
const overlapColor sim.Color = 0xFF0000

// Marks are the cells that the picture highlights. No Go program can read them, so the digest leaves them out.
// The zero value has none.
type Marks struct {
	byProgram map[scene.Cell]sim.Color
	// An overlap's cell is marked until its later move ends, on top of the program's mark. Overlaps are
	// marked only while the world is watched. overlapOf maps each such mover to its cell, and
	// overlapsIn counts them for each cell.
	overlapOf  map[uint32]scene.Cell
	overlapsIn map[scene.Cell]int
}

// Mark takes a program's change to a cell's mark, and returns how the cell looks after it.
func (m *Marks) Mark(change scene.Highlight) scene.Highlight {
	if m.byProgram == nil {
		m.byProgram = map[scene.Cell]sim.Color{}
	}
	if change.IsOn {
		m.byProgram[change.Cell] = change.Color
	} else {
		delete(m.byProgram, change.Cell)
	}
	return m.highlightOf(change.Cell, change.At)
}

// ShowOverlap adds an overlap to a journal, as a line of the later module's log and as a mark.
func (m *Marks) ShowOverlap(journal *scene.Changes, move constraint.Move, shared grid.Cell) {
	text := fmt.Sprintf("overlaps another module's move, in cell %v", shared)
	journal.Lines = append(journal.Lines, scene.Line{At: move.At, Body: move.Module, Text: text})
	if move.Rule == nil { // a new module makes no move whose end would take the mark away
		return
	}

	if m.overlapOf == nil {
		m.overlapOf = map[uint32]scene.Cell{}
		m.overlapsIn = map[scene.Cell]int{}
	}
	m.HideOverlap(journal, move.Module, move.At)
	cell := sceneCell(shared)
	m.overlapOf[move.Module] = cell
	m.overlapsIn[cell]++
	journal.Highlights = append(journal.Highlights, m.highlightOf(cell, move.At))
}

// HideOverlap takes away the mark of a module's overlap, if it has one.
func (m *Marks) HideOverlap(journal *scene.Changes, module uint32, at time.Duration) {
	cell, isMarked := m.overlapOf[module]
	if !isMarked {
		return
	}
	delete(m.overlapOf, module)
	m.overlapsIn[cell]--
	if m.overlapsIn[cell] == 0 {
		delete(m.overlapsIn, cell)
	}
	journal.Highlights = append(journal.Highlights, m.highlightOf(cell, at))
}

// highlightOf returns how a cell is marked now.
func (m *Marks) highlightOf(cell scene.Cell, at time.Duration) scene.Highlight {
	highlight := scene.Highlight{At: at, Cell: cell}
	highlight.Color, highlight.IsOn = m.byProgram[cell]
	if m.overlapsIn[cell] > 0 {
		highlight.Color = overlapColor
		highlight.IsOn = true
	}
	return highlight
}

// colors returns the colour of every marked cell, or nil if there is none.
func (m *Marks) colors() map[scene.Cell]sim.Color {
	if len(m.byProgram)+len(m.overlapsIn) == 0 {
		return nil
	}
	colors := map[scene.Cell]sim.Color{}
	maps.Copy(colors, m.byProgram)
	for cell := range m.overlapsIn {
		colors[cell] = overlapColor
	}
	return colors
}
