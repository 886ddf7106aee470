package chart

import (
	"bytes"
	"fmt"
	"math"
	"strings"
	"testing"

	"gonum.org/v1/plot"
)

func TestTicksAreRoundNumbers(t *testing.T) {
	for want, ticks := range map[string][]plot.Tick{
		"-0.1 0 0.1 0.2 0.3":   linearTicks(-0.12, 0.33),
		"0 500 1000 1500 2000": linearTicks(-80, 2080),
		"2 5 10 20 50 100":     logTicks(1.5, 110),
		"0.01 0.1 1 10 100":    logTicks(0.009, 500),
	} {
		var labels []string
		for _, tick := range ticks {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestFixedEndsOverrideTheData(t *testing.T) {
	for want, axis := range map[string]Axis{
		"6 114":   {},
		"0 50":    {Min: new(0.0), Max: new(50.0)},
		"10 114":  {Min: new(10.0)},
		"200 220": {Min: new(200.0)},
		"-5.5 -5": {Max: new(-5.0)},
	} {
		if got := fmt.Sprint(axis.bounds(10, 110)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAwkwardDataAndNamesAreDrawn(t *testing.T) {
	awkward := Series{
		Name:  "<a & b>",
		Style: Marks,
		X:     []float64{0, 1, 2, 3},
		Y:     []float64{1, math.NaN(), -1, 5},
		Error: []float64{0, 0, 1, 9},
	}
	figure := Figure{
		{},
		{Series: []Series{{X: []float64{1}, Y: []float64{0}}}},
		{X: Axis{IsLog: true}, Y: Axis{IsLog: true}, Series: []Series{awkward}},
	}
	for format, want := range map[string]string{"png": "PNG", "pdf": "%PDF", "svg": "&lt;a &amp; b&gt;"} {
		var out bytes.Buffer
		if err := figure.Write(&out, format); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("%s: %v", format, err)
		}
	}
}
