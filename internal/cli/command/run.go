package command

import (
	"context"
	"fmt"
	"os"
	"strconv"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/services/sweep"
	"github.com/myriad/myriad/internal/services/viewer"
)

// A Job holds what a world's own command adds to a run. The zero value adds nothing.
type Job struct {
	// Plan is set for a world that starts by itself. The flags can still change its speed.
	Plan *runner.Plan
	// PrintsOutput says that the run writes to the terminal, so a progress bar would be in its way.
	PrintsOutput bool
	// Attach is as in simulation.Options.
	Attach func(*runner.Control) (detach func(), err error)
	// ViewerListeners follow the run only if it is in the viewer.
	ViewerListeners []runner.Listener
}

// RunEnv returns the environment for loading the set-up of a run.
func (c *Context) RunEnv(f *RunFlags) world.Env {
	env := c.Env()
	env.Seed = f.Seed.Value
	// A sweep asks for the model version that it began with. Otherwise this is 0, for the newest.
	env.Model, _ = strconv.Atoi(os.Getenv(sweep.ModelVariable))
	env.Threads = f.Threads
	env.Files = world.NewFiles(c.Files, f.Recording != "")
	return env
}

// Run runs a simulation as the flags say, in the terminal or in the viewer, until it ends or
// is interrupted. Its results are those of simulation.Simulation.Run.
func (c *Context) Run(ctx context.Context, s *simulation.Simulation, f *RunFlags, job Job) (*report.Run, error) {
	// Signals are caught before any client is told where to connect.
	ctx, stop := UntilInterrupted(ctx)
	defer stop()

	options := simulation.Options{
		Limit:          f.Limit,
		Plan:           c.plan(f, job.Plan),
		Recording:      f.Recording,
		Series:         f.Series,
		SeriesInterval: f.SeriesInterval,
		Attach:         job.Attach,
	}
	if options.Recording == UnnamedRecording {
		path, err := atomicfile.Reserve("replay_*.mcap")
		if err != nil {
			return nil, err
		}
		defer removeIfEmpty(path)
		options.Recording = path
		c.Note("recording to %s", path)
	}
	if !f.Headless {
		options.Viewer = c.Viewer(&f.ViewFlags)
		options.Listeners = job.ViewerListeners
	} else if !job.PrintsOutput && f.Profile == "" {
		progress := report.NewProgress(c.Stderr, s.LimitFor(f.Limit).At)
		defer progress.Clear()
		options.Progress = progress.Show
	}

	var run *report.Run
	var err error
	if f.Profile != "" {
		run, err = c.runWithProfile(ctx, s, options, f.Profile)
	} else {
		run, err = s.Run(ctx, options)
	}
	if run != nil {
		run.SeedOrigin = f.Seed.Origin
	}
	return run, err
}

// removeIfEmpty gives up a reserved name if nothing was written under it, as when the run never began.
func removeIfEmpty(path string) {
	if info, err := os.Stat(path); err == nil && info.Size() == 0 {
		_ = os.Remove(path) // The run's own error matters more.
	}
}

// plan lays the flags over a world's own plan, which may be nil. Without one, a run goes flat
// out in the terminal, and waits for the user in the viewer.
func (c *Context) plan(f *RunFlags, own *runner.Plan) runner.Plan {
	var plan runner.Plan
	switch {
	case own != nil:
		plan = *own
	case f.Headless:
		plan.Speed = 0
	case c.DemoSpeed > 0:
		plan.Speed = c.DemoSpeed
	default:
		plan.Speed = 1
		plan.IsPaused = !f.Realtime && !f.Fastest
	}
	switch {
	case f.Speed != nil:
		plan.Speed = *f.Speed
	case f.Fastest:
		plan.Speed = 0
	case f.Realtime:
		plan.Speed = 1
	}
	plan.Exits = f.Exit || f.Headless
	return plan
}

// Viewer returns options that serve the viewer, print its address, and open it in a browser.
func (c *Context) Viewer(f *ViewFlags) *simulation.Viewer {
	return &simulation.Viewer{
		Options: viewer.Options{Fullscreen: f.Fullscreen, NoShadows: f.NoShadows},
		Listen:  f.Listen,
		Ready: func(address string) {
			fmt.Fprintln(c.Stderr, "viewer:", address)
			if f.NoOpen {
				return
			}
			if err := viewer.OpenBrowser(address); err != nil {
				c.Note("open that address in a browser (%v), or run in the terminal with -t", err)
			}
		},
	}
}
