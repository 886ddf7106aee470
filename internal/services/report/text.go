package report

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/runner"
)

// Page lays out headed tables, with colour only where that is wanted.
type Page struct {
	text    strings.Builder
	colored bool
}

// NewPage starts a page that will be written to out.
func NewPage(out io.Writer, title string) *Page {
	p := &Page{colored: wantsColor(out)}
	p.text.WriteString(paint(p.colored, bold, title) + "\n")
	return p
}

const nameWidth = 24

// Lines adds pairs of a name and a text.
func (p *Page) Lines(pairs ...[2]string) {
	p.text.WriteString("\n")
	for _, pair := range pairs {
		fmt.Fprintf(&p.text, "  %s%s\n", paint(p.colored, dim, fmt.Sprintf("%-*s", nameWidth, pair[0])), pair[1])
	}
}

// Table adds rows of a name and numbers under a heading, which is the first row.
func (p *Page) Table(rows [][]string) {
	if len(rows) < 2 {
		return
	}
	p.text.WriteString("\n")
	width := utf8.RuneCountInString
	for i, row := range rows {
		name, style := "  "+row[0], dim
		if i == 0 {
			name, style = row[0], heading
		}
		line := paint(p.colored, style, name) + strings.Repeat(" ", max(1, nameWidth+2-width(name)))
		for column := 1; column < len(row); column++ {
			widest := slices.MaxFunc(rows, func(a, b []string) int { return width(a[column]) - width(b[column]) })
			line += fmt.Sprintf("%*s   ", width(widest[column]), row[column])
		}
		p.text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
}

func (p *Page) values(title string, values []world.Value, rename func(string) string) {
	rows := [][]string{{title, ""}}
	for _, v := range values {
		rows = append(rows, []string{rename(v.Name), source.Number(v.Value)})
	}
	p.Table(rows)
}

// Write prints the page.
func (p *Page) Write(out io.Writer) error {
	_, err := io.WriteString(out, p.text.String())
	return err
}

var endings = map[runner.Ending]string{
	runner.Finished: "nothing left to do", runner.TimeLimit: "time limit reached", runner.Interrupted: "interrupted",
}

// WriteText prints the report for a person.
func (r *Run) WriteText(out io.Writer) error {
	limit := "none"
	if r.Until != world.Forever {
		limit = Duration(r.Until)
	}
	realTime := fmt.Sprintf("%s to load, %s to run, on %s", Roughly(r.Loading), Roughly(r.Running), source.Plural(r.Threads, "thread"))
	p := NewPage(out, r.Title)
	p.Lines(
		[2]string{"simulated time", Duration(r.Simulated) + ", " + endings[r.Ending]},
		[2]string{"time limit", limit + " (" + r.UntilOrigin + ")"},
		[2]string{"seed", fmt.Sprintf("%d (%s)", r.Seed, r.SeedOrigin)},
		[2]string{"real time", realTime},
		[2]string{"digest", digestText(r.Digest)},
	)
	if r.Remarks != nil {
		p.Lines(r.Remarks...)
	}
	spaced := func(name string) string { return strings.ReplaceAll(name, "_", " ") }
	counts := r.Stats.Counts
	if i := slices.IndexFunc(counts, func(v world.Value) bool { return v.Name == "events" }); i >= 0 && r.Running > 0 {
		counts = append(slices.Clone(counts), world.Value{Name: "events_per_second", Value: math.Round(counts[i].Value / r.Running.Seconds())})
	}
	p.values("Totals", counts, spaced)
	p.values("Sent, by label", r.Stats.Labels, source.Printable)
	p.values("Metrics", r.Stats.Metrics, source.Printable)
	rows := [][]string{{"Per module", "min", "mean", "max", "sd"}}
	for _, s := range r.Stats.Spreads {
		rows = append(rows, []string{spaced(s.Name), source.Number(s.Min), fmt.Sprintf("%.2f", s.Mean), source.Number(s.Max), fmt.Sprintf("%.2f", s.Deviation)})
	}
	p.Table(rows)
	return p.Write(out)
}

// Duration writes a time in full, in the unit that suits it.
func Duration(d time.Duration) string {
	unit, name := time.Second, "s"
	switch {
	case d > 0 && d < time.Millisecond:
		unit, name = time.Microsecond, "µs"
	case d > 0 && d < time.Second:
		unit, name = time.Millisecond, "ms"
	}
	return strconv.FormatFloat(float64(d)/float64(unit), 'f', -1, 64) + " " + name
}

// Roughly is Duration to three digits.
func Roughly(d time.Duration) string {
	unit := time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	return Duration(d.Round(unit))
}
