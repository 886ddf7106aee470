package csg

import (
	"testing"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// FuzzCompile wants each text either refused as bad input, or filled with just the cells that At finds.
func FuzzCompile(f *testing.F) {
	f.Add("difference() { cube([4,3,2], true); rotate([30,0,45]) cylinder(h=5, r1=1, r2=0); }")
	f.Add("module m(a, b=2) { scale([a,b,1]) sphere(1); } for (i=[1:2]) color([1,0,0]) m(i); // done")
	f.Add("r = sqrt(2)^2 % 3; intersection() { torus(r, 1); translate([0,-1,0]) cube(3); }")
	g := grid.Grid{Lattice: grid.FaceCentered, Size: grid.Cell{X: 6, Y: 6, Z: 6}}
	f.Fuzz(func(t *testing.T, text string) {
		solid, err := Compile(text, start, Options{Warn: func(error) {}})
		if err != nil {
			if !source.IsBadInput(err) {
				t.Fatal(err)
			}
			return
		}
		solid.Shift = portable.Vec{-3, -3, -2}
		cells := map[grid.Cell]sim.Color{}
		for cell, color := range solid.Cells(g) {
			cells[cell] = color
		}
		for i := range int32(6 * 6 * 6) {
			cell := grid.Cell{X: i % 6, Y: i / 6 % 6, Z: i / 36}
			want, wantInside := solid.At(g.Position(cell))
			if got, inside := cells[cell]; inside != wantInside || inside && got != want {
				t.Fatalf("Cells and At disagree at %v", cell)
			}
		}
	})
}
