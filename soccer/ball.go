package soccer

import "math"

// minHopSpeed, in m/s, ends the otherwise endless series of hops of a ball whose MinBounce is 0.
const minHopSpeed = 1e-3

// A ball is the ball's public state, with what the physics must remember beside it.
type ball struct {
	Ball
	// hops counts the bounces since the ball was last kicked or lay on the ground.
	hops int
	// isOut says that the ball is wholly outside the field's lines.
	isOut bool
}

// inertiaFactor returns I/(m·r²). A rigid ball starts to roll at 1/(1 + I/(m·r²)) of a kick's
// speed, so the factor follows from Switch.
func (m *BallModel) inertiaFactor() float64 { return (1 - m.Switch) / m.Switch }

func (b *ball) isFlying() bool { return b.Height > 0 || b.Climb != 0 }

// coast moves a ball that meets only the ground for t seconds, in closed form. It flies, then slides, then rolls.
func (b *ball) coast(t float64, m *BallModel, gravity float64) {
	for t > 0 && b.isFlying() {
		impactSpeed := math.Sqrt(mul(b.Climb, b.Climb) + mul(2*gravity, b.Height))
		flightTime := (b.Climb + impactSpeed) / gravity
		if t < flightTime {
			b.Position = b.Position.addScaled(t, b.Velocity)
			b.Height = max(0, b.Height+mul(t, b.Climb-mul(gravity/2, t)))
			b.Climb -= mul(gravity, t)
			return
		}
		b.Position = b.Position.addScaled(flightTime, b.Velocity)
		t -= flightTime
		b.hop(impactSpeed, m)
	}

	// Sliding friction slows the ball and spins it up, until the two velocities meet.
	if slipDirection, slipSpeed := b.Velocity.Sub(b.Spin).normalize(); slipSpeed > 0 {
		slideTime := slipSpeed * (1 - m.Switch) / m.Slide
		elapsed := min(t, slideTime)
		b.decelerate(elapsed, m.Slide, slipDirection)
		b.Spin = b.Spin.addScaled(elapsed*m.Slide/m.inertiaFactor(), slipDirection)
		if t < slideTime {
			return
		}
		t -= slideTime
	}

	if heading, speed := b.Velocity.normalize(); t*m.Roll < speed {
		b.decelerate(t, m.Roll, heading)
	} else {
		b.Position = b.Position.addScaled(speed/m.Roll/2, b.Velocity)
		b.Velocity = Vec{}
	}
	b.Spin = b.Velocity
}

// decelerate moves the ball for t seconds, with a constant deceleration against a unit vector.
func (b *ball) decelerate(t, deceleration float64, against Vec) {
	meanVelocity := b.Velocity.addScaled(-deceleration*t/2, against)
	b.Position = b.Position.addScaled(t, meanVelocity)
	b.Velocity = b.Velocity.addScaled(-deceleration*t, against)
}

// hop bounces the ball off the ground, by SSL-Vision's fixed-loss model.
func (b *ball) hop(impactSpeed float64, m *BallModel) {
	b.Height = 0
	b.Climb = 0
	if impactSpeed < max(m.MinBounce, minHopSpeed) {
		b.hops = 0
		return
	}

	b.hops++
	damping := m.OtherHops
	if b.hops == 1 {
		damping = m.FirstHop
	}
	lostSpeedSquared := mul(1-mul(damping, damping), b.Velocity.Dot(b.Velocity))
	b.Velocity = b.Velocity.Scale(damping)
	b.Climb = mul(impactSpeed, m.HopHeight)

	// The ball leaves with a rolling spin, but its spin gains no more energy than its motion has lost.
	maxSpin := math.Sqrt(b.Spin.Dot(b.Spin) + lostSpeedSquared/m.inertiaFactor())
	b.Spin = b.Velocity.clampLength(maxSpin)
}

// A separation describes where the ball is relative to a wall or a robot.
type separation struct {
	// gap is the distance between the surfaces, in metres. It is negative for an overlap.
	gap float64
	// normal and normalZ together are the unit vector from the obstacle to the ball.
	normal  Vec
	normalZ float64
	// isFront says that the nearest surface is a robot's flat front.
	isFront bool
}

// ballToPrism returns the ball's separation from an upright solid of some height. distance and
// normal describe the ball's centre relative to the solid's outline, seen from above.
func (p *Pitch) ballToPrism(distance float64, normal Vec, height float64) separation {
	radius := p.config.Ball.Radius
	aboveTop := p.ball.Height + radius - height
	switch {
	case aboveTop <= 0 && (distance > aboveTop || p.ball.Height == 0):
		// The side is nearest. A ball on the ground always leaves by the side.
		return separation{gap: distance - radius, normal: normal}
	case distance <= 0 || aboveTop <= 0:
		// The top is nearest.
		return separation{gap: aboveTop - radius, normalZ: 1}
	default:
		// The edge between the side and the top is nearest.
		outward, length := Vec{X: distance, Y: aboveTop}.normalize()
		return separation{gap: length - radius, normal: normal.Scale(outward.X), normalZ: outward.Y}
	}
}

func (p *Pitch) ballToWall(index int) separation {
	wall := &p.arena.walls[index]
	distance, normal := wall.distance(p.ball.Position)
	return p.ballToPrism(distance, normal, wall.Height)
}

func (p *Pitch) ballToRobot(r *robot, at pose) separation {
	c := &p.chassis[r.team]
	distance, normal, isFront := c.distance(at, p.ball.Position)
	s := p.ballToPrism(distance, normal, c.Height)
	s.isFront = isFront && s.normalZ == 0
	return s
}

// moveToSurface moves the ball along the normal until the gap is zero.
func (b *ball) moveToSurface(s separation) {
	b.Position = b.Position.addScaled(-s.gap, s.normal)
	b.Height -= mul(s.gap, s.normalZ)
}
