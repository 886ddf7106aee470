package grid

import (
	"math"
	"slices"
)

// None is what an Index holds for an empty cell.
const None = -1

// Index maps cells to numbers that are not negative. Its memory follows the cells in use, and
// not the grid: about 5 bytes each when they lie together, and 160 when they are scattered.
// The zero value is empty. Many goroutines may read one at once.
//
// It has three levels. A run holds 16 cells along x, which fill one cache line. A page points to
// 4 × 4 runs along x and y. A directory finds the pages, and is so kept small enough for the cache.
type Index struct {
	pageOf directory // keyed by runKey.pageKey
	pages  pool[page]
	runs   pool[run]
	// dense takes the place of all three for the cells that it covers. Only IndexForMoves gives it any.
	dense denseBox
}

const (
	runBits   = 4
	runLength = 1 << runBits
	// coordinateBits is the room for each coordinate in a runKey.
	coordinateBits = 21
)

// A run holds each cell's number plus one, so that a new run is empty.
type run [runLength]int32

// A page holds each run's place in the pool plus one, so that a new page is empty.
type page [16]int32

func placeInRun(c Cell) int32 { return c.X & (runLength - 1) }

// A runKey names a run by z, y and x/16, from the top bits down. A bias makes each of them positive.
type runKey uint64

const (
	// outsideKey is shared by all cells that are too far out for any grid. No run has it.
	outsideKey runKey = 1 << 63
	// noKey is the key of no cell at all.
	noKey runKey = math.MaxUint64
)

func keyOf(c Cell) runKey {
	const bias = 1 << (coordinateBits - 1)
	x := runKey(uint32(c.X + bias))
	y := runKey(uint32(c.Y + bias))
	z := runKey(uint32(c.Z + bias))
	if (x|y|z)>>coordinateBits != 0 {
		return outsideKey
	}
	return z<<(2*coordinateBits) | y<<coordinateBits | x>>runBits
}

// pageKey clears the two lowest bits of y and of x/16, which placeInPage uses.
func (k runKey) pageKey() runKey { return k &^ (0b11<<coordinateBits | 0b11) }

func (k runKey) placeInPage() runKey { return k>>(coordinateBits-2)&0b1100 | k&0b11 }

// find returns the run with a key, or nil.
func (x *Index) find(key runKey) *run {
	if p := x.pageOf.get(key.pageKey()); p != None {
		if entry := x.pages.items[p][key.placeInPage()]; entry != 0 {
			return &x.runs.items[entry-1]
		}
	}
	return nil
}

// Get returns the number at c, or None.
func (x *Index) Get(c Cell) int32 {
	if place := x.dense.Place(c); place >= 0 {
		return x.dense.values[place] - 1
	}
	if r := x.find(keyOf(c)); r != nil {
		return r[placeInRun(c)] - 1
	}
	return None
}

// GetNeighbors sets numbers[i] to the number in the cell that touches cells[i] in a direction, or to None.
// It is quickest for cells that follow each other along x, as those of most files do.
func (x *Index) GetNeighbors(l *Lattice, direction int, cells []Cell, numbers []int32) {
	offsets := [2]Cell{l.offsets[0][direction], l.offsets[1][direction]}
	// values is the run that begins in the cell start. No run begins at x = 1, so the first cell loads its run.
	var values run
	start := Cell{X: 1}
	for i, cell := range cells {
		cell = cell.Add(offsets[cell.Z&1])
		if first := (Cell{X: cell.X - placeInRun(cell), Y: cell.Y, Z: cell.Z}); first != start {
			start = first
			values = x.runAt(first)
		}
		numbers[i] = values[placeInRun(cell)] - 1
	}
}

// runAt returns a copy of the run that begins in a cell.
func (x *Index) runAt(first Cell) (values run) {
	if x.dense.values != nil {
		for i := range int32(runLength) {
			values[i] = x.Get(first.Add(Cell{X: i})) + 1
		}
	} else if r := x.find(keyOf(first)); r != nil {
		values = *r
	}
	return values
}

// Set puts a number at c, which lies within MaxSide of the origin.
func (x *Index) Set(c Cell, value int32) {
	if place := x.dense.Place(c); place >= 0 {
		x.dense.values[place] = value + 1
		return
	}
	key := keyOf(c)
	r := x.find(key)
	if r == nil {
		r = x.addRun(key)
	}
	r[placeInRun(c)] = value + 1
}

// Delete empties c. It frees a run or a page that becomes empty, so that moving modules leave no trail.
func (x *Index) Delete(c Cell) {
	if place := x.dense.Place(c); place >= 0 {
		x.dense.values[place] = 0
		return
	}
	key := keyOf(c)
	r := x.find(key)
	if r == nil {
		return
	}
	r[placeInRun(c)] = 0
	if *r != (run{}) {
		return
	}

	pageNumber := x.pageOf.get(key.pageKey())
	p := &x.pages.items[pageNumber]
	x.runs.release(p[key.placeInPage()] - 1)
	p[key.placeInPage()] = 0
	if *p == (page{}) {
		x.pageOf.remove(key.pageKey())
		x.pages.release(pageNumber)
	}
}

func (x *Index) addRun(key runKey) *run {
	pageNumber := x.pageOf.get(key.pageKey())
	if pageNumber == None {
		pageNumber = x.pages.take()
		x.pageOf.add(key.pageKey(), pageNumber)
	}
	runNumber := x.runs.take()
	x.pages.items[pageNumber][key.placeInPage()] = runNumber + 1
	return &x.runs.items[runNumber]
}

// Reserve makes room for about so many more cells that lie together.
func (x *Index) Reserve(cells int) {
	const cellsPerRun = runLength - 2 // the runs at the ends of a row are not full
	x.runs.items = slices.Grow(x.runs.items, cells/cellsPerRun)
}

// Cursor remembers the last run that it saw, which makes a walk along x cheap.
// It is no longer valid once the index has been changed by other means.
type Cursor struct {
	index *Index
	key   runKey
	run   *run // nil when the index has no run with that key
}

// Cursor returns a new cursor over x.
func (x *Index) Cursor() Cursor { return Cursor{index: x, key: noKey} }

// Get returns the number at cell, or None.
func (c *Cursor) Get(cell Cell) int32 {
	if c.index.dense.values != nil {
		return c.index.Get(cell)
	}
	if key := keyOf(cell); key != c.key {
		c.key = key
		c.run = c.index.find(key)
	}
	if c.run == nil {
		return None
	}
	return c.run[placeInRun(cell)] - 1
}

// Claim puts value at cell if that is empty, and returns what was there before.
func (c *Cursor) Claim(cell Cell, value int32) int32 {
	if old := c.Get(cell); old != None {
		return old
	}
	if c.index.dense.values != nil {
		c.index.Set(cell, value)
		return None
	}
	if c.run == nil {
		c.run = c.index.addRun(c.key)
	}
	c.run[placeInRun(cell)] = value + 1
	return None
}
