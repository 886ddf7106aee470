package soccer

import "math"

const (
	// catchingTime is how long a dribbler's grip works against a ball's rebound.
	catchingTime = 0.1
	// A dribbler draws the ball to the middle of the front, by so much of the way each second.
	drawRate, centerRate = 30.0, 6.0
	// A kick at a steeper angle than chipAngle is held to the model's MaxChip.
	chipAngle = 0.01
)

func (p *Pitch) isAtKicker(r *robot, at pose) bool {
	b, radius := &p.builds[r.team], p.config.Ball.Radius
	own := p.ball.Position.Sub(at.position).unturned(at.facing)
	return math.Abs(own.X-b.Front) <= b.KickerReach+radius && math.Abs(own.Y) <= b.KickerWidth/2 && p.ball.Height+radius <= b.KickerHeight
}

// grip returns the acceleration that the dribbler can give the ball.
func (r *robot) grip(b *build) float64 { return mul(b.Grip, clamp(r.order.Dribble/b.GripRPM, 0, 1)) }

// workKickers lets each robot that has the ball kick it or pull at it, and reports whether one holds it.
func (p *Pitch) workKickers(h float64) (isHeld bool) {
	ball := &p.ball
	for _, i := range p.present[:p.presentCount] {
		r := &p.robots[i]
		if r.order.Kick == 0 && r.order.Dribble <= 0 || !p.isAtKicker(r, r.pose()) {
			continue
		}
		b := &p.builds[r.team]
		if p.tryKick(int(i), r.pose()) {
			return false
		}
		// A roller stops for as long as the kicker charges, so as not to spoil the kick.
		grip := r.grip(b)
		if grip == 0 || r.recharge > 0 || ball.isFlying() {
			continue
		}
		own, end := ball.Position.Sub(r.position).unturned(r.facing), r.poseAfter(h)
		seat := b.Front + p.config.Ball.Radius + tolerated
		own = Vec{own.X + mul(seat-own.X, min(1, drawRate*h)), own.Y - mul(own.Y, min(1, centerRate*h))}
		wanted := end.position.Add(own.turned(end.facing)).Sub(ball.Position).Scale(1 / h)
		ball.Velocity = ball.Velocity.Add(wanted.Sub(ball.Velocity).capped(grip * h))
		// A ball that is gripped more weakly than the carpet grips it rolls by the carpet's laws.
		isHeld = isHeld || grip > p.config.Ball.Roll
		p.touch(int(i))
	}
	return isHeld
}

// tryKick fires a robot's kicker if that is armed, is charged and has the ball. As in grSim,
// the ball keeps its sideways speed, and gets back a little of that with which it came in.
func (p *Pitch) tryKick(index int, at pose) bool {
	r, ball := &p.robots[index], &p.ball
	if r.order.Kick == 0 || r.recharge > 0 || !p.isAtKicker(r, at) {
		return false
	}
	b := &p.builds[r.team]
	fastest := b.MaxKick
	if r.order.KickAngle > chipAngle {
		fastest = b.MaxChip
	}
	launch := r.order.launch.Scale(min(r.order.Kick, fastest, maxSpeed))
	own, front := ball.Velocity.unturned(at.facing), r.velocityAt(ball.Position.Sub(at.position)).Dot(at.facing)
	own.X = max(launch.X+mul(b.FrontBounce, max(0, front-own.X)), front)
	ball.Velocity, ball.Climb, ball.Spin, ball.hops = own.turned(at.facing), launch.Y, Vec{}, 0
	r.recharge = max(b.KickerRechargeTime, 1e-9)
	p.brewing.Kicked[r.team] |= 1 << (index % MaxRobots)
	p.touch(index)
	return true
}
