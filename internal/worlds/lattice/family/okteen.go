package family

import (
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// OKT is Okteen: cubic modules that carry themselves along each other on arms.
var OKT = &Family{
	Tag:     "OKT",
	Name:    "Okteen",
	aliases: []string{"Okteens"},

	Lattice: grid.Cubic,
	Rate:    oneMegabit,

	Moves: Moves{
		Gait:   SlidesAndCorners,
		Timing: Timing{Land: 2100 * time.Millisecond, End: 2200 * time.Millisecond},
	},

	Look:     "OKT",
	CellSize: standardCell,
	Middle:   cubeCenter,
}
