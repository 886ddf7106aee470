package scene

// Cut hides all that lies beyond a plane. The zero value hides nothing.
type Cut struct {
	Normal Vec     `json:"normal"`
	Offset float64 `json:"offset"`
}

// Hides reports whether a cell is cut away.
func (c *Cut) Hides(l *Lattice, cell Cell) bool {
	return *c != Cut{} && c.Normal.Dot(l.Center(cell)) > c.Offset
}

// coverOf returns the offsets to the cells that must all be filled for one to be out of
// sight, by the parity of its z. The relation is mutual. It is empty where nothing hides.
func coverOf(l *Lattice) (cover [2][]Cell) {
	const cubeFaces = 6
	if !l.Hides {
		return cover
	}
	for parity, offsets := range l.Neighbors {
		cover[parity] = append(cover[parity], offsets...)
		if len(offsets) > cubeFaces { // a second layer shows through the gaps between spheres
			for direction, first := range offsets {
				cover[parity] = append(cover[parity], first.Add(l.Neighbors[(int32(parity)+first[2])&1][direction]))
			}
		}
	}
	return cover
}

const (
	brickBits  = 2 // a brick is 4 cells a side
	brickMask  = 1<<brickBits - 1
	recentBits = 10
)

type brick struct {
	cells [1 << (3 * brickBits)]uint32 // the occupant plus one
	count int
}

// Occupancy says who fills each cell. Its memory follows the cells in use, not the room.
type Occupancy struct {
	cover  [2][]Cell
	bricks map[uint64]*brick
	// recent spares most lookups the map, since they come from near each other.
	recent [1 << recentBits]recentBrick
}

type recentBrick struct {
	key   uint64
	brick *brick // nil if there is none
}

// NewOccupancy returns an empty one.
func NewOccupancy(l *Lattice) *Occupancy {
	return &Occupancy{cover: coverOf(l), bricks: map[uint64]*brick{}}
}

func (o *Occupancy) find(c Cell) (r *recentBrick, place int32) {
	const bits, mask, golden = 21, 1<<21 - 1, 0x9E3779B97F4A7C15
	key := uint64(c[0]>>brickBits&mask) | uint64(c[1]>>brickBits&mask)<<bits | uint64(c[2]>>brickBits&mask)<<(2*bits) | 1<<63
	if r = &o.recent[key*golden>>(64-recentBits)]; r.key != key {
		*r = recentBrick{key, o.bricks[key]}
	}
	return r, c[0]&brickMask | c[1]&brickMask<<brickBits | c[2]&brickMask<<(2*brickBits)
}

// At returns who fills a cell, if anyone does.
func (o *Occupancy) At(c Cell) (occupant uint32, isFilled bool) {
	r, place := o.find(c)
	if r.brick == nil {
		return 0, false
	}
	return r.brick.cells[place] - 1, r.brick.cells[place] != 0
}

// Fill puts an occupant in a cell.
func (o *Occupancy) Fill(c Cell, occupant uint32) {
	r, place := o.find(c)
	if r.brick == nil {
		r.brick = new(brick)
		o.bricks[r.key] = r.brick
	}
	if r.brick.cells[place] == 0 {
		r.brick.count++
	}
	r.brick.cells[place] = occupant + 1
}

// Vacate empties a cell, unless another has filled it since.
func (o *Occupancy) Vacate(c Cell, occupant uint32) {
	if r, place := o.find(c); r.brick != nil && r.brick.cells[place] == occupant+1 {
		r.brick.cells[place] = 0
		if r.brick.count--; r.brick.count == 0 {
			delete(o.bricks, r.key)
			r.brick = nil
		}
	}
}

// Cover returns the offsets to the cells that hide one.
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
	return Cut{normal, normal.Dot(halfWay)}
}
