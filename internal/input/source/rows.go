package source

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"regexp"
	"strings"
)

// MaxRowLength limits a line of any table, in bytes.
const MaxRowLength = 1 << 20

// A Field is one word of a text, with its position.
type Field struct {
	Text string
	Pos  Pos
}

// Number reads the field as a number.
func (f Field) Number() (float64, error) {
	number, err := ParseNumber(f.Text)
	if err != nil {
		return 0, f.Pos.Errorf("%v", err)
	}
	return number, nil
}

var (
	// A comment starts a line, or has a space after its #, so that #FF8800 can be a value.
	commentPattern = regexp.MustCompile(`^\s*"?#.*|#(\s.*|$)`)
	// A spreadsheet writes such as #N/A where a formula has failed. That row must not vanish as a comment.
	failedFormula = regexp.MustCompile(`^\s*"?#(N/A\b|[A-Z/0]+[!?])`)

	spreadsheetField = regexp.MustCompile(`[^\s;"]+`)
	decimalComma     = regexp.MustCompile(`^[-+]?\d+,\d[^,]*$`)
)

// Rows yields the lines of a text that has no header, each split into fields at spaces, tabs,
// commas and semicolons. It skips empty lines, quotes, and comments, which begin with #.
func Rows(r io.Reader, file string) iter.Seq2[[]Field, error] {
	return func(yield func([]Field, error) bool) {
		lines := bufio.NewScanner(Decode(r))
		lines.Buffer(nil, MaxRowLength)
		pos := Pos{File: file, Line: 1, Col: 1}
		for ; lines.Scan(); pos.Line++ {
			row := splitFields(withDecimalPoints(withoutComment(lines.Text())), pos)
			if len(row) > 0 && !yield(row, nil) {
				return
			}
		}

		if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield(nil, pos.Errorf("the line is longer than the limit of %d bytes", MaxRowLength))
		} else if err != nil {
			yield(nil, Unreadable(file, err))
		}
	}
}

func withoutComment(line string) string {
	if !strings.Contains(line, "#") || failedFormula.MatchString(line) {
		return line
	}
	return commentPattern.ReplaceAllString(line, "")
}

// withDecimalPoints turns decimal commas into points. Where a spreadsheet separates its cells with
// semicolons or tabs, a single comma between digits is a decimal comma.
func withDecimalPoints(line string) string {
	if !strings.Contains(line, ",") || !strings.ContainsAny(strings.TrimSpace(line), ";\t") {
		return line
	}
	return spreadsheetField.ReplaceAllStringFunc(line, func(field string) string {
		if decimalComma.MatchString(field) {
			return strings.Replace(field, ",", ".", 1)
		}
		return field
	})
}

// splitFields splits a line that starts at pos.
func splitFields(line string, pos Pos) []Field {
	isSeparator := func(r rune) bool { return strings.ContainsRune(" \t\f;\",", r) }
	var row []Field
	rest := line
	for text := range strings.FieldsFuncSeq(line, isSeparator) {
		separators, after, _ := strings.Cut(rest, text)
		pos = pos.After(separators)
		row = append(row, Field{Text: text, Pos: pos})
		pos = pos.After(text)
		rest = after
	}
	return row
}
