package family

import (
	"time"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// HEX is Hexanodes: flat hexagons that swing on each other's corners.
var HEX = &Family{
	Tag:  "HEX",
	Name: "Hexanodes",

	Lattice: grid.Hexagonal,
	Rate:    oneMegabit,

	Moves: Moves{
		Gait:   HexagonSwings,
		Timing: Timing{Land: 40 * time.Millisecond, End: 40 * time.Millisecond},
	},

	Look:     "HEX",
	CellSize: portable.Vec{50, 50, 12.5},
	Middle:   portable.Vec{0, 0, 0.5},
}
