package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/sweep"
	"github.com/myriad/myriad/internal/services/sweep/slurm"
)

type sweepFlags struct {
	out, task                                 string
	jobs                                      int
	isOnSlurm, detaches, retries, startsFresh bool
	lists, asksStatus, cancels, collects      bool
	json                                      bool
}

func sweepCommand(c *command.Context) *cobra.Command {
	var f sweepFlags
	cmd := &cobra.Command{
		Use:   "sweep FILE",
		Short: "Run a command over parameters and seeds, and plot the results",
		Long: `Run a command for every combination of the parameters and seeds in FILE, and write tables, plots and a report.
The same command resumes a sweep that was stopped.

  command: myriad lattice --shape blob:{size} -k {family} -p election
  parameters:
    family: [BB, C3D]
    size: {from: 10, to: 10000, times: 10}
  seeds: 1..20
  plots:
    - {x: size, y: messages, log: xy}`,
		Example: "  myriad sweep election.yaml --out results\n  myriad sweep election.yaml --out results --on slurm --detach",
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx, stop := command.UntilInterrupted(cmd.Context())
			defer stop()
			switch {
			case f.task != "":
				return slurm.RunTask(ctx, f.task)
			case len(args) != 1:
				return command.UsageError(cmd, "want one sweep's file")
			case f.detaches && !f.isOnSlurm:
				return command.UsageError(cmd, "--detach goes with --on slurm")
			case countTrue(f.lists, f.asksStatus, f.cancels, f.collects, f.retries, f.startsFresh) > 1:
				return command.UsageError(cmd, "choose one of --dry-run, --status, --cancel, --collect, --retry and --fresh")
			case f.out == "":
				f.out = strings.TrimSuffix(filepath.Base(args[0]), filepath.Ext(args[0])) + "-results"
			}
			plan, err := sweep.Load(args[0])
			if err != nil {
				return err
			}
			return carryOutSweep(ctx, c, plan, &f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&f.out, "out", "o", "", "the `FOLDER` of the results (default: NAME-results, after the file)")
	command.AddJobsFlag(flags, &f.jobs)
	flagvalue.Define(flags, &f.isOnSlurm, func(text string) (bool, error) {
		where, err := flagvalue.OneOf("local", "slurm")(text)
		return where == "slurm", err
	}, "on", "", "local", "`WHERE` to run: local or slurm")
	flags.BoolVar(&f.lists, "dry-run", false, "list the runs' commands")
	flags.BoolVar(&f.detaches, "detach", false, "return once the runs are in Slurm's queue")
	flags.BoolVar(&f.asksStatus, "status", false, "say how far the sweep is")
	flags.BoolVar(&f.cancels, "cancel", false, "cancel its tasks on Slurm")
	flags.BoolVar(&f.collects, "collect", false, "write the tables, plots and report of the results so far")
	flags.BoolVar(&f.retries, "retry", false, "also do again the runs that failed")
	flags.BoolVar(&f.startsFresh, "fresh", false, "set the results so far aside, and start again")
	flags.BoolVar(&f.json, "json", false, "print the counts as one JSON object")
	flagvalue.Hidden(flags, &f.task, "task")
	return cmd
}

func carryOutSweep(ctx context.Context, c *command.Context, plan *sweep.Plan, f *sweepFlags) (err error) {
	if f.lists {
		return listRuns(c, plan)
	} else if !f.asksStatus && !f.cancels && !f.collects {
		unlock, err := sweep.Lock(f.out)
		if err != nil {
			return err
		}
		defer func() { _ = unlock() }() // the process's end does it too
	}
	queue, err := slurm.QueueOf(f.out)
	if err != nil {
		return err
	} else if f.cancels {
		return queue.Cancel(ctx)
	} else if err := startFresh(ctx, c, queue, f); err != nil {
		return err
	}
	l, err := sweep.Open(plan, f.out)
	if err == nil && !f.asksStatus && !f.collects {
		err = runSweep(ctx, c, l, queue, f)
	}
	switch {
	case err != nil && ctx.Err() == nil:
		return err
	case f.asksStatus || f.detaches:
		return tellStatus(ctx, c, l, queue, f.json)
	case ctx.Err() != nil && f.isOnSlurm:
		return errors.New("stopped waiting, and the tasks go on; the same command waits again, and --cancel ends them")
	case ctx.Err() != nil:
		return fmt.Errorf("stopped at %s of %s; the same command resumes, and --collect reports on those", source.Number(float64(l.Done)), source.Plural(l.Runs(), "run"))
	case l.Done == 0:
		return source.Errorf("there are no results of this sweep in %s", f.out)
	}
	return collectSweep(c, l, f.json)
}

func listRuns(c *command.Context, plan *sweep.Plan) error {
	out := bufio.NewWriter(c.Stdout)
	for run := range plan.Runs() {
		if _, err := fmt.Fprintln(out, source.ShellLine(plan.Words(run)...)); err != nil {
			return err
		}
	}
	return out.Flush()
}

func startFresh(ctx context.Context, c *command.Context, queue slurm.Queue, f *sweepFlags) error {
	if !f.startsFresh {
		return nil
	} else if waiting, running, _ := queue.Tasks(ctx); waiting+running > 0 { // with no Slurm there are none
		return source.Errorf("Slurm still has tasks of this sweep; end them with --cancel first")
	}
	aside, err := sweep.SetAside(f.out)
	if aside != "" && err == nil {
		c.Note("the earlier results are now in %s", aside)
	}
	return err
}

func runSweep(ctx context.Context, c *command.Context, l *sweep.Ledger, queue slurm.Queue, f *sweepFlags) error {
	if f.retries {
		l.ForgetFailures()
	}
	if err := l.CheckInputs(); err != nil {
		return err
	} else if l.Done > 0 {
		c.Note("%s of %s are done already", source.Number(float64(l.Done)), source.Plural(l.Runs(), "run"))
	}
	progress := report.NewCounter(c.Stderr, l.Runs())
	defer progress.Clear()
	done, failed := l.Done, l.Failed
	show := func(more string) {
		if failed > 0 {
			more += fmt.Sprintf(" · %d failed", failed)
		}
		progress.Count(done, "runs"+more)
	}
	if show(""); f.isOnSlurm {
		return queue.Drive(ctx, l, slurm.Options{Detaches: f.detaches, Say: func(format string, args ...any) {
			progress.Clear()
			c.Note(format, args...)
		}, Progress: func(waiting, running int) {
			done, failed = l.Done, l.Failed
			show(fmt.Sprintf(" · tasks: %d running, %d waiting", running, waiting))
		}})
	}
	return errors.Join(l.Batch().Execute(ctx, parallel.Threads(f.jobs), func(isOK bool) {
		done, failed = done+1, failed+countTrue(!isOK)
		show("")
	}), l.Refresh())
}

func countsOf(l *sweep.Ledger) (report.Object, [2]string) {
	return report.Object{{Key: "runs", Value: l.Runs()}, {Key: "done", Value: l.Done}, {Key: "failed", Value: l.Failed}},
		[2]string{"runs", fmt.Sprintf("%s of %s done, %s failed", source.Number(float64(l.Done)), source.Number(float64(l.Runs())), source.Number(float64(l.Failed)))}
}

func tellStatus(ctx context.Context, c *command.Context, l *sweep.Ledger, queue slurm.Queue, asJSON bool) error {
	counts, line := countsOf(l)
	lines := [][2]string{line}
	if queue.WasUsed() {
		waiting, running, err := queue.Tasks(ctx)
		if err != nil {
			return err
		}
		counts = append(counts, report.Object{{Key: "tasks_running", Value: running}, {Key: "tasks_waiting", Value: waiting}}...)
		lines = append(lines, [2]string{"tasks on Slurm", fmt.Sprintf("%d running, %d waiting", running, waiting)})
	}
	return c.Tell(asJSON, counts, l.Title, lines)
}

func collectSweep(c *command.Context, l *sweep.Ledger, asJSON bool) error {
	outcome, err := l.Collect()
	counts, line := countsOf(l)
	lines := [][2]string{line, {"report", filepath.Join(l.Out, sweep.ReportFile)}, {"tables", filepath.Join(l.Out, sweep.ResultsFile) + ", " + sweep.SummaryFile}}
	for _, name := range outcome.Drawn {
		lines = append(lines, [2]string{"plot", filepath.Join(l.Out, name) + ".pdf, .svg, .png"})
	}
	if l.Failed > 0 {
		err = errors.Join(err, fmt.Errorf("%s failed, the first with: %s\n  %s", source.Plural(l.Failed, "run"), outcome.Cause, source.ShellLine(outcome.FirstFailure...)))
	}
	return errors.Join(c.Tell(asJSON, counts, l.Title, lines), err)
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
