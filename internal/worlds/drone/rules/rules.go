// Package rules is the drone game's arithmetic: levels, forces, flight and spawning.
package rules

import (
	"math"
	"time"

	"github.com/myriad/myriad/sim"
)

// The game's fixed figures. The map is a square with its origin at the top left.
const (
	Side      = 100
	LastLevel = 5
	// MostItems limits a level's targets, and its obstacles.
	MostItems      = 20
	TicksPerSecond = 10
	Tick           = time.Second / TicksPerSecond
)

// Start is where the drone is at first.
var Start = Vec{10, 20}

// Rules are the settings that decide a game. They are the parameters of each of its modules, so all numbers are floats.
type Rules struct {
	IsHard                                  bool
	StartingLevel, LevelTime, TimeIncrement float64
	Targets, TargetIncrement                float64
	Obstacles, ObstacleIncrement            float64

	Mass, Viscosity, Period float64
	// Eta scales repulsion, and Psi is a target's pull. Both reach as far as Range.
	Eta, Psi, Range float64
	// Step is the force of a key.
	Step, MaxForce float64

	// IsVerbose makes the modules log every tick.
	IsVerbose bool
}

// Usual returns those that the original ships with.
func Usual() Rules {
	return Rules{
		StartingLevel: 1, LevelTime: 40, TimeIncrement: 10, Targets: 4, TargetIncrement: 1, Obstacles: 9, ObstacleIncrement: 1,
		Mass: 1, Viscosity: 1, Period: 10, Eta: 5, Psi: 0.1, Range: 8, Step: 0.1, MaxForce: 8,
	}
}

// Factor multiplies the points, and how fast levels grow.
func (r *Rules) Factor() int {
	if r.IsHard {
		return 2
	}
	return 1
}

// Level is what one holds.
type Level struct{ Targets, Obstacles, Seconds int }

// Level returns the n-th, counting from 1.
func (r *Rules) Level(n int) Level {
	count := func(first, more float64) int { return min(int(first)+n*r.Factor()*int(more), MostItems) }
	return Level{max(count(r.Targets, r.TargetIncrement), 1), count(r.Obstacles, r.ObstacleIncrement), int(r.LevelTime) + int(r.TimeIncrement)*n/r.Factor()}
}

// Spacing is how near, on both axes at once, nothing spawns to anything else.
const Spacing = 5

// Spawn returns places that keep their distance from each other and from those taken.
// It always ends: all that a level can hold rules out under two thirds of the map.
func Spawn(dice *sim.Rand, count int, taken []Vec) []Vec {
	const margin = 5
	all := append([]Vec{}, taken...)
draw:
	for len(all) < len(taken)+count {
		p := Vec{float64(margin + dice.IntN(Side-2*margin)), float64(margin + dice.IntN(Side-2*margin))}
		for _, other := range all {
			if math.Abs(p[0]-other[0]) <= Spacing && math.Abs(p[1]-other[1]) <= Spacing {
				continue draw
			}
		}
		all = append(all, p)
	}
	return all[len(taken):]
}
