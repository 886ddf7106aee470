package soccer

import "math"

const (
	// maxSubstep, in seconds, keeps a long tick as accurate as the usual one of 1/60 s.
	maxSubstep = 1.0 / 59
	// maxSubsteps limits the substeps in each maxSubstep of simulated time.
	maxSubsteps = 16
	// In one substep a robot should move by at most this many metres relative to a nearby robot or wall.
	maxRobotApproach = 0.02
	// In one substep a robot's surface should move by at most this many metres if the ball is nearby.
	maxBallApproach = 0.008
	// contactMargin, in metres, is added to every distance within which two things count as nearby.
	contactMargin = 0.01
)

// Step advances the pitch by one tick.
func (p *Pitch) Step() {
	p.listPresentRobots()
	contactSpeed := p.findContacts()
	substeps := p.countSubsteps(contactSpeed)

	dt := p.config.Tick / float64(substeps)
	for range substeps {
		p.solveVelocities(dt)
		p.moveBall(dt)
		p.moveRobots(dt)
		p.applyBallImpulses()
		p.resolveOverlaps()
	}

	p.events = p.pendingEvents
	p.pendingEvents = Events{}
	p.ticks++
}

// listPresentRobots lists the robots on the field, and bounds the distance that any can move in this tick.
func (p *Pitch) listPresentRobots() {
	maxSpeedSquared := 0.0
	p.presentCount = 0
	for i := range p.robots {
		r := &p.robots[i]
		if !r.isPresent {
			continue
		}
		r.hasContact = false
		p.present[p.presentCount] = uint8(i)
		p.presentCount++
		if square := r.velocity.Dot(r.velocity); square > maxSpeedSquared {
			maxSpeedSquared = square
		}
	}

	// A collision can pass the fastest robot's speed on to any other, so one bound serves for all.
	blue := &p.chassis[Blue]
	yellow := &p.chassis[Yellow]
	maxAcceleration := wheelCount * max(blue.maxWheelForce*blue.invMass, yellow.maxWheelForce*yellow.invMass)
	tick := p.config.Tick
	p.maxTravel = mul(math.Sqrt(maxSpeedSquared)+mul(maxAcceleration, tick), tick)
}

// countSubsteps returns the number of substeps that this tick needs. contactSpeed is the highest
// relative speed of any contact.
func (p *Pitch) countSubsteps(contactSpeed float64) int {
	const minSubstepsNearBall = 2
	tick := p.config.Tick
	needed := max(tick/maxSubstep, contactSpeed*tick/maxRobotApproach)

	ballReach := p.config.Ball.Radius + p.maxTravel + mul(p.ball.Velocity.Len(), tick) + contactMargin
	for _, i := range p.present[:p.presentCount] {
		r := &p.robots[i]
		radius := p.chassis[r.team].Radius
		offset := r.position.Sub(p.ball.Position)
		if reach := radius + ballReach; offset.Dot(offset) < reach*reach {
			surfaceSpeed := r.velocity.Len() + mul(math.Abs(r.angularVelocity), radius/2)
			needed = max(needed, minSubstepsNearBall, surfaceSpeed*tick/maxBallApproach)
		}
	}

	allowed := maxSubsteps * max(1, tick/maxSubstep)
	return int(math.Ceil(min(needed, allowed)))
}

// moveRobots integrates the robots' poses over a substep, and charges their kickers.
func (p *Pitch) moveRobots(dt float64) {
	for _, i := range p.present[:p.presentCount] {
		r := &p.robots[i]
		r.position = r.position.addScaled(dt, r.velocity)
		r.forward = r.forward.rotateUnit(mul(dt, r.angularVelocity))
		if r.rechargeLeft > 0 {
			r.rechargeLeft -= dt
		}
	}
}

// applyBallImpulses gives the robots the impulses of this substep's collisions with the ball. That
// waits until they have moved, because the ball's path was computed for their earlier velocities.
func (p *Pitch) applyBallImpulses() {
	for i := range p.ballImpulseCount {
		impulse := &p.ballImpulses[i]
		r := &p.robots[impulse.robot]
		c := &p.chassis[r.team]
		r.velocity = r.velocity.addScaled(c.invMass, impulse.linear)
		r.angularVelocity += mul(c.invInertia, impulse.angular)
	}
	p.ballImpulseCount = 0
}
