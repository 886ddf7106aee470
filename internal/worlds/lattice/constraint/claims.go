package constraint

import (
	"maps"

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

// A claimMap holds the claims on every cell. Its memory follows the moves that are under way,
// and not the grid. The zero value has no claims.
type claimMap struct {
	bricks map[grid.Cell]*brick // keyed by the brick's lowest cell
	// limit is the number of bricks at which the empty ones are dropped.
	limit int

	// last is the brick that was used last, and lastKey is its key.
	last    *brick
	lastKey grid.Cell
}

// at returns the claims on a cell. The pointer is valid until the next call.
func (m *claimMap) at(c grid.Cell) *claim {
	key := grid.Cell{X: c.X &^ brickMask, Y: c.Y &^ brickMask, Z: c.Z &^ brickMask}
	if key != m.lastKey || m.last == nil {
		m.selectBrick(key)
	}
	return &m.last[c.X&brickMask|c.Y&brickMask<<brickBits|c.Z&brickMask<<(2*brickBits)]
}

// selectBrick makes the brick with a key the last one used. It adds the brick if there is none.
func (m *claimMap) selectBrick(key grid.Cell) {
	m.lastKey = key
	m.last = m.bricks[key]
	if m.last != nil {
		return
	}

	if m.bricks == nil {
		m.bricks = map[grid.Cell]*brick{}
	}
	if len(m.bricks) >= m.limit {
		maps.DeleteFunc(m.bricks, func(_ grid.Cell, b *brick) bool { return *b == brick{} })
		m.limit = max(minBricks, 2*len(m.bricks))
	}
	m.last = new(brick)
	m.bricks[key] = m.last
}
