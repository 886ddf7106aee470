package calibrate

import (
	"context"
	"math"

	"github.com/myriad/myriad/internal/services/chart"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/soccer"
)

// heldOutEvery says that every fourth track is held out. A fit needs at least that many.
const heldOutEvery = 4

// A Result is what came of a fit.
type Result struct {
	Parts []*Part
	// Skipped lists the tracks that were not used.
	Skipped []SkippedTrack
	// Settings are those that the fit began with, changed by the estimates that were taken.
	Settings settings.Settings

	figure chart.Figure
}

// A SkippedTrack says why a track was not used.
type SkippedTrack struct {
	Track  Track
	Reason string
}

// A Part is the fit of one kind of motion.
type Part struct {
	// Unit is that of the errors.
	Name, Unit string
	// Tracks counts the segments or windows that were used, those held out included.
	Tracks int
	// Estimates is nil if there are too few tracks.
	Estimates []Estimate
	HeldOut   []HeldOut
	// ErrorBefore and ErrorAfter are the RMS errors over all held-out tracks, with the old and the new settings.
	ErrorBefore, ErrorAfter float64
	// Delay is the time from a robot's command to its measured response, or NaN.
	// It comes from the radio and the cameras, and is no part of a robot's model.
	Delay float64
}

// HeldOut holds the RMS errors of predicting one track from its start, with the old and the new settings.
type HeldOut struct {
	Track                   Track
	ErrorBefore, ErrorAfter float64
}

// An Estimate is the fitted value of one setting.
type Estimate struct {
	Setting                        string
	Value, StandardError, Previous float64
	// IsTaken says that the value has replaced the previous one.
	IsTaken bool
}

// Fit fits the ball and both teams' robots, beginning with some settings.
func (d *Data) Fit(ctx context.Context, initial settings.Settings) (*Result, error) {
	result := &Result{Settings: initial}
	if len(d.ballTracks) > 0 {
		result.fitBall(ctx, d.ballTracks)
	}
	for team := range soccer.Team(2) {
		result.fitRobots(ctx, team, d.robotTracks)
	}
	if ctx.Err() != nil {
		return nil, ErrInterrupted
	}
	return result, nil
}

// IsEmpty reports whether no estimate was taken.
func (r *Result) IsEmpty() bool {
	for _, part := range r.Parts {
		for _, estimate := range part.Estimates {
			if estimate.IsTaken {
				return false
			}
		}
	}
	return true
}

func (r *Result) addPart(name, unit string, tracks int) *Part {
	part := &Part{
		Name: name, Unit: unit, Tracks: tracks,
		ErrorBefore: math.NaN(), ErrorAfter: math.NaN(), Delay: math.NaN(),
	}
	r.Parts = append(r.Parts, part)
	return part
}

func (r *Result) skip(track Track, reason string) {
	r.Skipped = append(r.Skipped, SkippedTrack{Track: track, Reason: reason})
}

// splitHeldOut divides tracks into those that are fitted and those that are held out.
func splitHeldOut[T any](tracks []T) (fitted, heldOut []T) {
	for i, track := range tracks {
		if (i+1)%heldOutEvery == 0 {
			heldOut = append(heldOut, track)
		} else {
			fitted = append(fitted, track)
		}
	}
	return fitted, heldOut
}

// A parameter is a setting that is to be fitted.
type parameter struct {
	setting string
	value   *float64
	// The setting's range is from low to high.
	low, high float64
	// minScale takes the place of a smaller value when the standard error is compared with it.
	// It is for a setting that may well be 0.
	minScale float64
}

func valuesOf(parameters []parameter) (values []float64) {
	for _, p := range parameters {
		values = append(values, *p.value)
	}
	return values
}

// adopt records the estimates, and writes those that are good enough to their settings.
// An estimate is good enough if it is precise, or if it is clearly better than the previous value.
func (p *Part) adopt(parameters []parameter, values, standardErrors []float64) {
	const (
		preciseError = 0.05 // of the value
		roughError   = 0.5  // of the value
		// A difference of this many standard errors is not due to chance.
		significance = 4
	)
	for i, parameter := range parameters {
		estimate := Estimate{
			Setting:       parameter.setting,
			Value:         clamp(values[i], parameter.low, parameter.high),
			StandardError: standardErrors[i],
			Previous:      *parameter.value,
		}
		scale := max(estimate.Value, parameter.minScale)
		margin := significance * estimate.StandardError

		isInRange := math.Abs(estimate.Value-values[i]) <= margin
		isPrecise := estimate.StandardError <= preciseError*scale
		isClearlyBetter := estimate.StandardError <= roughError*scale &&
			math.Abs(estimate.Value-estimate.Previous) > margin
		estimate.IsTaken = isInRange && (isPrecise || isClearlyBetter)
		if estimate.IsTaken {
			estimate.Value = roundToFourDigits(estimate.Value, scale)
			*parameter.value = estimate.Value
		}
		p.Estimates = append(p.Estimates, estimate)
	}
}

// roundToFourDigits rounds at the fourth significant digit of a scale, and at most to millionths.
func roundToFourDigits(value, scale float64) float64 {
	factor := math.Pow(10, 3-math.Floor(math.Log10(max(scale, 1e-3))))
	return math.Round(value*factor) / factor
}

// A validation collects the errors of a part's held-out tracks.
type validation struct {
	part          *Part
	before, after []float64
}

// add records one track's errors with the old and the new settings.
func (v *validation) add(track Track, before, after []float64) {
	heldOut := HeldOut{Track: track, ErrorBefore: rootMeanSquare(before), ErrorAfter: rootMeanSquare(after)}
	v.part.HeldOut = append(v.part.HeldOut, heldOut)
	v.before = append(v.before, before...)
	v.after = append(v.after, after...)
}

// finish gives the part its errors over all tracks.
func (v *validation) finish() {
	v.part.ErrorBefore = rootMeanSquare(v.before)
	v.part.ErrorAfter = rootMeanSquare(v.after)
}
