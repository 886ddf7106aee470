package match

import (
	"errors"
	"fmt"

	"github.com/myriad/myriad/internal/worlds/soccer/play"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

const (
	// A safe teleport clears the ball's spot by this much, and stops the robots this near.
	safeGap, safeZone = 0.02, 1.5
	// What is pulled closes its distance at pullRate a second, and at most at pullSpeed.
	pullRate, pullSpeed = 8.0, 3.0
	fastestRun          = 1e6
)

// takeSimulatorPacket does all that a packet asks, or nothing.
func (m *Match) takeSimulatorPacket(text string) (*Answer, error) {
	var request ssl.SimulatorRequest
	if err := decode(text, &request, "SimulatorCommand"); err != nil {
		return nil, err
	}
	answer := &Answer{}
	return answer, m.atomically(func() error {
		if request.Setup != nil {
			if err := m.setUp(request.Setup, answer); err != nil {
				return err
			}
		}
		s := request.Staging
		if s == nil {
			return nil
		}
		if answer.Speed = s.Speed; !(s.GetSpeed() >= 0 && s.GetSpeed() <= fastestRun) {
			return fmt.Errorf("got the simulation speed %g, want 0 to %g", *s.Speed, fastestRun)
		}
		for _, r := range s.Robots {
			if err := m.placeRobot(r); err != nil {
				return err
			}
		}
		if s.Ball == nil {
			return nil
		}
		return m.placeBall(s.Ball)
	})
}

// The protocol's numbers for the teams.
const yellow, blue = 1, 2

// NameOf returns a robot's id as the protocol writes it.
func NameOf(id soccer.RobotID) *ssl.RobotName {
	return &ssl.RobotName{Number: new(uint32(id.Number)), Team: new([...]int32{soccer.Blue: blue, soccer.Yellow: yellow}[id.Team])}
}

func named(name *ssl.RobotName) (soccer.RobotID, error) {
	if team := name.GetTeam(); team != yellow && team != blue {
		return soccer.RobotID{}, errors.New("a robot's id needs its team")
	}
	return robotID(teamOf(name.GetTeam() == yellow), name.GetNumber())
}

func (m *Match) placeRobot(p *ssl.RobotPlacement) error {
	id, err := named(p.Robot)
	if err != nil {
		return err
	}
	was := m.pitch.Robot(id)
	r := soccer.Robot{
		Present: was.Present, Position: soccer.Vec{X: or(p.X, was.Position.X), Y: or(p.Y, was.Position.Y)}, Heading: or(p.Heading, was.Heading),
		Velocity: vec32(p.GetVx(), p.GetVy()), Turn: float64(p.GetTurn()),
	}
	if p.Present != nil {
		r.Present = *p.Present
	}
	m.pulls.robots[id.Team][id.Number] = pull{p.GetByForce(), r.Position}
	if err := m.pitch.SetRobot(id, r); err != nil || !p.GetByForce() {
		return err
	}
	r.Position = was.Position
	return m.pitch.SetRobot(id, r)
}

func (m *Match) placeBall(p *ssl.BallPlacement) error {
	was := m.pitch.Ball()
	b := soccer.Ball{
		Position: soccer.Vec{X: or(p.X, was.Position.X), Y: or(p.Y, was.Position.Y)}, Height: or(p.Z, was.Height),
		Velocity: soccer.Vec{X: or(p.Vx, was.Velocity.X), Y: or(p.Vy, was.Velocity.Y)}, Climb: or(p.Vz, was.Climb),
	}
	if p.GetRolls() {
		b.Spin = b.Velocity
	}
	m.pulls.ball = pull{p.GetByForce(), b.Position}
	if err := m.pitch.SetBall(b); err != nil {
		return err
	} else if p.GetByForce() {
		return m.pitch.SetBall(was)
	} else if p.GetSafely() {
		return m.clearSpot(b.Position)
	}
	return nil
}

// clearSpot stops the robots near the ball, and moves those on it aside, towards the middle of the field.
func (m *Match) clearSpot(ball soccer.Vec) error {
	for id, r := range play.Robots(&m.pitch) {
		distance, room := r.Position.Sub(ball).Len(), m.settings.Teams[id.Team].Model.Radius+m.settings.Ball.Radius+safeGap
		if distance > safeZone {
			continue
		}
		if r.Velocity, r.Turn = (soccer.Vec{}), 0; distance < room {
			r.Position = ball.Add(soccer.Vec{X: -room}.Rotate(ball.Angle()))
		}
		m.wishes[id.Team][id.Number] = soccer.Command{}
		if err := errors.Join(m.pitch.SetRobot(id, r), m.pitch.Command(id, soccer.Command{})); err != nil {
			return err
		}
	}
	return nil
}

// pulls drag things towards places, as a hand would, until they are told otherwise.
type pulls struct {
	ball   pull
	robots [2][soccer.MaxRobots]pull
}

type pull struct {
	isOn bool
	to   soccer.Vec
}

func (p pull) velocity(from soccer.Vec, tick float64) soccer.Vec {
	way := p.to.Sub(from)
	return way.Scale(min(pullRate, 1/tick, pullSpeed/way.Len()))
}

func (p *pulls) apply(pitch *soccer.Pitch) {
	if *p == (pulls{}) {
		return
	}
	tick := pitch.Config().Tick
	if b := pitch.Ball(); p.ball.isOn {
		b.Velocity = p.ball.velocity(b.Position, tick)
		b.Spin = b.Velocity
		_ = pitch.SetBall(b) // it refuses only a ball that is lost far away
	}
	for id, r := range play.Robots(pitch) {
		if pull := p.robots[id.Team][id.Number]; pull.isOn {
			r.Velocity = pull.velocity(r.Position, tick)
			_ = pitch.SetRobot(id, r)
		}
	}
}
