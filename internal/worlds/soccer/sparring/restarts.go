package sparring

import (
	"math"
	"time"

	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/soccer"
)

// waitNearBall keeps the striker as near to a restart as the rules allow, on the side of its own goal.
func (s *situation) waitNearBall(me *player) soccer.Command {
	l := s.usualLimits()
	target := s.focus.Add(referee.Direction(s.focus, s.goal).Scale(l.ballRadius + ballClearance))
	if !s.isOurRestart() && s.referee.Next.Kind() == referee.PreparePenalty {
		target = s.penaltyStation(len(s.mates))
	}
	return s.driveTo(me, target, s.focus, l)
}

// takeRestart passes to the best station of a team-mate. Stations stand still, so the choice does too.
// A robot that is alone shoots.
func (s *situation) takeRestart(me *player) soccer.Command {
	k := kick{target: s.farGoal, speed: shotSpeed}
	best := math.Inf(-1)
	for rank := range len(s.mates) - 2 {
		station := s.OutsideArea(referee.Opponent(s.team), s.station(rank), referee.KeepOutRadius)
		length := referee.Distance(s.Ball.Position, station)
		if score := -referee.Distance(station, s.farGoal) - float64(length/2); length > 1.2 && score > best {
			k = s.passTo(station)
			best = score
		}
	}
	return s.runUpAndKick(me, k)
}

// takePenalty taps the ball towards a corner until it is near the goal, and then shoots. A running robot
// has no time to turn, so the taps and the shot keep to one line.
func (s *situation) takePenalty(me *player) soccer.Command {
	const tapSpeed, shareOfGoal, shootingDistance = 2.1, 0.4, 2.2
	k := kick{target: s.farGoal, speed: tapSpeed}
	k.target.Y = math.Copysign(shareOfGoal*s.GoalWidth, s.jitter(forDaring, time.Minute))
	if referee.Distance(s.Ball.Position, s.farGoal) < s.PenaltyDepth+shootingDistance {
		k.speed = shotSpeed - 1 // The robot is running.
	}
	return s.runUpAndKick(me, k)
}

// runUpAndKick takes a robot behind the ball, and drives it into the ball with the kicker armed.
// The dribbler stays off, so that the robot touches the ball only once.
func (s *situation) runUpAndKick(me *player, k kick) soccer.Command {
	const standOff, maxSideways, maxBearing, throughBall = 0.2, 0.02, 0.06, 0.03
	ball := s.Ball.Position
	along := referee.Direction(ball, k.target)
	offset := me.Position.Sub(ball)
	facing := me.Position.Add(along)
	l := limits{speed: cruiseSpeed, carry: s.Ball.Velocity}

	isLinedUp := offset.Dot(along) < 0 && math.Abs(offset.Dot(perpendicular(along))) < maxSideways &&
		math.Abs(bearingOf(me, facing)) < maxBearing
	if !isLinedUp {
		l.ballRadius = standOff - ballClearance
		return s.driveTo(me, ball.Sub(along.Scale(standOff)), facing, l)
	}
	c := s.driveTo(me, ball.Sub(along.Scale(throughBall)), facing, l)
	k.arm(&c)
	return c
}

// placeBall carries the ball to its spot with the dribbler, lets it go, and withdraws.
func (s *situation) placeBall(me *player) soccer.Command {
	const goodEnough, onSpot, carryingSpeed, stillSpeed, withdrawalSpeed = 0.12, 0.04, 1.5, 0.05, 0.3
	l := limits{speed: cruiseSpeed, mayEnter: [2]bool{true, true}, reachesWalls: true}
	ball, spot := s.Ball.Position, s.referee.Spot
	miss := referee.Distance(ball, spot)
	hasBall := s.pitch.HasBall(me.RobotID)

	switch {
	case hasBall && miss > onSpot:
		// The robot does not turn, and changes its velocity gently, so that the dribbler keeps its grip.
		const maxChange = 0.04
		wanted := referee.Direction(ball, spot).Scale(min(carryingSpeed, 0.6*brakingSpeed(miss)))
		change := clampLength(s.avoidRobots(me, wanted, miss).Sub(me.Velocity), maxChange)
		return soccer.Command{Drive: soccer.Global, Velocity: me.Velocity.Add(change), Dribble: dribblerRPM}
	case hasBall && s.Ball.Velocity.Len() > stillSpeed:
		return soccer.Command{Dribble: dribblerRPM}
	case hasBall:
		return soccer.Command{Velocity: soccer.Vec{X: -withdrawalSpeed}}
	case miss < goodEnough:
		l = s.usualLimits()
		l.avoidsPlacement = false
		return s.driveTo(me, me.Position, ball, l)
	}
	return s.fetchBall(me, l)
}
