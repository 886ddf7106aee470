package family

import (
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// MR is MultiRobots: free-standing robots that talk by radio.
var MR = &Family{
	Tag:  "MR",
	Name: "MultiRobots",

	Lattice:   grid.Cubic,
	UsesRadio: true,
	Rate:      oneMegabit,

	Moves: Moves{
		Gait:   Steps,
		Timing: Timing{Leave: time.Second, Land: time.Second, End: time.Second},
	},

	Look:     "MR",
	CellSize: standardCell,
	Middle:   cubeCenter,
}
