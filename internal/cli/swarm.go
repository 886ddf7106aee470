package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/viewer"
	"github.com/myriad/myriad/internal/worlds/swarm"
)

// usualSteps is the length of a headless run that is given none, since most programs never end.
const usualSteps = 100

var swarmView = viewer.Source{SavedAs: "robots_*.csv", Check: swarm.Check}

type swarmFlags struct {
	runFlags
	swarmSetup
	steps *int
	goals []*swarm.Goal
	trace string
}

func (a *App) swarmCommand() *cobra.Command {
	var f swarmFlags
	cmd := &cobra.Command{
		Use:   "swarm",
		Short: "Run a FollowMe program on a swarm of robots",
		Long: "Run a FollowMe program on robots on a plane. With no flags, start empty and set up in the viewer.\n\n" +
			"-p and the flags that add robots may be repeated, as GROUP=VALUE, to give each group its own program.",
		Example: `  myriad swarm
  myriad swarm --env arena.txt -p explore.txt --random 200
  myriad swarm -t -p lead=lead.txt -p flock.txt --random lead=5 --random 1000 --steps 500 --csv paths.csv
  myriad swarm -t --env arena.txt -p answer.txt --robots start.csv --goal "all in home by 50"`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.check(cmd); err != nil {
				return err
			} else if f.steps != nil && f.until != (limit{}) {
				return usageError(cmd, "--steps and -s both say how long to run; choose one")
			} else if f.params != nil {
				return usageError(cmd, "a swarm has no parameters to --set")
			}
			if !cmd.Flags().Changed("every") {
				f.every = time.Nanosecond
			}
			return a.runSwarm(cmd.Context(), &f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	f.swarmSetup.add(flags)
	define(flags, &f.steps, func(text string) (*int, error) {
		steps, err := wholeIn[int](0, math.MaxInt64)(text)
		return &steps, err
	}, "steps", "", "", fmt.Sprintf("stop after `N` steps (default with -t: the goals' last, or %d)", usualSteps))
	flags.Func("goal", "exit with 1 unless this `GOAL` is met: \"all in home by 50\", \"80% signalling found\"", func(text string) error {
		goal, err := swarm.ParseGoal(text)
		f.goals = append(f.goals, goal)
		return err
	})
	flags.StringVar(&f.trace, "csv", "", "write step,robot,x,y,signals for every step to this `FILE`")
	f.runFlags.add(flags)
	flags.Lookup("set").Hidden, flags.Lookup("every").DefValue = true, "each step"
	return cmd
}

func (f *swarmFlags) limit(s *swarm.Swarm) (limit, error) {
	steps, origin := swarm.StepsFor(f.goals, usualSteps), "from --goal"
	switch {
	case f.steps != nil:
		steps, origin = int64(*f.steps), "from --steps"
	case f.until != limit{} || !f.headless:
		return f.until, nil
	case f.goals == nil:
		steps, origin = usualSteps, fmt.Sprintf("the default of %d steps", usualSteps)
	}
	if at := s.AfterSteps(uint64(steps)); at < world.Forever {
		return limit{at, origin}, nil
	}
	return limit{}, source.Errorf("%d steps of %g s are more than the limit of 290 years", steps, f.pace)
}

func (f *swarmFlags) title() string {
	names := []string{"swarm"}
	for _, path := range f.programs.values {
		names = append(names, filepath.Base(path))
	}
	return strings.Join(names, ", ")
}

func (a *App) runSwarm(ctx context.Context, f *swarmFlags) error {
	began := time.Now()
	build := func(files source.Opener, warn func(error)) (*swarm.Swarm, error) {
		return f.build(f.seed.value, f.threads, files, warn)
	}
	files := f.files(a.files)
	if !f.headless { // for the past's details
		files = f.inputs.Keeping(a.files)
	}
	s, err := build(files, a.warn)
	if err != nil {
		return err
	}
	if f.until, err = f.limit(s); err != nil {
		return err
	}
	a.doubtSwarm(s, f)
	commit, discard, err := f.observe(s)
	if err != nil {
		return err
	}
	defer discard()
	j := &job{setup: record.Setup{World: record.Swarm, Seed: f.seed.value, Options: f.options, Title: f.title()}, world: s, view: swarmView, loadBegan: began}
	j.view.Rebuild = func() (world.World, error) { return build(f.inputs.Open, nil) }
	run, err := a.drive(ctx, j, &f.runFlags)
	if run == nil {
		return err
	}
	run.Threads = parallel.Threads(f.threads)
	unmet := reportGoals(f.goals, run)
	return errors.Join(err, commit(), a.print(run, f.json), s.Fault(), unmet)
}

func (a *App) doubtSwarm(s *swarm.Swarm, f *swarmFlags) {
	withoutRobots, withoutProgram := s.UnusedPrograms()
	if f.headless && f.scenario == "" {
		if new(s.Stats()).Count("robots") == 0 {
			a.warn(errors.New("there are no robots; add some with --robots or --random"))
		}
		for _, group := range withoutRobots {
			a.warn(fmt.Errorf("the group %s has a program and no robots", group))
		}
	}
	for _, group := range withoutProgram {
		a.warn(fmt.Errorf("the group %s has no program; give it one with -p %[1]s=FILE", group))
	}
}

// observe sets the goals and the trace to follow a run.
func (f *swarmFlags) observe(s *swarm.Swarm) (commit func() error, discard func(), err error) {
	for _, g := range f.goals {
		err = errors.Join(err, g.Check(s))
	}
	for _, input := range slices.Concat(f.tables.values, f.programs.values, []string{f.environment, f.series, f.recording}) {
		err = errors.Join(err, atomicfile.Distinct(f.trace, input))
	}
	var trace *atomicfile.File
	commit, discard = func() error { return nil }, func() {}
	if err == nil && f.trace != "" {
		if trace, err = atomicfile.Create(f.trace); err != nil {
			return nil, nil, source.Errorf("--csv: %v", err)
		}
		commit, discard = trace.Commit, trace.Discard
		_, err = trace.WriteString(swarm.TraceHeader)
	}
	s.Observe = func() error {
		for _, g := range f.goals {
			g.Observe(s)
		}
		if trace == nil {
			return nil
		}
		return s.Trace(trace.Writer)
	}
	return commit, discard, err
}

func reportGoals(goals []*swarm.Goal, run *report.Run) (unmet error) {
	var list []report.Object
	for _, g := range goals {
		var step any
		verdict := fmt.Sprintf("not met: at best %d of the %d that it takes", g.Best, g.Wanted)
		if g.MetAt >= 0 {
			step, verdict = g.MetAt, fmt.Sprint("met at step ", g.MetAt)
		} else {
			unmet = errors.Join(unmet, fmt.Errorf("the goal %s is %s", source.Quote(g.Text), verdict))
		}
		list = append(list, report.Object{{Key: "goal", Value: g.Text}, {Key: "met", Value: g.MetAt >= 0}, {Key: "step", Value: step}, {Key: "best", Value: g.Best}})
		run.Remarks = append(run.Remarks, [2]string{"goal", g.Text + ": " + verdict})
	}
	if list != nil {
		run.Facts = append(run.Facts, report.Field{Key: "goals", Value: list})
	}
	return unmet
}
