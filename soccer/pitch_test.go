package soccer_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/internal/worlds/soccer/fixture"
	"github.com/myriad/myriad/sim"
	. "github.com/myriad/myriad/soccer" //nolint:revive,staticcheck // The tests use it on every line.
)

// A randomGame is a small field, on which robots that mostly chase the ball get random commands.
type randomGame struct {
	*Pitch
	random sim.Rand
}

func newRandomGame(t testingT, seed uint64, robots int, changes ...func(*Config)) *randomGame {
	smallField := func(c *Config) {
		c.Field.Length = 3
		c.Field.Width = 2.5
		c.Field.GoalWidth = 0.8
		c.Field.WallHeight = 50
		c.Teams[Blue].Robots = robots
		c.Teams[Yellow].Robots = robots
		c.Teams[Yellow].Model.Radius = 0.085
		c.Teams[Yellow].Model.Mass = 2
	}
	changes = append([]func(*Config){smallField}, changes...)
	return &randomGame{Pitch: newPitch(t, changes...), random: sim.NewRand(seed, 0)}
}

// uniform draws a number from -limit to limit. The conversions keep the products from being fused.
func (s *randomGame) uniform(limit float64) float64 {
	return float64(limit * (float64(2*s.random.Float64()) - 1))
}

func (s *randomGame) forEachRobot(visit func(RobotID, Robot)) {
	for i := range 2 * MaxRobots {
		if id := (RobotID{Team: Team(i % 2), Number: i / 2}); s.Robot(id).Present {
			visit(id, s.Robot(id))
		}
	}
}

func (s *randomGame) command(t testingT) {
	s.forEachRobot(func(id RobotID, r Robot) {
		c := Command{
			Drive:    Global,
			Velocity: Vec{X: s.uniform(4), Y: s.uniform(4)},
			Turn:     s.uniform(15),
			Dribble:  s.uniform(3000),
			Kick:     max(0, s.uniform(8)),
		}
		// One robot in six gets wheel speeds and chips, and three in six chase the ball.
		switch s.random.IntN(6) {
		case 0:
			c.Drive = Wheels
			c.Wheels = [4]float64{s.uniform(150), s.uniform(150), s.uniform(150), s.uniform(150)}
			c.KickAngle = 0.8
		case 1, 2, 3:
			c.Velocity = s.Ball().Position.Sub(r.Position).Scale(8)
		}
		must(t, s.Command(id, c))
	})
}

func TestNothingOverlapsUnderRandomCommands(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := newRandomGame(t, rapid.Uint64().Draw(t, "seed"), rapid.SampledFrom([]int{2, 6, 11, 16}).Draw(t, "robots"))
		for range 16 {
			s.command(t)
			run(t, s.Pitch, 0.4)
		}
	})
}

func TestCollisionsNeverAddEnergy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hasFlatFronts := rapid.Bool().Draw(t, "hasFlatFronts")
		s := newRandomGame(t, rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 16).Draw(t, "robots"), func(c *Config) {
			c.Ball.Bounce = 1
			c.Ball.Slide = 0.01
			c.Ball.Roll = 0.001
			for team := range c.Teams { // on ice
				m := &c.Teams[team].Model
				m.Traction = 0
				m.RollerFriction = 0
				m.FrontBounce = 1
				c.Teams[team].Handling.FlatFront = hasFlatFronts
			}
		})
		s.forEachRobot(func(id RobotID, r Robot) {
			r.Velocity = Vec{X: s.uniform(3), Y: s.uniform(3)}
			r.Turn = s.uniform(20)
			must(t, s.SetRobot(id, r))
		})
		must(t, s.SetBall(Ball{Velocity: Vec{X: s.uniform(7), Y: s.uniform(7)}, Climb: max(0, s.uniform(3))}))
		for before := s.Audit().Energy; s.Ticks() < 120; before = s.Audit().Energy {
			// Lifting the ball out of a top, by a tenth of a millimetre, is all the work that is done.
			run(t, s.Pitch, 1.0/60)
			if s.Audit().Energy > before+2e-4 {
				t.Fatalf("tick %d takes the energy from %g J to %g", s.Ticks(), before, s.Audit().Energy)
			}
		}
	})
}

func TestACopyGoesOnAlikeAndTheHashIsTheSameEverywhere(t *testing.T) {
	s := newRandomGame(t, 1, 6)
	play := func(s *randomGame) uint64 {
		for range 10 {
			s.command(t)
			run(t, s.Pitch, 0.3)
		}
		return s.Hash()
	}
	first := play(s)
	copied := &randomGame{new(*s.Pitch), s.random}
	if a, b := play(s), play(copied); a != b || a == first {
		t.Errorf("from %x the original comes to %x, and its copy to %x", first, a, b)
	}
	if s.Hash() != 0x3488c2321fefcaae {
		t.Errorf("the hash is %#x", s.Hash())
	}
}

func TestWhatIsPutOnTopOfSomethingElseComesApart(t *testing.T) {
	p := newPitch(t)
	for n := range 4 {
		placeRobot(t, p, RobotID{Team: Blue, Number: n}, Vec{}, 0, Command{})
	}
	for range 30 {
		p.Step()
	}
	if a := p.Audit(); a.Overlap > 0.002 || a.Energy > 1e-6 {
		t.Errorf("got %+v", a)
	}
}

// newHeap returns a pitch with all robots within a few centimetres of each other.
func newHeap(t *testing.T, changes ...func(*Config)) *Pitch {
	p := newPitch(t, changes...)
	for i := range 2 * MaxRobots {
		id := RobotID{Team: Team(i % 2), Number: i / 2}
		placeRobot(t, p, id, Vec{X: float64(i) / 1000}.Rotate(float64(i)).Add(Vec{Y: 2}), float64(i), Command{})
	}
	return p
}

func TestEveryContactOfAHeapIsKeptUnlessThereIsALimit(t *testing.T) {
	overlapWith := func(limit int) float64 {
		p := newHeap(t, func(c *Config) { c.MaxContacts = limit })
		p.Step()
		return p.Audit().Overlap
	}
	// The heap's 32 robots make 496 pairs.
	if unlimited := overlapWith(0); overlapWith(496) != unlimited || overlapWith(192) <= unlimited {
		t.Errorf("the overlap is %g with no limit, %g with 496 and %g with 192",
			unlimited, overlapWith(496), overlapWith(192))
	}
	for _, handling := range []Handling{{}, realHandling} {
		p := newHeap(t, withHandling(handling))
		for range 3 {
			p.Step()
		}
		near(t, "the overlap after three ticks", p.Audit().Overlap, 0, 5e-4)
	}
}

func TestACopyOfAHeapIsIndependent(t *testing.T) {
	p := newHeap(t)
	for number := range MaxRobots {
		must(t, p.Command(RobotID{Number: number}, forward(1)))
	}
	p.Step()
	copied := *p
	before := copied.Hash()
	p.Step()
	if copied.Hash() != before {
		t.Error("a step of the original changes the copy")
	}
	copied.Step()
	if copied.Hash() != p.Hash() {
		t.Error("the copy goes another way")
	}
}

func TestBadValuesAreRefusedAndChangeNothing(t *testing.T) {
	p := newPitch(t)
	placeRobot(t, p, blue0, Vec{X: 1}, 0, forward(1))
	before := p.Hash()
	flat := p.Config()
	light := p.Config()
	flat.Teams[Yellow].Model.WheelAngles = [4]float64{1, 1, 2, 2}
	light.Ball.Mass = 0
	for want, err := range map[string]error{
		"the speed is NaN":             p.Command(blue0, forward(math.NaN())),
		"kick's angle is 2":            p.Command(blue0, Command{KickAngle: 2}),
		"not on the field":             p.Command(yellow0, Command{}),
		"from 0 to 15":                 p.SetRobot(RobotID{Number: 16}, Robot{}),
		"robot's speed is +Inf":        p.SetRobot(blue0, Robot{Velocity: Vec{X: math.Inf(1)}}),
		"height is -1":                 p.SetBall(Ball{Height: -1}),
		"yellow team's wheel angles":   p.Reconfigure(flat),
		"ball's mass is 0, want 0.001": p.Reconfigure(light),
	} {
		if err == nil || !strings.Contains(err.Error(), want) || p.Hash() != before {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func arrangeFixture(t testingT, name string) (*Pitch, *fixture.Fixture) {
	f, err := fixture.Find(name)
	must(t, err)
	p := newPitch(t, func(c *Config) { c.Field = DivisionB() })
	must(t, f.Arrange(p))
	return p, &f
}

func TestFixturesStayApartAndAllocateNothing(t *testing.T) {
	for _, kind := range fixture.Names {
		for _, robots := range []int{6, 11, 16} {
			p, f := arrangeFixture(t, fmt.Sprint(kind, "-", robots))
			f.Command(p)
			run(t, p, 15)
			step := func() {
				f.Command(p)
				p.Step()
			}
			if count := testing.AllocsPerRun(10, step); count > 0 {
				t.Errorf("%s allocates %g times a tick", f.Name, count)
			}
		}
	}
}

func BenchmarkFixtures(b *testing.B) {
	for _, name := range []string{"driving-6", "idle-6", "pushing-6", "pushing-turning-fast-6", "crowded-6",
		"driving-16", "pushing-16"} {
		b.Run(name, func(b *testing.B) {
			start, f := arrangeFixture(b, name)
			p := *start
			for b.Loop() {
				f.Command(&p)
				if p.Ticks() == 360 {
					p = *start
				}
				p.Step()
			}
			b.ReportMetric(float64(b.N)/60/b.Elapsed().Seconds(), "sim-s/s")
		})
	}
}
