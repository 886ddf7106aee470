package family

import (
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// C3DS is Catoms3D in skewed coordinates, in which all planes have the same neighbour offsets.
var C3DS = &Family{
	Tag:     "C3DS",
	Name:    "Catoms3DSkewed",
	aliases: []string{"SkewedCatoms3D", "Catoms3DSkew", "Catoms3DS"},

	Lattice:      grid.SkewedFaceCentered,
	orientations: sphereOrientations,
	Rate:         oneMegabit,
	StartTime:    time.Millisecond,

	Moves: Moves{Gait: SphereRolls, Seconds: sphereRollSeconds},

	Look:     "C3DS",
	CellSize: standardCell,
}
