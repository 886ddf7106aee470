package calibrate

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/myriad/myriad/soccer"
)

const (
	// A robot's track is cut into drives of driveDuration. Each is simulated from warmUpDuration
	// earlier, so that the noise of its first reading does not matter.
	driveDuration  = 6
	warmUpDuration = 1
	driveTick      = 0.005
	// turnWeight, in metres, makes an error of angular velocity count as that of the wheels' rims.
	turnWeight = 0.09
)

// A drive is a few seconds of one robot's track. It is simulated by the real physics, so that the fitted
// settings give the same motion in a match. Its shared parameters are robotParameters, and then the delay.
type drive struct {
	block
	name     Track
	config   soccer.Config
	readings []reading
	// warmUpCount is the number of readings at the start that are simulated but not compared.
	warmUpCount int
}

func robotParameters(team soccer.Team, model *soccer.RobotModel) []parameter {
	prefix := team.String() + "."
	return []parameter{
		{setting: prefix + "forward_gain", value: &model.ForwardGain, low: 0.01, high: 100},
		{setting: prefix + "left_gain", value: &model.LeftGain, low: 0.01, high: 100},
		{setting: prefix + "turn_gain", value: &model.TurnGain, low: 0.01, high: 100},
		{setting: prefix + "turn_slope", value: &model.TurnSlope, high: 100, minScale: 0.05},
		{setting: prefix + "acceleration", value: &model.Acceleration, low: 0.01, high: 1e3},
		{setting: prefix + "braking", value: &model.Braking, low: 0.01, high: 1e3},
		{setting: prefix + "turn_acceleration", value: &model.TurnAcceleration, low: 0.01, high: 1e4},
		{setting: prefix + "turn_braking", value: &model.TurnBraking, low: 0.01, high: 1e4},
	}
}

// firstRobotGuess returns the shared parameters that a fit begins with. The limits begin low,
// because one that is beyond the wheels' traction has no effect, and so no gradient to follow.
func firstRobotGuess() []float64 {
	const delay = 0.03
	guess := soccer.RobotModel{
		ForwardGain: 1, LeftGain: 1, TurnGain: 1, TurnSlope: 0.01,
		Acceleration: 2.5, Braking: 2.5, TurnAcceleration: 25, TurnBraking: 25,
	}
	return append(valuesOf(robotParameters(soccer.Blue, &guess)), delay)
}

// fitRobots adds the part for one team, if any track applies to it.
func (r *Result) fitRobots(ctx context.Context, team soccer.Team, tracks []robotTrack) {
	if !slices.ContainsFunc(tracks, func(track robotTrack) bool { return track.appliesTo[team] }) {
		return
	}
	drives := r.drivesOf(team, tracks)
	part := r.addPart(team.String()+" robots", "m/s", len(drives))
	fitted, heldOut := splitHeldOut(drives)
	if heldOut == nil {
		return
	}

	parameters := robotParameters(team, &r.Settings.Teams[team].Model)
	before := valuesOf(parameters)
	shared := firstRobotGuess()
	p := problem{shared: shared, freeCount: len(shared)}
	for _, d := range fitted {
		p.blocks = append(p.blocks, &d.block)
	}
	loss := p.minimize(ctx)
	part.adopt(parameters, shared, p.standardErrors(ctx, loss))
	part.Delay = shared[len(parameters)]

	before = append(before, part.Delay)
	after := append(valuesOf(parameters), part.Delay)
	check := validation{part: part}
	for _, d := range heldOut {
		if ctx.Err() != nil {
			return
		}
		check.add(d.name, d.residuals(before), d.residuals(after))
	}
	check.finish()
	r.figure = append(r.figure, plotDrive(part.Name, heldOut[0], after)...)
}

// drivesOf returns the drives of all tracks that apply to a team, and skips the tracks that have none.
func (r *Result) drivesOf(team soccer.Team, tracks []robotTrack) (drives []*drive) {
	model := r.Settings.Teams[team].Model
	config := r.Settings.Config()
	config.Teams = [2]soccer.Squad{{Model: model}, {Model: model}}
	config.Tick = driveTick
	config.Field.Length = openFieldSize
	config.Field.Width = openFieldSize

	for _, track := range tracks {
		if !track.appliesTo[team] {
			continue
		}
		found := track.drives(config)
		drives = append(drives, found...)
		isReportedAlready := team == soccer.Yellow && track.appliesTo[soccer.Blue]
		if found == nil && !isReportedAlready {
			r.skip(track.name, fmt.Sprintf(
				"it has no %d readings with a command to move, and without a gap of over %g s", minSamples, maxGap))
		}
	}
	return drives
}

// drives cuts a track at its gaps, and into lengths. It leaves out those in which the robot is never told to move.
func (t *robotTrack) drives(config soccer.Config) (drives []*drive) {
	noise := t.noise()
	hasCommand := func(r reading) bool { return r.command != twist{} }
	// A drive's readings go from warmUpStart to end, and are compared from start on.
	var warmUpStart, start int
	for end := 1; end <= len(t.readings); end++ {
		isGap := end == len(t.readings) || t.readings[end].time-t.readings[end-1].time > maxGap
		if !isGap && t.readings[end].time-t.readings[start].time < driveDuration {
			continue
		}
		for t.readings[start].time-t.readings[warmUpStart].time > warmUpDuration {
			warmUpStart++
		}

		d := &drive{name: t.name, config: config, readings: t.readings[warmUpStart:end]}
		d.name.Name = fmt.Sprintf("%s from %.2f s", t.name, t.readings[start].time-t.readings[0].time)
		d.warmUpCount = start - warmUpStart
		d.block = block{appendResiduals: d.appendResidualsOfReadings, noise: noise}
		if end-start >= minSamples && slices.ContainsFunc(d.readings, hasCommand) {
			drives = append(drives, d)
		}

		start = end
		if isGap {
			warmUpStart = end
		}
	}
	return drives
}

// noise estimates the error of a measured velocity, from its typical change between two readings.
func (t *robotTrack) noise() float64 {
	const minNoise = 0.005
	var changes []float64
	for i := 1; i < len(t.readings); i++ {
		changes = append(changes, math.Abs(t.readings[i].velocity[forwardAxis]-t.readings[i-1].velocity[forwardAxis]))
	}
	return max(median(changes), minNoise)
}

// appendResidualsOfReadings implements block.appendResiduals.
func (d *drive) appendResidualsOfReadings(residuals, shared, _ []float64) []float64 {
	for i, predicted := range d.predict(shared) {
		measured := d.readings[d.warmUpCount+i].velocity
		residuals = append(residuals,
			predicted[forwardAxis]-measured[forwardAxis],
			predicted[leftAxis]-measured[leftAxis],
			turnWeight*(predicted[turnAxis]-measured[turnAxis]))
	}
	return residuals
}

// predict returns the velocity that the model expects of each reading after the warm-up.
func (d *drive) predict(shared []float64) (velocities []twist) {
	delay := shared[len(shared)-1]
	byTick := d.simulate(shared)
	for _, r := range d.readings[d.warmUpCount:] {
		tick := clamp((r.time-d.readings[0].time-delay)/driveTick, 0, float64(len(byTick)-1))
		earlier := min(int(tick), len(byTick)-2)
		velocity := byTick[earlier]
		for axis := range velocity {
			velocity[axis] += (tick - float64(earlier)) * (byTick[earlier+1][axis] - velocity[axis])
		}
		velocities = append(velocities, velocity)
	}
	return velocities
}

// simulate gives a robot the drive's commands, and returns its velocity at each tick until just past the last reading.
func (d *drive) simulate(shared []float64) (byTick []twist) {
	config := d.config
	for i, p := range robotParameters(soccer.Blue, &config.Teams[soccer.Blue].Model) {
		*p.value = clamp(shared[i], p.low, p.high)
	}
	id := soccer.RobotID{Team: soccer.Blue}
	first := d.readings[0]
	duration := d.readings[len(d.readings)-1].time - first.time

	// No call to the pitch can fail, since the parameters and the readings have been held to their ranges.
	pitch, _ := soccer.New(config)
	_ = pitch.SetBall(soccer.Ball{Position: soccer.Vec{X: 10 * openFieldSize}})
	_ = pitch.SetRobot(id, soccer.Robot{Present: true, Velocity: first.velocity.linear(), Turn: first.velocity[turnAxis]})

	unsent := d.readings
	for len(byTick) < 2 || float64(len(byTick)-2)*driveTick < duration {
		robot := pitch.Robot(id)
		// A tick's velocity belongs to the heading at the middle of that tick.
		local := robot.Velocity.Rotate(-robot.Heading + robot.Turn*driveTick/2)
		byTick = append(byTick, twist{local.X, local.Y, robot.Turn})

		middleOfTick := (float64(pitch.Ticks()) + 0.5) * driveTick
		for len(unsent) > 0 && unsent[0].time-first.time < middleOfTick {
			command := unsent[0].command
			_ = pitch.Command(id, soccer.Command{Velocity: command.linear(), Turn: command[turnAxis]})
			unsent = unsent[1:]
		}
		pitch.Step()
	}
	return byTick
}

func (t twist) linear() soccer.Vec { return soccer.Vec{X: t[forwardAxis], Y: t[leftAxis]} }
