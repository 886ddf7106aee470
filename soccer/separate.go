package soccer

const (
	// tolerated is the overlap that is left alone, so that resting contacts stay quiet.
	tolerated  = 3e-4
	mostPasses = 80
	// After so many passes a ball that still overlaps is jammed: it has nowhere to go, and robots must give way.
	jammedAfter = 4
	// longestShove keeps what was put on top of something else from being thrown through a third.
	longestShove = 0.02
)

// separate undoes what overlap the velocities have left, by moving things. That adds no speed.
func (p *Pitch) separate() {
	var wall robot
	for pass := range mostPasses {
		deepest := p.freeBall(pass >= jammedAfter)
		for i := range p.contacts[:p.contactCount] {
			c := &p.contacts[i]
			a, b := p.party(c.robot, &wall), p.party(c.other, &wall)
			if p.measure(c, &a, &b); c.gap < -tolerated/2 {
				shove := min(-c.gap, longestShove) * c.pushMass
				a.position, b.position = a.position.plus(shove*a.perMass, c.normal), b.position.plus(-shove*b.perMass, c.normal)
				deepest = max(deepest, -c.gap)
			}
		}
		if deepest < tolerated {
			return
		}
	}
}

// freeBall moves the ball out of what it overlaps, and returns the greatest depth.
func (p *Pitch) freeBall(isJammed bool) (deepest float64) {
	b, radius := &p.ball, p.config.Ball.Radius
	for _, i := range p.present[:p.presentCount] {
		r := &p.robots[i]
		if offset, reach := r.position.Sub(b.Position), p.builds[r.team].Radius+radius; offset.Dot(offset) > reach*reach {
			continue
		}
		t := p.ballAtRobot(r, r.pose())
		if t.gap >= -tolerated/2 {
			continue
		}
		deepest = max(deepest, -t.gap)
		if p.touch(int(i)); isJammed && t.up == 0 {
			t.gap = max(t.gap/2, -longestShove)
			r.position = r.position.plus(t.gap, t.normal)
			r.velocity = r.velocity.plus(-max(r.velocity.Dot(t.normal), 0), t.normal)
			b.Velocity, b.Spin = Vec{}, Vec{}
		}
		b.leave(t)
	}
	if !p.arena.isClear(b.Position, radius) {
		for w := range p.arena.walls {
			if t := p.ballAtWall(w); t.gap < 0 {
				deepest = max(deepest, -t.gap)
				b.leave(t)
			}
		}
	}
	return deepest
}
