package soccer

const (
	// usualContacts is the number of contacts that fit in a Pitch itself. Only a heap of robots, or a
	// fast and dense crowd, has more.
	usualContacts = 192
	// possibleContacts allows two points for every pair of robots, and one for each robot at every wall.
	possibleContacts = 2 * MaxRobots * (2*MaxRobots - 1 + wallCount)
	// firstWall is added to a wall's index in a contact, to tell it from a robot's index.
	firstWall = 2 * MaxRobots
)

// A contact is a pair of bodies that touch, or may touch within this tick. Body A is a robot, and
// body B is a robot with a higher index or a wall.
type contact struct {
	bodyA, bodyB uint8
	// isSecondPoint marks the second of the two contacts that a pair has while its flat fronts could meet.
	isSecondPoint bool
	// isAtFront says that the bodies do not meet as discs in this substep.
	isAtFront bool
	// These are the accumulated impulses of the current substep, in N·s.
	normalImpulse, tangentImpulse float64

	// normal is the unit vector from B to A, and gap is the distance between their surfaces along it.
	normal Vec
	gap    float64
	// These are the effective masses, in kg: the impulse that changes the relative velocity by 1 m/s.
	normalMass, tangentMass float64
	// The levers lead from the centres to a contact at a front. X is along the normal, and Y along the tangent.
	leverA, leverB Vec
}

// key identifies the contact. The list of contacts is sorted by it.
func (c *contact) key() int {
	key := int(c.bodyA)<<16 | int(c.bodyB)<<8
	if c.isSecondPoint {
		key++
	}
	return key
}

// A contactList holds the contacts of one tick.
type contactList struct {
	// overflow replaces usual in a tick that needs more room. Each such tick allocates its own, and no
	// later tick writes to it, so copies of a Pitch may share it.
	overflow *[possibleContacts]contact
	count    int
	usual    [usualContacts]contact
}

func (l *contactList) all() []contact {
	if l.overflow != nil {
		return l.overflow[:l.count]
	}
	return l.usual[:l.count]
}

func (l *contactList) clear() {
	l.overflow = nil
	l.count = 0
}

// extend lengthens the list by one, and returns the new entry for the caller to overwrite.
func (l *contactList) extend() *contact {
	if l.count == usualContacts {
		l.overflow = new([possibleContacts]contact)
		copy(l.overflow[:], l.usual[:])
	}
	l.count++
	return &l.all()[l.count-1]
}

// A contactCache holds the last tick's impulses, in order of key, while the list of contacts is rebuilt.
type contactCache struct {
	entries []cachedImpulses
	next    int
}

type cachedImpulses struct {
	key             int
	normal, tangent float64
}

// restore gives a contact its impulses of the last tick, if it existed then. Calls must come in order of key.
func (cache *contactCache) restore(c *contact) {
	for cache.next < len(cache.entries) && cache.entries[cache.next].key <= c.key() {
		if entry := &cache.entries[cache.next]; entry.key == c.key() {
			c.normalImpulse = entry.normal
			c.tangentImpulse = entry.tangent
		}
		cache.next++
	}
}

// findContacts is the broad phase. It lists every pair that could meet within this tick, and
// returns the highest relative speed among them.
func (p *Pitch) findContacts() (maxRelativeSpeed float64) {
	cached := make([]cachedImpulses, 0, usualContacts) // This capacity stays on the stack.
	previous := p.contacts.all()
	for i := range previous {
		c := &previous[i]
		cached = append(cached, cachedImpulses{key: c.key(), normal: c.normalImpulse, tangent: c.tangentImpulse})
	}
	cache := contactCache{entries: cached}
	p.contacts.clear()

	add := func(bodyA, bodyB uint8, isSecondPoint bool, relativeVelocity Vec) {
		if limit := p.config.MaxContacts; limit > 0 && p.contacts.count == limit {
			return
		}
		c := p.contacts.extend()
		*c = contact{bodyA: bodyA, bodyB: bodyB, isSecondPoint: isSecondPoint}
		cache.restore(c)
		p.robots[bodyA].hasContact = true
		maxRelativeSpeed = max(maxRelativeSpeed, relativeVelocity.Len())
	}

	present := p.present[:p.presentCount]
	for n, i := range present {
		r := &p.robots[i]
		reach := p.chassis[r.team].Radius + p.maxTravel + contactMargin
		for _, j := range present[n+1:] {
			other := &p.robots[j]
			offset := r.position.Sub(other.position)
			pairReach := reach + p.chassis[other.team].Radius + p.maxTravel
			if offset.Dot(offset) < pairReach*pairReach {
				add(i, j, false, r.velocity.Sub(other.velocity))
				if p.hasFlatFronts && areFaceToFace(r, other) {
					add(i, j, true, Vec{})
				}
				other.hasContact = true
			}
		}
		if p.arena.isClear(r.position, reach) {
			continue
		}
		for wall := range p.arena.walls {
			if distance, _ := p.arena.walls[wall].distance(r.position); distance < reach {
				add(i, uint8(firstWall+wall), false, r.velocity)
			}
		}
	}
	return maxRelativeSpeed
}

// A body is one side of a contact. A wall is a body with no radius and with infinite mass and inertia.
type body struct {
	*robot
	radius, invMass, invInertia float64
}

// body returns the body at an index of a contact. All walls share the given state, which stays zero.
func (p *Pitch) body(index uint8, static *robot) body {
	if index >= firstWall {
		return body{robot: static}
	}
	r := &p.robots[index]
	c := &p.chassis[r.team]
	return body{robot: r, radius: c.Radius, invMass: c.invMass, invInertia: c.invInertia}
}

// updateGeometry is the narrow phase for discs. It computes a contact's normal and gap from the present positions.
func (p *Pitch) updateGeometry(c *contact, a, b *body) {
	if c.bodyB >= firstWall {
		c.gap, c.normal = p.arena.walls[c.bodyB-firstWall].distance(a.position)
	} else {
		c.normal, c.gap = a.position.Sub(b.position).normalize()
	}
	c.gap -= a.radius + b.radius
}
