package swarm

import (
	"bytes"
	"encoding/base64"
	"io"
	"math"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// usages are those of the commands. TEXT is = and then base64, as the viewer sends it.
var usages = map[string]string{
	"add": "add X Y [DX DY SPEED] [GROUP]", "scatter": "scatter COUNT X1 X2 Y1 Y2 [DX DY SPEED] [GROUP]",
	"clear": "clear", "restart": "restart", "pace": "pace SECONDS",
	"program": "program [GROUP] TEXT", "environment": "environment TEXT", "robots": "robots TEXT",
}

// Apply implements world.World. A command that is refused changes nothing.
func (s *Swarm) Apply(c world.Command) (world.Reply, error) {
	obey, err := s.parse(c)
	if err == nil {
		err = obey()
	}
	if err == nil {
		s.journal.recast(s, s.now+1)
	}
	return world.Reply{At: s.now + 1}, err
}

// words are a command's: some numbers, and then perhaps a group and a text.
type words struct {
	numbers     []float64
	group, text string
	hasText     bool
}

func wordsOf(args []source.Field) (w words, isSound bool) {
	for i, arg := range args {
		x, err := source.ParseNumber(arg.Text)
		switch encoded, isText := strings.CutPrefix(arg.Text, "="); {
		case isText && i == len(args)-1:
			data, err := base64.StdEncoding.DecodeString(encoded)
			text, _ := io.ReadAll(source.Decode(bytes.NewReader(data))) // from memory
			w.text, w.hasText = string(text), true
			return w, err == nil
		case w.group != "":
			return w, false
		case err == nil && math.Abs(x) <= lang.MaxNumber:
			w.numbers = append(w.numbers, x)
		case err == nil || !lang.IsLabel(strings.TrimPrefix(arg.Text, "@")):
			return w, false
		default:
			w.group = strings.TrimPrefix(arg.Text, "@") // which lets a number be a group
		}
	}
	return w, true
}

// parse returns what carries a command out.
func (s *Swarm) parse(c world.Command) (obey func() error, err error) {
	verb := strings.ToLower(c.Verb.Text)
	w, isSound := wordsOf(c.Args)
	count, n := len(w.numbers), w.numbers
	isPlain, isText := isSound && !w.hasText, isSound && w.hasText && count == 0
	change := func(edit func(*settings) error) func() error {
		return func() error {
			next := s.settings
			if err := edit(&next); err != nil {
				return err
			}
			return s.adopt(next)
		}
	}
	var faults source.Faults
	switch {
	case verb == "add" && isPlain && (count == 2 || count == 5):
		b := Batch{Group: w.group, Count: 1, Area: [4]float64{n[0], n[0], n[1], n[1]}, Motion: motionOf(n[2:])}
		obey = func() error { return s.add(b) }
	case verb == "scatter" && isPlain && (count == 5 || count == 8) && n[0] >= 0 && n[0] == math.Trunc(n[0]):
		b := Batch{Group: w.group, Count: int(n[0]), Area: [4]float64(n[1:]), Motion: motionOf(n[5:])}
		obey = func() error { return s.add(b) }
	case verb == "clear" && len(c.Args) == 0:
		obey = func() error { return s.repopulate(nil) }
	case verb == "restart" && len(c.Args) == 0:
		obey = func() error { return s.repopulate(s.batches) }
	case verb == "pace" && count == 1 && len(c.Args) == 1:
		obey = change(func(next *settings) error { next.pace = n[0]; return nil })
	case verb == "program" && isText:
		p := lang.ParseProgram(w.text, "program", &faults)
		obey = change(func(next *settings) error { return next.setProgram(w.group, p) })
	case verb == "environment" && isText:
		e := lang.ParseEnvironment(w.text, "environment", &faults)
		obey = change(func(next *settings) error { next.environment = e; return nil })
	case verb == "robots" && isText:
		t, err := ReadTable(strings.NewReader(w.text), "robots", nil)
		return func() error { return s.add(Batch{Table: t, Group: w.group}) }, err
	case usages[verb] != "":
		return nil, c.Verb.Pos.Errorf("want %s, with numbers up to %g", usages[verb], lang.MaxNumber)
	default:
		return nil, c.Verb.Pos.Errorf("unknown command %s%s", source.Quote(verb), source.Choices(verb, sortedKeys(usages)))
	}
	return obey, faults.Report(nil)
}

func motionOf(n []float64) Motion {
	if len(n) == 0 {
		return Motion{DX: 1}
	}
	return Motion{DX: n[0], DY: n[1], Speed: n[2]}
}

// Check returns the faults of a draft, which is the environment or else a program that is to run in it.
func Check(text, environment string, isEnvironment bool) (faults source.Faults) {
	if isEnvironment {
		lang.ParseEnvironment(text, "", &faults)
	} else {
		lang.ParseProgram(text, "", &faults).CheckAgainst(lang.ParseEnvironment(environment, "", &source.Faults{}), &faults)
	}
	return faults
}
