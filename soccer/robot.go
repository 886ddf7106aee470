package soccer

import "math"

const wheelCount = 4

// A robot is the changing state of one robot.
type robot struct {
	team               Team
	isPresent          bool
	position, velocity Vec
	// forward is the heading as a unit vector, which saves a sine and a cosine at each use.
	forward         Vec
	angularVelocity float64
	// placedHeading is the heading when the robot was last placed. It saves an arctangent for an absent robot.
	placedHeading float64
	command       activeCommand
	// setpoint follows the command as fast as the model's limits allow. The wheels then try to reach it.
	setpoint twist
	// wheelImpulses holds what each wheel gave in the last substep, in N·s.
	wheelImpulses [wheelCount]float64
	// rechargeLeft is the time until the kicker can fire again, in seconds.
	rechargeLeft float64

	// midForward is the heading half way through the current substep. The wheels act in that frame.
	midForward Vec
	// hasContact says that the robot is near another robot or a wall in this tick.
	hasContact bool
}

// A twist is a linear and an angular velocity, in a robot's own frame.
type twist struct {
	linear  Vec
	angular float64
}

// A pose is a robot's position and heading at some moment within a substep.
type pose struct{ position, forward Vec }

func (r *robot) pose() pose { return pose{position: r.position, forward: r.forward} }

// poseAfter returns the pose after t seconds at the present velocities.
func (r *robot) poseAfter(t float64) pose {
	return pose{position: r.position.addScaled(t, r.velocity), forward: r.forward.rotateUnit(mul(t, r.angularVelocity))}
}

// velocityAt returns the velocity of the point of the robot that lies at an offset from its centre.
func (r *robot) velocityAt(offset Vec) Vec {
	return r.velocity.addScaled(r.angularVelocity, offset.perpendicular())
}

// A chassis is a robot model together with the constants that are derived from it.
type chassis struct {
	RobotModel
	Handling
	invMass, invInertia float64
	// wheelDirections are the unit vectors along which the wheels drive, in the robot's frame.
	wheelDirections [wheelCount]Vec
	// pseudoInverse has one column for each wheel. It turns the wheels' rim speeds into the twist that
	// fits them best. Its transpose shares a force and a torque among the wheels as evenly as possible.
	pseudoInverse [wheelCount]twist
	// maxWheelForce is the most that one wheel's motor and traction allow, in N.
	maxWheelForce float64
	// maxRollerForce is the friction of one wheel's rollers, in N.
	maxRollerForce float64
	// wheelMass is the effective mass at a wheel's rim, in kg.
	wheelMass float64
	// frontHalfWidth is half the width of the flat front. It is the longest lever with which turning can close a gap.
	frontHalfWidth float64
}

// newChassis derives the constants of a squad that has passed Config.Check.
func newChassis(squad *Squad, gravity float64) chassis {
	m := &squad.Model
	wheelLoad := m.Mass * gravity / wheelCount
	c := chassis{
		RobotModel:     *m,
		Handling:       squad.Handling,
		invMass:        1 / m.Mass,
		invInertia:     1 / m.Inertia,
		maxWheelForce:  min(m.WheelTorque/m.WheelRadius, m.Traction*wheelLoad),
		maxRollerForce: m.RollerFriction * wheelLoad,
		wheelMass:      1 / (1/m.Mass + m.Radius*m.Radius/m.Inertia),
	}
	c.Front = min(m.Front, m.Radius)
	c.frontHalfWidth = math.Sqrt(mul(c.Radius, c.Radius) - mul(c.Front, c.Front))
	c.pseudoInverse, _ = wheelPseudoInverse(m) // Config.Check has made sure of the rank.
	for i, angle := range m.WheelAngles {
		c.wheelDirections[i] = direction(angle).perpendicular()
	}
	return c
}

// wheelPseudoInverse returns the pseudo-inverse of the matrix that takes a twist to the wheels' rim speeds.
//
// A wheel with the direction d has the rim speed d·v + radius·ω. Once the mean direction is
// subtracted from each d, the least-squares problem for v no longer involves ω, and its normal
// equations are 2 × 2. Then radius·ω is the mean rim speed less the mean direction's share of v.
func wheelPseudoInverse(m *RobotModel) (columns [wheelCount]twist, hasFullRank bool) {
	const minDeterminant = 1e-3
	var directions [wheelCount]Vec
	var mean Vec
	for i, angle := range m.WheelAngles {
		directions[i] = direction(angle).perpendicular()
		mean = mean.addScaled(1.0/wheelCount, directions[i])
	}

	// xRow and yRow are the rows of the normal equations' matrix.
	var xRow, yRow Vec
	for i := range directions {
		directions[i] = directions[i].Sub(mean)
		xRow = xRow.addScaled(directions[i].X, directions[i])
		yRow = yRow.addScaled(directions[i].Y, directions[i])
	}

	determinant := yRow.Dot(xRow.perpendicular())
	for i, d := range directions {
		linear := Vec{X: -d.Dot(yRow.perpendicular()), Y: d.Dot(xRow.perpendicular())}.Scale(1 / determinant)
		columns[i] = twist{linear: linear, angular: (1.0/wheelCount - linear.Dot(mean)) / m.Radius}
	}
	return columns, determinant > minDeterminant
}

// distance returns how far a point is outside the hull, seen from above, and the outward normal.
// This is the hull as the ball meets it: a disc, less the segment beyond the flat front.
func (c *chassis) distance(at pose, point Vec) (distance float64, normal Vec, isFront bool) {
	local := point.Sub(at.position).toLocal(at.forward)
	outward, length := local.normalize()
	toCircle := length - c.Radius
	toFront := local.X - c.Front

	if math.Abs(local.Y) <= c.frontHalfWidth && toFront >= toCircle {
		return toFront, at.forward, true
	}
	facesRoundPart := outward.X*c.Radius <= c.Front
	isInside := toFront < 0 && toCircle < 0
	if facesRoundPart || isInside {
		return toCircle, outward.toWorld(at.forward), false
	}
	corner := Vec{X: c.Front, Y: math.Copysign(c.frontHalfWidth, local.Y)}
	outward, length = local.Sub(corner).normalize()
	return length, outward.toWorld(at.forward), false
}
