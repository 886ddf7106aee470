package family

import (
	"time"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// BB is BlinkyBlocks: cubes with lights and slow serial links. Real ones are moved by hand.
var BB = &Family{
	Tag:  "BB",
	Name: "BlinkyBlocks",

	Lattice: grid.CubicSidesFirst,
	// Each code is a further quarter turn about the vertical axis.
	orientations: newOrientations(255, "012345 301245 230145 123045"),
	Rate:         Rate{Low: 22_259, High: 22_368},

	Moves: Moves{
		Gait:      Steps,
		Teleports: true,
		Timing:    Timing{Land: 40 * time.Millisecond, End: 40 * time.Millisecond},
	},

	Look:     "BB",
	CellSize: portable.Vec{40, 40, 41},
	Middle:   cubeCenter,
}
