package sweep

import (
	"maps"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/services/chart"
)

// maxMeasures limits the columns of the report's summary, and the default plots.
const maxMeasures = 6

// mainColumns are worth showing in any sweep that has them, beside the program's own metrics.
var mainColumns = []string{"sim_time_s", "messages", "score"}

// choosePlots returns the file's plots, or else default ones. Without a successful run there are none.
func (c *collector) choosePlots() []Plot {
	if c.Done == c.Failed {
		return nil
	}
	if c.Plots != nil {
		return c.Plots
	}
	x := c.defaultXAxis()
	if x < 0 {
		return nil
	}
	axis := c.Axes[x]
	var by []string
	if c.Runs()/len(c.seeds())/len(axis.Values) > maxLines {
		by = []string{} // An empty list pools all other parameters into one line.
	}
	// The scale is logarithmic if most values would otherwise crowd at the left.
	positions, _ := scaleOf(axis)
	xs := slices.Sorted(maps.Values(positions))
	isLog := xs[0] > 0 && xs[len(xs)-1] > 5*xs[len(xs)/2]

	var defaults Plan
	for _, column := range c.measures() {
		defaults.addPlot(Plot{X: axis.Name, Y: []string{column}, By: by, XAxis: chart.Axis{IsLog: isLog}}, "")
	}
	return defaults.Plots
}

// defaultXAxis returns the last varying parameter that is numeric, or else the first that varies, or else -1.
func (p *Plan) defaultXAxis() int {
	best := -1
	for _, i := range p.varyingAxes() {
		if _, axis := scaleOf(p.Axes[i]); axis.Names == nil || best < 0 {
			best = i
		}
	}
	return best
}

// measures returns the numeric columns that are most worth showing.
func (c *collector) measures() []string {
	all := c.allMeasures()
	return all[:min(len(all), maxMeasures)]
}

// allMeasures returns the numeric columns that are plotted, and then the program's metrics and the main columns.
func (c *collector) allMeasures() []string {
	var candidates []string
	for _, plot := range c.Plots {
		candidates = append(candidates, plot.Y...)
	}
	for _, column := range c.columns {
		if strings.HasPrefix(column, "metrics.") || slices.Contains(mainColumns, column) {
			candidates = append(candidates, column)
		}
	}
	if candidates == nil {
		candidates = c.columns
	}
	var chosen []string
	for _, column := range candidates {
		if c.isNumeric[column] && !slices.Contains(chosen, column) {
			chosen = append(chosen, column)
		}
	}
	return chosen
}
