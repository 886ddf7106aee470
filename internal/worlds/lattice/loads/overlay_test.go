package loads

import (
	"slices"
	"testing"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
)

func TestTheOverlayShowsEachPartsFate(t *testing.T) {
	// An arm of five leaves a block, and one module floats above it. The first body has been removed.
	cells := join(box(0, 0, 0, 3, 2, 1), box(4, 1, 1, 8, 1, 1), box(0, 0, 5, 0, 0, 5))
	placements := []scene.Placement{{Cell: scene.Cell{9, 1, 1}, IsGone: true}}
	for _, cell := range cells {
		placements = append(placements, scene.Placement{Cell: scene.Cell{cell.X, cell.Y, cell.Z}})
	}
	overlay, err := NewAnalysis(family.BB, BlinkyBlocks).Run(t.Context(), placements)
	if err != nil {
		t.Fatal(err)
	}

	const root, tip, floating = 25, 29, 30
	colors := overlay.Colors
	if colors[root] != brokenColor || colors[floating] != unbalancedColor || colors[tip] != colorOf(0.04004) {
		t.Errorf("the arm and the floating module have the colours %v", colors[root:])
	}
	wantLines := []string{"falls", "worst bond 1.00, from 3,1,1 to 4,1,1", "margin against tipping 49 mm"}
	if !slices.Equal(overlay.Lines, wantLines) || !overlay.IsAlarm {
		t.Errorf("got %q", overlay.Lines)
	}

	// Cells are 40 by 40 by 41 units. The polygon's first corner is that of the grid, on the floor.
	polygon := overlay.Marks[0]
	bond := overlay.Marks[len(overlay.Marks)-1]
	if polygon.From != (scene.Vec{}) || bond.From != (scene.Vec{140, 60, 61.5}) || bond.To != (scene.Vec{180, 60, 61.5}) {
		t.Errorf("the first mark is %v, and the last %v", polygon, bond)
	}
}

func TestACellThatIsListedTwiceCountsOnce(t *testing.T) {
	result := analyze(t, family.BB.Lattice, parseCells(t, "0,0,0 0,0,1 0,0,1"), BlinkyBlocks)
	wantNear(t, "the tension", result.Bonds[0].Tension, -weight)
}
