package grid

import (
	"maps"
	"slices"
)

// None is what an Index holds for an empty cell.
const None = -1

const (
	runBits   = 4 // a run of 16 cells fills one cache line
	runLength = 1 << runBits
	coordBits = 21
)

// A run holds its cells' values plus one, so that a new run is empty.
type run [runLength]int32

// Index maps cells to numbers. Its memory follows the cells in use, not the grid:
// about 6 bytes each when they lie together, 90 when they are scattered.
// The zero value is empty. Many goroutines may read one at once.
type Index struct {
	runOf map[uint64]int32
	runs  []run
	spare []int32 // emptied runs, so that wandering modules leave no trail
}

// runKey names the run that holds c. Cells too far out for any grid share a key that no run has.
func runKey(c Cell) uint64 {
	const bias = 1 << (coordBits - 1)
	x, y, z := uint64(uint32(c.X+bias)), uint64(uint32(c.Y+bias)), uint64(uint32(c.Z+bias))
	if (x|y|z)>>coordBits != 0 {
		return 1 << 63
	}
	return z<<(2*coordBits) | y<<coordBits | x>>runBits
}

// Get returns the number at c, or None.
func (x *Index) Get(c Cell) int32 {
	if i, found := x.runOf[runKey(c)]; found {
		return x.runs[i][c.X&(runLength-1)] - 1
	}
	return None
}

// Set puts a number at c, which lies within MaxSide of the origin.
func (x *Index) Set(c Cell, value int32) {
	cursor := x.Cursor()
	cursor.Claim(c, value)
	cursor.run[c.X&(runLength-1)] = value + 1
}

// Delete empties c.
func (x *Index) Delete(c Cell) {
	key := runKey(c)
	i, found := x.runOf[key]
	if !found {
		return
	}
	if x.runs[i][c.X&(runLength-1)] = 0; x.runs[i] == (run{}) {
		delete(x.runOf, key)
		x.spare = append(x.spare, i)
	}
}

// Reserve makes room for about so many more cells that lie together.
func (x *Index) Reserve(cells int) {
	x.runs = slices.Grow(x.runs, cells/(runLength-2)) // the runs at the ends of a row are not full
}

// Clone returns a copy that shares nothing with x.
func (x *Index) Clone() *Index {
	return &Index{maps.Clone(x.runOf), slices.Clone(x.runs), slices.Clone(x.spare)}
}

// Cursor remembers the last run that it saw, which makes a walk along x cheap.
// A change to the index made by other means spoils it.
type Cursor struct {
	index *Index
	key   uint64
	run   *run // nil when the index has no such run
}

// Cursor returns a new cursor over x.
func (x *Index) Cursor() Cursor { return Cursor{index: x, key: 1<<64 - 1} }

func (c *Cursor) seek(key uint64) {
	c.key, c.run = key, nil
	if i, found := c.index.runOf[key]; found {
		c.run = &c.index.runs[i]
	}
}

// Get returns the number at cell, or None.
func (c *Cursor) Get(cell Cell) int32 {
	if key := runKey(cell); key != c.key {
		c.seek(key)
	}
	if c.run == nil {
		return None
	}
	return c.run[cell.X&(runLength-1)] - 1
}

// Claim puts value at cell if that is empty, and returns what was there.
func (c *Cursor) Claim(cell Cell, value int32) int32 {
	if old := c.Get(cell); old != None {
		return old
	}
	if c.run == nil {
		c.run = c.index.addRun(c.key)
	}
	c.run[cell.X&(runLength-1)] = value + 1
	return None
}

func (x *Index) addRun(key uint64) *run {
	if x.runOf == nil {
		x.runOf = map[uint64]int32{}
	}
	i := int32(len(x.runs))
	if last := len(x.spare) - 1; last >= 0 {
		i, x.spare = x.spare[last], x.spare[:last]
	} else {
		x.runs = append(x.runs, run{})
	}
	x.runOf[key] = i
	return &x.runs[i]
}
