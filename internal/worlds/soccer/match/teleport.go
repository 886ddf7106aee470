package match

import (
	"cmp"
	"fmt"

	"github.com/myriad/myriad/internal/worlds/soccer/play"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

const (
	// A safe teleport leaves safeGap between the ball and any robot, and stops the robots within safeRadius, in metres.
	safeGap    = 0.02
	safeRadius = 1.5
	// A dragged thing closes its distance at dragRate, in 1/s, and moves at no more than maxDragSpeed, in m/s.
	dragRate     = 8.0
	maxDragSpeed = 3.0
	// maxSimulationSpeed is in multiples of real time.
	maxSimulationSpeed = 1e6
)

// executeSimulatorPacket carries out all of a SimulatorCommand, or none of it.
func (m *Match) executeSimulatorPacket(payload string) (*Answer, error) {
	var request ssl.SimulatorRequest
	if err := decode(payload, &request, "SimulatorCommand"); err != nil {
		return nil, err
	}
	answer := &Answer{}
	err := m.atomically(func() error {
		if request.Setup != nil {
			if err := m.applyConfig(request.Setup, answer); err != nil {
				return err
			}
		}
		if request.Staging == nil {
			return nil
		}
		return m.applyControl(request.Staging, answer)
	})
	return answer, err
}

// applyControl carries out a SimulatorControl, which holds the simulation speed and the teleports.
func (m *Match) applyControl(control *ssl.Staging, answer *Answer) error {
	if speed := control.GetSpeed(); !(speed >= 0 && speed <= maxSimulationSpeed) {
		return fmt.Errorf("got the simulation speed %g, want 0 to %g", speed, maxSimulationSpeed)
	}
	answer.Speed = control.Speed

	for _, teleport := range control.Robots {
		if err := m.teleportRobot(teleport); err != nil {
			return err
		}
	}
	if control.Ball == nil {
		return nil
	}
	return m.teleportBall(control.Ball)
}

// teleportRobot carries out a TeleportRobot. By the protocol, a velocity that is not given is 0.
func (m *Match) teleportRobot(t *ssl.RobotPlacement) error {
	id, err := robotNamed(t.Robot)
	if err != nil {
		return err
	}
	before := m.pitch.Robot(id)
	robot := soccer.Robot{
		Present:  before.Present,
		Position: vecOr(t.X, t.Y, before.Position),
		Heading:  valueOr(t.Heading, before.Heading),
		Velocity: vec32(t.GetVx(), t.GetVy()),
		Turn:     float64(t.GetTurn()),
	}
	if t.Present != nil {
		robot.Present = *t.Present
	}
	m.drags.robots[id.Team][id.Number] = drag{isActive: t.GetByForce(), target: robot.Position}

	// The target of a drag is checked by placing the robot there for a moment.
	if err := m.placeRobot(id, robot); err != nil || !t.GetByForce() {
		return err
	}
	robot.Position = before.Position
	return m.pitch.SetRobot(id, robot)
}

// teleportBall carries out a TeleportBall. What it does not name stays as it is.
func (m *Match) teleportBall(t *ssl.BallPlacement) error {
	namesState := cmp.Or(t.X, t.Y, t.Z, t.Vx, t.Vy, t.Vz) != nil
	if m.model >= 2 && !namesState && !t.GetRolls() && !t.GetSafely() && !t.GetByForce() {
		// Clients end a drag with such a message.
		m.drags.ball = drag{}
		return nil
	}

	before := m.pitch.Ball()
	ball := soccer.Ball{
		Position: vecOr(t.X, t.Y, before.Position),
		Height:   valueOr(t.Z, before.Height),
		Velocity: vecOr(t.Vx, t.Vy, before.Velocity),
		Climb:    valueOr(t.Vz, before.Climb),
	}
	if t.GetRolls() {
		ball.Spin = ball.Velocity
	} else if m.model >= 2 && t.Vx == nil && t.Vy == nil {
		ball.Spin = before.Spin
	}
	m.drags.ball = drag{isActive: t.GetByForce(), target: ball.Position}

	// The target of a drag is checked by placing the ball there for a moment.
	if err := m.placeBall(ball); err != nil {
		return err
	}
	if t.GetByForce() {
		return m.pitch.SetBall(before)
	}
	if t.GetSafely() {
		return m.makeRoomForBall(ball.Position)
	}
	return nil
}

// makeRoomForBall stops the robots near the ball, and moves those that cover it towards the centre spot.
func (m *Match) makeRoomForBall(ball soccer.Vec) error {
	for id, robot := range play.Robots(&m.pitch) {
		distance := robot.Position.Sub(ball).Len()
		if distance > safeRadius {
			continue
		}
		robot.Velocity = soccer.Vec{}
		robot.Turn = 0
		minDistance := m.settings.Teams[id.Team].Model.Radius + m.settings.Ball.Radius + safeGap
		if distance < minDistance {
			robot.Position = ball.Add(soccer.Vec{X: -minDistance}.Rotate(ball.Angle()))
		}
		if err := m.pitch.SetRobot(id, robot); err != nil {
			return err
		}
		m.radio.lastSent[id.Team][id.Number] = soccer.Command{}
		m.commandRobot(id, soccer.Command{})
	}
	return nil
}

// drags holds the teleports with by_force. Each moves its thing towards a target until the next teleport.
type drags struct {
	ball   drag
	robots [2][soccer.MaxRobots]drag
}

type drag struct {
	isActive bool
	target   soccer.Vec
}

// velocity returns the velocity towards the target. It never overshoots within a tick.
func (d drag) velocity(from soccer.Vec, tick float64) soccer.Vec {
	offset := d.target.Sub(from)
	return offset.Scale(min(dragRate, 1/tick, maxDragSpeed/offset.Len()))
}

// apply sets the velocity of all that is dragged. The pitch refuses only a thing that is
// kilometres away, which then stays there.
func (d *drags) apply(pitch *soccer.Pitch) {
	if *d == (drags{}) {
		return
	}
	tick := pitch.Config().Tick
	if d.ball.isActive {
		ball := pitch.Ball()
		ball.Velocity = d.ball.velocity(ball.Position, tick)
		ball.Spin = ball.Velocity
		_ = pitch.SetBall(ball)
	}
	for id, robot := range play.Robots(pitch) {
		if robotDrag := d.robots[id.Team][id.Number]; robotDrag.isActive {
			robot.Velocity = robotDrag.velocity(robot.Position, tick)
			_ = pitch.SetRobot(id, robot)
		}
	}
}
