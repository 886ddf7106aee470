package match

import (
	"cmp"
	"time"

	"github.com/myriad/myriad/internal/worlds/soccer/play"
	"github.com/myriad/myriad/soccer"
)

// kickReportTicks is the number of ticks for which a kick is reported, as in grSim.
const kickReportTicks = 10

// Kick describes one kick of the ball.
type Kick struct {
	// Tick is the first tick that could show the kick. It is 0 in the zero Kick, which stands for none.
	Tick uint64
	At   time.Duration
	By   soccer.RobotID
	// Ball is the ball's state just after the kick.
	Ball soccer.Ball
}

// kicks is what a match remembers about kicks. Its arrays are indexed by team and number.
type kicks struct {
	last [2][soccer.MaxRobots]Kick
	// ongoing is the latest kick, until the ball stops or is touched.
	ongoing Kick
	// isSingle says that a kicker was armed by the kick command, and is disarmed once it has fired.
	isSingle [2][soccer.MaxRobots]bool
}

// LastKick returns the robot's most recent kick, or the zero Kick if it has not kicked.
func (m *Match) LastKick(id soccer.RobotID) Kick { return m.kicks.last[id.Team][id.Number] }

// OngoingKick returns the kick from which the ball is still moving untouched, if there is one.
func (m *Match) OngoingKick() (Kick, bool) { return m.kicks.ongoing, m.kicks.ongoing.Tick > 0 }

// HasJustKicked reports whether a robot has kicked within the last few ticks.
func (m *Match) HasJustKicked(id soccer.RobotID) bool {
	tick := m.LastKick(id).Tick
	return tick > 0 && m.pitch.Ticks() < tick+kickReportTicks
}

// trackKicks records the kicks of the last tick, except those that were recorded when their commands arrived.
func (m *Match) trackKicks() {
	events := m.pitch.Events()
	ball := m.pitch.Ball()
	tick := m.pitch.Ticks()
	isTouched := events.Touched != [2]uint16{} && m.kicks.ongoing.Tick != tick
	isAtRest := ball.Velocity == soccer.Vec{} && ball.Climb == 0
	if isTouched || isAtRest {
		m.kicks.ongoing = Kick{}
	}

	if events.Kicked == [2]uint16{} {
		return
	}
	for id := range play.Robots(&m.pitch) {
		hasKicked := events.Kicked[id.Team]&(1<<id.Number) != 0
		if hasKicked && m.LastKick(id).Tick != tick {
			m.recordKick(id, tick)
		}
	}
}

// recordKick notes that a robot has just kicked. tick is the first tick that can show it.
func (m *Match) recordKick(id soccer.RobotID, tick uint64) {
	kick := Kick{Tick: tick, At: m.TimeOf(m.pitch.Ticks()), By: id, Ball: m.pitch.Ball()}
	m.kicks.ongoing = kick
	m.kicks.last[id.Team][id.Number] = kick

	if m.kicks.isSingle[id.Team][id.Number] {
		disarmed := m.pitch.Commanded(id)
		disarmed.Kick = 0
		disarmed.KickAngle = 0
		m.commandRobot(id, disarmed)
	}
}

// kickOnce arms a robot's kicker for one kick, at an elevation in radians. A speed of 0 disarms it.
func (m *Match) kickOnce(id soccer.RobotID, speed, elevation float64) error {
	before := m.pitch.Commanded(id)
	armed := before
	armed.Kick = speed
	armed.KickAngle = elevation
	if m.model == 1 {
		// The kicker fires now or never.
		m.commandRobot(id, armed)
		return cmp.Or(armed.Check(), m.pitch.Command(id, before))
	}

	ballBefore := m.pitch.Ball()
	if err := m.pitch.Command(id, armed); err != nil {
		return err
	}
	m.kicks.isSingle[id.Team][id.Number] = speed > 0
	m.recordImmediateKick(id, ballBefore)
	return nil
}

// recordImmediateKick records a kick if a robot's new command has changed the ball.
func (m *Match) recordImmediateKick(id soccer.RobotID, ballBefore soccer.Ball) {
	if m.pitch.Ball() != ballBefore {
		m.recordKick(id, m.pitch.Ticks()+1)
	}
}
