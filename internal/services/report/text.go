package report

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/runner"
)

var endingTexts = map[runner.Ending]string{
	runner.Finished:    "nothing left to do",
	runner.TimeLimit:   "time limit reached",
	runner.Interrupted: "interrupted",
}

func (r *Run) endingText() string {
	switch {
	case !r.HasFailedCheck:
		return endingTexts[r.Ending]
	case r.Ending == runner.Finished:
		return "ended, and failed its check"
	default:
		return endingTexts[r.Ending] + ", and failed its check"
	}
}

// WriteText prints the report for a person.
func (r *Run) WriteText(out io.Writer) error {
	limit := "none"
	if r.Until != world.Forever {
		limit = Duration(r.Until)
	}
	realTime := fmt.Sprintf("%s to load, %s to run, on %s",
		Roughly(r.Loading), Roughly(r.Running), source.Plural(r.Threads, "thread"))

	page := NewPage(out, r.Title)
	page.Lines(
		[2]string{"simulated time", Duration(r.Simulated) + ", " + r.endingText()},
		[2]string{"time limit", limit + " (" + r.UntilOrigin + ")"},
		[2]string{"seed", fmt.Sprintf("%d (%s)", r.Seed, r.SeedOrigin)},
		[2]string{"real time", realTime},
		[2]string{"digest", digestText(r.Digest)},
	)
	if r.Remarks != nil {
		page.Lines(r.Remarks...)
	}
	page.Table(valueRows("Totals", r.totals()))
	page.Table(valueRows("Sent, by label", r.Stats.Labels))
	page.Table(valueRows("Metrics", r.Stats.Metrics))
	page.Table(spreadRows(r.Stats.Spreads))
	return page.Write(out)
}

// totals returns the world's counts under readable names, and the rate of events if it counts those.
func (r *Run) totals() []world.Value {
	var totals, rates []world.Value
	for _, count := range r.Stats.Counts {
		totals = append(totals, world.Value{Name: withSpaces(count.Name), Value: count.Value})
		if count.Name == "events" && r.Running > 0 {
			rates = []world.Value{{Name: "events per second", Value: math.Round(count.Value / r.Running.Seconds())}}
		}
	}
	return append(totals, rates...)
}

func withSpaces(snakeCase string) string { return strings.ReplaceAll(snakeCase, "_", " ") }

func valueRows(title string, values []world.Value) [][]string {
	rows := [][]string{{title, ""}}
	for _, v := range values {
		rows = append(rows, []string{v.Name, source.Number(v.Value)})
	}
	return rows
}

func spreadRows(spreads []world.Spread) [][]string {
	rows := [][]string{{"Per module", "min", "mean", "max", "sd"}}
	for _, s := range spreads {
		mean := fmt.Sprintf("%.2f", s.Mean)
		deviation := fmt.Sprintf("%.2f", s.Deviation)
		rows = append(rows, []string{withSpaces(s.Name), source.Number(s.Min), mean, source.Number(s.Max), deviation})
	}
	return rows
}

// Duration writes a time with all its digits, in the unit that suits it.
func Duration(d time.Duration) string {
	inUnit := func(unit time.Duration, symbol string) string {
		return strconv.FormatFloat(float64(d)/float64(unit), 'f', -1, 64) + " " + symbol
	}
	switch {
	case d > 0 && d < time.Millisecond:
		return inUnit(time.Microsecond, "µs")
	case d > 0 && d < time.Second:
		return inUnit(time.Millisecond, "ms")
	}
	return inUnit(time.Second, "s")
}

// Roughly is like Duration, but rounds to three significant digits.
func Roughly(d time.Duration) string {
	unit := time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	return Duration(d.Round(unit))
}
