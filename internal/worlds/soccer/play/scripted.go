package play

import (
	"math"

	"github.com/myriad/myriad/soccer"
)

// The scripted team's figures are in metres, seconds and radians, and were tuned by watching it
// play. A product that feeds a sum is converted with float64, which keeps the two from being fused.

// A situation is one team's view of one moment.
type situation struct {
	pitch *soccer.Pitch
	team  soccer.Team
	field soccer.Field
	ball  soccer.Ball
	// opponentGoal is the middle of the goal that the team attacks.
	opponentGoal soccer.Vec
	// players holds the robots of both teams, of which the first playerCount are in use.
	players     [2 * soccer.MaxRobots]player
	playerCount int
}

type player struct {
	soccer.RobotID
	soccer.Robot
}

// Scripted commands a whole team for one tick. It remembers nothing, so it can play on from any state.
// The robot with the lowest number keeps goal, the nearest other one goes for the ball, and the rest support it.
func Scripted(p *soccer.Pitch, team soccer.Team) {
	s := situation{pitch: p, team: team, field: p.Config().Field, ball: p.Ball()}
	s.opponentGoal.X = attackSign(team) * s.field.Length / 2
	for id, robot := range Robots(p) {
		s.players[s.playerCount] = player{RobotID: id, Robot: robot}
		s.playerCount++
	}

	keeper, striker := s.chooseRoles()
	for i := range s.playerCount {
		me := &s.players[i]
		if me.Team != team {
			continue
		}
		var c soccer.Command
		switch {
		case i == keeper:
			c = s.keepGoal(me)
		case i == striker && !s.isInDefenceArea(s.ball.Position):
			c = s.attack(me)
		default:
			c = s.support(me, i-keeper)
		}
		_ = p.Command(me.RobotID, c) // The robot is present, and the values are in range.
	}
}

// chooseRoles returns the indexes of the keeper and the striker. Either is -1 if the team has too few robots.
func (s *situation) chooseRoles() (keeper, striker int) {
	keeper = -1
	striker = -1
	nearest := math.Inf(1)
	for i := range s.playerCount {
		p := &s.players[i]
		if p.Team != s.team {
			continue
		}
		if keeper < 0 {
			keeper = i
		} else if distance := p.Position.Sub(s.interception(p)).Len(); distance < nearest {
			striker = i
			nearest = distance
		}
	}
	return keeper, striker
}

func (s *situation) isInDefenceArea(point soccer.Vec) bool {
	return math.Abs(point.X) > float64(s.field.Length/2)-s.field.PenaltyDepth &&
		math.Abs(point.Y) < s.field.PenaltyWidth/2
}

// attack drives the striker to the ball, and plays the ball once it has it.
func (s *situation) attack(me *player) soccer.Command {
	const nearBall, avoidanceRadius, maxApproachAngle, standOff = 0.6, 0.3, 0.4, 0.2
	if s.pitch.HasBall(me.RobotID) {
		return s.playBall(me)
	}

	target := s.interception(me)
	radius := 0.0
	if target.Sub(me.Position).Len() > nearBall {
		radius = avoidanceRadius
	} else if math.Abs(me.bearingOf(s.ball.Position)) > maxApproachAngle {
		// The robot must face the ball first, or its hull would knock the ball away.
		target = target.Add(unitTowards(target, me.Position).Scale(standOff))
	}
	c := s.driveTo(me, target, radius)
	c.Dribble = dribblerRPM
	return c
}

// playBall turns a robot that has the ball towards its target, and then kicks.
func (s *situation) playBall(me *player) soccer.Command {
	const turnGain, maxTurn, distanceToBall, aimTolerance = 11, 4.5, 0.1, 0.015
	const minClearance, maxChipSpeed = 0.12, 4.2
	target, speed := s.chooseTarget(me)
	bearing := me.bearingOf(target)

	// The robot circles the ball, so that the ball stays where it is.
	c := soccer.Command{Turn: clampAbs(turnGain*bearing, maxTurn), Dribble: dribblerRPM}
	c.Velocity.Y = -distanceToBall * c.Turn
	if math.Abs(bearing) >= aimTolerance {
		return c
	}

	c.Kick = speed
	oneMetreOn := s.ball.Position.Add(unitTowards(s.ball.Position, target))
	if s.clearance(s.ball.Position, oneMetreOn) < minClearance {
		c.Kick = min(speed, maxChipSpeed)
		c.KickAngle = math.Pi / 4
	}
	return c
}

// chooseTarget scores a shot at each corner of the goal and a pass to each team-mate, and returns the best.
// A shot scores by its clearance and nearness, and a pass by its clearance and the ground that it gains.
func (s *situation) chooseTarget(me *player) (target soccer.Vec, speed float64) {
	const shotSpeed, shotRange, ampleShotClearance, nearnessWeight = 6.3, 4.2, 0.3, 0.1
	from := s.ball.Position
	best := math.Inf(-1)
	for _, shareOfGoal := range [...]float64{-0.4, 0.4} {
		corner := soccer.Vec{X: s.opponentGoal.X, Y: float64(shareOfGoal * s.field.GoalWidth)}
		nearness := float64(nearnessWeight * (shotRange - corner.Sub(from).Len()))
		if score := min(s.clearance(from, corner), ampleShotClearance) + nearness; score > best {
			target = corner
			speed = shotSpeed
			best = score
		}
	}

	const minPassLength, maxBackPass = 1.2, 1
	const amplePassClearance, clearanceWeight, gainWeight, passPenalty = 0.4, 0.6, 0.03, 0.1
	const basePassSpeed, speedPerMetre, maxPassSpeed = 2.4, 0.45, 5
	for i := range s.playerCount {
		mate := &s.players[i]
		gain := (mate.Position.X - from.X) * attackSign(s.team)
		distance := mate.Position.Sub(from).Len()
		if mate.Team != s.team || mate == me || distance <= minPassLength || gain <= -maxBackPass {
			continue
		}
		clearance := min(s.clearance(from, mate.Position), amplePassClearance)
		if score := float64(clearanceWeight*clearance) + float64(gainWeight*gain) - passPenalty; score > best {
			target = mate.Position
			speed = min(basePassSpeed+float64(speedPerMetre*distance), maxPassSpeed)
			best = score
		}
	}
	return target, speed
}

// keepGoal holds the keeper between the ball and its goal, and clears a slow ball from its defence area.
func (s *situation) keepGoal(me *player) soccer.Command {
	const slowBall, guardRadius, minDistanceFromLine = 0.5, 0.35, 0.12
	// The keeper dives only for a shot within this distance. One that saw every shot could not be beaten.
	const reactionDistance = 1.5
	goal, ball := s.opponentGoal.Scale(-1), &s.ball

	isInOwnArea := ball.Position.X*goal.X > 0 && s.isInDefenceArea(ball.Position)
	isBeforeLine := math.Abs(ball.Position.X) < math.Abs(goal.X)
	if isInOwnArea && isBeforeLine && ball.Velocity.Len() < slowBall {
		return s.attack(me)
	}

	target := goal.Add(unitTowards(goal, ball.Position).Scale(guardRadius))
	target.X = goal.X + float64(attackSign(s.team)*max(math.Abs(target.X-goal.X), minDistanceFromLine))
	isIncoming := ball.Velocity.X*goal.X > 1
	if isIncoming && ball.Position.Sub(goal).Len() < reactionDistance {
		target.Y = ball.Position.Y + ball.Velocity.Y*(target.X-ball.Position.X)/ball.Velocity.X
	}
	target.Y = clampAbs(target.Y, s.field.GoalWidth/2)
	return s.driveTo(me, target, 0)
}

// support places a robot by its rank, which counts from the keeper. Every third robot defends
// the goal. The others spread over both wings, and shift with the ball.
func (s *situation) support(me *player, rank int) soccer.Command {
	const avoidanceRadius = 0.45
	wing := float64(1 - 2*(rank%2))
	if rank%3 == 1 {
		// Defenders stand side by side on an arc just outside the defence area.
		const angleBetween, beyondArea = 0.04, 0.15
		goal := s.opponentGoal.Scale(-1)
		outward := unitTowards(goal, s.ball.Position).Rotate(wing * angleBetween * float64(1+rank/3))
		radius := soccer.Vec{X: s.field.PenaltyDepth, Y: s.field.PenaltyWidth / 2}.Len() + beyondArea
		return s.driveTo(me, goal.Add(outward.Scale(radius)), avoidanceRadius)
	}

	const ballWeight, areaMargin = 0.35, 0.3
	// The ranks take four rows and five lanes in turn. These are shares of the field's length and width.
	row := float64(0.1*float64(rank%4)) - 0.02
	lane := 0.14 + float64(0.05*float64(rank%5))
	x := float64(attackSign(s.team)*s.field.Length*row) + float64(ballWeight*s.ball.Position.X)
	maxX := float64(s.field.Length/2) - s.field.PenaltyDepth - areaMargin
	return s.driveTo(me, soccer.Vec{X: clampAbs(x, maxX), Y: wing * s.field.Width * lane}, avoidanceRadius)
}
