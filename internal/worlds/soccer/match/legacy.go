package match

import (
	"cmp"

	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// executeLegacyPacket carries out a grSim_Packet: first its replacement, and then its commands.
func (m *Match) executeLegacyPacket(payload string) (*Answer, error) {
	var packet ssl.LegacyPacket
	if err := decode(payload, &packet, "grSim_Packet"); err != nil {
		return nil, err
	}
	if packet.Placement != nil {
		if err := m.atomically(func() error { return m.placeLegacy(packet.Placement) }); err != nil {
			return nil, err
		}
		// Legacy packets count as routine, so the caller records no snapshot.
		m.recordSnapshot(m.now + 1)
	}
	if packet.Orders == nil {
		return &Answer{}, nil
	}

	team := teamOf(*packet.Orders.IsYellow)
	m.feedWatchdog(team)
	answer := &Answer{Team: &team}
	for _, order := range packet.Orders.Robots {
		id, err := robotID(team, *order.Number)
		if err == nil {
			err = m.Transmit(id, m.legacyCommand(team, order))
		}
		if err != nil {
			answer.addFault(err)
		}
	}
	return answer, nil
}

// legacyCommand converts a grSim_Robot_Command. Its dribbler is either off or at full grip.
func (m *Match) legacyCommand(team soccer.Team, order *ssl.LegacyOrder) soccer.Command {
	kick := vec32(max(*order.KickForward, 0), max(*order.KickUp, 0))
	c := soccer.Command{Kick: kick.Len(), KickAngle: kick.Angle()}
	if *order.UsesWheels {
		c.Drive = soccer.Wheels
		c.Wheels = [4]float64{
			valueOr(order.Wheel1, 0), valueOr(order.Wheel2, 0), valueOr(order.Wheel3, 0), valueOr(order.Wheel4, 0),
		}
	} else {
		c.Velocity = vec32(*order.Forward, *order.Left)
		c.Turn = float64(*order.Turn)
	}
	if *order.Dribbles {
		c.Dribble = m.settings.Teams[team].Model.GripRPM
	}
	return c
}

// placeLegacy carries out a grSim_Replacement.
func (m *Match) placeLegacy(placement *ssl.LegacyPlacement) error {
	for _, r := range placement.Robots {
		id, err := robotID(teamOf(*r.IsYellow), *r.Number)
		if err != nil {
			return err
		}
		position := soccer.Vec{X: *r.X, Y: *r.Y}
		robot := soccer.Robot{Present: r.GetIsOn(), Position: position, Heading: *r.Degrees * radiansPerDegree}
		if err := m.placeRobot(id, robot); err != nil {
			return err
		}
	}

	b := placement.Ball
	if b == nil || m.model >= 2 && cmp.Or(b.X, b.Y, b.Vx, b.Vy) == nil {
		return nil
	}
	before := m.pitch.Ball()
	ball := soccer.Ball{Position: vecOr(b.X, b.Y, before.Position), Velocity: vecOr(b.Vx, b.Vy, before.Velocity)}
	if m.model >= 2 && b.Vx == nil && b.Vy == nil {
		ball.Spin = before.Spin
	}
	return m.placeBall(ball)
}
