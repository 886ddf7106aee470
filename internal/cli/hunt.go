package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/child"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/hunt"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
)

type huntFlags struct {
	worldFlags
	hunt.Hunt
	faults                faultFlags
	program, out, worker  string
	seed                  seed
	until                 limit
	runs, mostEvents      int
	shrinkFor             time.Duration
	isExact, json, jitter bool
}

func (a *App) huntCommand(programs *catalog) *cobra.Command {
	var f huntFlags
	cmd := &cobra.Command{
		Use:   "hunt",
		Short: "Search for a run that breaks a lattice program, and shrink it",
		Long: `Run a lattice program on many shapes, orders of ids, seeds and delays, until one fails its check, panics, never
settles, or shows that modules share state. Then shrink that case, and save it with the command that repeats it.
With -c or --shape, only that shape is searched. --jitter and --loss give the most that a case has.`,
		Example: "  myriad hunt -p election\n  myriad hunt -p tree -k C3D --loss 5% --faults crash,cut",
		Args:    noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			f.jitter = cmd.Flags().Changed("jitter")
			switch hasWorld := f.path != "" || f.shape != nil; {
			case f.program == "":
				return usageError(cmd, "name a program with -p")
			case f.isExact && !hasWorld || f.faults.scenario != "" && !f.isExact:
				return usageError(cmd, "--exactly needs -c, and --scenario needs --exactly")
			}
			if err := f.check(cmd); err != nil {
				return err
			}
			return a.hunt(cmd.Context(), &f, programs)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&f.program, "program", "p", programs.defaultName(), "the `PROGRAM` to hunt in: a name, or a .meld or .bb file")
	flags.StringArrayVar(&f.Params, "set", nil, "set a parameter of the program, as `NAME=VALUE`")
	f.add(flags)
	f.path, flags.Lookup("config").DefValue = "", ""
	define(flags, &f.Modules, wholeIn[int](1, 10_000), "modules", "", "24", "make shapes of up to `N` modules")
	define(flags, &f.runs, wholeIn[int](1, 1e9), "runs", "", "10000", "try `N` cases")
	addSeedFlag(flags, &f.seed)
	f.faults.add(flags)
	flags.Lookup("jitter").Usage += " (default: the time of 100 messages)"
	define(flags, &f.Verbs, listOf(oneOf(hunt.Verbs...)), "faults", "", "", "add up to three of these `FAULTS` to each case: "+strings.Join(hunt.Verbs, ","))
	define(flags, &f.until, parseLimit, "until", "s", "", "stop each run after this simulated `TIME`, for a program that is not meant to settle")
	define(flags, &f.mostEvents, wholeIn[int](1, 1<<53), "max-events", "", "", "take a run of more than `N` events as never settling (default: a million, or 10,000 a module)")
	define(flags, &f.Patience, parseInterval, "timeout", "", "20s", "take a run of more real `TIME` than this as hung")
	define(flags, &f.shrinkFor, source.ParseDuration, "shrink-for", "", "30s", "shrink for at most this real `TIME`")
	flags.BoolVar(&f.isExact, "exactly", false, "try only the one case that the flags give")
	flags.StringVarP(&f.out, "out", "o", "found", "save the case in this `FOLDER`, or if that is taken in FOLDER-2")
	addJobsFlag(flags, &f.Jobs)
	flags.BoolVar(&f.json, "json", false, "print the results as one JSON object")
	addHiddenFlag(flags, &f.worker, "worker")
	return cmd
}

func (a *App) hunt(ctx context.Context, f *huntFlags, programs *catalog) error {
	d, err := programs.choose(f.program, f.Params, nil, a.warn)
	if err != nil {
		return err
	} else if f.worker != "" {
		return hunt.Serve(d, os.Stdin, a.Stdout)
	} else if err := a.setUpHunt(f, d); err != nil {
		return err
	}
	defer f.Close()
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	progress := report.NewCounter(a.Stderr, f.runs)
	f.Progress = func(best *hunt.Finding) {
		if best == nil {
			progress.Count(f.Runs, "runs")
		} else {
			progress.Say("shrinking: " + source.Plural(best.Modules, "module"))
		}
	}
	var found *hunt.Finding
	if f.isExact {
		found, err = f.Try(ctx, hunt.CaseOf(f.World, f.faults.Settings))
	} else {
		found, err = f.Search(ctx, f.runs)
	}
	runs, first, saved := f.Runs, found, hunt.Saved{}
	if found != nil && !f.isExact {
		limit, cancel := context.WithTimeout(ctx, f.shrinkFor)
		defer cancel()
		if found, err = f.Shrink(limit, found); err == nil {
			saved, err = f.Save(context.WithoutCancel(ctx), found, f.out, child.Launcher(), f.program)
		}
	}
	if progress.Clear(); found == nil && err != nil {
		return err
	}
	return errors.Join(err, a.tellHunt(f, runs, first, found, saved))
}

func (a *App) setUpHunt(f *huntFlags, d *program.Definition) (err error) {
	f.Family, f.Path = cmp.Or(f.family, d.Family, family.BB), "shape.xml"
	if files := f.opener(nil, func() *family.Family { return d.Family }, f.seed.value); f.path != "" {
		if f.World, err = a.load(&f.worldFlags, config.Options{Fallback: d.Family, Seed: f.seed.value, Files: files}); err != nil {
			return err
		}
		f.Family, f.Path, f.Modules = f.World.Family, f.path, f.World.Modules.Len()
		if f.World.TimeLimit > 0 {
			f.until = cmp.Or(f.until, limit{at: f.World.TimeLimit})
		}
	}
	if f.Jitter = f.faults.Jitter; !f.jitter {
		f.Jitter = 100 * hunt.MessageTime(f.Family).Round(time.Microsecond)
	}
	f.Seed, f.faults.Seed, f.Loss, f.KeepConnected, f.RadioRange = f.seed.value, f.seed.value, f.faults.Loss, f.faults.KeepConnected, f.faults.RadioRange
	f.Until, f.MostEvents = cmp.Or(f.until, limit{at: world.Forever}).at, uint64(cmp.Or(f.mostEvents, max(1e6, 1e4*f.Modules)))
	self, err := os.Executable()
	f.Worker = []string{self, "hunt", "--worker=yes", "--program=" + f.program}
	for _, param := range f.Params {
		f.Worker = append(f.Worker, "--set="+param)
	}
	return cmp.Or(err, f.faults.complete(&config.Config{Family: f.Family}, nil))
}

func (a *App) tellHunt(f *huntFlags, runs int, first, found *hunt.Finding, saved hunt.Saved) error {
	title, count := fmt.Sprintf("A hunt in %s, on %s", f.program, f.Family.Name), source.Number(float64(runs))
	object := report.Object{{Key: "seed", Value: f.Seed}, {Key: "runs", Value: runs}, {Key: "found", Value: found != nil}}
	if found == nil {
		lines := [][2]string{{"runs", count + ", and none went wrong"}, {"seed", fmt.Sprint(f.Seed)}}
		if f.Refusals > 0 {
			lines = append(lines, [2]string{"of those, not run", source.Number(float64(f.Refusals)) + ", whose shape or faults were refused"})
		}
		return a.tell(f.json, append(object, report.Field{Key: "refused", Value: f.Refusals}), title, lines)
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
	return errors.Join(a.tell(f.json, object, title, lines), errors.New(found.Message))
}
