package source

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
)

// maxHeaderOffset is how far into a file its header may lie, in bytes.
const maxHeaderOffset = 32 << 10

// separators are tried in this order when the header is looked for.
const separators = ",;\t "

// A Table is a CSV file with a header, as a person or a spreadsheet saves one. Its cells are
// separated by commas, semicolons, tabs or spaces. It may have decimal commas, empty rows, a title
// above the header, units in the header, and totals at the end.
type Table struct {
	// Columns are the header's names as they are written.
	Columns []string
	// Pos is the position of the header.
	Pos Pos
	// Warn, if set, is told of each row of totals that Rows leaves out.
	Warn func(error)

	separator rune
	cells     *csv.Reader
	raw       *rowRecorder
	// unitErr is set once a column was asked for that has a unit which cannot be used. Rows reports it.
	unitErr error
}

// OpenTable finds the header, which is the first line that has all the names of one of the wanted lists.
func OpenTable(r io.Reader, file string, wanted ...[]string) (*Table, error) {
	in := bufio.NewReaderSize(Decode(r), maxHeaderOffset)
	head, err := in.Peek(maxHeaderOffset)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, Unreadable(file, err)
	}
	if len(bytes.TrimSpace(head)) == 0 {
		return nil, Pos{File: file}.Errorf("the file is empty")
	}

	var nearest headerCandidate
	pos := Pos{File: file, Line: 1, Col: 1}
	offset := 0
	for line := range bytes.Lines(head) {
		offset += len(line)
		candidate := readHeader(line, pos, wanted)
		if candidate.table != nil && len(candidate.missing) == 0 {
			return candidate.table, candidate.table.startAt(in, offset)
		}
		if candidate.isBetterThan(nearest) {
			nearest = candidate
		}
		pos.Line++
	}
	return nil, nearest.explain(file, wanted)
}

// startAt prepares the table to read its rows, which begin at an offset of the input.
func (t *Table) startAt(in *bufio.Reader, offset int) error {
	_, err := in.Discard(offset)
	t.raw = &rowRecorder{in: in}
	t.cells = t.newReader(t.raw)
	return err
}

// newReader returns a CSV reader that forgives a quote in mid-cell, as in 3" or O"Brien.
func (t *Table) newReader(in io.Reader) *csv.Reader {
	r := csv.NewReader(in)
	r.Comma = t.separator
	r.FieldsPerRecord = -1
	r.LazyQuotes = true
	r.TrimLeadingSpace = t.separator != '\t'
	r.ReuseRecord = true
	return r
}

// A headerCandidate is a line that may be the header, with the wanted names that it has and lacks.
type headerCandidate struct {
	table   *Table
	found   int
	missing []string
}

// readHeader returns the best reading of a line as a header, over all separators and wanted lists.
// The candidate has no table if the line does not look like a header at all.
func readHeader(line []byte, pos Pos, wanted [][]string) headerCandidate {
	var best headerCandidate
	for _, separator := range separators {
		table := &Table{Pos: pos, separator: separator}
		// A line that cannot be read has no names.
		table.Columns, _ = table.newReader(bytes.NewReader(line)).Read()
		for _, names := range wanted {
			table.unitErr = nil
			missing := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return table.Column(name) >= 0 })
			candidate := headerCandidate{table: new(*table), found: len(names) - len(missing), missing: missing}
			if len(missing) == 0 {
				return candidate
			}
			if candidate.isPlausible() && candidate.isBetterThan(best) {
				best = candidate
			}
		}
	}
	return best
}

// isPlausible reports whether the line is a header that lacks a column, and not a title or a row of data.
func (c headerCandidate) isPlausible() bool {
	if c.found > 0 {
		return true
	}
	isNumber := func(cell string) bool {
		_, err := ParseNumber(cell)
		return err == nil
	}
	return c.table.separator != ' ' && len(c.table.Columns) > 1 && !slices.ContainsFunc(c.table.Columns, isNumber)
}

func (c headerCandidate) isBetterThan(other headerCandidate) bool {
	if c.table == nil || other.table == nil {
		return c.table != nil
	}
	return c.found > other.found || c.found == other.found && len(c.missing) < len(other.missing)
}

// explain returns the error for a file in which this is the line that comes nearest to a header.
func (c headerCandidate) explain(file string, wanted [][]string) error {
	if c.table != nil {
		columns := "column"
		if len(c.missing) > 1 {
			columns = "columns"
		}
		return c.table.Pos.Errorf("the header lacks the %s %s", columns, strings.Join(c.missing, ", "))
	}
	var examples []string
	for _, names := range wanted {
		examples = append(examples, strings.Join(names, ","))
	}
	return Pos{File: file}.Errorf("found no header; want a line such as %s", strings.Join(examples, " or "))
}

var (
	notInName   = regexp.MustCompile(`[^\pL\pN]+`)
	nameAndUnit = regexp.MustCompile(`^(.+?)\s*[(\[]\s*(.*?)\s*[)\]]\s*$`)
)

// plainUnits are the units that a header may add to a name that has none. They are SI units with
// no prefix, which is what every reader takes, or they say that there is no unit.
var plainUnits = strings.Fields("m s kg N rad m/s m/s2 m/s^2 m/s² rad/s Hz - 1 units units/s")

// columnKey makes one name of "x (m)", "X_m" and "x m".
func columnKey(name string) string { return notInName.ReplaceAllString(strings.ToLower(name), "") }

// Column returns the index of the column with the first of the names that the header has, or -1.
// The header may add a unit in brackets. If that is not a plain SI unit, Rows fails, since the
// numbers would be misread.
func (t *Table) Column(names ...string) int {
	for _, name := range names {
		hasName := func(column string) bool { return columnKey(column) == columnKey(name) }
		if index := slices.IndexFunc(t.Columns, hasName); index >= 0 {
			return index
		}
	}
	for _, name := range names {
		if index := t.columnWithUnit(name); index >= 0 {
			return index
		}
	}
	return -1
}

// columnWithUnit returns the index of the column that is called "name (unit)", or -1.
func (t *Table) columnWithUnit(name string) int {
	for index, column := range t.Columns {
		match := nameAndUnit.FindStringSubmatch(column)
		if match == nil || columnKey(match[1]) != columnKey(name) {
			continue
		}
		if !slices.Contains(plainUnits, match[2]) {
			t.unitErr = t.Pos.Errorf("the column %s has the unit %s, which is not converted; "+
				"give the values in metres and seconds, or name the column just %s", Quote(column), Quote(match[2]), name)
		}
		return index
	}
	return -1
}
