package vision

import (
	"math"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
)

func newMatch(t *testing.T, lines ...string) *match.Match {
	m, err := match.New(match.Setup{Settings: settings.Default()})
	for _, line := range append([]string{"formation off"}, lines...) {
		if err == nil {
			_, err = m.Apply(world.ParseCommand(line))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func tick(t *testing.T, m *match.Match) {
	if _, err := m.Advance(t.Context(), m.TimeOf(m.Pitch().Ticks()+1)); err != nil {
		t.Fatal(err)
	}
}

func TestCamerasSeeTheirQuartersAndALittleMore(t *testing.T) {
	for line, want := range map[string][Cameras]int{"ball 0 0": {1, 1, 1, 1}, "ball 2 -0.19": {1, 1, 0, 0},
		"ball -0.21 3": {0, 0, 0, 1}} {
		for camera, m := 0, newMatch(t, line); camera < Cameras; camera++ {
			if got := len(Detect(m, camera, 0).Balls); got != want[camera] {
				t.Errorf("after %s camera %d sees %d", line, camera, got)
			}
		}
	}
}

func TestAFlyingBallIsProjectedUnlessItsHeightIsGiven(t *testing.T) {
	m := newMatch(t, "ball 4 2.25 0 0 4.429446918") // its apex is 1 m up
	if _, err := m.Advance(t.Context(), 451*time.Millisecond); err != nil {
		t.Fatal(err)
	}
	if b := Detect(m, 0, 0).Balls[0]; math.Abs(float64(*b.X)-(3000+4000.0/3)) > 0.1 || b.Z != nil {
		t.Errorf("got %v", b)
	}
	m.Current().Vision.ProjectsBall = false
	if b := Detect(m, 0, 0).Balls[0]; *b.X != 4000 || math.Abs(float64(b.GetZ())-1021.5) > 0.1 {
		t.Errorf("got %v", b)
	}
}

func TestNoiseAndVanishingHaveTheirSizes(t *testing.T) {
	m := newMatch(t, "place blue 0 2 2 0", "set noise.on true", "set noise.y 6", "set noise.vanishing true",
		"set noise.blue_vanishes 0.25")
	var seen, x, y, heading float64
	for range 4000 {
		tick(t, m)
		for _, r := range Detect(m, 0, 0).Blue {
			square := func(v float32) float64 { return float64(v * v) }
			seen++
			x += square(*r.X - 2000)
			y += square(*r.Y - 2000)
			heading += square(*r.Heading)
		}
	}
	for name, ratio := range map[string]float64{
		"sightings": seen / 3000,
		"x":         math.Sqrt(x/seen) / 3,
		"y":         math.Sqrt(y/seen) / 6,
		"heading":   math.Sqrt(heading/seen) / (2 * math.Pi / 180),
	} {
		if math.Abs(ratio-1) > 0.05 {
			t.Errorf("%s is %.3f of what was set", name, ratio)
		}
	}
}

func TestARobotHidesTheBallOnlyFromBehindItself(t *testing.T) {
	for ball, want := range map[string]int{"ball 5.613 2.25": 0, "ball 5.387 2.25": 1} {
		got := len(Detect(newMatch(t, "set vision.occlusion true", "place blue 0 5.5 2.25 90", ball), 0, 0).Balls)
		if got != want {
			t.Errorf("after %s camera 0 sees %d", ball, got)
		}
	}
}

func TestGeometryHasTheMarginsOf2026AndFollowsEdits(t *testing.T) {
	for line, want := range map[string][4]int32{
		"set game.division A":        {12000, 300, 600, 300},
		"set game.division B":        {9000, 300, 300, 0},
		"set field.goal_margin 0.75": {12000, 300, 750, 300},
	} {
		f := Geometry(newMatch(t, line).Current(), 0).Field
		if got := [4]int32{*f.Length, *f.TouchMargin, *f.GoalMargin, *f.SubstitutionWidth}; got != want {
			t.Errorf("after %s got %v, want %v", line, got, want)
		}
	}
}

func TestATrackedKickLastsUntilTheBallStops(t *testing.T) {
	m := newMatch(t, "place yellow 4 -0.103 0 0", "kick yellow 4 1")
	tick(t, m)
	if frame := Track(m, 100); frame.Kick.GetVelocity().GetX() != 1 || frame.Kick.GetTime() != 100 ||
		*frame.Kick.Robot.Team != 1 || *frame.Robots[0].Robot.Number != 4 {
		t.Errorf("got %v", frame)
	}
	for range 70 {
		tick(t, m)
	}
	if kick := Track(m, 100).Kick; kick != nil {
		t.Errorf("got %v", kick)
	}
}

func TestTheBallsAreaIsThatOfItsVisiblePart(t *testing.T) {
	// With this focal length the ball's radius is 21.5 pixels, and its whole area 1452.
	m := newMatch(t, "set vision.focal_length 4000", "set vision.occlusion true", "set vision.least_visible 0.1")
	if area := Detect(m, 0, 0).Balls[0].GetArea(); area != 1452 {
		t.Errorf("a ball in the open has the area %d", area)
	}
	m = newMatch(t, "set vision.focal_length 4000", "set vision.occlusion true", "set vision.least_visible 0.1",
		"place blue 0 5.5 2.25 90", "ball 5.674 2.25")
	if area := Detect(m, 0, 0).Balls[0].GetArea(); area < 500 || area > 950 {
		t.Errorf("a ball that is half hidden has the area %d", area)
	}
}

func TestTheLinesAreWhereGrSimOrTheRulesHaveThem(t *testing.T) {
	for choice, want := range map[string][4]float32{"grsim": {5990, 4495, 495, 4195},
		"rules": {6000, 4500, 500, 4200}} {
		field := Geometry(newMatch(t, "set vision.lines "+choice).Current(), 0).Field
		start := map[string]*ssl.Point{}
		for _, line := range field.Lines {
			start[line.GetName()] = line.From
		}
		got := [4]float32{
			*start["RightGoalLine"].X, *start["TopTouchLine"].Y, *field.Arcs[0].Radius, *start["RightPenaltyStretch"].X,
		}
		if got != want {
			t.Errorf("with %s got %v, want %v", choice, got, want)
		}
	}
}
