package soccer

// A contact at a flat front is solved as one between discs is, but its normal misses the centres, so
// the normal impulse has a torque too. With the lever (x, y) along the normal and the tangent, a body's
// turning moves the contact point at ω·(-y, x), and the impulse (λn, λt) has the torque x·λt - y·λn.

// areFaceToFace reports whether each of two robots has the other before it, so that their fronts could meet.
func areFaceToFace(a, b *robot) bool {
	offset := a.position.Sub(b.position)
	return offset.Dot(b.forward) > 0 && offset.Dot(a.forward) < 0
}

// meetsAtHulls reports whether a contact is between two robots that may have flat fronts.
func (p *Pitch) meetsAtHulls(c *contact) bool { return p.hasFlatFronts && c.bodyB < firstWall }

// prepareHullContact computes the geometry of a contact between two hulls. If that involves a
// front, it also sets the levers and the effective masses. A pair's first contact sets the axis, and
// its second, which comes next, uses that.
func (p *Pitch) prepareHullContact(c *contact, a, b *body, axis *axis) {
	hullA := p.hullOf(a.robot)
	hullB := p.hullOf(b.robot)
	if !c.isSecondPoint {
		*axis = separatingAxis(&hullA, &hullB)
	}
	c.normal = axis.normal
	c.gap = axis.gap
	c.isAtFront = axis.kind != betweenArcs || c.isSecondPoint
	if !c.isAtFront {
		return
	}

	point := axis.contactPoint(&hullA, &hullB, c.isSecondPoint)
	c.gap = point.gap
	c.leverA = point.offsetA.toLocal(c.normal)
	c.leverB = point.offsetB.toLocal(c.normal)
	effectiveMass := func(armA, armB float64) float64 {
		return 1 / (a.invMass + b.invMass + mul(armA*armA, a.invInertia) + mul(armB*armB, b.invInertia))
	}
	c.normalMass = effectiveMass(c.leverA.Y, c.leverB.Y)
	c.tangentMass = effectiveMass(c.leverA.X, c.leverB.X)
}

// solveAtFront is solve for a contact at a flat front.
func (c *contact) solveAtFront(a, b *body, dt float64) float64 {
	velocity := c.velocityAtFront(a, b)
	allowedApproach := max(c.gap, 0) / dt
	normalImpulse := c.normalImpulse - mul(velocity.X+allowedApproach, c.normalMass)
	if normalImpulse <= 0 {
		if c.normalImpulse == 0 {
			return 0
		}
		normalImpulse = 0
	}
	change := Vec{X: normalImpulse - c.normalImpulse}
	c.applyImpulseAtFront(a, b, change)

	// The normal impulse has turned the bodies, so the slip is measured afresh.
	slip := c.velocityAtFront(a, b).Y
	maxFriction := mul(hullFriction, normalImpulse)
	tangentImpulse := clamp(c.tangentImpulse-mul(slip, c.tangentMass), -maxFriction, maxFriction)
	change.Y = tangentImpulse - c.tangentImpulse
	c.applyImpulseAtFront(a, b, Vec{Y: change.Y})

	c.normalImpulse = normalImpulse
	c.tangentImpulse = tangentImpulse
	return change.Len() / c.normalMass
}

// velocityAtFront returns A's velocity relative to B's at the contact point, along the normal and the tangent.
func (c *contact) velocityAtFront(a, b *body) Vec {
	return a.velocity.Sub(b.velocity).toLocal(c.normal).
		addScaled(a.angularVelocity, c.leverA.perpendicular()).
		addScaled(-b.angularVelocity, c.leverB.perpendicular())
}

// applyImpulseAtFront changes both bodies' velocities by an impulse along the normal and the tangent, in N·s.
func (c *contact) applyImpulseAtFront(a, b *body, impulse Vec) {
	linear := impulse.toWorld(c.normal)

	a.velocity = a.velocity.addScaled(a.invMass, linear)
	a.angularVelocity += mul(a.invInertia, c.leverA.perpendicular().Dot(impulse))

	b.velocity = b.velocity.addScaled(-b.invMass, linear)
	b.angularVelocity -= mul(b.invInertia, c.leverB.perpendicular().Dot(impulse))
}

// axisBetween returns the separating axis of two robots' hulls.
func (p *Pitch) axisBetween(a, b *robot) axis {
	hullA := p.hullOf(a)
	hullB := p.hullOf(b)
	return separatingAxis(&hullA, &hullB)
}
