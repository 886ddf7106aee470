package play

import (
	"math"

	"github.com/myriad/myriad/soccer"
)

const (
	// restartDelay is the time from a goal or an out until the ball is put back, in seconds.
	restartDelay = 1.0
	// The ball is stuck if it stays within stuckRadius metres of one point for stuckTime seconds.
	stuckRadius = 0.4
	stuckTime   = 6.0
	// restartMargin is how far inside the touch lines, and outside the defence areas, a ball is put back.
	restartMargin = 0.4
)

// Referee keeps the score, and can put a dead ball back into play.
// A match's digest covers its fields, in this order.
type Referee struct {
	// Goals holds the goals that each team has scored.
	Goals [2]int
	// ticksToRestart counts down until a dead ball is put at restartPosition. It is 0 while the ball is in play.
	ticksToRestart  int
	restartPosition soccer.Vec
	// stuckTicks counts the ticks for which the ball has stayed near stuckPosition.
	stuckTicks    int
	stuckPosition soccer.Vec
}

// Judge looks at the last tick, and reports whether a team scored.
// If restarts is set, it also puts a dead or stuck ball back into play.
func (r *Referee) Judge(p *soccer.Pitch, restarts bool) (scorer soccer.Team, isGoal bool) {
	for team, hasConceded := range p.Events().Goal {
		if hasConceded && r.ticksToRestart == 0 {
			scorer = soccer.Team(1 - team)
			isGoal = true
			r.Goals[scorer]++
		}
	}
	if restarts {
		r.restartPlay(p, isGoal)
	} else {
		r.ticksToRestart = 0
	}
	return scorer, isGoal
}

// restartPlay counts down to a pending restart, or begins one if the ball is dead or stuck.
func (r *Referee) restartPlay(p *soccer.Pitch, isGoal bool) {
	config, ball := p.Config(), p.Ball().Position
	r.stuckTicks++
	if ball.Sub(r.stuckPosition).Len() > stuckRadius {
		r.stuckTicks = 0
		r.stuckPosition = ball
	}

	field := &config.Field
	switch {
	case r.ticksToRestart > 0:
		r.ticksToRestart--
		if r.ticksToRestart == 0 {
			_ = p.SetBall(soccer.Ball{Position: r.restartPosition}) // A position on the field is always valid.
		}
	case isGoal:
		r.ticksToRestart = int(restartDelay / config.Tick)
		r.restartPosition = soccer.Vec{}
	case p.Events().Out:
		maxX := max(float64(field.Length/2)-field.PenaltyDepth-restartMargin, 0)
		maxY := max(float64(field.Width/2)-restartMargin, 0)
		r.ticksToRestart = int(restartDelay / config.Tick)
		r.restartPosition = soccer.Vec{X: clampAbs(ball.X, maxX), Y: clampAbs(ball.Y, maxY)}
	case float64(r.stuckTicks)*config.Tick > stuckTime:
		// The ball goes to the halfway line, on the other side from the crowd.
		r.stuckTicks = 0
		r.ticksToRestart = 1
		r.restartPosition = soccer.Vec{Y: math.Copysign(field.Width/4, -ball.Y)}
	}
}
