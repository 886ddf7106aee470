package sparring

import (
	"math"
	"time"

	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/soccer"
)

// keepGoal holds the keeper between the ball and its goal, and clears a slow ball from its defence area.
func (s *situation) keepGoal(me *player) soccer.Command {
	const slowBall, minDistanceFromLine, incomingSpeed, diveGain = 0.6, 0.12, 1.0, 8
	ball := &s.Ball
	l := s.usualLimits()
	l.mayEnter[s.team] = true

	distance, _ := s.AreaDistance(s.team, ball.Position)
	if s.referee.Phase == referee.Running && distance < 0 && ball.Velocity.Len() < slowBall {
		return s.clearBall(me, l)
	}

	target := s.goal.Add(referee.Direction(s.goal, s.focus).Scale(0.45 * s.GoalWidth))
	target.X = s.goal.X + math.Copysign(max(math.Abs(target.X-s.goal.X), minDistanceFromLine), s.forward)
	if s.isPenalty() {
		target.X = s.goal.X
	}
	if ball.Velocity.X*s.forward < -incomingSpeed && s.referee.Phase.IsPlay() {
		seconds := (target.X - ball.Position.X) / ball.Velocity.X
		if seconds < s.keepersLead() {
			target.Y = ball.Position.Add(ball.Velocity.Scale(seconds)).Y
			l.carry.Y = float64(diveGain * (referee.ClampAbs(target.Y, s.GoalWidth/2) - me.Position.Y))
		}
	}
	target.Y = referee.ClampAbs(target.Y, float64(s.GoalWidth/2)-me.Radius)
	return s.driveTo(me, target, ball.Position, l)
}

// keepersLead returns how many seconds before its arrival the keeper reads a shot. One that saw every shot
// could not be beaten.
func (s *situation) keepersLead() float64 {
	const mean, spread = 0.55, 0.25
	luck := s.jitter(forKeeper, 3*time.Second)
	// At a penalty the keeper guesses, and so leaves either at once or too late.
	switch {
	case !s.isPenalty():
		return mean + float64(spread*luck)
	case luck > 0:
		return math.Inf(1)
	}
	return 0
}

// clearBall has the keeper chip the ball to a wing.
func (s *situation) clearBall(me *player, l limits) soccer.Command {
	const clearingSpeed = 4.5
	if !s.pitch.HasBall(me.RobotID) {
		return s.fetchBall(me, l)
	}
	wing := soccer.Vec{Y: math.Copysign(s.Width/4, s.Ball.Position.Y)}
	return s.playBall(me, kick{target: wing, speed: clearingSpeed, isChip: true})
}

// station returns the place of a robot that is neither keeper nor striker. Ranks count from 0.
// Every third robot defends the goal, and the others spread over both wings.
func (s *situation) station(rank int) soccer.Vec {
	var place soccer.Vec
	switch {
	case s.isPenalty() || s.referee.Next.Kind() == referee.PreparePenalty:
		return s.penaltyStation(rank)
	case rank%3 == 0:
		place = s.defenderStation(rank / 3)
	default:
		place = s.wingStation(rank - rank/3 - 1)
	}

	const insideOwnHalf = 0.3
	r := s.referee
	if r.Phase == referee.PreparingKickoff || r.Phase == referee.Kickoff || r.Next.Kind() == referee.PrepareKickoff {
		// The half is squeezed into ours, so that the robots keep apart.
		if advance := float64(place.X * s.forward); advance > -1 {
			place.X = -s.forward * (insideOwnHalf + 0.7/(2+advance))
		}
	}
	return place
}

// defenderStation puts the defenders side by side between the ball and the goal, just outside the defence area.
func (s *situation) defenderStation(index int) soccer.Vec {
	const spacing, beyondArea = 0.26, 0.2
	// The first defender covers one half of the goal, and the keeper has the middle.
	offsets := [...]float64{0.4, -0.6, 1.6, -1.8, 2.8, -3}
	outward := referee.Direction(s.goal, s.focus)
	toFront := (s.PenaltyDepth + beyondArea) / max(math.Abs(outward.X), 1e-9)
	toSide := (float64(s.PenaltyWidth/2) + beyondArea) / max(math.Abs(outward.Y), 1e-9)
	onEdge := s.goal.Add(outward.Scale(min(toFront, toSide)))
	return s.Inside(onEdge.Add(perpendicular(outward).Scale(spacing*offsets[index%len(offsets)])), 0.1)
}

// wingStation spreads the robots in rows and lanes, which shift with the ball.
func (s *situation) wingStation(index int) soccer.Vec {
	const ballWeight, wander, lineMargin = 0.4, 0.06, 0.5
	// These are shares of the field's length and width, for a team that attacks towards +x.
	formation := [...]soccer.Vec{
		{X: 0.2, Y: 0.22}, {X: 0.16, Y: -0.22}, {X: -0.1, Y: -0.1}, {X: -0.08, Y: 0.14}, {X: 0.05, Y: 0.36},
		{X: 0.03, Y: -0.36}, {X: 0.1, Y: 0.02}, {X: -0.2, Y: 0.3}, {X: -0.2, Y: -0.3}, {X: 0.28, Y: 0},
	}
	share := formation[index%len(formation)]
	share.Y += float64(wander * s.jitter(forWings+uint64(index%len(formation)), 6*time.Second))
	place := soccer.Vec{X: share.X * s.Length, Y: share.Y * s.Width}.Scale(s.forward)
	return s.Inside(place.Add(soccer.Vec{X: s.focus.X}.Scale(ballWeight)), lineMargin)
}

// penaltyStation lines the robots up behind the mark, each team on its own side.
func (s *situation) penaltyStation(rank int) soccer.Vec {
	const behind, firstLane, spacing, perRow = referee.PenaltyDistance + 0.4, 1.3, 0.3, 5
	taker := s.referee.Taker
	if s.referee.Next.Kind() == referee.PreparePenalty {
		taker = s.referee.Next.Team()
	}
	depth := s.Corner().X - s.PenaltyMark - behind - float64(spacing*float64(rank/perRow))
	lane := firstLane + float64(spacing*float64(rank%perRow))
	return soccer.Vec{X: depth * referee.Forward(taker), Y: lane * s.forward}
}
