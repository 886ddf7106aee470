package soccer

import "math"

const (
	// catchTime is how long a dribbler's grip works against the ball's rebound, in seconds.
	catchTime = 0.1
	// A dribbler pulls the ball in at pullRate, and to the middle of the front at centeringRate, both in 1/s.
	pullRate      = 30.0
	centeringRate = 6.0
	// A kick that is steeper than minChipAngle, in radians, is limited by the model's MaxChip.
	minChipAngle = 0.01
	// minRechargeTime, in seconds, keeps a kicker from firing twice in one substep.
	minRechargeTime = 1e-9
)

// isBallAtKicker reports whether the ball is in the box before a robot's front that the kicker reaches.
func (p *Pitch) isBallAtKicker(r *robot, at pose) bool {
	c := &p.chassis[r.team]
	radius := p.config.Ball.Radius
	local := p.ball.Position.Sub(at.position).toLocal(at.forward)
	return math.Abs(local.X-c.Front) <= c.KickerReach+radius &&
		math.Abs(local.Y) <= c.KickerWidth/2 &&
		p.ball.Height+radius <= c.KickerHeight
}

// grip returns the acceleration that the dribbler can give the ball at its present speed, in m/s².
func (r *robot) grip(c *chassis) float64 {
	return mul(c.Grip, clamp(r.command.Dribble/c.GripRPM, 0, 1))
}

// kickOrDribble lets each robot that has the ball kick it or pull at it. It reports whether a dribbler holds the ball.
func (p *Pitch) kickOrDribble(dt float64) (isHeld bool) {
	for _, i := range p.present[:p.presentCount] {
		r := &p.robots[i]
		isActive := r.command.Kick != 0 || r.command.Dribble > 0
		if !isActive || !p.isBallAtKicker(r, r.pose()) {
			continue
		}
		if p.tryKick(int(i), r.pose()) {
			return false
		}

		// The dribbler rests while the kicker recharges, so that it does not hold back the kicked ball.
		grip := r.grip(&p.chassis[r.team])
		if grip == 0 || r.rechargeLeft > 0 || p.ball.isFlying() {
			continue
		}
		p.dribble(r, grip, dt)
		p.recordTouch(int(i))
		// A grip that is weaker than rolling friction leaves the ball to coast.
		isHeld = isHeld || grip > p.config.Ball.Roll
	}
	return isHeld
}

// dribble steers the ball towards the middle of the robot's front, as far as the grip allows.
func (p *Pitch) dribble(r *robot, grip, dt float64) {
	b := &p.ball
	restingDistance := p.chassis[r.team].Front + p.config.Ball.Radius + slop
	local := b.Position.Sub(r.position).toLocal(r.forward)
	local.X += mul(restingDistance-local.X, min(1, pullRate*dt))
	local.Y -= mul(local.Y, min(1, centeringRate*dt))

	end := r.poseAfter(dt)
	target := end.position.Add(local.toWorld(end.forward))
	neededVelocity := target.Sub(b.Position).Scale(1 / dt)
	b.Velocity = b.Velocity.Add(neededVelocity.Sub(b.Velocity).clampLength(grip * dt))
}

// tryKick fires a robot's kicker if it is armed, is charged and has the ball, and reports whether it fired.
// As in grSim, the ball keeps its sideways velocity, and its rebound from the front adds to the kick.
func (p *Pitch) tryKick(index int, at pose) bool {
	r := &p.robots[index]
	b := &p.ball
	if r.command.Kick == 0 || r.rechargeLeft > 0 || !p.isBallAtKicker(r, at) {
		return false
	}
	c := &p.chassis[r.team]
	maxKick := c.MaxKick
	if r.command.KickAngle > minChipAngle {
		maxKick = c.MaxChip
	}
	launch := r.command.kickDirection.Scale(min(r.command.Kick, maxKick, maxSpeed))

	local := b.Velocity.toLocal(at.forward)
	frontSpeed := r.velocityAt(b.Position.Sub(at.position)).Dot(at.forward)
	rebound := mul(c.FrontBounce, max(0, frontSpeed-local.X))
	local.X = max(launch.X+rebound, frontSpeed)

	b.Velocity = local.toWorld(at.forward)
	b.Climb = launch.Y
	b.Spin = Vec{}
	b.hops = 0
	r.rechargeLeft = max(c.KickerRechargeTime, minRechargeTime)
	p.pendingEvents.Kicked[r.team] |= 1 << (index % MaxRobots)
	p.recordTouch(index)
	return true
}
