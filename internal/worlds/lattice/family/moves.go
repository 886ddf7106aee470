package family

import (
	"time"

	"github.com/myriad/myriad/sim"
)

// Moves says how the modules of a family move.
type Moves struct {
	// Gait is the geometry of the moves.
	Gait Gait
	// Teleports says that a module may also go straight to any free cell.
	Teleports bool
	// Timing gives the times of every move, unless Seconds is set.
	Timing Timing
	// Seconds, if set, returns the length of one move, which then leaves at once and ends as it
	// lands. The multiplier is the configuration's motionDelay.
	Seconds func(multiplier float64, random *sim.Rand) float64
}

// Timing holds the times of a move's stages, counted from the request.
type Timing struct {
	// Leave is when the module gives up its cell and its links.
	Leave time.Duration
	// Land is when it takes its new cell and its new links.
	Land time.Duration
	// End is when its program is told that the move is over.
	End time.Duration
}

// A Gait is a way of moving on a lattice. Package motion holds the geometry of each.
type Gait uint8

const (
	// Steps go to any free neighbouring cell, and need no support.
	Steps Gait = iota
	// SlidesAndCorners slide along two neighbours, or slide round the edge of one.
	SlidesAndCorners
	// SlidesAndSwings slide along two neighbours, or swing round the edge of one, which needs more room.
	SlidesAndSwings
	// CylinderRolls roll 60° round a neighbour on a hexagonal lattice, and need three free cells.
	CylinderRolls
	// HexagonSwings swing 60° round a neighbour on a hexagonal lattice, and need two free cells.
	HexagonSwings
	// SphereRolls roll over a triangle or a square of a neighbour on a face-centred cubic lattice.
	SphereRolls
	// Deformations cross a square of a neighbour on that lattice, and compress the modules in the way.
	Deformations
)
