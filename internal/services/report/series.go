package report

import (
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
)

const timeColumn = "time_s"

// Series writes a world's counts and metrics over time, as CSV.
type Series struct {
	// LateMetrics get a column even if the first row lacks them.
	LateMetrics []world.Value

	out *csv.Writer
	// columns is nil until the header is written.
	columns []string
}

// NewSeries returns a series that writes to out.
func NewSeries(out io.Writer) *Series { return &Series{out: csv.NewWriter(out)} }

// Add writes one row. The first row and LateMetrics decide the columns, so
// any other figure that first appears later is left out.
func (s *Series) Add(at time.Duration, stats world.Stats) error {
	names := []string{timeColumn}
	cells := map[string]string{timeColumn: Seconds(at)}
	// If a metric and a count have the same name, the metric keeps it.
	for _, v := range slices.Concat(stats.Metrics, stats.Counts) {
		if _, isTaken := cells[v.Name]; !isTaken {
			names = append(names, v.Name)
			cells[v.Name] = numberCell(v.Value)
		}
	}
	if s.columns == nil {
		s.columns = names
		for _, v := range s.LateMetrics {
			if !slices.Contains(s.columns, v.Name) {
				s.columns = append(s.columns, v.Name)
			}
		}
		// A program names its own metrics, and a spreadsheet must not take a name for a formula.
		if err := s.writeRow(source.GuardCell); err != nil {
			return err
		}
	}
	return s.writeRow(func(column string) string { return cells[column] })
}

func (s *Series) writeRow(cellOf func(column string) string) error {
	row := make([]string, len(s.columns))
	for i, column := range s.columns {
		row[i] = cellOf(column)
	}
	return s.out.WriteAll([][]string{row})
}

// numberCell writes a number with all its digits, and NaN as an empty cell.
func numberCell(x float64) string {
	if math.IsNaN(x) {
		return ""
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// Seconds writes a time as a cell of a table.
func Seconds(d time.Duration) string { return numberCell(seconds(d)) }
