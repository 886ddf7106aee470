package source

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"regexp"
	"strings"
)

// MaxRowLength limits a line that Rows reads, in bytes.
const MaxRowLength = 1 << 20

// Field is one value of a row.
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
	comment = regexp.MustCompile(`^\s*"?#.*|#(\s.*|$)`) // so that #FF8800 can be a value
	// Where a spreadsheet parts its cells with semicolons or tabs, a lone comma between digits is a decimal point.
	spreadsheetField = regexp.MustCompile(`[^\s;"]+`)
	decimalComma     = regexp.MustCompile(`^[-+]?\d+,\d[^,]*$`)
)

func isSeparator(r rune) bool { return strings.ContainsRune(" \t\f;\",", r) }

// Rows yields the lines of a table of words and numbers, split at spaces, tabs, commas
// and semicolons. It passes over empty rows, quotes, and comments, which begin with #.
func Rows(r io.Reader, file string) iter.Seq2[[]Field, error] {
	return func(yield func([]Field, error) bool) {
		lines, pos := bufio.NewScanner(Decode(r)), Pos{File: file, Line: 1, Col: 1}
		lines.Buffer(nil, MaxRowLength)
		for ; lines.Scan(); pos.Line++ {
			if row := splitRow(lines.Text(), pos); len(row) > 0 && !yield(row, nil) {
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

func splitRow(line string, pos Pos) (row []Field) {
	if strings.Contains(line, "#") && !failedFormula.MatchString(line) {
		line = comment.ReplaceAllString(line, "")
	}
	if strings.Contains(line, ",") && strings.ContainsAny(strings.TrimSpace(line), ";\t") {
		line = spreadsheetField.ReplaceAllStringFunc(line, func(field string) string {
			if decimalComma.MatchString(field) {
				return strings.Replace(field, ",", ".", 1)
			}
			return field
		})
	}
	for text := range strings.FieldsFuncSeq(line, isSeparator) {
		gap := strings.Index(line, text)
		row = append(row, Field{text, pos.After(line[:gap])})
		pos, line = pos.After(line[:gap+len(text)]), line[gap+len(text):]
	}
	return row
}
