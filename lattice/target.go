package lattice

import (
	"fmt"
	"iter"
	"strings"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// Target is a shape from the file's <targetList>. The zero value is an absent target, with no cells.
type Target struct {
	shape  *config.Target // nil if the target is absent
	origin grid.Cell
}

func targetOf(c *config.Config, number int) Target {
	if number >= len(c.Targets) {
		return Target{}
	}
	return Target{shape: c.Targets[number]}
}

// Target returns the target that the module has loaded, which at first is the file's first.
func (m *Module[M]) Target() Target { return targetOf(m.w.Config, m.w.Target()) }

// LoadNextTarget moves this module on to the file's next target, and reports whether there is one.
func (m *Module[M]) LoadNextTarget() bool {
	m.w.NextTarget()
	return m.Target().Exists()
}

// Exists reports whether the file has this target.
func (t Target) Exists() bool { return t.shape != nil }

// At returns the target with its cells counted from origin, which is how a target of format relativeGrid is placed.
func (t Target) At(origin Cell) Target { return Target{shape: t.shape, origin: origin.inner()} }

// Contains reports whether a cell is in the target.
func (t Target) Contains(cell Cell) bool {
	_, inside := t.Color(cell)
	return inside
}

// Color returns the colour that the target gives a cell, if that is in it.
func (t Target) Color(cell Cell) (sim.Color, bool) {
	if t.shape == nil {
		return 0, false
	}
	return t.shape.At(cell.inner().Sub(t.origin))
}

// Cells yields the target's cells, always in the same order. A solid is searched anew each time.
func (t Target) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		if t.shape == nil {
			return
		}
		for cell := range t.shape.Cells() {
			if !yield(cellOf(cell.Add(t.origin))) {
				return
			}
		}
	}
}

// Len counts the target's cells.
func (t Target) Len() (count int) {
	for range t.Cells() {
		count++
	}
	return count
}

// String lists the cells with their colours, one to a line.
func (t Target) String() string {
	var text strings.Builder
	for cell := range t.Cells() {
		color, _ := t.Color(cell)
		fmt.Fprintln(&text, cell, color)
	}
	return text.String()
}
