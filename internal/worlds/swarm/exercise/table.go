package exercise

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// Reason says in one line why an answer did not pass. It is empty for one that did.
func (m *Mark) Reason() string {
	if m.Err != nil {
		return firstOf(strings.Split(m.Err.Error(), "\n"))
	}
	var reasons []string
	for _, verdict := range m.Verdicts {
		if !verdict.IsMet {
			reasons = append(reasons, verdict.Goal.Text+": "+verdict.Text)
		}
	}
	return strings.Join(reasons, "; ")
}

// Warning gives the answer's first warning in one line. It is empty if there is none.
func (m *Mark) Warning() string {
	var texts []string
	for _, warning := range m.Warnings {
		texts = append(texts, warning.Error())
	}
	return firstOf(texts)
}

// firstOf returns the first message, and says how many follow.
func firstOf(messages []string) string {
	switch len(messages) {
	case 0:
		return ""
	case 1:
		return messages[0]
	default:
		return fmt.Sprintf("%s (and %d more)", messages[0], len(messages)-1)
	}
}

// firstColumns begin the header of every table of marks.
var firstColumns = []string{"answer", "result", "goals_met"}

// WriteCSV writes one row for each mark. Each goal has a column, with 1 if it is met and 0 if not.
// An answer with an error has empty cells there.
func WriteCSV(out io.Writer, goals []*Goal, marks []Mark) error {
	// Without a byte-order mark, Excel would garble every name that has an accent.
	if _, err := io.WriteString(out, "\uFEFF"); err != nil {
		return err
	}
	header := slices.Clone(firstColumns)
	for _, goal := range goals {
		header = append(header, textCell(goal.Text))
	}
	rows := [][]string{append(header, "reason", "warning")}

	for i := range marks {
		mark := &marks[i]
		goalCells := make([]string, len(goals))
		for column, verdict := range mark.Verdicts {
			goalCells[column] = "0"
			if verdict.IsMet {
				goalCells[column] = "1"
			}
		}
		row := []string{textCell(mark.Answer.Name), string(mark.Result()), strconv.Itoa(mark.GoalsMet())}
		row = append(row, goalCells...)
		rows = append(rows, append(row, textCell(mark.Reason()), textCell(mark.Warning())))
	}
	return csv.NewWriter(out).WriteAll(rows)
}

var lineEscaper = strings.NewReplacer("\n", `\n`, "\t", `\t`)

// OneLine returns a student's text with all control characters escaped. Unlike source.Printable, it
// keeps the wide spaces and the joiners that belong in many people's names.
func OneLine(text string) string { return lineEscaper.Replace(source.EscapeControls(text)) }

// textCell keeps a student's text from acting as a formula in a spreadsheet, or as a control
// sequence in a terminal. Many spreadsheets also split cells at semicolons, so the text after each
// semicolon is guarded too.
func textCell(text string) string {
	parts := strings.Split(OneLine(text), ";")
	for i, part := range parts {
		parts[i] = source.GuardCell(part)
	}
	return strings.Join(parts, ";")
}
