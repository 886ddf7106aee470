// Package constraint decides whether a module's move may go ahead.
//
// A [Constraint] sees the modules only through [World], so it serves any lattice simulation
// that can answer those few questions, whatever runs its programs. The simulation asks Permit
// when it decides a request, and then reports each stage of a granted move, and each edit, to
// Observe. A constraint can so refuse a move, which the program is told, or fail the run.
//
// A constraint gets one call at a time, in the order of simulated time. A constraint may keep
// state, so each run makes its own.
package constraint

import (
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// A Constraint is one condition on moves.
type Constraint interface {
	// Permit says whether a move may begin. The mover still stands in its cell.
	// It changes nothing, since another constraint may yet refuse the move.
	Permit(w World, move Move) Refusal
	// Observe is called after the world has changed. An error fails the run.
	Observe(w World, change Change, move Move) error
}

// World is what a constraint sees of a simulation. A module is known by its index, from 0 to Len()-1.
type World interface {
	// Family returns the modules' family.
	Family() *family.Family
	// Contains reports whether a cell is in the grid.
	Contains(cell grid.Cell) bool
	// Ground says what a cell offers a mover.
	Ground(cell grid.Cell) motion.Ground
	// Len returns the number of indexes in use, which counts removed modules too.
	Len() int
	// Standing returns the number of modules that are neither removed nor in transit.
	Standing() int
	// Cell returns a module's last cell, and whether it stands there now.
	Cell(module uint32) (cell grid.Cell, isStanding bool)
	// Contacts appends to found the other standing modules that a module would touch in a cell,
	// or would reach from there by radio.
	Contacts(module uint32, cell grid.Cell, found []uint32) []uint32
}

// Move is one module's move. For an edit, From and To are both the module's cell, and Rule is nil.
type Move struct {
	// Module is the mover's index, and ID is what messages to the user call it.
	Module uint32
	ID     uint64

	From, To grid.Cell
	// Rule is one of the family's rules from the cell From, or motion.Teleport.
	Rule *motion.Rule
	// At is the simulated time of this call.
	At time.Duration
}

// Refusal is the reason why a move is not made.
type Refusal uint32

// These are the refusals, from the least specific to the most.
const (
	// Accepted means that the move is not refused.
	Accepted Refusal = iota
	// Illegal means that no rule leads there, or that there is nothing firm to move on.
	Illegal
	// Blocked means that something is in the way.
	Blocked
	// Busy means that the module is moving already, or carries one that is.
	Busy
)

// Change is what has just happened to a module.
type Change uint8

const (
	// Granted means that all constraints have permitted a move, and that its destination is reserved.
	Granted Change = iota
	// Departed means that the mover has left its cell. A robot with a radio keeps its cell
	// until it lands, and so skips this stage.
	Departed
	// Landed means that the mover stands in its destination.
	Landed
	// Added means that a new module has been put into the world.
	Added
	// Removed means that a module has been taken out, perhaps in the middle of a move.
	Removed
)

// A Set is the constraints of one run, which act in the order listed. It implements Constraint.
type Set []Constraint

// Permit returns the first refusal, or Accepted.
func (s Set) Permit(w World, move Move) Refusal {
	for _, c := range s {
		if refusal := c.Permit(w, move); refusal != Accepted {
			return refusal
		}
	}
	return Accepted
}

// Observe passes a change to each constraint, and returns the first error.
func (s Set) Observe(w World, change Change, move Move) error {
	for _, c := range s {
		if err := c.Observe(w, change, move); err != nil {
			return err
		}
	}
	return nil
}
