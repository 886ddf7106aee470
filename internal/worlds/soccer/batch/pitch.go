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

// A pitch plays one episode.
type pitch struct {
	match.Match
	observer observer
	// scenario holds the timed commands that would repeat the episode. It is nil unless the episode is recorded.
	scenario []byte
}

// newPitch begins an episode with the ball and the robots placed as a state says. A moving ball rolls.
func newPitch(s *settings.Settings, seed uint64, state []float32, isRecorded bool) (*pitch, error) {
	m, err := match.New(match.Setup{Settings: *s, Seed: seed})
	if err != nil {
		return nil, err
	}
	p := &pitch{Match: *m}
	if isRecorded {
		p.scenario = []byte{}
	}

	staging := &ssl.Staging{Ball: &ssl.BallPlacement{
		X: &state[ballX], Y: &state[ballY], Z: &state[ballHeight],
		Vx: &state[ballVX], Vy: &state[ballVY], Vz: &state[ballVZ], Rolls: new(true),
	}}
	for index, id := range p.robots {
		robot := robotBlock(state, index)
		staging.Robots = append(staging.Robots, &ssl.RobotPlacement{
			Robot: match.NameOf(id),
			X:     &robot[robotX], Y: &robot[robotY], Heading: &robot[robotHeading],
			Vx: &robot[robotVX], Vy: &robot[robotVY], Turn: &robot[robotTurn],
		})
	}
	return p, p.send(match.SimulatorPort, &ssl.SimulatorRequest{Staging: staging})
}

// clone returns a pitch that goes on exactly as this one would, and shares nothing with it that changes.
func (p *pitch) clone() *pitch {
	copied := new(*p)
	copied.Detach()
	copied.observer.history = slices.Clone(p.observer.history)
	copied.observer.seen = slices.Clone(p.observer.seen)
	copied.scenario = slices.Clip(p.scenario)
	return copied
}

// robots yields each robot with its index in a state.
func (p *pitch) robots(yield func(int, soccer.RobotID) bool) {
	blueCount := p.Current().Teams[soccer.Blue].Robots
	for index := range blueCount + p.Current().Teams[soccer.Yellow].Robots {
		id := soccer.RobotID{Team: soccer.Blue, Number: index}
		if index >= blueCount {
			id = soccer.RobotID{Team: soccer.Yellow, Number: index - blueCount}
		}
		if !yield(index, id) {
			return
		}
	}
}

// send applies a packet as if it had come from the network, which a recording can repeat.
func (p *pitch) send(port string, packet proto.Message) error {
	data, err := proto.Marshal(packet)
	if err != nil {
		return err
	}
	command := match.Packet(port, data)
	reply, err := p.Apply(command)
	if err == nil && p.scenario != nil {
		p.scenario = fmt.Appendf(p.scenario, "%dns %v\n", reply.At, command)
	}
	return err
}

// kickOf returns a command's kick as the league's protocol has it: a speed from 0 up, and an angle in degrees.
func kickOf(command []float32) (speed, degrees float32) {
	return max(command[commandKickSpeed], 0), min(max(command[commandKickAngle]*(180/math.Pi), 0), 90)
}

// transmit hands the commands straight to the radio. That is faster than sendAsPackets, and gives the same run.
func (p *pitch) transmit(commands []float32) error {
	for index, id := range p.robots {
		if p.Current().Teams[id.Team].IsScripted {
			continue
		}
		command := commands[index*commandSize:][:commandSize]
		kickSpeed, kickDegrees := kickOf(command)
		err := p.Transmit(id, soccer.Command{
			Velocity:  soccer.Vec{X: float64(command[commandForward]), Y: float64(command[commandLeft])},
			Turn:      float64(command[commandTurn]),
			Kick:      float64(kickSpeed),
			KickAngle: match.KickAngle(kickDegrees),
			Dribble:   float64(command[commandDribblerRPM]),
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// sendAsPackets sends one packet for each team that is not scripted.
func (p *pitch) sendAsPackets(commands []float32) error {
	var orders [2][]*ssl.Order
	for index, id := range p.robots {
		command := commands[index*commandSize:][:commandSize]
		kickSpeed, kickDegrees := kickOf(command)
		velocity := &ssl.Twist{X: &command[commandForward], Y: &command[commandLeft], Turn: &command[commandTurn]}
		orders[id.Team] = append(orders[id.Team], &ssl.Order{
			Number:      new(uint32(id.Number)),
			Motion:      &ssl.Motion{Kind: &ssl.Motion_Local{Local: velocity}},
			Kick:        &kickSpeed,
			KickDegrees: &kickDegrees,
			DribblerRpm: &command[commandDribblerRPM],
		})
	}
	for team := range soccer.Team(2) {
		if orders[team] == nil || p.Current().Teams[team].IsScripted {
			continue
		}
		if err := p.send(team.String(), &ssl.TeamRequest{Orders: orders[team]}); err != nil {
			return err
		}
	}
	return nil
}

// step gives the commands, runs some ticks, and writes the state with the events of all those ticks.
// The ticks run even if a command is refused, so that all pitches of a batch stay in step.
func (p *pitch) step(commands []float32, ticks int, state []float32) (err error) {
	if p.scenario == nil {
		err = p.transmit(commands)
	} else {
		err = p.sendAsPackets(commands)
	}

	var events soccer.Events
	for range ticks {
		next, _ := p.NextInstant()
		_, _ = p.Advance(context.Background(), next) // Only a scenario's command can fail, and there is none.
		addEvents(&events, p.Pitch().Events())
		if p.observer.isActive() {
			p.writeState(state, events)
			p.observe(state)
		}
	}
	p.writeState(state, events)
	return err
}

// A transcript is what the command line needs to run an episode again, and record it.
type transcript struct {
	Settings string `json:"settings"`
	Scenario string `json:"scenario"`
	Ticks    uint64 `json:"ticks"`
	Seed     uint64 `json:"seed"`
}

func (p *pitch) transcript() transcript {
	return transcript{
		Settings: p.Current().Text(settings.Default()),
		Scenario: string(p.scenario),
		Ticks:    p.Pitch().Ticks(),
		Seed:     p.Seed(),
	}
}
