package calibrate

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/chart"
	"github.com/myriad/myriad/soccer"
)

// Measured is one ball's track, to be held against a trajectory.
type Measured struct {
	path    string
	samples []sample
}

// ReadMeasured reads a CSV file of one track, and adds an offset to its times.
func ReadMeasured(path string, offset float64) (*Measured, error) {
	const least = 4
	var d Data
	if err := d.Read(path, nil); err != nil {
		return nil, err
	}
	m := &Measured{path: path}
	if len(d.balls) > 1 || d.drives != nil || len(d.balls) == 1 && d.balls[0].isFromLog {
		return nil, source.Pos{File: path}.Errorf("want one ball track, as CSV; myriad soccer fit takes more")
	} else if len(d.balls) == 1 {
		m.samples = d.balls[0].samples
	}
	if len(m.samples) < least {
		return nil, source.Pos{File: path}.Errorf("got %d rows, want at least %d", len(m.samples), least)
	}
	for i := range m.samples {
		m.samples[i].t += offset
	}
	return m, nil
}

// End returns the time of the last sample.
func (m *Measured) End() float64 { return m.samples[len(m.samples)-1].t }

// Distances say how far a trajectory is from a track. ZRMSE is NaN if that has no heights.
type Distances struct {
	Samples              int
	XYRMSE, XYMax, ZRMSE float64
	Figure               chart.Figure
}

// Compare interpolates a trajectory at the times of the samples. It fits nothing, and refuses to extrapolate.
func (m *Measured) Compare(t *Trajectory) (d Distances, err error) {
	const slack = 1e-9 // for the rounding of an offset
	origin, heights := t.Moments[0].position(), 0.0
	simulated, measured := chart.Series{Name: "simulated"}, chart.Series{Name: "measured", Style: chart.Dots, Hue: 1}
	simulatedZ, measuredZ, errors := simulated, measured, chart.Series{Hue: 2}
	for _, s := range m.samples {
		if first := t.Moments[0].time(); s.t < first-slack || s.t > t.Duration()+slack {
			return d, source.Pos{File: m.path}.Errorf("the sample at %g s is outside the trajectory, from %g to %g s; --time-offset-s aligns the clocks", s.t, first, t.Duration())
		}
		at, height := t.at(s.t)
		miss := at.Sub(s.at).Len()
		d.Samples, d.XYRMSE, d.XYMax = d.Samples+1, d.XYRMSE+miss*miss, max(d.XYMax, miss)
		measured.Add(s.t, s.at.Sub(origin).Len())
		if errors.Add(s.t, 1e3*miss); s.hasHeight() {
			d.ZRMSE, heights = d.ZRMSE+(height-s.z)*(height-s.z), heights+1
			measuredZ.Add(s.t, s.z)
		}
	}
	for _, moment := range t.Moments {
		simulated.Add(moment.time(), moment.position().Sub(origin).Len())
		simulatedZ.Add(moment.time(), moment.height())
	}
	d.XYRMSE, d.ZRMSE = math.Sqrt(d.XYRMSE/float64(d.Samples)), math.Sqrt(d.ZRMSE/heights)
	d.Figure = chart.Figure{overTime("Distance from the start", "m", simulated, measured), overTime("Error on the ground", "mm", errors)}
	if heights > 0 {
		d.Figure = append(d.Figure, overTime("Height of the centre", "m", simulatedZ, measuredZ))
	}
	return d, nil
}

func overTime(title, unit string, series ...chart.Series) chart.Panel {
	return chart.Panel{Title: title, X: chart.Axis{Label: "time (s)"}, Y: chart.Axis{Label: unit}, Series: series}
}

func (t *Trajectory) at(time float64) (soccer.Vec, float64) {
	i, _ := slices.BinarySearchFunc(t.Moments, time, func(m Moment, time float64) int { return cmp.Compare(m.time(), time) })
	i = min(max(i, 1), len(t.Moments)-1)
	a, b := &t.Moments[i-1], &t.Moments[i]
	share := (time - a.time()) / (b.time() - a.time())
	return a.position().Add(b.position().Sub(a.position()).Scale(share)), a.height() + share*(b.height()-a.height())
}

// Coefficient is one of the two-phase model's. Got is NaN if the trajectory does not show it.
type Coefficient struct {
	Name                      string
	Got, Reference, Tolerance float64
}

// Agrees reports whether it is within its tolerance.
func (c *Coefficient) Agrees() bool { return math.Abs(c.Got-c.Reference) <= c.Tolerance }

// Reference is the slide, the roll and the switch, as someone published them.
type Reference [3]Coefficient

// ReadReference reads the fork's format.
func ReadReference(path string) (*Reference, error) {
	var file map[string]any
	data, err := source.Opener(nil).ReadAll(path, 1<<20)
	if err == nil {
		err = source.ParseJSON(data, path, &file)
	}
	if err != nil {
		return nil, err
	}
	r := &Reference{{Name: "sliding_acceleration_m_s2"}, {Name: "rolling_acceleration_m_s2"}, {Name: "switch_speed_ratio"}}
	tolerances, _ := file["comparison_tolerances"].(map[string]any)
	for i := range r {
		c, hasValue, hasTolerance := &r[i], false, false
		c.Reference, hasValue = file[c.Name].(float64)
		if c.Tolerance, hasTolerance = tolerances[c.Name].(float64); !hasValue || !hasTolerance || c.Tolerance < 0 {
			return nil, source.Pos{File: path}.Errorf("want a number for %s, and one from 0 up for it in comparison_tolerances", c.Name)
		}
	}
	return r, nil
}

// Compare measures a trajectory as the fork does: by medians over the rows in which the ball is on the ground.
func (r *Reference) Compare(t *Trajectory) chart.Figure {
	const onGround, sliding, rolling, settled, moving = 0.001, 0.03, 0.01, 0.2, 0.1
	var slides, rolls []float64
	first, kick := &t.Moments[0], t.Moments[0].velocity().Len()
	simulated, published := chart.Series{Name: "simulated"}, chart.Series{Name: "reference", Style: chart.Dashes, Hue: 1}
	r[2].Got = math.NaN()
	for i := range t.Moments {
		a, b := &t.Moments[max(i-1, 0)], &t.Moments[i]
		speed, elapsed := b.velocity().Len(), b.time()-first.time()
		switched := kick * (1 - r[2].Reference) / -r[0].Reference
		simulated.Add(b.time(), speed)
		published.Add(b.time(), max(0, kick+r[0].Reference*min(elapsed, switched)+r[1].Reference*max(0, elapsed-switched)))
		if i == 0 || max(math.Abs(a.height()-t.Radius), math.Abs(b.height()-t.Radius)) > onGround {
			continue
		}
		acceleration, was, is := (speed-a.velocity().Len())/(b.time()-a.time()), a.slip(t.Radius), b.slip(t.Radius)
		if min(was, is) > sliding {
			slides = append(slides, acceleration)
		} else if max(was, is) < rolling && elapsed > settled && speed > moving {
			rolls = append(rolls, acceleration)
		}
		if is < rolling && first.slip(t.Radius) >= rolling && math.IsNaN(r[2].Got) {
			r[2].Got = speed / kick
		}
	}
	r[0].Got, r[1].Got = median(slides), median(rolls)
	return chart.Figure{overTime(fmt.Sprintf("Speed after a kick of %.3g m/s", kick), "m/s", simulated, published)}
}

// median is NaN for no numbers.
func median(numbers []float64) float64 {
	if len(numbers) == 0 {
		return math.NaN()
	}
	sorted := slices.Sorted(slices.Values(numbers))
	return (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
}
