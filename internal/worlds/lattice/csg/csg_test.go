package csg

import (
	"maps"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

var start = source.Pos{File: "f", Line: 1, Col: 1}

// fill returns the cells of a solid whose origin is in the middle of a 41-cube.
func fill(t *testing.T, text string) map[grid.Cell]sim.Color {
	t.Helper()
	solid, err := Compile(text, start, Options{Warn: func(err error) { t.Errorf("%s: warning %v", text, err) }})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	solid.Shift = portable.Vec{-20, -20, -20}
	solid.Color = sim.Grey
	cells := map[grid.Cell]sim.Color{}
	for cell, color := range solid.Cells(grid.Grid{Lattice: grid.Cubic, Size: grid.Cell{X: 41, Y: 41, Z: 41}}) {
		cells[cell.Sub(grid.Cell{X: 20, Y: 20, Z: 20})] = color
	}
	// Cells prunes the tree and At does not, so each checks the other.
	for i := range int32(41 * 41 * 41) {
		c := grid.Cell{X: i % 41, Y: i / 41 % 41, Z: i / 41 / 41}
		want, wantInside := solid.At(grid.Cubic.Position(c))
		got, inside := cells[c.Sub(grid.Cell{X: 20, Y: 20, Z: 20})]
		if inside != wantInside || inside && got != want {
			t.Fatalf("%s: Cells and At disagree at %v", text, c)
		}
	}
	return cells
}

func TestCellCounts(t *testing.T) {
	for text, want := range map[string]int{
		"cube([1,2,3]);":          2 * 3 * 4,
		"cube(3, true);":          27,
		"sphere(2);":              33,
		"cylinder(4, 2);":         13 * 5,
		"cylinder(4, 2, 0, true)": 13 + 9 + 5 + 1 + 1,
		"torus(4, 1);":            40,
		"difference() { cube(4); translate([1,1,1]) cube(2); }":   125 - 27,
		"intersection() { cube(4); translate([3,3,3]) cube(4); }": 8,
		"scale([0.1,0.1,0.1]) cube(30);":                          64,
		// In each plane, x+y and y-x run from 0 to 7, and are both odd or both even.
		"rotate([0,0,45]) cube([5,5,2]);":                      32 * 3,
		"for (i = [0:3]) translate([2*i,0,0]) sphere(0.5);":    4,
		"for(n=[1:-0.1:0]) translate([10*n,0,0]) sphere(0.1);": 11,
	} {
		if got := len(fill(t, text)); got != want {
			t.Errorf("%s: %d cells, want %d", text, got, want)
		}
	}
}

func TestSpellingsOfOneSolid(t *testing.T) {
	for _, spellings := range [][]string{
		{
			"cube([2,2,2]);",
			"CUBE(2)",
			"cube(2,2,2);;",
			"cube(size=2, center=false, $fn=9);",
			"// cube(9); a=(\n/* } */ cube(2);",
		},
		{
			"sphere(2);",
			"sphere(r=2);",
			"sphere(d=4);",
			"r = 7 % 5; sphere(r);",
			"sphere(-2^2 + max(1, 6*sin(pi/2), 3));",
		},
		{
			"cylinder(4,2,2,true);",
			"cylinder(4,2,true);",
			"cylinder(h=4, r=2, center=true);",
			"translate([0,0,-2]) cylinder(4, d=4);",
		},
		{
			"cube([1,2,3]);",
			"translate([1,0,0]) rotate([0,0,90]) cube([2,1,3]);",
			"translate([1,0,0]) scale([-1,1,1]) cube([1,2,3]);",
		},
		{"rotate([90,0,90]) cube([1,2,3]);", "rotate([90,0,0]) rotate(90) cube([1,2,3]);"},
		{
			"union() { translate([5,0,0]) cube(1); translate([5,3,0]) cube(1); }",
			"translate([5,0,0]) cube(1); translate([5,3,0]) cube(1);",
			"translate([5,0,0]) { cube(1); translate([0,3,0]) cube(1); }",
			"peg(0); peg(y=3); module peg(y, x=5) { translate([x,y]) cube(1); }",
		},
		{"color([1,0,0]) cube(1);", "color(255,0,0); cube(1);", "color([1,0,0,0.5]) color([0,1,0]) cube(1);"},
	} {
		want := fill(t, spellings[0])
		for _, text := range spellings[1:] {
			if got := fill(t, text); len(want) == 0 || !maps.Equal(got, want) {
				t.Errorf("%s gives %v, but %s gives %v", text, got, spellings[0], want)
			}
		}
	}
}

func TestTheFirstPartOfAUnionGivesTheColour(t *testing.T) {
	cells := fill(t, "color([0,0,0.5]) cube([1,0,0]); color([0,1,0]) cube([2,0,0]); cube([3,0,0]);")
	want := map[grid.Cell]sim.Color{{}: 0x7F, {X: 1}: 0x7F, {X: 2}: sim.Green, {X: 3}: sim.Grey}
	if !maps.Equal(cells, want) {
		t.Errorf("got %v", cells)
	}
}

func TestErrors(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"cube(1);\n  cilinder(2,1);", `f:2:3: unknown solid or transform "cilinder"; did you mean "cylinder"?`},
		{"tranlsate([1,1,1]) cube(1);", `f:1:1: unknown solid or transform "tranlsate"; did you mean "translate"?`},
		{"hull() { cube(1); }", `f:1:1: unknown solid or transform "hull"; want one of cube,`},
		{"size = 2; cube(sise);", `f:1:16: unknown variable "sise"; did you mean "size"?`},
		{"cube([1,2,3);", `f:1:12: got ")", want "," or "]"`},
		{"union() { cube(1);", `f:1:9: no "}" closes this brace`},
		{"cube(1); }", `f:1:10: this "}" closes nothing`},
		{"sphere();", `f:1:1: sphere needs a value for r`},
		{"sphere(1, 2);", `f:1:11: too many values for sphere(r)`},
		{"cube(2, 3);", `f:1:9: got a number, want true or false`},
		{"sphere(-1);", `f:1:8: got -1, want a size of 0 or more`},
		{"sphere(1/0);", `f:1:9: this gives +Inf`},
		{"cube(1, centre=true);", `f:1:9: cube has no parameter "centre"; did you mean "center"?`},
		{"scale([1,0,1]) cube(1);", `f:1:7: a scale of 0`},
		{"translate([1,1,1])", `f:1:19: got the end of the text, want a solid`},
		{" a = 1;", `f:1:1: the text holds no solid`},
		{"for (i=[0:0:1]) cube(1);", `f:1:11: a step of 0`},
		{"for (i=[0:1e9]) { }", `f:1:6: working out the text takes more than the limit`},
		{"module m() { m(); } m();", `f:1:14: solids nest deeper than the limit`},
		{"cube(" + strings.Repeat("(", 300), `f:1:205: the text nests deeper than the limit`},
	} {
		if _, err := Compile(c.text, start, Options{Warn: func(error) {}}); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%.40s\n got %v\nwant %s", c.text, err, c.want)
		}
	}
}
