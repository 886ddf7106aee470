package sparring

import (
	"math"
	"time"

	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/soccer"
)

// shotSpeed leaves room below the rule book's 6.5 m/s for the robot's own motion.
const shotSpeed = 5.6

// A kick says where to send the ball, and how.
type kick struct {
	target soccer.Vec
	speed  float64
	isChip bool
}

// arm adds a kick to a command.
func (k kick) arm(c *soccer.Command) {
	c.Kick = k.speed
	if k.isChip {
		c.KickAngle = math.Pi / 4
	}
}

// ballAfter predicts where the ball will be if nobody touches it. It counts a sliding ball at its rolling speed.
func (s *situation) ballAfter(seconds float64) soccer.Vec {
	ball, model := &s.Ball, &s.BallModel
	rolling := ball.Velocity
	if ball.Height == 0 {
		rolling = ball.Velocity.Scale(model.Switch).Add(ball.Spin.Scale(1 - model.Switch))
	}
	speed := rolling.Len()
	seconds = min(seconds, speed/model.Roll)
	distance := seconds * (speed - float64(model.Roll*seconds/2))
	return ball.Position.Add(referee.Direction(soccer.Vec{}, rolling).Scale(distance))
}

// The ball's path is predicted at pathSteps times, pathStep seconds apart.
const (
	pathSteps = 25
	pathStep  = 0.1
)

// predictPath fills in the ball's path, as far as the ball moves and stays on the field.
func (s *situation) predictPath() {
	for step := range pathSteps {
		point := s.ballAfter(float64(step) * pathStep)
		s.path[step] = s.Inside(point, 0)
		s.pathLength = step + 1
		if s.path[step] != point || step > 0 && point == s.path[step-1] {
			return
		}
	}
}

// interception returns the first point of the ball's path that a robot can reach in time, and a rank
// that is lower for a robot that gets the ball sooner.
func (s *situation) interception(p *player) (point soccer.Vec, rank float64) {
	const acceleration, reach = 2.2, 0.12
	var seconds float64
	for step := range s.pathLength {
		point = s.path[step]
		seconds = float64(float64(step) * pathStep)
		radius := reach + min(acceleration*seconds*seconds/2, cruiseSpeed*seconds)
		if offset := point.Sub(p.Position); offset.Dot(offset) < radius*radius {
			break
		}
	}
	// The second term orders the robots that arrive in the same step, or too late.
	return point, seconds + referee.Distance(p.Position, point)/cruiseSpeed
}

// firstToBall returns the field player that can reach the ball first, or nil.
func (s *situation) firstToBall() (first *player) {
	barred, isBarred := s.referee.BarredRobot()
	soonest := math.Inf(1)
	for i := range s.mates {
		p := &s.mates[i]
		if p == s.keeper || isBarred && p.RobotID == barred {
			continue
		}
		if _, rank := s.interception(p); rank < soonest {
			first = p
			soonest = rank
		}
	}
	return first
}

// attack takes the striker to the ball in open play, and plays the ball once it has it.
func (s *situation) attack(me *player) soccer.Command {
	const waitingDistance = 0.4
	for owner := range soccer.Team(2) {
		// A slow ball in a defence area is the keeper's.
		if distance, _ := s.AreaDistance(owner, s.Ball.Position); distance < 0 && s.Ball.Velocity.Len() < 1 {
			target := s.OutsideArea(owner, s.Ball.Position, waitingDistance)
			if owner == s.team {
				target = s.station(len(s.mates))
			}
			return s.driveTo(me, target, s.Ball.Position, s.usualLimits())
		}
	}
	if s.pitch.HasBall(me.RobotID) {
		return s.playBall(me, s.chooseKick(me))
	}
	return s.fetchBall(me, s.usualLimits())
}

// fetchBall drives a robot to where it can meet the ball with its dribbler.
func (s *situation) fetchBall(me *player, l limits) soccer.Command {
	const incomingSpeed, nearBall, maxApproachAngle, standOff, contactDistance = 0.7, 0.5, 0.35, 0.2, 0.05
	ball := &s.Ball
	target, _ := s.interception(me)
	if l.reachesWalls {
		target = ball.Position
	}
	towardsMe := referee.Direction(ball.Position, me.Position)
	switch {
	case ball.Velocity.Dot(towardsMe) > incomingSpeed:
		// The robot steps into the ball's way, and lets it come.
		onPath := referee.NearestOnSegment(me.Position, ball.Position, s.ballAfter(math.Inf(1)))
		if referee.Distance(onPath, me.Position) < nearBall {
			target = onPath
		}
	case referee.Distance(ball.Position, me.Position) < nearBall:
		l.carry = ball.Velocity
		target = ball.Position.Add(towardsMe.Scale(contactDistance))
		if math.Abs(bearingOf(me, ball.Position)) > maxApproachAngle {
			// The robot must face the ball first, or its hull would knock the ball away.
			target = ball.Position.Add(towardsMe.Scale(standOff))
		}
	}
	c := s.driveTo(me, target, ball.Position, l)
	c.Dribble = dribblerRPM
	return c
}

// playBall turns a robot that has the ball towards its target, and then kicks.
func (s *situation) playBall(me *player, k kick) soccer.Command {
	const turnGain, maxTurn, distanceToBall, aimTolerance, maxSlip = 12, 5, 0.1, 0.02, 0.3
	const aimError, maxCarryingSpeed = 0.035, 2.1
	bearing := bearingOf(me, k.target) + float64(aimError*s.jitter(forAim, time.Second))

	// The robot circles the ball, so that the ball stays where it is.
	c := soccer.Command{Turn: referee.ClampAbs(turnGain*bearing, maxTurn), Dribble: dribblerRPM}
	c.Velocity.Y = -distanceToBall * c.Turn
	if me.Velocity.Len() > maxCarryingSpeed {
		c.Dribble = 0 // The robot could not stop within the metre for which it may dribble.
	}
	if s.isNearArea(me) {
		c.Velocity = soccer.Vec{} // The robot turns on the spot, so that it stays out of the area.
	}

	// When the ball has not been kicked for long, the robot settles for less and less, so that play goes on.
	const patience, loosening = 4, 0.1
	slack := float64(loosening * max(0, s.referee.SinceLastKick().Seconds()-patience))
	if math.Abs(bearing) < aimTolerance+slack && s.Ball.Velocity.Len() < maxSlip+slack {
		k.arm(&c)
	}
	return c
}

// isNearArea reports whether circling the ball could take a robot into the other team's defence area.
func (s *situation) isNearArea(me *player) bool {
	distance, _ := s.AreaDistance(referee.Opponent(s.team), s.Ball.Position)
	return distance < 2.5*me.Radius
}

// chooseKick scores shots at several points of the goal and a pass to each team-mate, and returns the best.
// A choice that needs less turning scores a little higher, so that the robot keeps to it.
func (s *situation) chooseKick(me *player) (best kick) {
	const turnWeight = 0.03
	bestScore := math.Inf(-1)
	consider := func(k kick, score float64) {
		score -= float64(turnWeight * math.Abs(bearingOf(me, k.target)))
		if score > bestScore {
			best = k
			bestScore = score
		}
	}

	const ampleClearance, nearnessWeight, daringWeight = 0.25, 0.09, 0.05
	from := s.Ball.Position
	shotRange := float64(0.42 * s.Length)
	for _, shareOfGoal := range [...]float64{-0.4, -0.2, 0.2, 0.4} {
		target := soccer.Vec{X: s.farGoal.X, Y: float64(shareOfGoal * s.GoalWidth)}
		nearness := float64(nearnessWeight * (shotRange - referee.Distance(from, target)))
		daring := float64(daringWeight * s.jitter(forDaring, 4*time.Second))
		consider(kick{target: target, speed: shotSpeed}, min(s.clearance(from, target), ampleClearance)+nearness+daring)
	}
	for i := range s.mates {
		if mate := &s.mates[i]; mate != me && mate != s.keeper {
			consider(s.passTo(mate.Position), s.scorePass(mate.Position))
		}
	}
	return best
}

// scorePass rates a pass by how free its way is, by the ground that it gains, and by the shot that it opens.
func (s *situation) scorePass(to soccer.Vec) float64 {
	const minLength, ampleClearance, clearanceWeight, gainWeight, shotWeight, penalty = 1.2, 0.4, 0.4, 0.035, 0.2, 0.1
	from := s.Ball.Position
	if referee.Distance(from, to) < minLength {
		return math.Inf(-1)
	}
	freedom := float64(clearanceWeight * min(s.clearance(from, to), ampleClearance))
	gain := float64(gainWeight * (referee.Distance(from, s.farGoal) - referee.Distance(to, s.farGoal)))
	opening := float64(shotWeight * min(s.clearance(to, s.farGoal), ampleClearance))
	return freedom + gain + opening - penalty
}

// passTo returns the kick that brings the ball to a point at a speed that can be caught. If an
// opponent is in the way, it is a chip.
func (s *situation) passTo(target soccer.Vec) kick {
	const arrivalSpeed, minClearance, shareInFlight, maxChipSpeed = 1.7, 0.13, 0.6, 5
	distance := referee.Distance(s.Ball.Position, target)
	if s.clearance(s.Ball.Position, target) < minClearance {
		return kick{target: target, speed: min(math.Sqrt(s.Gravity*shareInFlight*distance), maxChipSpeed), isChip: true}
	}
	rollingSpeed := math.Sqrt(arrivalSpeed*arrivalSpeed + float64(2*s.BallModel.Roll*distance))
	return kick{target: target, speed: min(rollingSpeed/s.BallModel.Switch, shotSpeed)}
}

// clearance returns the distance from the line between two points to the nearest opponent, up to 1 m.
// Opponents behind the first point do not count.
func (s *situation) clearance(from, to soccer.Vec) float64 {
	nearest := 1.0
	for i := range s.rivals {
		if position := s.rivals[i].Position; position.Sub(from).Dot(to.Sub(from)) > 0 {
			nearest = min(nearest, referee.Distance(position, referee.NearestOnSegment(position, from, to)))
		}
	}
	return nearest
}
