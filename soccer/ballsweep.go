package soccer

import "math"

// The ball's collisions are found by conservative advancement. At each stop the ball bounces off
// whatever it touches. Then every nearby obstacle gives a lower bound on the time until the ball
// could be sweepDepth inside it, and the ball coasts for the smallest of those times. So no speed
// can carry the ball through anything.

const (
	// sweepDepth is the deepest that the ball can get into an obstacle unnoticed, in metres.
	sweepDepth = 1e-4
	// maxSweepStops ends the substep of a ball that rattles in a gap. The ball then waits where it is.
	maxSweepStops = 96
	// ballFriction is the coefficient of friction between the ball and a wall or a robot.
	ballFriction = 0.1
	// noRobot stands for a wall where a robot's index is expected.
	noRobot = -1
)

// A ballImpulse is the sum of the impulses that the ball has given one robot in this substep.
type ballImpulse struct {
	robot   int
	linear  Vec     // N·s, in the field's frame
	angular float64 // N·m·s
}

// moveBall takes the ball through a substep.
func (p *Pitch) moveBall(dt float64) {
	b := &p.ball
	isHeld, hasBackspin := p.kickOrDribble(dt)
	now := 0.0
	for range maxSweepStops {
		freeTime, hasKicked := p.collideBall(now, dt-now)
		p.detectGoalOrOut()
		if now == dt {
			return
		}

		step := min(freeTime, dt-now)
		isHeld = isHeld && !hasKicked
		if isHeld {
			b.Position = b.Position.addScaled(step, b.Velocity)
			if !hasBackspin {
				b.Spin = b.Velocity
			}
		} else {
			b.coast(step, &p.config.Ball, p.config.Gravity)
		}
		now += step

		if freeTime == math.Inf(1) {
			p.detectGoalOrOut()
			return
		}
		if step < freeTime {
			// The substep is over. This keeps rounding from leaving a sliver of it.
			now = dt
		}
	}
}

// collideBall bounces the ball off what it touches at a moment of the substep. It returns how long the
// ball is then sure to stay free. That is infinite if nothing is within reach in the time left.
func (p *Pitch) collideBall(now, timeLeft float64) (freeTime float64, hasKicked bool) {
	b, model := &p.ball, &p.config.Ball
	maxAcceleration := max(model.Slide, model.Roll, p.config.Gravity)
	reach := model.Radius + sweepDepth + mul(timeLeft, b.Velocity.Len()+mul(maxAcceleration/2, timeLeft))
	freeTime = math.Inf(1)
	hasBounced := false

	if !p.arena.isClear(b.Position, reach) {
		for wall := range p.arena.walls {
			s := p.ballToWall(wall)
			if s.gap <= 0 {
				hasBounced = p.bounce(s, noRobot, pose{}) || hasBounced
			}
			if s.gap+model.Radius < reach {
				freeTime = min(freeTime, b.timeToImpact(s, Vec{}, 0, maxAcceleration))
			}
		}
	}

	for _, i := range p.present[:p.presentCount] {
		r := &p.robots[i]
		c := &p.chassis[r.team]
		offset := r.position.Sub(b.Position)
		if pairReach := reach + c.Radius + p.maxTravel; offset.Dot(offset) > pairReach*pairReach {
			continue
		}
		at := r.poseAfter(now)
		s := p.ballToRobot(r, at)
		if s.gap <= 0 {
			p.recordTouch(int(i))
			kicks := s.isFront && p.tryKick(int(i), at)
			hasKicked = hasKicked || kicks
			hasBounced = p.bounce(s, int(i), at) || kicks || hasBounced
		}
		cornerSpeed := mul(math.Abs(r.angularVelocity), c.frontHalfWidth)
		freeTime = min(freeTime, b.timeToImpact(s, r.velocity, cornerSpeed, maxAcceleration))
	}

	if hasBounced {
		// Bounds from before the bounce no longer hold, so the ball moves by at most sweepDepth.
		freeTime = min(freeTime, sweepDepth/(b.Velocity.Len()+math.Abs(b.Climb)+1))
	}
	return freeTime, hasKicked
}

// timeToImpact returns a lower bound on the time until the ball is sweepDepth inside an obstacle.
// The obstacle moves at a velocity, and its turning closes the gap at no more than cornerSpeed.
// Every obstacle is convex, so only the ball's acceleration can make the gap close faster than it does now.
func (b *ball) timeToImpact(s separation, velocity Vec, cornerSpeed, maxAcceleration float64) float64 {
	closingSpeed := cornerSpeed - b.Velocity.Sub(velocity).Dot(s.normal) - mul(b.Climb, s.normalZ)
	if b.isFlying() {
		// A hop changes the velocity at once, so no component that opens the gap can be relied on.
		horizontal := max(0, -b.Velocity.Dot(s.normal))
		vertical := max(0, mul(-b.Climb, s.normalZ))
		closingSpeed = max(closingSpeed, cornerSpeed+velocity.Dot(s.normal)+horizontal+vertical)
	}
	// This is the positive root of closingSpeed·t + maxAcceleration·t²/2 = distance.
	distance := max(s.gap, 0) + sweepDepth
	root := math.Sqrt(mul(closingSpeed, closingSpeed) + mul(2*maxAcceleration, distance))
	return 2 * distance / (closingSpeed + root)
}

// bounce moves the ball out of a robot, or out of a wall if index is noRobot. If the ball was
// approaching, bounce applies the collision's impulse and reports true.
func (p *Pitch) bounce(s separation, index int, at pose) bool {
	b, model := &p.ball, &p.config.Ball
	b.moveToSurface(s)

	var surfaceVelocity, lever Vec
	var received *ballImpulse
	restitution := model.Bounce
	var catcher *robot
	invMass := 1 / model.Mass
	if index != noRobot {
		r := &p.robots[index]
		c := &p.chassis[r.team]
		received = p.ballImpulseOn(index)
		lever = b.Position.addScaled(-model.Radius, s.normal).Sub(at.position)
		surfaceVelocity = r.velocityAt(lever).
			addScaled(c.invMass, received.linear).
			addScaled(c.invInertia*received.angular, lever.perpendicular())
		// This bounds the robot's inverse effective mass in every direction, so no impulse adds energy.
		invMass += c.invMass + mul(lever.Dot(lever), c.invInertia)
		if s.isFront {
			restitution = c.FrontBounce
			catcher = r
		}
	}

	relativeVelocity := b.Velocity.Sub(surfaceVelocity)
	closingSpeed := -relativeVelocity.Dot(s.normal) - mul(b.Climb, s.normalZ)
	if closingSpeed <= 0 {
		return false
	}
	if closingSpeed < model.MinBounce {
		restitution = 0
	}
	reboundSpeed := mul(restitution, closingSpeed)
	if catcher != nil {
		reboundSpeed = catcher.dampRebound(&p.chassis[catcher.team], closingSpeed, reboundSpeed)
	}
	normalImpulse := (closingSpeed + reboundSpeed) / invMass

	slip := relativeVelocity.addScaled(closingSpeed, s.normal)
	if isEdge := s.normalZ > 0 && s.normalZ < 1; isEdge {
		slip = Vec{} // An edge has no friction.
	}
	frictionImpulse := slip.Scale(1 / invMass).clampLength(ballFriction * normalImpulse)
	impulse := s.normal.Scale(normalImpulse).Sub(frictionImpulse)

	b.Velocity = b.Velocity.addScaled(1/model.Mass, impulse)
	b.Climb += normalImpulse * s.normalZ / model.Mass
	// The ball loses its topspin, which would otherwise drive it back into the obstacle.
	b.Spin = b.Spin.addScaled(-min(b.Spin.Dot(s.normal), 0), s.normal)
	if received != nil {
		received.linear = received.linear.Sub(impulse)
		received.angular -= lever.perpendicular().Dot(impulse)
	}
	return true
}

// ballImpulseOn returns a robot's entry in the list of ball impulses, and adds one if there is none.
func (p *Pitch) ballImpulseOn(robot int) *ballImpulse {
	for i := range p.ballImpulseCount {
		if p.ballImpulses[i].robot == robot {
			return &p.ballImpulses[i]
		}
	}
	added := &p.ballImpulses[p.ballImpulseCount]
	p.ballImpulseCount++
	*added = ballImpulse{robot: robot}
	return added
}

func (p *Pitch) recordTouch(robot int) {
	p.pendingEvents.Touched[robot/MaxRobots] |= 1 << (robot % MaxRobots)
}

// detectGoalOrOut records an event at the moment when the ball has wholly left the field.
func (p *Pitch) detectGoalOrOut() {
	b, field := &p.ball, &p.config.Field
	radius := p.config.Ball.Radius
	wasOut := b.isOut
	b.isOut = field.isOutside(b.Position, radius)
	if wasOut || !b.isOut {
		return
	}
	switch {
	case math.Abs(b.Position.Y) > field.GoalWidth/2 || b.Height+radius > field.GoalHeight:
		p.pendingEvents.Out = true
	case b.Position.X < 0:
		p.pendingEvents.Goal[Blue] = true
	default:
		p.pendingEvents.Goal[Yellow] = true
	}
}
