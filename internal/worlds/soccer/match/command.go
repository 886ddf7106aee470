package match

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/soccer/play"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/soccer"
)

// execute carries out a command. A command that is refused changes nothing. Only a datagram has an answer.
func (m *Match) execute(c world.Command) (*Answer, error) {
	m.warnings.origin = c.Verb.Pos
	name := strings.ToLower(c.Verb.Text)
	_, isTeam := parseTeam(name)
	isPort := isTeam || name == LegacyPort || name == SimulatorPort
	if isPort && len(c.Args) == 1 {
		return m.executePacket(name, c.Args[0].Text)
	}

	words := make([]string, len(c.Args))
	for i, arg := range c.Args {
		words[i] = arg.Text
	}
	if err := m.atomically(func() error { return m.executeWords(name, words) }); err != nil {
		return nil, c.Verb.Pos.Errorf("%v", err)
	}
	return nil, nil
}

// executeWords carries out a command that is a line of words.
func (m *Match) executeWords(name string, words []string) error {
	switch name {
	case "set":
		return m.changeSetting(words)
	case "formation":
		return m.arrangeFormation(words)
	case "referee":
		return m.instructReferee(words)
	case ControllerPort:
		return m.adoptControllerMessage(words)
	case "halt":
		team, isTeam := parseTeam(strings.Join(words, " "))
		if !isTeam {
			return errors.New("want halt blue|yellow")
		}
		m.halt(team)
		return nil
	}

	v, isKnown := verbs[name]
	if !isKnown {
		known := append(slices.Sorted(maps.Keys(verbs)), "formation", "halt", "referee", "set")
		return fmt.Errorf("unknown command %s%s", source.Quote(name), source.Choices(name, known))
	}
	args, err := v.parse(name, words)
	if err != nil {
		return err
	}
	return v.run(m, args)
}

// parseTeam reads "blue" or "yellow", in any letter case.
func parseTeam(word string) (team soccer.Team, isTeam bool) {
	isYellow := strings.EqualFold(word, "yellow")
	return teamOf(isYellow), isYellow || strings.EqualFold(word, "blue")
}

func teamOf(isYellow bool) soccer.Team {
	if isYellow {
		return soccer.Yellow
	}
	return soccer.Blue
}

// changeSetting carries out "set NAME VALUE".
func (m *Match) changeSetting(words []string) error {
	if len(words) == 0 {
		return errors.New("want set NAME VALUE")
	}
	name := words[0]
	value := strings.Join(words[1:], " ")
	if err := settings.CheckComma(name, value); err != nil && m.model >= 2 {
		return err
	}
	changed := m.settings
	if err := changed.Set(name, value); err != nil {
		return err
	}
	return m.reconfigure(&changed)
}

// arrangeFormation carries out "formation NAME [TEAM]".
func (m *Match) arrangeFormation(words []string) error {
	name, who := "", "both"
	if len(words) > 0 {
		name = strings.ToLower(words[0])
	}
	if len(words) > 1 {
		who = strings.ToLower(strings.Join(words[1:], " "))
	}
	formation, isKnown := play.Formations[name]
	chosen, isOneTeam := parseTeam(who)
	if !isKnown || !isOneTeam && who != "both" {
		names := slices.Sorted(maps.Keys(play.Formations))
		return fmt.Errorf("want formation %s [blue|yellow|both]", strings.Join(names, "|"))
	}

	for team := range soccer.Team(2) {
		if !isOneTeam || team == chosen {
			m.arrangeTeam(team, formation)
		}
	}
	return nil
}

// arrangeTeam puts a team in a formation, and stops it. Robots beyond the team's size stay off the field.
func (m *Match) arrangeTeam(team soccer.Team, formation play.Formation) {
	for number := range soccer.MaxRobots {
		id := soccer.RobotID{Team: team, Number: number}
		before := m.pitch.Robot(id)
		after := formation(m.settings.Field(), id, before)
		mayPlay := number < m.settings.Teams[team].Robots || before.Present
		after.Present = after.Present && mayPlay
		if m.pitch.SetRobot(id, after) == nil {
			m.commandRobot(id, soccer.Command{})
		}
	}
}
