// Package rules is the drone game's arithmetic: levels, forces, motion and spawning. It keeps no state.
//
// The drone is a point mass with viscous drag, in a potential field: obstacles and walls repel it,
// and nearby targets attract it. The player adds a force that stays until it is changed.
package rules

import (
	"math"
	"slices"
	"time"

	"github.com/myriad/myriad/sim"
)

const (
	// MapSize is the side of the square map, in cells. The origin is at the top left.
	MapSize = 100
	// LastLevel is the level whose end wins the game.
	LastLevel = 5
	// TicksPerSecond is how often the game moves.
	TicksPerSecond = 10
	// Tick is the time between two moves.
	Tick = time.Second / TicksPerSecond

	// maxItems limits a level's targets, and its obstacles.
	maxItems = 20
	// Nothing spawns within spacing cells of anything else on both axes, nor within margin cells of a wall.
	spacing = 5
	margin  = 5
)

// Start is the drone's first position.
var Start = Vec{10, 20}

// Rules are the settings that decide a game. They are passed to each of its modules as parameters,
// so all numbers are floats. Times are in seconds.
type Rules struct {
	IsHard                                  bool
	StartingLevel, LevelTime, TimeIncrement float64
	Targets, TargetIncrement                float64
	Obstacles, ObstacleIncrement            float64
	Physics

	// IsVerbose makes the modules log every tick. It changes no result.
	IsVerbose bool
}

// Original returns the rules that the original game ships with.
func Original() Rules {
	return Rules{
		StartingLevel: 1, LevelTime: 40, TimeIncrement: 10,
		Targets: 4, TargetIncrement: 1,
		Obstacles: 9, ObstacleIncrement: 1,
		Physics: OriginalPhysics(),
	}
}

// DifficultyFactor returns 1 for easy and 2 for hard. It multiplies the points, and how fast levels grow.
func (r *Rules) DifficultyFactor() int {
	if r.IsHard {
		return 2
	}
	return 1
}

// Level gives the size of one level.
type Level struct{ Targets, Obstacles, Seconds int }

// Level returns level n, counting from 1.
func (r *Rules) Level(n int) Level {
	factor := r.DifficultyFactor()
	count := func(base, increment float64) int { return min(int(base)+n*factor*int(increment), maxItems) }
	return Level{
		Targets:   max(count(r.Targets, r.TargetIncrement), 1),
		Obstacles: count(r.Obstacles, r.ObstacleIncrement),
		Seconds:   int(r.LevelTime) + int(r.TimeIncrement)*n/factor,
	}
}

// Spawn returns random positions that keep their distance from each other and from those that are taken.
// It draws again after a clash. That always ends, as a full level rules out less than two thirds of the map.
func Spawn(random *sim.Rand, count int, taken []Vec) []Vec {
	coordinate := func() float64 { return float64(margin + random.IntN(MapSize-2*margin)) }
	all := slices.Clone(taken)
	for len(all) < len(taken)+count {
		candidate := Vec{coordinate(), coordinate()}
		isTooClose := func(other Vec) bool {
			return math.Abs(candidate[0]-other[0]) <= spacing && math.Abs(candidate[1]-other[1]) <= spacing
		}
		if !slices.ContainsFunc(all, isTooClose) {
			all = append(all, candidate)
		}
	}
	return all[len(taken):]
}
