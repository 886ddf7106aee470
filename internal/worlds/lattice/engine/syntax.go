package engine

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
	"github.com/myriad/myriad/sim"
)

// A command is a world.Command whose words have been parsed. Its verb decides which fields are set.
type command struct {
	verb string
	args []source.Field // the words after the verb, for their positions in errors

	ids   []uint64
	port  Port
	cell  grid.Cell
	color sim.Color
	turn  motion.Turn
}

func (c *command) String() string {
	return world.Command{Verb: source.Field{Text: c.verb}, Args: c.args}.String()
}

// A commandSyntax says what one verb takes.
type commandSyntax struct {
	usage     string
	ids       int   // how many of the first arguments are ids
	argCounts []int // the numbers of arguments that it may have
}

var commandSyntaxes = map[string]commandSyntax{
	"tap":     {usage: "tap ID [PORT]", ids: 1, argCounts: []int{1, 2}},
	"add":     {usage: "add X,Y,Z [COLOR]", argCounts: []int{3, 4, 6}},
	"remove":  {usage: "remove ID", ids: 1, argCounts: []int{1}},
	"crash":   {usage: "crash ID", ids: 1, argCounts: []int{1}},
	"cut":     {usage: "cut ID ID", ids: 2, argCounts: []int{2}},
	"restore": {usage: "restore ID ID", ids: 2, argCounts: []int{2}},
	"roll":    {usage: "roll ID cw|ccw", ids: 1, argCounts: []int{2}},
}

var turnNames = map[string]motion.Turn{
	"cw":                motion.Clockwise,
	"clockwise":         motion.Clockwise,
	"ccw":               motion.Anticlockwise,
	"anticlockwise":     motion.Anticlockwise,
	"counterclockwise":  motion.Anticlockwise,
	"counter-clockwise": motion.Anticlockwise,
}

// parseCommand checks all that can be checked before the command's time has come.
func (e *Ensemble) parseCommand(words world.Command) (command, error) {
	return parseCommand(words, e.Config, nil)
}

// A ParsedCommand holds the values of a command, for another kind of lattice simulation to carry out.
type ParsedCommand struct {
	IDs   []uint64
	Port  Port
	Cell  grid.Cell
	Color sim.Color
	Turn  motion.Turn
}

// ParseCommand reads one of the engine's commands. The error for an unknown verb suggests otherVerbs too.
func ParseCommand(words world.Command, file *config.Config, otherVerbs []string) (ParsedCommand, error) {
	c, err := parseCommand(words, file, otherVerbs)
	return ParsedCommand{IDs: c.ids, Port: c.port, Cell: c.cell, Color: c.color, Turn: c.turn}, err
}

// parseCommand checks a command's words, and converts its arguments. For an unknown verb, the error
// also suggests otherVerbs.
func parseCommand(words world.Command, file *config.Config, otherVerbs []string) (command, error) {
	c := command{verb: strings.ToLower(words.Verb.Text), args: splitAtCommas(words.Args), port: NoPort}
	syntax, known := commandSyntaxes[c.verb]
	if !known {
		verbs := slices.AppendSeq(slices.Clone(otherVerbs), maps.Keys(commandSyntaxes))
		slices.Sort(verbs)
		hint := source.Choices(c.verb, verbs)
		return c, words.Verb.Pos.Errorf("unknown command %s%s", source.Quote(words.Verb.Text), hint)
	}
	if err := checkThousands(c.args); err != nil {
		return c, err
	}
	if !slices.Contains(syntax.argCounts, len(c.args)) {
		return c, words.Verb.Pos.Errorf("want %s", syntax.usage)
	}

	for _, arg := range c.args[:syntax.ids] {
		id, err := config.ParseID(arg.Text)
		if err != nil {
			return c, arg.Pos.Errorf("id: %v", err)
		}
		c.ids = append(c.ids, id)
	}

	var err error
	switch rest := c.args[syntax.ids:]; {
	case c.verb == "add":
		err = c.parsePlacement(file.Grid)
	case c.verb == "roll":
		err = c.parseTurn(rest[0])
	case c.verb == "tap" && len(rest) > 0:
		err = c.parsePort(rest[0], file.Family.Ports())
	case c.verb == "tap" && strings.HasSuffix(c.args[0].Text, ".0"):
		// In a line with a tab or a semicolon, "7,0" has been read as one number with a decimal comma.
		err = c.args[0].Pos.Errorf("%s could be an id, or an id and port 0; write the id alone, or a space before the port",
			source.Quote(c.args[0].Text))
	}
	return c, err
}

// splitAtCommas makes a command that was split at its spaces alone read as a scenario's line does.
func splitAtCommas(args []source.Field) []source.Field {
	var split []source.Field
	for _, arg := range args {
		for text := range strings.FieldsFuncSeq(arg.Text, func(r rune) bool { return r == ',' }) {
			split = append(split, source.Field{Text: text, Pos: arg.Pos})
		}
	}
	return split
}

var (
	// leadingGroup and paddedGroup match the two halves of a number such as 1,002.
	leadingGroup = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}$`)
	paddedGroup  = regexp.MustCompile(`^0\d\d$`)
	// dottedThousands matches 1.000, which would otherwise pass for the whole number 1.
	dottedThousands = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}\.\d\d\d$`)
)

// checkThousands refuses a number with a thousands separator. A comma separates values, so
// "tap 1,002" would otherwise tap port 2 of module 1.
func checkThousands(args []source.Field) error {
	for i, arg := range args {
		number := arg.Text
		if i+1 < len(args) && leadingGroup.MatchString(number) && paddedGroup.MatchString(args[i+1].Text) {
			number += "," + args[i+1].Text
		} else if !dottedThousands.MatchString(number) {
			continue
		}
		return arg.Pos.Errorf("got %s, want a whole number with no thousands separator", source.Quote(number))
	}
	return nil
}

func (c *command) parsePort(arg source.Field, ports int) error {
	port, err := source.ParseWhole(arg.Text, 0, int64(ports-1))
	if err != nil {
		return arg.Pos.Errorf("port: %v", err)
	}
	c.port = Port(port)
	return nil
}

func (c *command) parseTurn(arg source.Field) error {
	turn, known := turnNames[strings.ToLower(arg.Text)]
	if !known {
		return arg.Pos.Errorf("got %s, want cw or ccw", source.Quote(arg.Text))
	}
	c.turn = turn
	return nil
}

// parsePlacement reads three coordinates, and then perhaps a colour as one word or three numbers.
func (c *command) parsePlacement(g grid.Grid) (err error) {
	c.cell, err = config.ParseCell(joinWithCommas(c.args[:3]), g)
	if err != nil {
		return c.args[0].Pos.Errorf("%v", err)
	}
	if !g.Contains(c.cell) {
		return c.args[0].Pos.Errorf("cell %v is outside the grid", c.cell)
	}

	colorArgs := c.args[3:]
	if len(colorArgs) == 0 {
		c.color = sim.DarkGrey
		return nil
	}
	c.color, err = source.ParseColor(joinWithCommas(colorArgs))
	if err != nil {
		return colorArgs[0].Pos.Errorf("%v", err)
	}
	if len(colorArgs) == 1 {
		return nil
	}
	// ParseColor clamps and rounds, as VisibleSim's files need. Here that would hide a slip.
	for _, arg := range colorArgs {
		if _, err := source.ParseWhole(strings.Trim(arg.Text, "()[]"), 0, math.MaxUint8); err != nil {
			return arg.Pos.Errorf("colour: %v", err)
		}
	}
	return nil
}

func joinWithCommas(fields []source.Field) string {
	texts := make([]string, len(fields))
	for i, field := range fields {
		texts[i] = field.Text
	}
	return strings.Join(texts, ",")
}
