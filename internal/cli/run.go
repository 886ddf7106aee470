package cli

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/atomicfile"
	"github.com/myriad/myriad/internal/report"
	"github.com/myriad/myriad/internal/runner"
	"github.com/myriad/myriad/internal/source"
	"github.com/myriad/myriad/internal/world"
)

const maxThreads = 1024

// runFlags are the flags that mean the same in every world.
type runFlags struct {
	headless, json bool
	seed           seed
	until          limit
	threads        int
	speed          float64
	params         []string
	series         string
	every          time.Duration
}

func (f *runFlags) add(flags *pflag.FlagSet) {
	flags.BoolVarP(&f.headless, "headless", "t", false, "run in the terminal, at once and flat out, and exit at the end")
	addSeedFlag(flags, &f.seed)
	define(flags, &f.until, parseLimit, "until", "s", "", "stop after this simulated `TIME`: inf, 250us, 2s; a bare number is milliseconds")
	define(flags, &f.threads, wholeIn[int](0, maxThreads), "threads", "", "", "use `N` threads (default: all); the result is the same")
	define(flags, &f.speed, parseSpeed, "speed", "", "max", "run at `X` times real time")
	flags.StringArrayVar(&f.params, "set", nil, "set a parameter of the program, as `NAME=VALUE`")
	flags.BoolVar(&f.json, "json", false, "print the results as one JSON object")
	flags.StringVar(&f.series, "series", "", "write the metrics and counts over time to this CSV `FILE`")
	define(flags, &f.every, parseInterval, "every", "", "1ms", "the simulated `TIME` between rows of --series")
}

// drive runs a world that began loading at the given time, and returns what there is to report.
func (a *App) drive(ctx context.Context, w world.World, f *runFlags, loadBegan time.Time) (*report.Run, error) {
	until := cmp.Or(f.until, limit{world.Forever, "the default"})
	progress := report.NewProgress(a.Stderr, until.at)
	defer progress.Clear()
	options := runner.Options{Until: until.at, Speed: f.speed, Every: f.every, Progress: progress.Show}

	commit := func() error { return nil }
	if f.series != "" {
		file, err := atomicfile.Create(f.series)
		if err != nil {
			return nil, source.Errorf("--series: %v", err)
		}
		defer file.Discard()
		series := report.NewSeries(file)
		options.Sample, commit = func(at time.Duration) error { return series.Add(at, w.Stats()) }, file.Commit
	}

	// After the first Ctrl-C, a second ends the process, in case a handler never returns.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)

	began := time.Now()
	ending, err := runner.Run(ctx, w, options)
	running := time.Since(began)
	if err := cmp.Or(err, commit()); err != nil {
		return nil, err
	}
	return &report.Run{
		Ending: ending, Until: until.at, UntilOrigin: until.origin, Seed: f.seed.value, SeedOrigin: f.seed.origin,
		Simulated: w.Now(), Loading: began.Sub(loadBegan), Running: running, Digest: w.Digest(), Stats: w.Stats(),
	}, nil
}

func (a *App) print(r *report.Run, asJSON bool) error {
	if asJSON {
		return r.JSON().Write(a.Stdout)
	}
	return r.WriteText(a.Stdout)
}
