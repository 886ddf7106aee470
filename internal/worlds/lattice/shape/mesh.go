package shape

import (
	"fmt"
	"math"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/mesh"
)

// planMesh fills the mesh of an OBJ file.
func (p *Plan) planMesh(r Request) error {
	surface, err := readMesh(r.Shape, r.Files)
	if err != nil {
		return err
	}
	inside, err := p.fillMesh(surface, float64(r.Size))
	if err != nil {
		return err
	}
	if len(inside) == 0 {
		return source.Errorf("%s: no cell lies inside the mesh at size %d", r.Shape, r.Size)
	}
	p.cells = p.largestPart(inside)
	if left := len(inside) - len(p.cells); left > 0 {
		p.Note = fmt.Sprintf("the mesh falls into parts at this size, so only the largest is kept, without %s",
			source.Plural(left, "cell"))
	}
	return nil
}

// readMesh reads an OBJ file, and refuses a mesh that cannot be scaled.
func readMesh(path string, files source.Opener) (*mesh.Mesh, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	surface, err := mesh.Read(file, path)
	if err != nil {
		return nil, err
	}
	if longestSide(surface) <= 0 {
		return nil, source.Errorf("%s: the mesh has no size", path)
	}
	return surface, nil
}

func longestSide(surface *mesh.Mesh) float64 {
	bounds := surface.Bounds()
	sides := bounds.High.Sub(bounds.Low)
	return max(sides[0], sides[1], sides[2])
}

// fillMesh scales a mesh so that its longest side is size module widths, and lists the cells inside it,
// from the bottom up. A flat lattice cuts through the mesh's middle.
func (p *Plan) fillMesh(surface *mesh.Mesh, size float64) ([]grid.Cell, error) {
	// The inset keeps the faces of a box off the cells, where rounding would decide which are inside.
	const inset = 0.499
	scale := size / longestSide(surface)
	bounds := surface.Bounds()
	sides := bounds.High.Sub(bounds.Low).Scale(scale)
	corner := p.family.Lattice.Position(grid.Cell{})
	for axis, isSpanned := range p.family.Lattice.Spans() {
		if isSpanned {
			corner[axis] -= inset
		} else {
			corner[axis] -= float64(sides[axis] * inset)
		}
	}
	// Rows of a hexagonal lattice may each begin further along x, so the mesh keeps clear of that edge.
	corner[0] += math.Ceil(size)
	surface.Place(scale, corner)

	// Three cells to a width cover that gap, and also planes that lie closer than a width.
	g := grid.Grid{Lattice: p.family.Lattice, Size: p.onAxes(allAxes, int32(min(float64(3*size)+3, grid.MaxSide)), 1)}
	if x, y, z := g.Span(portable.Box{High: sides}); x*y*z > maxSpanned {
		return nil, source.Errorf("that spans %.0f cells, above the limit of %d", x*y*z, maxSpanned)
	}
	rows, _, err := surface.Rows(g)
	var cells []grid.Cell
	for _, row := range rows {
		for i := range row.Count {
			cells = append(cells, row.Cell(i))
		}
	}
	return cells, err
}

// largestPart returns the largest connected part of some cells, in their order.
func (p *Plan) largestPart(cells []grid.Cell) []grid.Cell {
	const unvisited = 0
	lattice := p.family.Lattice
	var parts grid.Index
	for _, cell := range cells {
		parts.Set(cell, unvisited)
	}

	var largest, largestSize int32
	for i, first := range cells {
		if parts.Get(first) != unvisited {
			continue
		}
		part := int32(i + 1)
		parts.Set(first, part)
		found := []grid.Cell{first}
		for next := 0; next < len(found); next++ {
			for direction := range lattice.Directions() {
				if neighbor := lattice.Neighbor(found[next], direction); parts.Get(neighbor) == unvisited {
					parts.Set(neighbor, part)
					found = append(found, neighbor)
				}
			}
		}
		if int32(len(found)) > largestSize {
			largest = part
			largestSize = int32(len(found))
		}
	}

	var kept []grid.Cell
	for _, cell := range cells {
		if parts.Get(cell) == largest {
			kept = append(kept, cell)
		}
	}
	return kept
}
