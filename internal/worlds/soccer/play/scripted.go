package play

import (
	"math"

	"github.com/myriad/myriad/soccer"
)

const (
	cruise, stopping = 2.6, 2.4 // m/s, and the m/s² of braking that it counts on
	shotSpeed        = 6.3
	shotRange        = 4.2
	elbowRoom        = 0.45
	// keeperSight is how near a shot is when the keeper starts for it. One who saw all could not be beaten.
	keeperSight = 1.5
)

// A side is one team's view of a moment.
type side struct {
	pitch *soccer.Pitch
	team  soccer.Team
	field soccer.Field
	ball  soccer.Ball
	// goal is the middle of the one that it attacks.
	goal   soccer.Vec
	robots [2 * soccer.MaxRobots]player
	count  int
}

type player struct {
	soccer.RobotID
	soccer.Robot
}

// Scripted commands a whole team. It remembers nothing, so it plays on from any state.
// The lowest number keeps goal, the nearest goes for the ball, and the others defend or wait for a pass.
func Scripted(p *soccer.Pitch, team soccer.Team) {
	s := side{pitch: p, team: team, field: p.Config().Field, ball: p.Ball()}
	s.goal.X = Ahead(team) * s.field.Length / 2
	keeper, striker, nearest := -1, -1, math.Inf(1)
	for id, r := range Robots(p) {
		s.robots[s.count] = player{id, r}
		switch distance := r.Position.Sub(s.meet(r)).Len(); {
		case id.Team != team:
		case keeper < 0:
			keeper = s.count
		case distance < nearest:
			striker, nearest = s.count, distance
		}
		s.count++
	}
	for i := range s.robots[:s.count] {
		if me := &s.robots[i]; me.Team == team {
			var c soccer.Command
			switch {
			case i == keeper:
				c = s.keep(me)
			case i == striker && !s.isInArea(s.ball.Position):
				c = s.strike(me)
			default:
				c = s.support(me, i-keeper)
			}
			_ = p.Command(me.RobotID, c) // the robot is present, and the numbers are small
		}
	}
}

func towards(from, to soccer.Vec) soccer.Vec {
	way := to.Sub(from)
	return way.Scale(1 / max(way.Len(), 1e-9))
}

func (s *side) isInArea(at soccer.Vec) bool {
	return math.Abs(at.X) > float64(s.field.Length/2)-s.field.PenaltyDepth && math.Abs(at.Y) < s.field.PenaltyWidth/2
}

// meet guesses where a robot could catch the ball.
func (s *side) meet(r soccer.Robot) soccer.Vec {
	at := s.ball.Position.Add(s.ball.Velocity.Scale(min(0.9, 0.8*r.Position.Sub(s.ball.Position).Len()/cruise)))
	x, y := float64(s.field.Length/2)+0.1, float64(s.field.Width/2)+0.1
	return soccer.Vec{X: min(max(at.X, -x), x), Y: min(max(at.Y, -y), y)}
}

// goTo drives to a place round the other robots, and turns to face another.
func (s *side) goTo(me *player, place, facing soccer.Vec, room float64) soccer.Command {
	distance := place.Sub(me.Position).Len()
	velocity := towards(me.Position, place).Scale(min(cruise, math.Sqrt(2*stopping*distance), 6*distance))
	for i := range s.robots[:s.count] {
		other := &s.robots[i]
		if gap := other.Position.Sub(me.Position).Len(); other != me && gap < room {
			away := towards(other.Position, me.Position)
			velocity = velocity.Add(away.Add(soccer.Vec{X: -away.Y, Y: away.X}).Scale(2.5 * (room - gap) / room))
		}
	}
	return soccer.Command{Drive: soccer.Global, Velocity: velocity, Turn: min(max(7*s.bearing(me, facing), -6), 6)}
}

// bearing returns how far a robot must turn to face a place.
func (*side) bearing(me *player, place soccer.Vec) float64 {
	return place.Sub(me.Position).Rotate(-me.Heading).Angle()
}

// clearance returns how near the other team comes to the line between two places.
func (s *side) clearance(from, to soccer.Vec) float64 {
	least, way, length := 1.0, towards(from, to), to.Sub(from).Len()
	for _, other := range s.robots[:s.count] {
		if offset := other.Position.Sub(from); other.Team != s.team && offset.Dot(way) > 0 {
			least = min(least, offset.Sub(way.Scale(min(offset.Dot(way), length))).Len())
		}
	}
	return least
}

// aim picks the freer corner of the goal if that is in range, or else the best mate to pass to.
func (s *side) aim(me *player) (target soccer.Vec, speed float64) {
	from, best := s.ball.Position, math.Inf(-1)
	for _, corner := range [...]float64{-0.4, 0.4} {
		at := soccer.Vec{X: s.goal.X, Y: float64(corner * s.field.GoalWidth)}
		if score := min(s.clearance(from, at), 0.3) + float64(0.1*(shotRange-at.Sub(from).Len())); score > best {
			target, speed, best = at, shotSpeed, score
		}
	}
	for _, mate := range s.robots[:s.count] {
		gain, distance := (mate.Position.X-from.X)*Ahead(s.team), mate.Position.Sub(from).Len()
		score := float64(0.6*min(s.clearance(from, mate.Position), 0.4)) + float64(0.03*gain) - 0.1
		if mate.Team == s.team && mate.RobotID != me.RobotID && distance > 1.2 && gain > -1 && score > best {
			target, speed, best = mate.Position, min(2.4+float64(0.45*distance), 5), score
		}
	}
	return target, speed
}

func (s *side) strike(me *player) soccer.Command {
	const dribbling = 5000
	if s.pitch.HasBall(me.RobotID) {
		target, speed := s.aim(me)
		miss := s.bearing(me, target)
		// It turns about the ball, which so stays put.
		c := soccer.Command{Turn: min(max(11*miss, -4.5), 4.5), Dribble: dribbling}
		if c.Velocity.Y = -0.1 * c.Turn; math.Abs(miss) < 0.015 {
			c.Kick = speed
			if s.clearance(s.ball.Position, s.ball.Position.Add(towards(s.ball.Position, target))) < 0.12 {
				c.Kick, c.KickAngle = min(speed, 4.2), math.Pi/4
			}
		}
		return c
	}
	at, room := s.meet(me.Robot), 0.0
	if distance := at.Sub(me.Position).Len(); distance > 0.6 {
		room = 0.3
	} else if math.Abs(s.bearing(me, s.ball.Position)) > 0.4 { // face it first, or the hull knocks it away
		at = at.Add(towards(at, me.Position).Scale(0.2))
	}
	c := s.goTo(me, at, s.ball.Position, room)
	c.Dribble = dribbling
	return c
}

func (s *side) keep(me *player) soccer.Command {
	home, b := s.goal.Scale(-1), &s.ball
	if b.Position.X*home.X > 0 && s.isInArea(b.Position) && b.Velocity.Len() < 0.5 && math.Abs(b.Position.X) < math.Abs(home.X) {
		return s.strike(me)
	}
	place := home.Add(towards(home, b.Position).Scale(0.35))
	if place.X = home.X + float64(Ahead(s.team)*max(math.Abs(place.X-home.X), 0.12)); b.Velocity.X*home.X > 1 && b.Position.Sub(home).Len() < keeperSight {
		place.Y = b.Position.Y + b.Velocity.Y*(place.X-b.Position.X)/b.Velocity.X
	}
	place.Y = min(max(place.Y, -s.field.GoalWidth/2), s.field.GoalWidth/2)
	return s.goTo(me, place, b.Position, 0)
}

// support spreads the others out by their rank: a third guard the goal, and the rest shift with the ball.
func (s *side) support(me *player, rank int) soccer.Command {
	wing, home := float64(1-2*(rank%2)), s.goal.Scale(-1)
	place := soccer.Vec{
		X: float64(Ahead(s.team)*s.field.Length*(float64(0.1*float64(rank%4))-0.02)) + float64(0.35*s.ball.Position.X),
		Y: wing * s.field.Width * (0.14 + float64(0.05*float64(rank%5))),
	}
	limit := float64(s.field.Length/2) - s.field.PenaltyDepth - 0.3
	if place.X = min(max(place.X, -limit), limit); rank%3 == 1 {
		way := towards(home, s.ball.Position).Rotate(wing * 0.04 * float64(1+rank/3))
		place = home.Add(way.Scale(soccer.Vec{X: s.field.PenaltyDepth, Y: s.field.PenaltyWidth / 2}.Len() + 0.15))
	}
	return s.goTo(me, place, s.ball.Position, elbowRoom)
}
