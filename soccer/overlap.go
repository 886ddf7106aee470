package soccer

const (
	// slop is the overlap, in metres, that is left alone, so that resting contacts do not jitter.
	slop = 3e-4
	// maxOverlapPasses limits the passes of position correction in one substep.
	maxOverlapPasses = 80
	// A ball that still overlaps after this many passes is jammed, and robots must give way to it.
	passesUntilJammed = 4
	// maxCorrection, in metres, keeps a deeply overlapping body from being thrown through a third.
	maxCorrection = 0.02
)

// resolveOverlaps removes the overlap that is left after a substep. It moves bodies, and adds no velocity.
func (p *Pitch) resolveOverlaps() {
	var static robot
	contacts := p.contacts.all()
	for pass := range maxOverlapPasses {
		deepest := p.resolveBallOverlaps(pass >= passesUntilJammed)
		for i := range contacts {
			c := &contacts[i]
			if c.isSecondPoint {
				// The pair's first contact has separated it.
				continue
			}
			a := p.body(c.bodyA, &static)
			b := p.body(c.bodyB, &static)
			p.updateGeometry(c, &a, &b)
			if c.gap < -slop/2 && p.meetsAtHulls(c) {
				// A hull lies within its disc, so only discs that overlap need this closer look.
				axis := p.axisBetween(a.robot, b.robot)
				c.normal = axis.normal
				c.gap = axis.gap
			}
			if c.gap < -slop/2 {
				// The bodies share the correction in inverse proportion to their masses.
				reducedMass := 1 / (a.invMass + b.invMass)
				correction := min(-c.gap, maxCorrection) * reducedMass
				a.position = a.position.addScaled(correction*a.invMass, c.normal)
				b.position = b.position.addScaled(-correction*b.invMass, c.normal)
				deepest = max(deepest, -c.gap)
			}
		}
		if deepest < slop {
			return
		}
	}
}

// resolveBallOverlaps moves the ball out of the robots and walls, and returns the greatest depth that it found.
func (p *Pitch) resolveBallOverlaps(isJammed bool) (deepest float64) {
	b := &p.ball
	radius := p.config.Ball.Radius
	for _, i := range p.present[:p.presentCount] {
		r := &p.robots[i]
		offset := r.position.Sub(b.Position)
		if reach := p.chassis[r.team].Radius + radius; offset.Dot(offset) > reach*reach {
			continue
		}
		s := p.ballToRobot(r, r.pose())
		if s.gap >= -slop/2 {
			continue
		}
		deepest = max(deepest, -s.gap)
		p.recordTouch(int(i))
		if isJammed && s.normalZ == 0 {
			// The robot takes half of the correction and stops pushing, and the ball stops.
			s.gap = max(s.gap/2, -maxCorrection)
			r.position = r.position.addScaled(s.gap, s.normal)
			r.velocity = r.velocity.addScaled(-max(r.velocity.Dot(s.normal), 0), s.normal)
			b.Velocity = Vec{}
			b.Spin = Vec{}
		}
		b.moveToSurface(s)
	}

	if p.arena.isClear(b.Position, radius) {
		return deepest
	}
	for wall := range p.arena.walls {
		if s := p.ballToWall(wall); s.gap < 0 {
			deepest = max(deepest, -s.gap)
			b.moveToSurface(s)
		}
	}
	return deepest
}
