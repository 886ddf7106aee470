package config_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/input/source"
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

func TestACostlySurfaceIsRefusedAtOnce(t *testing.T) {
	const document = `<world gridSize=%q>%s<targetList>%s</targetList></world>`
	const surface = `<target format="surface"><method meth="neighbor">%s</method></target>`
	underground := fmt.Sprintf(surface, cellsAt("0,0,-99"))
	detailed := fmt.Sprintf(surface, strings.Repeat(cellsAt("0,0,-99"), 5000))
	for _, c := range []struct{ size, targets, want string }{
		{"500,500,1", detailed, "take 1250000000 steps to evaluate, above the limit"},
		{"500,500,401", underground, "all together over 100000000 cells"},
	} {
		_, err := read(fmt.Sprintf(document, c.size, oneBlock, c.targets), config.Options{Dialect: config.VisibleSim2021})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

// FuzzSurface wants each surface either loaded or refused with a place.
func FuzzSurface(f *testing.F) {
	f.Add("interpolation", cellsAt("0,0,7 10,0,27 0,10,7"))
	f.Add("neighbor", cellsAt("0,0,17 18,0,67"))
	f.Add("nurbs", bezierAxes+`<scale scale="2"/>`+
		elements("ctlpoint", "coord", "-4,-9,3,1 -4,9,3,1 2,-9,53,1 2,9,53,1 8,-9,3,1 8,9,3,1"))
	f.Fuzz(func(t *testing.T, method, content string) {
		if meshes.MatchString(method + content) {
			return
		}
		_, err := readSurface(method, content)
		if fault, isPlaced := errors.AsType[*source.Error](err); err != nil && (!isPlaced || fault.Pos.Line < 1) {
			t.Fatalf("an error without a place: %v", err)
		}
	})
}
