package soccer_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	. "github.com/myriad/myriad/soccer" //nolint:revive,staticcheck // The tests use it on every line.
)

var realHandling = Handling{CatchSpeed: 4, Backspin: 1.05, KickAddsVelocity: true, FlatFront: true}

func withHandling(h Handling) func(*Config) {
	return func(c *Config) {
		c.Teams[Blue].Handling = h
		c.Teams[Yellow].Handling = h
	}
}

func (s *testRig) reconfigure(change func(*Config)) {
	c := s.Config()
	change(&c)
	must(s, s.Reconfigure(c))
}

// inRobotFrame turns a velocity into the frame in which the robot was placed.
func (s *testRig) inRobotFrame(v Vec) Vec { return v.Rotate(-s.heading) }

func TestWithoutTheRPMCurveADribblerHoldsAtAnySpeedAboveZero(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawRig(t)
		isOnOff := rapid.Bool().Draw(t, "isOnOff")
		speed := rapid.SampledFrom([]float64{-3, 0, 1e-9, 1, 3}).Draw(t, "speed")
		s.reconfigure(withHandling(Handling{NoRPMCurve: isOnOff}))
		s.placeBallAtKicker()
		s.command(Command{Velocity: Vec{X: -1}, Turn: 2, Dribble: speed})
		run(t, s.Pitch, 1)
		if want := isOnOff && speed > 0; s.HasBall(s.id) != want {
			t.Fatalf("having the ball is %v, want %v", !want, want)
		}
	})
}

func TestAPassAboveTheCatchSpeedBouncesOff(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawRig(t)
		handling := realHandling
		handling.CatchSpeed = drawFloat(t, 2, 8)
		s.reconfigure(withHandling(handling))
		s.command(Command{Dribble: 5000})

		excess := rapid.SampledFrom([]float64{-1, -0.05, 0.2, 2}).Draw(t, "excess")
		s.rollBallIn(0, drawFloat(t, 0.2, 0.3), handling.CatchSpeed+excess)
		run(t, s.Pitch, 1)
		if s.HasBall(s.id) != (excess < 0) {
			t.Fatalf("the ball ends as %+v", s.Ball())
		}
	})
}

func TestARobotThatBacksAwayCatchesAHarderPass(t *testing.T) {
	p := newPitch(t, withHandling(realHandling))
	must(t, p.SetRobot(blue0, Robot{Present: true, Velocity: Vec{X: -1}}))
	must(t, p.Command(blue0, Command{Velocity: Vec{X: -1}, Dribble: 5000}))
	must(t, p.SetBall(Ball{Position: Vec{X: 0.3}, Velocity: Vec{X: -4.8}, Spin: Vec{X: -4.8}}))
	run(t, p, 1)
	if !p.HasBall(blue0) {
		t.Errorf("the ball ends as %+v", p.Ball())
	}
}

func TestAKickAddsTheRobotsVelocity(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawRig(t)
		adds := rapid.Bool().Draw(t, "adds")
		s.reconfigure(withHandling(Handling{KickAddsVelocity: adds}))
		speed := drawFloat(t, -1, 1.5)
		angle := rapid.SampledFrom([]float64{0, math.Pi / 4}).Draw(t, "angle")
		s.placeBallAtKicker()
		s.command(Command{Velocity: Vec{X: speed}, Dribble: 5000})
		run(t, s.Pitch, 0.6)

		s.command(Command{Kick: 4, KickAngle: angle})
		want := 4 * math.Cos(angle)
		if adds {
			want += speed
		}
		near(t, "the forward speed", s.inRobotFrame(s.Ball().Velocity).X, want, 0.01)
		near(t, "the vertical speed", s.Ball().Climb, 4*math.Sin(angle), 1e-9)
	})
}

func TestBackspinFollowsTheDribblerAndSlowsAKick(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawRig(t)
		s.reconfigure(withHandling(realHandling))
		rpm := drawFloat(t, 300, 3000)
		s.placeBallAtKicker()
		s.command(Command{Dribble: rpm})
		run(t, s.Pitch, 0.4)
		backspin := 1.05 * min(1, rpm/1000)
		near(t, "the spin", s.inRobotFrame(s.Ball().Spin).X, -backspin, 1e-6)

		// The ball's angular momentum about its point of contact gives the speed at which it starts to roll.
		s.command(Command{Kick: 2})
		run(t, s.Pitch, 0.1)
		slideTime := (2 + backspin) * 0.3 / 14
		want := 0.7*2 - 0.3*backspin - 0.7*(0.1-slideTime)
		near(t, "the rolling speed", s.inRobotFrame(s.Ball().Velocity).X, want, 0.002)
	})
}

func TestABallWithBackspinRollsAfterTheRobotThatLeftIt(t *testing.T) {
	p := newPitch(t, withHandling(realHandling))
	placeRobot(t, p, blue0, Vec{X: -0.1025}, 0, Command{Dribble: 5000})
	run(t, p, 0.3)
	must(t, p.SetRobot(blue0, Robot{}))
	run(t, p, 1)

	// It slides for 0.0225 s up to 0.315 m/s, and then rolls to a stop.
	near(t, "the ball's place", p.Ball().Position.X, -0.315*0.0225/2-0.315*0.315/(2*0.7), 0.001)
}

func TestFlatFrontsMeetAndComeToRestSquare(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		flat := [2]bool{rapid.Bool().Draw(t, "blue"), rapid.Bool().Draw(t, "yellow")}
		p := newPitch(t, func(c *Config) {
			c.Teams[Blue].Handling.FlatFront = flat[Blue]
			c.Teams[Yellow].Handling.FlatFront = flat[Yellow]
		})
		heading := drawFloat(t, -3, 3)
		centre := Vec{X: 2}
		offset := Vec{X: 0.15}
		if flat == [2]bool{true, true} {
			offset.Y = drawFloat(t, -0.01, 0.01)
		}
		placeRobot(t, p, blue0, centre.Sub(offset.Rotate(heading)), heading, forward(0.5))
		placeRobot(t, p, yellow0, centre.Add(offset.Rotate(heading)), heading+math.Pi, forward(0.5))
		run(t, p, 0.6)

		reach := map[bool]float64{false: 0.09, true: 0.0805}
		blue := p.Robot(blue0)
		between := p.Robot(yellow0).Position.Sub(blue.Position).Rotate(-blue.Heading)
		if !flat[Blue] {
			between = blue.Position.Sub(p.Robot(yellow0).Position).Rotate(-p.Robot(yellow0).Heading)
		}
		near(t, "the distance", between.X, reach[flat[Blue]]+reach[flat[Yellow]], 4e-4)
		if flat == [2]bool{true, true} {
			near(t, "the angle between the fronts", math.Sin(p.Robot(yellow0).Heading-blue.Heading), 0, 0.005)
		}
	})
}

// contest drives two robots with deep fronts at the ball from both sides. As discs they would stop short of it.
func contest(t *testing.T, h Handling) *Pitch {
	p := newPitch(t, withHandling(h), func(c *Config) {
		c.Teams[Blue].Model.Front = 0.055
		c.Teams[Yellow].Model.Front = 0.055
	})
	approach := Command{Velocity: Vec{X: 0.1}, Dribble: 5000}
	placeRobot(t, p, blue0, Vec{X: -0.12}, 0, approach)
	placeRobot(t, p, yellow0, Vec{X: 0.12}, math.Pi, approach)
	run(t, p, 0.6)
	return p
}

func TestTwoRobotsContestABallAtTheirFlatFronts(t *testing.T) {
	if p := contest(t, Handling{}); p.HasBall(blue0) || p.HasBall(yellow0) {
		t.Error("a disc reaches the ball")
	}
	for _, c := range []struct {
		rpm  [2]float64
		want [2]bool
	}{
		{rpm: [2]float64{1000, 400}, want: [2]bool{true, false}},
		{rpm: [2]float64{400, 1000}, want: [2]bool{false, true}},
	} {
		p := contest(t, realHandling)
		if !p.HasBall(blue0) || !p.HasBall(yellow0) {
			t.Fatalf("the ball is %+v, and not at both kickers", p.Ball())
		}
		must(t, p.Command(blue0, Command{Velocity: Vec{X: -0.03}, Dribble: c.rpm[Blue]}))
		must(t, p.Command(yellow0, Command{Velocity: Vec{X: -0.03}, Dribble: c.rpm[Yellow]}))
		run(t, p, 2)
		if got := [2]bool{p.HasBall(blue0), p.HasBall(yellow0)}; got != c.want {
			t.Errorf("at %v rpm, having the ball is %v, want %v", c.rpm, got, c.want)
		}
	}
}

func TestAnEvenContestFavoursNeitherTeam(t *testing.T) {
	p := contest(t, realHandling)
	start := p.Ball().Position.X
	backAway := Command{Velocity: Vec{X: -0.03}, Dribble: 5000}
	must(t, p.Command(blue0, backAway))
	must(t, p.Command(yellow0, backAway))
	run(t, p, 0.25)
	near(t, "the ball's place", p.Ball().Position.X, start, 5e-4)
}

// depthOfOutline returns how deep one robot's outline reaches into another robot, by trying points along it.
func depthOfOutline(p *Pitch, id, other RobotID) float64 {
	r := p.Robot(id)
	into := p.Robot(other)
	model := p.Config().Teams[id.Team].Model
	otherModel := p.Config().Teams[other.Team].Model
	depth := 0.0
	if r.Position.Sub(into.Position).Len() > model.Radius+otherModel.Radius {
		return depth
	}
	for degrees := range 360 {
		point := Vec{X: model.Radius}.Rotate(float64(degrees) * math.Pi / 180)
		point.X = min(point.X, model.Front)
		local := r.Position.Add(point.Rotate(r.Heading)).Sub(into.Position).Rotate(-into.Heading)
		depth = max(depth, min(otherModel.Radius-local.Len(), otherModel.Front-local.X))
	}
	return depth
}

func TestFlatFrontsDoNotOverlapUnderRandomCommands(t *testing.T) {
	if testing.Short() {
		t.Skip("it measures the outlines in a hundred games")
	}
	rapid.Check(t, func(t *rapid.T) {
		front := drawFloat(t, 0.055, 0.09)
		s := newRandomGame(t, rapid.Uint64().Draw(t, "seed"), rapid.SampledFrom([]int{2, 6, 11}).Draw(t, "robots"),
			withHandling(realHandling), func(c *Config) { c.Teams[Blue].Model.Front = front })
		for range 10 {
			s.command(t)
			run(t, s.Pitch, 0.4)
			s.forEachRobot(func(id RobotID, _ Robot) {
				s.forEachRobot(func(other RobotID, _ Robot) {
					if other != id {
						near(t, "the overlap", depthOfOutline(s.Pitch, id, other), 0, 5e-4)
					}
				})
			})
		}
	})
}

func TestRealHandlingHasTheSameHashEverywhere(t *testing.T) {
	s := newRandomGame(t, 1, 6, withHandling(realHandling))
	for range 20 {
		s.command(t)
		run(t, s.Pitch, 0.3)
	}
	if s.Hash() != 0x6708ff956f582db3 {
		t.Errorf("the hash is %#x", s.Hash())
	}
}
