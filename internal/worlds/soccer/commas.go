package soccer

import (
	"bytes"
	"io"
	"regexp"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/scenario"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
)

var (
	// commaInNumber matches a word such as 4,5, which could be one number or two.
	commaInNumber = regexp.MustCompile(`^[-+]?\d+,\d+$`)
	// quotedDecimal matches a cell such as "4,5" of a file whose cells are separated by commas too.
	quotedDecimal = regexp.MustCompile(`"([-+]?\d+,\d+)"`)
)

// loadScenario reads a scenario. From model version 2 on, it refuses a line whose commas have two meanings.
func loadScenario(path string, env world.Env) ([]world.TimedCommand, error) {
	file, err := env.Files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var raw bytes.Buffer
	commands, err := scenario.Read(io.TeeReader(file, &raw), path)
	if err != nil || env.Model == 1 {
		return commands, err
	}

	text, err := io.ReadAll(source.Decode(&raw))
	if err != nil {
		return nil, source.Unreadable(path, err)
	}
	lines := strings.Split(string(text), "\n")
	for _, c := range commands {
		if err := checkCommas(c.Command, lines[c.Verb.Pos.Line-1]); err != nil {
			return nil, err
		}
	}
	return commands, nil
}

// checkCommas refuses a command whose line is valid both if a comma between digits separates two
// numbers and if it is a decimal comma. Spaces must separate the words for that: in a spreadsheet's
// cell of its own, such a comma is always decimal.
func checkCommas(c world.Command, line string) error {
	line, _, _ = strings.Cut(strings.TrimSpace(line), "#")
	hasDecimalCommas := strings.ContainsAny(line, "\t;")
	if cell := quotedDecimal.FindStringSubmatch(line); cell != nil && !hasDecimalCommas {
		// The reader splits even a quoted cell at its comma.
		return ambiguousComma(c, cell[1])
	}

	var doubtful []string
	for cell := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == '\t' || r == ';' }) {
		words := strings.Fields(cell)
		for _, word := range words {
			if len(words) > 1 && commaInNumber.MatchString(word) {
				doubtful = append(doubtful, word)
			}
		}
	}
	if doubtful == nil {
		return nil
	}

	// The reader took the commas as decimal if the line has a tab or a semicolon, and as separators otherwise.
	otherCount := len(c.Args) - len(doubtful)
	if hasDecimalCommas {
		otherCount = len(c.Args) + len(doubtful)
	}
	if !match.AcceptsCount(c.Verb.Text, len(c.Args)) || !match.AcceptsCount(c.Verb.Text, otherCount) {
		return nil
	}
	return ambiguousComma(c, doubtful[0])
}

func ambiguousComma(c world.Command, word string) error {
	return c.Verb.Pos.Errorf("%s could be one number or two; write %s or %s",
		source.Quote(word), strings.Replace(word, ",", ".", 1), strings.Replace(word, ",", " ", 1))
}
