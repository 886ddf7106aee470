// Package batch steps many matches at once, for the Python package to learn on.
package batch

import (
	"context"
	"fmt"
	"math"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// A state is a head, and then each robot, blue first. sdk/python/myriad/soccer/_state.py names the numbers.
const (
	headSize, robotSize = 9, 9
	// Positions come first in each, then velocities, and then what is no part of a placement.
	eventsAt, hasBallAt = 6, 6
	commandSize         = 6
)

// A pitch is one episode. A copy of it goes on alike, once it has been detached.
type pitch struct {
	match.Match
	eyes
	// scenario, if it is not nil, grows by the commands that would repeat the episode.
	scenario []byte
}

func (p *pitch) detach() {
	p.Detach()
	p.past, p.seen, p.scenario = slices.Clone(p.past), slices.Clone(p.seen), slices.Clip(p.scenario)
}

func (p *pitch) robots(yield func(int, soccer.RobotID) bool) {
	blue := p.Current().Teams[soccer.Blue].Robots
	for i := range blue + p.Current().Teams[soccer.Yellow].Robots {
		id := soccer.RobotID{Number: i}
		if i >= blue {
			id = soccer.RobotID{Team: soccer.Yellow, Number: i - blue}
		}
		if !yield(i, id) {
			return
		}
	}
}

func newPitch(s *settings.Settings, seed uint64, state []float32, isRecorded bool) (*pitch, error) {
	m, err := match.New(match.Setup{Settings: *s, Seed: seed})
	if err != nil {
		return nil, err
	}
	p := &pitch{Match: *m}
	if isRecorded {
		p.scenario = []byte{}
	}
	staging := &ssl.Staging{Ball: &ssl.BallPlacement{X: &state[0], Y: &state[1], Z: &state[2], Vx: &state[3], Vy: &state[4], Vz: &state[5], Rolls: new(true)}}
	for i, id := range p.robots {
		r := state[headSize+i*robotSize:]
		staging.Robots = append(staging.Robots, &ssl.RobotPlacement{Robot: match.NameOf(id), X: &r[0], Y: &r[1], Heading: &r[2], Vx: &r[3], Vy: &r[4], Turn: &r[5]})
	}
	return p, p.send(match.SimulatorPort, &ssl.SimulatorRequest{Staging: staging})
}

// send takes the way of a datagram, which a recording can repeat.
func (p *pitch) send(port string, packet proto.Message) error {
	data, err := proto.Marshal(packet)
	if err != nil {
		return err
	}
	c := match.Packet(port, data)
	reply, err := p.Apply(c)
	if err == nil && p.scenario != nil {
		p.scenario = fmt.Appendf(p.scenario, "%dns %v\n", reply.At, c)
	}
	return err
}

func (p *pitch) command(commands []float32) (err error) {
	var requests [2]ssl.TeamRequest
	for i, id := range p.robots {
		c := commands[i*commandSize:][:commandSize]
		kick, degrees := max(c[3], 0), min(max(c[4]*(180/math.Pi), 0), 90)
		switch {
		case p.Current().Teams[id.Team].IsScripted:
		case p.scenario == nil:
			velocity := soccer.Vec{X: float64(c[0]), Y: float64(c[1])}
			err = p.Transmit(id, soccer.Command{Velocity: velocity, Turn: float64(c[2]), Kick: float64(kick), KickAngle: match.KickAngle(degrees), Dribble: float64(c[5])})
		default:
			motion := &ssl.Motion{Kind: &ssl.Motion_Local{Local: &ssl.Twist{X: &c[0], Y: &c[1], Turn: &c[2]}}}
			order := &ssl.Order{Number: new(uint32(id.Number)), Motion: motion, Kick: new(kick), KickDegrees: new(degrees), DribblerRpm: &c[5]}
			requests[id.Team].Orders = append(requests[id.Team].Orders, order)
		}
		if err != nil {
			return err
		}
	}
	for team := range requests {
		if orders := requests[team].Orders; orders != nil && err == nil {
			err = p.send(soccer.Team(team).String(), &ssl.TeamRequest{Orders: orders})
		}
	}
	return err
}

// step gives the commands, runs some ticks, and writes the state with the events of them all.
func (p *pitch) step(commands []float32, ticks int, state []float32) error {
	err := p.command(commands)
	var all soccer.Events
	for range ticks {
		next, _ := p.NextInstant()
		_, _ = p.Advance(context.Background(), next) // only a scenario can fail
		e := p.Pitch().Events()
		for team := range e.Goal {
			all.Touched[team], all.Kicked[team] = all.Touched[team]|e.Touched[team], all.Kicked[team]|e.Kicked[team]
			all.Goal[team], all.Out = all.Goal[team] || e.Goal[team], all.Out || e.Out
		}
		if p.past != nil {
			p.describe(state, all)
			p.look(state)
		}
	}
	p.describe(state, all)
	return err
}

func flag(isSet bool) float32 {
	if isSet {
		return 1
	}
	return 0
}

func (p *pitch) describe(state []float32, e soccer.Events) {
	b := p.Pitch().Ball()
	*(*[headSize]float32)(state) = [...]float32{
		float32(b.Position.X), float32(b.Position.Y), float32(b.Height), float32(b.Velocity.X), float32(b.Velocity.Y), float32(b.Climb),
		flag(e.Goal[soccer.Yellow]), flag(e.Goal[soccer.Blue]), flag(e.Out),
	}
	for i, id := range p.robots {
		r := p.Pitch().Robot(id)
		*(*[robotSize]float32)(state[headSize+i*robotSize:]) = [...]float32{
			float32(r.Position.X), float32(r.Position.Y), float32(r.Heading), float32(r.Velocity.X), float32(r.Velocity.Y), float32(r.Turn),
			flag(p.Pitch().HasBall(id)), float32(e.Touched[id.Team] >> id.Number & 1), float32(e.Kicked[id.Team] >> id.Number & 1),
		}
	}
}

// transcript is what the command line needs to run an episode again, and record it.
type transcript struct {
	Settings string `json:"settings"`
	Scenario string `json:"scenario"`
	Ticks    uint64 `json:"ticks"`
	Seed     uint64 `json:"seed"`
}

func (p *pitch) transcript() transcript {
	return transcript{p.Current().Text(settings.Default()), string(p.scenario), p.Pitch().Ticks(), p.Seed()}
}
