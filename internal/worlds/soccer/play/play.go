// Package play holds the game on top of the physics: formations, a referee and a scripted team.
// They work on a soccer.Pitch alone, and know nothing of commands, settings or the network.
package play

import (
	"iter"

	"github.com/myriad/myriad/soccer"
)

// Robots yields the robots on the field: first blue and then yellow, each by number.
func Robots(p *soccer.Pitch) iter.Seq2[soccer.RobotID, soccer.Robot] {
	return func(yield func(soccer.RobotID, soccer.Robot) bool) {
		for i := range 2 * soccer.MaxRobots {
			id := soccer.RobotID{Team: soccer.Team(i / soccer.MaxRobots), Number: i % soccer.MaxRobots}
			if r := p.Robot(id); r.Present && !yield(id, r) {
				return
			}
		}
	}
}

// attackSign returns 1 for blue, which attacks towards +x, and -1 for yellow.
func attackSign(team soccer.Team) float64 {
	if team == soccer.Blue {
		return 1
	}
	return -1
}

// clampAbs limits x to the range from -limit to limit.
func clampAbs(x, limit float64) float64 { return min(max(x, -limit), limit) }
