package match

import (
	"math"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/prototext"
	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

var blue0, yellow0 = soccer.RobotID{Team: soccer.Blue}, soccer.RobotID{Team: soccer.Yellow}

// A testMatch is a match whose helpers fail the test on any error.
type testMatch struct {
	testing.TB
	*Match
}

func newTestMatch(t testing.TB, assignments ...string) testMatch {
	s := settings.Default()
	if err := s.Assign(append([]string{"blue.robots=1", "yellow.robots=1"}, assignments...)...); err != nil {
		t.Fatal(err)
	}
	m, err := New(Setup{Settings: s})
	if err != nil {
		t.Fatal(err)
	}
	return testMatch{t, m}
}

func (t testMatch) marshalText(m proto.Message, text string) []byte {
	t.Helper()
	if err := prototext.Unmarshal([]byte(text), m); err != nil {
		t.Fatal(err)
	}
	data, _ := proto.Marshal(m)
	return data
}

// faultsOf sends a packet, given as text, and returns its faults' codes and texts.
func (t testMatch) faultsOf(port, text string) (faults string) {
	t.Helper()
	kinds := map[string]proto.Message{SimulatorPort: &ssl.SimulatorRequest{}, LegacyPort: &ssl.LegacyPacket{},
		"blue": &ssl.TeamRequest{}, "yellow": &ssl.TeamRequest{}}
	reply, err := t.Apply(Packet(port, t.marshalText(kinds[port], text)))
	list := []*ssl.Fault(nil)
	if err != nil {
		list = append(list, FaultOf(err, InvalidValue))
	} else {
		list = reply.Answer.(*Answer).Faults
	}
	for _, f := range list {
		faults += f.GetCode() + " " + f.GetText()
	}
	return faults
}

// extension returns the text of a custom message.
func (t testMatch) extension(name string, m proto.Message, text string) string {
	extension := &ssl.Extension{TypeUrl: new("type.googleapis.com/sslsim." + name), Value: t.marshalText(m, text)}
	return "extensions {" + prototext.Format(extension) + "}"
}

func (t testMatch) send(port, text string) {
	t.Helper()
	if faults := t.faultsOf(port, text); faults != "" {
		t.Fatal(faults)
	}
}

func (t testMatch) do(line string) {
	t.Helper()
	if _, err := t.Apply(world.ParseCommand(line)); err != nil {
		t.Fatal(err)
	}
}

func (t testMatch) run(seconds float64) {
	if _, err := t.Advance(t.Context(), t.Now()+time.Duration(seconds*1e9)); err != nil {
		t.Fatal(err)
	}
}

func (t testMatch) near(what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.6g, want %.6g ± %g", what, got, want, tolerance)
	}
}

func legacyDrive(isYellow, rest string) string {
	return `orders { stamp: 0 is_yellow: ` + isYellow + ` robots { number: 0 kick_forward: 0 kick_up: 0
		forward: 1 left: 0 turn: 0 dribbles: true ` + rest + `}}`
}

const driveOrder = `orders { number: 0 motion { local { x: 1 y: 0 turn: 0 } } dribbler_rpm: 900 }`

func TestTheWatchdogStopsTheSilentTeamAndBothProtocolsFeedIt(tb *testing.T) {
	t := newTestMatch(tb)
	t.do("place yellow 0 4 -2")
	t.send("yellow", driveOrder)
	for range 4 {
		t.send(LegacyPort, legacyDrive("false", "uses_wheels: false"))
		t.run(0.5)
	}
	t.near("blue's speed", t.pitch.Robot(blue0).Velocity.Len(), 1, 1e-6)
	t.near("the distance that yellow has driven", 4-t.pitch.Robot(yellow0).Position.X, 1, 0.02)
	if c := t.pitch.Commanded(yellow0); c != (soccer.Command{}) || t.radio.expiries != 1 {
		t.Errorf("after %d expiries yellow follows %+v", t.radio.expiries, c)
	}
}

func TestAnOrderLeavesAloneWhatItDoesNotName(tb *testing.T) {
	t := newTestMatch(tb)
	t.send("blue", `orders { number: 0 motion { global { x: 1 y: 2 turn: 3 } }
		dribbler_rpm: 900 kick: 2 kick_degrees: 90 }`)
	t.send("blue", `orders { number: 0 } orders { number: 9 kick: 1 }`)
	want := soccer.Command{Drive: soccer.Global, Velocity: soccer.Vec{X: 1, Y: 2}, Turn: 3, Dribble: 900}
	if got := t.pitch.Commanded(blue0); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestWheelSpeedsAreReadInTheChosenUnit(tb *testing.T) {
	for units, want := range map[string][4]float64{"rad/s": {27, 0, 0, 0}, "m/s": {0, 0, 0, 1000}} {
		t := newTestMatch(tb, "radio.wheel_units="+units)
		t.send("blue", `orders { number: 0 motion { wheels { front_right: 27
			back_right: 0 back_left: 0 front_left: 0 } } }`)
		if got := t.pitch.Commanded(blue0).Wheels; got != want {
			t.Errorf("in %s got %v, want %v", units, got, want)
		}
	}
}

func TestTheRadioDelaysAndLoses(tb *testing.T) {
	delayed := newTestMatch(tb, "radio.delay=100")
	lossy := newTestMatch(tb, "radio.loss=1")
	for t, speed := range map[testMatch]float64{delayed: 0.4, lossy: 0} {
		t.send("blue", driveOrder)
		t.run(0.2)
		t.near("the speed", t.pitch.Robot(blue0).Velocity.Len(), speed, 1e-6)
	}
}

func TestTeleportsAndGeometryThatGrSimRefusesWork(tb *testing.T) {
	t := newTestMatch(tb)
	t.send(SimulatorPort, `staging { ball { x: 0 y: -3 vx: 2 rolls: true } }`)
	t.run(0.5)
	t.near("a rolled ball's speed", t.pitch.Ball().Velocity.X, 2-0.35, 1e-6)

	t.send("blue", driveOrder)
	t.send(SimulatorPort, `staging { ball { x: -1.5 y: 1.12 vx: 0 safely: true } }`)
	if r := t.pitch.Robot(blue0); t.pitch.Audit().Overlap > 0 || r.Velocity.Len() > 0 {
		t.Errorf("after a safe teleport the robot is %+v", r)
	}

	t.send(SimulatorPort, `staging { ball { x: 0 y: -2 by_force: true } robots { robot { number: 0 team: 1 }
		x: 3 y: 3 by_force: true } }`)
	t.near("the ball's jump", t.pitch.Ball().Position.X, -1.5, 1e-6)
	t.run(4)
	t.near("the pulled ball's miss", t.pitch.Ball().Position.Sub(soccer.Vec{Y: -2}).Len(), 0, 0.01)
	t.near("the pulled robot's miss", t.pitch.Robot(yellow0).Position.Sub(soccer.Vec{X: 3, Y: 3}).Len(), 0, 0.02)
	t.send(SimulatorPort, `staging { ball { vx: 1 } robots { robot { number: 7 team: 2 } present: true }
		robots { robot { team: 1 } present: false } }`)
	t.run(1)
	if t.pitch.Ball().Position.X < 0.3 || t.pitch.Robot(yellow0).Present ||
		!t.pitch.Robot(soccer.RobotID{Number: 7}).Present {
		t.Errorf("the ball is at %v, and the robots are not as asked", t.pitch.Ball().Position)
	}

	t.send(SimulatorPort, `setup { vision_port: 10006 geometry { field { length: 9000
			width: 6000 goal_width: 1000 goal_depth: 180 touch_margin: 250 }
		models { flat { slide: -3 roll: -0.3 switch: 0.6 } } } }`)
	if c := t.pitch.Config(); c.Field.Walls()[2].Low.X != 4.75 || c.Ball.Roll != 0.3 ||
		t.settings.Vision.Port != 10006 {
		t.Errorf("got %+v", c)
	}
}

func TestRemoteSpecsAndRealismSurviveAnEditInTheViewer(tb *testing.T) {
	t := newTestMatch(tb)
	realism := t.extension("RealismConfigErForce", &ssl.ErForceRealism{},
		`ball_noise: 0.002 vision_delay_ns: 35000000 dribbles_truly: false command_loss: 0.25`)
	t.send(SimulatorPort, `setup { realism {`+realism+`} specs { robot { team: 2 } radius: 0.08 limits { speed: 2 }
		wheel_angles { front_right: 1 back_right: 2.5 back_left: 3.75 front_left: 5.25 } } }`)
	t.do("set blue.height 0.12")
	m := t.pitch.Config().Teams[soccer.Blue].Model
	s := t.Current()
	for what, pair := range map[string][2]float64{
		"radius":           {m.Radius, 0.08},
		"speed":            {m.MaxSpeed, 2},
		"height":           {m.Height, 0.12},
		"front left wheel": {m.WheelAngles[0], 2*math.Pi - 5.25},
		"grip":             {m.Grip, gluedGrip},
		"ball noise":       {s.Noise.Ball, 2},
		"robot noise":      {s.Noise.X, 0},
		"delay":            {s.Vision.Delay, 35},
		"loss":             {s.Radio.Loss, 0.25},
	} {
		t.near(what, pair[0], pair[1], 1e-6)
	}
}

func TestBadPacketsGetAFaultAndHarmNothing(tb *testing.T) {
	t := newTestMatch(tb)
	before := t.pitch.Hash()
	for _, c := range [][3]string{
		{"blue", `orders { number: 0 motion { local { x: nan y: 0 turn: 0 } } }`,
			"INVALID_VALUE blue 0: the speed is NaN"},
		{"blue", `orders { number: 16 }`, "INVALID_VALUE got the robot id 16"},
		{"yellow", `orders { number: 0 kick: 3 kick_degrees: 400 }`, "INVALID_VALUE yellow 0: the kick's angle"},
		{LegacyPort, legacyDrive("true", "uses_wheels: true wheel2: inf"), "a wheel's speed is +Inf"},
		{LegacyPort, `placement { robots { x: 1 y: 1 degrees: 0 number: 0 is_yellow: true } ball { x: 1e300 } }`,
			"the ball's distance"},
		{SimulatorPort, `staging { robots { robot { team: 2 } x: 1 } ball { z: -1 } }`, "the ball's height is -1"},
		{SimulatorPort, `staging { robots { robot { number: 1 } x: 1 } }`, "needs its team"},
		{SimulatorPort, `staging { speed: nan ball { x: 1 } }`, "the simulation speed NaN"},
		{SimulatorPort, `setup { specs { robot { team: 1 } mass: 0 } }`, "INVALID_SPEC the yellow team's mass is 0"},
		{SimulatorPort, `setup { vision_port: 70000 }`, "vision.port"},
		{SimulatorPort, `setup { realism { extensions { type_url: "Other" } } }`, "UNSUPPORTED"},
	} {
		if got := t.faultsOf(c[0], c[1]); !strings.Contains(got, c[2]) || t.pitch.Hash() != before ||
			t.pitch.Config() != newTestMatch(tb).pitch.Config() {
			t.Errorf("%s: got %q, want %q and no change", c[1], got, c[2])
		}
	}
	whole := t.marshalText(&ssl.TeamRequest{}, driveOrder)
	for _, data := range [][]byte{whole[:len(whole)-2], []byte("hello, simulator"), {0x78, 1}} {
		if _, err := t.Apply(Packet("blue", data)); err == nil || FaultOf(err, "").GetCode() != Unreadable {
			t.Errorf("%q gives %v", data, err)
		}
	}
}

func TestBadCommandsSayWhatIsWanted(tb *testing.T) {
	t := newTestMatch(tb)
	for line, want := range map[string]string{
		"bal 1 2":            `did you mean "ball"`,
		"ball 1":             "want ball X Y",
		"place red 1 0 0":    "blue|yellow NUMBER",
		"drive blue 0 x 0 0": `got "x"`,
		"kick blue 5 1":      "not on the field",
		"formation 3":        "want formation 1|2|",
		"set ball.roll 0":    "want 0.001",
		"on":                 "want on blue|yellow",
	} {
		if _, err := t.Apply(world.ParseCommand(line)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestScriptedTeamsPlayARealMatchWhereverItIsPaused(tb *testing.T) {
	script := []string{"game.division=B", "blue.robots=6", "yellow.robots=6", "blue.scripted=true",
		"yellow.scripted=true", "game.referee=true"}
	whole := newTestMatch(tb, script...)
	paused := newTestMatch(tb, script...)
	whole.run(600)
	paused.Watch()
	for paused.Now() < whole.Now() {
		paused.run(0.375)
		paused.Changes()
	}
	if goals := whole.referee.Goals; min(goals[0], goals[1]) < 1 || whole.Digest() != paused.Digest() {
		tb.Errorf("the score is %v, and the digests are %x and %x", goals, whole.Digest(), paused.Digest())
	}
}

func FuzzPackets(f *testing.F) {
	t := newTestMatch(f)
	f.Add(uint8(0), t.marshalText(&ssl.TeamRequest{}, driveOrder))
	f.Add(uint8(1), t.marshalText(&ssl.LegacyPacket{}, legacyDrive("true", "uses_wheels: true")))
	f.Add(uint8(2), t.marshalText(&ssl.SimulatorRequest{},
		`staging { ball { x: 1 safely: true } } setup { specs { robot { team: 1 } radius: 0.1 } }`))
	f.Fuzz(func(tb *testing.T, port uint8, data []byte) {
		t := newTestMatch(tb)
		_, _ = t.Apply(Packet([]string{"blue", LegacyPort, SimulatorPort}[port%3], data)) // most are refused
		t.run(0.1)
		if math.IsNaN(t.pitch.Audit().Energy) {
			t.Errorf("the pitch is broken: %+v", t.pitch.Ball())
		}
	})
}
