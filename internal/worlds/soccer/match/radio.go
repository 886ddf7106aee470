package match

import (
	"math"
	"slices"
	"time"

	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

// radio is the link from the teams to their robots. Its arrays are indexed by team, and then by number.
type radio struct {
	random sim.Rand
	// lastHeard is when each team last sent a packet. It counts only while isWatched is set.
	lastHeard [2]time.Duration
	isWatched [2]bool
	// inFlight is a queue. Copies of a match share its array, so no element is ever changed in place.
	inFlight []delayedCommand
	// lastSent holds the last command that was sent to each robot. A packet may change only part of it.
	lastSent [2][soccer.MaxRobots]soccer.Command
	// packets counts the accepted datagrams, and expiries the times that the watchdog stopped a team.
	packets, expiries int
	// expiryTick is the tick before which the watchdog last stopped each team.
	expiryTick [2]uint64
}

// A delayedCommand is on its way to a robot.
type delayedCommand struct {
	// dueTick is the number of ticks after which the command arrives.
	dueTick uint64
	to      soccer.RobotID
	command soccer.Command
}

// Detach lets a copy of a match go on independently of the original. The match must not be watched.
func (m *Match) Detach() { m.radio.inFlight = slices.Clone(m.radio.inFlight) }

// Transmit sends a robot a command over the radio, which may delay or lose it.
func (m *Match) Transmit(to soccer.RobotID, c soccer.Command) error {
	if err := c.Check(); err != nil {
		return err
	}
	m.radio.lastSent[to.Team][to.Number] = c
	if m.isLost(m.settings.Radio.Loss) {
		return nil
	}

	delayTicks := uint64(math.Round(m.settings.Radio.Delay / 1000 / m.settings.Tick))
	// After the delay has been lowered, a command must still queue behind those that were sent before it.
	mustQueue := m.model >= 2 && len(m.radio.inFlight) > 0
	if delayTicks == 0 && !mustQueue {
		m.commandRobot(to, c)
		return nil
	}
	delayed := delayedCommand{dueTick: m.pitch.Ticks() + delayTicks, to: to, command: c}
	m.radio.inFlight = append(m.radio.inFlight, delayed)
	return nil
}

// isLost draws whether a message is lost. With a probability of 0 it uses no random number.
func (m *Match) isLost(probability float64) bool {
	return probability > 0 && m.radio.random.Float64() < probability
}

// deliverCommands hands over the commands at the head of the queue that are due.
func (m *Match) deliverCommands() {
	r := &m.radio
	for len(r.inFlight) > 0 && r.inFlight[0].dueTick <= m.pitch.Ticks() {
		m.commandRobot(r.inFlight[0].to, r.inFlight[0].command)
		r.inFlight = r.inFlight[1:]
	}
}

// commandRobot replaces a robot's command at once. A robot that is not on the field ignores it.
func (m *Match) commandRobot(id soccer.RobotID, c soccer.Command) {
	m.kicks.isSingle[id.Team][id.Number] = false
	ballBefore := m.pitch.Ball()
	if m.pitch.Command(id, c) == nil {
		m.recordImmediateKick(id, ballBefore)
	}
}

// feedWatchdog notes that a team has sent a packet.
func (m *Match) feedWatchdog(team soccer.Team) {
	m.radio.lastHeard[team] = m.TimeOf(m.pitch.Ticks())
	m.radio.isWatched[team] = true
	m.refereeing.hasReported[team] = true
}

// runWatchdog stops the robots of a team whose software has fallen silent.
func (m *Match) runWatchdog() {
	r := &m.radio
	timeout := m.settings.Radio.Watchdog
	for team := range soccer.Team(2) {
		if r.isWatched[team] && timeout > 0 && float64(m.now-r.lastHeard[team]) > timeout*1e9 {
			r.isWatched[team] = false
			r.expiryTick[team] = m.pitch.Ticks() + 1
			r.expiries++
			m.halt(team)
			m.log("%v has been silent for %g s, so its robots stop", team, timeout)
		}
	}
}

// HasJustExpired reports whether the watchdog stopped a team just before the last tick.
func (m *Match) HasJustExpired(team soccer.Team) bool {
	return m.radio.expiryTick[team] == m.pitch.Ticks()
}

// halt stops a team's robots, and discards the commands that are on their way to them.
func (m *Match) halt(team soccer.Team) {
	isForTeam := func(c delayedCommand) bool { return c.to.Team == team }
	m.radio.inFlight = slices.DeleteFunc(slices.Clone(m.radio.inFlight), isForTeam)
	for number := range soccer.MaxRobots {
		m.radio.lastSent[team][number] = soccer.Command{}
		m.commandRobot(soccer.RobotID{Team: team, Number: number}, soccer.Command{})
	}
}
