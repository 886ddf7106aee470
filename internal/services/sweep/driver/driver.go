// Package driver carries out what a user asks of a sweep: running it on this machine or on Slurm,
// telling how far it is, cancelling it, and collecting its results.
package driver

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/sweep"
	"github.com/myriad/myriad/internal/services/sweep/slurm"
)

// A Sweep is a plan, with the user's choices of where and how to run it.
type Sweep struct {
	Plan *sweep.Plan
	// Out is the folder of the results.
	Out string
	// Jobs is the number of runs at a time on this machine, or 0 for one on each core.
	Jobs    int
	OnSlurm bool
	// Detach leaves the runs in Slurm's queue, and does not wait for them.
	Detach bool
	// Retry repeats the runs that failed. Fresh sets all earlier results aside.
	Retry, Fresh bool
	// Progress gets a progress bar, and Note tells the user something.
	Progress io.Writer
	Note     func(format string, args ...any)
}

// Status says how far a sweep is.
type Status struct {
	Runs, Done, Failed int
	// Tasks is nil unless Slurm was asked.
	Tasks *slurm.Tasks
	// Outcome is nil unless the results were collected.
	Outcome *sweep.Outcome
}

// Run does the runs that are missing. Then it collects the results, unless it is detached.
// There may be both a status and an error, as for Collect.
func (s *Sweep) Run(ctx context.Context) (*Status, error) {
	unlock, err := sweep.Lock(s.Out)
	if err != nil {
		return nil, err
	}
	defer func() { _ = unlock() }() // The end of the process unlocks it too.
	queue, err := slurm.QueueOf(s.Out)
	if err != nil {
		return nil, err
	}
	results, err := s.prepare(ctx, queue)
	if err != nil {
		return nil, err
	}

	if s.OnSlurm {
		err = s.runOnSlurm(ctx, results, queue)
	} else {
		err = s.runLocally(ctx, results)
	}
	switch {
	case err != nil:
		return nil, err
	case s.Detach:
		return s.status(ctx, results)
	}
	return s.collect(ctx, results)
}

// prepare opens the results so far, and makes sure that new ones may be added to them.
func (s *Sweep) prepare(ctx context.Context, queue slurm.Queue) (*sweep.Results, error) {
	if s.Fresh {
		if err := s.setAside(ctx, queue); err != nil {
			return nil, err
		}
	}
	results, err := sweep.Open(ctx, s.Plan, s.Out)
	if err != nil {
		return nil, err
	}
	if s.Retry {
		results.ForgetFailures()
	}
	isNewRelease, err := results.AcceptNewRelease(ctx)
	if err != nil {
		return nil, err
	}
	if err := results.CheckInputs(); err != nil {
		return nil, err
	}
	if results.Done > 0 {
		s.Note("%s are done already", s.fraction(results.Done))
	}
	if isNewRelease {
		s.Note("another release of Myriad made those results; --fresh would make them again")
	}
	return results, nil
}

func (s *Sweep) setAside(ctx context.Context, queue slurm.Queue) error {
	// On a machine without Slurm this fails, and there are no tasks.
	if tasks, _ := queue.Tasks(ctx); !tasks.IsEmpty() {
		return source.Errorf("Slurm still has tasks of this sweep; end them with --cancel first")
	}
	aside, err := sweep.SetAside(s.Out)
	if aside != "" && err == nil {
		s.Note("the earlier results are now in %s", aside)
	}
	return err
}

// fraction returns a text such as "3 of 24 runs".
func (s *Sweep) fraction(done int) string {
	return source.Number(float64(done)) + " of " + source.Plural(s.Plan.Runs(), "run")
}

func showProgress(bar *report.Progress, done, failed int, details string) {
	if failed > 0 {
		details += fmt.Sprintf(" · %d failed", failed)
	}
	bar.Count(done, "runs"+details)
}

// runLocally does the missing runs on this machine. It is an error if ctx ends first.
func (s *Sweep) runLocally(ctx context.Context, results *sweep.Results) error {
	bar := report.NewCounter(s.Progress, results.Runs())
	defer bar.Clear()
	done := results.Done
	failed := results.Failed
	showProgress(bar, done, failed, "")
	err := results.Batch().Execute(ctx, parallel.Threads(s.Jobs), func(isOK bool) {
		done++
		if !isOK {
			failed++
		}
		showProgress(bar, done, failed, "")
	})
	if ctx.Err() != nil {
		return fmt.Errorf("stopped at %s; the same command resumes, and --collect reports on those", s.fraction(done))
	}
	if err != nil {
		return err
	}
	return results.Refresh(ctx)
}

// runOnSlurm has the cluster do the missing runs. It is an error if ctx ends first.
func (s *Sweep) runOnSlurm(ctx context.Context, results *sweep.Results, queue slurm.Queue) error {
	bar := report.NewCounter(s.Progress, results.Runs())
	defer bar.Clear()
	showProgress(bar, results.Done, results.Failed, "")
	err := queue.Run(ctx, results, slurm.Options{
		Detach: s.Detach,
		Note: func(format string, args ...any) {
			bar.Clear()
			s.Note(format, args...)
		},
		Progress: func(tasks slurm.Tasks) {
			showProgress(bar, results.Done, results.Failed, " · tasks: "+tasks.String())
		},
	})
	if ctx.Err() != nil {
		return errors.New("stopped waiting, and the tasks go on; the same command waits again, and --cancel ends them")
	}
	return err
}

// Status counts the results so far, and Slurm's tasks if any were submitted.
func (s *Sweep) Status(ctx context.Context) (*Status, error) {
	results, err := sweep.Open(ctx, s.Plan, s.Out)
	if err != nil {
		return nil, err
	}
	return s.status(ctx, results)
}

func (s *Sweep) status(ctx context.Context, results *sweep.Results) (*Status, error) {
	status := &Status{Runs: results.Runs(), Done: results.Done, Failed: results.Failed}
	queue, err := slurm.QueueOf(s.Out)
	if err != nil || !queue.WasUsed() {
		return status, err
	}
	tasks, err := queue.Tasks(ctx)
	if err != nil {
		return nil, err
	}
	status.Tasks = &tasks
	return status, nil
}

// Cancel ends the sweep's tasks on Slurm.
func (s *Sweep) Cancel(ctx context.Context) error {
	queue, err := slurm.QueueOf(s.Out)
	if err != nil {
		return err
	}
	return queue.Cancel(ctx)
}

// Collect writes the tables, plots and report of the results so far. If a run has failed, or a plot
// cannot be drawn, it returns both a status and an error.
func (s *Sweep) Collect(ctx context.Context) (*Status, error) {
	results, err := sweep.Open(ctx, s.Plan, s.Out)
	if err != nil {
		return nil, err
	}
	return s.collect(ctx, results)
}

// collect does the work of Collect for results that are open already.
func (s *Sweep) collect(ctx context.Context, results *sweep.Results) (*Status, error) {
	if results.Done == 0 {
		return nil, source.Errorf("there are no results of this sweep in %s", s.Out)
	}
	outcome, err := results.Collect(ctx)
	if outcome == nil {
		return nil, err
	}
	if results.Failed > 0 {
		err = errors.Join(err, fmt.Errorf("%s failed, the first with: %s\n  %s",
			source.Plural(results.Failed, "run"), outcome.Cause, source.ShellLine(outcome.FirstFailure...)))
	}
	return &Status{Runs: results.Runs(), Done: results.Done, Failed: results.Failed, Outcome: outcome}, err
}
