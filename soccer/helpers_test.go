package soccer_test

import (
	"math"

	. "github.com/myriad/myriad/soccer" //nolint:revive,staticcheck // The tests use it on every line.
)

var blue0, yellow0 = RobotID{Team: Blue}, RobotID{Team: Yellow}

// testingT is a testing.T, or rapid's.
type testingT interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must(t testingT, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// newPitch returns a pitch with no robots, after some changes to its configuration.
func newPitch(t testingT, changes ...func(*Config)) *Pitch {
	t.Helper()
	c := DefaultConfig()
	c.Teams[Blue].Robots = 0
	c.Teams[Yellow].Robots = 0
	for _, change := range changes {
		change(&c)
	}
	p, err := New(c)
	must(t, err)
	return p
}

func placeRobot(t testingT, p *Pitch, id RobotID, at Vec, heading float64, c Command) {
	t.Helper()
	must(t, p.SetRobot(id, Robot{Present: true, Position: at, Heading: heading}))
	must(t, p.Command(id, c))
}

// run steps for a time, and returns all its events together. Nothing may overlap by more than 2 mm meanwhile.
func run(t testingT, p *Pitch, seconds float64) (all Events) {
	t.Helper()
	for range int(math.Round(seconds / p.Config().Tick)) {
		p.Step()
		if overlap := p.Audit().Overlap; !(overlap <= 0.002) {
			t.Fatalf("at tick %d things overlap by %.1f mm; the ball is %+v", p.Ticks(), 1e3*overlap, p.Ball())
		}
		e := p.Events()
		for team := range 2 {
			all.Touched[team] |= e.Touched[team]
			all.Kicked[team] |= e.Kicked[team]
			all.Goal[team] = all.Goal[team] || e.Goal[team]
		}
		all.Out = all.Out || e.Out
	}
	return all
}

func near(t testingT, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Fatalf("%s is %.6g, want %.6g ± %g", what, got, want, tolerance)
	}
}

func forward(speed float64) Command { return Command{Velocity: Vec{X: speed}} }
