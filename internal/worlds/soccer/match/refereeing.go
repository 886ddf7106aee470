package match

import (
	"fmt"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/internal/worlds/soccer/sparring"
	"github.com/myriad/myriad/soccer"
)

// refereeing is the part of the state that only a refereed match uses.
type refereeing struct {
	isOn    bool
	referee referee.Referee
	// hasReported says which teams' software has sent a packet. The first kick-off waits for both.
	hasReported [2]bool
}

// startRefereeing makes this a refereed match.
func (m *Match) startRefereeing(rules referee.Rules) {
	isDivisionA := m.settings.Division == settings.DivisionA
	m.refereeing = refereeing{isOn: true, referee: referee.New(rules, isDivisionA, m.seed)}
}

// Referee returns the referee, or nil if the match has none. The caller must not change it.
func (m *Match) Referee() *referee.Referee {
	if !m.refereeing.isOn {
		return nil
	}
	return &m.refereeing.referee
}

// isOver reports whether a refereed match has ended.
func (m *Match) isOver() bool {
	return m.refereeing.isOn && m.refereeing.referee.Stage == referee.PostGame
}

// AreTeamsReady reports whether each team is scripted, or has sent a packet.
func (m *Match) AreTeamsReady() bool {
	for team, hasReported := range m.refereeing.hasReported {
		if !hasReported && !m.settings.Teams[team].IsScripted {
			return false
		}
	}
	return true
}

// runSparringTeams lets the scripted teams of a refereed match command their robots. They take
// turns to go first, so that neither has an advantage.
func (m *Match) runSparringTeams() {
	first := soccer.Team(m.pitch.Ticks() % 2)
	for _, team := range [...]soccer.Team{first, referee.Opponent(first)} {
		if m.settings.Teams[team].IsScripted {
			sparring.Play(&m.pitch, &m.refereeing.referee, team, m.seed)
		}
	}
}

// judgeByRuleBook lets the referee of a refereed match look at the last tick.
func (m *Match) judgeByRuleBook() {
	r := &m.refereeing.referee
	r.Judge(&m.pitch, m.now, m.AreTeamsReady())
	events := r.TakeNews()
	if !r.Rules.IsExternal {
		m.announce(events)
	} else if m.OnDetected != nil {
		m.OnDetected(events)
	}
}

// announce logs events, and brings the match's own score up to date.
func (m *Match) announce(events []referee.Event) {
	goals := &m.referee.Goals
	for team := range goals {
		goals[team] = m.refereeing.referee.Teams[team].Goals
	}
	for _, e := range events {
		switch {
		case e.Type == referee.Goal:
			m.log("goal for %v: %d to %d", e.By.Team, goals[soccer.Blue], goals[soccer.Yellow])
		case e.Type.IsFoul() || e.Type == referee.DefenderInArea:
			m.log("foul: %v", e)
		default:
			m.log("%v", e)
		}
	}
}

// refereeCounts returns the figures that a refereed match adds to the counts.
func (m *Match) refereeCounts() (counts []world.Value) {
	r := m.Referee()
	if r == nil {
		return nil
	}
	add := func(name string, figure func(soccer.Team) float64) {
		for team := range soccer.Team(2) {
			counts = append(counts, world.Value{Name: fmt.Sprintf("%v_%s", team, name), Value: figure(team)})
		}
	}
	add("shots", func(team soccer.Team) float64 { return float64(r.Tally.Shots[team]) })
	add("possession", r.Tally.ShareOfPossession)
	add("fouls", func(team soccer.Team) float64 { return float64(r.Teams[team].Fouls) })
	add("yellow_cards", func(team soccer.Team) float64 { return float64(r.Teams[team].YellowCards) })
	add("red_cards", func(team soccer.Team) float64 { return float64(r.Teams[team].RedCards) })
	return counts
}
