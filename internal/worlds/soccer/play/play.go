// Package play is the game on top of the physics: formations, a referee and a scripted team.
package play

import (
	"iter"
	"math"

	"github.com/myriad/myriad/soccer"
)

// Robots yields those on the field: blue and then yellow, by number.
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

// Ahead returns 1 for the team that attacks towards +x, and -1 for the other.
func Ahead(team soccer.Team) float64 { return float64(1 - 2*team) }

// A Formation gives a robot its new state.
type Formation func(f *soccer.Field, id soccer.RobotID, was soccer.Robot) soccer.Robot

// Formations lists them by name.
var Formations = map[string]Formation{
	"1": func(f *soccer.Field, id soccer.RobotID, _ soccer.Robot) soccer.Robot { return f.Kickoff(id) },
	"2": func(f *soccer.Field, id soccer.RobotID, _ soccer.Robot) soccer.Robot {
		spots := [soccer.MaxRobots][2]float64{
			{4.2, 0}, {3.4, -0.2}, {3.4, 0.2}, {0.7, 0}, {0.7, 2.25}, {0.7, -2.25}, {2, 0.75}, {2, -0.75},
			{2, 1.5}, {2, -1.5}, {2, 2.25}, {2, -2.25}, {2.8, 1.1}, {2.8, -1.1}, {1.3, 1.1}, {1.3, -1.1},
		}
		r, spot := f.Kickoff(id), spots[id.Number]
		r.Position = soccer.Vec{X: -Ahead(id.Team) * spot[0], Y: spot[1]}.Scale(min(1, f.Length/9, f.Width/5))
		return r
	},
	"margin": func(f *soccer.Field, id soccer.RobotID, _ soccer.Robot) soccer.Robot {
		return lineUp(f, id, float64((f.Width+f.TouchMargin)/2))
	},
	"outside": func(f *soccer.Field, id soccer.RobotID, _ soccer.Robot) soccer.Robot {
		return lineUp(f, id, f.Walls()[0].High.Y+0.3)
	},
	"on": func(_ *soccer.Field, _ soccer.RobotID, was soccer.Robot) soccer.Robot {
		return soccer.Robot{Present: true, Position: was.Position, Heading: was.Heading}
	},
	"off": func(_ *soccer.Field, _ soccer.RobotID, was soccer.Robot) soccer.Robot {
		return soccer.Robot{Position: was.Position, Heading: was.Heading}
	},
}

func lineUp(f *soccer.Field, id soccer.RobotID, away float64) soccer.Robot {
	x := -Ahead(id.Team) * float64(id.Number+1) * max(0.2, min(0.3, f.Length/34))
	return soccer.Robot{Present: true, Position: soccer.Vec{X: x, Y: -away}, Heading: math.Pi / 2}
}

// Referee keeps the score.
type Referee struct {
	// Goals are those that each team has scored.
	Goals [2]int
	// restartIn counts the ticks until a dead ball is put back, at spot.
	restartIn int
	spot      soccer.Vec
	// still counts the ticks since the ball was last far from where it is.
	still    int
	lastSeen soccer.Vec
}

// Judge looks at the last tick, and reports whether a team scored. If it restarts, it puts a dead or stuck ball back into play.
func (r *Referee) Judge(p *soccer.Pitch, restarts bool) (scorer soccer.Team, isGoal bool) {
	const pause, patience, inset = 1.0, 6.0, 0.4 // seconds, seconds and metres
	events := p.Events()
	for team, isConceded := range events.Goal {
		if isConceded && r.restartIn == 0 {
			scorer, isGoal = soccer.Team(1-team), true
			r.Goals[scorer]++
		}
	}
	if !restarts {
		r.restartIn = 0
		return scorer, isGoal
	}
	c, ball := p.Config(), p.Ball().Position
	if r.still++; ball.Sub(r.lastSeen).Len() > inset {
		r.still, r.lastSeen = 0, ball
	}
	switch {
	case r.restartIn > 0:
		if r.restartIn--; r.restartIn == 0 {
			_ = p.SetBall(soccer.Ball{Position: r.spot}) // the spot is on the field
		}
	case isGoal:
		r.restartIn, r.spot = int(pause/c.Tick), soccer.Vec{}
	case events.Out:
		x, y := max(float64(c.Field.Length/2)-c.Field.PenaltyDepth-inset, 0), max(float64(c.Field.Width/2)-inset, 0)
		r.restartIn, r.spot = int(pause/c.Tick), soccer.Vec{X: min(max(ball.X, -x), x), Y: min(max(ball.Y, -y), y)}
	case float64(r.still)*c.Tick > patience:
		r.still, r.restartIn, r.spot = 0, 1, soccer.Vec{Y: math.Copysign(c.Field.Width/4, -ball.Y)}
	}
	return scorer, isGoal
}
