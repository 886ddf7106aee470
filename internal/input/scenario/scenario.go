// Package scenario reads a timed list of commands for any world.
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

// FormatVersion is the newest version that Read takes, and that of a file that states none.
const FormatVersion = 1

// MaxCommands limits a scenario.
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

// Read returns the commands in the order of the file. Their meaning is the world's to check.
func Read(r io.Reader, file string) (commands []world.TimedCommand, err error) {
	for row, err := range source.Rows(r, file) {
		if err != nil {
			return nil, err
		}
		switch first := strings.ToLower(row[0].Text); {
		case first == "time" && len(commands) == 0: // a spreadsheet's header
			continue
		case first == "version" && len(row) == 2:
			if _, err := source.ParseWhole(row[1].Text, 1, FormatVersion); err != nil {
				return nil, row[1].Pos.Errorf("the file has format version %s, and this Myriad reads up to %d", row[1].Text, FormatVersion)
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

var units = []string{"us", "µs", "ms", "s", "sec", "min", "h"}

func parse(row []source.Field) (c world.TimedCommand, err error) {
	when, rest := row[0], row[1:]
	if len(rest) > 0 && slices.Contains(units, strings.TrimSuffix(strings.ToLower(rest[0].Text), ":")) {
		when.Text, rest = when.Text+rest[0].Text, rest[1:]
	}
	if c.At, err = source.ParseDuration(strings.TrimSuffix(when.Text, ":")); err != nil {
		return c, when.Pos.Errorf("%v", err)
	}
	if len(rest) == 0 {
		return c, when.Pos.Errorf("want a command after the time")
	}
	c.Command = world.Command{Verb: rest[0], Args: rest[1:]}
	return c, nil
}
