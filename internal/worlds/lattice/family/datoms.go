package family

import (
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// DAT is Datoms: deformable atoms with twelve connectors.
var DAT = &Family{
	Tag:  "DAT",
	Name: "Datoms",

	Lattice:      grid.SkewedFaceCentered,
	orientations: sphereOrientations,
	Rate:         oneMegabit,

	Moves: Moves{
		Gait:   Deformations,
		Timing: Timing{Land: 202 * time.Millisecond, End: 204 * time.Millisecond},
	},

	Look:     "DAT",
	CellSize: standardCell,
}
