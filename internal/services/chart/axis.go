package chart

import (
	"math"
	"strconv"

	"gonum.org/v1/plot"
)

// dress sets up an axis that already spans its data.
func (a *Axis) dress(axis *plot.Axis) {
	axis.Label.Text, axis.Label.TextStyle.Font, axis.Tick.Label.Font, axis.Label.Padding = a.Label, sans(10), sans(9), 3
	axis.Padding, axis.Tick.Length, axis.Tick.Marker = 0, 4, plot.TickerFunc(evenTicks)
	if axis.Min > axis.Max { // it has none
		axis.Min, axis.Max = 1, 1
	}
	const margin = 0.04
	switch {
	case a.Names != nil:
		var ticks plot.ConstantTicks
		for i, name := range a.Names {
			ticks = append(ticks, plot.Tick{Value: float64(i), Label: name})
		}
		axis.Min, axis.Max, axis.Tick.Marker = -0.5, float64(len(a.Names))-0.5, ticks
	case a.IsLog:
		room := max(math.Pow(axis.Max/axis.Min, margin), 1.05)
		axis.Min, axis.Max, axis.Scale, axis.Tick.Marker = axis.Min/room, axis.Max*room, plot.LogScale{}, plot.TickerFunc(logTicks)
	default:
		room := margin * (axis.Max - axis.Min)
		if size := math.Abs(axis.Max); room <= 1e-12*size {
			room = max(size/10, 0.5)
		}
		axis.Min, axis.Max = axis.Min-room, axis.Max+room
	}
}

func tick(x float64) plot.Tick {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', 13, 64), 64) // drops the noise of a product
	format := byte('f')
	if size := math.Abs(x); size >= 1e7 || size < 1e-4 && size > 0 {
		format = 'g'
	}
	return plot.Tick{Value: x, Label: strconv.FormatFloat(x+0, format, -1, 64)}
}

// evenTicks lie one, two or five times a power of ten apart.
func evenTicks(low, high float64) (ticks []plot.Tick) {
	const most = 8
	step := math.Pow(10, math.Floor(math.Log10((high-low)/most)))
	for _, factor := range []float64{2, 2.5, 2} {
		if (high-low)/step > most {
			step *= factor
		}
	}
	for n := math.Ceil(low / step); n*step <= high && len(ticks) <= most; n++ {
		ticks = append(ticks, tick(n*step))
	}
	return ticks
}

func logTicks(low, high float64) (ticks []plot.Tick) {
	decades := math.Log10(high) - math.Log10(low)
	if decades < 1 {
		return evenTicks(low, high)
	}
	factors := []float64{1}
	if decades < 2.5 {
		factors = []float64{1, 2, 5}
	}
	for power := math.Floor(math.Log10(low)); power <= math.Log10(high); power += math.Ceil(decades / 8) {
		for _, factor := range factors {
			if x := factor * math.Pow(10, power); x >= low && x <= high {
				ticks = append(ticks, tick(x))
			}
		}
	}
	return ticks
}
