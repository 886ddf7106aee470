package cli

import (
	"context"
	"math"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/simulation"
)

type replayFlags struct {
	command.ViewFlags
	verify, json    bool
	threads         int
	checkpointEvery int
}

// replayCommand returns the command "myriad replay".
func replayCommand(c *command.Context) *cobra.Command {
	var f replayFlags
	cmd := &cobra.Command{
		Use:     "replay FILE",
		Short:   "Open a recording in the viewer, or check that it repeats",
		Example: "  myriad replay run.mcap\n  myriad replay run.mcap --verify",
		Args:    oneRecording,
		RunE: func(cmd *cobra.Command, args []string) error {
			f.verify = f.verify || f.checkpointEvery > 0
			if f.json && !f.verify {
				return command.UsageError(cmd, "--json goes with --verify")
			}
			ctx, stop := command.UntilInterrupted(cmd.Context())
			defer stop()
			return replay(ctx, c, args[0], &f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&f.verify, "verify", false, "run it again, and fail at the first digest that differs")
	flags.BoolVar(&f.json, "json", false, "print the verdict as one JSON object")
	flagvalue.Define(flags, &f.checkpointEvery, flagvalue.WholeIn[int](1, math.MaxInt32), "checkpoint-every", "", "",
		"verify a soccer run, and print its state after every `N` ticks as JSON")
	command.AddThreadsFlag(flags, &f.threads)
	f.Add(flags)
	return cmd
}

func oneRecording(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return command.UsageError(cmd, "want one recording, such as run.mcap")
	}
	return nil
}

// replay opens a recording, and shows or verifies it.
func replay(ctx context.Context, c *command.Context, path string, f *replayFlags) error {
	env := c.Env()
	env.Threads = f.threads
	r, err := simulation.OpenRecording(ctx, path, c.Kinds, env)
	if err != nil {
		return err
	}
	defer r.Close()
	if !f.verify {
		return r.View(ctx, c.Viewer(&f.ViewFlags))
	}

	spec, err := r.Spec()
	if err != nil {
		return err
	}
	if f.checkpointEvery > 0 {
		verify, hasCheckpoints := checkpointVerifiers[spec.Kind.Name]
		if !hasCheckpoints {
			return source.Errorf("--checkpoint-every is for soccer; for other worlds use myriad export --csv")
		}
		return verify(ctx, c, r, spec, f.checkpointEvery)
	}
	verification, err := r.Verify(ctx, spec, nil)
	if err != nil {
		return err
	}
	return c.PrintVerification(r.Path, verification, f.json)
}
