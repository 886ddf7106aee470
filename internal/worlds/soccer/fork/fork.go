// Package fork imports the JSON recordings of First-Order's fork of grSim. A recording becomes
// settings and a scenario, whose first command places everything and whose others are the recorded packets.
package fork

import (
	"bufio"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// These are the limits on a recording. MaxTicks is the fork's own.
const (
	MaxFileSize = 256 << 20
	MaxTicks    = 1_000_000
)

var formats = []string{"grsim-physics-replay-v1", "grsim-physics-replay-v2"}

// bodiesPerRobot counts a robot's chassis, which comes first, its four wheels and its kicker.
const bodiesPerRobot = 6

// file holds the parts of the JSON that are used.
type file struct {
	Format   string
	Ticks    uint64
	Settings map[string]any
	Initial  struct {
		// Robots lists blue's robots and then yellow's. Bodies lists the ball and then the robots' parts.
		Robots []struct{ On bool }
		Bodies []body
	}
	Events []event
}

type body struct {
	Position, Velocity [3]float32
	// Quaternion holds w, x, y and z.
	Quaternion      [4]float64
	AngularVelocity [3]float32 `json:"angular_velocity"`
}

type event struct {
	Tick uint64
	Kind string
	Team soccer.Team
	// Data is the datagram, if the event has one.
	Data []byte
}

// Recording is what carries over from one of the fork's recordings.
type Recording struct {
	Settings settings.Settings
	Scenario []world.TimedCommand
	Ticks    uint64
}

// Recognizes reports whether a file begins as a JSON object does. Our own recordings do not.
func Recognizes(path string) bool {
	const headSize = 64
	in, err := source.Open(path)
	if err != nil {
		return false
	}
	defer in.Close()
	head, _ := bufio.NewReader(source.Decode(in)).Peek(headSize) // The file may be shorter.
	return strings.HasPrefix(strings.TrimSpace(string(head)), "{")
}

// Load reads a recording. It tells note of the settings that have no effect.
func Load(path string, files source.Opener, note func(error)) (*Recording, error) {
	f, err := readFile(path, files)
	if err != nil {
		return nil, err
	}
	s, err := settings.FromFork(f.Settings, path, note)
	if err != nil {
		return nil, err
	}
	// The fork's watchdog ran on the wall clock, so its expiries are among the events.
	s.Radio.Watchdog = 0
	r := &Recording{Settings: s, Ticks: f.Ticks}

	placement, err := f.initialPlacement(&s)
	if err != nil {
		return nil, source.Pos{File: path}.Errorf("initial: %v", err)
	}
	r.schedule(0, match.Packet(match.SimulatorPort, placement), source.Pos{File: path + ": initial"})

	for i, e := range f.Events {
		origin := source.Pos{File: fmt.Sprintf("%s: events[%d]", path, i)}
		command, err := e.command()
		if err != nil {
			return nil, origin.Errorf("%v", err)
		}
		if e.Tick > f.Ticks || i > 0 && e.Tick < f.Events[i-1].Tick {
			return nil, origin.Errorf("its tick, %d, is before the last event's or after the end", e.Tick)
		}
		r.schedule(e.Tick, command, origin)
	}
	return r, nil
}

// readFile parses a recording, and checks its format and length.
func readFile(path string, files source.Opener) (*file, error) {
	data, err := files.ReadAll(path, MaxFileSize)
	if err != nil {
		return nil, err
	}
	var f file
	err = source.ParseJSON(data, path, &f)
	at := source.Pos{File: path}
	// An unknown format explains any error in the rest of the file, so it is reported first.
	if (err == nil || f.Format != "") && !slices.Contains(formats, f.Format) {
		return nil, at.Errorf("its format is %s, and this Myriad imports %s",
			source.Quote(f.Format), strings.Join(formats, " and "))
	}
	if err != nil {
		return nil, err
	}
	if f.Ticks < 1 || f.Ticks > MaxTicks {
		return nil, at.Errorf("ticks: got %d, want 1 to %d", f.Ticks, MaxTicks)
	}
	return &f, nil
}

// command returns the command that repeats the event.
func (e event) command() (world.Command, error) {
	var command world.Command
	switch e.Kind {
	case "simulator_control":
		return match.Packet(match.SimulatorPort, e.Data), nil
	case "robot_control":
		command = match.Packet(e.Team.String(), e.Data)
	case "expire":
		command = world.ParseCommand("halt " + e.Team.String())
	default:
		return command, fmt.Errorf("got the kind %s, want robot_control, simulator_control or expire",
			source.Quote(e.Kind))
	}
	if e.Team != soccer.Blue && e.Team != soccer.Yellow {
		return command, fmt.Errorf("got the team %d, want 0 or 1", int(e.Team))
	}
	return command, nil
}

// schedule adds a command that acts once a number of ticks have run.
func (r *Recording) schedule(ticks uint64, c world.Command, origin source.Pos) {
	at := time.Duration(math.Round(float64(ticks) * r.Settings.Tick * 1e9))
	if ticks > 0 {
		// At the very instant of a tick, a command would act before that tick.
		at += time.Nanosecond
	}
	c.Verb.Pos = origin
	r.Scenario = append(r.Scenario, world.TimedCommand{At: at, Command: c})
}

// initialPlacement returns a SimulatorCommand that teleports everything to its recorded start.
func (f *file) initialPlacement(s *settings.Settings) ([]byte, error) {
	perTeam := s.Teams[soccer.Blue].Robots
	bodies := f.Initial.Bodies
	wantBodies := 1 + 2*perTeam*bodiesPerRobot
	if len(bodies) != wantBodies || len(f.Initial.Robots) != 2*perTeam {
		return nil, fmt.Errorf("got %d robots and %d bodies, want %d and %d for %d a side",
			len(f.Initial.Robots), len(bodies), 2*perTeam, wantBodies, perTeam)
	}

	ball := &bodies[0]
	teleports := &ssl.Staging{Ball: &ssl.BallPlacement{
		X:  &ball.Position[0],
		Y:  &ball.Position[1],
		Z:  new(max(0, ball.Position[2]-float32(s.Ball.Radius))),
		Vx: &ball.Velocity[0],
		Vy: &ball.Velocity[1],
		Vz: &ball.Velocity[2],
	}}
	for i, robot := range f.Initial.Robots {
		// The fork parks a robot that is off far away, so its position does not carry over.
		teleport := &ssl.RobotPlacement{}
		if robot.On {
			teleport = bodies[1+i*bodiesPerRobot].robotTeleport()
		}
		teleport.Robot = match.NameOf(soccer.RobotID{Team: soccer.Team(i / perTeam), Number: i % perTeam})
		teleport.Present = &robot.On
		teleports.Robots = append(teleports.Robots, teleport)
	}
	return proto.Marshal(&ssl.SimulatorRequest{Staging: teleports})
}

func (b *body) robotTeleport() *ssl.RobotPlacement {
	// An upright body's quaternion has the cosine of half its heading in w, and the sine in z.
	heading := math.Remainder(2*soccer.Vec{X: b.Quaternion[0], Y: b.Quaternion[3]}.Angle(), 2*math.Pi)
	return &ssl.RobotPlacement{
		X:       &b.Position[0],
		Y:       &b.Position[1],
		Heading: new(float32(heading)),
		Vx:      &b.Velocity[0],
		Vy:      &b.Velocity[1],
		Turn:    &b.AngularVelocity[2],
	}
}
