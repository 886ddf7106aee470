package shape

import (
	"slices"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// A figure has a length along x, a depth and a height. In a flat lattice it has no depth, and its
// height lies along the lattice's second axis.

const (
	// towerSlenderness is a tower's height over its side.
	towerSlenderness = 4
	// tableLegsPerSide is a table's side over the thickness of its legs.
	tableLegsPerSide = 6
)

func (p *Plan) isFlat() bool { return p.family.Lattice.Spans() != [3]bool{true, true, true} }

// isHorizontal reports whether the lattice is the plane of x and y.
func (p *Plan) isHorizontal() bool { return !p.family.Lattice.Spans()[2] }

// heightOf returns a cell's coordinate along a figure's height.
func (p *Plan) heightOf(cell grid.Cell) int32 {
	if p.isHorizontal() {
		return cell.Y
	}
	return cell.Z
}

// extent returns the sides along x, y and z of a figure's box.
func (p *Plan) extent(length, depth, height int32) grid.Cell {
	switch {
	case p.isHorizontal():
		return grid.Cell{X: length, Y: height, Z: 1}
	case p.isFlat():
		return grid.Cell{X: length, Y: 1, Z: height}
	}
	return grid.Cell{X: length, Y: depth, Z: height}
}

// sidesOf returns the sides of a shape that is a box. For the one named box, they have the given proportions.
func (p *Plan) sidesOf(name string, size int32, proportions []int32) grid.Cell {
	switch name {
	case "line":
		return p.onAxes(1, size, 1)
	case "square":
		return p.onAxes(2, size, 1)
	case "tower":
		side := max(1, size/towerSlenderness)
		return p.extent(side, side, size)
	case "wall":
		return p.extent(size, 1, (size+1)/2)
	case "box":
		return p.boxSides(size, proportions)
	}
	return p.onAxes(allAxes, size, 1)
}

// boxSides scales two or three proportions so that the longest side is size. Two make a single layer.
func (p *Plan) boxSides(size int32, proportions []int32) grid.Cell {
	if len(proportions) == 0 {
		proportions = []int32{4, 3, 2}
	}
	var sides []int32
	for _, proportion := range proportions {
		sides = append(sides, int32(max(1, int64(size)*int64(proportion)/int64(slices.Max(proportions)))))
	}
	switch {
	case len(sides) == allAxes && p.isHorizontal():
		return grid.Cell{X: sides[0], Y: sides[1], Z: 1}
	case len(sides) == allAxes:
		return p.extent(sides[0], sides[1], sides[2])
	}
	return p.extent(sides[0], sides[1], p.layerHeight(sides[1]))
}

// layerHeight returns the height of a single layer with a given second side.
func (p *Plan) layerHeight(secondSide int32) int32 {
	if p.isFlat() {
		return secondSide
	}
	return 1
}

// cellsIn lists the cells of an upright box that pass a test, from the bottom up. The test may be nil.
func (p *Plan) cellsIn(sides grid.Cell, isKept func(grid.Cell) bool) ([]grid.Cell, error) {
	if volume := float64(sides.X) * float64(sides.Y) * float64(sides.Z); volume > maxSpanned {
		return nil, source.Errorf("that spans %.0f cells, above the limit of %d", volume, maxSpanned)
	}
	var cells []grid.Cell
	for z := range sides.Z {
		for y := range sides.Y {
			for x := range sides.X {
				if upright := (grid.Cell{X: x, Y: y, Z: z}); isKept == nil || isKept(upright) {
					cells = append(cells, upright.Sub(p.skew(z)))
				}
			}
		}
	}
	return cells, nil
}

// pyramid lists a pyramid with a square base, or in a flat lattice a triangle, from the bottom up.
// A module stands on several others. In a cubic lattice, which has only one below it, the layers step in by a cell.
func (p *Plan) pyramid(side int32) ([]grid.Cell, error) {
	lattice := p.family.Lattice
	var below, beside []int
	for direction := range lattice.Directions() {
		switch p.heightOf(lattice.Neighbor(grid.Cell{}, direction)) {
		case -1:
			below = append(below, direction)
		case 0:
			beside = append(beside, direction)
		}
	}

	box, err := p.cellsIn(p.extent(side, side, side), nil)
	var cells []grid.Cell
	var filled grid.Index
	areFilled := func(around grid.Cell, directions []int) bool {
		isEmpty := func(direction int) bool { return filled.Get(lattice.Neighbor(around, direction)) == grid.None }
		return !slices.ContainsFunc(directions, isEmpty)
	}
	for _, cell := range box {
		stands := areFilled(cell, below)
		if stands && len(below) == 1 {
			stands = areFilled(lattice.Neighbor(cell, below[0]), beside)
		}
		if stands || p.heightOf(cell) == 0 {
			filled.Set(cell, 0)
			cells = append(cells, cell)
		}
	}
	return cells, err
}

// table lists a square top on four legs, or in a flat lattice a beam on two, from the bottom up.
func (p *Plan) table(side, legHeight int32) ([]grid.Cell, error) {
	thickness := max(1, side/tableLegsPerSide)
	isAtEdge := func(x int32) bool { return x < thickness || x >= side-thickness }
	return p.cellsIn(p.extent(side, side, legHeight+thickness), func(cell grid.Cell) bool {
		isLeg := isAtEdge(cell.X) && (p.isFlat() || isAtEdge(cell.Y))
		return isLeg || p.heightOf(cell) >= legHeight
	})
}
