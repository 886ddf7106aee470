package family

import (
	"time"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// SB is SmartBlocks: square tiles that slide on a table.
var SB = &Family{
	Tag:  "SB",
	Name: "SmartBlocks",

	Lattice: grid.Square,
	Rate:    oneMegabit,

	Moves: Moves{
		Gait:   Steps,
		Timing: Timing{Land: 1002 * time.Millisecond, End: 1004 * time.Millisecond},
	},

	Look:     "SB",
	CellSize: portable.Vec{25, 25, 11},
	Middle:   cubeCenter,
}
