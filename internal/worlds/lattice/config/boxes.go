package config

import (
	"slices"
	"sort"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// A box is the cells of a <blockBox>, from low to high inclusive.
// Its range of planes is clipped to the grid. Within a plane, rowsIn clips it.
type box struct {
	low, high grid.Cell
	// statedCells is the volume that boxSize states. It is 0 for a box that takes the rest of the grid.
	statedCells float64
}

// readBox reads the corner and the size of a box.
func (r *reader) readBox(e *Element) box {
	one := grid.Cell{X: 1, Y: 1, Z: 1}
	b := box{
		low:  optional(r, e, "boxOrigin", r.parseCell, grid.Cell{}),
		high: r.Grid.Size.Sub(one),
	}
	if size := optional(r, e, "boxSize", parseSize, grid.Cell{}); size.X > 0 {
		b.high = b.low.Add(size).Sub(one)
		b.statedCells = float64(size.X) * float64(size.Y) * float64(size.Z)
	}
	if r.dialect() == VisibleSim2025 {
		r.shrinkAsIn2025(e, &b)
	}
	b.clipPlanes(r.Grid)
	return b
}

// clipPlanes drops the planes in which the box misses the grid.
//
// There may be a million planes, so it uses binary search. That works because, going up, the planes
// of a grid either stay put or move towards low x and y: they reach the box once, and pass it once.
func (b *box) clipPlanes(g grid.Grid) {
	bottom := max(b.low.Z, 0)
	top := min(b.high.Z, g.Size.Z-1)
	firstPlaneWhere := func(holds func(low, high grid.Cell) bool) int32 {
		offset := sort.Search(int(top-bottom+1), func(i int) bool { return holds(g.Plane(bottom + int32(i))) })
		return bottom + int32(offset)
	}
	reached := firstPlaneWhere(func(low, _ grid.Cell) bool { return low.X <= b.high.X && low.Y <= b.high.Y })
	passed := firstPlaneWhere(func(_, high grid.Cell) bool { return high.X < b.low.X || high.Y < b.low.Y })
	b.low.Z = reached
	b.high.Z = passed - 1
}

// rowsIn returns the first row of the box that lies in plane z of the grid, and the number of such rows.
func (b *box) rowsIn(g grid.Grid, z int32) (first grid.Row, count int32) {
	low, high := g.Plane(z)
	first.First = grid.Cell{X: max(low.X, b.low.X), Y: max(low.Y, b.low.Y), Z: z}
	first.Count = max(0, min(high.X, b.high.X)-first.First.X+1)
	count = max(0, min(high.Y, b.high.Y)-first.First.Y+1)
	return first, count
}

// cellsIn returns how many cells of the box lie in the grid.
func (b *box) cellsIn(g grid.Grid) int {
	cells := 0
	for z := b.low.Z; z <= b.high.Z; z++ {
		row, rowCount := b.rowsIn(g, z)
		cells += int(row.Count) * int(rowCount)
	}
	return cells
}

// placeBoxes counts the modules of all boxes before it places any. Too many are thus refused at
// once, and the lists are allocated at their final size.
func (l *blockListReader) placeBoxes(elements []*Element) {
	if l.dialect() == VisibleSim2021 {
		for _, e := range elements {
			l.placeBoxAsIn2021(e)
		}
		return
	}

	boxes := make([]box, len(elements))
	total := l.Modules.Len()
	for i, e := range elements {
		boxes[i] = l.readBox(e)
		cells := boxes[i].cellsIn(l.Grid)
		total += cells
		if total > l.options.Limit.most() {
			l.fail(e.Pos.Errorf("the box brings the modules to %d, above %v", total, l.options.Limit))
		} else if cells == 0 || float64(cells) < boxes[i].statedCells {
			l.warn(e.Pos.Errorf("the box reaches outside the grid; %d of its cells are inside", cells))
		}
		if l.err != nil {
			return
		}
	}

	l.reserve(total - l.Modules.Len())
	for i, e := range elements {
		l.placeBox(e, &boxes[i])
	}
}

// reserve makes room for so many more modules.
func (l *blockListReader) reserve(count int) {
	m := &l.Modules
	m.At = slices.Grow(m.At, count)
	m.Color = slices.Grow(m.Color, count)
	m.Orientation = slices.Grow(m.Orientation, count)
	m.Index.Reserve(count)
	// The old cursor may point into memory that the index has just left.
	l.cursor = m.Index.Cursor()
}

// placeBox fills a box, with x fastest, then y, then z.
func (l *blockListReader) placeBox(e *Element, b *box) {
	s := l.beginElement(e)
	for z := b.low.Z; z <= b.high.Z; z++ {
		row, rowCount := b.rowsIn(l.Grid, z)
		if row.Count == 0 {
			continue
		}
		for range rowCount {
			for i := int32(0); i < row.Count && l.err == nil; i++ {
				l.place(&e.Pos, row.Cell(i), &s)
			}
			row.First.Y++
		}
	}
}
