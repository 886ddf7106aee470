package report

import (
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/myriad/myriad/internal/core/world"
)

// Series writes a world's counts and metrics over time, as CSV.
type Series struct {
	out    *csv.Writer
	header []string
}

// NewSeries returns a series that writes to out.
func NewSeries(out io.Writer) *Series { return &Series{out: csv.NewWriter(out)} }

// Add writes one row, and before the first the header. Figures that come later have no column.
func (s *Series) Add(at time.Duration, stats world.Stats) error {
	names, cells := []string{"time_s"}, map[string]string{"time_s": Seconds(at)}
	for _, v := range slices.Concat(stats.Metrics, stats.Counts) {
		if _, isTaken := cells[v.Name]; !isTaken { // a metric keeps a name that a count has too
			names, cells[v.Name] = append(names, v.Name), cell(v.Value)
		}
	}
	var rows [][]string
	if s.header == nil {
		s.header, rows = names, append(rows, names)
	}
	row := make([]string, len(s.header))
	for i, name := range s.header {
		row[i] = cells[name]
	}
	return s.out.WriteAll(append(rows, row))
}

func cell(x float64) string {
	if math.IsNaN(x) {
		return ""
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// Seconds writes a time for a table.
func Seconds(d time.Duration) string { return cell(seconds(d)) }
