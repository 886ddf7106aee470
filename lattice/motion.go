package lattice

import (
	"errors"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// Move is a way for a module to reach another cell.
type Move struct {
	// To is the destination.
	To Cell
	// Pivot is the port that faces the module to move on, or [NoPort] in a family that needs none.
	Pivot Port
	// Turn is the way round the pivot.
	Turn Turn
}

// Turn is the way that a module goes round its pivot, seen from above or, for Catoms2D, from the front.
type Turn int

// The turns. Moves in three dimensions, and those without a pivot, are Straight.
const (
	Straight Turn = iota
	Clockwise
	Anticlockwise
)

// Why a move is not made.
var (
	// ErrIllegalMove means that no rule of the family leads there: the cell is too far,
	// is outside the grid, or there is no pivot that stands still.
	ErrIllegalMove = errors.New("no move of this family leads there")
	// ErrBlocked means that something is in the way, or that another module got there first.
	ErrBlocked = errors.New("the way is blocked")
	// ErrBusy means that the module is moving already, or is another's pivot.
	ErrBusy = errors.New("the module is moving, or is a pivot")
)

func errorOf(r engine.Refusal) error {
	return [...]error{engine.Accepted: nil, engine.Illegal: ErrIllegalMove, engine.Blocked: ErrBlocked, engine.Busy: ErrBusy}[r]
}

// Moves lists the moves that are legal now. There are none while the module is busy.
// BlinkyBlocks list the free cells beside them, though they can teleport to any free cell.
func (m *Module[M]) Moves() (moves []Move) {
	m.w.EachMove(func(move engine.Move) {
		if moves == nil {
			moves = make([]Move, 0, 8)
		}
		moves = append(moves, Move{cellOf(move.To), Port(move.Pivot), Turn(move.Turn)})
	})
	return moves
}

// Move asks for a move. An error says why it is refused, and then nothing happens.
//
// After nil, OnMoveEnded follows exactly once. The request is judged again one message's
// time later, against other modules' requests, in the order of time and id. If it loses,
// OnMoveEnded gets the error. Otherwise the destination is reserved, the pivot is held, and
// the move is sure to land. In transit the module keeps its old position, takes no cell
// and has no links, and the messages that were on its links are lost.
func (m *Module[M]) Move(move Move) error {
	return errorOf(m.w.Ask(move.To.inner(), engine.Port(move.Pivot)))
}

// MoveTo is Move by any legal way to a cell.
func (m *Module[M]) MoveTo(cell Cell) error { return m.Move(Move{To: cell, Pivot: NoPort}) }

// IsMoving reports whether the module has asked for a move and not yet had OnMoveEnded.
func (m *Module[M]) IsMoving() bool { return m.w.IsMoving(m.w.Index()) }

// Occupancy is what is in a cell.
type Occupancy int

// The occupancies.
const (
	Free     Occupancy = iota
	Occupied           // by a module
	Reserved           // by a module on its way there
	Obstacle
	OutsideGrid
	OutOfRange // too far to sense
)

// Sense says what is in a cell, up to three module widths away.
func (m *Module[M]) Sense(cell Cell) Occupancy { return Occupancy(m.w.Sense(cell.inner())) }
