package source

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
)

// headerRoom is how far into a file its header must lie, in bytes.
const headerRoom = 32 << 10

// Table is a CSV file with a header, as a person or a spreadsheet saves one: parted by commas,
// semicolons, tabs or spaces, perhaps with decimal commas, empty rows, and a title on top.
type Table struct {
	// Columns are the header's names as they are written. Pos is where it is.
	Columns []string
	Pos     Pos

	separator rune
	cells     *csv.Reader
	guard     *rowGuard
}

var notInName = regexp.MustCompile(`[^\pL\pN]+`)

// columnKey makes "x (m)", "X_m" and "x m" one name.
func columnKey(name string) string { return notInName.ReplaceAllString(strings.ToLower(name), "") }

// OpenTable finds the header, which is the first line that has all the names of one of the lists.
func OpenTable(r io.Reader, file string, wanted ...[]string) (*Table, error) {
	guard := &rowGuard{Reader: Decode(r)}
	in := bufio.NewReaderSize(guard, headerRoom)
	head, err := in.Peek(headerRoom)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, Unreadable(file, err)
	} else if len(bytes.TrimSpace(head)) == 0 {
		return nil, Pos{File: file}.Errorf("the file is empty")
	}
	pos, nearest := Pos{File: file, Line: 1, Col: 1}, error(nil)
	for line := range bytes.Lines(head) {
		for _, separator := range ",;\t " {
			t := &Table{Pos: pos, separator: separator, guard: guard}
			t.Columns, _ = t.reader(bytes.NewReader(line)).Read() // what cannot be read has no names
			for _, names := range wanted {
				missing := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return t.Column(name) >= 0 })
				if len(missing) == 0 {
					_, err := in.Discard(len(line))
					t.cells = t.reader(in)
					return t, err
				} else if nearest == nil && 2*len(missing) <= len(names) {
					nearest = pos.Errorf("the header lacks the column %s", strings.Join(missing, " and "))
				}
			}
		}
		pos.Line++
		_, _ = in.Discard(len(line)) // it has been peeked at, and stays in the buffer
	}
	if nearest != nil {
		return nil, nearest
	}
	var lists []string
	for _, names := range wanted {
		lists = append(lists, strings.Join(names, ","))
	}
	return nil, Pos{File: file}.Errorf("found no header; want a line such as %s", strings.Join(lists, " or "))
}

func (t *Table) reader(in io.Reader) *csv.Reader {
	r := csv.NewReader(in)
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace, r.ReuseRecord = t.separator, -1, true, t.separator != '\t', true
	return r
}

// Column returns the index of the first of some names that the header has, or -1.
func (t *Table) Column(names ...string) int {
	for _, name := range names {
		if i := slices.IndexFunc(t.Columns, func(column string) bool { return columnKey(column) == columnKey(name) }); i >= 0 {
			return i
		}
	}
	return -1
}

// Row is one line of a table. It is valid until the next is read.
type Row struct {
	table *Table
	cells []string
}

// A spreadsheet writes such as #N/A where a formula has failed. That row must not vanish as a comment.
var failedFormula = regexp.MustCompile(`^\s*"?#(N/A\b|[A-Z/0]+[!?])`)

func isRemark(cell string) bool {
	return strings.HasPrefix(cell, "#") && !failedFormula.MatchString(cell)
}

// Rows yields those that hold anything, and are neither a comment nor the header again.
func (t *Table) Rows() iter.Seq2[Row, error] {
	isFilled := func(cell string) bool { return strings.TrimSpace(cell) != "" }
	return func(yield func(Row, error) bool) {
		for {
			cells, err := t.cells.Read()
			row := Row{t, cells}
			switch t.guard.length = 0; {
			case errors.Is(err, io.EOF):
				return
			case err != nil:
				yield(row, Unreadable(t.Pos.File, err))
				return
			case !slices.ContainsFunc(cells, isFilled), isRemark(cells[0]), slices.Equal(cells, t.Columns):
			case len(cells) > len(t.Columns) && slices.ContainsFunc(cells[len(t.Columns):], isFilled):
				yield(row, row.Pos(len(t.Columns)).Errorf("got %d cells, and the header has %d", len(cells), len(t.Columns)))
				return
			case !yield(row, nil):
				return
			}
		}
	}
}

// Text returns a cell, which is empty if the row or the table lacks it.
func (r Row) Text(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return strings.TrimSpace(r.cells[column])
}

// Pos returns where a cell is.
func (r Row) Pos(column int) Pos {
	line, col := r.table.cells.FieldPos(min(max(column, 0), len(r.cells)-1))
	return Pos{r.table.Pos.File, r.table.Pos.Line + line, col}
}

// Errorf returns a fault in a cell, with its column's name.
func (r Row) Errorf(column int, format string, args ...any) error {
	return r.Pos(column).Errorf("%s: "+format, append([]any{strings.TrimSpace(r.table.Columns[column])}, args...)...)
}

// Decimal returns a cell, with a point for its decimal comma.
func (r Row) Decimal(column int) string {
	text := r.Text(column)
	if strings.Contains(text, ",") && !strings.Contains(text, ".") && (r.table.separator != ',' || !thousands.MatchString(text)) {
		return strings.Replace(text, ",", ".", 1)
	}
	return text
}

// Number reads a cell.
func (r Row) Number(column int) (float64, error) {
	number, err := ParseNumber(r.Decimal(column))
	if err != nil {
		return 0, r.Errorf(column, "got %s, want a number", Quote(r.Text(column)))
	}
	return number, nil
}

// Between commas, "1,234" might be either number.
var thousands = regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3}$`)

// IsBlank reports whether a cell says that there is no value.
func (r Row) IsBlank(column int) bool {
	text := r.Text(column)
	return len(text) <= 4 && slices.Contains([]string{"", "-", "nan", "na", "n/a", "#n/a", "null", "none"}, strings.ToLower(text))
}

// A rowGuard fails at a row that is longer than MaxRowLength, before that is all in memory.
type rowGuard struct {
	io.Reader
	length int
}

func (g *rowGuard) Read(p []byte) (int, error) {
	n, err := g.Reader.Read(p)
	if g.length += n; g.length > MaxRowLength+headerRoom { // it is read that far ahead
		return 0, Errorf("a row is longer than the limit of %d bytes, or a quote is never closed", MaxRowLength)
	}
	return n, err
}
