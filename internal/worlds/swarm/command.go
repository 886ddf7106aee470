package swarm

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// A commandForm describes the arguments of one command.
type commandForm struct {
	// usage writes a file's contents as TEXT. The viewer sends them as "=" and then base64.
	usage string
	// numberCounts lists how many numbers the command may have.
	numberCounts          []int
	takesGroup, needsText bool
}

var commandForms = map[string]commandForm{
	"add":         {usage: "add X Y [DX DY SPEED] [GROUP]", numberCounts: []int{2, 5}, takesGroup: true},
	"clear":       {usage: "clear", numberCounts: []int{0}},
	"restart":     {usage: "restart", numberCounts: []int{0}},
	"pace":        {usage: "pace SECONDS", numberCounts: []int{1}},
	"program":     {usage: "program [GROUP] TEXT", numberCounts: []int{0}, takesGroup: true, needsText: true},
	"environment": {usage: "environment TEXT", numberCounts: []int{0}, takesGroup: true, needsText: true},
	"robots":      {usage: "robots [GROUP] TEXT", numberCounts: []int{0}, takesGroup: true, needsText: true},
	"scatter": {
		usage:        "scatter COUNT X1 X2 Y1 Y2 [DX DY SPEED] [GROUP]",
		numberCounts: []int{5, 8},
		takesGroup:   true,
	},
}

// A commandOrigin says where a command came from.
type commandOrigin int

const (
	fromUser commandOrigin = iota
	fromScenario
)

// Apply implements world.World. A command that is refused changes nothing.
func (s *Swarm) Apply(command world.Command) (world.Reply, error) {
	return world.Reply{At: s.now + 1}, s.apply(command, fromUser)
}

func (s *Swarm) apply(command world.Command, origin commandOrigin) error {
	action, err := s.parseCommand(command, origin)
	if err != nil {
		return err
	}
	if err := action(); err != nil {
		return err
	}
	s.journal.addCommandEffects(s, s.now+1)
	return nil
}

// parseCommand checks a command, and returns the function that carries it out.
func (s *Swarm) parseCommand(command world.Command, origin commandOrigin) (action func() error, err error) {
	verb := strings.ToLower(command.Verb.Text)
	form, isKnown := commandForms[verb]
	if !isKnown {
		hint := source.Choices(verb, slices.Sorted(maps.Keys(commandForms)))
		return nil, command.Verb.Pos.Errorf("unknown command %s%s", source.Quote(verb), hint)
	}
	args, err := parseArguments(command.Args, &form)
	if err != nil {
		return nil, command.Verb.Pos.Errorf("%v", err)
	}

	switch verb {
	case "add":
		x, y := args.numbers[0], args.numbers[1]
		batch := Batch{Group: args.group, Count: 1, Area: [4]float64{x, x, y, y}, Motion: motionOf(args.numbers[2:])}
		return func() error { return s.addBatch(batch) }, nil
	case "scatter":
		// Scenario files and old recordings may hold a range in either order, and must keep running.
		batch, err := scatterBatch(&args, origin == fromScenario || s.isModel1)
		if err != nil {
			return nil, command.Verb.Pos.Errorf("%v", err)
		}
		return func() error { return s.addBatch(batch) }, nil
	case "robots":
		table, err := ReadTable(strings.NewReader(args.text), "robots", nil)
		return func() error { return s.addBatch(Batch{Table: table, Group: args.group}) }, err
	case "clear":
		return func() error { return s.replaceRobots(nil) }, nil
	case "restart":
		return func() error { return s.replaceRobots(s.batches) }, nil
	default:
		return s.parseSettingsCommand(verb, &args)
	}
}

// parseSettingsCommand is parseCommand for the commands that change a setting, and so reset the run.
func (s *Swarm) parseSettingsCommand(verb string, args *arguments) (action func() error, err error) {
	var faults source.Faults
	var program *lang.Program
	var environment *lang.Environment
	switch verb {
	case "program":
		program = languageVersion(s.isModel1).ParseProgram(args.text, "program", &faults)
	case "environment":
		environment = languageVersion(s.isModel1).ParseEnvironment(args.text, "environment", &faults)
	}

	action = func() error {
		next := s.settings
		switch verb {
		case "program":
			if err := next.setProgram(args.group, program); err != nil {
				return err
			}
		case "environment":
			next.environment = environment
		case "pace":
			next.pace = args.numbers[0]
		}
		return s.reset(next)
	}
	return action, faults.Report(nil)
}

// arguments holds a command's arguments, which come in this order. Each part may be missing.
type arguments struct {
	numbers []float64
	group   string
	text    string
}

// parseArguments sorts a command's words into numbers, a group and a text, and checks them against its form.
func parseArguments(words []source.Field, form *commandForm) (args arguments, err error) {
	usageError := errors.New("want " + form.usage)
	hasText := len(words) > 0 && strings.HasPrefix(words[len(words)-1].Text, "=")
	if hasText != form.needsText {
		return args, usageError
	}
	if hasText {
		args.text, err = decodeText(words[len(words)-1].Text)
		if err != nil {
			return args, usageError
		}
		words = words[:len(words)-1]
	}

	for _, word := range words {
		number, err := source.ParseNumber(word.Text)
		if err != nil {
			break
		}
		if math.Abs(number) > lang.MaxNumber {
			return args, fmt.Errorf("got %g, which is past the limit of %g", number, lang.MaxNumber)
		}
		args.numbers = append(args.numbers, number)
	}

	rest := words[len(args.numbers):]
	hasAllNumbers := slices.Contains(form.numberCounts, len(args.numbers))
	switch {
	case len(rest) > 0 && !hasAllNumbers && !strings.HasPrefix(rest[0].Text, "@"):
		return args, fmt.Errorf("got %s in place of a number; %w", source.Quote(rest[0].Text), usageError)
	case !hasAllNumbers, len(rest) > 0 && !form.takesGroup:
		return args, usageError
	case len(rest) > 0:
		args.group, err = parseGroup(rest)
	}
	return args, err
}

// decodeText reads a TEXT argument, which may hold a file in any encoding that source.Decode knows.
func decodeText(word string) (string, error) {
	data, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(word, "="))
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(source.Decode(bytes.NewReader(data)))
	return string(text), err
}

// parseGroup reads the words after a command's numbers. A leading @ lets a group's name be a number.
func parseGroup(words []source.Field) (string, error) {
	var parts []string
	for _, word := range words {
		parts = append(parts, word.Text)
	}
	name := strings.TrimPrefix(strings.Join(parts, " "), "@")
	if !lang.IsLabel(name) {
		return "", fmt.Errorf("got the group %s, want one word of letters, digits and _", source.Quote(name))
	}
	return name, nil
}

// scatterBatch checks the arguments of "scatter", and returns the robots that they describe.
func scatterBatch(args *arguments, allowsReversedRanges bool) (Batch, error) {
	count := args.numbers[0]
	if count < 0 || count != math.Trunc(count) {
		return Batch{}, fmt.Errorf("got %g robots, want a whole number from 0 up", count)
	}
	area := [4]float64(args.numbers[1:5])
	for i, axis := range []string{"x", "y"} {
		from, to := area[2*i], area[2*i+1]
		if from > to && !allowsReversedRanges {
			return Batch{}, fmt.Errorf("the range of %s starts at %g, which is above its end at %g", axis, from, to)
		}
	}
	// Any count past the limit is refused later. Capping it keeps it within an int of 32 bits.
	count = min(count, MaxRobots+1)
	return Batch{Group: args.group, Count: int(count), Area: area, Motion: motionOf(args.numbers[5:])}, nil
}

// motionOf reads DX, DY and SPEED. Without them, a robot stands still and faces +x.
func motionOf(numbers []float64) Motion {
	if len(numbers) == 0 {
		return Motion{DX: 1}
	}
	return Motion{DX: numbers[0], DY: numbers[1], Speed: numbers[2]}
}
