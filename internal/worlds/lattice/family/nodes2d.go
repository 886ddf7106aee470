package family

import (
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// N2D is Nodes2D: squares that slide along each other in a plane.
var N2D = &Family{
	Tag:  "N2D",
	Name: "Nodes2D",

	Lattice: grid.Square,
	Rate:    oneMegabit,

	Moves: Moves{
		Gait:   SlidesAndCorners,
		Timing: Timing{Land: 40 * time.Millisecond, End: 40 * time.Millisecond},
	},

	Look:     "N2D",
	CellSize: standardCell,
	Middle:   cubeCenter,
}
