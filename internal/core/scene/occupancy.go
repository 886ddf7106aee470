package scene

import "github.com/myriad/myriad/internal/core/portable"

// Cut hides all that lies beyond a plane. The zero value hides nothing.
type Cut struct {
	Normal Vec     `json:"normal"`
	Offset float64 `json:"offset"`
}

// Hides reports whether a cell is cut away.
func (c *Cut) Hides(l *Lattice, cell Cell) bool {
	return *c != Cut{} && c.Normal.Dot(l.Center(cell)) > c.Offset
}

// coverOf returns the offsets to the cells that must all be filled for a cell to be out of sight,
// by the parity of its z. The relation is mutual. It is empty on a lattice where nothing is hidden.
func coverOf(l *Lattice) (cover [2][]Cell) {
	const cubeFaces = 6
	if !l.Hides {
		return cover
	}
	for parity, offsets := range l.Neighbors {
		cover[parity] = append(cover[parity], offsets...)
		if len(offsets) <= cubeFaces {
			continue
		}
		// Spheres have gaps between them, so it takes a second layer to hide one.
		for direction, first := range offsets {
			neighborParity := (int32(parity) + first[2]) & 1
			second := l.Neighbors[neighborParity][direction]
			cover[parity] = append(cover[parity], first.Add(second))
		}
	}
	return cover
}

const (
	// brickBits makes a brick 4 cells a side.
	brickBits = 2
	brickMask = 1<<brickBits - 1
	// cacheBits gives the cache of bricks 1,024 slots.
	cacheBits = 10
)

// A brick is a small cube of cells, which is stored only while one of them is filled.
type brick struct {
	// cells holds each cell's occupant plus one, or 0 if the cell is empty.
	cells [1 << (3 * brickBits)]uint32
	// count is the number of filled cells.
	count int
}

// Occupancy says who fills each cell. Its memory grows with the cells in use, and not with the grid.
type Occupancy struct {
	cover  [2][]Cell
	bricks map[uint64]*brick
	// cache answers most lookups without the map, since consecutive ones are near each other.
	cache [1 << cacheBits]cacheSlot
}

type cacheSlot struct {
	key uint64
	// brick is nil if no cell of it is filled.
	brick *brick
}

// NewOccupancy returns an occupancy in which all cells are empty.
func NewOccupancy(l *Lattice) *Occupancy {
	return &Occupancy{cover: coverOf(l), bricks: map[uint64]*brick{}}
}

// find returns the cache slot of a cell's brick, and the cell's index within the brick.
func (o *Occupancy) find(c Cell) (slot *cacheSlot, index int32) {
	// The key packs the brick's coordinates. Its top bit keeps it apart from an unused slot's 0.
	const axisBits = 21
	const axisMask = 1<<axisBits - 1
	key := uint64(1) << 63
	key |= uint64(c[0] >> brickBits & axisMask)
	key |= uint64(c[1]>>brickBits&axisMask) << axisBits
	key |= uint64(c[2]>>brickBits&axisMask) << (2 * axisBits)

	slot = &o.cache[key*portable.Golden>>(64-cacheBits)]
	if slot.key != key {
		*slot = cacheSlot{key: key, brick: o.bricks[key]}
	}
	return slot, c[0]&brickMask | c[1]&brickMask<<brickBits | c[2]&brickMask<<(2*brickBits)
}

// At returns who fills a cell, if anyone does.
func (o *Occupancy) At(c Cell) (occupant uint32, isFilled bool) {
	slot, index := o.find(c)
	if slot.brick == nil {
		return 0, false
	}
	stored := slot.brick.cells[index]
	return stored - 1, stored != 0
}

// Fill puts an occupant in a cell.
func (o *Occupancy) Fill(c Cell, occupant uint32) {
	slot, index := o.find(c)
	if slot.brick == nil {
		slot.brick = new(brick)
		o.bricks[slot.key] = slot.brick
	}
	if slot.brick.cells[index] == 0 {
		slot.brick.count++
	}
	slot.brick.cells[index] = occupant + 1
}

// Vacate empties a cell, unless another occupant has filled it since.
func (o *Occupancy) Vacate(c Cell, occupant uint32) {
	slot, index := o.find(c)
	if slot.brick == nil || slot.brick.cells[index] != occupant+1 {
		return
	}
	slot.brick.cells[index] = 0
	slot.brick.count--
	if slot.brick.count == 0 {
		delete(o.bricks, slot.key)
		slot.brick = nil
	}
}

// Cover returns the offsets to the cells that hide a cell when all of them are filled.
func (o *Occupancy) Cover(c Cell) []Cell { return o.cover[c[2]&1] }

// IsExposed reports whether what stands in a cell can be seen.
func (o *Occupancy) IsExposed(c Cell) bool {
	for _, offset := range o.Cover(c) {
		if _, isFilled := o.At(c.Add(offset)); !isFilled {
			return true
		}
	}
	return o.cover[0] == nil
}

// Surface returns the tiles that can be seen.
func Surface(l *Lattice, tiles []Tile, c Cut) (seen []Tile) {
	filled := NewOccupancy(l)
	for _, tile := range tiles {
		if !c.Hides(l, tile.Cell) {
			filled.Fill(tile.Cell, 0)
		}
	}
	for _, tile := range tiles {
		if !c.Hides(l, tile.Cell) && filled.IsExposed(tile.Cell) {
			seen = append(seen, tile)
		}
	}
	return seen
}

// CutAt returns the cut that keeps the cells whose coordinate on an axis is below a bound,
// for a side of 1, or above it, for -1.
func (l *Lattice) CutAt(axis int, side, bound float64) Cut {
	normal := l.Axes[(axis+1)%3].Cross(l.Axes[(axis+2)%3])
	normal = normal.Scale(side / normal.Dot(l.Axes[axis]))
	halfWay := l.Origin.Add(l.OddShift.Scale(0.5)).Add(l.Axes[axis].Scale(bound - float64(side/2)))
	return Cut{Normal: normal, Offset: normal.Dot(halfWay)}
}
