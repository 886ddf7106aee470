package mesh

import (
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

const (
	cubeCorners = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\n"
	fiveFaces   = "f -8 -5 -6 -7\nf -4 -3 -2 -1\nf -8 -7 -3 -4\nf -6 -5 -1 -2\nf -7 -6 -2 -3\n"
	lastFace    = "f -8 -4 -1 -5\n"
	octahedron  = "v 1 0 0\nv -1 0 0\nv 0 1 0\nv 0 -1 0\nv 0 0 1\nv 0 0 -1\n" +
		"f 1 3 5\nf 3 2 5\nf 2 4 5\nf 4 1 5\nf 3 1 6\nf 2 3 6\nf 4 2 6\nf 1 4 6\n"
)

func TestCellsInside(t *testing.T) {
	const cube = cubeCorners + fiveFaces + lastFace
	const exported = "# cube\r\nmtllib a.mtl\r\nv 9,5 9 9\n" + cubeCorners + "vn 0 0 1\n" + fiveFaces +
		"F 2/1/1 6//1 \\\n 9/1 5 # left"
	shifted := strings.NewReplacer("v 0", "v 0.5", "v 1", "v 1.5").Replace(cubeCorners)
	for name, c := range map[string]struct {
		obj          string
		scale        float64
		cells, leaks int
	}{
		"rays along the diagonals of faces": {obj: cube, scale: 4, cells: 64},
		"rays through corners and edges":    {obj: octahedron, scale: 2.5, cells: 25},
		"overlapping parts unite":           {obj: cube + shifted + fiveFaces + lastFace, scale: 4, cells: 96},
		"a face the wrong way round":        {obj: cubeCorners + fiveFaces + "f -5 -1 -4 -8\n", scale: 4, cells: 64},
		"cut off by the grid":               {obj: cube, scale: 50, cells: 1000},
		"a hole":                            {obj: cubeCorners + fiveFaces, scale: 4, leaks: 16},
		"as exporters write it":             {obj: exported, scale: 4, cells: 64},
	} {
		m, err := Read(strings.NewReader(c.obj), "f")
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		m.Place(c.scale, portable.Vec{-0.5, -0.5, -0.5})
		rows, leaks, err := m.Rows(grid.Grid{Lattice: grid.Cubic, Size: grid.Cell{X: 10, Y: 10, Z: 10}})
		cells := 0
		for _, row := range rows {
			cells += int(row.Count)
		}
		if cells != c.cells || leaks != c.leaks || err != nil {
			t.Errorf("%s: %d cells and %d leaks (%v), want %d and %d", name, cells, leaks, err, c.cells, c.leaks)
		}
	}
}

func TestTooMuchWorkIsRefusedAtOnce(t *testing.T) {
	m, err := Read(strings.NewReader(cubeCorners+strings.Repeat(lastFace, 1000)), "f")
	if err != nil {
		t.Fatal(err)
	}
	m.Place(399, portable.Vec{})
	_, _, err = m.Rows(grid.Grid{Lattice: grid.Cubic, Size: grid.Cell{X: 400, Y: 400, Z: 400}})
	const want = "filling the mesh takes 3.2e+08 tests, above the limit"
	if err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestErrors(t *testing.T) {
	for obj, want := range map[string]string{
		"v 0 0 0\nv 1  one 0":                 `f:2:6: got "one", want a number`,
		"v 0 0":                               `f:1:1: got 2 numbers`,
		cubeCorners + "f 1 2 9":               `f:9:7: got "9", want the number of one of the 8 vertices`,
		cubeCorners + "f 1 2":                 `f:9:1: got 2 corners`,
		cubeCorners + "f 1 2 3 \\":            `f:9:1: the file ends after`,
		"v 0 0 1e13":                          `f:1:7: got "1e13", want a number within ±1e+12`,
		"\n" + strings.Repeat("v", MaxLine+1): `f:2:1: the line is longer than the limit`,
		"solid stl":                           `f: found no faces`,
	} {
		if _, err := Read(strings.NewReader(obj), "f"); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.80q\n got %v\nwant %s", obj, err, want)
		}
	}
}
