package loads

import (
	"cmp"
	"iter"
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// An ensemble is the analysed cells, with the means to find each one's neighbours.
type ensemble struct {
	lattice *grid.Lattice
	cells   []grid.Cell
	index   grid.Index
	// adjacent holds each module's neighbour in each direction, or grid.None.
	adjacent []int32
	// nodeOf holds each module's node in the frame of its own part, once that has been made.
	nodeOf []int32
}

func newEnsemble(lattice *grid.Lattice, cells []grid.Cell) *ensemble {
	e := &ensemble{lattice: lattice, cells: make([]grid.Cell, 0, len(cells))}
	for _, cell := range cells {
		if e.index.Get(cell) == grid.None {
			e.index.Set(cell, int32(len(e.cells)))
			e.cells = append(e.cells, cell)
		}
	}
	e.nodeOf = make([]int32, len(e.cells))
	e.adjacent = make([]int32, 0, len(e.cells)*lattice.Directions())
	for _, cell := range e.cells {
		for direction := range lattice.Directions() {
			e.adjacent = append(e.adjacent, e.index.Get(lattice.Neighbor(cell, direction)))
		}
	}
	return e
}

func (e *ensemble) position(module int32) portable.Vec { return e.lattice.Position(e.cells[module]) }

func (e *ensemble) isOnFloor(module int32) bool { return e.cells[module].Z == 0 }

// neighbors yields each direction in which a module has a bond, and the module at its other end.
func (e *ensemble) neighbors(module int32) iter.Seq2[int, int32] {
	return func(yield func(int, int32) bool) {
		directions := e.lattice.Directions()
		for direction, other := range e.adjacent[int(module)*directions:][:directions] {
			if other != grid.None && !yield(direction, other) {
				return
			}
		}
	}
}

// numberNodes returns a part's modules layer by layer and row by row, which is the order of its frame's nodes.
// Neighbours so lie near each other in memory, and the loads do not depend on the order of the cells.
func (e *ensemble) numberNodes(part []int32) []int32 {
	modules := slices.Clone(part)
	slices.SortFunc(modules, func(a, b int32) int { return compareCells(e.cells[a], e.cells[b]) })
	for node, module := range modules {
		e.nodeOf[module] = int32(node)
	}
	return modules
}

func compareCells(a, b grid.Cell) int {
	switch {
	case a.Z != b.Z:
		return cmp.Compare(a.Z, b.Z)
	case a.Y != b.Y:
		return cmp.Compare(a.Y, b.Y)
	}
	return cmp.Compare(a.X, b.X)
}

// connectedParts returns the modules of each part, in ascending order.
func (e *ensemble) connectedParts() [][]int32 {
	var parts [][]int32
	isReached := make([]bool, len(e.cells))
	for first := range e.cells {
		if isReached[first] {
			continue
		}
		isReached[first] = true
		part := []int32{int32(first)}
		for next := 0; next < len(part); next++ {
			for _, other := range e.neighbors(part[next]) {
				if !isReached[other] {
					isReached[other] = true
					part = append(part, other)
				}
			}
		}
		slices.Sort(part)
		parts = append(parts, part)
	}
	return parts
}
