package soccer

const (
	// mostContacts is far more than discs can have, unless they are put on top of each other.
	mostContacts = 192
	// Velocities are settled once no impulse changes a speed by more than settled, or after mostIterations.
	settled        = 2e-4
	mostIterations = 24
	hullFriction   = 0.2
	// firstWall is what a contact adds to a wall's index, to tell it from a robot's.
	firstWall = 2 * MaxRobots
)

// A contact is a robot and another, or a wall, that touch or soon may. Robots meet as whole discs.
type contact struct {
	robot, other uint8
	// push and rub are the impulses along the normal and across it. They start from those of the last substep.
	push, rub float64

	normal            Vec // towards robot
	gap               float64
	pushMass, rubMass float64
}

func (c *contact) key() int { return int(c.robot)<<8 | int(c.other) }

// solver is a pitch's working memory.
type solver struct {
	contacts     [mostContacts]contact // in order of key
	contactCount int
	lastSubstep  float64
	present      [2 * MaxRobots]uint8
	presentCount int
	travel       float64 // the farthest that a robot can get in this tick
	// The ball's blows reach a robot once it has moved, since the ball's path was worked out for its velocity before.
	blows     [2 * MaxRobots]blow
	blowCount int
}

// findContacts renews the list, and returns the highest speed at which a pair in it passes or closes.
func (p *Pitch) findContacts() (fastest float64) {
	var old [mostContacts]struct {
		key       int
		push, rub float64
	}
	oldCount, next := p.contactCount, 0
	for i, c := range p.contacts[:oldCount] {
		old[i].key, old[i].push, old[i].rub = c.key(), c.push, c.rub
	}
	p.contactCount = 0
	add := func(c contact, relative Vec) {
		if p.contactCount == mostContacts {
			return
		}
		for ; next < oldCount && old[next].key <= c.key(); next++ {
			if old[next].key == c.key() {
				c.push, c.rub = old[next].push, old[next].rub
			}
		}
		p.contacts[p.contactCount], p.robots[c.robot].isTouching, fastest = c, true, max(fastest, relative.Len())
		p.contactCount++
	}
	present := p.present[:p.presentCount]
	for n, i := range present {
		r := &p.robots[i]
		reach := p.builds[r.team].Radius + p.travel + nearby
		for _, j := range present[n+1:] {
			other := &p.robots[j]
			if offset, both := r.position.Sub(other.position), reach+p.builds[other.team].Radius+p.travel; offset.Dot(offset) < both*both {
				add(contact{robot: i, other: j}, r.velocity.Sub(other.velocity))
				other.isTouching = true
			}
		}
		if p.arena.isClear(r.position, reach) {
			continue
		}
		for w := range p.arena.walls {
			if distance, _ := p.arena.walls[w].distance(r.position); distance < reach {
				add(contact{robot: i, other: uint8(firstWall + w)}, r.velocity)
			}
		}
	}
	return fastest
}

// A party is one side of a contact. A wall is one with no radius that nothing can move.
type party struct {
	*robot
	radius, perMass, perInertia float64
}

func (p *Pitch) party(index uint8, wall *robot) party {
	if index >= firstWall {
		return party{robot: wall}
	}
	r := &p.robots[index]
	b := &p.builds[r.team]
	return party{r, b.Radius, b.perMass, b.perInertia}
}

func (p *Pitch) measure(c *contact, a, b *party) {
	if c.other >= firstWall {
		c.gap, c.normal = p.arena.walls[c.other-firstWall].distance(a.position)
	} else {
		c.normal, c.gap = a.position.Sub(b.position).unit()
	}
	c.gap -= a.radius + b.radius
}

func (c *contact) apply(a, b *party, push, rub float64) {
	impulse := c.normal.Scale(push).plus(rub, c.normal.left())
	a.velocity, a.turn = a.velocity.plus(a.perMass, impulse), a.turn-mul(rub, a.radius*a.perInertia)
	b.velocity, b.turn = b.velocity.plus(-b.perMass, impulse), b.turn-mul(rub, b.radius*b.perInertia)
}

// settleVelocities finds the velocities for a substep that suit the wheels and the contacts together.
func (p *Pitch) settleVelocities(h float64) {
	carried := h / max(p.lastSubstep, 1e-9) // a steady force gives an impulse in proportion to the time
	p.lastSubstep = h
	for _, i := range p.present[:p.presentCount] {
		r := &p.robots[i]
		for w := 0; r.isTouching && w < len(r.impulses); w++ {
			r.impulses[w] = mul(r.impulses[w], carried)
		}
		r.drive(&p.builds[r.team], h)
	}
	if p.contactCount == 0 {
		return
	}
	var wall robot
	contacts := p.contacts[:p.contactCount]
	// No lasting push is harder than that of all the wheels together. More was a blow, and is over.
	hardest := 4 * float64(p.presentCount) * h * max(p.builds[Blue].wheelForce, p.builds[Yellow].wheelForce)
	for i := range contacts {
		c := &contacts[i]
		a, b := p.party(c.robot, &wall), p.party(c.other, &wall)
		p.measure(c, &a, &b)
		c.pushMass = 1 / (a.perMass + b.perMass)
		c.rubMass = 1 / (a.perMass + b.perMass + mul(a.radius*a.radius, a.perInertia) + mul(b.radius*b.radius, b.perInertia))
		if c.push, c.rub = mul(c.push, carried), mul(c.rub, carried); c.push > hardest {
			c.push, c.rub = 0, 0
		}
		c.apply(&a, &b, c.push, c.rub)
	}
	for range mostIterations {
		largest := 0.0
		for _, i := range p.present[:p.presentCount] {
			if r := &p.robots[i]; r.isTouching {
				b := &p.builds[r.team]
				largest = max(largest, r.relaxWheels(b, mul(b.wheelForce, h)))
			}
		}
		for i := range contacts {
			c := &contacts[i]
			a, b := p.party(c.robot, &wall), p.party(c.other, &wall)
			if change := c.relax(&a, &b, h); change > largest {
				largest = change
			}
		}
		if largest < settled {
			break
		}
	}
}

// relax lets a pair close its gap within the substep, and no more. It returns the change of speed.
func (c *contact) relax(a, b *party, h float64) float64 {
	relative, allowed := a.velocity.Sub(b.velocity), 0.0
	if c.gap > 0 {
		allowed = c.gap / h
	}
	push := c.push - mul(relative.Dot(c.normal)+allowed, c.pushMass)
	if push <= 0 {
		if push = 0; c.push == 0 {
			return 0
		}
	}
	sliding := relative.Dot(c.normal.left()) - mul(a.turn, a.radius) - mul(b.turn, b.radius)
	rub := clamp(c.rub-mul(sliding, c.rubMass), mul(-hullFriction, push), mul(hullFriction, push))
	change := Vec{push - c.push, rub - c.rub}
	c.apply(a, b, change.X, change.Y)
	c.push, c.rub = push, rub
	return change.Len() / c.pushMass
}
