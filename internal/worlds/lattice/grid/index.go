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

// A page holds the numbers, plus one, of 4 × 4 runs along x and y. Pages keep the map small enough for the cache.
type page [16]int32

// pageBits are those of a run's key that place it in its page.
const pageBits = 3<<coordBits | 3

func placeInPage(key uint64) uint64 { return key>>(coordBits-2)&12 | key&3 }

// A pool hands out items by number. Emptied ones are used again, so that wandering modules leave no trail.
type pool[T any] struct {
	items []T
	spare []int32
}

func (p *pool[T]) take() (i int32) {
	if last := len(p.spare) - 1; last >= 0 {
		i, p.spare = p.spare[last], p.spare[:last]
		return i
	}
	var empty T
	p.items = append(p.items, empty)
	return int32(len(p.items) - 1)
}

func (p *pool[T]) clone() pool[T] { return pool[T]{slices.Clone(p.items), slices.Clone(p.spare)} }

// Index maps cells to numbers. Its memory follows the cells in use, not the grid:
// about 5 bytes each when they lie together, 160 when they are scattered.
// The zero value is empty. Many goroutines may read one at once.
type Index struct {
	pageOf map[uint64]int32
	pages  pool[page]
	runs   pool[run]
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

// find returns the run with a key, or nil.
func (x *Index) find(key uint64) *run {
	if p, found := x.pageOf[key&^pageBits]; found {
		if i := x.pages.items[p][placeInPage(key)]; i != 0 {
			return &x.runs.items[i-1]
		}
	}
	return nil
}

// Get returns the number at c, or None.
func (x *Index) Get(c Cell) int32 {
	if r := x.find(runKey(c)); r != nil {
		return r[c.X&(runLength-1)] - 1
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
	r := x.find(key)
	if r == nil {
		return
	}
	if r[c.X&(runLength-1)] = 0; *r != (run{}) {
		return
	}
	number := x.pageOf[key&^pageBits]
	p := &x.pages.items[number]
	x.runs.spare = append(x.runs.spare, p[placeInPage(key)]-1)
	if p[placeInPage(key)] = 0; *p == (page{}) {
		delete(x.pageOf, key&^pageBits)
		x.pages.spare = append(x.pages.spare, number)
	}
}

// Reserve makes room for about so many more cells that lie together.
func (x *Index) Reserve(cells int) {
	x.runs.items = slices.Grow(x.runs.items, cells/(runLength-2)) // the runs at the ends of a row are not full
}

// Clone returns a copy that shares nothing with x.
func (x *Index) Clone() *Index {
	return &Index{maps.Clone(x.pageOf), x.pages.clone(), x.runs.clone()}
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

// Get returns the number at cell, or None.
func (c *Cursor) Get(cell Cell) int32 {
	if key := runKey(cell); key != c.key {
		c.key, c.run = key, c.index.find(key)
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
	if x.pageOf == nil {
		x.pageOf = map[uint64]int32{}
	}
	p, found := x.pageOf[key&^pageBits]
	if !found {
		p = x.pages.take()
		x.pageOf[key&^pageBits] = p
	}
	i := x.runs.take()
	x.pages.items[p][placeInPage(key)] = i + 1
	return &x.runs.items[i]
}
