// Package scenario reads a timed list of commands. The syntax is the same for every world, and
// each world gives the verbs their meaning.
//
//	version 1
//	10ms  crash 7    # a time, a verb, and what the verb takes
package scenario

import (
	"io"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
)

// FormatVersion is the newest version that Read accepts. A file that states no version has version 1.
const FormatVersion = 1

// MaxCommands is the largest number of commands in a scenario.
const MaxCommands = 1_000_000

// Load reads the file at path.
func Load(path string, files source.Opener) ([]world.TimedCommand, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Read(file, path)
}

// Read returns the commands in the order of the file. The world checks what they mean.
func Read(r io.Reader, file string) (commands []world.TimedCommand, err error) {
	for row, err := range source.Rows(r, file) {
		if err != nil {
			return nil, err
		}
		switch first := strings.ToLower(row[0].Text); {
		case first == "time" && len(commands) == 0:
			// This is a spreadsheet's header.
			continue
		case first == "version" && len(row) == 2:
			if _, err := source.ParseWhole(row[1].Text, 1, FormatVersion); err != nil {
				return nil, row[1].Pos.Errorf("the file has format version %s, and this Myriad reads up to %d",
					row[1].Text, FormatVersion)
			}
			continue
		case len(commands) == MaxCommands:
			return nil, row[0].Pos.Errorf("more commands than the limit of %d", MaxCommands)
		}
		command, err := parse(row)
		if err != nil {
			return nil, err
		}
		commands = append(commands, command)
	}
	return commands, nil
}

// timeUnits may stand apart from their number, as in "1.5 s".
var timeUnits = []string{"us", "µs", "ms", "s", "sec", "min", "h"}

// parse reads one line: a time, which a colon may follow, then a verb and its arguments.
func parse(row []source.Field) (world.TimedCommand, error) {
	when, words := row[0], row[1:]
	if len(words) > 0 && isTimeUnit(words[0].Text) {
		when.Text += words[0].Text
		words = words[1:]
	}
	at, err := source.ParseDuration(strings.TrimSuffix(when.Text, ":"))
	if err != nil {
		return world.TimedCommand{}, when.Pos.Errorf("%v", err)
	}
	if len(words) == 0 {
		return world.TimedCommand{}, when.Pos.Errorf("want a command after the time")
	}
	return world.TimedCommand{At: at, Command: world.Command{Verb: words[0], Args: words[1:]}}, nil
}

func isTimeUnit(word string) bool {
	return slices.Contains(timeUnits, strings.TrimSuffix(strings.ToLower(word), ":"))
}
