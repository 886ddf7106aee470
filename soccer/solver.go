package soccer

// The contact solver finds the robots' velocities for one substep by sequential impulses, which is
// projected Gauss-Seidel iteration. Each constraint keeps an accumulated impulse λ. In its turn it
// measures its velocity error v, computes λ' = clamp(λ - m·v), where m is its effective mass, and
// applies the difference λ' - λ to its bodies. There are three kinds of constraint:
//
//	normal    v = (vA - vB)·n + max(gap, 0)/dt     1/m = 1/mA + 1/mB                     λ ≥ 0
//	friction  v = (vA - vB)·t - ωA·rA - ωB·rB      1/m = 1/mA + 1/mB + rA²/IA + rB²/IB   |λ| ≤ μ·λnormal
//	wheel     v = rim speed - setpoint's rim speed  1/m = 1/mass + radius²/I              |λ| ≤ force·dt
//
// Here n points from B to A, and t is n turned anticlockwise. Between discs a normal impulse has
// no torque; frontcontact.go adds that for flat fronts. The term gap/dt makes a contact speculative:
// a pair may close its gap within the substep, but no more, so robots meet without overlap and without
// rebound. Wheels are solved in the same loop as contacts, so in a pushing match the robot with more
// traction wins.
//
// The impulses are warm-started from the last substep. The solver never adds velocity to undo an
// overlap, because that would add energy. resolveOverlaps moves the bodies apart afterwards.

const (
	// The solver stops when no impulse changes a speed by velocityTolerance, in m/s, or after maxIterations.
	velocityTolerance = 2e-4
	maxIterations     = 24
	// hullFriction is the coefficient of friction between a robot and another robot or a wall.
	hullFriction = 0.2
)

// solver is a pitch's working memory.
type solver struct {
	contacts contactList
	// lastSubstep is the length of the substep to which the accumulated impulses belong.
	lastSubstep float64

	// present holds the indexes of the robots on the field, in ascending order.
	present      [2 * MaxRobots]uint8
	presentCount int
	// maxTravel is the farthest that any robot can move in this tick, in metres.
	maxTravel float64

	ballImpulses     [2 * MaxRobots]ballImpulse
	ballImpulseCount int
}

// solveVelocities finds the velocities for a substep that satisfy the wheels and the contacts together.
func (p *Pitch) solveVelocities(dt float64) {
	// A steady force gives an impulse in proportion to the time. The first substep has no impulses to scale.
	warmStartScale := dt / max(p.lastSubstep, 1e-9)
	p.lastSubstep = dt

	for _, i := range p.present[:p.presentCount] {
		r := &p.robots[i]
		if r.hasContact {
			for wheel := range r.wheelImpulses {
				r.wheelImpulses[wheel] = mul(r.wheelImpulses[wheel], warmStartScale)
			}
		}
		r.drive(&p.chassis[r.team], dt)
	}
	if p.contacts.count == 0 {
		return
	}

	p.prepareContacts(dt, warmStartScale)
	p.iterate(dt)
}

// prepareContacts computes each contact's geometry and effective masses, and warm-starts it.
func (p *Pitch) prepareContacts(dt, warmStartScale float64) {
	// No lasting force exceeds that of all wheels together. A larger impulse was an impact, and will not recur.
	maxWheelForce := max(p.chassis[Blue].maxWheelForce, p.chassis[Yellow].maxWheelForce)
	maxLastingImpulse := wheelCount * float64(p.presentCount) * dt * maxWheelForce

	var static robot
	var hullAxis axis
	contacts := p.contacts.all()
	for i := range contacts {
		c := &contacts[i]
		a := p.body(c.bodyA, &static)
		b := p.body(c.bodyB, &static)
		if p.meetsAtHulls(c) {
			p.prepareHullContact(c, &a, &b, &hullAxis)
		} else {
			p.updateGeometry(c, &a, &b)
		}
		if !c.isAtFront {
			invMass := a.invMass + b.invMass
			c.normalMass = 1 / invMass
			c.tangentMass = 1 / (invMass + mul(a.radius*a.radius, a.invInertia) + mul(b.radius*b.radius, b.invInertia))
		}

		c.normalImpulse = mul(c.normalImpulse, warmStartScale)
		c.tangentImpulse = mul(c.tangentImpulse, warmStartScale)
		if c.normalImpulse > maxLastingImpulse {
			c.normalImpulse = 0
			c.tangentImpulse = 0
		}
		if c.isAtFront {
			c.applyImpulseAtFront(&a, &b, Vec{X: c.normalImpulse, Y: c.tangentImpulse})
		} else {
			c.applyImpulse(&a, &b, c.normalImpulse, c.tangentImpulse)
		}
	}
}

// iterate solves the wheels of the robots in contact, and then the contacts, until the velocities converge.
func (p *Pitch) iterate(dt float64) {
	var static robot
	contacts := p.contacts.all()
	for range maxIterations {
		largestChange := 0.0
		for _, i := range p.present[:p.presentCount] {
			if r := &p.robots[i]; r.hasContact {
				c := &p.chassis[r.team]
				largestChange = max(largestChange, r.solveWheels(c, mul(c.maxWheelForce, dt)))
			}
		}
		for i := range contacts {
			c := &contacts[i]
			a := p.body(c.bodyA, &static)
			b := p.body(c.bodyB, &static)
			var change float64
			if c.isAtFront {
				change = c.solveAtFront(&a, &b, dt)
			} else {
				change = c.solve(&a, &b, dt)
			}
			if change > largestChange {
				largestChange = change
			}
		}
		if largestChange < velocityTolerance {
			return
		}
	}
}

// solve updates the contact's normal and friction impulses once. It returns the change of speed, in m/s.
func (c *contact) solve(a, b *body, dt float64) float64 {
	relativeVelocity := a.velocity.Sub(b.velocity)
	allowedApproach := 0.0
	if c.gap > 0 {
		allowedApproach = c.gap / dt
	}
	normalImpulse := c.normalImpulse - mul(relativeVelocity.Dot(c.normal)+allowedApproach, c.normalMass)
	if normalImpulse <= 0 {
		if c.normalImpulse == 0 {
			return 0
		}
		normalImpulse = 0
	}

	tangent := c.normal.perpendicular()
	slip := relativeVelocity.Dot(tangent) - mul(a.angularVelocity, a.radius) - mul(b.angularVelocity, b.radius)
	maxFriction := mul(hullFriction, normalImpulse)
	tangentImpulse := clamp(c.tangentImpulse-mul(slip, c.tangentMass), -maxFriction, maxFriction)

	change := Vec{X: normalImpulse - c.normalImpulse, Y: tangentImpulse - c.tangentImpulse}
	c.applyImpulse(a, b, change.X, change.Y)
	c.normalImpulse = normalImpulse
	c.tangentImpulse = tangentImpulse
	return change.Len() / c.normalMass
}

// applyImpulse changes both bodies' velocities by an impulse at the contact point, in N·s.
func (c *contact) applyImpulse(a, b *body, normalImpulse, tangentImpulse float64) {
	impulse := c.normal.Scale(normalImpulse).addScaled(tangentImpulse, c.normal.perpendicular())

	a.velocity = a.velocity.addScaled(a.invMass, impulse)
	a.angularVelocity -= mul(tangentImpulse, a.radius*a.invInertia)

	b.velocity = b.velocity.addScaled(-b.invMass, impulse)
	b.angularVelocity -= mul(tangentImpulse, b.radius*b.invInertia)
}
