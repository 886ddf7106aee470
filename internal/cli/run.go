package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/services/viewer"
)

const maxThreads = 1024

// runFlags are the flags that mean the same in every world.
type runFlags struct {
	viewFlags
	recordFlags
	headless, json          bool
	realtime, fastest, exit bool
	seed                    seed
	until                   limit
	threads                 int
	speed                   *float64 // nil if not given
	params                  []string
	series                  string
	every                   time.Duration
}

func (f *runFlags) add(flags *pflag.FlagSet) {
	flags.BoolVarP(&f.headless, "headless", "t", false, "run in the terminal, at once and flat out, and exit at the end")
	addSeedFlag(flags, &f.seed)
	define(flags, &f.until, parseLimit, "until", "s", "", "stop after this simulated `TIME`: inf, 250us, 2s; a bare number is milliseconds")
	addThreadsFlag(flags, &f.threads)
	define(flags, &f.speed, func(text string) (*float64, error) {
		speed, err := parseSpeed(text)
		return &speed, err
	}, "speed", "", "", "run at `X` times real time, or max (default: 1, but max with -t or -R)")
	flags.BoolVarP(&f.realtime, "realtime", "r", false, "start at once, in real time")
	flags.BoolVarP(&f.fastest, "fastest", "R", false, "start at once, flat out (as -t does)")
	flags.BoolVarP(&f.exit, "exit", "x", false, "exit when the run ends (as -t does)")
	f.viewFlags.add(flags)
	f.recordFlags.add(flags)
	flags.StringArrayVar(&f.params, "set", nil, "set a parameter of the program, as `NAME=VALUE`")
	flags.BoolVar(&f.json, "json", false, "print the results as one JSON object")
	flags.StringVar(&f.series, "series", "", "write the metrics and counts over time to this CSV `FILE`")
	define(flags, &f.every, parseInterval, "every", "", "1ms", "the simulated `TIME` between rows of --series")
}

func addThreadsFlag(flags *pflag.FlagSet, target *int) {
	define(flags, target, wholeIn[int](0, maxThreads), "threads", "", "", "use `N` threads (default: all); the result is the same")
}

func (f *runFlags) check(cmd *cobra.Command) error {
	switch {
	case f.realtime && f.headless:
		return usageError(cmd, "-t runs flat out, so it cannot go with -r; use --speed 1 for real time")
	case f.realtime && f.fastest:
		return usageError(cmd, "-r runs in real time and -R flat out; choose one")
	}
	return nil
}

// planFor lays the flags over a job's own plan. Without one, a run waits for the user, or else goes flat out.
func (f *runFlags) planFor(j *job, demoSpeed float64) runner.Plan {
	plan := runner.Plan{Speed: 1, IsPaused: !f.realtime && !f.fastest && !f.headless && demoSpeed == 0}
	switch {
	case j.plan != nil:
		plan = *j.plan
	case f.headless:
		plan.Speed = 0
	case demoSpeed > 0:
		plan.Speed = demoSpeed
	}
	switch {
	case f.speed != nil:
		plan.Speed = *f.speed
	case f.fastest:
		plan.Speed = 0
	case f.realtime:
		plan.Speed = 1
	}
	plan.Exits = f.exit || f.headless
	return plan
}

// A job is a world that is ready to run.
type job struct {
	setup     record.Setup
	world     world.World
	view      viewer.Source
	loadBegan time.Time
	// listeners hear what is done in the viewer.
	listeners []runner.Listener
	// isTalkative says that the run prints, so a progress bar would be in its way.
	isTalkative bool
	// plan is set for a world that starts by itself.
	plan *runner.Plan
	// attach, if set, connects what else steers the run, and returns how to part from it.
	attach func(*runner.Control) (detach func(), err error)
}

// drive runs a job, in the terminal or in the viewer, and returns what there is to report.
// A file that could not be written gives an error beside the report.
func (a *App) drive(ctx context.Context, j *job, f *runFlags) (*report.Run, error) {
	if err := atomicfile.Distinct(f.series, f.recording); err != nil {
		return nil, err
	}
	w, until := j.world, cmp.Or(f.until, limit{world.Forever, "the default"})
	plan := f.planFor(j, a.demoSpeed)
	options := runner.Options{Until: until.at, Speed: plan.Speed, Every: f.every}
	commitSeries := func() error { return nil }
	if f.series != "" {
		file, err := atomicfile.Create(f.series)
		if err != nil {
			return nil, source.Errorf("--series: %v", err)
		}
		defer file.Discard()
		series := report.NewSeries(file)
		options.Sample, commitSeries = func(at time.Duration) error { return series.Add(at, w.Stats()) }, file.Commit
	}
	if !f.headless || j.attach != nil {
		options.Control = runner.NewControl(plan)
	}
	ctx, stop := untilInterrupted(ctx) // before anyone is told where to connect
	defer stop()
	if j.attach != nil {
		detach, err := j.attach(options.Control)
		if err != nil {
			return nil, err
		}
		defer detach()
	}
	if f.headless && !j.isTalkative {
		progress := report.NewProgress(a.Stderr, until.at)
		defer progress.Clear()
		options.Progress = progress.Show
	} else if !f.headless {
		j.view.Title = j.setup.Title
		v := viewer.Live(j.view, options.Control, f.options())
		if err := a.serve(v, &f.viewFlags); err != nil {
			return nil, err
		}
		defer v.Close()
		options.Listeners = append(j.listeners, v) //nolint:gocritic // the job is used once
	}
	closeRecording := func(runner.Ending, error) error { return nil }
	if f.recording != "" {
		recorder, err := a.startRecording(&f.recordFlags, j)
		if err != nil {
			return nil, err
		}
		options.Listeners, options.Digests, closeRecording = append(options.Listeners, recorder), true, recorder.Close
	}

	began := time.Now()
	ending, failure := runner.Run(ctx, w, options)
	unrecorded := closeRecording(ending, failure)
	running := time.Since(began)
	if failure != nil {
		return nil, errors.Join(failure, unrecorded)
	}
	if options.Control != nil {
		running -= options.Control.Waited()
	}
	return &report.Run{
		Title: j.setup.Title, Ending: ending, Until: until.at, UntilOrigin: until.origin, Seed: f.seed.value, SeedOrigin: f.seed.origin,
		Simulated: w.Now(), Loading: began.Sub(j.loadBegan), Running: running, Digest: w.Digest(), Stats: w.Stats(),
	}, errors.Join(unrecorded, commitSeries())
}

// untilInterrupted ends at Ctrl-C. A second one ends the process, in case a handler never returns.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func (a *App) print(r *report.Run, asJSON bool) error {
	if asJSON {
		return r.JSON().Write(a.Stdout)
	}
	return r.WriteText(a.Stdout)
}

// tell prints an object, or else some lines under a title.
func (a *App) tell(asJSON bool, object report.Object, title string, lines [][2]string) error {
	if asJSON {
		return object.Write(a.Stdout)
	}
	page := report.NewPage(a.Stdout, source.Printable(title))
	page.Lines(lines...)
	return page.Write(a.Stdout)
}
