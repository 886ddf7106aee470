package soccer

import "math"

const (
	// sweepDepth is the deepest that the ball gets into anything before that is noticed.
	sweepDepth = 1e-4
	// mostStops ends the substep of a ball that rattles in a gap. It then waits, and never passes through.
	mostStops    = 96
	ballFriction = 0.1
)

// A blow is what the ball has given a robot in one substep.
type blow struct {
	robot int
	twist
}

// moveBall takes the ball through a substep. It goes from stop to stop, each as far as
// is sure to be free, so no speed can carry it through anything.
func (p *Pitch) moveBall(h float64) {
	b, model := &p.ball, &p.config.Ball
	isHeld := p.workKickers(h)
	for now, stops := 0.0, 0; stops < mostStops; stops++ {
		free, hasKicked := p.meet(now, h-now)
		if p.watchLines(); now == h {
			return
		}
		step := min(free, h-now)
		if isHeld = isHeld && !hasKicked; isHeld {
			b.Position, b.Spin = b.Position.plus(step, b.Velocity), b.Velocity
		} else {
			b.coast(step, model, p.config.Gravity)
		}
		if now += step; free == math.Inf(1) {
			p.watchLines()
			return
		} else if step < free {
			now = h
		}
	}
}

// meet bounces the ball off what it touches at a moment of the substep. It returns how long the
// ball is then sure to stay free, which is for ever if nothing is within reach in the time left.
func (p *Pitch) meet(now, left float64) (free float64, hasKicked bool) {
	b, model := &p.ball, &p.config.Ball
	acceleration := max(model.Slide, model.Roll, p.config.Gravity)
	hasBounced := false
	reach := model.Radius + sweepDepth + mul(left, b.Velocity.Len()+mul(acceleration/2, left))
	free = math.Inf(1)
	// Every solid is convex, so its gap shrinks no faster than it does now, but for accelerations.
	// A hop changes the ball's velocity at once, so in flight any of it may come to close the gap.
	limit := func(t touch, surface Vec, spinning float64) {
		closing := spinning - b.Velocity.Sub(surface).Dot(t.normal) - mul(b.Climb, t.up)
		if b.isFlying() {
			closing = max(closing, spinning+surface.Dot(t.normal)+max(0, -b.Velocity.Dot(t.normal))+max(0, mul(-b.Climb, t.up)))
		}
		room := max(t.gap, 0) + sweepDepth
		free = min(free, 2*room/(closing+math.Sqrt(mul(closing, closing)+mul(2*acceleration, room))))
	}
	if !p.arena.isClear(b.Position, reach) {
		for w := range p.arena.walls {
			t := p.ballAtWall(w)
			if t.gap <= 0 {
				hasBounced = p.bounce(t, -1, pose{}) || hasBounced
			}
			if t.gap+model.Radius < reach {
				limit(t, Vec{}, 0)
			}
		}
	}
	for _, i := range p.present[:p.presentCount] {
		r := &p.robots[i]
		build := &p.builds[r.team]
		if offset, both := r.position.Sub(b.Position), reach+build.Radius+p.travel; offset.Dot(offset) > both*both {
			continue
		}
		at := r.poseAfter(now)
		t := p.ballAtRobot(r, at)
		if t.gap <= 0 {
			p.touch(int(i))
			kicks := t.isFront && p.tryKick(int(i), at)
			hasKicked, hasBounced = hasKicked || kicks, p.bounce(t, int(i), at) || kicks || hasBounced
		}
		limit(t, r.velocity, mul(math.Abs(r.turn), build.cornerReach))
	}
	if hasBounced { // its new velocity may close another gap, which the next stop will measure
		return min(free, sweepDepth/(b.Velocity.Len()+math.Abs(b.Climb)+1)), hasKicked
	}
	return free, hasKicked
}

// bounce takes the ball out of a robot, or with -1 a wall, and reports whether it was closing in.
func (p *Pitch) bounce(t touch, index int, at pose) bool {
	b, model := &p.ball, &p.config.Ball
	b.leave(t)
	var surface, lever Vec
	kept, absorbed, perMass := model.Bounce, 0.0, 1/model.Mass
	if index >= 0 {
		r := &p.robots[index]
		build, got := &p.builds[r.team], p.blowTo(index)
		lever = b.Position.plus(-model.Radius, t.normal).Sub(at.position)
		surface = r.velocityAt(lever).plus(build.perMass, got.linear).plus(build.perInertia*got.turn, lever.left())
		// This bounds how easily the robot gives way in any direction, so that no blow is too hard.
		perMass += build.perMass + mul(lever.Dot(lever), build.perInertia)
		if t.isFront {
			kept, absorbed = build.FrontBounce, mul(catchingTime, r.grip(build))
		}
	}
	relative := b.Velocity.Sub(surface)
	closing := -relative.Dot(t.normal) - mul(b.Climb, t.up)
	if closing <= 0 {
		return false
	}
	if closing < model.MinBounce {
		kept = 0
	}
	push := (closing + max(0, mul(kept, closing)-absorbed)) / perMass
	sliding := relative.plus(closing, t.normal)
	if t.up > 0 && t.up < 1 { // an edge is too small to grip
		sliding = Vec{}
	}
	impulse := t.normal.Scale(push).Sub(sliding.Scale(1 / perMass).capped(ballFriction * push))
	b.Velocity, b.Climb = b.Velocity.plus(1/model.Mass, impulse), b.Climb+push*t.up/model.Mass
	b.Spin = b.Spin.plus(-min(b.Spin.Dot(t.normal), 0), t.normal) // the topspin is rubbed off, or it would drive the ball back
	if index >= 0 {
		got := p.blowTo(index)
		got.twist = twist{got.linear.Sub(impulse), got.turn - lever.left().Dot(impulse)}
	}
	return true
}

func (p *Pitch) blowTo(robot int) *blow {
	for i := range p.blows[:p.blowCount] {
		if p.blows[i].robot == robot {
			return &p.blows[i]
		}
	}
	p.blowCount++
	p.blows[p.blowCount-1] = blow{robot: robot}
	return &p.blows[p.blowCount-1]
}

func (p *Pitch) touch(robot int) { p.brewing.Touched[robot/MaxRobots] |= 1 << (robot % MaxRobots) }

// watchLines notes when the ball has wholly left the field.
func (p *Pitch) watchLines() {
	b, f, radius := &p.ball, &p.config.Field, p.config.Ball.Radius
	wasOut := b.isOut
	if b.isOut = f.isOutside(b.Position, radius); wasOut || !b.isOut {
		return
	}
	switch {
	case math.Abs(b.Position.Y) > f.GoalWidth/2 || b.Height+radius > f.GoalHeight:
		p.brewing.Out = true
	case b.Position.X < 0:
		p.brewing.Goal[Blue] = true
	default:
		p.brewing.Goal[Yellow] = true
	}
}
