package chart

import (
	"math"
	"strconv"

	"gonum.org/v1/plot"
)

const (
	// axisMargin is the room beyond the data at each end of an axis, as a share of its range.
	axisMargin = 0.04
	// maxTickIntervals limits the intervals between an axis's ticks.
	maxTickIntervals = 8
)

// Axis is one axis of a panel. A logarithmic one leaves out values up to 0.
type Axis struct {
	Label string
	IsLog bool
	// Min and Max fix the ends of the axis. Where they are nil, it ends just beyond the data.
	Min, Max *float64
	// Names, if set, label the values 0, 1, 2 and so on.
	Names []string
}

func (a *Axis) canShow(x float64) bool { return isFinite(x) && (x > 0 || !a.IsLog) }

// configure sets the style, range and ticks of an axis whose range is that of its data.
func (a *Axis) configure(axis *plot.Axis) {
	axis.Label.Text = a.Label
	axis.Label.TextStyle.Font = sansSerif(labelFontSize)
	axis.Label.Padding = 3
	axis.Tick.Label.Font = sansSerif(smallFontSize)
	axis.Tick.Length = 4
	axis.Padding = 0
	axis.Min, axis.Max = a.bounds(axis.Min, axis.Max)

	switch {
	case a.Names != nil:
		var ticks plot.ConstantTicks
		for i, name := range a.Names {
			ticks = append(ticks, plot.Tick{Value: float64(i), Label: name})
		}
		axis.Tick.Marker = ticks
	case a.IsLog:
		axis.Scale = plot.LogScale{}
		axis.Tick.Marker = plot.TickerFunc(logTicks)
	default:
		axis.Tick.Marker = plot.TickerFunc(linearTicks)
	}
}

// bounds returns the ends of the axis for a range of data. The lower end is always below the upper.
func (a *Axis) bounds(dataMin, dataMax float64) (low, high float64) {
	if dataMin > dataMax { // There are no data.
		dataMin = 1
		dataMax = 1
	}
	// An automatic end stays on its own side of a fixed one, even if all the data lie beyond that.
	if a.Min != nil {
		dataMin = *a.Min
		dataMax = max(dataMax, dataMin)
	}
	if a.Max != nil {
		dataMax = *a.Max
		dataMin = min(dataMin, dataMax)
	}
	low, high = a.withMargins(dataMin, dataMax)
	if a.Min != nil {
		low = *a.Min
	}
	if a.Max != nil {
		high = *a.Max
	}
	return low, high
}

// withMargins widens a range a little. A range of one value gets some width too.
func (a *Axis) withMargins(low, high float64) (float64, float64) {
	if a.Names != nil {
		return min(low, 0) - 0.5, max(high, float64(len(a.Names)-1)) + 0.5
	}
	if a.IsLog {
		factor := max(math.Pow(high/low, axisMargin), 1.05)
		return low / factor, high * factor
	}
	margin := axisMargin * (high - low)
	if magnitude := math.Abs(high); margin <= 1e-12*magnitude {
		margin = max(magnitude/10, 0.5)
	}
	return low - margin, high + margin
}

// tickAt returns a labelled tick. Its value is rounded to 14 digits, to drop the noise of a product.
func tickAt(x float64) plot.Tick {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', 13, 64), 64)
	format := byte('f')
	if magnitude := math.Abs(x); magnitude >= 1e7 || magnitude < 1e-4 && magnitude > 0 {
		format = 'g'
	}
	// Adding 0 turns -0 into 0.
	return plot.Tick{Value: x, Label: strconv.FormatFloat(x+0, format, -1, 64)}
}

// linearTicks returns ticks that lie one, two or five times a power of ten apart.
func linearTicks(low, high float64) []plot.Tick {
	step := math.Pow(10, math.Floor(math.Log10((high-low)/maxTickIntervals)))
	// These factors lead from 1 to 2, 5 and 10.
	for _, factor := range []float64{2, 2.5, 2} {
		if (high-low)/step > maxTickIntervals {
			step *= factor
		}
	}
	var ticks []plot.Tick
	for n := math.Ceil(low / step); n*step <= high && len(ticks) <= maxTickIntervals; n++ {
		ticks = append(ticks, tickAt(n*step))
	}
	return ticks
}

// logTicks returns ticks at powers of ten, and on a short axis also at twice and five times those.
func logTicks(low, high float64) []plot.Tick {
	decades := math.Log10(high) - math.Log10(low)
	if decades < 1 {
		return linearTicks(low, high)
	}
	factors := []float64{1}
	if decades < 2.5 {
		factors = []float64{1, 2, 5}
	}
	var ticks []plot.Tick
	stride := math.Ceil(decades / maxTickIntervals)
	// Rounding in the logarithm must not drop a tick at a fixed end, so one more power is tried.
	for power := math.Floor(math.Log10(low)); power <= math.Log10(high)+1; power += stride {
		for _, factor := range factors {
			if x := factor * math.Pow(10, power); x >= low && x <= high {
				ticks = append(ticks, tickAt(x))
			}
		}
	}
	return ticks
}
