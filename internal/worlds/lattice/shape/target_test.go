package shape

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

var movingFamilies = []*family.Family{family.RB, family.C3D, family.C3DS, family.C2D, family.HEX, family.N2D}

func openTetrahedron(string) (io.ReadCloser, error) {
	const text = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n"
	return io.NopCloser(strings.NewReader(text)), nil
}

func TestEveryTargetIsConnectedAndOverlapsAsManyModules(t *testing.T) {
	for _, f := range movingFamilies {
		for _, name := range append(slices.Clone(Names), "Four.OBJ") {
			for _, count := range []int32{1, 2, 37, 150} {
				target := &Target{Shape: name}
				c := load(t, Request{Shape: "blob", Size: count, Family: f, Target: target, Files: openTetrahedron})
				var cells []grid.Cell
				for cell := range c.Targets[0].Cells() {
					cells = append(cells, cell)
				}
				isInTarget := func(cell grid.Cell) bool { return slices.Contains(cells, cell) }
				connected := len(reachable(c.Grid, cells[:1], len(cells), isInTarget))
				if len(cells) != int(count) || connected != int(count) || !slices.ContainsFunc(c.Modules.At, isInTarget) {
					t.Errorf("%s %s for %d modules: %d cells, %d connected, or no overlap",
						f.Tag, name, count, len(cells), connected)
				}
			}
		}
	}
}

func TestFiguresHaveTheirNumbersOfModules(t *testing.T) {
	for _, c := range []struct {
		text   string
		family *family.Family
		want   int
	}{
		{"box:5x3x2", family.C3DS, 30},
		{"box:5x3", family.C2D, 15},
		{"tower:8", family.RB, 2 * 2 * 8},
		{"wall:6", family.HEX, 6 * 3},
		{"pyramid:5", family.RB, 25 + 9 + 1},
		{"pyramid:4", family.C3D, 16 + 9 + 4 + 1},
		{"pyramid:4", family.C3DS, 16 + 9 + 4 + 1},
		{"pyramid:4", family.C2D, 4 + 3 + 2 + 1},
		{"table:6", family.RB, 36 + 4*3},
		{"Row 7", family.N2D, 7},
		{"my dir/Four.obj:4", family.RB, 6 + 3 + 1},
	} {
		r, err := Parse(c.text)
		if err != nil {
			t.Fatal(err)
		}
		r.Family = c.family
		r.Files = openTetrahedron
		if got := load(t, r).Modules.Len(); got != c.want {
			t.Errorf("%s of %s has %d modules, want %d", c.text, c.family.Tag, got, c.want)
		}
	}
}

func TestABadTargetIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"cube:5": "without a size",
		"pyramd": "pyramid",
		"box:3":  "two or three sides",
		"mesh":   "OBJ file",
	} {
		if _, err := ParseTarget(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", text, err, want)
		}
	}
}
