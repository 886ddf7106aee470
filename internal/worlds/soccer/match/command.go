package match

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/soccer/play"
	"github.com/myriad/myriad/soccer"
)

// A verb is a command that people give, from the viewer or a scenario.
type verb struct {
	usage string
	// namesRobot says that a team and a number come first. From least to most numbers follow.
	namesRobot  bool
	least, most int
	do          func(m *Match, id soccer.RobotID, n []float64) error
}

const radiansPerDegree = math.Pi / 180

var verbs = map[string]verb{
	"ball": {"X Y [VX VY [VZ]]", false, 2, 5, func(m *Match, _ soccer.RobotID, n []float64) error {
		n = append(n, 0, 0, 0)
		return m.pitch.SetBall(soccer.Ball{Position: soccer.Vec{X: n[0], Y: n[1]}, Velocity: soccer.Vec{X: n[2], Y: n[3]}, Climb: n[4]})
	}},
	"push": {"VX VY", false, 2, 2, func(m *Match, _ soccer.RobotID, n []float64) error {
		b := m.pitch.Ball()
		b.Velocity = b.Velocity.Add(soccer.Vec{X: n[0], Y: n[1]})
		b.Spin = b.Velocity
		return m.pitch.SetBall(b)
	}},
	"shoot": {"X Y SPEED [DEGREES]", false, 3, 4, func(m *Match, _ soccer.RobotID, n []float64) error {
		from, launch := m.pitch.Ball().Position, soccer.Vec{X: n[2]}.Rotate(append(n, 0)[3]*radiansPerDegree)
		return m.pitch.SetBall(soccer.Ball{Position: from, Velocity: soccer.Vec{X: launch.X}.Rotate(soccer.Vec{X: n[0], Y: n[1]}.Sub(from).Angle()), Climb: launch.Y})
	}},
	"place": {"X Y [DEGREES]", true, 2, 3, func(m *Match, id soccer.RobotID, n []float64) error {
		heading := append(n, m.pitch.Robot(id).Heading/radiansPerDegree)[2] * radiansPerDegree
		return m.pitch.SetRobot(id, soccer.Robot{Present: true, Position: soccer.Vec{X: n[0], Y: n[1]}, Heading: heading})
	}},
	"reset": {"", true, 0, 0, func(m *Match, id soccer.RobotID, _ []float64) error {
		return errors.Join(m.pitch.SetRobot(id, m.settings.Field().Kickoff(id)), m.pitch.Command(id, soccer.Command{}))
	}},
	"on":  {"", true, 0, 0, func(m *Match, id soccer.RobotID, _ []float64) error { return m.setPresent(id, true) }},
	"off": {"", true, 0, 0, func(m *Match, id soccer.RobotID, _ []float64) error { return m.setPresent(id, false) }},
	"drive": {"FORWARD LEFT TURN", true, 3, 3, amend(func(c *soccer.Command, n []float64) {
		c.Drive, c.Velocity, c.Turn = soccer.Local, soccer.Vec{X: n[0], Y: n[1]}, n[2]
	})},
	"nudge": {"FORWARD LEFT TURN", true, 3, 3, amend(func(c *soccer.Command, n []float64) {
		c.Drive, c.Velocity, c.Turn = soccer.Local, c.Velocity.Add(soccer.Vec{X: n[0], Y: n[1]}), c.Turn+n[2]
	})},
	"dribble": {"RPM", true, 1, 1, amend(func(c *soccer.Command, n []float64) { c.Dribble = n[0] })},
	"kick": {"SPEED [DEGREES]", true, 1, 2, func(m *Match, id soccer.RobotID, n []float64) error {
		was := m.pitch.Commanded(id)
		once := was
		once.Kick, once.KickAngle = n[0], append(n, 0)[1]/90*(math.Pi/2)
		if m.tell(id, once); once.Check() != nil {
			return once.Check()
		}
		return m.pitch.Command(id, was)
	}},
}

func amend(change func(*soccer.Command, []float64)) func(*Match, soccer.RobotID, []float64) error {
	return func(m *Match, id soccer.RobotID, n []float64) error {
		c := m.pitch.Commanded(id)
		change(&c, n)
		return m.pitch.Command(id, c)
	}
}

func (m *Match) setPresent(id soccer.RobotID, isPresent bool) error {
	r := m.pitch.Robot(id)
	return m.pitch.SetRobot(id, soccer.Robot{Present: isPresent, Position: r.Position, Heading: r.Heading})
}

// obey carries out a command. One that is refused changes nothing.
func (m *Match) obey(c world.Command) (answer *Answer, err error) {
	name, words := strings.ToLower(c.Verb.Text), make([]string, len(c.Args))
	for i, arg := range c.Args {
		words[i] = arg.Text
	}
	switch team, isTeam := parseTeam(name); {
	case isTeam && len(words) == 1:
		answer, err = m.takeTeamPacket(team, words[0])
	case name == LegacyPort && len(words) == 1:
		answer, err = m.takeLegacyPacket(words[0])
	case name == SimulatorPort && len(words) == 1:
		answer, err = m.takeSimulatorPacket(words[0])
	default:
		if err := m.atomically(func() error { return m.obeyWords(name, words) }); err != nil {
			return nil, c.Verb.Pos.Errorf("%v", err)
		}
		return nil, nil
	}
	if err == nil {
		m.packets++
	}
	return answer, err
}

func parseTeam(word string) (soccer.Team, bool) {
	return teamOf(strings.EqualFold(word, "yellow")), strings.EqualFold(word, "yellow") || strings.EqualFold(word, "blue")
}

func (m *Match) obeyWords(name string, words []string) (err error) {
	v, isKnown := verbs[name]
	switch {
	case name == "set" && len(words) >= 2:
		s := m.settings
		return cmp.Or(s.Set(words[0], strings.Join(words[1:], " ")), m.reconfigure(&s))
	case name == "set":
		return errors.New("want set NAME VALUE")
	case name == "formation":
		return m.lineUp(words)
	case name == "halt":
		team, isTeam := parseTeam(strings.Join(words, " "))
		if !isTeam {
			return errors.New("want halt blue|yellow")
		}
		m.halt(team)
		return nil
	case !isKnown:
		return fmt.Errorf("unknown command %s%s", source.Quote(name), source.Choices(name, append(slices.Sorted(maps.Keys(verbs)), "formation", "halt", "set")))
	}
	usage, id := name+" "+v.usage, soccer.RobotID{}
	if v.namesRobot {
		usage = strings.TrimSpace(name + " blue|yellow NUMBER " + v.usage)
		words = append(words, "", "")
		team, isTeam := parseTeam(words[0])
		number, err := source.ParseWhole(words[1], 0, soccer.MaxRobots-1)
		if !isTeam || err != nil {
			return fmt.Errorf("want %s, with a number from 0 to %d", usage, soccer.MaxRobots-1)
		}
		id, words = soccer.RobotID{Team: team, Number: int(number)}, words[2:len(words)-2]
	}
	if len(words) < v.least || len(words) > v.most {
		return fmt.Errorf("want %s", usage)
	}
	numbers := make([]float64, len(words))
	for i, word := range words {
		if numbers[i], err = source.ParseNumber(word); err != nil {
			return fmt.Errorf("%w, in %s", err, usage)
		}
	}
	return v.do(m, id, numbers)
}

func (m *Match) lineUp(words []string) error {
	words = append(words, "both")
	only, isTeam := parseTeam(words[min(1, len(words)-1)])
	arrange, isKnown := play.Formations[strings.ToLower(words[0])]
	if !isKnown || len(words) > 3 || !isTeam && !strings.EqualFold(words[1], "both") {
		return fmt.Errorf("want formation %s [blue|yellow|both]", strings.Join(slices.Sorted(maps.Keys(play.Formations)), "|"))
	}
	for team := range soccer.Team(2) {
		for number := range soccer.MaxRobots {
			if id := (soccer.RobotID{Team: team, Number: number}); !isTeam || team == only {
				r := arrange(m.settings.Field(), id, m.pitch.Robot(id))
				if r.Present = r.Present && (number < m.settings.Teams[team].Robots || m.pitch.Robot(id).Present); m.pitch.SetRobot(id, r) == nil {
					m.tell(id, soccer.Command{})
				}
			}
		}
	}
	return nil
}
