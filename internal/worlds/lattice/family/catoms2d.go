package family

import (
	"math"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// C2D is Catoms2D: cylinders that roll on each other in an upright plane.
var C2D = &Family{
	Tag:  "C2D",
	Name: "Catoms2D",

	Lattice: grid.UprightHexagonal,
	// Each code is a further sixth of a turn anticlockwise. No code asks for a random one.
	orientations: newOrientations(256, "012345 123450 234501 345012 450123 501234"),
	Rate:         oneMegabit,

	Moves: Moves{Gait: CylinderRolls, Seconds: cylinderRollSeconds},

	Look:     "C2D",
	CellSize: portable.Vec{1, 1, 1},
	BodySize: portable.Vec{1, 5, 1},
}

// cylinderRollSeconds draws the length of a roll, whose speed is normally distributed.
func cylinderRollSeconds(_ float64, random *sim.Rand) float64 {
	const (
		arc            = math.Pi / 6 // mm
		meanSpeed      = 1.881       // mm/s
		speedDeviation = 0.01        // mm/s
	)
	return arc / (meanSpeed + float64(speedDeviation*random.NormFloat64()))
}
