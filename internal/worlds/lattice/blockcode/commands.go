package blockcode

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// noFace is the face that a program is told of for a tap on no particular one.
const noFace = 255

// ownUsages lists the commands that only block codes take.
var ownUsages = map[string]string{
	"select": "select ID",
	"key":    "key CHARACTER [ID]",
	"arrow":  "arrow left|up|right|down",
}

// arrowCodes are GLUT's codes of the arrow keys.
var arrowCodes = map[string]int64{"left": 100, "up": 101, "right": 102, "down": 103}

// keyCodes names the keys whose characters cannot be a word of a command.
var keyCodes = map[string]int64{
	"space": ' ', "enter": '\r', "tab": '\t', "comma": ',', "semicolon": ';', "hash": '#', "quote": '"',
}

// A command is one whose words have been checked. The runtime's Command has the same fields.
type command struct {
	words world.Command
	verb  string
	ids   [2]uint64
	value int64
	cell  grid.Cell
}

type timedCommand struct {
	command
	at time.Duration
}

func (w *World) parseScenario() error {
	for _, timed := range w.settings.Scenario {
		c, err := w.parseCommand(timed.Command)
		if err != nil {
			return err
		}
		w.scenario = append(w.scenario, timedCommand{command: c, at: timed.At.Truncate(tick)})
	}
	slices.SortStableFunc(w.scenario, func(a, b timedCommand) int { return cmp.Compare(a.at, b.at) })
	return nil
}

// parseCommand reads one of a block code's own commands, or one that every lattice world has.
func (w *World) parseCommand(words world.Command) (command, error) {
	c := command{words: words, verb: strings.ToLower(words.Verb.Text)}
	if _, isOwn := ownUsages[c.verb]; isOwn {
		return c, c.parseOwn()
	}
	parsed, err := engine.ParseCommand(words, w.config, slices.Collect(maps.Keys(ownUsages)))
	copy(c.ids[:], parsed.IDs)
	c.cell = parsed.Cell
	switch {
	case c.verb == "add":
		c.value = int64(parsed.Color)
	case c.verb == "roll" && parsed.Turn == motion.Clockwise:
		c.value = 1
	case c.verb == "tap" && parsed.Port == engine.NoPort:
		c.value = noFace
	case c.verb == "tap":
		c.value = int64(parsed.Port)
	}
	return c, err
}

// parseOwn reads the arguments of select, key or arrow.
func (c *command) parseOwn() error {
	args := c.words.Args
	wrongUse := c.words.Verb.Pos.Errorf("want %s", ownUsages[c.verb])
	if len(args) == 0 || len(args) > 2 || len(args) == 2 && c.verb != "key" {
		return wrongUse
	}
	word := args[0].Text
	switch {
	case c.verb == "select":
		return c.parseID(args[0])
	case c.verb == "arrow":
		c.value = arrowCodes[strings.ToLower(word)]
	case len(word) == 1:
		c.value = int64(word[0])
	default:
		c.value = keyCodes[strings.ToLower(word)]
	}
	switch {
	case c.value == 0 && c.verb == "key":
		names := strings.Join(slices.Sorted(maps.Keys(keyCodes)), ", ")
		return args[0].Pos.Errorf("got %s, want one ASCII character, or one of %s", source.Quote(word), names)
	case c.value == 0:
		return wrongUse
	case len(args) == 2:
		return c.parseID(args[1])
	}
	return nil
}

func (c *command) parseID(arg source.Field) (err error) {
	c.ids[0], err = config.ParseID(arg.Text)
	if err != nil {
		return arg.Pos.Errorf("id: %v", err)
	}
	return nil
}

// Apply implements world.World. A command that is refused changes nothing.
func (w *World) Apply(words world.Command) (world.Reply, error) {
	c, err := w.parseCommand(words)
	if err != nil {
		return world.Reply{}, err
	}
	return w.obey(&c, w.frontier)
}

// runScenarioCommand carries out the scenario's next command. A refusal ends the run.
func (w *World) runScenarioCommand() {
	next := w.scenario[0]
	w.scenario = w.scenario[1:]
	w.frontier = next.at
	_, w.failure = w.obey(&next.command, next.at)
}

// obey has the child carry out a command at a date.
func (w *World) obey(c *command, at time.Duration) (world.Reply, error) {
	out := w.begin(commandRequest)
	out.time(at)
	out.text(c.verb)
	out.text(c.words.String())
	out.int(int64(c.ids[0]))
	out.int(int64(c.ids[1]))
	out.int(c.value)
	out.cell(c.cell)

	reply := world.Reply{At: at}
	err := w.exchange(func(in *decoder) {
		w.readProgress(in)
		reply.ID = uint64(in.int())
	})
	if reason, isRefused := errors.AsType[refusal](err); isRefused {
		return reply, c.words.Verb.Pos.Errorf("%s: %s at %v", c.verb, string(reason), at)
	}
	if c.verb == "roll" {
		reply.Answer = engine.Queued
	}
	return reply, err
}
