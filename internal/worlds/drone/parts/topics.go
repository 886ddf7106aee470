package parts

import (
	"github.com/myriad/myriad/internal/worlds/drone/rules"
)

// Key is a press of one of the pad's nine keys, which are numbered row by row from the top left.
type Key struct{ Pad uint8 }

const (
	// PadSide is the number of the pad's rows, and of its columns.
	PadSide = 3
	// StopKey is the key in the middle, which sets the player's force to zero.
	StopKey = 4
)

// direction returns the key's direction, with each component -1, 0 or 1.
func (k Key) direction() rules.Vec {
	return rules.Vec{float64(k.Pad%PadSide) - 1, float64(k.Pad/PadSide) - 1}
}

// Push is the player's force.
type Push struct{ X, Y float64 }

// Drone holds the drone's position, its velocity in cells a second, and the forces of the last tick.
type Drone struct {
	X, Y, VX, VY                float64
	Push, Repulsion, Attraction rules.Vec
}

// Position returns the drone's position as a vector.
func (d *Drone) Position() rules.Vec { return rules.Vec{d.X, d.Y} }

// These are the outcomes of a game that has ended.
const (
	Won    = "won"
	TimeUp = "time_up"
)

// Game is the state that the blackboard publishes.
type Game struct {
	Score, Level int32
	SecondsLeft  float64
	// Outcome is empty until the game ends.
	Outcome string
	// Round counts the maps. When it rises, the targets and the obstacles are placed anew.
	Round int32
	// Obstacles is their number, and Values holds the points of each target that is left.
	Obstacles int32
	Values    []int32
}

// Targets holds the targets that are left.
type Targets struct {
	X, Y  []float64
	Value []int32
}

// Positions returns the targets' positions as vectors.
func (t *Targets) Positions() []rules.Vec { return zipPositions(t.X, t.Y) }

// Obstacles holds all the obstacles.
type Obstacles struct{ X, Y []float64 }

// Positions returns the obstacles' positions as vectors.
func (o *Obstacles) Positions() []rules.Vec { return zipPositions(o.X, o.Y) }

func zipPositions(xs, ys []float64) []rules.Vec {
	var positions []rules.Vec
	for i := range xs {
		positions = append(positions, rules.Vec{xs[i], ys[i]})
	}
	return positions
}
