package grid

import (
	"slices"

	"github.com/myriad/myriad/internal/platform/memory"
)

// A denseBox holds a number for every cell of a box, in one array. The zero value holds no cell.
type denseBox struct {
	low                  Cell
	width, depth, height uint32
	// values holds each cell's number plus one, with x fastest, then y, then z.
	values []int32
}

// place returns the index of a cell in values, or -1 if it is outside the box.
func (b *denseBox) place(c Cell) int {
	// As an unsigned number, a coordinate below the box is also too high.
	x, y, z := uint32(c.X-b.low.X), uint32(c.Y-b.low.Y), uint32(c.Z-b.low.Z)
	if z >= b.height || y >= b.depth || x >= b.width {
		return -1
	}
	return int((z*b.depth+y)*b.width + x)
}

// IndexForMoves returns an index of cells by their places in the list, which is made for many lookups at random.
//
// If the cells fill enough of the box around them, that box is one array, and a lookup is a single read.
// The box has a margin for the cells that movers look at. All else is kept as in any Index.
func IndexForMoves(cells []Cell) *Index {
	const (
		margin = 3
		// An array may take this many entries for each cell, and a few more that cost nothing to clear.
		entriesPerCell = 12
		freeEntries    = 1 << 14
	)
	x := &Index{}
	if len(cells) == 0 {
		return x
	}
	low, high := cells[0], cells[0]
	for _, c := range cells {
		low = Cell{X: min(low.X, c.X), Y: min(low.Y, c.Y), Z: min(low.Z, c.Z)}
		high = Cell{X: max(high.X, c.X), Y: max(high.Y, c.Y), Z: max(high.Z, c.Z)}
	}

	const padding = 2*margin + 1
	size := high.Sub(low).Add(Cell{X: padding, Y: padding, Z: padding})
	if volume := int(size.X) * int(size.Y) * int(size.Z); volume <= entriesPerCell*len(cells)+freeEntries {
		x.dense = denseBox{
			low:    low.Sub(Cell{X: margin, Y: margin, Z: margin}),
			width:  uint32(size.X),
			depth:  uint32(size.Y),
			height: uint32(size.Z),
			values: memory.Make[int32](volume),
		}
	}
	for i, c := range cells {
		x.Set(c, int32(i))
	}
	return x
}

// A Stencil is a list of up to 64 offsets, prepared for one index.
type Stencil struct {
	steps []int // the offsets within the array
	reach Cell  // the largest offset along each axis, in either direction
}

// Stencil prepares some offsets for Scan.
func (x *Index) Stencil(offsets []Cell) (s Stencil) {
	b := &x.dense
	for _, o := range offsets {
		s.steps = append(s.steps, (int(o.Z)*int(b.depth)+int(o.Y))*int(b.width)+int(o.X))
		s.reach = Cell{X: max(s.reach.X, o.X, -o.X), Y: max(s.reach.Y, o.Y, -o.Y), Z: max(s.reach.Z, o.Z, -o.Z)}
	}
	return s
}

// Scan looks at all the cells of a stencil around c. It returns a bit for each that is empty, and for each
// that holds a number below limit. It does nothing, and returns false, unless the array holds them all.
func (x *Index) Scan(c Cell, s *Stencil, limit int32) (empty, below uint64, isDone bool) {
	b := &x.dense
	if b.place(c.Sub(s.reach)) < 0 || b.place(c.Add(s.reach)) < 0 {
		return 0, 0, false
	}
	center := b.place(c)
	for _, step := range slices.Backward(s.steps) {
		// The top bit of a difference says that it is negative.
		number := b.values[center+step] - 1
		empty = empty<<1 | uint64(uint32(number)>>31)
		below = below<<1 | uint64(uint32(number-limit)>>31)
	}
	return empty, below &^ empty, true
}
