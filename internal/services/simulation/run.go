package simulation

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/services/viewer"
)

// Options say how to run a simulation. None of them changes its result. The zero value runs
// flat out until the world is idle or reaches its set-up's limit, and writes nothing.
type Options struct {
	// Limit overrides the limit that the set-up asks for.
	Limit world.Limit
	// Plan gives the starting speed. If the run can be steered, it also says whether the run
	// starts paused and whether it ends by itself.
	Plan runner.Plan

	// Recording is the path of an MCAP file to write. The spec's Files must keep copies.
	Recording string
	// Series is the path of a CSV file to write, with a row for every SeriesInterval of simulated time.
	Series         string
	SeriesInterval time.Duration

	// Viewer serves the run to a browser, if it is set.
	Viewer *Viewer
	// Attach connects something else that steers the run, such as a socket or a terminal screen.
	// The function that it returns is called when the run is over.
	Attach func(*runner.Control) (detach func(), err error)
	// Listeners follow the run's changes and commands.
	Listeners []runner.Listener
	// Progress is called about ten times a second.
	Progress func(now time.Duration, events uint64)
}

// LimitFor returns the limit that applies: the given one, or else the set-up's, or else none.
func (l *Loaded) LimitFor(given world.Limit) world.Limit {
	return cmp.Or(given, l.Limit, world.Limit{At: world.Forever, Origin: "the default"})
}

// Run runs the world to its end, and then runs its final check.
//
// If the world fails on the way, there is no report. If only the final check fails, or an output
// file cannot be written, Run returns the report together with the error.
func (s *Simulation) Run(ctx context.Context, o Options) (*report.Run, error) {
	if err := s.Env.Files.WillWrite("--record", o.Recording); err != nil {
		return nil, err
	}
	if err := s.Env.Files.WillWrite("--series", o.Series); err != nil {
		return nil, err
	}
	limit := s.LimitFor(o.Limit)
	options := runner.Options{
		Until:     limit.At,
		Speed:     o.Plan.Speed,
		Every:     o.SeriesInterval,
		Progress:  o.Progress,
		Listeners: slices.Clone(o.Listeners),
	}
	if o.Viewer != nil || o.Attach != nil {
		options.Control = runner.NewControl(o.Plan)
	}

	var series *atomicfile.File
	if o.Series != "" {
		var err error
		series, err = atomicfile.Create(o.Series)
		if err != nil {
			return nil, source.Errorf("--series: %v", err)
		}
		defer series.Discard()
		rows := report.NewSeries(series)
		options.Sample = func(at time.Duration) error { return rows.Add(at, s.World.Stats()) }
	}
	if o.Attach != nil {
		detach, err := o.Attach(options.Control)
		if err != nil {
			return nil, err
		}
		defer detach()
	}
	var live *viewer.Viewer
	if o.Viewer != nil {
		var err error
		live, err = s.serveLive(ctx, o.Viewer, options.Control)
		if err != nil {
			return nil, err
		}
		defer live.Close()
		options.Listeners = append(options.Listeners, live)
	}

	result, err := s.advance(ctx, options, o.Recording)
	if live != nil {
		err = errors.Join(err, s.saveEdits(live))
	}
	if result == nil {
		return nil, errors.Join(err, s.Close())
	}
	result.Until = limit.At
	result.UntilOrigin = limit.Origin
	if series != nil {
		err = errors.Join(err, series.Commit())
	}
	verdict := s.World.Finish()
	result.HasFailedCheck = verdict != nil
	err = errors.Join(err, verdict)
	if reporter, isReporter := s.World.(world.FinalReporter); isReporter {
		result.Stats.Metrics = append(result.Stats.Metrics, reporter.FinalMetrics()...)
	}
	return result, err
}

// advance drives the world with the runner, and records it if a path is given.
func (s *Simulation) advance(ctx context.Context, options runner.Options, recording string) (*report.Run, error) {
	var recorder *record.Recorder
	if recording != "" {
		var err error
		recorder, err = s.startRecording(recording)
		if err != nil {
			return nil, err
		}
		options.Listeners = append(options.Listeners, recorder)
		options.Digests = true
	}

	if s.Abandon != nil {
		defer context.AfterFunc(ctx, s.abandonSoon)()
	}

	began := time.Now()
	ending, failure := runner.Run(ctx, s.World, options)
	var recordingErr error
	if recorder != nil {
		if failure == nil {
			s.recordFinalMetrics(recorder)
		}
		recordingErr = recorder.Close(ending, failure)
	}
	running := time.Since(began)
	if failure != nil {
		return nil, errors.Join(failure, recordingErr)
	}
	if options.Control != nil {
		running -= options.Control.Waited()
	}

	return &report.Run{
		Title:     s.Title,
		Ending:    ending,
		Seed:      s.Env.Seed,
		Model:     s.Env.Model,
		Threads:   threadsOf(s.World),
		Simulated: s.World.Now(),
		Loading:   began.Sub(s.loadBegan),
		Running:   running,
		Digest:    s.World.Digest(),
		Stats:     s.World.Stats(),
	}, recordingErr
}

// recordFinalMetrics adds a last reading to a recording, if the world's final check reports any metrics.
func (s *Simulation) recordFinalMetrics(recorder *record.Recorder) {
	reporter, isReporter := s.World.(world.FinalReporter)
	checker, isChecker := world.As[world.Checker](s.World)
	if !isReporter || !isChecker {
		return
	}
	// The world keeps its verdict, and Finish returns it later.
	_ = checker.Verdict()
	if metrics := reporter.FinalMetrics(); len(metrics) > 0 {
		reading := &runner.Reading{At: s.World.Now(), Stats: s.World.Stats()}
		reading.Stats.Metrics = slices.Concat(reading.Stats.Metrics, metrics)
		// A recorder keeps its error for Close.
		_ = recorder.Update(&runner.Update{Changes: s.World.Changes(), Reading: reading})
	}
}

// abandonSoon gives an interrupted world a moment to finish its instant, since only then can it be reported.
func (s *Simulation) abandonSoon() {
	time.AfterFunc(time.Second, func() { s.Abandon(errors.New("the run was interrupted")) })
}

// startRecording creates a recording that holds the complete set-up and the copies of its files.
func (s *Simulation) startRecording(path string) (*record.Recorder, error) {
	values, err := json.Marshal(s.Setup)
	if err != nil {
		return nil, err
	}
	recorder, err := record.Create(path, record.Start{
		Setup:  record.Setup{World: s.Kind.Name, Model: s.Env.Model, Seed: s.Env.Seed, Title: s.Title, Values: values},
		Inputs: s.Env.Files,
		Digest: s.World.Digest(),
	})
	if err != nil {
		return nil, err
	}
	recorder.Warn = s.Env.Warn
	return recorder, nil
}

func threadsOf(w world.World) int {
	if parallel, isParallel := world.As[world.Parallel](w); isParallel {
		return parallel.Threads()
	}
	return 1
}
