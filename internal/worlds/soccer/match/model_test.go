package match

import (
	"fmt"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/prototext"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/soccer/play"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

var forwardAt1 = soccer.Command{Velocity: soccer.Vec{X: 1}}

// inModel returns a match with one robot a side that follows a model version.
func inModel(tb testing.TB, model int, assignments ...string) testMatch {
	m, err := New(Setup{Settings: newTestMatch(tb, assignments...).settings, Model: model})
	if err != nil {
		tb.Fatal(err)
	}
	return testMatch{tb, m}
}

func TestTheDigestCoversEverySettingThatAffectsResults(tb *testing.T) {
	original := newTestMatch(tb).Digest()
	for assignment, differs := range map[string]bool{
		"ball.roll=0.1":     true,
		"noise.x=4":         true,
		"yellow.max_kick=6": true,
		"radio.watchdog=0":  true,
		"field.length=11":   true,
		"port.blue=12345":   false,
		"vision.port=10006": false,
		"view.fps=30":       false,
		"blue.color=red":    false,
	} {
		edited := newTestMatch(tb)
		edited.Digest()
		edited.do("set " + strings.Replace(assignment, "=", " ", 1))
		if got := newTestMatch(tb, assignment).Digest(); (got != original) != differs || got != edited.Digest() {
			tb.Errorf("%s takes the digest from %x to %x, and as an edit to %x", assignment, original, got,
				edited.Digest())
		}
	}
	if inModel(tb, 1).Digest() != inModel(tb, 1, "ball.roll=0.1").Digest() {
		tb.Error("under model version 1 the digest must leave the settings out")
	}
}

func TestNoCommandOvertakesAnEarlierOne(tb *testing.T) {
	const stop = `orders { number: 0 motion { local { x: 0 y: 0 turn: 0 } } }`
	for model, wantSpeed := range map[int]float64{1: 1, 2: 0} {
		t := inModel(tb, model, "radio.delay=500", "radio.watchdog=0")
		t.send("blue", driveOrder)
		t.run(0.1)
		t.do("set radio.delay 0")
		t.send("blue", stop)
		t.run(1)
		t.near("the speed", t.pitch.Robot(blue0).Velocity.Len(), wantSpeed, 1e-6)

		// Once the queue is empty, a command acts at once again.
		t.send("blue", driveOrder)
		t.near("the commanded speed", t.pitch.Commanded(blue0).Velocity.X, 1, 0)
	}
}

func TestTheKickCommandStaysArmedForOneKick(tb *testing.T) {
	for _, c := range []struct {
		name     string
		model    int
		then     string
		wantKick bool
	}{
		{name: "it waits for the ball", model: 2, then: "dribble blue 0 0", wantKick: true},
		{name: "a speed of 0 disarms it", model: 2, then: "kick blue 0 0"},
		{name: "a halt disarms it", model: 2, then: "halt blue"},
		{name: "version 1 forgets it", model: 1, then: "dribble blue 0 0"},
	} {
		t := inModel(tb, c.model)
		t.do("place blue 0 -0.5 0 0")
		t.do("kick blue 0 5")
		t.do(c.then)
		t.do("drive blue 0 0.5 0 0")
		t.run(1.2)
		if speed := t.pitch.Ball().Velocity.Len(); (speed > 3) != c.wantKick {
			tb.Errorf("%s: the ball moves at %g m/s", c.name, speed)
		}
		if got := t.pitch.Commanded(blue0); got != (soccer.Command{Velocity: soccer.Vec{X: 0.5}}) {
			tb.Errorf("%s: afterwards the robot follows %+v", c.name, got)
		}
	}
}

func TestTheDribblersSpeedCountsOnlyWithTheCurve(tb *testing.T) {
	const backAway = `orders { number: 0 motion { local { x: -1 y: 0 turn: 1 } } dribbler_rpm: 3 }`
	for _, c := range []struct {
		model    int
		setting  string
		wantBall bool
	}{
		{model: 2, setting: "yellow.rpm_curve=true", wantBall: true},
		{model: 2, setting: "blue.model=ParsianNew", wantBall: true},
		{model: 2, setting: "blue.rpm_curve=true"},
		{model: 1, setting: "blue.rpm_curve=false"},
	} {
		t := inModel(tb, c.model, c.setting)
		t.do("place blue 0 -0.103 0 0")
		t.send("blue", backAway)
		t.run(0.5)
		if got := t.pitch.HasBall(blue0); got != c.wantBall {
			tb.Errorf("under model %d with %s, having the ball is %v", c.model, c.setting, got)
		}
	}
}

func TestSimulatedDribblingTurnsTheCurveOnAndGlueTurnsItOff(tb *testing.T) {
	t := newTestMatch(tb)
	for _, isSimulated := range []bool{true, false} {
		realism := t.marshalText(&ssl.ErForceRealism{}, fmt.Sprint("dribbles_truly: ", isSimulated))
		extension := &ssl.Extension{TypeUrl: new("RealismConfigErForce"), Value: realism}
		t.send(SimulatorPort, fmt.Sprintf("setup { realism { extensions { %s } } }", prototext.Format(extension)))
		if got := t.pitch.Config().Teams[soccer.Yellow].Handling; got.NoRPMCurve == isSimulated {
			tb.Errorf("with simulate_dribbling %v the handling is %+v", isSimulated, got)
		}
	}
}

func TestModelVersion1KeepsItsLimitOnContacts(tb *testing.T) {
	for model, want := range map[int]int{1: 192, 2: 0} {
		t := inModel(tb, model)
		t.do("set ball.roll 0.3")
		if got := t.pitch.Config().MaxContacts; got != want {
			tb.Errorf("after an edit, model version %d has a limit of %d, want %d", model, got, want)
		}
	}
}

func TestANegativeKickSpeedMeansNoKick(tb *testing.T) {
	for _, kick := range []string{"kick: -1", "kick: -1 kick_degrees: -1", "kick: 0 kick_degrees: 400"} {
		order := `orders { number: 0 motion { local { x: 1 y: 0 turn: 0 } } ` + kick + ` }`
		t := newTestMatch(tb)
		t.send("blue", order)
		if got := t.pitch.Commanded(blue0); got != forwardAt1 {
			tb.Errorf("with %s the robot follows %+v", kick, got)
		}
		if inModel(tb, 1).faultsOf("blue", order) == "" {
			tb.Errorf("model version 1 must refuse %s", kick)
		}
	}
}

func TestATeleportLeavesAloneWhatItDoesNotName(tb *testing.T) {
	for _, c := range []struct{ port, packet string }{
		{SimulatorPort, `staging { ball {} }`},
		{SimulatorPort, `staging { ball { by_force: false } }`},
		{SimulatorPort, `staging { ball { y: 2 } }`},
		{SimulatorPort, `staging { ball { safely: true } }`},
		{LegacyPort, `placement { ball {} }`},
		{LegacyPort, `placement { ball { y: 2 } }`},
	} {
		for model, wantSpin := range map[int]float64{1: 0, 2: 2} {
			t := inModel(tb, model)
			t.do("push 2 0")
			t.send(c.port, c.packet)
			t.near("after "+c.packet+" the spin", t.pitch.Ball().Spin.X, wantSpin, 0)
		}
	}
}

func TestShootRadiusReachesTheFront(tb *testing.T) {
	for model, want := range map[int]float64{1: 0.067 - 0.0215, 2: 0.067} {
		t := inModel(tb, model)
		spec := t.extension("RobotSpecErForce", &ssl.ErForceSpec{}, "shoot_radius: 0.067")
		t.send(SimulatorPort, `setup { specs { robot { team: 2 } `+spec+` } }`)
		t.near("the front", t.pitch.Config().Teams[soccer.Blue].Model.Front, want, 1e-6)
	}
}

func TestAnEditThatCannotBeMeantIsRefusedPlainly(tb *testing.T) {
	t := newTestMatch(tb, "field.goal_width=0.5", "field.width=1")
	before := t.Digest()
	for line, want := range map[string]string{
		"set field.goal_width 50": "a goal that is 50 m wide does not fit a field that is 1 m wide",
		"set ball.mass":           "ball.mass needs a value; it is now 0.043",
		"set radio.delay 1,500":   `radio.delay: "1,500" could mean two numbers; write 1500 or 1.500`,
		"set blue.model":          "blue.model needs a value; it is now Parsian",
	} {
		if _, err := t.Apply(world.ParseCommand(line)); err == nil || err.Error() != want || t.Digest() != before {
			tb.Errorf("%s: got %v, want %q and no change", line, err, want)
		}
	}
}

func TestTheTitleAndTheFiguresFollowAnEditWithNoTick(tb *testing.T) {
	t := newTestMatch(tb, "game.division=B", "blue.robots=6", "yellow.robots=6")
	t.do("set blue.robots 3")
	t.do("set game.division A")
	stats := t.Stats()
	if t.Title() != "soccer, 3 v 6 in Division A" || stats.Count("robots") != 9 {
		tb.Errorf("got %q and %g robots", t.Title(), stats.Count("robots"))
	}
}

func TestProbableMistakesGetOneWarning(tb *testing.T) {
	heap := func(t testMatch) {
		for id := range play.Robots(&t.pitch) {
			t.do(fmt.Sprintf("place %v %g 1", id, float64(id.Number)/1000))
		}
	}
	for _, c := range []struct {
		act  func(testMatch)
		want string
	}{
		{func(t testMatch) { t.do("place blue 0 3000 0") }, "blue 0 is placed 2993 m outside the walls"},
		{func(t testMatch) { t.do("ball 0 -450") }, "the ball is placed 445 m outside"},
		{func(t testMatch) { t.send(SimulatorPort, `staging { ball { x: 4500 } }`) }, "not millimetres"},
		{func(t testMatch) { t.send(LegacyPort, `placement { ball { y: 300 } }`) }, "not millimetres"},
		{heap, ""},
		{func(t testMatch) { t.do("formation outside") }, ""},
		{func(t testMatch) { t.do("place blue 0 8 0") }, ""},
		{func(t testMatch) { t.do("place blue 0 0 -15") }, ""},
	} {
		t := newTestMatch(tb, "blue.robots=16", "yellow.robots=16")
		var warnings []string
		t.warnings.report = func(err error) { warnings = append(warnings, err.Error()) }
		for range 2 {
			c.act(t)
			t.run(0.1)
		}
		if len(warnings) != min(1, len(c.want)) || !strings.Contains(strings.Join(warnings, ""), c.want) {
			tb.Errorf("got %q, want %q", warnings, c.want)
		}
	}
}
