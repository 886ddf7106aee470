// Package fork imports the JSON recordings of the First-Order fork of grSim, as settings, a placement and commands.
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

// Limits on a recording. That on ticks is the fork's own.
const (
	MaxFileSize = 256 << 20
	MaxTicks    = 1_000_000
)

var formats = []string{"grsim-physics-replay-v1", "grsim-physics-replay-v2"}

// bodiesPerRobot are its chassis, four wheels and its kicker.
const bodiesPerRobot = 6

type file struct {
	Format   string
	Ticks    uint64
	Settings map[string]any
	Initial  struct {
		Robots []struct{ On bool }
		Bodies []body
	}
	Events []struct {
		Tick uint64
		Kind string
		Team soccer.Team
		Data []byte
	}
}

type body struct {
	Position, Velocity [3]float32
	Quaternion         [4]float64 // w first
	Turn               [3]float32 `json:"angular_velocity"`
}

// Recording is what carries over.
type Recording struct {
	Settings settings.Settings
	Scenario []world.TimedCommand
	Ticks    uint64
}

// Recognizes reports whether a file begins as JSON does, which ours do not.
func Recognizes(path string) bool {
	in, err := source.Open(path)
	if err != nil {
		return false
	}
	defer in.Close()
	head, _ := bufio.NewReader(source.Decode(in)).Peek(64) // it may be shorter
	return strings.HasPrefix(strings.TrimSpace(string(head)), "{")
}

// Load reads a recording. It tells note of what has no effect.
func Load(path string, files source.Opener, note func(error)) (*Recording, error) {
	var f file
	at := source.Pos{File: path}
	data, err := files.ReadAll(path, MaxFileSize)
	if err == nil {
		err = source.ParseJSON(data, path, &f)
	}
	switch {
	case f.Format != "" && !slices.Contains(formats, f.Format), err == nil && f.Format == "":
		return nil, at.Errorf("its format is %s, and this Myriad imports %s", source.Quote(f.Format), strings.Join(formats, " and "))
	case err != nil:
		return nil, err
	case f.Ticks < 1 || f.Ticks > MaxTicks:
		return nil, at.Errorf("ticks: got %d, want 1 to %d", f.Ticks, MaxTicks)
	}
	r := &Recording{Ticks: f.Ticks}
	if r.Settings, err = settings.FromFork(f.Settings, path, note); err != nil {
		return nil, err
	}
	r.Settings.Radio.Watchdog = 0 // the fork's ran on the wall clock, so its expiries are among the events
	placement, err := f.placement(&r.Settings)
	if err != nil {
		return nil, at.Errorf("initial: %v", err)
	}
	r.add(0, match.Packet(match.SimulatorPort, placement), path+": initial")
	for i, e := range f.Events {
		where := source.Pos{File: fmt.Sprintf("%s: events[%d]", path, i)}
		c, isKnown := map[string]world.Command{
			"robot_control": match.Packet(e.Team.String(), e.Data), "simulator_control": match.Packet(match.SimulatorPort, e.Data),
			"expire": world.ParseCommand("halt " + e.Team.String()),
		}[e.Kind]
		switch {
		case !isKnown:
			return nil, where.Errorf("got the kind %s, want robot_control, simulator_control or expire", source.Quote(e.Kind))
		case e.Team != soccer.Blue && e.Team != soccer.Yellow && e.Kind != "simulator_control":
			return nil, where.Errorf("got the team %d, want 0 or 1", int(e.Team))
		case e.Tick > f.Ticks || i > 0 && e.Tick < f.Events[i-1].Tick:
			return nil, where.Errorf("its tick, %d, is before the last event's or after the end", e.Tick)
		}
		r.add(e.Tick, c, where.File)
	}
	return r, nil
}

// add schedules a command for just after so many ticks.
func (r *Recording) add(ticks uint64, c world.Command, origin string) {
	c.Verb.Pos.File = origin
	at := time.Duration(math.Round(float64(ticks)*r.Settings.Tick*1e9)) + time.Duration(min(ticks, 1))
	r.Scenario = append(r.Scenario, world.TimedCommand{At: at, Command: c})
}

func (f *file) placement(s *settings.Settings) ([]byte, error) {
	robots, bodies := s.Teams[0].Robots, f.Initial.Bodies
	if want := 1 + 2*robots*bodiesPerRobot; len(bodies) != want || len(f.Initial.Robots) != 2*robots {
		return nil, fmt.Errorf("got %d robots and %d bodies, want %d and %d for %d a side", len(f.Initial.Robots), len(bodies), 2*robots, want, robots)
	}
	b := &bodies[0]
	staging := &ssl.Staging{Ball: &ssl.BallPlacement{
		X: &b.Position[0], Y: &b.Position[1], Z: new(max(0, b.Position[2]-float32(s.Ball.Radius))), Vx: &b.Velocity[0], Vy: &b.Velocity[1], Vz: &b.Velocity[2],
	}}
	for i, r := range f.Initial.Robots {
		b := &bodies[1+i*bodiesPerRobot]
		p := &ssl.RobotPlacement{Robot: match.NameOf(soccer.RobotID{Team: soccer.Team(i / robots), Number: i % robots}), Present: &r.On}
		if r.On { // the fork parks the others far away
			heading := math.Remainder(2*soccer.Vec{X: b.Quaternion[0], Y: b.Quaternion[3]}.Angle(), 2*math.Pi)
			p.X, p.Y, p.Heading, p.Vx, p.Vy, p.Turn = &b.Position[0], &b.Position[1], new(float32(heading)), &b.Velocity[0], &b.Velocity[1], &b.Turn[2]
		}
		staging.Robots = append(staging.Robots, p)
	}
	return proto.Marshal(&ssl.SimulatorRequest{Staging: staging})
}
