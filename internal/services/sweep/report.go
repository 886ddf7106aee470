package sweep

import (
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"iter"
	"math"

	"github.com/myriad/myriad/internal/input/source"
)

//go:embed report.html
var reportTemplate string

// maxSectionRuns limits the runs in one section of the report.
const maxSectionRuns = 500

// A page is the template's data. Its long parts are sequences, so they are never whole in memory.
type page struct {
	*Results
	Command              string
	Pictures             []picture
	Parameters, Measures []string
	Summary              iter.Seq[summaryRow]
	Sections             iter.Seq[section]
	Inputs               []inputHash
	Models               modelVersions
}

type picture struct {
	Name   string
	Source template.URL
}

// A summaryRow is one combination of the parameters, with an estimate of each measure.
type summaryRow struct {
	Values    []string
	Failed    int
	Estimates []estimate
}

// An estimate is a mean and its margin of error, as text. Either may be empty.
type estimate struct{ Mean, Margin string }

// A section lists some runs of one combination. The page shows it collapsed.
type section struct {
	Title  string
	Failed int
	Runs   []runRow
}

type runRow struct{ Seed, Status, Digest, Command, Error string }

// writeReport writes the HTML page. The template escapes all text, and the plots are embedded as images.
func (c *collector) writeReport(out io.Writer, svgs [][]byte) error {
	p := page{
		Results:    c.Results,
		Command:    source.ShellLine(c.Command...),
		Parameters: namesOf(c.parameters()),
		Measures:   c.measures(),
		Summary:    c.reportRows,
		Sections:   c.sections,
		Inputs:     c.hashes.sorted(),
		Models:     c.models,
	}
	for i, svg := range svgs {
		address := "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg)
		p.Pictures = append(p.Pictures, picture{Name: c.outcome.Plots[i], Source: template.URL(address)})
	}
	functions := template.FuncMap{"count": func(n int) string { return source.Number(float64(n)) }}
	return template.Must(template.New("").Funcs(functions).Parse(reportTemplate)).Execute(out, p)
}

func (c *collector) reportRows(yield func(summaryRow) bool) {
	measures := c.measures()
	for g := range c.groups {
		row := summaryRow{Values: g.parameterValues(c.Plan), Failed: g.failed}
		for _, column := range measures {
			row.Estimates = append(row.Estimates, c.estimateOf(g.samples[column]))
		}
		if !yield(row) {
			return
		}
	}
}

// estimateOf gives a margin only if the runs differ. The sample may be nil.
func (c *collector) estimateOf(s *sample) estimate {
	if s == nil {
		return estimate{}
	}
	margin := c.quantiles.marginOfError(s)
	if s.min == s.max || math.IsNaN(margin) {
		return estimate{Mean: source.Number(s.mean)}
	}
	return estimate{Mean: source.Digits(s.mean, 4), Margin: source.Digits(margin, 2)}
}

// sections yields all runs, in a new section for each combination.
func (c *collector) sections(yield func(section) bool) {
	var current section
	for run, r := range c.each {
		title := c.describe(c.valuesOf(run), c.varyingAxes())
		if current.Runs != nil && (title != current.Title || len(current.Runs) == maxSectionRuns) {
			if !yield(current) {
				return
			}
			current = section{}
		}
		current.Title = title
		current.Runs = append(current.Runs, runRow{
			Seed:    r.Values[seedAxis],
			Status:  r.Status,
			Digest:  cellIn(c.cellsOf(r), "digest").text,
			Command: source.ShellLine(c.Words(run)...),
			Error:   r.Error,
		})
		if r.Status != statusOK {
			current.Failed++
		}
	}
	if current.Runs != nil {
		yield(current)
	}
}
