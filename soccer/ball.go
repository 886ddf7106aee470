package soccer

import "math"

// restingClimb ends the endless ever smaller hops of a ball whose MinBounce is 0.
const restingClimb = 1e-3

type ball struct {
	Ball
	hops  int  // since it was last kicked or lay on the ground
	isOut bool // of the field
}

// spinShare is a rigid ball's I/mr², from which its switch factor follows.
func (m *BallModel) spinShare() float64 { return (1 - m.Switch) / m.Switch }

func (b *ball) isFlying() bool { return b.Height > 0 || b.Climb != 0 }

// coast takes a ball that meets nothing through a time, in closed form: flight, then slide, then roll.
func (b *ball) coast(t float64, m *BallModel, gravity float64) {
	for t > 0 && b.isFlying() {
		impact := math.Sqrt(mul(b.Climb, b.Climb) + mul(2*gravity, b.Height))
		landing := (b.Climb + impact) / gravity
		if t < landing {
			b.Position = b.Position.plus(t, b.Velocity)
			b.Height, b.Climb = max(0, b.Height+mul(t, b.Climb-mul(gravity/2, t))), b.Climb-mul(gravity, t)
			return
		}
		b.Position, t = b.Position.plus(landing, b.Velocity), t-landing
		b.hop(impact, m)
	}
	if slip, speed := b.Velocity.Sub(b.Spin).unit(); speed > 0 {
		sliding := speed * (1 - m.Switch) / m.Slide
		part := min(t, sliding)
		b.brake(part, m.Slide, slip)
		if b.Spin = b.Spin.plus(part*m.Slide/m.spinShare(), slip); t < sliding {
			return
		}
		t -= sliding
	}
	if along, speed := b.Velocity.unit(); t*m.Roll < speed {
		b.brake(t, m.Roll, along)
	} else {
		b.Position, b.Velocity = b.Position.plus(speed/m.Roll/2, b.Velocity), Vec{}
	}
	b.Spin = b.Velocity
}

func (b *ball) brake(t, deceleration float64, along Vec) {
	b.Position = b.Position.plus(t, b.Velocity.plus(-deceleration*t/2, along))
	b.Velocity = b.Velocity.plus(-deceleration*t, along)
}

// hop is a bounce of the fixed-loss model. It leaves the ball rolling, as far as the speed that it lost can pay for.
func (b *ball) hop(impact float64, m *BallModel) {
	b.Height, b.Climb = 0, 0
	if impact < max(m.MinBounce, restingClimb) {
		b.hops = 0
		return
	}
	kept := m.OtherHops
	if b.hops++; b.hops == 1 {
		kept = m.FirstHop
	}
	lost := mul(1-mul(kept, kept), b.Velocity.Dot(b.Velocity))
	b.Velocity, b.Climb = b.Velocity.Scale(kept), mul(impact, m.HopHeight)
	b.Spin = b.Velocity.capped(math.Sqrt(b.Spin.Dot(b.Spin) + lost/m.spinShare()))
}

// A touch is where the ball stands to a wall or a hull.
type touch struct {
	gap float64
	// normal and up make a unit vector, away from the thing.
	normal  Vec
	up      float64
	isFront bool
}

// over turns the distance to an outline into that to the upright solid on it.
func (p *Pitch) over(distance float64, normal Vec, height float64) touch {
	radius := p.config.Ball.Radius
	switch above := p.ball.Height + radius - height; {
	case above <= 0 && (distance > above || p.ball.Height == 0):
		return touch{gap: distance - radius, normal: normal}
	case distance <= 0 || above <= 0:
		return touch{gap: above - radius, up: 1}
	default:
		way, length := Vec{distance, above}.unit()
		return touch{gap: length - radius, normal: normal.Scale(way.X), up: way.Y}
	}
}

func (p *Pitch) ballAtWall(index int) touch {
	w := &p.arena.walls[index]
	distance, normal := w.distance(p.ball.Position)
	return p.over(distance, normal, w.Height)
}

func (p *Pitch) ballAtRobot(r *robot, at pose) touch {
	b := &p.builds[r.team]
	distance, normal, isFront := b.distance(at, p.ball.Position)
	t := p.over(distance, normal, b.Height)
	t.isFront = isFront && t.up == 0
	return t
}

// leave moves the ball out of something.
func (b *ball) leave(t touch) {
	b.Position, b.Height = b.Position.plus(-t.gap, t.normal), b.Height-mul(t.gap, t.up)
}
