package soccer_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	. "github.com/myriad/myriad/soccer" //nolint:revive,staticcheck // The tests use it on every line.
)

// A testRig is a pitch with one robot, whose size, team, position and heading are random.
type testRig struct {
	*rapid.T
	*Pitch
	id      RobotID
	model   RobotModel
	at      Vec
	heading float64
}

func drawRig(t *rapid.T) *testRig {
	s := &testRig{T: t, model: Parsian(), at: Vec{X: drawFloat(t, -3.5, 3.5), Y: drawFloat(t, -2, 2)},
		heading: drawFloat(t, -3.2, 3.2)}
	s.id = RobotID{Team: Team(rapid.IntRange(0, 1).Draw(t, "team")), Number: rapid.IntRange(0, 15).Draw(t, "number")}
	s.model.Radius = drawFloat(t, 0.07, 0.12)
	s.model.Front = s.model.Radius - drawFloat(t, 0.004, 0.025)
	s.Pitch = newPitch(t, func(c *Config) { c.Teams[s.id.Team].Model = s.model })
	placeRobot(t, s.Pitch, s.id, s.at, s.heading, Command{})
	return s
}

// rollBallIn puts the ball at a bearing from the robot's heading, and rolls it at the robot.
func (s *testRig) rollBallIn(bearing, distance, speed float64) {
	outward := Vec{X: 1}.Rotate(s.heading + bearing)
	velocity := outward.Scale(-speed)
	must(s, s.SetBall(Ball{Position: s.at.Add(outward.Scale(distance)), Velocity: velocity, Spin: velocity}))
}

func (s *testRig) placeBallAtKicker() { s.rollBallIn(0, s.model.Front+0.023, 0) }

func (s *testRig) command(c Command) { must(s, s.Command(s.id, c)) }

func TestABallFromTheSideOrRearBouncesAndIsNotKicked(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawRig(t)
		s.command(Command{Kick: 6, Dribble: 5000})
		s.rollBallIn(drawFloat(t, 1, 2*math.Pi-1), 0.4, 2.2)
		events := run(t, s.Pitch, 0.4)
		b := s.Ball()
		hasTouched := events.Touched[s.id.Team] == 1<<s.id.Number
		isLeaving := b.Velocity.Dot(b.Position.Sub(s.at)) > 0
		if events.Kicked != [2]uint16{} || !hasTouched || !isLeaving {
			t.Fatalf("got %+v and %+v", events, b)
		}
	})
}

func TestADribblerCatchesAndHoldsWhileMoving(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawRig(t)
		s.rollBallIn(drawFloat(t, -0.15, 0.15), 0.4, drawFloat(t, 0.9, 3))
		s.command(Command{Dribble: 3000})
		run(t, s.Pitch, 0.8)
		moves := []Command{
			forward(1), forward(-1), {Velocity: Vec{Y: 0.7}}, {}, {Turn: 3}, {Velocity: Vec{X: 0.7}, Turn: 1}, {},
		}
		for _, c := range moves {
			if !s.HasBall(s.id) {
				t.Fatalf("before %+v the ball is at %+v", c, s.Ball())
			}
			c.Dribble = 3000
			s.command(c)
			run(t, s.Pitch, 0.6)
		}
	})
}

func TestADribblersGripIsLimited(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for name, c := range map[string]Command{
			"backing away slowly spun":  {Velocity: Vec{X: -1.5}, Dribble: 150},
			"backing away switched off": {Velocity: Vec{X: -0.3}},
			"whirling":                  {Turn: 18, Dribble: 10000},
		} {
			s := drawRig(t)
			s.placeBallAtKicker()
			s.command(c)
			run(t, s.Pitch, 0.8)
			if s.HasBall(s.id) {
				t.Fatalf("%s, it keeps the ball", name)
			}
		}
	})
}

func TestKicksFromTheDribbler(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawRig(t)
		angle := rapid.SampledFrom([]float64{0, math.Pi / 4}).Draw(t, "angle")
		s.placeBallAtKicker()
		s.command(Command{Dribble: 5000})
		run(t, s.Pitch, 0.3)
		s.command(Command{Dribble: 5000, Kick: 25, KickAngle: angle})
		b := s.Ball()
		near(t, "the speed, which the model caps", math.Hypot(b.Velocity.Len(), b.Climb), 10, 0.01)
		near(t, "the elevation", math.Atan2(b.Climb, b.Velocity.Len()), angle, 0.001)
		near(t, "the bearing", b.Velocity.Rotate(-s.heading).Angle(), 0, 0.001)
		if events := run(t, s.Pitch, 0.05); events.Kicked[s.id.Team] != 1<<s.id.Number || s.HasBall(s.id) {
			t.Fatalf("got %+v", events)
		}
	})
}

func TestAnArmedKickerMeetsAPassFirstTime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawRig(t)
		s.command(Command{Kick: 3})
		s.rollBallIn(0, drawFloat(t, 0.3, 0.6), 8)
		for s.Events().Kicked == [2]uint16{} && s.Ticks() < 10 {
			s.Step()
		}
		// It has slid for part of a tick.
		near(t, "the speed", s.Ball().Velocity.Rotate(-s.heading).X, 3+0.2*8-0.15, 0.17)
	})
}
