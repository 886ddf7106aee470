package latticecmd

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/child"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/worlds/lattice"
	"github.com/myriad/myriad/internal/worlds/lattice/hunt"
)

const huntHelp = `Run a lattice program on many shapes, orders of ids, seeds and delays, until one fails its
check, panics, never settles, or shows that modules share state. Then shrink that case, and save
it with the command that repeats it. With -c or --shape, only that shape is searched. --jitter
and --loss give the most that a case has. --target gives each shape a target of as many cells.`

type huntFlags struct {
	request hunt.Request
	seed    command.Seed
	json    bool
	// worker is set by the hidden flag with which a hunt starts its worker processes.
	worker string
}

// HuntCommand returns "myriad hunt", which searches for a run that breaks a program.
func HuntCommand(c *command.Context) *cobra.Command {
	f := &huntFlags{request: hunt.Request{
		Setup:      &lattice.Setup{Programs: c.Programs},
		WorkerArgs: []string{"hunt", "--worker=yes"},
	}}
	cmd := &cobra.Command{
		Use:     "hunt",
		Short:   "Search for a run that breaks a lattice program, and shrink it",
		Long:    huntHelp,
		Example: "  myriad hunt -p election\n  myriad hunt -p tree -k C3D --loss 5% --faults crash,cut",
		Args:    command.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.check(cmd); err != nil {
				return err
			}
			f.request.HasJitter = cmd.Flags().Changed("jitter")
			f.request.Env = c.Env()
			f.request.Env.Seed = f.seed.Value
			if f.worker != "" {
				return hunt.Serve(f.request.Setup, f.request.Env, os.Stdin, c.Stdout)
			}
			return runHunt(cmd.Context(), c, f)
		},
	}
	cmd.Flags().SortFlags = false
	f.addCaseFlags(cmd.Flags())
	f.addControlFlags(cmd.Flags())
	return cmd
}

// addCaseFlags defines the flags that say which cases are tried.
func (f *huntFlags) addCaseFlags(flags *pflag.FlagSet) {
	r := &f.request
	r.Setup.AddProgramFlags(flags)
	flags.Lookup("program").Usage = "the `PROGRAM` to hunt in: a name, a .meld or .bb file, or a C++ folder or file"

	// Without -c a hunt makes its own shapes, and does not look for config.xml.
	r.Setup.AddConfigFlags(flags)
	r.Setup.Config = ""
	flags.Lookup("config").DefValue = ""

	flagvalue.Define(flags, &r.MaxModules, flagvalue.WholeIn[int](1, 10_000), "modules", "", "24",
		"make shapes of up to `N` modules")
	flagvalue.Define(flags, &r.MinModules, flagvalue.WholeIn[int](1, 10_000), "min-modules", "", "1",
		"make shapes of at least `N` modules")
	flagvalue.Define(flags, &r.Runs, flagvalue.WholeIn[int](1, 1e9), "runs", "", "10000", "try `N` cases")
	command.AddSeedFlag(flags, &f.seed)

	r.Setup.AddFaultFlags(flags)
	flags.Lookup("jitter").Usage += " (default: the time of 100 messages)"
	flagvalue.Define(flags, &r.FaultVerbs, flagvalue.ListOf(flagvalue.OneOf(hunt.Verbs...)), "faults", "", "",
		"add up to three of these `FAULTS` to each case: "+strings.Join(hunt.Verbs, ","))
}

// addControlFlags defines the flags for limits and output.
func (f *huntFlags) addControlFlags(flags *pflag.FlagSet) {
	r := &f.request
	flagvalue.Define(flags, &r.Until, command.ParseLimit, "until", "s", "",
		"stop each run after this simulated `TIME`, for a program that is not meant to settle")
	flagvalue.Define(flags, &r.MaxEvents, flagvalue.WholeIn[int](1, 1<<53), "max-events", "", "",
		"take a run of more than `N` events as never settling (default: a million, or 10,000 a module)")
	flagvalue.Define(flags, &r.Timeout, flagvalue.Interval, "timeout", "", "20s",
		"take a run of more real `TIME` than this as hung")
	flagvalue.Define(flags, &r.ShrinkFor, source.ParseDuration, "shrink-for", "", "30s",
		"shrink for at most this real `TIME`")
	flags.BoolVar(&r.IsExact, "exactly", false, "try only the one case that the flags give")
	flags.StringVarP(&r.Folder, "out", "o", "found", "save the case in this `FOLDER`, or if that is taken in FOLDER-2")
	command.AddJobsFlag(flags, &r.Jobs)
	flags.BoolVar(&f.json, "json", false, "print the results as one JSON object")
	flagvalue.Hidden(flags, &f.worker, "worker")
}

// check refuses flags that are missing or contradict each other.
func (f *huntFlags) check(cmd *cobra.Command) error {
	setup := f.request.Setup
	hasWorld := setup.Config != "" || setup.Shape != nil
	switch {
	case setup.Program == "":
		return command.UsageError(cmd, "name a program with -p")
	case f.request.MinModules > f.request.MaxModules:
		return command.UsageError(cmd, "--min-modules is %d, above --modules, which is %d",
			f.request.MinModules, f.request.MaxModules)
	case f.request.IsExact && !hasWorld, setup.Scenario != "" && !f.request.IsExact:
		return command.UsageError(cmd, "--exactly needs -c, and --scenario needs --exactly")
	}
	return checkConfigFlags(cmd, setup)
}

// runHunt runs a hunt and prints its result. A finding is returned as an error, so the exit code is 1.
func runHunt(ctx context.Context, c *command.Context, f *huntFlags) error {
	ctx, stop := command.UntilInterrupted(ctx)
	defer stop()
	progress := report.NewCounter(c.Stderr, f.request.Runs)
	f.request.Progress = func(runs int, smallest *hunt.Finding) {
		if smallest == nil {
			progress.Count(runs, "runs")
		} else {
			progress.Say("shrinking: " + source.Plural(smallest.Modules, "module"))
		}
	}
	result, err := hunt.Run(ctx, f.request)
	progress.Clear()
	if result == nil {
		return err
	}
	if ctx.Err() != nil {
		c.Note("the hunt was interrupted; this is its result so far")
	}

	title := fmt.Sprintf("A hunt in %s, on %s", f.request.Setup.Program, result.Family.Name)
	printErr := c.Tell(f.json, huntObject(result, f.seed.Value), title, huntLines(result, f.seed.Value))
	if result.Smallest == nil {
		return errors.Join(err, printErr)
	}
	return errors.Join(err, printErr, errors.New(result.Smallest.Message))
}

// huntObject returns a hunt's result for --json.
func huntObject(result *hunt.Result, seed uint64) report.Object {
	found := result.Smallest
	object := report.Object{
		{Key: "seed", Value: seed},
		{Key: "runs", Value: result.Runs},
		{Key: "found", Value: found != nil},
	}
	if found == nil {
		return append(object, report.Field{Key: "refused", Value: result.Refusals})
	}
	return append(object, report.Object{
		{Key: "kind", Value: found.Kind},
		{Key: "message", Value: found.Message},
		{Key: "modules", Value: found.Modules},
		{Key: "faults", Value: len(found.Faults)},
		{Key: "messages_lost", Value: found.LostMessages},
		{Key: "world", Value: result.Saved.World},
		{Key: "recording", Value: result.Saved.Recording},
		{Key: "command", Value: result.Saved.Command},
	}...)
}

// huntLines returns a hunt's result as pairs of a name and a value.
func huntLines(result *hunt.Result, seed uint64) [][2]string {
	runs := source.Number(float64(result.Runs))
	if result.First == nil {
		lines := [][2]string{
			{"runs", runs + ", and none went wrong"},
			{"seed", fmt.Sprint(seed)},
		}
		if result.Refusals > 0 {
			refusals := source.Number(float64(result.Refusals))
			lines = append(lines, [2]string{"of those, not run", refusals + ", whose shape or faults were refused"})
		}
		return lines
	}

	lines := [][2]string{{"found", fmt.Sprintf("in run %s, with %s", runs, result.First)}}
	if result.Saved.Command == nil {
		return lines
	}
	replay := append(child.Launcher(), "replay", result.Saved.Recording)
	return append(lines,
		[2]string{"shrunk to", result.Smallest.String()},
		[2]string{"repeat it", source.ShellLine(result.Saved.Command...)},
		[2]string{"watch it", source.ShellLine(replay...)},
	)
}
