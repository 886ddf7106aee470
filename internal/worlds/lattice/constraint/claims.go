package constraint

import (
	"maps"

	"github.com/myriad/myriad/internal/platform/memory"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

const (
	// brickBits makes a brick 8 cells a side, so that most of a move's cells lie in one or two.
	brickBits = 3
	brickMask = 1<<brickBits - 1
	// minBricks is how many bricks a claimMap may hold before it first drops the empty ones.
	minBricks = 64
)

// A brick holds the claims on a small cube of cells.
type brick [1 << (3 * brickBits)]claim

// A brickKey packs a brick's three coordinates, which are counted in bricks and not in cells.
type brickKey uint64

func brickKeyOf(c grid.Cell) brickKey {
	const coordinateBits, mask = 21, 1<<21 - 1
	x := brickKey(c.X>>brickBits) & mask
	y := brickKey(c.Y>>brickBits) & mask
	z := brickKey(c.Z>>brickBits) & mask
	return z<<(2*coordinateBits) | y<<coordinateBits | x
}

// A claimMap holds the claims on every cell. Outside its box, its memory follows the moves that
// are under way, and not the grid. The zero value has no claims.
type claimMap struct {
	// dense holds the claims on the cells of box, by their places. All other cells lie in bricks.
	box   grid.Box
	dense []claim
	// inner is the part of box from which no move leaves it.
	inner grid.Box

	bricks map[brickKey]*brick
	// limit is the number of bricks at which the empty ones are dropped.
	limit int
	// recent spares the map for the bricks that were used last. It is indexed by the parities of
	// a brick's coordinates, so that it holds all that one move touches.
	recent [8]recentBrick
}

type recentBrick struct {
	key   brickKey
	brick *brick
}

func newClaimMap(box grid.Box, reach int32) claimMap {
	margin := grid.Cell{X: reach, Y: reach, Z: reach}
	return claimMap{box: box, dense: memory.Make[claim](box.Volume()), inner: box.Shrink(margin)}
}

// add adds an amount to the claims on the cells that a move from a cell sweeps.
func (m *claimMap) add(from grid.Cell, swept []grid.Cell, amount claim) {
	if m.inner.Place(from) < 0 {
		for _, offset := range swept {
			*m.at(from.Add(offset)) += amount
		}
		return
	}
	center := m.box.Place(from)
	for _, offset := range swept {
		m.dense[center+m.box.Step(offset)] += amount
	}
}

// firstClaimed returns the first cell with a claim among those that a move from a cell sweeps, and that claim.
// The claim is 0 if there is none.
func (m *claimMap) firstClaimed(from grid.Cell, swept []grid.Cell) (grid.Cell, claim) {
	isInner := m.inner.Place(from) >= 0
	center := m.box.Place(from)
	for _, offset := range swept {
		if isInner && m.dense[center+m.box.Step(offset)] == 0 {
			continue
		}
		if cell := from.Add(offset); *m.at(cell) != 0 {
			return cell, *m.at(cell)
		}
	}
	return grid.Cell{}, 0
}

// at returns the claims on a cell. The pointer is valid until the next call.
func (m *claimMap) at(c grid.Cell) *claim {
	if place := m.box.Place(c); place >= 0 {
		return &m.dense[place]
	}
	return m.inBrick(c)
}

func (m *claimMap) inBrick(c grid.Cell) *claim {
	key := brickKeyOf(c)
	entry := &m.recent[c.X>>brickBits&1|c.Y>>brickBits&1<<1|c.Z>>brickBits&1<<2]
	if entry.key != key || entry.brick == nil {
		*entry = recentBrick{key: key, brick: m.find(key)}
	}
	return &entry.brick[c.X&brickMask|c.Y&brickMask<<brickBits|c.Z&brickMask<<(2*brickBits)]
}

// find returns the brick with a key. It adds the brick if there is none.
func (m *claimMap) find(key brickKey) *brick {
	if found := m.bricks[key]; found != nil {
		return found
	}
	if m.bricks == nil {
		m.bricks = map[brickKey]*brick{}
	}
	if len(m.bricks) >= m.limit {
		maps.DeleteFunc(m.bricks, func(_ brickKey, b *brick) bool { return *b == brick{} })
		m.limit = max(minBricks, 2*len(m.bricks))
		clear(m.recent[:])
	}
	m.bricks[key] = new(brick)
	return m.bricks[key]
}
