package config_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
)

// readSurface reads a surface over 3 × 1 × 9 cubes, each 10 units wide.
func readSurface(method, content string) (*config.Config, error) {
	const format = `<world gridSize="3,1,9">%s<targetList><target format="surface">
<method meth=%q>%s</method></target></targetList></world>`
	options := config.Options{Dialect: config.VisibleSim2021, Family: family.RB}
	return read(fmt.Sprintf(format, oneBlock, method, content), options)
}

// elements writes one element for each of the values.
func elements(name, attribute, values string) (text string) {
	for value := range strings.FieldsSeq(values) {
		text += fmt.Sprintf("<%s %s=%q/>", name, attribute, value)
	}
	return text
}

func cellsAt(positions string) string { return elements("cell", "position", positions) }

// A patch with these axes is a quadratic Bézier curve along s, and straight along t.
var bezierAxes = `<sorder order="3"/><torder order="2"/>` +
	elements("sknot", "knot", "0 0 0 1 1 1") + elements("tknot", "knot", "0 0 1 1")

func TestSurfaceHoldsTheCellsUnderIt(t *testing.T) {
	for _, c := range []struct{ method, content, columnHeights string }{
		{"interpolation", cellsAt("0,0,27"), "3 3 3"},
		{"interpolation", cellsAt("0,0,7 10,0,27 0,10,7 99,99,99"), "1 3 5"},
		{"interpolation", cellsAt("0,0,7 10,0,17 20,0,47 0,10,7 0,20,7 10,10,17"), "1 2 5"},
		{"neighbor", cellsAt("0,0,17 18,0,67"), "2 7 7"},
		// The curve's middle lies half as high as its control point, and the patch ends before the third column.
		{"nurbs", bezierAxes + `<scale scale="2"/>` +
			elements("ctlpoint", "coord", "-4,-9,3.5,1 -4,9,3.5,1 2,-9,53.5,1 2,9,53.5,1 8,-9,3.5,1 8,9,3.5,1"), "6 5 0"},
	} {
		loaded, err := readSurface(c.method, c.content)
		if err != nil {
			t.Fatal(err)
		}
		heights := make([]int, 3)
		for cell := range loaded.Targets[0].Cells() {
			heights[cell.X]++
		}
		check(t, c.content, joined(heights), c.columnHeights)
	}
}

func TestBadSurfaceIsRefused(t *testing.T) {
	for _, c := range []struct{ method, content, want string }{
		{"interpolation", "", "got 0 <cell> elements, want 1 to 66"},
		{"interpolation", cellsAt("0,0,1 1,1,2 2,2,9"), "the points determine no one surface"},
		{"nurbs", cellsAt("0,0,1"), `needs <sorder order="N"/>`},
		{"nurbs", bezierAxes, "got 0 <ctlpoint> elements, and the knots call for 6"},
		{"nurbs", bezierAxes + `<sknot knot="0.5"/>`, "the <sknot> elements must rise"},
	} {
		_, err := readSurface(c.method, c.content)
		if err == nil || !strings.Contains(err.Error(), "f:2:1: ") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.content, err, c.want)
		}
	}
}
