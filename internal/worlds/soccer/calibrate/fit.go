package calibrate

import (
	"math"
	"slices"

	"github.com/myriad/myriad/internal/services/chart"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/soccer"
)

const (
	// Every so manieth track is held out, so a fit needs that many.
	heldOutEvery = 4
	// A number is taken if its standard error is at most this share of it.
	mostError = 0.05
)

// Number is one that was fitted.
type Number struct {
	// Setting is its name among the settings, and Was its value before.
	Setting           string
	Value, Error, Was float64
	// IsTaken says that the data pin it down.
	IsTaken bool
}

// Part is the fit of one kind of motion.
type Part struct {
	Name, Unit      string
	Tracks, HeldOut int
	// Before and After are the errors on the held-out tracks, as root mean squares.
	Before, After float64
	// Numbers is nil if there are too few tracks.
	Numbers []Number
	// Delay is that from a robot's command to its measured answer. It is the radio's and the cameras', and no part of a model.
	Delay float64
}

// Result is what came of a fit.
type Result struct {
	Parts    []Part
	Settings settings.Settings
	Figure   chart.Figure
}

// IsEmpty reports whether no number was taken.
func (r *Result) IsEmpty() bool {
	return !slices.ContainsFunc(r.Parts, func(p Part) bool { return slices.ContainsFunc(p.Numbers, func(n Number) bool { return n.IsTaken }) })
}

// Fit returns some settings with all the numbers that the data pin down.
func (d *Data) Fit(s settings.Settings) *Result {
	r, g := &Result{Settings: s}, &ground{s.Gravity, s.Ball.Radius}
	var flats, chips []*run
	for _, series := range d.balls {
		for _, run := range series.runs(g) {
			if run.kind == chipped {
				chips = append(chips, run)
			} else {
				flats = append(flats, run)
			}
		}
	}
	b := &r.Settings.Ball
	if d.balls != nil {
		r.fitBall("flat kicks", flats, []unknown{{"ball.slide", &b.Slide, 0.01, 100, 0}, {"ball.roll", &b.Roll, 0.001, 100, 0}, {"ball.switch", &b.Switch, 0.05, 0.99, 0}})
		r.fitBall("chips", chips, []unknown{{"ball.first_hop", &b.FirstHop, 0, 1, 0}, {"ball.other_hops", &b.OtherHops, 0, 1, 0}, {"ball.hop_height", &b.HopHeight, 0, 0.99, 0}})
	}
	for team := range soccer.Team(2) {
		r.fitRobots(team, d.drives)
	}
	return r
}

// An unknown is a setting to be fitted, with its range. Its error counts against its size, or against least if that is more.
type unknown struct {
	name             string
	at               *float64
	low, high, least float64
}

func valuesOf(unknowns []unknown) (values []float64) {
	for _, u := range unknowns {
		values = append(values, *u.at)
	}
	return values
}

// adopt takes the values that are sure enough, and within their range but for their error.
func (p *Part) adopt(unknowns []unknown, values, errors []float64) {
	for i, u := range unknowns {
		n := Number{Setting: u.name, Value: min(max(values[i], u.low), u.high), Error: errors[i], Was: *u.at}
		if n.IsTaken = n.Error <= mostError*max(n.Value, u.least) && math.Abs(n.Value-values[i]) <= 4*n.Error; n.IsTaken {
			unit := math.Pow(10, 3-math.Floor(math.Log10(max(n.Value, u.least, 1e-3))))
			n.Value = math.Round(n.Value*unit) / unit
			*u.at = n.Value
		}
		p.Numbers = append(p.Numbers, n)
	}
}

// holdOut splits some tracks, and reports whether there are enough.
func holdOut[T any](p *Part, tracks []T) (fitted, held []T, isEnough bool) {
	for i, t := range tracks {
		if i%heldOutEvery == heldOutEvery-1 {
			held = append(held, t)
		} else {
			fitted = append(fitted, t)
		}
	}
	p.Tracks, p.HeldOut, p.Before, p.After, p.Delay = len(tracks), len(held), math.NaN(), math.NaN(), math.NaN()
	return fitted, held, held != nil
}

func (r *Result) fitBall(name string, runs []*run, unknowns []unknown) {
	r.Parts = append(r.Parts, Part{Name: name, Unit: "m"})
	part, before := &r.Parts[len(r.Parts)-1], valuesOf(unknowns)
	shared := slices.Clone(before)
	for i := range shared {
		var votes []float64
		for _, run := range runs {
			if !math.IsNaN(run.alone[i]) {
				votes = append(votes, run.alone[i])
			}
		}
		if votes != nil {
			shared[i] = median(votes)
		}
	}
	fitted, held, isEnough := holdOut(part, withoutStrays(runs, shared))
	if !isEnough {
		return
	}
	var trials []*trial
	for _, run := range fitted {
		trials = append(trials, &run.trial)
	}
	errors := solve(trials, shared, len(shared))
	part.adopt(unknowns, shared, errors)
	var was, is []*run
	was, part.Before = refit(held, before)
	is, part.After = refit(held, valuesOf(unknowns))
	r.Figure = append(r.Figure, plotRuns(name, was, is, before, valuesOf(unknowns))...)
}

// refit returns copies of some runs with their own numbers fitted anew, and their error.
func refit(runs []*run, shared []float64) (copies []*run, miss float64) {
	var misses []float64
	for _, r := range runs {
		c := new(*r)
		solve([]*trial{&c.trial}, shared, 0)
		copies, misses = append(copies, c), c.misses(shared, c.own, misses)
	}
	return copies, rms(misses)
}

// withoutStrays drops the runs that the usual numbers explain far worse than the rest: a push, say, or a chip that was taken for flat.
func withoutStrays(runs []*run, usual []float64) []*run {
	runs, _ = refit(runs, usual)
	var misses []float64
	for _, r := range runs {
		misses = append(misses, r.rms(usual)/r.noise)
	}
	limit := 3 * max(median(misses), 1)
	return slices.DeleteFunc(runs, func(r *run) bool { return !(r.rms(usual)/r.noise <= limit) })
}

// mostPlotted is how many tracks a panel shows.
const mostPlotted = 5

func plotRuns(name string, was, is []*run, before, after []float64) chart.Figure {
	var paths []chart.Series
	old, fitted := chart.Series{Name: "before", Style: chart.Dots, Hue: 1}, chart.Series{Name: "fitted", Style: chart.Dots}
	for i, r := range is[:min(len(is), mostPlotted)] {
		measured, model := chart.Series{Style: chart.Dots, Hue: i}, chart.Series{Hue: i}
		if i == 0 {
			measured.Name, model.Name = "measured", "fitted"
		}
		for _, s := range r.samples {
			at, _ := r.seen(after, r.own, &s, direction(r.own[heading]))
			oldAt, _ := r.seen(before, was[i].own, &s, direction(was[i].own[heading]))
			measured.Add(s.t, s.at.Sub(r.samples[0].at).Len())
			model.Add(s.t, at.Sub(r.samples[0].at).Len())
			old.Add(s.t, 1e3*oldAt.Sub(s.at).Len())
			fitted.Add(s.t, 1e3*at.Sub(s.at).Len())
		}
		paths = append(paths, measured, model)
	}
	return chart.Figure{overTime("Held-out "+name, "distance (m)", paths...), overTime("Their errors", "mm", old, fitted)}
}
