package calibrate

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/internal/worlds/soccer/vision"
	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

const (
	carpet = "ball.slide=3.9 ball.roll=0.35 ball.switch=0.66 ball.first_hop=0.715 ball.other_hops=0.9 ball.hop_height=0.566"
	felt   = "ball.slide=9 ball.roll=0.55 ball.switch=0.62 ball.first_hop=0.55 ball.other_hops=0.93 ball.hop_height=0.5"
	robot  = "blue.forward_gain=0.962 blue.left_gain=0.924 blue.turn_gain=0.9 blue.turn_slope=0.023 " +
		"blue.acceleration=2.2 blue.braking=3.1 blue.turn_acceleration=30 blue.turn_braking=42"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func with(assignments string) settings.Settings {
	s := settings.Default()
	must(0, s.Assign(strings.Fields(assignments)...))
	return s
}

func fit(files ...[]byte) *Result {
	var d Data
	for _, file := range files {
		must(0, d.read(bytes.NewReader(file), "file", nil))
	}
	return d.Fit(settings.Default())
}

// wantWithin checks that the settings that were assigned are right to 3%, and that no others changed.
func wantWithin(t *testing.T, r *Result, assignments string) {
	t.Helper()
	truth := with(assignments)
	for i, want := range truth.List() {
		var x, y float64
		got := r.Settings.List()[i].Value
		_, _ = fmt.Sscan(got, &x)
		_, _ = fmt.Sscan(want.Value, &y)
		if math.Abs(x-y) > 0.03*math.Abs(y) {
			t.Errorf("%s is %s, want %s\n%+v", want.Name, got, want.Value, r.Parts)
		}
	}
	for _, p := range r.Parts {
		if p.After >= p.Before {
			t.Errorf("%s: the held-out error went from %g to %g", p.Name, p.Before, p.After)
		}
	}
}

// kicks returns a camera's tracks, with 1.5 mm of noise and a tenth of the frames dropped. Kicks fall between its frames.
func kicks(ball string, seed uint64, flats, chips, restingFrames int) []byte {
	random, text := sim.NewRand(seed, 0), bytes.NewBufferString("track,t_s,x_m,y_m,z_m\n")
	for i := range flats + chips {
		shot := Shot{Speed: 3 + 3.5*random.Float64(), Heading: 360 * random.Float64(), Every: 0.001, Duration: 3}
		if i >= flats {
			shot.Elevation = 45
		}
		path := must(shot.Run(new(with(ball)).Config()))
		phase := random.Float64() * float64(min(restingFrames, 1))
		for frame := -restingFrames; frame < 150; frame++ {
			t := (float64(frame) + phase) / 60
			at, z := path.at(max(t, 0))
			if noise := func() float64 { return 0.0015 * random.NormFloat64() }; random.Float64() > 0.1 {
				fmt.Fprintf(text, "%d,%f,%f,%f,%f\n", i, 1e9+t, at.X+noise(), at.Y+noise(), z+noise())
			}
		}
	}
	return text.Bytes()
}

func TestTheBallIsRecoveredFromNoisyTracks(t *testing.T) {
	for seed := range uint64(4) {
		for _, ball := range []string{carpet, felt} {
			wantWithin(t, fit(kicks(ball, seed, 24, 12, 20)), ball)
			wantWithin(t, fit(kicks(ball, seed, 24, 12, 0)), ball)
		}
	}
}

// gameLog returns what the simulated cameras see of a match.
func gameLog(assignments string, scenario []world.TimedCommand, length time.Duration) []byte {
	m := must(match.New(match.Setup{Seed: 1, Scenario: scenario, Settings: with(assignments +
		" game.division=B noise.on=true noise.x=1.5 noise.y=1.5 noise.vanishing=true noise.ball_vanishes=0.1 noise.false_balls=0.05 vision.overlap=1")}))
	log := bytes.NewBufferString(logMagic + "\x00\x00\x00\x01")
	add := func(kind int32, data []byte) {
		must(0, binary.Write(log, binary.BigEndian, logHeader{int64(m.Now()), kind, int32(len(data))}))
		log.Write(data)
	}
	m.AfterTick = func() {
		for camera := range vision.Cameras {
			packet := &ssl.VisionPacket{Detection: vision.Detect(m, camera, 1.7e9)}
			if m.Pitch().Ticks()%300 == 1 {
				packet.Geometry = vision.Geometry(m.Current(), camera)
			}
			add(vision2014, must(proto.Marshal(packet)))
		}
		add(3, []byte("the referee"))
	}
	must(m.Advance(context.Background(), length))
	return log.Bytes()
}

func TestChipsAreRecoveredFromWhatCamerasMakeOfThem(t *testing.T) {
	var scenario []world.TimedCommand
	random := sim.NewRand(1, 0)
	for i := range 30 {
		at, from := time.Duration(i)*5*time.Second, soccer.Vec{X: 2.5}.Rotate(7*random.Float64())
		scenario = append(scenario, world.TimedCommand{At: at, Command: world.ParseCommand(fmt.Sprint("ball ", from.X, from.Y))},
			world.TimedCommand{At: at + time.Second, Command: world.ParseCommand(fmt.Sprint("shoot 0 0 ", 3+2*random.Float64(), i%2*45))})
	}
	var zipped bytes.Buffer
	out := gzip.NewWriter(&zipped)
	must(out.Write(gameLog(carpet+" blue.robots=0 yellow.robots=0", scenario, 150*time.Second)))
	must(0, out.Close())
	wantWithin(t, fit(zipped.Bytes()), carpet)

	var d Data
	var warnings []error
	must(0, d.read(bytes.NewReader(zipped.Bytes()[:zipped.Len()*9/10]), "cut.log.gz", func(err error) { warnings = append(warnings, err) }))
	if wantWithin(t, d.Fit(settings.Default()), carpet); !strings.Contains(fmt.Sprint(warnings), "cut.log.gz: it is cut short") {
		t.Errorf("got %v", warnings)
	}
}

func TestFlatKicksAreFoundInAMatch(t *testing.T) {
	const flat = "ball.slide=3.9 ball.roll=0.35 ball.switch=0.66"
	r := fit(gameLog(flat+" blue.robots=6 yellow.robots=6 blue.scripted=true yellow.scripted=true game.referee=true", nil, 5*time.Minute))
	r.Parts = r.Parts[:1]
	wantWithin(t, r, flat)
}

// drives returns a robot's answers to steps, 40 ms late, with the noise that 1.5 mm gives a velocity over a tenth of a second.
func drives(seconds int, turns bool) []byte {
	c := new(with(robot + " game.tick=0.002 blue.robots=1 yellow.robots=0 field.length=100 field.width=100")).Config()
	p, random, id := must(soccer.New(c)), sim.NewRand(3, 0), soccer.RobotID{}
	text := bytes.NewBufferString("team," + strings.Join(robotColumns, ",") + "\n")
	var past []soccer.Robot
	var told soccer.Command
	for tick := range seconds * 500 {
		if past = append(past, p.Robot(id)); tick%400 == 0 {
			size := float64(random.IntN(9)-4) / 4
			told = []soccer.Command{{}, {Velocity: soccer.Vec{X: 1.5 * size}}, {Velocity: soccer.Vec{Y: 1.5 * size}}, {Turn: 8 * size}}[random.IntN(4)]
			if !turns {
				told.Turn = 0
			}
			must(0, p.Command(id, told))
		}
		if r := past[max(tick-20, 0)]; tick%8 == 0 && random.Float64() > 0.1 {
			v := r.Velocity.Rotate(-r.Heading).Add(soccer.Vec{X: random.NormFloat64(), Y: random.NormFloat64()}.Scale(0.021))
			fmt.Fprintf(text, "Blue,%f,%g,%g,%g,%f,%f,%f\n", float64(tick)/500, told.Velocity.X, told.Velocity.Y, told.Turn, v.X, v.Y, r.Turn+0.1*random.NormFloat64())
		}
		p.Step()
	}
	return text.Bytes()
}

func TestARobotIsRecoveredFromItsDrives(t *testing.T) {
	r := fit(drives(240, true))
	if wantWithin(t, r, robot); math.Abs(r.Parts[0].Delay-0.04) > 0.005 {
		t.Errorf("got a delay of %g", r.Parts[0].Delay)
	}
	paths, again := must(r.Save(t.TempDir())), settings.Default()
	must(0, again.Load(paths[0], nil, func(note error) { t.Error(note) }))
	if again.Teams[0].ModelName = "Parsian"; !slices.EqualFunc(again.List(), r.Settings.List(), func(a, b world.Setting) bool { return a.Value == b.Value }) {
		t.Errorf("the files give\n%s", again.Text(r.Settings))
	}
}

func TestWhatTheDataDoNotShowIsKept(t *testing.T) {
	r := fit(drives(60, false))
	for _, n := range r.Parts[0].Numbers {
		if n.IsTaken == strings.Contains(n.Setting, "turn") {
			t.Errorf("got %+v", n)
		}
	}
	for name, file := range map[string][]byte{"three kicks": kicks(carpet, 1, 3, 0, 20), "a short drive": drives(10, true), "a header": []byte("t_s,x_m,y_m\n")} {
		if r := fit(file); !r.IsEmpty() {
			t.Errorf("%s gave %+v", name, r.Parts)
		}
	}
}

func FuzzData(f *testing.F) {
	f.Add(kicks(carpet, 1, 1, 0, 3)[:1500])
	f.Add(drives(1, true))
	f.Add(gameLog("blue.robots=1 yellow.robots=0", nil, 100*time.Millisecond))
	f.Fuzz(func(_ *testing.T, file []byte) {
		var d Data
		for range heldOutEvery {
			if d.read(bytes.NewReader(file), "file", nil) != nil {
				return
			}
		}
		d.Fit(settings.Default())
	})
}
