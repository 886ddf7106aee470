package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/sweep"
	"github.com/myriad/myriad/internal/services/sweep/driver"
	"github.com/myriad/myriad/internal/services/sweep/slurm"
)

type sweepFlags struct {
	driver.Sweep
	dryRun, status, cancel, collect bool
	json                            bool
	// task is the job file of a task on Slurm. Only the job script gives this flag.
	task string
}

// sweepCommand returns the command "myriad sweep".
func sweepCommand(c *command.Context) *cobra.Command {
	f := sweepFlags{Sweep: driver.Sweep{Progress: c.Stderr, Note: c.Note}}
	cmd := &cobra.Command{
		Use:   "sweep FILE",
		Short: "Run a command over parameters and seeds, and plot the results",
		Long: `Run a command for every combination of the parameters and seeds in FILE, and write tables, plots
and a report. The same command resumes a sweep that was stopped.

  command: myriad lattice --shape blob:{size} -k {family} -p election
  parameters:
    family: [BB, C3D]
    size: {from: 10, to: 10000, times: 10}
  seeds: 1..20
  plots:
    - {x: size, y: messages, log: xy}`,
		Example: "  myriad sweep election.yaml --out results\n" +
			"  myriad sweep election.yaml --out results --on slurm --detach",
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx, stop := command.UntilInterrupted(cmd.Context())
			defer stop()
			switch {
			case f.task != "":
				return slurm.RunTask(ctx, f.task)
			case len(args) != 1:
				return command.UsageError(cmd, "want one sweep's file")
			case f.Detach && !f.OnSlurm:
				return command.UsageError(cmd, "--detach goes with --on slurm")
			case countTrue(f.dryRun, f.status, f.cancel, f.collect, f.Retry, f.Fresh) > 1:
				return command.UsageError(cmd,
					"choose one of --dry-run, --status, --cancel, --collect, --retry and --fresh")
			}
			return runSweep(ctx, c, args[0], &f)
		},
	}
	f.define(cmd.Flags())
	return cmd
}

// define adds the flags to a command.
func (f *sweepFlags) define(flags *pflag.FlagSet) {
	flags.SortFlags = false
	flags.StringVarP(&f.Out, "out", "o", "", "the `FOLDER` of the results (default: NAME-results, after the file)")
	command.AddJobsFlag(flags, &f.Jobs)
	isSlurm := func(text string) (bool, error) {
		where, err := flagvalue.OneOf("local", "slurm")(text)
		return where == "slurm", err
	}
	flagvalue.Define(flags, &f.OnSlurm, isSlurm, "on", "", "local", "`WHERE` to run: local or slurm")
	flags.BoolVar(&f.dryRun, "dry-run", false, "list the runs' commands")
	flags.BoolVar(&f.Detach, "detach", false, "return once the runs are in Slurm's queue")
	flags.BoolVar(&f.status, "status", false, "say how far the sweep is")
	flags.BoolVar(&f.cancel, "cancel", false, "cancel its tasks on Slurm")
	flags.BoolVar(&f.collect, "collect", false, "write the tables, plots and report of the results so far")
	flags.BoolVar(&f.Retry, "retry", false, "also do again the runs that failed")
	flags.BoolVar(&f.Fresh, "fresh", false, "set the results so far aside, and start again")
	flags.BoolVar(&f.json, "json", false, "print the counts as one JSON object")
	flagvalue.Hidden(flags, &f.task, "task")
}

// runSweep loads a sweep's file, does what the flags ask, and prints how far the sweep is.
func runSweep(ctx context.Context, c *command.Context, path string, f *sweepFlags) error {
	plan, err := sweep.Load(path)
	if plan != nil {
		// A warning may give the cause of an error.
		for _, warning := range plan.Warnings {
			c.Warn(warning)
		}
	}
	if err != nil {
		return err
	}
	f.Plan = plan
	if f.Out == "" {
		f.Out = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) + "-results"
	}

	var status *driver.Status
	switch {
	case f.dryRun:
		return printSweepCommands(ctx, c, plan)
	case f.cancel:
		return f.Cancel(ctx)
	case f.status:
		status, err = f.Status(ctx)
	case f.collect:
		status, err = f.Collect(ctx)
	default:
		status, err = f.Run(ctx)
	}
	if status == nil {
		return err
	}
	if status.Outcome != nil && status.Outcome.Unvaried != nil {
		const format = "all seeds gave the same %s, so the confidence intervals have no width; " +
			"either chance plays no part, or it does not follow the seed, as C++'s rand() does only with --seed-rand"
		c.Warn(fmt.Errorf(format, strings.Join(status.Outcome.Unvaried, ", ")))
	}
	return errors.Join(printSweepStatus(c, status, f), err)
}

func printSweepCommands(ctx context.Context, c *command.Context, plan *sweep.Plan) error {
	out := bufio.NewWriter(c.Stdout)
	for run := 0; run < plan.Runs() && ctx.Err() == nil; run++ {
		if _, err := fmt.Fprintln(out, source.ShellLine(plan.Words(run)...)); err != nil {
			return err
		}
	}
	err := out.Flush()
	if errors.Is(context.Cause(ctx), syscall.EPIPE) { // the reader, such as head, has seen enough
		return nil
	}
	return errors.Join(err, context.Cause(ctx))
}

// printSweepStatus prints the counts, and then Slurm's tasks or the files that were written.
func printSweepStatus(c *command.Context, s *driver.Status, f *sweepFlags) error {
	number := func(n int) string { return source.Number(float64(n)) }
	counts := report.Object{{Key: "runs", Value: s.Runs}, {Key: "done", Value: s.Done},
		{Key: "failed", Value: s.Failed}}
	lines := [][2]string{{"runs",
		fmt.Sprintf("%s of %s done, %s failed", number(s.Done), number(s.Runs), number(s.Failed))}}
	if s.Tasks != nil {
		counts = append(counts,
			report.Field{Key: "tasks_running", Value: s.Tasks.Running},
			report.Field{Key: "tasks_waiting", Value: s.Tasks.Waiting})
		lines = append(lines, [2]string{"tasks on Slurm", s.Tasks.String()})
	}
	if s.Outcome != nil {
		lines = append(lines,
			[2]string{"report", filepath.Join(f.Out, sweep.ReportFile)},
			[2]string{"tables", filepath.Join(f.Out, sweep.ResultsFile) + ", " + sweep.SummaryFile})
		for _, name := range s.Outcome.Plots {
			lines = append(lines, [2]string{"plot", filepath.Join(f.Out, name) + ".pdf, .svg, .png"})
		}
	}
	return c.Tell(f.json, counts, f.Plan.Title, lines)
}

func countTrue(conditions ...bool) int {
	count := 0
	for _, holds := range conditions {
		if holds {
			count++
		}
	}
	return count
}
