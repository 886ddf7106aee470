package loads

import (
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
	// indexInPart holds each module's index within its own part, once connectedParts has run.
	indexInPart []int32
}

func newEnsemble(lattice *grid.Lattice, cells []grid.Cell) *ensemble {
	e := &ensemble{lattice: lattice, cells: make([]grid.Cell, 0, len(cells))}
	for _, cell := range cells {
		if e.index.Get(cell) == grid.None {
			e.index.Set(cell, int32(len(e.cells)))
			e.cells = append(e.cells, cell)
		}
	}
	e.indexInPart = make([]int32, len(e.cells))
	return e
}

func (e *ensemble) position(module int32) portable.Vec { return e.lattice.Position(e.cells[module]) }

func (e *ensemble) isOnFloor(module int32) bool { return e.cells[module].Z == 0 }

// neighbors yields each direction in which a module has a bond, and the module at its other end.
func (e *ensemble) neighbors(module int32) iter.Seq2[int, int32] {
	return func(yield func(int, int32) bool) {
		for direction := range e.lattice.Directions() {
			other := e.index.Get(e.lattice.Neighbor(e.cells[module], direction))
			if other != grid.None && !yield(direction, other) {
				return
			}
		}
	}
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
		for i, module := range part {
			e.indexInPart[module] = int32(i)
		}
		parts = append(parts, part)
	}
	return parts
}
