package mesh

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// MaxRayTests limits how often a row of cells is tested against a triangle.
const MaxRayTests = 50e6

// Bounds returns the box that holds the surface.
func (m *Mesh) Bounds() portable.Box {
	box := portable.EmptyBox()
	for _, t := range m.triangles {
		box = box.Union(m.boundsOf(t))
	}
	return box
}

func (m *Mesh) boundsOf(t [3]int32) portable.Box {
	return portable.EmptyBox().Grow(m.vertices[t[0]]).Grow(m.vertices[t[1]]).Grow(m.vertices[t[2]])
}

// Place scales the mesh and moves it so that the low corner of its bounds is at corner.
func (m *Mesh) Place(scale float64, corner portable.Vec) {
	low := m.Bounds().Low
	for i, v := range m.vertices {
		m.vertices[i] = v.Sub(low).Scale(scale).Add(corner)
	}
}

// A crossing is where the line through a row of cells passes the surface.
type crossing struct {
	row   grid.Row
	x     float64
	sense int // +1 or -1, by the side that the triangle faces
}

// Rows returns the cells of g inside the surface, with x fastest, then y, then z, and
// the number of rows that were left out because they pass through a hole in it.
func (m *Mesh) Rows(g grid.Grid) (rows []grid.Row, leaks int, err error) {
	crossings, err := m.crossings(g)
	if err != nil {
		return nil, 0, err
	}
	slices.SortFunc(crossings, func(a, b crossing) int {
		return cmp.Or(cmp.Compare(a.row.First.Z, b.row.First.Z), cmp.Compare(a.row.First.Y, b.row.First.Y), cmp.Compare(a.x, b.x))
	})
	for len(crossings) > 0 {
		n, balance := 0, 0
		for ; n < len(crossings) && crossings[n].row == crossings[0].row; n++ {
			balance += crossings[n].sense
		}
		if n%2 == 1 {
			leaks++
		} else {
			rows = appendInside(rows, g, crossings[:n], balance == 0)
		}
		crossings = crossings[n:]
	}
	return rows, leaks, nil
}

// appendInside adds the stretches of one row that are inside. Where the faces all point
// outwards, depth is counted, so that overlapping parts unite; otherwise crossings alternate.
func appendInside(rows []grid.Row, g grid.Grid, crossings []crossing, oriented bool) []grid.Row {
	row := crossings[0].row
	startX := g.Position(row.First)[0]
	cellsBefore := func(x float64) int32 { return int32(max(0, min(x-startX+1, float64(row.Count)))) }
	depth := 0
	for i, c := range crossings[:len(crossings)-1] {
		if depth += c.sense; !oriented {
			depth = 1 - i%2
		}
		if from, to := cellsBefore(c.x), cellsBefore(crossings[i+1].x); depth != 0 && from < to {
			rows = append(rows, grid.Row{First: row.Cell(from), Count: to - from})
		}
	}
	return rows
}

func (m *Mesh) crossings(g grid.Grid) ([]crossing, error) {
	tests := 0.0
	for _, t := range m.triangles {
		_, rows, planes := g.Span(m.boundsOf(t))
		tests += float64(rows * planes)
	}
	if tests > MaxRayTests {
		return nil, fmt.Errorf("filling the mesh takes %.3g tests, above the limit of %.3g; use a smaller scale", tests, MaxRayTests)
	}
	var found []crossing
	bounds := m.Bounds()
	for _, t := range m.triangles {
		shadow := m.boundsOf(t)
		shadow.Low[0], shadow.High[0] = bounds.Low[0], bounds.High[0]
		for row := range g.RowsIn(shadow) {
			if x, sense := pierce(m.vertices[t[0]], m.vertices[t[1]], m.vertices[t[2]], g.Position(row.First)); sense != 0 {
				found = append(found, crossing{row, x, sense})
			}
		}
	}
	return found, nil
}

// pierce returns where the line along x through p meets a triangle; sense is 0 if it misses.
func pierce(a, b, c, p portable.Vec) (x float64, sense int) {
	weightA, senseA := side(b, c, p)
	weightB, senseB := side(c, a, p)
	weightC, senseC := side(a, b, p)
	total := weightA + weightB + weightC
	if senseA != senseB || senseB != senseC || total == 0 {
		return 0, 0
	}
	return a[0] + (float64(weightB*(b[0]-a[0]))+float64(weightC*(c[0]-a[0])))/total, senseA
}

// side tells which side of an edge p is on, seen along x. A point on the edge counts as
// nudged a hair's breadth, so exactly one of two triangles that share the edge gets it.
func side(from, to, p portable.Vec) (area float64, sense int) {
	u, v := from.Sub(p), to.Sub(p)
	area = float64(u[1]*v[2]) - float64(u[2]*v[1])
	return area, cmp.Or(cmp.Compare(area, 0), cmp.Compare(from[2], to[2]), cmp.Compare(to[1], from[1]))
}
