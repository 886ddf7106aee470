package soccer_test

import (
	"math"
	"testing"

	. "github.com/myriad/myriad/soccer" //nolint:revive,staticcheck // The tests use it on every line.
)

func TestLimitsApplyInEveryStepAfterOneCommand(t *testing.T) {
	p := newPitch(t, func(c *Config) {
		c.Teams[Blue].Model.Braking = 2
		c.Teams[Blue].Model.MaxSpeed = 3
	})
	placeRobot(t, p, blue0, Vec{X: -5, Y: 2}, 0, forward(9))
	run(t, p, 0.5)
	near(t, "the speed after 0.5 s", p.Robot(blue0).Velocity.X, 2, 1e-9)
	run(t, p, 0.5)
	near(t, "the top speed", p.Robot(blue0).Velocity.X, 3, 1e-9)
	must(t, p.Command(blue0, Command{}))
	run(t, p, 1)
	near(t, "the speed after braking for 1 s", p.Robot(blue0).Velocity.X, 1, 1e-9)
}

func TestGainsMultiplyTheCommand(t *testing.T) {
	p := newPitch(t, func(c *Config) {
		m := &c.Teams[Yellow].Model
		m.ForwardGain = 0.9
		m.LeftGain = 0.8
		m.TurnGain = 0.95
		m.TurnSlope = 0.02
	})
	placeRobot(t, p, yellow0, Vec{Y: 2}, math.Pi/2, Command{Drive: Global, Velocity: Vec{X: -1, Y: 1}})
	run(t, p, 1)
	// It slips a little on the way.
	near(t, "the error in the field's frame", p.Robot(yellow0).Velocity.Sub(Vec{X: -0.8, Y: 0.9}).Len(), 0, 0.005)
	must(t, p.Command(yellow0, Command{Turn: -4}))
	run(t, p, 1)
	near(t, "the turn", p.Robot(yellow0).Turn, -4*(0.95+0.02*4), 1e-9)
}

func TestLocalDrivesACircleAndGlobalALine(t *testing.T) {
	p := newPitch(t)
	must(t, p.SetRobot(blue0, Robot{Present: true, Position: Vec{X: 2}, Velocity: Vec{X: 1}, Turn: 3}))
	must(t, p.Command(blue0, Command{Velocity: Vec{X: 1}, Turn: 3}))
	placeRobot(t, p, yellow0, Vec{X: -4, Y: -2}, 0, Command{Drive: Global, Velocity: Vec{X: 1}, Turn: 6})
	for range 40 {
		run(t, p, 0.1)
		near(t, "the circle's radius", p.Robot(blue0).Position.Sub(Vec{X: 2, Y: 1.0 / 3}).Len(), 1.0/3, 2e-4)
		near(t, "the line's y", p.Robot(yellow0).Position.Y, -2, 0.01)
	}
	near(t, "the heading", p.Robot(blue0).Heading, 12-4*math.Pi, 1e-7)
}

func TestWheelsMeanWhatTheyDoInGrSim(t *testing.T) {
	p := newPitch(t)
	m := Parsian()
	c := Command{Drive: Wheels}
	for i, angle := range m.WheelAngles {
		c.Wheels[i] = (m.Radius*0.5 - 0.6*math.Sin(angle) + 0.3*math.Cos(angle)) / m.WheelRadius
	}
	placeRobot(t, p, blue0, Vec{Y: 1}, 0, c)
	run(t, p, 0.05)
	if speed := p.Robot(blue0).Velocity.Len(); speed < 0.2 || speed > 0.05*0.8*9.81 {
		t.Errorf("after 50 ms the speed is %g; traction alone should limit it", speed)
	}
	run(t, p, 1)
	r := p.Robot(blue0)
	near(t, "the turn", r.Turn, 0.5, 1e-9)
	near(t, "the velocity's error", r.Velocity.Rotate(-r.Heading).Sub(Vec{X: 0.6, Y: 0.3}).Len(), 0, 0.005)
}

func TestTheStrongerRobotPushesTheWeaker(t *testing.T) {
	for traction, isPushed := range map[float64]bool{0.8: false, 0.3: true} {
		p := newPitch(t, func(c *Config) {
			c.Teams[Yellow].Model.Traction = traction
			c.Teams[Yellow].Model.Radius = 0.07
		})
		placeRobot(t, p, blue0, Vec{X: -0.17, Y: 1}, 0, forward(0.5))
		placeRobot(t, p, yellow0, Vec{Y: 1}, math.Pi, forward(0.5))
		run(t, p, 0.5)
		if p.Robot(yellow0).Position.X > 0.08 != isPushed {
			t.Errorf("with a traction of %g it ends at %v", traction, p.Robot(yellow0).Position)
		}
	}
}

func TestABallThatIsPinnedStopsTheRobot(t *testing.T) {
	for name, c := range map[string]struct {
		at      Vec
		heading float64
	}{
		"a wall":        {Vec{Y: 4.778}, math.Pi / 2},
		"a corner":      {Vec{X: 6.578, Y: 4.778}, math.Pi / 4},
		"a goal's back": {Vec{X: 6.158}, 0},
	} {
		p := newPitch(t)
		must(t, p.SetBall(Ball{Position: c.at}))
		placeRobot(t, p, blue0, c.at.Sub(Vec{X: 2}.Rotate(c.heading)), c.heading, forward(4))
		run(t, p, 2)
		if moved := p.Ball().Position.Sub(c.at).Len(); moved > 0.02 {
			t.Errorf("at %s the ball ends %g m away", name, moved)
		}
	}
}

func TestWallsFollowTheConfiguration(t *testing.T) {
	p := newPitch(t)
	c := p.Config()
	c.Field = DivisionB()
	c.Field.RefereeMargin = 0.1
	must(t, p.Reconfigure(c))
	placeRobot(t, p, blue0, Vec{X: 3, Y: 2}, math.Pi/4, Command{Drive: Global, Velocity: Vec{X: 3, Y: 3}})
	run(t, p, 3)
	near(t, "the distance from the corner", p.Robot(blue0).Position.Sub(Vec{X: 4.9 - 0.09, Y: 3.4 - 0.09}).Len(), 0,
		0.001)
}
