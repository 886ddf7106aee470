package calibrate

import (
	"context"
	"fmt"

	"github.com/myriad/myriad/internal/services/chart"
)

func panelOverTime(title, yLabel string, series ...chart.Series) chart.Panel {
	return chart.Panel{Title: title, X: chart.Axis{Label: "time (s)"}, Y: chart.Axis{Label: yLabel}, Series: series}
}

// plotAgainstTrack draws a trajectory with a measured track, and the distance between the two.
func plotAgainstTrack(t *Trajectory, samples []sample) chart.Figure {
	origin := t.Moments[0].position()
	simulated := chart.Series{Name: "simulated"}
	simulatedHeight := simulated
	for _, moment := range t.Moments {
		simulated.Add(moment.time(), moment.position().Sub(origin).Len())
		simulatedHeight.Add(moment.time(), moment.height())
	}

	measured := chart.Series{Name: "measured", Style: chart.Dots, Hue: 1}
	measuredHeight := measured
	errors := chart.Series{Hue: 2}
	hasHeights := false
	for _, s := range samples {
		position, _ := t.interpolate(s.time)
		measured.Add(s.time, s.position.Sub(origin).Len())
		errors.Add(s.time, 1000*position.Sub(s.position).Len())
		if s.hasHeight() {
			measuredHeight.Add(s.time, s.height)
			hasHeights = true
		}
	}

	figure := chart.Figure{
		panelOverTime("Distance from the start", "m", simulated, measured),
		panelOverTime("Error on the ground", "mm", errors),
	}
	if hasHeights {
		figure = append(figure, panelOverTime("Height of the centre", "m", simulatedHeight, measuredHeight))
	}
	return figure
}

// plotAgainstReference draws a trajectory's speed with that of a published model.
func plotAgainstReference(t *Trajectory, reference *Reference) chart.Panel {
	kick := &t.Moments[0]
	kickSpeed := kick.velocity().Len()
	simulated := chart.Series{Name: "simulated"}
	published := chart.Series{Name: "reference", Style: chart.Dashes, Hue: 1}
	for _, moment := range t.Moments {
		simulated.Add(moment.time(), moment.velocity().Len())
		published.Add(moment.time(), reference.speedAfter(kickSpeed, moment.time()-kick.time()))
	}
	return panelOverTime(fmt.Sprintf("Speed after a kick of %.3g m/s", kickSpeed), "m/s", simulated, published)
}

// plotForecasts draws the first few held-out segments with their forecasts, and the errors before and after the fit.
func plotForecasts(ctx context.Context, name string, heldOut []*segment, before, after []float64) chart.Figure {
	const maxPlotted = 5
	var paths []chart.Series
	errorsBefore := chart.Series{Name: "before", Style: chart.Dots, Hue: 1}
	errorsAfter := chart.Series{Name: "fitted", Style: chart.Dots}
	for hue, s := range heldOut[:min(len(heldOut), maxPlotted)] {
		measured := chart.Series{Style: chart.Dots, Hue: hue}
		predicted := chart.Series{Hue: hue}
		if hue == 0 {
			measured.Name = "measured"
			predicted.Name = "predicted"
		}

		origin := s.samples[0].position
		oldForecast := s.forecast(ctx, before)
		newForecast := s.forecast(ctx, after)
		for i, at := range s.samples {
			measured.Add(at.time, at.position.Sub(origin).Len())
			predicted.Add(at.time, newForecast[i].Sub(origin).Len())
			errorsBefore.Add(at.time, 1000*oldForecast[i].Sub(at.position).Len())
			errorsAfter.Add(at.time, 1000*newForecast[i].Sub(at.position).Len())
		}
		paths = append(paths, measured, predicted)
	}
	return chart.Figure{
		panelOverTime("Held-out "+name, "distance (m)", paths...),
		panelOverTime("Errors of predicting them from their starts", "mm", errorsBefore, errorsAfter),
	}
}

// plotDrive draws a drive's commanded, measured and predicted velocities.
func plotDrive(name string, d *drive, shared []float64) chart.Figure {
	velocities := d.predict(shared)
	readings := d.readings[d.warmUpCount:]
	seriesOf := func(axis int, label string) []chart.Series {
		commanded := chart.Series{Style: chart.Dashes, Hue: axis}
		measured := chart.Series{Style: chart.Dots, Hue: axis}
		predicted := chart.Series{Name: label, Hue: axis}
		// The left axis shares a panel, and so a legend, with the forward one.
		if axis != leftAxis {
			commanded.Name = "commanded"
			measured.Name = "measured"
		}
		for i, r := range readings {
			time := r.time - readings[0].time
			commanded.Add(time, r.command[axis])
			measured.Add(time, r.velocity[axis])
			predicted.Add(time, velocities[i][axis])
		}
		return []chart.Series{commanded, measured, predicted}
	}

	linear := append(seriesOf(forwardAxis, "forward"), seriesOf(leftAxis, "left")...)
	return chart.Figure{
		panelOverTime("A held-out drive of the "+name, "m/s", linear...),
		panelOverTime("Its turning", "rad/s", seriesOf(turnAxis, "turn")...),
	}
}
