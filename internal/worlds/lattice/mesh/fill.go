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

func (m *Mesh) boundsOf(t triangle) portable.Box {
	return portable.EmptyBox().Grow(m.vertices[t[0]]).Grow(m.vertices[t[1]]).Grow(m.vertices[t[2]])
}

// Place scales the mesh, and moves it so that the low corner of its bounds is at corner.
func (m *Mesh) Place(scale float64, corner portable.Vec) {
	low := m.Bounds().Low
	for i, v := range m.vertices {
		m.vertices[i] = v.Sub(low).Scale(scale).Add(corner)
	}
}

// A crossing is a point where the ray through a row of cells passes the surface.
type crossing struct {
	row grid.Row
	x   float64
	// sign is +1 or -1, by the way along x that the triangle faces.
	sign int
}

// Rows returns the runs of cells of g that are inside the surface, with x fastest, then y, then z.
// It also counts the leaks, which are rows that were left out because they pass through a hole.
//
// It casts a ray along x through each row of cells. A closed surface is crossed an even number of
// times, and the cells between a crossing that enters it and one that leaves it are inside.
func (m *Mesh) Rows(g grid.Grid) (rows []grid.Row, leaks int, err error) {
	if err := m.checkCost(g); err != nil {
		return nil, 0, err
	}
	crossings := m.findCrossings(g)
	slices.SortFunc(crossings, func(a, b crossing) int {
		return cmp.Or(
			cmp.Compare(a.row.First.Z, b.row.First.Z),
			cmp.Compare(a.row.First.Y, b.row.First.Y),
			cmp.Compare(a.x, b.x),
		)
	})

	for len(crossings) > 0 {
		count := 1
		for count < len(crossings) && crossings[count].row == crossings[0].row {
			count++
		}
		if count%2 == 0 {
			rows = appendInside(rows, g, crossings[:count])
		} else {
			leaks++
		}
		crossings = crossings[count:]
	}
	return rows, leaks, nil
}

// appendInside appends the runs of one row that are inside, given the row's crossings in order.
//
// If their signs add up to zero, the faces are consistently oriented. It then uses the non-zero
// winding rule, under which overlapping parts unite. Otherwise it uses the even-odd rule.
func appendInside(rows []grid.Row, g grid.Grid, crossings []crossing) []grid.Row {
	signSum := 0
	for _, c := range crossings {
		signSum += c.sign
	}
	row := crossings[0].row
	startX := g.Position(row.First)[0]
	cellsBefore := func(x float64) int32 { return int32(max(0, min(x-startX+1, float64(row.Count)))) }

	winding := 0
	for i, c := range crossings[:len(crossings)-1] {
		winding += c.sign
		isInside := winding != 0
		if signSum != 0 {
			isInside = i%2 == 0
		}
		from := cellsBefore(c.x)
		to := cellsBefore(crossings[i+1].x)
		if isInside && from < to {
			rows = append(rows, grid.Row{First: row.Cell(from), Count: to - from})
		}
	}
	return rows
}

// checkCost refuses a mesh that would take too long to fill on g.
func (m *Mesh) checkCost(g grid.Grid) error {
	tests := 0.0
	for _, t := range m.triangles {
		_, rows, planes := g.Span(m.boundsOf(t))
		tests += float64(rows * planes)
	}
	if tests > MaxRayTests {
		const format = "filling the mesh takes %.3g tests, above the limit of %.3g; use a smaller scale"
		return fmt.Errorf(format, tests, MaxRayTests)
	}
	return nil
}

// findCrossings tests each triangle against the rows that pass through its bounding box.
func (m *Mesh) findCrossings(g grid.Grid) []crossing {
	var crossings []crossing
	meshBounds := m.Bounds()
	for _, t := range m.triangles {
		// Every row spans the whole mesh, so that all crossings of one ray have equal rows.
		region := m.boundsOf(t)
		region.Low[0] = meshBounds.Low[0]
		region.High[0] = meshBounds.High[0]
		for row := range g.RowsIn(region) {
			x, sign := intersect(m.vertices[t[0]], m.vertices[t[1]], m.vertices[t[2]], g.Position(row.First))
			if sign != 0 {
				crossings = append(crossings, crossing{row: row, x: x, sign: sign})
			}
		}
	}
	return crossings
}

// intersect returns where the line along x through p meets the triangle abc. The sign is 0 if it misses.
// The line hits if it passes all three edges on one side, and the edge functions are then its barycentric weights.
func intersect(a, b, c, p portable.Vec) (x float64, sign int) {
	weightA, signA := edgeFunction(b, c, p)
	weightB, signB := edgeFunction(c, a, p)
	weightC, signC := edgeFunction(a, b, p)
	total := weightA + weightB + weightC
	if signA != signB || signB != signC || total == 0 {
		return 0, 0
	}
	return a[0] + (float64(weightB*(b[0]-a[0]))+float64(weightC*(c[0]-a[0])))/total, signA
}

// edgeFunction returns twice the signed area of the triangle from, to, p as seen along x, and its sign.
// For a point on the edge, the edge's direction decides the sign. So exactly one of two triangles that
// share an edge gets that point.
func edgeFunction(from, to, p portable.Vec) (area float64, sign int) {
	u := from.Sub(p)
	v := to.Sub(p)
	area = float64(u[1]*v[2]) - float64(u[2]*v[1])
	return area, cmp.Or(cmp.Compare(area, 0), cmp.Compare(from[2], to[2]), cmp.Compare(to[1], from[1]))
}
