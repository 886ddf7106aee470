package viewer

import "github.com/myriad/myriad/internal/scene"

// A cut hides all that lies beyond a plane. The zero value hides nothing.
type cut struct {
	Normal scene.Vec `json:"normal"`
	Offset float64   `json:"offset"`
}

func (c *cut) hides(l *scene.Lattice, cell scene.Cell) bool {
	return *c != cut{} && c.Normal.Dot(l.Center(cell)) > c.Offset
}

// coverOf returns the offsets to the cells that must all be filled for one to be out of
// sight, by the parity of its z. The relation is mutual. It is empty where nothing hides.
func coverOf(l *scene.Lattice) (cover [2][]scene.Cell) {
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

// An occupancy says who fills each cell. Its memory follows the cells in use, not the room.
type occupancy struct {
	cover  [2][]scene.Cell
	bricks map[uint64]*brick
	// recent spares most lookups the map, since they come from near each other.
	recent [1 << recentBits]recentBrick
}

type recentBrick struct {
	key   uint64
	brick *brick // nil if there is none
}

func newOccupancy(l *scene.Lattice) *occupancy {
	return &occupancy{cover: coverOf(l), bricks: map[uint64]*brick{}}
}

func (o *occupancy) find(c scene.Cell) (r *recentBrick, place int32) {
	const bits, mask, golden = 21, 1<<21 - 1, 0x9E3779B97F4A7C15
	key := uint64(c[0]>>brickBits&mask) | uint64(c[1]>>brickBits&mask)<<bits | uint64(c[2]>>brickBits&mask)<<(2*bits) | 1<<63
	if r = &o.recent[key*golden>>(64-recentBits)]; r.key != key {
		*r = recentBrick{key, o.bricks[key]}
	}
	return r, c[0]&brickMask | c[1]&brickMask<<brickBits | c[2]&brickMask<<(2*brickBits)
}

func (o *occupancy) at(c scene.Cell) (occupant uint32, isFilled bool) {
	r, place := o.find(c)
	if r.brick == nil {
		return 0, false
	}
	return r.brick.cells[place] - 1, r.brick.cells[place] != 0
}

func (o *occupancy) fill(c scene.Cell, occupant uint32) {
	if o.cover[0] == nil {
		return
	}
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

// vacate empties a cell, unless another has filled it since.
func (o *occupancy) vacate(c scene.Cell, occupant uint32) {
	if r, place := o.find(c); r.brick != nil && r.brick.cells[place] == occupant+1 {
		r.brick.cells[place] = 0
		if r.brick.count--; r.brick.count == 0 {
			delete(o.bricks, r.key)
			r.brick = nil
		}
	}
}

func (o *occupancy) isExposed(c scene.Cell) bool {
	for _, offset := range o.cover[c[2]&1] {
		if _, isFilled := o.at(c.Add(offset)); !isFilled {
			return true
		}
	}
	return o.cover[0] == nil
}

// surface returns the tiles that can be seen.
func surface(l *scene.Lattice, tiles []scene.Tile, c cut) (seen []scene.Tile) {
	filled := newOccupancy(l)
	for _, tile := range tiles {
		if !c.hides(l, tile.Cell) {
			filled.fill(tile.Cell, 0)
		}
	}
	for _, tile := range tiles {
		if !c.hides(l, tile.Cell) && filled.isExposed(tile.Cell) {
			seen = append(seen, tile)
		}
	}
	return seen
}
