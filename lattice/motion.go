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

// These are the turns. Moves in three dimensions, and those without a pivot, are Straight.
const (
	Straight Turn = iota
	Clockwise
	Anticlockwise
)

// These errors say why a move is not made.
var (
	// ErrIllegalMove means that no rule of the family leads there: the cell is too far,
	// is outside the grid, or there is no pivot that stands still.
	ErrIllegalMove = errors.New("no move of this family leads there")
	// ErrBlocked means that something is in the way, or that another module got there first.
	ErrBlocked = errors.New("the way is blocked")
	// ErrBusy means that the module is moving already, or is another's pivot.
	ErrBusy = errors.New("the module is moving, or is a pivot")
)

// errorOf returns the error that a program gets for a refusal, or nil if the move was accepted.
func errorOf(r engine.Refusal) error {
	switch r {
	case engine.Accepted:
		return nil
	case engine.Illegal:
		return ErrIllegalMove
	case engine.Busy:
		return ErrBusy
	default:
		return ErrBlocked
	}
}

// Moves lists the moves that are legal now. There are none while the module is busy.
// BlinkyBlocks list the free cells beside them, though they can teleport to any free cell.
func (m *Module[M]) Moves() (moves []Move) { return movesOf(m.w.Moves()) }

func movesOf(listed []engine.Move) []Move {
	if len(listed) == 0 {
		return nil
	}
	moves := make([]Move, len(listed))
	for i := range listed {
		move := &listed[i]
		moves[i] = Move{To: cellOf(move.To), Pivot: Port(move.Pivot), Turn: Turn(move.Turn)}
	}
	return moves
}

// Move asks for a move. An error says why it is refused, and then nothing happens.
//
// If Move returns nil, OnMoveEnded follows exactly once. The request is judged again after
// the time of a 4-byte message at the family's rate, against other modules' requests, in the
// order of time and id. If it loses, OnMoveEnded gets the error. Otherwise the destination
// is reserved, the pivot is held, and the move is sure to land.
//
// In transit the module keeps its old position, takes no cell and has no links. The messages
// that were on its links are lost.
func (m *Module[M]) Move(move Move) error {
	return errorOf(m.w.RequestMove(move.To.inner(), engine.Port(move.Pivot)))
}

// MoveTo asks for a move to a cell by any legal way, as [Module.Move] does.
func (m *Module[M]) MoveTo(cell Cell) error { return m.Move(Move{To: cell, Pivot: NoPort}) }

// IsMoving reports whether the module has asked for a move and not yet had OnMoveEnded.
func (m *Module[M]) IsMoving() bool { return m.w.IsMoving(m.w.Index()) }

// Occupancy is what is in a cell.
type Occupancy int

// These are the occupancies.
const (
	Free        Occupancy = iota // The cell is empty.
	Occupied                     // A module stands in the cell.
	Reserved                     // A module is on its way there.
	Obstacle                     // The file has put an obstacle there.
	OutsideGrid                  // The cell is not part of the grid.
	OutOfRange                   // The cell is too far away to sense.
)

// Sense says what is in a cell, up to three module widths away.
func (m *Module[M]) Sense(cell Cell) Occupancy { return Occupancy(m.w.Sense(cell.inner())) }
