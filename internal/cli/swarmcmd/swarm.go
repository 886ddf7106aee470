// Package swarmcmd is "myriad swarm".
package swarmcmd

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/swarm"
)

// defaultSteps is the length of a headless run that is given none, since most programs never end.
const defaultSteps = 100

type runFlags struct {
	command.RunFlags
	setup swarm.Flags
	// steps is nil unless --steps is given.
	steps *int
	goals []*swarm.Goal
	trace string
}

// Command returns "myriad swarm".
func Command(c *command.Context, kind *world.Kind) *cobra.Command {
	var f runFlags
	cmd := &cobra.Command{
		Use:   kind.Name,
		Short: kind.Summary,
		Long: "Run a FollowMe program on robots on a plane. With no flags, start empty and set up in the viewer.\n\n" +
			"-p and the flags that add robots may be repeated, as GROUP=VALUE, to give each group its own program.",
		Example: `  myriad swarm
  myriad swarm --env arena.txt -p explore.txt --random 200
  myriad swarm -t -p lead=lead.txt -p flock.txt --random lead=5 --random 1000 --steps 500 --csv paths.csv
  myriad swarm -t --env arena.txt -p answer.txt --robots start.csv --goal "all in home by 50"`,
		Args: command.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.check(cmd); err != nil {
				return err
			}
			if !cmd.Flags().Changed("every") {
				// Rows are written only when something has happened, so this gives one for each step.
				f.SeriesInterval = time.Nanosecond
			}
			return run(cmd.Context(), c, kind, &f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	f.setup.Add(flags)
	flagvalue.Define(flags, &f.steps, flagvalue.Optional(flagvalue.WholeIn[int](0, math.MaxInt64)), "steps", "", "",
		fmt.Sprintf("stop after `N` steps (default with -t: the goals' last, or %d)", defaultSteps))
	flags.Func("goal", "exit with 1 unless this `GOAL` is met: \"all in home by 50\", \"80% signalling found\"", func(text string) error {
		goal, err := swarm.ParseGoal(text)
		f.goals = append(f.goals, goal)
		return err
	})
	flags.StringVar(&f.trace, "csv", "", "write step,robot,x,y,signals for every step to this `FILE`")
	f.Add(flags)
	flags.Lookup("every").DefValue = "each step"
	// The other worlds have --set, so it gets a better answer here than "unknown flag".
	flagvalue.Hidden(flags, new(string), "set")
	return cmd
}

func (f *runFlags) check(cmd *cobra.Command) error {
	if err := f.Check(cmd); err != nil {
		return err
	}
	if f.steps != nil && f.Limit != (world.Limit{}) {
		return command.UsageError(cmd, "--steps and -s both say how long to run; choose one")
	}
	if cmd.Flags().Changed("set") {
		return command.UsageError(cmd, "a swarm has no parameters to --set")
	}
	return nil
}

func run(ctx context.Context, c *command.Context, kind *world.Kind, f *runFlags) error {
	setup, err := f.setup.Setup()
	if err != nil {
		return err
	}
	s, err := simulation.Start(ctx, simulation.Spec{Kind: kind, Setup: setup, Env: c.RunEnv(&f.RunFlags)})
	if err != nil {
		return err
	}
	defer s.Close()
	robots := s.World.(*swarm.Swarm)
	f.Limit, err = f.limitFor(robots, setup.StepSeconds)
	if err != nil {
		return err
	}
	warnOfUnusedParts(c, robots, f.Headless && setup.Scenario == "")

	for _, goal := range f.goals {
		err = errors.Join(err, goal.Check(robots))
	}
	for _, other := range append(s.Env.Files.OnDisk(), f.Series, f.Recording) {
		err = errors.Join(err, atomicfile.Distinct(f.trace, other))
	}
	if err != nil {
		return err
	}
	trace, err := createTrace(f.trace)
	if err != nil {
		return err
	}
	if trace != nil {
		defer trace.Discard()
	}
	robots.Observe = func() error { return observe(robots, f.goals, trace) }

	result, err := c.Run(ctx, s, &f.RunFlags, command.Job{})
	if result == nil {
		return err
	}
	if trace != nil {
		err = errors.Join(err, trace.Commit())
	}
	unmet := reportGoals(f.goals, result)
	return errors.Join(err, c.Print(result, f.JSON), unmet)
}

// limitFor returns the run's time limit. A run in the viewer has none unless it is asked for.
func (f *runFlags) limitFor(robots *swarm.Swarm, stepSeconds float64) (world.Limit, error) {
	var steps int64
	var origin string
	switch {
	case f.steps != nil:
		steps = int64(*f.steps)
		origin = "from --steps"
	case f.Limit != world.Limit{} || !f.Headless:
		return f.Limit, nil
	case f.goals != nil:
		steps = swarm.StepsFor(f.goals, defaultSteps)
		origin = "from --goal"
	default:
		steps = defaultSteps
		origin = fmt.Sprintf("the default of %d steps", defaultSteps)
	}
	at := robots.AfterSteps(uint64(steps))
	if at == world.Forever {
		return world.Limit{}, source.Errorf("%d steps of %g s are more than the limit of 290 years", steps, stepSeconds)
	}
	return world.Limit{At: at, Origin: origin}, nil
}

// warnOfUnusedParts warns of groups that lack a program. If no robot can be added later, it also
// warns of programs that lack robots.
func warnOfUnusedParts(c *command.Context, robots *swarm.Swarm, isPopulationFinal bool) {
	withoutRobots, withoutProgram := robots.UnusedPrograms()
	if isPopulationFinal {
		if stats := robots.Stats(); stats.Count("robots") == 0 {
			c.Warn(errors.New("there are no robots; add some with --robots or --random"))
		}
		for _, group := range withoutRobots {
			c.Warn(fmt.Errorf("the group %s has a program and no robots", group))
		}
	}
	for _, group := range withoutProgram {
		c.Warn(fmt.Errorf("the group %s has no program; give it one with -p %[1]s=FILE", group))
	}
}

// createTrace starts the file of --csv. It returns nil if the path is empty.
func createTrace(path string) (*atomicfile.File, error) {
	if path == "" {
		return nil, nil
	}
	trace, err := atomicfile.Create(path)
	if err != nil {
		return nil, source.Errorf("--csv: %v", err)
	}
	// The writer is buffered, so an error shows at Commit.
	_, _ = trace.WriteString(swarm.TraceHeader)
	return trace, nil
}

// observe shows one step to the goals, and writes it to the trace if there is one.
func observe(robots *swarm.Swarm, goals []*swarm.Goal, trace *atomicfile.File) error {
	for _, goal := range goals {
		goal.Observe(robots)
	}
	if trace == nil {
		return nil
	}
	return robots.Trace(trace.Writer)
}

// reportGoals adds the goals to a report, and returns an error for each one that is not met.
func reportGoals(goals []*swarm.Goal, result *report.Run) (unmet error) {
	var list []report.Object
	for _, goal := range goals {
		isMet := goal.MetAt >= 0
		var step any
		var verdict string
		if isMet {
			step = goal.MetAt
			verdict = fmt.Sprint("met at step ", goal.MetAt)
		} else {
			verdict = fmt.Sprintf("not met: at best %d of the %d that it takes", goal.Best, goal.Wanted)
			unmet = errors.Join(unmet, fmt.Errorf("the goal %s is %s", source.Quote(goal.Text), verdict))
		}
		list = append(list, report.Object{
			{Key: "goal", Value: goal.Text},
			{Key: "met", Value: isMet},
			{Key: "step", Value: step},
			{Key: "best", Value: goal.Best},
		})
		result.Remarks = append(result.Remarks, [2]string{"goal", goal.Text + ": " + verdict})
	}
	if list != nil {
		result.Facts = append(result.Facts, report.Field{Key: "goals", Value: list})
	}
	return unmet
}
