package soccer

// Audit holds measurements by which the accuracy of the physics can be judged.
type Audit struct {
	// Overlap is the greatest depth, in metres, to which any two things are inside each other.
	Overlap float64
	// Contacts counts the pairs that pushed on each other in the last substep, apart from the ball.
	// Two flat fronts that push at both ends count twice.
	Contacts int
	// Energy is all kinetic energy, linear and angular, plus the ball's potential energy, in joules.
	Energy float64
}

// Audit measures the present state. It tries every pair of things, so an overlap that the solver
// has missed still shows.
func (p *Pitch) Audit() (a Audit) {
	a.Energy = p.ballEnergy()
	for wall := range p.arena.walls {
		a.Overlap = max(a.Overlap, -p.ballToWall(wall).gap)
	}
	for i := range p.robots {
		r := &p.robots[i]
		if !r.isPresent {
			continue
		}
		c := &p.chassis[r.team]
		linear := mul(c.Mass, r.velocity.Dot(r.velocity))
		angular := mul(c.Inertia, r.angularVelocity*r.angularVelocity)
		a.Energy += mul(0.5, linear+angular)
		a.Overlap = max(a.Overlap, p.deepestOverlap(i))
	}
	for _, c := range p.contacts.all() {
		if c.normalImpulse > 0 {
			a.Contacts++
		}
	}
	return a
}

func (p *Pitch) ballEnergy() float64 {
	model, b := &p.config.Ball, &p.ball
	spin := mul(model.inertiaFactor(), b.Spin.Dot(b.Spin))
	kinetic := mul(0.5, b.Velocity.Dot(b.Velocity)+mul(b.Climb, b.Climb)+spin)
	return mul(model.Mass, kinetic+mul(p.config.Gravity, b.Height))
}

// deepestOverlap returns how deep a robot is inside the ball, a wall, or a robot with a lower index.
func (p *Pitch) deepestOverlap(index int) float64 {
	r := &p.robots[index]
	radius := p.chassis[r.team].Radius
	depth := -p.ballToRobot(r, r.pose()).gap
	for _, wall := range p.arena.walls {
		distance, _ := wall.distance(r.position)
		depth = max(depth, radius-distance)
	}
	for i := range index {
		if other := &p.robots[i]; other.isPresent {
			depth = max(depth, -p.axisBetween(r, other).gap)
		}
	}
	return depth
}
