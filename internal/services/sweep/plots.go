package sweep

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/chart"
)

// maxLines is the number of lines that a legend has room for.
const maxLines = 16

// numericScales are the ways to read a parameter's values as numbers, in the order in which they are tried.
var numericScales = []struct {
	labelSuffix string
	parse       func(string) (float64, error)
}{
	{labelSuffix: "", parse: source.ParseNumber},
	{labelSuffix: " (s)", parse: parseSeconds},
	{labelSuffix: " (%)", parse: parsePercent},
}

func parseSeconds(text string) (float64, error) {
	duration, err := source.ParseDuration(text)
	return duration.Seconds(), err
}

func parsePercent(text string) (float64, error) {
	return source.ParseNumber(strings.TrimSuffix(text, "%"))
}

// scaleOf returns where a parameter's values lie on a chart's axis. Text is spaced evenly.
func scaleOf(parameter Axis) (positions map[string]float64, axis chart.Axis) {
	positions = map[string]float64{}
scales:
	for _, scale := range numericScales {
		for _, value := range parameter.Values {
			position, err := scale.parse(value)
			if err != nil {
				continue scales
			}
			positions[value] = position
		}
		return positions, chart.Axis{Label: parameter.Name + scale.labelSuffix}
	}
	for i, value := range parameter.Values {
		positions[value] = float64(i)
	}
	return positions, chart.Axis{Label: parameter.Name, Names: parameter.Values}
}

// A line is one curve of a plot.
type line struct {
	name string
	// points is keyed by the value of x if that is a parameter, and otherwise by the combination.
	points map[string]*point
}

// A point pools the runs that share a key.
type point struct{ x, y sample }

// lineAxes returns the parameters whose combinations each get a line.
func (p *Plan) lineAxes(plot *Plot) []int {
	if plot.By != nil {
		var axes []int
		for _, name := range plot.By {
			// Another sweep may lack the parameter.
			if i := p.axisIndex(name); i >= 0 {
				axes = append(axes, i)
			}
		}
		return axes
	}
	// If x is a result, each line runs along the parameter that would have been the default x.
	along := p.axisIndex(plot.X)
	if along < 0 {
		along = p.defaultXAxis()
	}
	return slices.DeleteFunc(p.varyingAxes(), func(i int) bool { return i == along })
}

// linesOf returns the lines of one of a plot's y columns, in the order in which they first appear.
// If x is a parameter, positions says where its values lie.
func (d *dataset) linesOf(plot *Plot, yColumn string, positions map[string]float64) []*line {
	lineAxes := d.lineAxes(plot)
	xAxis := d.axisIndex(plot.X)

	var lines []*line
	byName := map[string]*line{}
	for values, cells := range d.successes {
		key := strings.Join(values[:len(d.parameters())], "\x00")
		x := cellIn(cells, plot.X).number
		y := cellIn(cells, yColumn).number
		if xAxis >= 0 {
			key = values[xAxis]
			x = positions[key]
		}
		if math.IsNaN(x + y) {
			continue
		}

		name := d.describe(values, lineAxes)
		l := byName[name]
		if l == nil {
			l = &line{name: name, points: map[string]*point{}}
			byName[name] = l
			lines = append(lines, l)
		}
		if l.points[key] == nil {
			l.points[key] = &point{}
		}
		l.points[key].x.add(x)
		l.points[key].y.add(y)
	}
	return lines
}

// seriesOf returns a line's means from left to right, with their confidence intervals.
func (c *collector) seriesOf(l *line) chart.Series {
	series := chart.Series{Name: l.name, Style: chart.Marks}
	leftToRight := func(a, b *point) int {
		return cmp.Or(cmp.Compare(a.x.mean, b.x.mean), cmp.Compare(a.y.mean, b.y.mean))
	}
	for _, p := range slices.SortedFunc(maps.Values(l.points), leftToRight) {
		series.Add(p.x.mean, p.y.mean)
		series.Error = append(series.Error, c.quantiles.marginOfError(&p.y))
	}
	return series
}

// checkColumns requires that a plot's columns hold numbers. Only x may be a parameter instead.
func (c *collector) checkColumns(plot *Plot) error {
	columns := plot.Y
	if c.axisIndex(plot.X) < 0 {
		columns = append([]string{plot.X}, columns...)
	}
	for _, column := range columns {
		if !c.isNumeric[column] {
			numeric := slices.DeleteFunc(slices.Clone(c.columns), func(name string) bool { return !c.isNumeric[name] })
			return source.Errorf("plot %s: no run has a number named %s%s",
				plot.Name, source.Quote(column), source.Choices(column, numeric))
		}
	}
	return nil
}

// panelOf returns a plot's axes and lines.
func (c *collector) panelOf(plot *Plot) (chart.Panel, error) {
	panel := chart.Panel{Title: plot.Title, X: plot.XAxis, Y: plot.YAxis}
	if err := c.checkColumns(plot); err != nil {
		return panel, err
	}
	datasets, err := c.datasetsOf(plot)
	if err != nil {
		return panel, err
	}
	var positions map[string]float64
	if parameter := sharedParameter(datasets, plot.X); parameter.Values != nil {
		var scale chart.Axis
		positions, scale = scaleOf(parameter)
		panel.X.Label = cmp.Or(panel.X.Label, scale.Label)
		panel.X.Names = scale.Names
		panel.X.IsLog = panel.X.IsLog && scale.Names == nil
	}
	panel.X.Label = cmp.Or(panel.X.Label, plot.X)
	panel.Y.Label = cmp.Or(panel.Y.Label, strings.Join(plot.Y, ", "))

	for _, d := range datasets {
		for _, column := range plot.Y {
			lines := d.linesOf(plot, column, positions)
			if lines == nil && d != datasets[0] {
				return panel, source.Errorf("plot %s: no run in %s has succeeded with both %s and %s",
					plot.Name, d.name, source.Quote(plot.X), source.Quote(column))
			}
			for _, l := range lines {
				series := c.seriesOf(l)
				series.Hue = len(panel.Series)
				if len(plot.Y) > 1 {
					series.Name = strings.TrimSuffix(column+", "+series.Name, ", ")
				}
				if len(datasets) > 1 {
					series.Name = strings.TrimSuffix(d.name+": "+series.Name, ": ")
				}
				panel.Series = append(panel.Series, series)
			}
		}
	}
	if len(panel.Series) > maxLines {
		return panel, source.Errorf(
			"plot %s would have %d lines, and %d fit; name fewer parameters under by, and the others are pooled",
			plot.Name, len(panel.Series), maxLines)
	}
	return panel, c.readErr
}

// drawPlots saves each plot that can be drawn, and returns their SVG forms.
func (c *collector) drawPlots(plots []Plot) (svgs [][]byte, failures error) {
	for i := range plots {
		svg, err := c.drawPlot(&plots[i])
		if err != nil {
			failures = errors.Join(failures, err)
			continue
		}
		svgs = append(svgs, svg)
		c.outcome.Plots = append(c.outcome.Plots, plots[i].Name)
	}
	return svgs, failures
}

// drawPlot saves a plot in every format, and returns its SVG form.
func (c *collector) drawPlot(plot *Plot) ([]byte, error) {
	panel, err := c.panelOf(plot)
	if err != nil {
		return nil, err
	}
	var svg bytes.Buffer
	for _, format := range chart.Formats {
		err := c.writeFile(plot.Name+"."+format, func(out io.Writer) error {
			if format == "svg" {
				out = io.MultiWriter(out, &svg)
			}
			return chart.Figure{panel}.Write(out, format)
		})
		if err != nil {
			return nil, err
		}
	}
	return svg.Bytes(), nil
}
