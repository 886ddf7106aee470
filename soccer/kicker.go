package soccer

import "math"

const (
	// catchTime is how long a dribbler's grip works against the ball's rebound, in seconds.
	catchTime = 0.1
	// A dribbler pulls the ball in at pullRate, and to the middle of the front at centeringRate, both in 1/s.
	pullRate      = 30.0
	centeringRate = 6.0
	// A dribbler that has a CatchSpeed gets no hold on a ball that leaves faster than escapeSpeed, in m/s.
	escapeSpeed = 0.15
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

// dribblerStrength returns the share of its full effect that the dribbler has at its present speed.
func (r *robot) dribblerStrength(c *chassis) float64 {
	if c.NoRPMCurve && r.command.Dribble > 0 {
		return 1
	}
	return clamp(r.command.Dribble/c.GripRPM, 0, 1)
}

// grip returns the acceleration that the dribbler can give the ball at its present speed, in m/s².
func (r *robot) grip(c *chassis) float64 { return mul(c.Grip, r.dribblerStrength(c)) }

// dampRebound returns what the dribbler leaves of the rebound of a ball that hits the front. All speeds are in m/s.
func (r *robot) dampRebound(c *chassis, closingSpeed, reboundSpeed float64) float64 {
	switch {
	case c.CatchSpeed == 0:
		return max(0, reboundSpeed-mul(catchTime, r.grip(c)))
	case closingSpeed <= c.CatchSpeed*r.dribblerStrength(c):
		return 0
	default:
		// The dribbler's damper has reached the end of its travel.
		return reboundSpeed
	}
}

// kickOrDribble lets each robot that has the ball kick it or pull at it. It reports whether a dribbler
// holds the ball, and whether one that does so gives it backspin.
func (p *Pitch) kickOrDribble(dt float64) (isHeld, hasBackspin bool) {
	b := &p.ball
	// Dribblers with flat fronts act together, by the mean of their pulls. Others act one after another.
	var jointPull Vec
	jointCount := 0
	for _, i := range p.present[:p.presentCount] {
		r := &p.robots[i]
		isActive := r.command.Kick != 0 || r.command.Dribble > 0
		if !isActive || !p.isBallAtKicker(r, r.pose()) {
			continue
		}
		if p.tryKick(int(i), r.pose()) {
			return false, false
		}

		// The dribbler rests while the kicker recharges, so that it does not hold back the kicked ball.
		c := &p.chassis[r.team]
		grip := r.grip(c)
		if grip == 0 || r.rechargeLeft > 0 || b.isFlying() || p.isBallEscaping(r) {
			continue
		}
		p.recordTouch(int(i))
		if pull := p.dribblerPull(r, grip, dt); c.FlatFront {
			jointPull = jointPull.Add(pull)
			jointCount++
		} else {
			b.Velocity = b.Velocity.Add(pull)
		}

		// A grip that is weaker than rolling friction leaves the ball to coast.
		if grip <= p.config.Ball.Roll {
			continue
		}
		isHeld = true
		if c.Backspin > 0 {
			p.spinBall(r, grip, dt)
			hasBackspin = true
		}
	}
	if jointCount > 0 {
		b.Velocity = b.Velocity.addScaled(1/float64(jointCount), jointPull)
	}
	return isHeld, hasBackspin
}

// isBallEscaping reports whether the ball leaves a robot's front too fast for the dribbler to pull it back.
func (p *Pitch) isBallEscaping(r *robot) bool {
	if p.chassis[r.team].CatchSpeed == 0 {
		return false
	}
	frontVelocity := r.velocityAt(p.ball.Position.Sub(r.position))
	return p.ball.Velocity.Sub(frontVelocity).Dot(r.forward) > escapeSpeed
}

// dribblerPull returns the change of velocity that steers the ball towards the middle of the
// robot's front, as far as the grip allows.
func (p *Pitch) dribblerPull(r *robot, grip, dt float64) Vec {
	b := &p.ball
	restingDistance := p.chassis[r.team].Front + p.config.Ball.Radius + slop
	local := b.Position.Sub(r.position).toLocal(r.forward)
	local.X += mul(restingDistance-local.X, min(1, pullRate*dt))
	local.Y -= mul(local.Y, min(1, centeringRate*dt))

	end := r.poseAfter(dt)
	target := end.position.Add(local.toWorld(end.forward))
	neededVelocity := target.Sub(b.Position).Scale(1 / dt)
	return neededVelocity.Sub(b.Velocity).clampLength(grip * dt)
}

// spinBall brings the ball's spin towards the dribbler's backspin. The grip is a force at the
// ball's surface, so it also limits how fast the spin changes.
func (p *Pitch) spinBall(r *robot, grip, dt float64) {
	b := &p.ball
	c := &p.chassis[r.team]
	target := r.forward.Scale(-c.Backspin * r.dribblerStrength(c))
	maxChange := grip * dt / p.config.Ball.inertiaFactor()
	b.Spin = b.Spin.Add(target.Sub(b.Spin).clampLength(maxChange))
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
	if c.KickAddsVelocity {
		launch.X += frontSpeed
	}
	local.X = max(launch.X+rebound, frontSpeed)

	// The kicker strikes at the ball's centre. Of the spin, only what a dribbler could have given is kept.
	var spin Vec
	if c.Backspin > 0 {
		spin = at.forward.Scale(clamp(b.Spin.Dot(at.forward), -c.Backspin, 0))
	}

	b.Velocity = local.toWorld(at.forward)
	b.Climb = launch.Y
	b.Spin = spin
	b.hops = 0
	r.rechargeLeft = max(c.KickerRechargeTime, minRechargeTime)
	p.pendingEvents.Kicked[r.team] |= 1 << (index % MaxRobots)
	p.recordTouch(index)
	return true
}
