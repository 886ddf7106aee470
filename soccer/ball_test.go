package soccer_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	. "github.com/myriad/myriad/soccer" //nolint:revive,staticcheck // The tests use it on every line.
)

// flatDistance is the two-phase model, as SSL-Vision's geometry packet defines it.
func flatDistance(m BallModel, speed, t float64) float64 {
	sliding := speed * (1 - m.Switch) / m.Slide
	rolls := speed * m.Switch
	if t < sliding {
		return speed*t - m.Slide*t*t/2
	}
	t = min(t-sliding, rolls/m.Roll)
	return (speed+rolls)/2*sliding + rolls*t - m.Roll*t*t/2
}

// chipPosition is its fixed-loss model, for as long as the ball hops.
func chipPosition(m BallModel, along, up, t float64) (x, z float64, isHopping bool) {
	const g = 9.81
	for kept := m.FirstHop; t > 2*up/g; kept = m.OtherHops {
		if up < m.MinBounce {
			return 0, 0, false
		}
		x += along * 2 * up / g
		t -= 2 * up / g
		along *= kept
		up *= m.HopHeight
	}
	return x + along*t, up*t - g*t*t/2, true
}

func drawBallModel(t *rapid.T) func(*Config) {
	return func(c *Config) {
		c.Field.Length = 100
		c.Field.Width = 100
		c.Tick = rapid.SampledFrom([]float64{1.0 / 60, 0.004, 0.05}).Draw(t, "tick")
		b := &c.Ball
		b.Slide = drawFloat(t, 2, 14)
		b.Roll = drawFloat(t, 0.3, 0.7)
		b.Switch = drawFloat(t, 0.6, 0.72)
		b.FirstHop = drawFloat(t, 0.5, 0.8)
		b.OtherHops = drawFloat(t, 0.9, 1)
		b.HopHeight = drawFloat(t, 0.3, 0.6)
	}
}

// drawFloat draws one of 997 evenly spaced numbers. rapid favours small integers, so multiplying
// by a constant modulo that prime spreads its draws over the whole range.
func drawFloat(t *rapid.T, low, high float64) float64 {
	const steps, multiplier = 997, 619
	step := rapid.IntRange(0, steps-1).Draw(t, "step") * multiplier % steps
	return low + (high-low)*float64(step)/steps
}

func TestKicksFollowThePublishedModels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := newPitch(t, drawBallModel(t))
		heading := drawFloat(t, -3, 3)
		speed := drawFloat(t, 1, 6.5)
		angle := rapid.SampledFrom([]float64{0, 0.5, math.Pi / 4, 1.1}).Draw(t, "angle")
		start := Vec{X: 0.103}.Rotate(heading)
		must(t, p.SetBall(Ball{Position: start}))
		placeRobot(t, p, blue0, Vec{}, heading, Command{Kick: speed, KickAngle: angle})
		for c := p.Config(); float64(p.Ticks())*c.Tick < 8; {
			p.Step()
			elapsed := float64(p.Ticks()) * c.Tick
			b := p.Ball()
			x, z, isHopping := chipPosition(c.Ball, speed*math.Cos(angle), speed*math.Sin(angle), elapsed)
			if angle == 0 {
				x = flatDistance(c.Ball, speed, elapsed)
			} else if !isHopping {
				break
			}
			near(t, "the distance from the model", b.Position.Sub(start.Add(Vec{X: x}.Rotate(heading))).Len(), 0, 1e-6)
			near(t, "the height", b.Height, z, 1e-6)
		}
	})
}

// shootAt sends the ball at a point, from a distance before it.
func shootAt(t testingT, p *Pitch, target, direction Vec, distance, speed float64) {
	must(t, p.SetBall(Ball{Position: target.Sub(direction.Scale(distance)), Velocity: direction.Scale(speed)}))
}

// checkBallStaysInside runs for three seconds, in which the ball must not get behind a wall or a goal's back.
func checkBallStaysInside(t testingT, p *Pitch) {
	for range 180 {
		run(t, p, 1.0/60)
		x := math.Abs(p.Ball().Position.X)
		y := math.Abs(p.Ball().Position.Y)
		if x > 6.6 || y > 4.8 || x > 6.18 && y < 0.9 {
			t.Fatalf("the ball went through a wall, to %v", p.Ball().Position)
		}
	}
}

func TestAFastBallReboundsFromAPost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := newPitch(t)
		post := Vec{X: 6, Y: drawFloat(t, 0.9, 0.92)}
		direction := Vec{X: 1}.Rotate(drawFloat(t, -0.2, 0.2))
		speed := rapid.SampledFrom([]float64{10, 45}).Draw(t, "speed")
		shootAt(t, p, post, direction, drawFloat(t, 0.3, 0.5), speed)
		run(t, p, 4.0/60)
		if p.Ball().Position.X > post.X {
			t.Fatalf("the ball passed the post: %+v", p.Ball())
		}
		checkBallStaysInside(t, p)
	})
}

// checkDeflection shoots at a robot on the centre spot. The ball may well end up beyond the robot,
// since it glances off the flat front when that stands at a slant. But it must touch the robot, and
// it must never be in the robot's shadow, which it could reach only by passing through.
func checkDeflection(t testingT, robotHeading, offset, bearing, distance, speed float64) {
	p := newPitch(t)
	placeRobot(t, p, yellow0, Vec{}, robotHeading, Command{})
	shootAt(t, p, Vec{Y: offset}, Vec{X: 1}.Rotate(bearing), distance, speed)
	hasTouched := false
	for range 4 {
		events := run(t, p, 1.0/60)
		hasTouched = hasTouched || events.Touched[Yellow] != 0
		if ball := p.Ball().Position.Rotate(-bearing); ball.X > 0 && math.Abs(ball.Y) < Parsian().Front {
			t.Fatalf("the ball went through the robot: %+v", p.Ball())
		}
	}
	if !hasTouched {
		t.Fatalf("the ball never touched the robot: %+v", p.Ball())
	}
	checkBallStaysInside(t, p)
}

func TestAFastBallNeverPassesThroughARobot(t *testing.T) {
	// This ball glances off the front, and leaves at 80° to its old course.
	checkDeflection(t, -2.404, -0.02, 0.2176, 0.3, 45)

	rapid.Check(t, func(t *rapid.T) {
		robotHeading := drawFloat(t, -math.Pi, math.Pi)
		offset := drawFloat(t, -0.02, 0.02)
		bearing := drawFloat(t, -0.3, 0.3)
		speed := rapid.SampledFrom([]float64{10, 45}).Draw(t, "speed")
		checkDeflection(t, robotHeading, offset, bearing, drawFloat(t, 0.3, 0.5), speed)
	})
}

func TestTheBallBouncesOffAWallAndARobotsTop(t *testing.T) {
	p := newPitch(t, func(c *Config) { c.Ball.Roll = 0.001 })
	must(t, p.SetBall(Ball{Position: Vec{Y: 4.7}, Velocity: Vec{Y: 2}, Spin: Vec{Y: 2}}))
	run(t, p, 0.5)
	near(t, "the speed, once it rolls again", p.Ball().Velocity.Y, -2*0.5*0.7, 0.002)

	placeRobot(t, p, blue0, Vec{}, 0, Command{})
	must(t, p.SetBall(Ball{Height: 0.5}))
	if events := run(t, p, 3); events.Touched[Blue] != 1 {
		t.Errorf("got %+v, want a touch", events)
	}
	near(t, "the height at rest", p.Ball().Height, 0.147, 0.001)
}

func TestGoalsAndOuts(t *testing.T) {
	for name, c := range map[string]struct {
		ball Ball
		want Events
	}{
		"a hard shot": {Ball{Position: Vec{X: 5}, Velocity: Vec{X: 30}}, Events{Goal: [2]bool{Yellow: true}}},
		"an own goal": {Ball{Position: Vec{X: -5, Y: 0.8}, Velocity: Vec{X: -3}},
			Events{Goal: [2]bool{Blue: true}}},
		"wide":             {Ball{Position: Vec{X: 5, Y: 1}, Velocity: Vec{X: 3}}, Events{Out: true}},
		"over the bar":     {Ball{Position: Vec{X: 5}, Velocity: Vec{X: 3}, Climb: 3}, Events{Out: true}},
		"on the line":      {Ball{Position: Vec{Y: 4.51}}, Events{}},
		"placed in a goal": {Ball{Position: Vec{X: 6.1}}, Events{}},
	} {
		p := newPitch(t)
		must(t, p.SetBall(c.ball))
		if got := run(t, p, 1); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
