package calibrate

import (
	"context"
	"math"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/chart"
	"github.com/myriad/myriad/soccer"
)

// A Comparison says which trajectory is to be compared with what. Any of its paths may be empty.
type Comparison struct {
	// TrajectoryPath names the trajectory. Without one, Shot is simulated.
	TrajectoryPath string
	Shot           Shot
	// MeasuredPath names a CSV file of one track, to whose times TimeOffset is added.
	MeasuredPath string
	TimeOffset   float64
	// ReferencePath names a JSON file of published coefficients.
	ReferencePath string
	// PlotPath names the picture that is to be written.
	PlotPath string
	// Warn is told of what is left out of the files.
	Warn func(error)
}

// Findings are the results of a comparison.
type Findings struct {
	Trajectory *Trajectory
	// TrackErrors is nil without a measured track, and Reference is nil without a reference.
	TrackErrors *TrackErrors
	Reference   *Reference
}

// Run reads the files, compares them, and writes the plot.
func (c *Comparison) Run(ctx context.Context, config soccer.Config, files *world.Files) (*Findings, error) {
	if err := files.WillWrite("--plot", c.PlotPath); err != nil {
		return nil, err
	}
	findings, figure, err := c.compare(ctx, config, closingWith(ctx, files.Open))
	if err := interruptedOr(ctx, err); err != nil {
		return nil, err
	}
	if c.PlotPath != "" {
		err = figure.Save(c.PlotPath)
	}
	return findings, err
}

// compare returns the findings and their plot.
func (c *Comparison) compare(
	ctx context.Context, config soccer.Config, open source.Opener,
) (findings *Findings, figure chart.Figure, err error) {
	shot := c.Shot
	var measured []sample
	if c.MeasuredPath != "" {
		measured, err = readMeasuredTrack(open, c.MeasuredPath, c.TimeOffset, c.Warn)
		if err != nil {
			return nil, nil, err
		}
		shot.MinDuration = min(measured[len(measured)-1].time, time.Hour.Seconds())
	}

	findings = &Findings{}
	if c.TrajectoryPath == "" {
		findings.Trajectory, err = shot.Run(ctx, config)
	} else {
		findings.Trajectory, err = readTrajectory(open, c.TrajectoryPath, config.Ball.Radius, c.Warn)
	}
	if err != nil {
		return nil, nil, err
	}

	if measured != nil {
		findings.TrackErrors, err = compareWithTrack(findings.Trajectory, measured, c.MeasuredPath)
		if err != nil {
			return nil, nil, err
		}
		figure = plotAgainstTrack(findings.Trajectory, measured)
	}
	if c.ReferencePath != "" {
		findings.Reference, err = readReference(open, c.ReferencePath)
		if err != nil {
			return nil, nil, err
		}
		findings.Reference.measure(findings.Trajectory)
		figure = append(figure, plotAgainstReference(findings.Trajectory, findings.Reference))
	}
	return findings, figure, nil
}

// readMeasuredTrack reads a CSV file of one track, and adds an offset to its times.
func readMeasuredTrack(open source.Opener, path string, timeOffset float64, warn func(error)) ([]sample, error) {
	const minRows = 4
	var data Data
	if err := data.readFile(open, path, warn); err != nil {
		return nil, err
	}
	isGameLog := len(data.ballTracks) > 0 && data.ballTracks[0].isFromLog
	if isGameLog || len(data.ballTracks) > 1 || len(data.robotTracks) > 0 {
		return nil, source.Pos{File: path}.Errorf("want one ball track, as CSV; myriad soccer fit takes more")
	}

	var samples []sample
	if len(data.ballTracks) == 1 {
		samples = data.ballTracks[0].samples
	}
	if len(samples) < minRows {
		return nil, source.Pos{File: path}.Errorf("got %d rows, want at least %d", len(samples), minRows)
	}
	for i := range samples {
		samples[i].time += timeOffset
	}
	return samples, nil
}

// TrackErrors say how far a trajectory is from a measured track. ZRMSE is NaN if the track has no heights.
type TrackErrors struct {
	Samples              int
	XYRMSE, XYMax, ZRMSE float64
}

// compareWithTrack interpolates a trajectory at the times of some samples. It refuses to extrapolate.
func compareWithTrack(t *Trajectory, samples []sample, path string) (*TrackErrors, error) {
	const roundingError = 1e-9 // s, which adding the time offset may cause
	start := t.Moments[0].time()
	result := &TrackErrors{Samples: len(samples), ZRMSE: math.NaN()}
	var groundErrors, heightErrors []float64
	for _, s := range samples {
		if s.time < start-roundingError || s.time > t.Duration()+roundingError {
			return nil, source.Pos{File: path}.Errorf(
				"the sample at %g s is outside the trajectory, from %g to %g s; --time-offset-s aligns the clocks",
				s.time, start, t.Duration())
		}
		position, height := t.interpolate(s.time)
		distance := position.Sub(s.position).Len()
		groundErrors = append(groundErrors, distance)
		result.XYMax = max(result.XYMax, distance)
		if s.hasHeight() {
			heightErrors = append(heightErrors, height-s.height)
		}
	}

	result.XYRMSE = rootMeanSquare(groundErrors)
	if heightErrors != nil {
		result.ZRMSE = rootMeanSquare(heightErrors)
	}
	return result, nil
}
