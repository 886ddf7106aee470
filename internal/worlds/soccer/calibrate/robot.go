package calibrate

import (
	"math"
	"slices"

	"github.com/myriad/myriad/internal/services/chart"
	"github.com/myriad/myriad/soccer"
)

const (
	// A drive is cut into pieces of so many seconds. Each is simulated from a little earlier, so that its start does not matter.
	pieceLength, runUp = 6, 1
	driveTick          = 0.005
	// leverage, in metres, makes a turn's error count as that of the wheels' rims.
	leverage = 0.09
)

// A piece is simulated by the real physics, so its fitted numbers give the same motion in a match.
type piece struct {
	trial
	config   soccer.Config
	readings []reading
	skipped  int // of those, in the run-up
}

func robotUnknowns(team soccer.Team, m *soccer.RobotModel) []unknown {
	name := team.String() + "."
	return []unknown{
		{name + "forward_gain", &m.ForwardGain, 0.01, 100, 0}, {name + "left_gain", &m.LeftGain, 0.01, 100, 0},
		{name + "turn_gain", &m.TurnGain, 0.01, 100, 0}, {name + "turn_slope", &m.TurnSlope, 0, 100, 0.05},
		{name + "acceleration", &m.Acceleration, 0.01, 1e3, 0}, {name + "braking", &m.Braking, 0.01, 1e3, 0},
		{name + "turn_acceleration", &m.TurnAcceleration, 0.01, 1e4, 0}, {name + "turn_braking", &m.TurnBraking, 0.01, 1e4, 0},
	}
}

// simulate returns the velocities at the readings' times. The last of the shared numbers is the delay.
func (p *piece) simulate(shared []float64) (velocities [][3]float64) {
	c, id, first := p.config, soccer.RobotID{}, p.readings[0]
	for i, u := range robotUnknowns(soccer.Blue, &c.Teams[soccer.Blue].Model) {
		*u.at = min(max(shared[i], u.low), u.high)
	}
	// None of these can fail: the numbers have been held to their ranges.
	pitch, _ := soccer.New(c)
	_ = pitch.SetBall(soccer.Ball{Position: soccer.Vec{X: 1000}})
	_ = pitch.SetRobot(id, soccer.Robot{Present: true, Velocity: soccer.Vec{X: first.velocity[0], Y: first.velocity[1]}, Turn: first.velocity[2]})
	var ticks [][3]float64
	for next := 0; len(ticks) < 2 || float64(len(ticks)-2)*driveTick < p.readings[len(p.readings)-1].t-first.t; pitch.Step() {
		r := pitch.Robot(id)
		own := r.Velocity.Rotate(-r.Heading + r.Turn*driveTick/2) // a step's velocity is that of its middle
		ticks = append(ticks, [3]float64{own.X, own.Y, r.Turn})
		for ; next < len(p.readings) && p.readings[next].t-first.t < (float64(pitch.Ticks())+0.5)*driveTick; next++ {
			command := p.readings[next].command
			_ = pitch.Command(id, soccer.Command{Velocity: soccer.Vec{X: command[0], Y: command[1]}, Turn: command[2]})
		}
	}
	for _, r := range p.readings[p.skipped:] {
		at := min(max((r.t-first.t-shared[len(shared)-1])/driveTick, 0), float64(len(ticks)-1))
		i := min(int(at), len(ticks)-2)
		v := ticks[i]
		for axis := range v {
			v[axis] += (at - float64(i)) * (ticks[i+1][axis] - v[axis])
		}
		velocities = append(velocities, v)
	}
	return velocities
}

func (p *piece) missesOf(shared, _, to []float64) []float64 {
	for i, v := range p.simulate(shared) {
		measured := p.readings[p.skipped+i].velocity
		to = append(to, v[0]-measured[0], v[1]-measured[1], leverage*(v[2]-measured[2]))
	}
	return to
}

// pieces cuts a drive at its gaps, and into lengths. Those in which the robot is told nothing are left out.
func (d *drive) pieces(c soccer.Config) (pieces []*piece) {
	var steps []float64
	for i := range d.readings[1:] {
		steps = append(steps, math.Abs(d.readings[i+1].velocity[0]-d.readings[i].velocity[0]))
	}
	for from, start, to := 0, 0, 1; to <= len(d.readings); to++ {
		isGap := to == len(d.readings) || d.readings[to].t-d.readings[to-1].t > longestGap
		if !isGap && d.readings[to].t-d.readings[start].t < pieceLength {
			continue
		}
		for d.readings[start].t-d.readings[from].t > runUp {
			from++
		}
		p := &piece{config: c, readings: d.readings[from:to], skipped: start - from}
		p.trial = trial{misses: p.missesOf, noise: max(median(steps), 0.005)}
		if to-start >= leastSamples && slices.ContainsFunc(p.readings, func(r reading) bool { return r.command != [3]float64{} }) {
			pieces = append(pieces, p)
		}
		if start = to; isGap {
			from = to
		}
	}
	return pieces
}

func (r *Result) fitRobots(team soccer.Team, drives []drive) {
	const open = 100
	c, model := r.Settings.Config(), r.Settings.Teams[team].Model
	c.Teams, c.Tick, c.Field.Length, c.Field.Width = [2]soccer.Squad{{Model: model}, {Model: model}}, driveTick, open, open
	var pieces []*piece
	isMeasured := false
	for _, d := range drives {
		if d.teams[team] {
			pieces, isMeasured = append(pieces, d.pieces(c)...), true
		}
	}
	if !isMeasured {
		return
	}
	r.Parts = append(r.Parts, Part{Name: team.String() + " robots", Unit: "m/s"})
	part, unknowns := &r.Parts[len(r.Parts)-1], robotUnknowns(team, &model)
	fitted, held, isEnough := holdOut(part, pieces)
	if !isEnough {
		return
	}
	var trials []*trial
	for _, p := range fitted {
		trials = append(trials, &p.trial)
	}
	// The limits begin low: one that is beyond the wheels' traction has no slope to follow.
	before, shared := valuesOf(unknowns), []float64{1, 1, 1, 0.01, 2.5, 2.5, 25, 25, 0.03}
	errors := solve(trials, shared, len(shared))
	part.adopt(unknowns, shared, errors)
	part.Delay = shared[len(unknowns)]
	before, after := append(before, part.Delay), append(valuesOf(unknowns), part.Delay)
	var was, is []float64
	for _, p := range held {
		was, is = p.misses(before, nil, was), p.misses(after, nil, is)
	}
	part.Before, part.After = rms(was), rms(is)
	r.Settings.Teams[team].Model = model
	r.Figure = append(r.Figure, held[0].plot(part.Name, after)...)
}

func (p *piece) plot(name string, shared []float64) chart.Figure {
	var series []chart.Series
	velocities := p.simulate(shared)
	for axis, label := range []string{"forward", "left", "turn"} {
		told, measured, model := chart.Series{Style: chart.Dashes, Hue: axis}, chart.Series{Style: chart.Dots, Hue: axis}, chart.Series{Name: label, Hue: axis}
		if axis != 1 {
			told.Name, measured.Name = "commanded", "measured"
		}
		for i, r := range p.readings[p.skipped:] {
			t := r.t - p.readings[p.skipped].t
			told.Add(t, r.command[axis])
			measured.Add(t, r.velocity[axis])
			model.Add(t, velocities[i][axis])
		}
		series = append(series, told, measured, model)
	}
	return chart.Figure{overTime("A held-out drive of the "+name, "m/s", series[:6]...), overTime("Its turning", "rad/s", series[6:]...)}
}
