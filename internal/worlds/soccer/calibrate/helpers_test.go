package calibrate

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"strconv"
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

// These are the true settings from which the tests make their measurements.
const (
	flatCarpet = "ball.slide=3.9 ball.roll=0.35 ball.switch=0.66"
	carpet     = flatCarpet + " ball.first_hop=0.715 ball.other_hops=0.9 ball.hop_height=0.566"
	felt       = "ball.slide=9 ball.roll=0.55 ball.switch=0.62 " +
		"ball.first_hop=0.55 ball.other_hops=0.93 ball.hop_height=0.5"
	slowRobot = "blue.forward_gain=0.962 blue.left_gain=0.924 blue.turn_gain=0.9 blue.turn_slope=0.023 " +
		"blue.acceleration=2.2 blue.braking=3.1 blue.turn_acceleration=30 blue.turn_braking=42"
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func settingsWith(assignments string) settings.Settings {
	s := settings.Default()
	check(s.Assign(strings.Fields(assignments)...))
	return s
}

func configWith(assignments string) soccer.Config { return new(settingsWith(assignments)).Config() }

func dataOf(file []byte) *Data {
	var data Data
	check(data.read(bytes.NewReader(file), "file", check))
	return &data
}

func fitFile(file []byte) *Result {
	return must(dataOf(file).Fit(context.Background(), settings.Default()))
}

// wantRecovered checks that the assigned settings are right to 3%, that no others have changed,
// and that the held-out tracks are predicted better than before.
func wantRecovered(t *testing.T, result *Result, assignments string) {
	t.Helper()
	fitted := result.Settings.List()
	for i, truth := range new(settingsWith(assignments)).List() {
		// A setting that is no number gives 0 on both sides.
		got, _ := strconv.ParseFloat(fitted[i].Value, 64)
		want, _ := strconv.ParseFloat(truth.Value, 64)
		if math.Abs(got-want) > 0.03*math.Abs(want) {
			t.Errorf("%s is %g, want %g", truth.Name, got, want)
		}
	}
	for _, part := range result.Parts {
		if part.ErrorAfter >= part.ErrorBefore {
			t.Errorf("%s: the held-out error went from %g to %g", part.Name, part.ErrorBefore, part.ErrorAfter)
		}
	}
}

// kickTable returns tracks at 60 Hz, with 1.5 mm of noise and a tenth of the frames dropped.
// If the ball rests for some frames first, the kicks fall between two frames.
func kickTable(ball string, seed uint64, flatKicks, chips, restingFrames int) []byte {
	random := sim.NewRand(seed, 0)
	noise := func() float64 { return 0.0015 * random.NormFloat64() }
	table := bytes.NewBufferString("track,t_s,x_m,y_m,z_m\n")
	for track := range flatKicks + chips {
		shot := Shot{Speed: 3 + 3.5*random.Float64(), Heading: 360 * random.Float64(), Interval: 0.001, Duration: 3}
		if track >= flatKicks {
			shot.Elevation = 45
		}
		path := must(shot.Run(context.Background(), configWith(ball)))
		phase := random.Float64() * float64(min(restingFrames, 1))
		for frame := -restingFrames; frame < 150; frame++ {
			t := (float64(frame) + phase) / 60
			at, height := path.interpolate(max(t, 0))
			if random.Float64() > 0.1 {
				fmt.Fprintf(table, "%d,%f,%f,%f,%f\n", track, 1e9+t, at.X+noise(), at.Y+noise(), height+noise())
			}
		}
	}
	return table.Bytes()
}

// resampledRolls returns tracks that begin in mid-roll. A logger with an uneven rate of about 30 Hz
// has stamped each row with its own time, and given it the last frame of a 60 Hz camera.
func resampledRolls(deceleration float64, seed uint64, tracks int) []byte {
	random := sim.NewRand(seed, 0)
	table := bytes.NewBufferString("track,t_s,x_m,y_m\n")
	for track := range tracks {
		speed := 1 + 2*random.Float64()
		direction := unitVector(2 * math.Pi * random.Float64())
		duration := 1 + 1.5*random.Float64()
		phase := random.Float64() / 60
		for t := 0.0; t < duration; t += 0.03 + 0.005*random.Float64() {
			captured := math.Floor((t+phase)*60) / 60
			noise := soccer.Vec{X: random.NormFloat64(), Y: random.NormFloat64()}.Scale(0.003)
			at := direction.Scale(roll(deceleration, speed, captured)).Add(noise)
			fmt.Fprintf(table, "%d,%f,%f,%f\n", track, t, at.X, at.Y)
		}
	}
	return table.Bytes()
}

// These are the start of a game log, and the types of its records.
const (
	logHeader     = "SSL_LOG_FILE\x00\x00\x00\x01"
	refereeRecord = 3
	visionRecord  = 4
	indexRecord   = 6
)

// logRecord returns a record of a game log, whose time is 0.
func logRecord(recordType uint32, payload []byte) []byte {
	header := must(binary.Append(nil, binary.BigEndian, []uint32{0, 0, recordType, uint32(len(payload))}))
	return append(header, payload...)
}

// gameLog returns what the simulated cameras see of a match.
func gameLog(assignments string, scenario []world.TimedCommand, duration time.Duration) []byte {
	const cameras = " game.division=B vision.overlap=1 noise.on=true noise.x=1.5 noise.y=1.5 " +
		"noise.vanishing=true noise.ball_vanishes=0.1 noise.false_balls=0.05"
	m := must(match.New(match.Setup{Seed: 1, Scenario: scenario, Settings: settingsWith(assignments + cameras)}))

	log := bytes.NewBufferString(logHeader)
	m.AfterTick = func() {
		for camera := range vision.Cameras {
			packet := &ssl.VisionPacket{Detection: vision.Detect(m, camera, 1.7e9)}
			if m.Pitch().Ticks()%300 == 1 {
				packet.Geometry = vision.Geometry(m.Current(), camera)
			}
			log.Write(logRecord(visionRecord, must(proto.Marshal(packet))))
		}
		log.Write(logRecord(refereeRecord, []byte("not vision")))
	}
	must(m.Advance(context.Background(), duration))
	return log.Bytes()
}

// driveTable returns slowRobot's responses to steps of velocity. They come 40 ms late,
// with the noise that 1.5 mm gives a velocity over a tenth of a second.
func driveTable(seconds int, mayTurn bool) []byte {
	const ticksPerSecond, ticksPerCommand, ticksPerFrame, delayTicks = 500, 400, 8, 20
	const alone = " game.tick=0.002 blue.robots=1 yellow.robots=0 field.length=100 field.width=100"
	pitch := must(soccer.New(configWith(slowRobot + alone)))
	random := sim.NewRand(3, 0)
	table := bytes.NewBufferString("team," + strings.Join(robotColumns, ",") + "\n")

	var history []soccer.Robot
	var command soccer.Command
	for tick := range seconds * ticksPerSecond {
		history = append(history, pitch.Robot(soccer.RobotID{}))
		if tick%ticksPerCommand == 0 {
			command = randomStep(&random, mayTurn)
			check(pitch.Command(soccer.RobotID{}, command))
		}
		if tick%ticksPerFrame == 0 && random.Float64() > 0.1 {
			seen := history[max(tick-delayTicks, 0)]
			noise := soccer.Vec{X: random.NormFloat64(), Y: random.NormFloat64()}.Scale(0.021)
			velocity := seen.Velocity.Rotate(-seen.Heading).Add(noise)
			fmt.Fprintf(table, "Blue,%f,%g,%g,%g,%f,%f,%f\n", float64(tick)/ticksPerSecond,
				command.Velocity.X, command.Velocity.Y, command.Turn,
				velocity.X, velocity.Y, seen.Turn+0.1*random.NormFloat64())
		}
		pitch.Step()
	}
	return table.Bytes()
}

// randomStep returns a command to stand still, or to move along one axis.
func randomStep(random *sim.Rand, mayTurn bool) soccer.Command {
	size := float64(random.IntN(9)-4) / 4
	choices := []soccer.Command{
		{}, {Velocity: soccer.Vec{X: 1.5 * size}}, {Velocity: soccer.Vec{Y: 1.5 * size}}, {Turn: 8 * size},
	}
	command := choices[random.IntN(len(choices))]
	if !mayTurn {
		command.Turn = 0
	}
	return command
}
