package source

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
)

// A Row is one row of a table. It is valid until the next one is read.
type Row struct {
	table *Table
	cells []string
	// positions is set if the row was kept while later rows were read.
	positions []Pos
}

// Rows yields the rows that hold data. It skips empty rows, comments, the header where it is
// repeated, and rows of totals at the end.
func (t *Table) Rows() iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		if t.unitErr != nil {
			yield(Row{table: t}, t.unitErr)
			return
		}
		// A row that looks like a total is held back. It was data after all if more data follows it.
		var heldBack []Row
		for isFirst := true; ; isFirst = false {
			row, err := t.nextRow()
			if errors.Is(err, io.EOF) {
				t.warnOfTotals(heldBack)
				return
			}
			if err == nil && !isFirst && len(heldBack) < len(totalLabels) && row.isTotal() {
				heldBack = append(heldBack, row.keep())
				continue
			}
			for _, earlier := range heldBack {
				if !yield(earlier, nil) {
					return
				}
			}
			heldBack = nil
			if !yield(row, err) || err != nil {
				return
			}
		}
	}
}

func (t *Table) warnOfTotals(rows []Row) {
	if t.Warn == nil {
		return
	}
	for _, row := range rows {
		column := slices.IndexFunc(row.cells, isFilled)
		t.Warn(row.Pos(column).Errorf("the row %s is taken for a summary of those above, and left out",
			Quote(row.Text(column))))
	}
}

// nextRow returns the next row that is not empty, a comment or the header, or else io.EOF.
func (t *Table) nextRow() (Row, error) {
	for {
		cells, err := t.cells.Read()
		row := Row{table: t, cells: cells}
		if errors.Is(err, io.EOF) {
			return row, err
		}
		if err != nil {
			return row, Unreadable(t.Pos.File, err)
		}
		if err := row.checkQuotes(t.raw.takeUpTo(t.cells.InputOffset())); err != nil {
			return row, err
		}
		if !slices.ContainsFunc(cells, isFilled) || isComment(cells[0]) || slices.Equal(cells, t.Columns) {
			continue
		}
		width := len(t.Columns)
		if len(cells) > width && slices.ContainsFunc(cells[width:], isFilled) {
			return row, row.Pos(width).Errorf("got %d cells, and the header has %d", len(cells), width)
		}
		return row, nil
	}
}

func isFilled(cell string) bool { return strings.TrimSpace(cell) != "" }

func isComment(cell string) bool {
	return strings.HasPrefix(cell, "#") && !failedFormula.MatchString(cell)
}

// checkQuotes refuses a quote that is never closed, which would swallow the rows after it.
// A spreadsheet also writes cells of several lines, but it quotes them by the strict rules.
func (r Row) checkQuotes(raw []byte) error {
	spansLines := func(cell string) bool { return strings.Contains(strings.TrimRight(cell, " \t\n"), "\n") }
	column := slices.IndexFunc(r.cells, spansLines)
	if column < 0 {
		return nil
	}
	strict := r.table.newReader(bytes.NewReader(raw))
	strict.LazyQuotes = false
	if _, err := strict.Read(); err != nil {
		return r.Pos(column).Errorf("this quote is never closed, so the cell would swallow the rows after it")
	}
	return nil
}

// totalLabels are what spreadsheets and people call the rows that sum up a table.
var totalLabels = []string{
	"total", "totals", "grand total", "sum", "average", "mean", "summe", "gesamt", "somme", "moyenne", "totale",
}

// isTotal reports whether the row's first filled cell labels it as a row of totals.
func (r Row) isTotal() bool {
	first := r.cells[slices.IndexFunc(r.cells, isFilled)]
	label := strings.Trim(first, " \t:")
	return slices.ContainsFunc(totalLabels, func(known string) bool { return strings.EqualFold(label, known) })
}

// keep returns a copy of the row that stays valid while later rows are read.
func (r Row) keep() Row {
	kept := Row{table: r.table, cells: slices.Clone(r.cells)}
	for column := range r.cells {
		kept.positions = append(kept.positions, r.Pos(column))
	}
	return kept
}

// Text returns a cell without the spaces around it. It is empty if the row or the table lacks the column.
func (r Row) Text(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return strings.TrimSpace(r.cells[column])
}

// Pos returns the position of a cell, or of the nearest one if the row lacks it.
func (r Row) Pos(column int) Pos {
	column = min(max(column, 0), len(r.cells)-1)
	if r.positions != nil {
		return r.positions[column]
	}
	line, col := r.table.cells.FieldPos(column)
	return Pos{File: r.table.Pos.File, Line: r.table.Pos.Line + line, Col: col}
}

// Errorf returns an input error at a cell, with the name of its column.
func (r Row) Errorf(column int, format string, args ...any) error {
	name := strings.TrimSpace(r.table.Columns[column])
	return r.Pos(column).Errorf("%s: "+format, append([]any{name}, args...)...)
}

// In a file that is separated by commas, "1,234" could be 1.234 or 1234.
var thousands = regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3}$`)

// Decimal returns a cell with a point in place of its decimal comma. An ambiguous comma is left
// alone, so that the cell is refused as a number.
func (r Row) Decimal(column int) string {
	text := r.Text(column)
	if !strings.Contains(text, ",") || strings.Contains(text, ".") {
		return text
	}
	if r.table.separator == ',' && thousands.MatchString(text) {
		return text
	}
	return strings.Replace(text, ",", ".", 1)
}

// Number reads a cell as a number.
func (r Row) Number(column int) (float64, error) {
	number, err := ParseNumber(r.Decimal(column))
	if err != nil {
		return 0, r.Errorf(column, "got %s, want a number", Quote(r.Text(column)))
	}
	return number, nil
}

var blankMarks = []string{"", "-", "nan", "na", "n/a", "#n/a", "null", "none"}

// IsBlank reports whether a cell is empty, or says that there is no value.
func (r Row) IsBlank(column int) bool {
	const longestMark = 4
	text := r.Text(column)
	return len(text) <= longestMark && slices.Contains(blankMarks, strings.ToLower(text))
}

// A rowRecorder keeps the raw bytes of the row that is being read. It fails once they pass
// MaxRowLength, so that an endless row does not fill the memory.
type rowRecorder struct {
	in io.Reader
	// pending holds the bytes from offset on. It includes what the CSV reader has read ahead.
	pending bytes.Buffer
	offset  int64
}

func (r *rowRecorder) Read(p []byte) (int, error) {
	if r.pending.Len() > MaxRowLength {
		return 0, Errorf("a row is longer than the limit of %d bytes, or a quote is never closed", MaxRowLength)
	}
	n, err := r.in.Read(p)
	r.pending.Write(p[:n])
	return n, err
}

// takeUpTo removes and returns the bytes before an offset. They are valid until the next Read.
func (r *rowRecorder) takeUpTo(end int64) []byte {
	taken := r.pending.Next(int(end - r.offset))
	r.offset = end
	return taken
}
