package match

import (
	"fmt"
	"slices"

	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// executeTeamPacket carries out a RobotControl. A bad command for one robot does not affect the others.
func (m *Match) executeTeamPacket(team soccer.Team, payload string) (*Answer, error) {
	var request ssl.TeamRequest
	if err := decode(payload, &request, "RobotControl"); err != nil {
		return nil, err
	}
	m.feedWatchdog(team)

	answer := &Answer{}
	for _, order := range request.Orders {
		id, err := robotID(team, order.GetNumber())
		if err != nil {
			answer.addFault(err)
			continue
		}
		if !m.pitch.Robot(id).Present {
			continue // Teams command their whole squad, whoever is on the field.
		}
		hadBall := m.pitch.HasBall(id)
		if err := m.Transmit(id, m.commandOf(id, order)); err != nil {
			answer.addFault(fmt.Errorf("%v: %w", id, err))
			continue
		}
		if !m.isLost(m.settings.Radio.ReplyLoss) {
			answer.Feedback = append(answer.Feedback, &ssl.Feedback{Number: order.Number, HasBall: &hadBall})
		}
	}
	return answer, nil
}

// commandOf converts the protocol's RobotCommand. The motion and the dribbler stay as they were last
// sent, unless the order names them. A kick lasts only until the next order.
func (m *Match) commandOf(id soccer.RobotID, order *ssl.Order) soccer.Command {
	c := m.radio.lastSent[id.Team][id.Number]
	dribble := valueOr(order.DribblerRpm, c.Dribble)
	if order.Motion != nil {
		c = m.motionOf(id.Team, order)
	}
	c.Dribble = dribble
	m.setKick(&c, float64(order.GetKick()), KickAngle(order.GetKickDegrees()))
	return c
}

// setKick sets a command's kick. Teams send 0 or a negative speed for no kick, and then the angle means nothing.
func (m *Match) setKick(c *soccer.Command, speed, elevation float64) {
	if m.model >= 2 && speed <= 0 {
		speed = 0
		elevation = 0
	}
	c.Kick = speed
	c.KickAngle = elevation
}

// motionOf returns a command that holds only an order's motion.
func (m *Match) motionOf(team soccer.Team, order *ssl.Order) soccer.Command {
	if v := order.Motion.GetLocal(); v != nil {
		return soccer.Command{Velocity: vec32(*v.X, *v.Y), Turn: float64(*v.Turn)}
	}
	if v := order.Motion.GetGlobal(); v != nil {
		return soccer.Command{Drive: soccer.Global, Velocity: vec32(*v.X, *v.Y), Turn: float64(*v.Turn)}
	}
	w := order.Motion.GetWheels()
	if w == nil {
		return soccer.Command{}
	}

	// grSim gives these values to a model's wheels in this order, although the first wheel is at the front left.
	speeds := [4]float64{float64(*w.FrontRight), float64(*w.BackRight), float64(*w.BackLeft), float64(*w.FrontLeft)}
	if m.settings.Radio.WheelUnits == settings.MetresPerSecond {
		// With the protocol's unit, the protocol's names for the wheels hold too.
		slices.Reverse(speeds[:])
		for i := range speeds {
			speeds[i] /= m.settings.Teams[team].Model.WheelRadius
		}
	}
	return soccer.Command{Drive: soccer.Wheels, Wheels: speeds}
}
