package play

import (
	"math"

	"github.com/myriad/myriad/soccer"
)

const (
	cruiseSpeed = 2.6 // m/s
	// plannedBraking, in m/s², is the deceleration that a robot counts on when it approaches a target.
	plannedBraking = 2.4
	dribblerRPM    = 5000
)

// unitTowards returns the unit vector from one point to another, or zero if they coincide.
func unitTowards(from, to soccer.Vec) soccer.Vec {
	offset := to.Sub(from)
	return offset.Scale(1 / max(offset.Len(), 1e-9))
}

// bearingOf returns the angle by which the robot must turn to face a point.
func (p *player) bearingOf(point soccer.Vec) float64 {
	return point.Sub(p.Position).Rotate(-p.Heading).Angle()
}

// interception estimates where a robot could reach the ball, which slows down meanwhile.
func (s *situation) interception(p *player) soccer.Vec {
	const maxLookAhead, slowing, beyondLines = 0.9, 0.8, 0.1
	lookAhead := min(maxLookAhead, slowing*p.Position.Sub(s.ball.Position).Len()/cruiseSpeed)
	point := s.ball.Position.Add(s.ball.Velocity.Scale(lookAhead))
	return soccer.Vec{
		X: clampAbs(point.X, float64(s.field.Length/2)+beyondLines),
		Y: clampAbs(point.Y, float64(s.field.Width/2)+beyondLines),
	}
}

// driveTo drives a robot to a target while it faces the ball. It steers round the robots within avoidanceRadius.
func (s *situation) driveTo(me *player, target soccer.Vec, avoidanceRadius float64) soccer.Command {
	const positionGain, avoidanceSpeed, turnGain, maxTurn = 6, 2.5, 7, 6
	distance := target.Sub(me.Position).Len()
	speed := min(cruiseSpeed, math.Sqrt(2*plannedBraking*distance), positionGain*distance)
	velocity := unitTowards(me.Position, target).Scale(speed)

	for i := range s.playerCount {
		other := &s.players[i]
		if gap := other.Position.Sub(me.Position).Len(); other != me && gap < avoidanceRadius {
			// The sideways part makes two robots that meet head-on pass each other.
			away := unitTowards(other.Position, me.Position)
			sideways := soccer.Vec{X: -away.Y, Y: away.X}
			velocity = velocity.Add(away.Add(sideways).Scale(avoidanceSpeed * (avoidanceRadius - gap) / avoidanceRadius))
		}
	}
	turn := clampAbs(turnGain*me.bearingOf(s.ball.Position), maxTurn)
	return soccer.Command{Drive: soccer.Global, Velocity: velocity, Turn: turn}
}

// clearance returns the distance from the line between two points to the nearest opponent, up to 1 m.
// Opponents behind the first point do not count.
func (s *situation) clearance(from, to soccer.Vec) float64 {
	along := unitTowards(from, to)
	length := to.Sub(from).Len()
	nearest := 1.0
	for i := range s.playerCount {
		other := &s.players[i]
		if offset := other.Position.Sub(from); other.Team != s.team && offset.Dot(along) > 0 {
			onLine := along.Scale(min(offset.Dot(along), length))
			nearest = min(nearest, offset.Sub(onLine).Len())
		}
	}
	return nearest
}
