// Package slurm runs a sweep as job arrays. Results come back through the shared folder, so Slurm needs no accounting.
package slurm

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/sweep"
)

// Queue is the tasks of one folder of results. They are found by their name, so no job's number has to be kept.
type Queue struct{ out, name string }

// QueueOf returns that of a folder.
func QueueOf(out string) (Queue, error) {
	out, err := filepath.Abs(out)
	if resolved, absent := filepath.EvalSymlinks(out); absent == nil {
		out = resolved
	}
	return Queue{out, fmt.Sprintf("myriad-%.5x", sha256.Sum256([]byte(out)))}, err
}

func (q Queue) path(name string) string { return filepath.Join(q.out, "slurm", name) }

// WasUsed reports whether anything has been submitted.
func (q Queue) WasUsed() bool {
	_, err := os.Stat(q.path(""))
	return err == nil
}

func tool(ctx context.Context, name string, args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Stderr = &complaints
	output, err := cmd.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", source.Errorf("found no %s; run this on a login node of the cluster", name)
	} else if err != nil {
		return "", fmt.Errorf("%s failed: %s", name, cmp.Or(strings.TrimSpace(complaints.String()), err.Error()))
	}
	return string(output), nil
}

// Tasks counts those that Slurm still has.
func (q Queue) Tasks(ctx context.Context) (waiting, running int, err error) {
	states, err := tool(ctx, "squeue", "--noheader", "--all", "--array", "--name="+q.name, "--format=%T")
	waiting = strings.Count(states, "PENDING")
	return waiting, len(strings.Fields(states)) - waiting, err
}

// cancelMark tells a command that waits not to send the runs again.
const cancelMark = "cancelled"

// Cancel ends all tasks. The results so far stay.
func (q Queue) Cancel(ctx context.Context) error {
	if !q.WasUsed() {
		return source.Errorf("nothing has been sent to Slurm from %s", q.out)
	} else if err := os.WriteFile(q.path(cancelMark), nil, 0o666); err != nil {
		return err
	}
	_, err := tool(ctx, "scancel", "--name="+q.name)
	return err
}

// Options say how to see a sweep through.
type Options struct {
	// Detaches returns as soon as the runs are in the queue.
	Detaches bool
	Say      func(format string, args ...any)
	Progress func(waiting, running int)
}

// Drive submits the pending runs and waits, and does so again for those that a lost task has dropped.
// When ctx ends, the tasks go on.
func (q Queue) Drive(ctx context.Context, l *sweep.Ledger, o Options) error {
	const mostBarrenRounds, mostSilences = 3, 10
	_ = os.Remove(q.path(cancelMark)) // it is seldom there
	barren, silences, doneAtSubmission, pause := 0, 0, -1, time.Duration(0)
	for isFirst := true; sleep(ctx, pause); isFirst = false {
		pause = min(200*time.Millisecond+pause*11/10, 30*time.Second) // a cluster's controller is shared with others
		waiting, running, err := q.Tasks(ctx)
		if silences++; err != nil && (isFirst || silences == mostSilences) {
			return err
		} else if err != nil {
			continue
		}
		if silences, err = 0, l.Refresh(); err != nil { // after the queue, so that the last results of a task are seen
			return err
		}
		_, notCancelled := os.Stat(q.path(cancelMark))
		switch o.Progress(waiting, running); {
		case l.Done == l.Runs():
			return nil
		case notCancelled == nil:
			return errors.New("the sweep has been cancelled; the same command resumes it")
		case waiting+running == 0:
			if barren++; l.Done > doneAtSubmission {
				barren = 0
			} else if barren == mostBarrenRounds {
				return fmt.Errorf("the tasks have ended %d times with no result; their logs are in %s", barren, q.path(""))
			}
			job, tasks, err := q.submit(ctx, l)
			if err != nil {
				return err
			}
			o.Say("sent %s to Slurm, in %s of job %s", source.Plural(l.Runs()-l.Done, "run"), source.Plural(tasks, "task"), job)
			doneAtSubmission, pause = l.Done, 0
		}
		if o.Detaches {
			break
		}
	}
	return nil
}

// sleep reports whether ctx has lasted.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err() == nil
}
