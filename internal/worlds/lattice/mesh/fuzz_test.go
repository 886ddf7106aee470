package mesh

import (
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// FuzzRead wants each file either refused as bad input, or filled with distinct cells of the grid.
func FuzzRead(f *testing.F) {
	f.Add(cubeCorners + fiveFaces + lastFace)
	f.Add(octahedron + "f 1/1 2//2 \\\n3 # open")
	g := grid.Grid{Lattice: grid.SkewedFaceCentered, Size: grid.Cell{X: 6, Y: 6, Z: 6}}
	f.Fuzz(func(t *testing.T, obj string) {
		m, err := Read(strings.NewReader(obj), "f")
		if err != nil {
			if !source.IsBadInput(err) {
				t.Fatal(err)
			}
			return
		}
		m.Place(3, portable.Vec{})
		rows, _, err := m.Rows(g)
		if err != nil {
			t.Fatal(err)
		}
		seen := map[grid.Cell]bool{}
		for _, row := range rows {
			for i := range row.Count {
				if cell := row.Cell(i); seen[cell] || !g.Contains(cell) {
					t.Fatalf("cell %v comes twice, or is outside the grid", cell)
				}
				seen[row.Cell(i)] = true
			}
		}
	})
}
