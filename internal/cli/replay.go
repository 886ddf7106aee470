package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/chart"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/viewer"
	"github.com/myriad/myriad/internal/worlds/modules/builtin"
	"github.com/myriad/myriad/internal/worlds/soccer/checkpoint"
	"github.com/myriad/myriad/internal/worlds/soccer/fork"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
)

// A builder returns a new world that has not yet run.
type builder = func() (world.World, error)

func (a *App) replayCommand(programs *catalog) *cobra.Command {
	var (
		view           viewFlags
		verify, asJSON bool
		threads, every int
	)
	cmd := &cobra.Command{
		Use:     "replay FILE",
		Short:   "Open a recording in the viewer, or check that it repeats",
		Example: "  myriad replay run.mcap\n  myriad replay run.mcap --verify",
		Args:    oneRecording,
		RunE: func(cmd *cobra.Command, args []string) error {
			if verify = verify || every > 0; asJSON && !verify {
				return usageError(cmd, "--json goes with --verify")
			}
			ctx, stop := untilInterrupted(cmd.Context())
			defer stop()
			return a.withRecording(ctx, args[0], func(r *record.Recording) error {
				build, err := a.builderOf(ctx, r, programs, threads)
				if !verify {
					return a.replay(ctx, r, build, err, &view)
				} else if err != nil {
					return err
				}
				return a.verify(ctx, r, build, asJSON, every)
			})
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&verify, "verify", false, "run it again, and fail at the first digest that differs")
	flags.BoolVar(&asJSON, "json", false, "print the verdict as one JSON object")
	define(flags, &every, wholeIn[int](1, 1<<31-1), "checkpoint-every", "", "", "verify a soccer run, and print its state after every `N` ticks as JSON")
	addThreadsFlag(flags, &threads)
	view.add(flags)
	return cmd
}

func oneRecording(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return usageError(cmd, "want one recording, such as run.mcap")
	}
	return nil
}

func (a *App) withRecording(ctx context.Context, path string, use func(*record.Recording) error) error {
	open := func(file string) error {
		r, err := record.Open(file)
		if err != nil {
			return err
		}
		defer func() { _ = r.Close() }() // it was only read
		if r.Path = path; r.Warning != nil {
			a.warn(r.Warning)
		}
		return use(r)
	}
	if fork.Recognizes(path) {
		return a.importing(ctx, path, open)
	}
	return open(path)
}

// builderOf returns the builder of a recording's world, or why this binary has none.
func (a *App) builderOf(ctx context.Context, r *record.Recording, programs *catalog, threads int) (builder, error) {
	switch r.Setup.World {
	case record.Modules:
		return a.modulesBuilder(ctx, r, "", programs), nil
	case record.Drone:
		return droneBuilder(ctx, r)
	case record.Soccer:
		return soccerBuilder(r)
	case record.Swarm:
		return swarmBuilder(r, threads)
	}
	return latticeBuilder(r, programs, threads)
}

func (a *App) replay(ctx context.Context, r *record.Recording, build builder, noBuilder error, f *viewFlags) error {
	commands, err := r.Commands()
	if err != nil {
		return err
	}
	source := map[string]viewer.Source{record.Lattice: latticeView, record.Soccer: soccerView, record.Swarm: swarmView, record.Modules: modulesView, record.Drone: modulesView}[r.Setup.World]
	if plots, err := builtin.PlotsOf(r.Stage.Graph, r.Messages()); err != nil {
		return err
	} else if plots != nil {
		source.Plots = func() chart.Figure { return plots }
	}
	switch {
	case source.NoRebuild != "":
	case noBuilder != nil:
		source.NoRebuild = noBuilder.Error()
	default:
		source.Rebuild = r.Checked(ctx, build)
	}
	source.Title = r.Setup.Title
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	v := viewer.Replay(viewer.Recording{
		Source: source, Stage: r.Stage, Timeline: r, Readings: r.Overview, Commands: commands, Failure: r.Failure,
	}, quit, f.options())
	if err := a.serve(v, f); err != nil {
		return err
	}
	defer v.Close()
	<-ctx.Done()
	return nil
}

func (a *App) verify(ctx context.Context, r *record.Recording, build builder, asJSON bool, checkpointEvery int) error {
	began := time.Now()
	w, err := build()
	if err != nil {
		return err
	}
	defer w.Close()
	loaded, write := time.Now(), func(verdict any) error { return json.NewEncoder(a.Stdout).Encode(verdict) }
	if m, isMatch := w.(*match.Match); isMatch && checkpointEvery > 0 {
		asJSON, write = true, checkpoint.Follow(m, checkpointEvery, a.Stdout).Close
	} else if checkpointEvery > 0 {
		return source.Errorf("--checkpoint-every is for soccer; for other worlds use myriad export --csv")
	}
	verdict, err := r.Verify(ctx, w)
	if err != nil {
		return err
	}
	if asJSON {
		var differsAt any
		if verdict.Err() != nil {
			differsAt = max(verdict.DiffersAt, 0).Seconds()
		}
		run := report.Run{
			Digest: verdict.Digest, Seed: r.Setup.Seed, Simulated: w.Now(), Loading: loaded.Sub(began), Running: time.Since(loaded),
			Facts: report.Object{
				{Key: "verified", Value: verdict.Err() == nil}, {Key: "differs_at_s", Value: differsAt},
				{Key: "digests", Value: verdict.Digests}, {Key: "commands", Value: verdict.Commands},
			},
		}
		err = write(run.Basics())
	} else if verdict.Err() == nil {
		_, err = fmt.Fprintf(a.Stdout, "%s repeats up to %s: %s and %s agree\n", r.Path,
			report.Duration(max(verdict.Agreed, 0)), source.Plural(verdict.Digests, "digest"), source.Plural(verdict.Commands, "command"))
	}
	if err != nil {
		return err
	}
	return verdict.Err()
}
