package soccer_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	. "github.com/myriad/myriad/soccer" //nolint:revive,staticcheck // these tests read as the package's own
)

// flatDistance is the two-phase model, as SSL-Vision's geometry packet defines it.
func flatDistance(m BallModel, speed, t float64) float64 {
	sliding, rolls := speed*(1-m.Switch)/m.Slide, speed*m.Switch
	if t < sliding {
		return speed*t - m.Slide*t*t/2
	}
	t = min(t-sliding, rolls/m.Roll)
	return (speed+rolls)/2*sliding + rolls*t - m.Roll*t*t/2
}

// chipPlace is its fixed-loss model, for as long as the ball hops.
func chipPlace(m BallModel, along, up, t float64) (x, z float64, isHopping bool) {
	const g = 9.81
	for kept := m.FirstHop; t > 2*up/g; kept = m.OtherHops {
		if up < m.MinBounce {
			return 0, 0, false
		}
		x, t, along, up = x+along*2*up/g, t-2*up/g, along*kept, up*m.HopHeight
	}
	return x + along*t, up*t - g*t*t/2, true
}

func drawBallModel(t *rapid.T) func(*Config) {
	return func(c *Config) {
		c.Field.Length, c.Field.Width, c.Tick = 100, 100, rapid.SampledFrom([]float64{1.0 / 60, 0.004, 0.05}).Draw(t, "tick")
		b := &c.Ball
		b.Slide, b.Roll, b.Switch = between(t, 2, 14), between(t, 0.3, 0.7), between(t, 0.6, 0.72)
		b.FirstHop, b.OtherHops, b.HopHeight = between(t, 0.5, 0.8), between(t, 0.9, 1), between(t, 0.3, 0.6)
	}
}

func between(t *rapid.T, low, high float64) float64 {
	return low + (high-low)*float64(rapid.IntRange(0, 1000).Draw(t, "share")%997*619%997)/997 // rapid favours small numbers
}

func TestKicksFollowThePublishedModels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, heading, speed := newPitch(t, drawBallModel(t)), between(t, -3, 3), between(t, 1, 6.5)
		angle, start := rapid.SampledFrom([]float64{0, 0.5, math.Pi / 4, 1.1}).Draw(t, "angle"), Vec{X: 0.103}.Rotate(heading)
		must(t, p.SetBall(Ball{Position: start}))
		put(t, p, blue0, Vec{}, heading, Command{Kick: speed, KickAngle: angle})
		for c := p.Config(); float64(p.Ticks())*c.Tick < 8; {
			p.Step()
			elapsed, b := float64(p.Ticks())*c.Tick, p.Ball()
			x, z, isHopping := chipPlace(c.Ball, speed*math.Cos(angle), speed*math.Sin(angle), elapsed)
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

func TestAFastBallPassesNoPostWallOrRobot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, speed := newPitch(t), rapid.SampledFrom([]float64{10, 10, 45}).Draw(t, "speed")
		aim, heading := Vec{X: 6, Y: between(t, 0.9, 0.92)}, between(t, -0.2, 0.2) // the end of a post
		if rapid.Bool().Draw(t, "robot") {
			aim, heading = Vec{Y: between(t, -0.02, 0.02)}, between(t, -0.3, 0.3)
			put(t, p, yellow0, Vec{}, between(t, -3.2, 3.2), Command{})
		}
		along := Vec{X: 1}.Rotate(heading)
		must(t, p.SetBall(Ball{Position: aim.Sub(along.Scale(between(t, 0.3, 0.5))), Velocity: along.Scale(speed)}))
		if run(t, p, 4.0/60); p.Ball().Position.Sub(aim).Dot(along) > 0.03 {
			t.Fatalf("it got by, to %+v", p.Ball())
		}
		for range 180 {
			run(t, p, 1.0/60)
			if at := p.Ball().Position; math.Abs(at.X) > 6.6 || math.Abs(at.Y) > 4.8 || math.Abs(at.X) > 6.18 && math.Abs(at.Y) < 0.9 {
				t.Fatalf("it went through a wall, to %v", at)
			}
		}
	})
}

func TestTheBallBouncesOffAWallAndARobotsTop(t *testing.T) {
	p := newPitch(t, func(c *Config) { c.Ball.Roll = 0.001 })
	must(t, p.SetBall(Ball{Position: Vec{Y: 4.7}, Velocity: Vec{Y: 2}, Spin: Vec{Y: 2}}))
	run(t, p, 0.5)
	near(t, "the speed, once it rolls again", p.Ball().Velocity.Y, -2*0.5*0.7, 0.002)

	put(t, p, blue0, Vec{}, 0, Command{})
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
		"a hard shot":      {Ball{Position: Vec{X: 5}, Velocity: Vec{X: 30}}, Events{Goal: [2]bool{Yellow: true}}},
		"an own goal":      {Ball{Position: Vec{X: -5, Y: 0.8}, Velocity: Vec{X: -3}}, Events{Goal: [2]bool{Blue: true}}},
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
