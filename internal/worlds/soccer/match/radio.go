package match

import (
	"math"
	"slices"
	"time"

	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

// radio is the way from the teams to their robots.
type radio struct {
	random sim.Rand
	// heard is when each team last sent a packet, if it is talking.
	heard     [2]time.Duration
	isTalking [2]bool
	onTheWay  []order // shared with copies, so it is only cut at the front and added to at the back
	// wishes are the last commands sent, which a later one may change only in part.
	wishes            [2][soccer.MaxRobots]soccer.Command
	packets, expiries int
	expiredIn         [2]uint64 // the tick before which each team was last stopped
}

type order struct {
	tick uint64 // after which it acts
	to   soccer.RobotID
	soccer.Command
}

// Detach lets a copy of a match that is not watched go on apart from the original.
func (m *Match) Detach() { m.onTheWay = slices.Clone(m.onTheWay) }

func (m *Match) hear(team soccer.Team) {
	m.heard[team], m.isTalking[team] = m.TimeOf(m.pitch.Ticks()), true
}

// Transmit sends a robot a command over the radio, unless that is faulty.
func (m *Match) Transmit(to soccer.RobotID, c soccer.Command) error {
	if err := c.Check(); err != nil {
		return err
	}
	m.wishes[to.Team][to.Number] = c
	r := &m.settings.Radio
	switch ticks := uint64(math.Round(r.Delay / 1000 / m.settings.Tick)); {
	case m.isLost(r.Loss):
	case ticks == 0:
		m.tell(to, c)
	default:
		m.onTheWay = append(m.onTheWay, order{m.pitch.Ticks() + ticks, to, c})
	}
	return nil
}

func (m *Match) isLost(chance float64) bool { return chance > 0 && m.random.Float64() < chance }

// tell gives a robot a sound command, and notes a kick that it sets off at once.
func (m *Match) tell(to soccer.RobotID, c soccer.Command) {
	before := m.pitch.Ball()
	if m.pitch.Command(to, c) == nil && m.pitch.Ball() != before {
		m.noteKick(to, m.pitch.Ticks()+1)
	}
}

func (m *Match) deliver() {
	for ; len(m.onTheWay) > 0 && m.onTheWay[0].tick <= m.pitch.Ticks(); m.onTheWay = m.onTheWay[1:] {
		m.tell(m.onTheWay[0].to, m.onTheWay[0].Command)
	}
}

// watchForSilence stops the robots of a team whose software has stopped.
func (m *Match) watchForSilence() {
	limit := m.settings.Radio.Watchdog
	for team := range soccer.Team(2) {
		if m.isTalking[team] && limit > 0 && float64(m.now-m.heard[team]) > limit*1e9 {
			m.isTalking[team], m.expiredIn[team] = false, m.pitch.Ticks()+1
			m.expiries++
			m.halt(team)
			m.journal.say(m, ballBody, "%v has been silent for %g s, so its robots stop", team, limit)
		}
	}
}

// HasJustExpired reports whether the watchdog stopped a team just before the last tick.
func (m *Match) HasJustExpired(team soccer.Team) bool { return m.expiredIn[team] == m.pitch.Ticks() }

func (m *Match) halt(team soccer.Team) {
	m.onTheWay = slices.DeleteFunc(slices.Clone(m.onTheWay), func(o order) bool { return o.to.Team == team })
	for number := range soccer.MaxRobots {
		m.wishes[team][number] = soccer.Command{}
		m.tell(soccer.RobotID{Team: team, Number: number}, soccer.Command{})
	}
}
