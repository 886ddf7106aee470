package sweep

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/platform/atomicfile"
)

// The files that are made of the results.
const (
	ResultsFile = "results.csv"
	SummaryFile = "summary.csv"
	ReportFile  = "report.html"
)

// A collector makes them. It reads the results anew for each, and holds few at a time.
type collector struct {
	*Ledger
	// columns are those of the runs' output, in the order in which they first appear.
	columns   []string
	isNumeric map[string]bool
	margins   margins
	Outcome
	failure error
}

// Outcome is what there is to tell of a collection.
type Outcome struct {
	// Drawn are the names of the plots, without their endings.
	Drawn []string
	// FirstFailure is the command of a run that did not succeed, and Cause says why.
	FirstFailure []string
	Cause        string
}

// Collect writes the tables, the plots and the report. A plot that cannot be drawn costs none of the rest.
func (l *Ledger) Collect() (Outcome, error) {
	c := &collector{Ledger: l, isNumeric: map[string]bool{}, margins: margins{}}
	c.survey()
	tables := errors.Join(c.writeCSV(ResultsFile, c.resultRows), c.writeCSV(SummaryFile, c.summaryRows))
	pictures, plots := c.drawPlots()
	report := atomicfile.Write(filepath.Join(l.Out, ReportFile), func(out io.Writer) error { return cmp.Or(c.writeReport(out, pictures), c.failure) })
	return c.Outcome, errors.Join(tables, plots, report)
}

func (c *collector) survey() {
	for run, r := range c.results(&c.failure) {
		if r.Status != succeeded && c.FirstFailure == nil {
			c.FirstFailure, c.Cause = c.Words(run), r.Error
		}
		for _, cell := range c.cellsOf(r) {
			if _, isKnown := c.isNumeric[cell.column]; !isKnown && !slices.Contains(ownColumns, cell.column) {
				c.columns = append(c.columns, cell.column)
			}
			c.isNumeric[cell.column] = c.isNumeric[cell.column] || !math.IsNaN(cell.number)
		}
	}
	c.columns = slices.Concat([]string{"digest"}, c.columns, []string{"wall_s", "cpu_s", "peak_mib"})
}

func (c *collector) writeCSV(name string, rows iter.Seq[[]string]) error {
	return atomicfile.Write(filepath.Join(c.Out, name), func(out io.Writer) error {
		w := csv.NewWriter(out)
		for row := range rows {
			if err := w.Write(guarded(row)); err != nil {
				return err
			}
		}
		w.Flush()
		return cmp.Or(w.Error(), c.failure)
	})
}

func namesOf(axes []Axis) (names []string) {
	for _, a := range axes {
		names = append(names, a.Name)
	}
	return names
}

func (c *collector) resultRows(yield func([]string) bool) {
	if !yield(slices.Concat([]string{"run"}, namesOf(c.Axes), []string{"status"}, c.columns, []string{"error"})) {
		return
	}
	texts := map[string]string{}
	for run, r := range c.results(&c.failure) {
		clear(texts)
		for _, cell := range c.cellsOf(r) {
			texts[cell.column] = cell.text
		}
		row := slices.Concat([]string{strconv.Itoa(run + 1)}, c.valuesOf(run), []string{r.Status})
		for _, column := range c.columns {
			row = append(row, texts[column])
		}
		if !yield(append(row, strings.Join(strings.Fields(r.Error), " "))) {
			return
		}
	}
}

// A group is the runs of one combination of the parameters. Its tallies are of those that succeeded.
type group struct {
	first, failed int
	tallies       map[string]*tally
}

func (g *group) parameters(p *Plan) []string { return p.valuesOf(g.first)[:len(p.parameters())] }

func (c *collector) groups(yield func(*group) bool) {
	g, size := &group{first: -1}, len(c.seeds())
	for run, r := range c.results(&c.failure) {
		if first := run - run%size; first != g.first {
			if g.first >= 0 && !yield(g) {
				return
			}
			g = &group{first: first, tallies: map[string]*tally{}}
		}
		if r.Status != succeeded {
			g.failed++
			continue
		}
		for _, cell := range c.cellsOf(r) {
			if !math.IsNaN(cell.number) {
				g.tallies[cell.column] = cmp.Or(g.tallies[cell.column], &tally{})
				g.tallies[cell.column].add(cell.number)
			}
		}
	}
	if g.first >= 0 {
		yield(g)
	}
}

func (c *collector) summaryRows(yield func([]string) bool) {
	if !yield(append(namesOf(c.parameters()), "measure", "n", "failed", "mean", "sd", "ci95_low", "ci95_high", "min", "max")) {
		return
	}
	for g := range c.groups {
		if len(g.tallies) == 0 && !yield(append(g.parameters(c.Plan), "", "0", strconv.Itoa(g.failed), "", "", "", "", "", "")) {
			return
		}
		for _, column := range c.columns {
			t := g.tallies[column]
			if t == nil {
				continue
			}
			row, margin := append(g.parameters(c.Plan), column), c.margins.of(t)
			for _, x := range []float64{t.count, float64(g.failed), t.mean, t.deviation(), t.mean - margin, t.mean + margin, t.low, t.high} {
				row = append(row, exactly(x))
			}
			if !yield(row) {
				return
			}
		}
	}
}
