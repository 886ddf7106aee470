package report

import (
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/myriad/myriad/internal/world"
)

// Series writes a world's counts and metrics over time, as CSV.
type Series struct {
	out     *csv.Writer
	started bool
}

// NewSeries returns a series that writes to out.
func NewSeries(out io.Writer) *Series { return &Series{out: csv.NewWriter(out)} }

// Add writes one row, and before the first the header.
func (s *Series) Add(at time.Duration, stats world.Stats) error {
	header, row := []string{"time_s"}, []string{Seconds(at)}
	for _, v := range slices.Concat(stats.Metrics, stats.Counts) {
		if !slices.Contains(header, v.Name) { // a metric keeps a name that a count has too
			header, row = append(header, v.Name), append(row, cell(v.Value))
		}
	}
	if !s.started {
		s.started = true
		return s.out.WriteAll([][]string{header, row})
	}
	return s.out.WriteAll([][]string{row})
}

func cell(x float64) string {
	if math.IsNaN(x) {
		return ""
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// Seconds writes a time for a table.
func Seconds(d time.Duration) string { return cell(seconds(d)) }
