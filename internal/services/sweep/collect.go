package sweep

import (
	"cmp"
	"context"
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

// The files that are made from the results, apart from the plots.
const (
	ResultsFile = "results.csv"
	SummaryFile = "summary.csv"
	ReportFile  = "report.html"
)

// A collector writes the tables, plots and report. It reads the journals anew for each, and so
// holds few results in memory at a time.
type collector struct {
	*Results
	// each yields all results. If it stops early, it sets readErr.
	each    iter.Seq2[int, *result]
	readErr error
	// columns lists the columns of the runs' output, in the order in which they first appear.
	columns   []string
	isNumeric map[string]bool
	quantiles tQuantiles
	outcome   Outcome
}

// Outcome says what Collect has found and made.
type Outcome struct {
	// Plots lists the names of the plots that were drawn, without their extensions.
	Plots []string
	// FirstFailure is the command of the first run that did not succeed, and Cause says why.
	FirstFailure []string
	Cause        string
	// Unvaried lists the measures if the seeds have changed none of them in any combination.
	Unvaried []string
}

// Collect writes the tables, the plots and the report. If a plot cannot be drawn, the rest is still
// written, and there is both an outcome and an error. If ctx ends, no partial file is left.
func (r *Results) Collect(ctx context.Context) (*Outcome, error) {
	c := &collector{Results: r, isNumeric: map[string]bool{}, quantiles: tQuantiles{}}
	c.each = r.all(ctx, &c.readErr)
	c.findColumns()
	c.outcome.Unvaried = c.unvariedMeasures()
	plots := c.choosePlots()
	if err := cmp.Or(c.readErr, r.checkOutputs(plots)); err != nil {
		return nil, err
	}

	tablesErr := errors.Join(c.writeCSV(ResultsFile, c.resultRows), c.writeCSV(SummaryFile, c.summaryRows))
	svgs, plotsErr := c.drawPlots(plots)
	reportErr := c.writeFile(ReportFile, func(out io.Writer) error { return c.writeReport(out, svgs) })
	if c.readErr != nil {
		return nil, c.readErr
	}
	return &c.outcome, errors.Join(tablesErr, plotsErr, reportErr)
}

// findColumns reads all results once, for their columns and their first failure.
func (c *collector) findColumns() {
	for run, r := range c.each {
		if r.Status != statusOK && c.outcome.FirstFailure == nil {
			c.outcome.FirstFailure = c.Words(run)
			c.outcome.Cause = r.Error
		}
		for _, cell := range c.cellsOf(r) {
			isNumeric, isKnown := c.isNumeric[cell.column]
			if !isKnown && !slices.Contains(reservedColumns, cell.column) {
				c.columns = append(c.columns, cell.column)
			}
			c.isNumeric[cell.column] = isNumeric || !math.IsNaN(cell.number)
		}
	}
	c.columns = slices.Concat([]string{"digest"}, c.columns, []string{"wall_s", "cpu_s", "peak_mib"})
}

// writeFile writes a file in the output folder, unless the results could not all be read.
func (c *collector) writeFile(name string, fill func(io.Writer) error) error {
	return atomicfile.Write(filepath.Join(c.Out, name), func(out io.Writer) error {
		err := fill(out)
		return cmp.Or(err, c.readErr)
	})
}

func (c *collector) writeCSV(name string, rows iter.Seq[[]string]) error {
	return c.writeFile(name, func(out io.Writer) error {
		w := csv.NewWriter(out)
		for row := range rows {
			if err := w.Write(guardRow(row)); err != nil {
				return err
			}
		}
		w.Flush()
		return w.Error()
	})
}

// resultRows yields the header of results.csv, and a row for each run.
func (c *collector) resultRows(yield func([]string) bool) {
	if !yield(slices.Concat([]string{"run"}, namesOf(c.Axes), []string{"status"}, c.columns, []string{"error"})) {
		return
	}
	texts := map[string]string{}
	for run, r := range c.each {
		clear(texts)
		for _, cell := range c.cellsOf(r) {
			texts[cell.column] = cell.text
		}
		row := slices.Concat([]string{strconv.Itoa(run + 1)}, c.valuesOf(run), []string{r.Status})
		for _, column := range c.columns {
			row = append(row, texts[column])
		}
		errorOnOneLine := strings.Join(strings.Fields(r.Error), " ")
		if !yield(append(row, errorOnOneLine)) {
			return
		}
	}
}

// A group is the runs of one combination of the parameters, which differ only in their seeds.
type group struct {
	firstRun int
	failed   int
	// samples holds each numeric column's statistics, over the runs that succeeded.
	samples map[string]*sample
}

func (g *group) parameterValues(p *Plan) []string {
	return p.valuesOf(g.firstRun)[:len(p.parameters())]
}

// groups yields each combination that has a result. The runs of one have consecutive numbers.
func (c *collector) groups(yield func(*group) bool) {
	var current *group
	for run, r := range c.each {
		firstRun := run - run%len(c.seeds())
		if current == nil || current.firstRun != firstRun {
			if current != nil && !yield(current) {
				return
			}
			current = &group{firstRun: firstRun, samples: map[string]*sample{}}
		}
		if r.Status != statusOK {
			current.failed++
			continue
		}
		for _, cell := range c.cellsOf(r) {
			if math.IsNaN(cell.number) {
				continue
			}
			if current.samples[cell.column] == nil {
				current.samples[cell.column] = &sample{}
			}
			current.samples[cell.column].add(cell.number)
		}
	}
	if current != nil {
		yield(current)
	}
}

// unvariedMeasures returns the measures if each has one value within every combination, and otherwise nil.
// That needs at least one combination with several runs.
func (c *collector) unvariedMeasures() []string {
	if len(c.seeds()) == 1 {
		return nil
	}
	measures := c.allMeasures()
	hasRepeats := false
	for g := range c.groups {
		for _, column := range measures {
			s := g.samples[column]
			if s != nil && s.min != s.max {
				return nil
			}
			hasRepeats = hasRepeats || s != nil && s.count > 1
		}
	}
	if !hasRepeats {
		return nil
	}
	return measures
}

// summaryRows yields the header of summary.csv, and a row for each combination and numeric column.
func (c *collector) summaryRows(yield func([]string) bool) {
	header := []string{"measure", "n", "failed", "mean", "sd", "ci95_low", "ci95_high", "min", "max"}
	if !yield(append(namesOf(c.parameters()), header...)) {
		return
	}
	for g := range c.groups {
		if len(g.samples) == 0 {
			// All runs failed, which one row still has to show.
			rest := make([]string, len(header))
			copy(rest, []string{"", "0", strconv.Itoa(g.failed)})
			if !yield(append(g.parameterValues(c.Plan), rest...)) {
				return
			}
		}
		for _, column := range c.columns {
			if g.samples[column] != nil && !yield(c.summaryRow(g, column)) {
				return
			}
		}
	}
}

func (c *collector) summaryRow(g *group, column string) []string {
	s := g.samples[column]
	margin := c.quantiles.marginOfError(s)
	row := append(g.parameterValues(c.Plan), column)
	for _, x := range []float64{
		s.count, float64(g.failed), s.mean, s.standardDeviation(), s.mean - margin, s.mean + margin, s.min, s.max,
	} {
		row = append(row, formatNumber(x))
	}
	return row
}
