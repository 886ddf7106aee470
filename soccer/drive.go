package soccer

import "math"

// freeSlipIterations is the number of solver iterations for a robot that slips and has no contact.
const freeSlipIterations = 6

// drive applies the wheels' impulses for a substep. For a robot with a contact that is only the
// warm start, and the contact solver does the rest.
func (r *robot) drive(c *chassis, dt float64) {
	midForward := r.forward.rotateUnit(mul(r.angularVelocity, dt/2))
	if r.command.Drive == Global {
		// The setpoint keeps its direction on the field while the robot turns under it.
		r.setpoint.linear = r.setpoint.linear.toWorld(r.midForward).toLocal(midForward)
	}
	r.midForward = midForward
	if r.command.Drive == Wheels {
		r.setpoint = c.twistOfWheels(&r.command.Wheels)
	} else {
		r.rampSetpoint(c, dt)
	}

	local := twist{linear: r.velocity.toLocal(midForward), angular: r.angularVelocity}
	c.applyRollerFriction(&local, dt)

	maxImpulse := mul(c.maxWheelForce, dt)
	if !r.hasContact && r.shareImpulse(c, &local, maxImpulse) {
		r.velocity = r.setpoint.linear.toWorld(midForward)
		r.angularVelocity = r.setpoint.angular
		return
	}

	for wheel := range r.wheelImpulses {
		r.wheelImpulses[wheel] = clamp(r.wheelImpulses[wheel], -maxImpulse, maxImpulse)
		c.applyWheelImpulse(&local, wheel, r.wheelImpulses[wheel])
	}
	r.velocity = local.linear.toWorld(midForward)
	r.angularVelocity = local.angular
	if !r.hasContact {
		for range freeSlipIterations {
			r.solveWheels(c, maxImpulse)
		}
	}
}

// twistOfWheels returns the twist that best fits the wheels' speeds, which are in rad/s.
func (c *chassis) twistOfWheels(speeds *[wheelCount]float64) twist {
	var fit twist
	for wheel, speed := range speeds {
		rimSpeed := mul(speed, c.WheelRadius)
		fit.linear = fit.linear.addScaled(rimSpeed, c.pseudoInverse[wheel].linear)
		fit.angular += mul(rimSpeed, c.pseudoInverse[wheel].angular)
	}
	fit.linear = fit.linear.clampLength(maxSpeed)
	fit.angular = clamp(fit.angular, -maxAngularVelocity, maxAngularVelocity)
	return fit
}

// rampSetpoint moves the setpoint towards a velocity command, within the model's limits.
func (r *robot) rampSetpoint(c *chassis, dt float64) {
	command := &r.command.Command
	setpoint := &r.setpoint

	target := command.Velocity
	if command.Drive == Global {
		target = target.toLocal(r.midForward)
	}
	target = Vec{X: target.X * c.ForwardGain, Y: target.Y * c.LeftGain}.clampLength(min(c.MaxSpeed, maxSpeed))
	change := target.Sub(setpoint.linear)
	acceleration := c.Acceleration
	if change.Dot(setpoint.linear) < 0 {
		acceleration = c.Braking
	}
	setpoint.linear = setpoint.linear.Add(change.clampLength(acceleration * dt))

	gain := c.TurnGain + mul(c.TurnSlope, math.Abs(command.Turn))
	maxTurn := min(c.MaxTurn, maxAngularVelocity)
	angularChange := clamp(command.Turn*gain, -maxTurn, maxTurn) - setpoint.angular
	angularAcceleration := c.TurnAcceleration
	if angularChange*setpoint.angular < 0 {
		angularAcceleration = c.TurnBraking
	}
	maxChange := mul(angularAcceleration, dt)
	setpoint.angular += clamp(angularChange, -maxChange, maxChange)
}

// shareImpulse sets the wheels' impulses to those that would reach the setpoint in one substep.
// It reports whether every wheel can give its share without slipping.
func (r *robot) shareImpulse(c *chassis, local *twist, maxImpulse float64) bool {
	linear := r.setpoint.linear.Sub(local.linear).Scale(c.Mass)
	angular := mul(r.setpoint.angular-local.angular, c.Inertia)
	hasTraction := true
	for wheel := range r.wheelImpulses {
		share := &c.pseudoInverse[wheel]
		r.wheelImpulses[wheel] = share.linear.Dot(linear) + mul(share.angular, angular)
		hasTraction = hasTraction && math.Abs(r.wheelImpulses[wheel]) <= maxImpulse
	}
	return hasTraction
}

// applyRollerFriction brakes the motion along each wheel's axle. A wheel stops at most its own
// quarter of the mass, so the four together never reverse the motion.
func (c *chassis) applyRollerFriction(local *twist, dt float64) {
	maxImpulse := mul(c.maxRollerForce, dt)
	velocity := local.linear
	for _, wheelDirection := range c.wheelDirections {
		axle := wheelDirection.perpendicular()
		impulse := clamp(axle.Dot(velocity)*c.Mass/wheelCount, -maxImpulse, maxImpulse)
		local.linear = local.linear.addScaled(-impulse*c.invMass, axle)
	}
}

func (c *chassis) applyWheelImpulse(local *twist, wheel int, impulse float64) {
	local.linear = local.linear.addScaled(impulse*c.invMass, c.wheelDirections[wheel])
	local.angular += mul(impulse, c.Radius*c.invInertia)
}

// solveWheels lets each wheel in turn cancel its slip, as far as its force allows.
// It returns the largest change of speed, in m/s.
func (r *robot) solveWheels(c *chassis, maxImpulse float64) float64 {
	local := twist{linear: r.velocity.toLocal(r.midForward), angular: r.angularVelocity}
	largestChange := 0.0
	for wheel := range r.wheelImpulses {
		linearSlip := c.wheelDirections[wheel].Dot(r.setpoint.linear.Sub(local.linear))
		slip := linearSlip + mul(c.Radius, r.setpoint.angular-local.angular)
		impulse := clamp(r.wheelImpulses[wheel]+mul(slip, c.wheelMass), -maxImpulse, maxImpulse)

		change := impulse - r.wheelImpulses[wheel]
		r.wheelImpulses[wheel] = impulse
		c.applyWheelImpulse(&local, wheel, change)
		if math.Abs(change) > largestChange {
			largestChange = math.Abs(change)
		}
	}
	r.velocity = local.linear.toWorld(r.midForward)
	r.angularVelocity = local.angular
	return largestChange * c.invMass
}
