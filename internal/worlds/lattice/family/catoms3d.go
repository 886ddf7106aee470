package family

import (
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// C3D is Catoms3D: spheres with twelve connectors, which roll over each other.
var C3D = &Family{
	Tag:  "C3D",
	Name: "Catoms3D",

	Lattice:      grid.FaceCentered,
	orientations: sphereOrientations,
	Rate:         oneMegabit,
	StartTime:    time.Millisecond,

	Moves: Moves{Gait: SphereRolls, Seconds: sphereRollSeconds},

	Look:     "C3D",
	CellSize: standardCell,
}

// In sphereOrientations, port (code mod 12) faces +x. The codes from 12 add a half turn about x.
var sphereOrientations = newOrientations(24, `
	0123456789AB 10A98B764325 590A12B36478 8A90572436B1 B3120A597864 2457908AB136
	67452301AB89 768BA9102543 3B687495021A A8B631425097 9574683B1A02 4231B6A89750
	0798BA613254 70523416B89A A20579486B13 3520A19B8647 487905A2136B 9BA120354786
	61BA98075432 163452709AB8 84631B2A0975 534687B9A021 2A1B63847509 B987465321A0`)

// sphereRollSeconds returns the length of a roll, which the configuration may scale.
func sphereRollSeconds(multiplier float64, _ *sim.Rand) float64 {
	const unscaled = 0.4
	return unscaled * multiplier
}
