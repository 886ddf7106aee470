package grid

import "github.com/myriad/myriad/internal/platform/memory"

// A Box numbers a box of cells, with x fastest, then y, then z. The zero value holds no cell.
type Box struct {
	low                  Cell
	width, depth, height uint32
}

// Place returns the number of a cell, or -1 if it is outside the box.
func (b *Box) Place(c Cell) int {
	// As an unsigned number, a coordinate below the box is also too high.
	x, y, z := uint32(c.X-b.low.X), uint32(c.Y-b.low.Y), uint32(c.Z-b.low.Z)
	if z >= b.height || y >= b.depth || x >= b.width {
		return -1
	}
	return int((z*b.depth+y)*b.width + x)
}

// Step returns by how much an offset changes the place of a cell, if both cells are in the box.
func (b *Box) Step(offset Cell) int {
	return (int(offset.Z)*int(b.depth)+int(offset.Y))*int(b.width) + int(offset.X)
}

// Shrink returns the box without a margin on each side.
func (b *Box) Shrink(margin Cell) Box {
	shorten := func(length uint32, by int32) uint32 { return uint32(max(0, int32(length)-2*by)) }
	return Box{
		low:    b.low.Add(margin),
		width:  shorten(b.width, margin.X),
		depth:  shorten(b.depth, margin.Y),
		height: shorten(b.height, margin.Z),
	}
}

// Volume returns the number of cells in the box.
func (b *Box) Volume() int { return int(b.width) * int(b.depth) * int(b.height) }

// A denseBox holds a number for every cell of a box, in one array.
type denseBox struct {
	Box
	// values holds each cell's number plus one, by the cell's place.
	values []int32
}

// DenseBox returns the cells that the index keeps in one array.
func (x *Index) DenseBox() Box { return x.dense.Box }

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
		x.dense.Box = Box{
			low:    low.Sub(Cell{X: margin, Y: margin, Z: margin}),
			width:  uint32(size.X),
			depth:  uint32(size.Y),
			height: uint32(size.Z),
		}
		x.dense.values = memory.Make[int32](volume)
	}
	for i, c := range cells {
		x.Set(c, int32(i))
	}
	return x
}
