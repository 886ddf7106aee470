package family

import (
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// RB is SlidingCubes: cubes that slide along each other, and swing round each other's edges.
var RB = &Family{
	Tag:     "RB",
	Name:    "SlidingCubes",
	aliases: []string{"RobotBlocks", "SC"},

	Lattice: grid.Cubic,
	Rate:    oneMegabit,

	Moves: Moves{
		Gait:   SlidesAndSwings,
		Timing: Timing{Leave: time.Second, Land: 1040 * time.Millisecond, End: 1040 * time.Millisecond},
	},

	Look:     "RB",
	CellSize: standardCell,
	Middle:   cubeCenter,
}
