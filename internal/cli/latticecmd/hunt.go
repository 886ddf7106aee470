package latticecmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/worlds/lattice"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/child"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/hunt"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
)

type huntFlags struct {
	hunt.Hunt
	// setup gives the program, perhaps a fixed shape, and the most loss and jitter that a case may have.
	setup                 lattice.Setup
	out, worker           string
	seed                  command.Seed
	until                 world.Limit
	runs, mostEvents      int
	shrinkFor             time.Duration
	isExact, json, jitter bool
}

// HuntCommand returns "myriad hunt", which searches for a run that breaks a program.
func HuntCommand(c *command.Context) *cobra.Command {
	f := huntFlags{setup: lattice.Setup{Programs: c.Programs}}
	cmd := &cobra.Command{
		Use:   "hunt",
		Short: "Search for a run that breaks a lattice program, and shrink it",
		Long: `Run a lattice program on many shapes, orders of ids, seeds and delays, until one fails its check, panics, never
settles, or shows that modules share state. Then shrink that case, and save it with the command that repeats it.
With -c or --shape, only that shape is searched. --jitter and --loss give the most that a case has.`,
		Example: "  myriad hunt -p election\n  myriad hunt -p tree -k C3D --loss 5% --faults crash,cut",
		Args:    command.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			f.jitter = cmd.Flags().Changed("jitter")
			switch hasWorld := f.setup.Config != "" || f.setup.Shape != nil; {
			case f.setup.Program == "":
				return command.UsageError(cmd, "name a program with -p")
			case f.isExact && !hasWorld || f.setup.Scenario != "" && !f.isExact:
				return command.UsageError(cmd, "--exactly needs -c, and --scenario needs --exactly")
			}
			if err := checkConfigFlags(cmd, &f.setup); err != nil {
				return err
			}
			return runHunt(cmd.Context(), c, &f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	f.setup.AddProgramFlags(flags)
	flags.Lookup("program").Usage = "the `PROGRAM` to hunt in: a name, or a .meld or .bb file"
	f.setup.AddConfigFlags(flags)
	f.setup.Config = ""
	flags.Lookup("config").DefValue = ""
	flagvalue.Define(flags, &f.Modules, flagvalue.WholeIn[int](1, 10_000), "modules", "", "24", "make shapes of up to `N` modules")
	flagvalue.Define(flags, &f.runs, flagvalue.WholeIn[int](1, 1e9), "runs", "", "10000", "try `N` cases")
	command.AddSeedFlag(flags, &f.seed)
	f.setup.AddFaultFlags(flags)
	flags.Lookup("jitter").Usage += " (default: the time of 100 messages)"
	flagvalue.Define(flags, &f.Verbs, flagvalue.ListOf(flagvalue.OneOf(hunt.Verbs...)), "faults", "", "", "add up to three of these `FAULTS` to each case: "+strings.Join(hunt.Verbs, ","))
	flagvalue.Define(flags, &f.until, command.ParseLimit, "until", "s", "", "stop each run after this simulated `TIME`, for a program that is not meant to settle")
	flagvalue.Define(flags, &f.mostEvents, flagvalue.WholeIn[int](1, 1<<53), "max-events", "", "", "take a run of more than `N` events as never settling (default: a million, or 10,000 a module)")
	flagvalue.Define(flags, &f.Patience, flagvalue.Interval, "timeout", "", "20s", "take a run of more real `TIME` than this as hung")
	flagvalue.Define(flags, &f.shrinkFor, source.ParseDuration, "shrink-for", "", "30s", "shrink for at most this real `TIME`")
	flags.BoolVar(&f.isExact, "exactly", false, "try only the one case that the flags give")
	flags.StringVarP(&f.out, "out", "o", "found", "save the case in this `FOLDER`, or if that is taken in FOLDER-2")
	command.AddJobsFlag(flags, &f.Jobs)
	flags.BoolVar(&f.json, "json", false, "print the results as one JSON object")
	flagvalue.Hidden(flags, &f.worker, "worker")
	return cmd
}

func runHunt(ctx context.Context, c *command.Context, f *huntFlags) error {
	env := c.Env()
	env.Seed = f.seed.Value
	// The saved command repeats the parameters as they were typed, without the defaults that loading adds.
	f.Params = slices.Clone(f.setup.Params)
	definition, err := f.setup.LoadProgram(env)
	if err != nil {
		return err
	}
	if f.worker != "" {
		return hunt.Serve(definition, os.Stdin, c.Stdout)
	}
	settings, err := setUpHunt(f, definition, env)
	if err != nil {
		return err
	}
	defer f.Close()
	ctx, stop := command.UntilInterrupted(ctx)
	defer stop()
	progress := report.NewCounter(c.Stderr, f.runs)
	f.Progress = func(best *hunt.Finding) {
		if best == nil {
			progress.Count(f.Runs, "runs")
		} else {
			progress.Say("shrinking: " + source.Plural(best.Modules, "module"))
		}
	}
	var found *hunt.Finding
	if f.isExact {
		found, err = f.Try(ctx, hunt.CaseOf(f.World, settings))
	} else {
		found, err = f.Search(ctx, f.runs)
	}
	runs, first, saved := f.Runs, found, hunt.Saved{}
	if found != nil && !f.isExact {
		limit, cancel := context.WithTimeout(ctx, f.shrinkFor)
		defer cancel()
		if found, err = f.Shrink(limit, found); err == nil {
			saved, err = f.Save(context.WithoutCancel(ctx), found, f.out, child.Launcher(), f.setup.Program)
		}
	}
	if progress.Clear(); found == nil && err != nil {
		return err
	}
	return errors.Join(err, tellHunt(c, f, runs, first, found, saved))
}

// setUpHunt fills in the search from the flags, and returns the settings of the one case that they give.
func setUpHunt(f *huntFlags, definition *program.Definition, env world.Env) (engine.Settings, error) {
	chosen, err := f.setup.ChosenFamily()
	if err != nil {
		return engine.Settings{}, err
	}
	f.Family = cmp.Or(chosen, definition.Family, family.BB)
	f.Path = "shape.xml"
	if f.setup.Config != "" || f.setup.Shape != nil {
		f.World, err = f.setup.LoadConfig(env, definition.Family)
		if err != nil {
			return engine.Settings{}, err
		}
		f.Family = f.World.Family
		f.Path = f.setup.Config
		f.Modules = f.World.Modules.Len()
		if f.World.TimeLimit > 0 {
			f.until = cmp.Or(f.until, world.Limit{At: f.World.TimeLimit})
		}
	}

	f.Jitter = f.setup.Jitter
	if !f.jitter {
		f.Jitter = 100 * hunt.MessageTime(f.Family).Round(time.Microsecond)
	}
	f.Seed = f.seed.Value
	f.Loss = f.setup.Loss
	f.KeepConnected = f.setup.KeepConnected
	f.RadioRange = f.setup.RadioRange
	f.Until = cmp.Or(f.until, world.Limit{At: world.Forever}).At
	f.MostEvents = uint64(cmp.Or(f.mostEvents, max(1e6, 1e4*f.Modules)))

	self, err := os.Executable()
	if err != nil {
		return engine.Settings{}, err
	}
	f.Worker = []string{self, "hunt", "--worker=yes", "--program=" + f.setup.Program}
	for _, param := range f.Params {
		f.Worker = append(f.Worker, "--set="+param)
	}
	return f.setup.LoadSettings(env, f.Family)
}

func tellHunt(c *command.Context, f *huntFlags, runs int, first, found *hunt.Finding, saved hunt.Saved) error {
	title, count := fmt.Sprintf("A hunt in %s, on %s", f.setup.Program, f.Family.Name), source.Number(float64(runs))
	object := report.Object{{Key: "seed", Value: f.Seed}, {Key: "runs", Value: runs}, {Key: "found", Value: found != nil}}
	if found == nil {
		lines := [][2]string{{"runs", count + ", and none went wrong"}, {"seed", fmt.Sprint(f.Seed)}}
		if f.Refusals > 0 {
			lines = append(lines, [2]string{"of those, not run", source.Number(float64(f.Refusals)) + ", whose shape or faults were refused"})
		}
		return c.Tell(f.json, append(object, report.Field{Key: "refused", Value: f.Refusals}), title, lines)
	}
	object = append(object, report.Object{
		{Key: "kind", Value: found.Kind}, {Key: "message", Value: found.Message}, {Key: "modules", Value: found.Modules}, {Key: "faults", Value: len(found.Faults)},
		{Key: "messages_lost", Value: found.Lost}, {Key: "world", Value: saved.World}, {Key: "recording", Value: saved.Recording}, {Key: "command", Value: saved.Command},
	}...)
	lines := [][2]string{{"found", fmt.Sprintf("in run %s, with %s", count, first)}}
	if saved.Command != nil {
		lines = append(lines, [][2]string{
			{"shrunk to", found.String()}, {"repeat it", source.ShellLine(saved.Command...)}, {"watch it", source.ShellLine(append(child.Launcher(), "replay", saved.Recording)...)},
		}...)
	}
	return errors.Join(c.Tell(f.json, object, title, lines), errors.New(found.Message))
}
