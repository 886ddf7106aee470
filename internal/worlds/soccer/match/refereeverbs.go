package match

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// ControllerPort is the verb of a command that carries a message of the league's game controller.
const ControllerPort = "controller"

// A refereeVerb is one thing that a person can tell the referee, as in "referee free-kick blue".
type refereeVerb struct {
	takesTeam, takesPoint bool
	run                   func(refereeOrder) error
}

// A refereeOrder holds what a refereeVerb works with.
type refereeOrder struct {
	*referee.Referee
	frame *referee.Frame
	team  soccer.Team
	point soccer.Vec
}

// giving returns the verb that gives one of the league's commands.
func giving(command referee.Command) refereeVerb {
	return refereeVerb{
		takesTeam:  command >= referee.PrepareKickoff,
		takesPoint: command == referee.BallPlacement,
		run:        func(o refereeOrder) error { return o.Give(o.frame, command.For(o.team), o.point) },
	}
}

// doing returns a verb that cannot fail.
func doing(takesTeam bool, do func(refereeOrder)) refereeVerb {
	return refereeVerb{takesTeam: takesTeam, run: func(o refereeOrder) error {
		do(o)
		return nil
	}}
}

var refereeVerbs = map[string]refereeVerb{
	"halt":         doing(false, func(o refereeOrder) { o.Hold(referee.Halt) }),
	"stop":         doing(false, func(o refereeOrder) { o.Hold(referee.Stop) }),
	"resume":       doing(false, refereeOrder.Resume),
	"next-stage":   doing(false, refereeOrder.EndStage),
	"force-start":  giving(referee.ForceStart),
	"normal-start": giving(referee.NormalStart),
	"kickoff":      giving(referee.PrepareKickoff),
	"penalty":      giving(referee.PreparePenalty),
	"free-kick":    giving(referee.DirectFree),
	"timeout":      giving(referee.Timeout),
	"placement":    giving(referee.BallPlacement),
	"goal":         doing(true, func(o refereeOrder) { o.AwardGoal(o.frame, o.team) }),
	"yellow-card":  doing(true, func(o refereeOrder) { o.ShowCard(o.team, false) }),
	"red-card":     doing(true, func(o refereeOrder) { o.ShowCard(o.team, true) }),
	"forfeit":      doing(true, func(o refereeOrder) { o.Forfeit(o.team) }),
}

// Forfeit returns the command with which a team loses the match.
func Forfeit(team soccer.Team) world.Command {
	return world.ParseCommand("referee forfeit " + team.String())
}

// instructReferee carries out "referee VERB [TEAM [X Y]]".
func (m *Match) instructReferee(words []string) error {
	name := ""
	if len(words) > 0 {
		name = strings.ToLower(words[0])
	}
	verb, isKnown := refereeVerbs[name]
	switch {
	case !m.refereeing.isOn:
		return errors.New(`this run has no referee to command; "myriad soccer match" has one`)
	case !isKnown:
		known := slices.Sorted(maps.Keys(refereeVerbs))
		return fmt.Errorf("unknown referee command %s%s", source.Quote(name), source.Choices(name, known))
	case m.isOver():
		return errors.New("the match is over")
	case m.refereeing.referee.Rules.IsExternal && name != "forfeit":
		return errors.New("the league's game controller referees this match; give the command there")
	}

	order, err := verb.parse(name, words[1:])
	if err != nil {
		return err
	}
	order.Referee = &m.refereeing.referee
	order.frame = &referee.Frame{}
	order.frame.Capture(&m.pitch)
	if m.isTrial {
		return nil // Whether a command fits depends on the state of the match at its time.
	}
	if err := verb.run(order); err != nil {
		return err
	}
	m.announce(order.TakeNews())
	return nil
}

// parse reads the words that follow the verb's name.
func (v refereeVerb) parse(name string, words []string) (order refereeOrder, err error) {
	usage := []string{"referee", name}
	if v.takesTeam {
		usage = append(usage, "blue|yellow")
	}
	if v.takesPoint {
		usage = append(usage, "X", "Y")
	}
	isValid := len(words) == len(usage)-2
	if isValid && v.takesTeam {
		order.team, isValid = parseTeam(words[0])
	}
	if !isValid {
		return order, fmt.Errorf("want %s", strings.Join(usage, " "))
	}
	if !v.takesPoint {
		return order, nil
	}
	x, xErr := source.ParseNumber(words[1])
	y, yErr := source.ParseNumber(words[2])
	order.point = soccer.Vec{X: x, Y: y}
	return order, cmp.Or(xErr, yErr)
}

// adoptControllerMessage carries out "controller PACKET", which holds a Referee message.
func (m *Match) adoptControllerMessage(words []string) error {
	r := &m.refereeing.referee
	if !r.Rules.IsExternal || len(words) != 1 {
		return errors.New("only the game controller of --game-controller gives this command")
	}
	var packet ssl.RefereePacket
	if err := decode(words[0], &packet, "Referee message"); err != nil || m.isOver() {
		return err
	}
	events, err := r.Adopt(&packet)
	m.announce(events)
	return err
}
