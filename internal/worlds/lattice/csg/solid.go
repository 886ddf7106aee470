package csg

import (
	"fmt"
	"iter"
	"math"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// MaxTests limits how often cells are tested against a solid's parts, and so the time to fill it.
const MaxTests = 2e9

// Solid is a compiled shape. Many goroutines may use it at once.
type Solid struct {
	root *node
	// Shift is added to a cell's position before it is tested.
	Shift portable.Vec
	// IsAnchored says that the shift includes the anchor.
	IsAnchored bool
	// Color is for the parts that no color() covers.
	Color sim.Color
}

// Anchor returns the low corner of the bounding box, as VisibleSim works it out.
func (s *Solid) Anchor() portable.Vec { return s.root.anchorBox.Low }

// AnchorBox returns that whole box.
func (s *Solid) AnchorBox() portable.Box { return s.root.anchorBox }

// Bounds returns a box that holds the position of every cell inside.
func (s *Solid) Bounds() portable.Box { return s.root.bounds.Moved(s.Shift.Scale(-1)) }

// At reports whether a position is inside, and its colour.
func (s *Solid) At(position portable.Vec) (sim.Color, bool) {
	return s.root.at(position.Add(s.Shift), s.Color)
}

// CheckCost refuses a solid that would take too long to fill on g.
func (s *Solid) CheckCost(g grid.Grid) error {
	rowLength, _, _ := g.Span(s.root.bounds)
	tests := s.root.estimateTests(g, rowLength)
	if math.IsNaN(tests) || tests > MaxTests {
		const format = "filling the solid takes %.3g tests of cells, above the limit of %.3g; " +
			"use fewer or smaller parts"
		return fmt.Errorf(format, tests, MaxTests)
	}
	return nil
}

// estimateTests returns an upper bound on the work of Cells. A row that meets a primitive tests it
// for each of its cells, and a row that meets any other node prunes each of its children once.
func (n *node) estimateTests(g grid.Grid, rowLength float64) float64 {
	_, rows, planes := g.Span(n.bounds)
	if n.isPrimitive() {
		return float64(rows * planes * rowLength)
	}
	sum := float64(rows * planes * float64(len(n.children)))
	for _, child := range n.children {
		sum += child.estimateTests(g, rowLength)
	}
	return sum
}

// Cells yields the cells of g that are inside, with x fastest, then y, then z.
func (s *Solid) Cells(g grid.Grid) iter.Seq2[grid.Cell, sim.Color] {
	return func(yield func(grid.Cell, sim.Color) bool) {
		for row := range g.RowsIn(s.Bounds()) {
			// Most parts of a solid miss any one row, so its cells are tested against a pruned tree.
			start := g.Position(row.First).Add(s.Shift)
			line := portable.Box{Low: start, High: start}
			line.High[0] = math.Inf(1)
			part := s.root.prunedTo(&line)
			for i := int32(0); part != nil && i < row.Count; i++ {
				color, inside := part.at(g.Position(row.Cell(i)).Add(s.Shift), s.Color)
				if inside && !yield(row.Cell(i), color) {
					return
				}
			}
		}
	}
}
