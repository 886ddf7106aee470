// Package swarmcmd holds the commands "myriad swarm", which runs one swarm, and "myriad swarm mark".
package swarmcmd

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/swarm"
	"github.com/myriad/myriad/internal/worlds/swarm/exercise"
)

type runFlags struct {
	command.RunFlags
	goalFlags
	setup swarm.Flags
	// trace is the path given to --csv.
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
  myriad swarm -t -p lead=lead.txt -p flock.txt --random lead=5 --random 1000 --csv paths.csv
  myriad swarm -t --env arena.txt -p answer.txt --robots start.csv --goal "all in home from 50"`,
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
	f.addGoalFlags(flags, "exit with 1 unless this `GOAL` is met")
	flags.StringVar(&f.trace, "csv", "", "write step,robot,x,y,signals for every step to this `FILE`")
	f.Add(flags)
	f.AddProfileFlag(flags)
	flags.Lookup("every").DefValue = "each step"
	// The other worlds have --set, so it gets a better answer here than "unknown flag".
	flagvalue.Hidden(flags, new(string), "set")
	cmd.AddCommand(markCommand(c))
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

// run builds the swarm that the flags describe, and runs it.
func run(ctx context.Context, c *command.Context, kind *world.Kind, f *runFlags) error {
	setup, err := f.setup.Setup()
	if err != nil {
		return err
	}
	env := c.RunEnv(&f.RunFlags)
	if err := env.Files.WillWrite("--csv", f.trace); err != nil {
		return err
	}
	s, err := simulation.Start(ctx, simulation.Spec{Kind: kind, Setup: setup, Env: env})
	if err != nil {
		return err
	}
	defer s.Close()

	robots := s.World.(*swarm.Swarm)
	f.Limit, err = f.limitFor(robots)
	if err != nil {
		return err
	}
	warnOfUnusedParts(c, robots, f.Headless && setup.Scenario == "")
	f.warnOfDoubts(c)
	return runAndJudge(ctx, c, s, f)
}

// runAndJudge runs a swarm, while it judges the goals and writes the trace. Then it prints the report.
func runAndJudge(ctx context.Context, c *command.Context, s *simulation.Simulation, f *runFlags) error {
	robots := s.World.(*swarm.Swarm)
	judge, err := exercise.NewJudge(robots, f.goals)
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
	robots.Observe = func() error {
		judge.Observe()
		if trace == nil {
			return nil
		}
		return robots.WriteTrace(trace.Writer)
	}
	// A run with no limit ends whenever its user chooses.
	hasLimit := f.Limit != world.Limit{} && f.Limit.At != world.Forever
	hasReachedEnd := func() bool { return !hasLimit || robots.Now() >= f.Limit.At }
	robots.CheckGoals = func() error { return unmetGoals(judge.Verdicts(hasReachedEnd())) }

	result, err := c.Run(ctx, s, &f.RunFlags, command.Job{})
	if result == nil {
		return err
	}
	verdicts := judge.Verdicts(err == nil && hasReachedEnd())
	if trace != nil {
		err = errors.Join(err, trace.Commit())
	}
	reportVerdicts(verdicts, result)
	return errors.Join(err, c.Print(result, f.JSON), unmetGoals(verdicts))
}

// limitFor returns the run's time limit. A run in the viewer has none unless it is asked for.
func (f *runFlags) limitFor(robots *swarm.Swarm) (world.Limit, error) {
	var origin string
	switch {
	case f.steps != nil:
		origin = "from --steps"
	case f.Limit != world.Limit{} || !f.Headless:
		return f.Limit, nil
	case f.goals != nil:
		origin = "from --goal"
	default:
		origin = fmt.Sprintf("the default of %d steps", exercise.DefaultSteps)
	}
	end, err := exercise.EndAfter(robots, f.stepCount())
	return world.Limit{At: end, Origin: origin}, err
}

// warnOfUnusedParts warns of groups that lack a program. If no robot can be added later, it also
// warns of programs that lack robots.
func warnOfUnusedParts(c *command.Context, robots *swarm.Swarm, isPopulationFinal bool) {
	withoutRobots, withoutProgram := robots.UnusedGroups()
	if isPopulationFinal {
		if robots.RobotCount() == 0 {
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
