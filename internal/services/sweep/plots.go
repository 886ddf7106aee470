package sweep

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/chart"
)

// mostLines is as many as a legend has room for.
const mostLines = 16

// scaleOf returns where a parameter's values lie on an axis. Times are in seconds, and other text is spaced evenly.
func scaleOf(a Axis) (positions map[string]float64, axis chart.Axis) {
	inSeconds := func(text string) (float64, error) {
		d, err := source.ParseDuration(text)
		return d.Seconds(), err
	}
	inPercent := func(text string) (float64, error) { return source.ParseNumber(strings.TrimSuffix(text, "%")) }
	positions = map[string]float64{}
	for i, parse := range []func(string) (float64, error){source.ParseNumber, inSeconds, inPercent} {
		var err error
		for _, value := range a.Values {
			if positions[value], err = parse(value); err != nil {
				break
			}
		}
		if err == nil {
			return positions, chart.Axis{Label: a.Name + [...]string{"", " (s)", " (%)"}[i]}
		}
	}
	for i, value := range a.Values {
		positions[value] = float64(i)
	}
	return positions, chart.Axis{Label: a.Name, Names: a.Values}
}

// leading returns the varying parameter to plot along: the last that is a number, if any is. It is -1 if none varies.
func (p *Plan) leading() (best int) {
	best = -1
	for _, i := range p.varying() {
		if _, axis := scaleOf(p.Axes[i]); axis.Names == nil || best < 0 {
			best = i
		}
	}
	return best
}

// measures returns the columns that are most worth showing.
func (c *collector) measures() (columns []string) {
	for _, p := range c.Plots {
		columns = append(columns, p.Y)
	}
	for _, column := range c.columns {
		if strings.HasPrefix(column, "metrics.") || slices.Contains([]string{"sim_time_s", "messages", "score"}, column) {
			columns = append(columns, column)
		}
	}
	if columns == nil {
		columns = slices.Clone(c.columns)
	}
	var chosen []string
	for _, column := range columns {
		if c.isNumeric[column] && !slices.Contains(chosen, column) && len(chosen) < 6 {
			chosen = append(chosen, column)
		}
	}
	return chosen
}

// A line's points pool all runs that have the same values of x and of the line's parameters.
type line struct {
	name   string
	points map[string]*[2]tally
}

func (c *collector) linesOf(p *Plot) (lines []*line) {
	along, by := c.axis(p.X), []int{}
	var positions map[string]float64
	if along >= 0 {
		positions, _ = scaleOf(c.Axes[along])
	} else {
		along = c.leading()
	}
	for _, name := range p.By {
		by = append(by, c.axis(name))
	}
	if p.By == nil {
		by = slices.DeleteFunc(c.varying(), func(i int) bool { return i == along })
	}
	named := map[string]*line{}
	for run, r := range c.results(&c.failure) {
		values, x, y := c.valuesOf(run), math.NaN(), math.NaN()
		for _, cell := range c.cellsOf(r) {
			if cell.column == p.X {
				x = cell.number
			}
			if cell.column == p.Y {
				y = cell.number
			}
		}
		point, name := fmt.Sprint(run/len(c.seeds())), c.describe(values, by)
		if positions != nil {
			point, x = values[along], positions[values[along]]
		}
		if r.Status != succeeded || math.IsNaN(x+y) {
			continue
		} else if named[name] == nil {
			named[name] = &line{name, map[string]*[2]tally{}}
			lines = append(lines, named[name])
		}
		pair := cmp.Or(named[name].points[point], &[2]tally{})
		pair[0].add(x)
		pair[1].add(y)
		named[name].points[point] = pair
	}
	return lines
}

func (c *collector) panelOf(p *Plot) (panel chart.Panel, err error) {
	for _, column := range []string{p.X, p.Y} {
		if !c.isNumeric[column] && (column == p.Y || c.axis(column) < 0) {
			known := slices.DeleteFunc(slices.Clone(c.columns), func(name string) bool { return !c.isNumeric[name] })
			return panel, source.Errorf("plot %s: no run has a number named %s%s", p.Name, source.Quote(column), source.Choices(column, known))
		}
	}
	panel = chart.Panel{Title: p.Title, X: chart.Axis{Label: p.X}, Y: chart.Axis{Label: cmp.Or(p.YLabel, p.Y), IsLog: p.IsLogY}}
	if i := c.axis(p.X); i >= 0 {
		_, panel.X = scaleOf(c.Axes[i])
	}
	panel.X.Label, panel.X.IsLog = cmp.Or(p.XLabel, panel.X.Label), p.IsLogX && panel.X.Names == nil
	lines := c.linesOf(p)
	if len(lines) > mostLines {
		return panel, source.Errorf("plot %s would have %d lines, and %d fit; name fewer parameters under by, and the others are pooled", p.Name, len(lines), mostLines)
	}
	for hue, l := range lines {
		s := chart.Series{Name: l.name, Style: chart.Marks, Hue: hue}
		for _, pair := range slices.SortedFunc(maps.Values(l.points), func(a, b *[2]tally) int {
			return cmp.Or(cmp.Compare(a[0].mean, b[0].mean), cmp.Compare(a[1].mean, b[1].mean))
		}) {
			s.Add(pair[0].mean, pair[1].mean)
			s.Error = append(s.Error, c.margins.of(&pair[1]))
		}
		panel.Series = append(panel.Series, s)
	}
	return panel, nil
}

// usualPlots are for a file that asks for none.
func (c *collector) usualPlots() []Plot {
	var usual Plan
	if along := c.leading(); along >= 0 {
		var by []string
		if c.Runs()/len(c.seeds())/len(c.Axes[along].Values) > mostLines {
			by = []string{} // which pools them all
		}
		positions, _ := scaleOf(c.Axes[along])
		xs := slices.Sorted(maps.Values(positions))
		isLog := xs[0] > 0 && xs[len(xs)-1] > 5*xs[len(xs)/2] // most would crowd at the left
		for _, column := range c.measures() {
			usual.addPlot(Plot{X: c.Axes[along].Name, Y: column, By: by, IsLogX: isLog}, "")
		}
	}
	return usual.Plots
}

// drawPlots saves each in all formats, and returns the SVGs.
func (c *collector) drawPlots() (pictures [][]byte, failures error) {
	plots := c.Plots
	if c.Done == c.Failed {
		return nil, nil
	} else if plots == nil {
		plots = c.usualPlots()
	}
	for _, p := range plots {
		panel, err := c.panelOf(&p)
		var svg bytes.Buffer
		for _, format := range chart.Formats {
			if err != nil {
				break
			}
			err = atomicfile.Write(filepath.Join(c.Out, p.Name+"."+format), func(out io.Writer) error {
				if format == "svg" {
					out = io.MultiWriter(out, &svg)
				}
				return chart.Figure{panel}.Write(out, format)
			})
		}
		if failures = errors.Join(failures, err); err == nil {
			pictures, c.Drawn = append(pictures, svg.Bytes()), append(c.Drawn, p.Name)
		}
	}
	return pictures, failures
}
