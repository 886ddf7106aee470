package sparring

import (
	"math"

	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/soccer"
)

const (
	cruiseSpeed = 2.8
	// stopSpeed leaves room below the rule book's limit for the pushes of the avoidance.
	stopSpeed = referee.MaxStopSpeed - 0.25
	// plannedBraking, in m/s², is the deceleration that a robot counts on.
	plannedBraking = 2.6
	dribblerRPM    = 5000
	// safetyMargin is added to every distance that the rules ask for.
	safetyMargin = 0.08
	// ballClearance is how far outside a zone round the ball a robot aims.
	ballClearance = 0.04
)

// limits say where and how fast a robot may drive.
type limits struct {
	speed float64
	// ballRadius is the least distance from the robot's centre to the ball, or 0.
	ballRadius float64
	// avoidsPlacement stretches that zone from the ball to its spot.
	avoidsPlacement bool
	// mayEnter says which teams' defence areas are open to the robot.
	mayEnter [2]bool
	// reachesWalls lets the robot go as far beyond the lines as it must.
	reachesWalls bool
	// carry is added to the velocity, for following something that moves.
	carry soccer.Vec
}

// usualLimits returns what the referee's phase allows a robot that has no business with the ball.
func (s *situation) usualLimits() limits {
	const robotRadius, passingRadius = 0.09, 0.25
	phase := s.referee.Phase
	l := limits{speed: cruiseSpeed, avoidsPlacement: phase == referee.Placing}
	if phase <= referee.Placing {
		l.speed = stopSpeed
	}
	switch {
	case phase == referee.Running:
	case phase.IsPlay() && s.isOurRestart():
		l.ballRadius = passingRadius
	default:
		l.ballRadius = referee.KeepOutRadius + robotRadius + safetyMargin
	}
	return l
}

// areaMargin returns how far a robot's centre must stay from a team's defence area.
func (s *situation) areaMargin(me *player, owner soccer.Team) float64 {
	const inPlay = 0.03
	if owner != s.team && s.referee.Phase != referee.Running && s.referee.Phase != referee.Penalty {
		return me.Radius + referee.AreaMargin + safetyMargin
	}
	return me.Radius + inPlay
}

func perpendicular(v soccer.Vec) soccer.Vec { return soccer.Vec{X: -v.Y, Y: v.X} }

func clampLength(v soccer.Vec, limit float64) soccer.Vec {
	return v.Scale(min(1, limit/max(v.Len(), 1e-9)))
}

// brakingSpeed returns the speed from which a robot can still stop within a distance. For a negative
// distance it is negative, and takes the robot back.
func brakingSpeed(distance float64) float64 {
	const positionGain = 7
	speed := min(math.Sqrt(2*plannedBraking*math.Abs(distance)), positionGain*math.Abs(distance))
	return math.Copysign(speed, distance)
}

// bearingOf returns the angle by which a robot must turn to face a point.
func bearingOf(me *player, point soccer.Vec) float64 {
	bearing := point.Sub(me.Position).Angle() - me.Heading
	if math.Abs(bearing) > math.Pi {
		bearing -= math.Copysign(2*math.Pi, bearing)
	}
	return bearing
}

// driveTo drives a robot towards a target while it faces a point.
func (s *situation) driveTo(me *player, target, facing soccer.Vec, l limits) soccer.Command {
	const turnGain, maxTurn = 9, 8
	target = s.allowedTarget(me, target, &l)
	waypoint := s.waypointTo(me, target, &l)
	distance := referee.Distance(me.Position, waypoint) + referee.Distance(waypoint, target)
	velocity := referee.Direction(me.Position, waypoint).Scale(min(l.speed, brakingSpeed(distance))).Add(l.carry)

	velocity = s.avoidRobots(me, velocity, distance)
	velocity = s.avoidZones(me, velocity, target, &l)
	turn := referee.ClampAbs(turnGain*bearingOf(me, facing), maxTurn)
	return soccer.Command{Drive: soccer.Global, Velocity: clampLength(velocity, l.speed), Turn: turn}
}

// zoneCentre returns the point of the zone round the ball that is nearest to another point.
func (s *situation) zoneCentre(point soccer.Vec, l *limits) soccer.Vec {
	if l.avoidsPlacement {
		return referee.NearestOnSegment(point, s.Ball.Position, s.referee.Spot)
	}
	return s.Ball.Position
}

// allowedTarget moves a target out of the zones that the robot must keep out of.
func (s *situation) allowedTarget(me *player, target soccer.Vec, l *limits) soccer.Vec {
	beyondLines := 0.2
	if l.reachesWalls {
		beyondLines = math.Inf(1)
	}
	centre := s.zoneCentre(target, l)
	// During a placement a robot stays on its own side of the ball's way.
	crossesWay := l.avoidsPlacement && target.Sub(centre).Dot(me.Position.Sub(s.zoneCentre(me.Position, l))) < 0
	if crossesWay {
		target = me.Position
		centre = s.zoneCentre(target, l)
	}
	if radius := l.ballRadius + ballClearance; l.ballRadius > 0 && referee.Distance(centre, target) < radius {
		offset := referee.Direction(centre, target).Scale(radius)
		target = centre.Add(offset)
		if s.Inside(target, -beyondLines) != target {
			target = centre.Sub(offset)
		}
	}
	for owner := range soccer.Team(2) {
		if !l.mayEnter[owner] {
			target = s.OutsideArea(owner, target, s.areaMargin(me, owner))
		}
	}
	return s.Inside(target, -beyondLines)
}

// waypointTo returns the target, or the front corner of a defence area that lies in the way.
func (s *situation) waypointTo(me *player, target soccer.Vec, l *limits) soccer.Vec {
	const cornerClearance = 0.12
	for owner := range soccer.Team(2) {
		margin := s.areaMargin(me, owner)
		goal := s.GoalOf(owner)
		outward := referee.Forward(owner)
		side := float64(s.PenaltyWidth / 2)
		isBeside := (me.Position.X-goal.X)*outward < s.PenaltyDepth+margin && math.Abs(me.Position.Y) > side
		isTargetAcross := target.Y*math.Copysign(1, me.Position.Y) < side
		if isBeside && isTargetAcross && !l.mayEnter[owner] {
			return soccer.Vec{
				X: goal.X + math.Copysign(s.PenaltyDepth+margin+cornerClearance, outward),
				Y: math.Copysign(side+margin, me.Position.Y),
			}
		}
	}
	return target
}

// deflect limits the part of a velocity that goes along the unit vector inward. It turns a share of
// what it takes away to the side, so that the robot slides round the obstacle.
func deflect(velocity, inward soccer.Vec, allowed, sideShare float64) soccer.Vec {
	excess := velocity.Dot(inward) - allowed
	if excess <= 0 {
		return velocity
	}
	side := perpendicular(inward)
	if side.Dot(velocity) < 0 {
		side = side.Scale(-1)
	}
	return velocity.Sub(inward.Scale(excess)).Add(side.Scale(sideShare * excess))
}

// passesNear reports whether a robot with a velocity comes near a point, both as seen from the robot.
func passesNear(point, velocity soccer.Vec) bool {
	const near = 0.33
	ahead := point.Dot(velocity)
	aside := point.Dot(perpendicular(velocity))
	return ahead > 0 && aside*aside < near*near*velocity.Dot(velocity)
}

// avoidRobots keeps the speed towards every other robot so low that a meeting is no crash.
// distance is how far the robot has to go. It need not pass a robot that is farther away.
func (s *situation) avoidRobots(me *player, velocity soccer.Vec, distance float64) soccer.Vec {
	const lookAhead, contactSpeed, brakingShare, spacing = 2, 0.25, 0.7, 0.05
	players := s.Players()
	for i := range players {
		other := &players[i]
		offset := other.Position.Sub(me.Position)
		if other == me || offset.Dot(offset) > lookAhead*lookAhead {
			continue
		}
		// A robot has to slow down only if its wanted or its present course passes near the other one.
		if !passesNear(offset, velocity.Sub(other.Velocity)) && !passesNear(offset, me.Velocity.Sub(other.Velocity)) {
			continue
		}
		inward := referee.Direction(me.Position, other.Position)
		gap := offset.Len() - me.Radius - other.Radius
		allowed := contactSpeed + float64(brakingShare*brakingSpeed(max(0, gap-spacing))) + other.Velocity.Dot(inward)
		sideShare := 0.0
		if distance > gap+me.Radius {
			sideShare = 1
		}
		velocity = deflect(velocity, inward, max(allowed, -contactSpeed), sideShare)
	}
	return velocity
}

// avoidZones keeps a robot out of the zone round the ball and out of the defence areas, or takes it out of them.
func (s *situation) avoidZones(me *player, velocity, target soccer.Vec, l *limits) soccer.Vec {
	if l.ballRadius > 0 {
		centre := s.zoneCentre(me.Position, l)
		inward := referee.Direction(me.Position, centre)
		gap := referee.Distance(me.Position, centre) - l.ballRadius
		// A robot between a placement and a wall has no way out but across it.
		mustCross := l.avoidsPlacement && gap < 0 && target.Sub(centre).Dot(inward) > 0
		if !mustCross {
			velocity = deflect(velocity, inward, brakingSpeed(gap), 0.7)
		}
	}
	for owner := range soccer.Team(2) {
		if distance, outward := s.AreaDistance(owner, me.Position); !l.mayEnter[owner] {
			velocity = deflect(velocity, outward.Scale(-1), brakingSpeed(distance-s.areaMargin(me, owner)), 0)
		}
	}
	return velocity
}
