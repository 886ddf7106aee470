package soccer

import "math"

const (
	// longestSubstep keeps a long tick as true as a usual one.
	longestSubstep = 1.0 / 59
	// Things that may meet close in by at most so much in a substep, if mostSubsteps allows.
	robotTravel, ballTravel = 0.02, 0.008
	mostSubsteps            = 16
	// nearby is how far apart things may be, beyond what their speeds can close, and still be watched.
	nearby = 0.01
)

// Step advances the pitch by one tick.
func (p *Pitch) Step() {
	substeps := p.survey()
	h := p.config.Tick / float64(substeps)
	for range substeps {
		p.settleVelocities(h)
		p.moveBall(h)
		p.moveRobots(h)
		p.separate()
	}
	p.events, p.brewing = p.brewing, Events{}
	p.ticks++
}

// survey lists the robots, and the things that may meet in this tick. It returns the number of substeps that they need.
func (p *Pitch) survey() int {
	tick, fastest := p.config.Tick, 0.0
	p.presentCount = 0
	for i := range p.robots {
		if r := &p.robots[i]; r.isPresent {
			p.present[p.presentCount], r.isTouching = uint8(i), false
			p.presentCount++
			if square := r.velocity.Dot(r.velocity); square > fastest {
				fastest = square
			}
		}
	}
	// A blow can pass the fastest robot's speed on to any other.
	wheels := 4 * max(p.builds[Blue].wheelForce*p.builds[Blue].perMass, p.builds[Yellow].wheelForce*p.builds[Yellow].perMass)
	p.travel = mul(math.Sqrt(fastest)+mul(wheels, tick), tick)
	needed := max(tick/longestSubstep, p.findContacts()*tick/robotTravel)

	ballReach := p.config.Ball.Radius + p.travel + mul(p.ball.Velocity.Len(), tick) + nearby
	for _, i := range p.present[:p.presentCount] {
		r := &p.robots[i]
		b := &p.builds[r.team]
		if offset, reach := r.position.Sub(p.ball.Position), b.Radius+ballReach; offset.Dot(offset) < reach*reach {
			needed = max(needed, 2, (r.velocity.Len()+mul(math.Abs(r.turn), b.Radius/2))*tick/ballTravel)
		}
	}
	return int(math.Ceil(min(needed, mostSubsteps*max(1, tick/longestSubstep))))
}

func (p *Pitch) moveRobots(h float64) {
	for _, i := range p.present[:p.presentCount] {
		r := &p.robots[i]
		r.position, r.facing = r.position.plus(h, r.velocity), r.facing.swung(mul(h, r.turn))
		if r.recharge > 0 {
			r.recharge -= h
		}
	}
	for i := range p.blowCount {
		blow := &p.blows[i]
		r := &p.robots[blow.robot]
		b := &p.builds[r.team]
		r.velocity, r.turn = r.velocity.plus(b.perMass, blow.linear), r.turn+mul(b.perInertia, blow.turn)
	}
	p.blowCount = 0
}

// Audit is a measure of how true the physics is.
type Audit struct {
	// Overlap is the greatest depth to which any two things are inside each other.
	Overlap float64
	// Contacts counts the pairs that pushed on each other in the last substep, the ball aside.
	Contacts int
	// Energy is kinetic, of moving and of turning, plus that of the ball's height.
	Energy float64
}

// Audit looks at every pair of things, and trusts nothing that a step has worked out about where they are.
func (p *Pitch) Audit() (a Audit) {
	model, b := &p.config.Ball, &p.ball
	a.Energy = mul(model.Mass, mul(0.5, b.Velocity.Dot(b.Velocity)+mul(b.Climb, b.Climb)+mul(model.spinShare(), b.Spin.Dot(b.Spin)))+mul(p.config.Gravity, b.Height))
	for w := range p.arena.walls {
		a.Overlap = max(a.Overlap, -p.ballAtWall(w).gap)
	}
	for i := range p.robots {
		r := &p.robots[i]
		if !r.isPresent {
			continue
		}
		build := &p.builds[r.team]
		a.Energy += mul(0.5, mul(build.Mass, r.velocity.Dot(r.velocity))+mul(build.Inertia, r.turn*r.turn))
		a.Overlap = max(a.Overlap, -p.ballAtRobot(r, r.pose()).gap)
		for _, w := range p.arena.walls {
			distance, _ := w.distance(r.position)
			a.Overlap = max(a.Overlap, build.Radius-distance)
		}
		for j := range p.robots[:i] {
			if other := &p.robots[j]; other.isPresent {
				a.Overlap = max(a.Overlap, build.Radius+p.builds[other.team].Radius-r.position.Sub(other.position).Len())
			}
		}
	}
	for _, c := range p.contacts[:p.contactCount] {
		if c.push > 0 {
			a.Contacts++
		}
	}
	return a
}
