package slurm

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/sweep"
)

const (
	// maxEmptyRounds limits the submissions in a row that end without a new result.
	maxEmptyRounds = 3
	// maxQueryFailures limits the calls of squeue in a row that fail.
	maxQueryFailures = 10
	// The pause between two calls of squeue grows, since a cluster's controller is shared with others.
	minPollInterval = 200 * time.Millisecond
	maxPollInterval = 30 * time.Second
)

// routineReasons are the reasons for waiting that need nothing from the user.
var routineReasons = []string{"Priority", "Resources"}

// Options says how to run a sweep on Slurm.
type Options struct {
	// Detach makes Run return as soon as the runs are in the queue.
	Detach bool
	// Note tells the user something, and Progress is called after each look at the queue.
	Note     func(format string, args ...any)
	Progress func(Tasks)
}

// A monitor follows a sweep on Slurm.
type monitor struct {
	Queue
	Options
	results *sweep.Results
	pause   time.Duration
	// doneAtSubmission is the number of results at the last submission, or -1 before the first.
	doneAtSubmission int
	emptyRounds      int
	notedReasons     []string
}

// Run submits the pending runs and waits for them. It submits again those that a lost task has dropped.
// When ctx ends, it returns and the tasks go on.
func (q Queue) Run(ctx context.Context, results *sweep.Results, options Options) error {
	_ = os.Remove(q.path(cancelledFile)) // The file is usually absent.
	m := monitor{Queue: q, Options: options, results: results, doneAtSubmission: -1}
	failures := 0
	for isFirst := true; sleep(ctx, m.pause); isFirst = false {
		m.pause = min(minPollInterval+m.pause*11/10, maxPollInterval)
		tasks, err := q.Tasks(ctx)
		if err != nil {
			failures++
			if isFirst || failures == maxQueryFailures {
				return err
			}
			continue
		}
		failures = 0
		if err := m.update(ctx, tasks); err != nil {
			return err
		}
		if results.Done == results.Runs() || options.Detach {
			break
		}
	}
	return nil
}

// update reads new results, and submits the missing runs if no task is left. The tasks must have been
// listed before, so that the last results of a task that has ended are seen.
func (m *monitor) update(ctx context.Context, tasks Tasks) error {
	if err := m.results.Refresh(ctx); err != nil {
		return err
	}
	m.noteNewReasons(tasks)
	m.Progress(tasks)
	switch {
	case m.results.Done == m.results.Runs():
		return nil
	case m.exists(cancelledFile):
		return errors.New("the sweep has been cancelled; the same command resumes it")
	case tasks.IsEmpty():
		return m.submitMissing(ctx)
	}
	return nil
}

// noteNewReasons tells the user once of each unusual reason, since such a task may never start.
func (m *monitor) noteNewReasons(tasks Tasks) {
	for _, reason := range tasks.Reasons {
		if !slices.Contains(routineReasons, reason) && !slices.Contains(m.notedReasons, reason) {
			m.notedReasons = append(m.notedReasons, reason)
			m.Note("tasks are waiting, and Slurm's reason is: %s", reason)
		}
	}
}

// submitMissing submits a new job array, unless the last few have brought nothing.
func (m *monitor) submitMissing(ctx context.Context) error {
	m.emptyRounds++
	if m.results.Done > m.doneAtSubmission {
		m.emptyRounds = 0
	}
	if m.emptyRounds == maxEmptyRounds {
		return fmt.Errorf("the tasks have ended %d times with no result; their logs are in %s", m.emptyRounds,
			m.path(""))
	}
	jobID, tasks, err := m.submit(ctx, m.results)
	if err != nil {
		return err
	}
	missing := m.results.Runs() - m.results.Done
	m.Note("sent %s to Slurm, in %s of job %s", source.Plural(missing, "run"), source.Plural(tasks, "task"), jobID)
	m.doneAtSubmission = m.results.Done
	m.pause = 0
	return nil
}

// sleep waits, and reports whether ctx is still alive.
func sleep(ctx context.Context, duration time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(duration):
	}
	return ctx.Err() == nil
}
