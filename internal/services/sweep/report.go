package sweep

import (
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"iter"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

//go:embed report.html
var reportText string

// A page is what the template shows. Its long parts are sequences, so that they are never in memory.
type page struct {
	*Ledger
	Command              string
	Pictures             []picture
	Parameters, Measures []string
	Summary              iter.Seq[summaryRow]
	Chapters             iter.Seq[chapter]
	Inputs               []inputSum
}

type picture struct {
	Name   string
	Source template.URL
}

type summaryRow struct {
	Values []string
	Failed int
	Means  [][2]string // each with its margin
}

// A chapter is some runs, which are folded away until they are wanted.
type chapter struct {
	Title  string
	Failed int
	Runs   []runRow
}

type runRow struct{ Seed, Status, Digest, Command, Error string }

func (c *collector) writeReport(out io.Writer, svgs [][]byte) error {
	p := page{Ledger: c.Ledger, Command: source.ShellLine(c.Command...), Parameters: namesOf(c.parameters()), Measures: c.measures(), Chapters: c.chapters}
	for i, svg := range svgs {
		p.Pictures = append(p.Pictures, picture{c.Drawn[i], template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg))})
	}
	for _, in := range slices.SortedFunc(maps.Keys(c.sums), func(a, b input) int { return strings.Compare(a.Name, b.Name) }) {
		p.Inputs = append(p.Inputs, inputSum{in, c.sums[in]})
	}
	p.Summary = func(yield func(summaryRow) bool) {
		for g := range c.groups {
			row := summaryRow{Values: g.parameters(c.Plan), Failed: g.failed, Means: make([][2]string, len(p.Measures))}
			for i, column := range p.Measures {
				if t := g.tallies[column]; t != nil {
					if row.Means[i][0] = source.Number(t.mean); t.low != t.high && !math.IsNaN(c.margins.of(t)) {
						row.Means[i] = [2]string{source.Digits(t.mean, 4), source.Digits(c.margins.of(t), 2)}
					}
				}
			}
			if !yield(row) {
				return
			}
		}
	}
	count := func(n int) string { return source.Number(float64(n)) }
	return template.Must(template.New("").Funcs(template.FuncMap{"count": count}).Parse(reportText)).Execute(out, p)
}

func (c *collector) chapters(yield func(chapter) bool) {
	const longest = 500
	var now chapter
	for run, r := range c.results(&c.failure) {
		title := c.describe(c.valuesOf(run), c.varying())
		if now.Runs != nil && (title != now.Title || len(now.Runs) == longest) {
			if !yield(now) {
				return
			}
			now = chapter{}
		}
		row := runRow{Seed: r.Values[seedAxis], Status: r.Status, Command: source.ShellLine(c.Words(run)...), Error: r.Error}
		for _, cell := range c.cellsOf(r) {
			if cell.column == "digest" {
				row.Digest = cell.text
			}
		}
		if now.Title, now.Runs = title, append(now.Runs, row); r.Status != succeeded {
			now.Failed++
		}
	}
	if now.Runs != nil {
		yield(now)
	}
}
