package soccer

import "math"

// wheelIterations settles a slipping robot that touches nothing.
const wheelIterations = 6

type robot struct {
	team               Team
	isPresent          bool
	position, velocity Vec
	facing             Vec // a unit vector, which spares a sine and a cosine at each use
	turn               float64
	lastHeading        float64 // when it was placed
	order              orders
	// setpoint follows the command as fast as the limits allow. The wheels follow it as far as they can.
	setpoint twist
	// impulses are what each wheel gave in the last substep.
	impulses [4]float64
	recharge float64 // the time until it can kick

	// For one substep:
	midway     Vec // the facing half way through
	isTouching bool
}

// A twist is a velocity in a robot's own frame.
type twist struct {
	linear Vec
	turn   float64
}

// A pose is where a robot is, at some moment within a substep.
type pose struct{ position, facing Vec }

func (r *robot) pose() pose { return pose{r.position, r.facing} }

func (r *robot) poseAfter(t float64) pose {
	return pose{r.position.plus(t, r.velocity), r.facing.swung(mul(t, r.turn))}
}

// velocityAt returns that of the point of the robot that lies at an offset from its centre.
func (r *robot) velocityAt(offset Vec) Vec { return r.velocity.plus(r.turn, offset.left()) }

// A build is a model, and what is worked out from it once.
type build struct {
	RobotModel
	perMass, perInertia float64
	// rims are the directions in which the wheels drive.
	rims [4]Vec
	// mix shares a force and a torque among the wheels, most evenly. Read the other way, it gives the twist that best fits their speeds.
	mix [4]twist
	// wheelForce is the most that a wheel can give, rollerForce what its rollers take, and wheelMass the mass that it feels.
	wheelForce, rollerForce, wheelMass float64
	// cornerReach is half the width of the front: the longest lever with which turning can close a gap.
	cornerReach float64
}

func newBuild(m *RobotModel, gravity float64) build {
	load := m.Mass * gravity / 4
	b := build{
		RobotModel: *m, perMass: 1 / m.Mass, perInertia: 1 / m.Inertia,
		wheelForce: min(m.WheelTorque/m.WheelRadius, m.Traction*load), rollerForce: m.RollerFriction * load,
		wheelMass: 1 / (1/m.Mass + m.Radius*m.Radius/m.Inertia),
	}
	b.Front = min(m.Front, m.Radius)
	b.cornerReach = math.Sqrt(mul(b.Radius, b.Radius) - mul(b.Front, b.Front))
	b.mix, _ = mixWheels(m)
	for i, angle := range m.WheelAngles {
		b.rims[i] = direction(angle).left()
	}
	return b
}

// mixWheels returns the pseudo-inverse of the matrix that takes a twist to the wheels' speeds, if it has full rank.
// With each rim's direction taken from the mean of them all, turning parts from driving, and a 2 × 2 inverse is left.
func mixWheels(m *RobotModel) (mix [4]twist, hasFullRank bool) {
	var rims [4]Vec
	var mean, xRow, yRow Vec
	for i, angle := range m.WheelAngles {
		rims[i] = direction(angle).left()
		mean = mean.plus(0.25, rims[i])
	}
	for i := range rims {
		rims[i] = rims[i].Sub(mean)
		xRow, yRow = xRow.plus(rims[i].X, rims[i]), yRow.plus(rims[i].Y, rims[i])
	}
	determinant := yRow.Dot(xRow.left())
	for i, rim := range rims {
		linear := Vec{-rim.Dot(yRow.left()), rim.Dot(xRow.left())}.Scale(1 / determinant)
		mix[i] = twist{linear, (0.25 - linear.Dot(mean)) / m.Radius}
	}
	return mix, determinant > 1e-3
}

// steer moves the setpoint towards the command.
func (r *robot) steer(b *build, h float64) {
	c := &r.order.Command
	if c.Drive == Wheels {
		r.setpoint = twist{}
		for i, speed := range c.Wheels {
			rim := mul(speed, b.WheelRadius)
			r.setpoint = twist{r.setpoint.linear.plus(rim, b.mix[i].linear), r.setpoint.turn + mul(rim, b.mix[i].turn)}
		}
		r.setpoint = twist{r.setpoint.linear.capped(maxSpeed), clamp(r.setpoint.turn, -maxTurn, maxTurn)}
		return
	}
	goal, now := c.Velocity, &r.setpoint
	if c.Drive == Global {
		goal = goal.unturned(r.midway)
	}
	goal = Vec{goal.X * b.ForwardGain, goal.Y * b.LeftGain}.capped(min(b.MaxSpeed, maxSpeed))
	change, limit := goal.Sub(now.linear), b.Acceleration
	if change.Dot(now.linear) < 0 {
		limit = b.Braking
	}
	now.linear = now.linear.Add(change.capped(limit * h))

	fastest := min(b.MaxTurn, maxTurn)
	turn, limit := clamp(c.Turn*(b.TurnGain+mul(b.TurnSlope, math.Abs(c.Turn))), -fastest, fastest)-now.turn, b.TurnAcceleration
	if turn*now.turn < 0 {
		limit = b.TurnBraking
	}
	now.turn += clamp(turn, mul(-limit, h), mul(limit, h))
}

// drive gives a robot its wheels' impulses for a substep. One that touches something only
// starts from those of the last, and is settled together with its contacts.
func (r *robot) drive(b *build, h float64) {
	midway := r.facing.swung(mul(r.turn, h/2))
	if r.order.Drive == Global { // the setpoint stays put on the field while the robot turns under it
		r.setpoint.linear = r.setpoint.linear.turned(r.midway).unturned(midway)
	}
	r.midway = midway
	r.steer(b, h)
	own := twist{r.velocity.unturned(midway), r.turn}
	b.dragRollers(&own, h)

	most := mul(b.wheelForce, h)
	if !r.isTouching {
		push, twirl := r.setpoint.linear.Sub(own.linear).Scale(b.Mass), mul(r.setpoint.turn-own.turn, b.Inertia)
		grips := true
		for i := range r.impulses {
			r.impulses[i] = b.mix[i].linear.Dot(push) + mul(b.mix[i].turn, twirl)
			grips = grips && math.Abs(r.impulses[i]) <= most
		}
		if grips {
			r.velocity, r.turn = r.setpoint.linear.turned(midway), r.setpoint.turn
			return
		}
	}
	for i := range r.impulses {
		r.impulses[i] = clamp(r.impulses[i], -most, most)
		b.pushWheel(&own, i, r.impulses[i])
	}
	r.velocity, r.turn = own.linear.turned(midway), own.turn
	for i := 0; i < wheelIterations && !r.isTouching; i++ {
		r.relaxWheels(b, most)
	}
}

// dragRollers brakes each wheel's sideways motion. Its share of the mass keeps that from overshooting.
func (b *build) dragRollers(own *twist, h float64) {
	most, linear := mul(b.rollerForce, h), own.linear
	for _, rim := range b.rims {
		axle := rim.left()
		own.linear = own.linear.plus(-clamp(axle.Dot(linear)*b.Mass/4, -most, most)*b.perMass, axle)
	}
}

func (b *build) pushWheel(own *twist, wheel int, impulse float64) {
	own.linear = own.linear.plus(impulse*b.perMass, b.rims[wheel])
	own.turn += mul(impulse, b.Radius*b.perInertia)
}

// relaxWheels lets each wheel in turn undo its own slip, as far as its force allows. It returns the largest change of speed.
func (r *robot) relaxWheels(b *build, most float64) (largest float64) {
	own := twist{r.velocity.unturned(r.midway), r.turn}
	for i := range r.impulses {
		slip := b.rims[i].Dot(r.setpoint.linear.Sub(own.linear)) + mul(b.Radius, r.setpoint.turn-own.turn)
		impulse := clamp(r.impulses[i]+mul(slip, b.wheelMass), -most, most)
		change := impulse - r.impulses[i]
		r.impulses[i] = impulse
		if b.pushWheel(&own, i, change); math.Abs(change) > largest {
			largest = math.Abs(change)
		}
	}
	r.velocity, r.turn = own.linear.turned(r.midway), own.turn
	return largest * b.perMass
}
