package soccer

const (
	// maxContacts bounds the list of contacts, so that a Pitch stays small and has no pointers.
	maxContacts = 192
	// firstWall is added to a wall's index in a contact, to tell it from a robot's index.
	firstWall = 2 * MaxRobots
)

// A contact is a pair of bodies that touch, or may touch within this tick. Body A is a robot, and
// body B is a robot with a higher index or a wall. Here a robot is a whole disc, with no flat front.
type contact struct {
	bodyA, bodyB uint8
	// These are the accumulated impulses of the current substep, in N·s.
	normalImpulse, tangentImpulse float64

	// normal is the unit vector from B to A, and gap is the distance between their surfaces along it.
	normal Vec
	gap    float64
	// These are the effective masses, in kg: the impulse that changes the relative velocity by 1 m/s.
	normalMass, tangentMass float64
}

// key identifies the pair. The list of contacts is sorted by it.
func (c *contact) key() int { return int(c.bodyA)<<8 | int(c.bodyB) }

// A contactCache holds the last tick's impulses, in order of key, while the list of contacts is rebuilt.
type contactCache struct {
	entries     [maxContacts]cachedImpulses
	count, next int
}

type cachedImpulses struct {
	key             int
	normal, tangent float64
}

// restore gives a contact its impulses of the last tick, if it existed then. Calls must come in order of key.
func (cache *contactCache) restore(c *contact) {
	for cache.next < cache.count && cache.entries[cache.next].key <= c.key() {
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
	var cache contactCache
	cache.count = p.contactCount
	for i := range p.contactCount {
		c := &p.contacts[i]
		cache.entries[i] = cachedImpulses{key: c.key(), normal: c.normalImpulse, tangent: c.tangentImpulse}
	}
	p.contactCount = 0
	p.droppedContacts = 0

	add := func(bodyA, bodyB uint8, relativeVelocity Vec) {
		if p.contactCount == maxContacts {
			p.droppedContacts++
			return
		}
		c := &p.contacts[p.contactCount]
		p.contactCount++
		*c = contact{bodyA: bodyA, bodyB: bodyB}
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
				add(i, j, r.velocity.Sub(other.velocity))
				other.hasContact = true
			}
		}
		if p.arena.isClear(r.position, reach) {
			continue
		}
		for wall := range p.arena.walls {
			if distance, _ := p.arena.walls[wall].distance(r.position); distance < reach {
				add(i, uint8(firstWall+wall), r.velocity)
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

// updateGeometry is the narrow phase. It computes a contact's normal and gap from the present positions.
func (p *Pitch) updateGeometry(c *contact, a, b *body) {
	if c.bodyB >= firstWall {
		c.gap, c.normal = p.arena.walls[c.bodyB-firstWall].distance(a.position)
	} else {
		c.normal, c.gap = a.position.Sub(b.position).normalize()
	}
	c.gap -= a.radius + b.radius
}
