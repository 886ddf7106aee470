// Package slurm runs a sweep as job arrays on a Slurm cluster.
//
// Each task of an array runs its share of a sweep.Batch, and appends to a journal in the shared
// output folder. So results come back through files, and Slurm needs no accounting. Slurm is asked
// only whether any task is left; when none is, the runs that are still missing are submitted again.
package slurm

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
)

// The files in the folder slurm, beside a folder for each submission.
const (
	// cancelledFile tells a command that waits not to submit the runs again.
	cancelledFile = "cancelled"
	// clustersFile names the clusters that the latest job was sent to. It is blank or absent for the local cluster.
	clustersFile = "clusters"
)

// Queue is the tasks of one output folder. They are found by their job name, so no job id has to be kept.
type Queue struct {
	// out is the output folder, as an absolute path.
	out     string
	jobName string
}

// QueueOf returns the queue of an output folder.
func QueueOf(out string) (Queue, error) {
	out, err := filepath.Abs(out)
	if err != nil {
		return Queue{}, err
	}
	if resolved, err := filepath.EvalSymlinks(out); err == nil {
		out = resolved
	}
	return Queue{out: out, jobName: fmt.Sprintf("myriad-%.5x", sha256.Sum256([]byte(out)))}, nil
}

func (q Queue) path(name string) string { return filepath.Join(q.out, "slurm", name) }

func (q Queue) exists(name string) bool {
	_, err := os.Stat(q.path(name))
	return err == nil
}

// WasUsed reports whether anything has been submitted.
func (q Queue) WasUsed() bool { return q.exists("") }

// runTool runs one of Slurm's commands, and returns its output. The user's own filters for squeue and
// scancel are left out of the environment, since a task that they hide would be taken for lost.
func runTool(ctx context.Context, name string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Stderr = &stderr
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "SQUEUE_") || strings.HasPrefix(variable, "SCANCEL_")
	})
	output, err := cmd.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", source.Errorf("found no %s; run this on a login node of the cluster", name)
	}
	if err != nil {
		return "", fmt.Errorf("%s failed: %s", name, cmp.Or(strings.TrimSpace(stderr.String()), err.Error()))
	}
	return string(output), nil
}

// clusters returns the clusters that the latest job was sent to, or nothing if that was the local one.
func (q Queue) clusters() []string {
	text, _ := os.ReadFile(q.path(clustersFile)) // The file is absent before the first job.
	return strings.Fields(string(text))
}

// rememberCluster notes where a job was sent, with "" for the local cluster. The clusters of earlier jobs
// no longer matter, since a job is submitted only when no task is left.
func (q Queue) rememberCluster(name string) error {
	return atomicfile.Write(q.path(clustersFile), func(out io.Writer) error {
		_, err := fmt.Fprintln(out, name)
		return err
	})
}

// selection returns the options with which squeue and scancel find this queue's tasks.
func (q Queue) selection() []string {
	options := []string{"--name=" + q.jobName}
	if clusters := q.clusters(); len(clusters) > 0 {
		options = append(options, "--clusters="+strings.Join(clusters, ","))
	}
	return options
}

// Tasks describes the tasks that Slurm still has.
type Tasks struct {
	Waiting, Running int
	// Reasons lists Slurm's reasons why tasks wait, such as PartitionTimeLimit.
	Reasons []string
}

// String returns a text such as "1 running, 2 waiting (Resources)".
func (t Tasks) String() string {
	text := fmt.Sprintf("%d running, %d waiting", t.Running, t.Waiting)
	if len(t.Reasons) > 0 {
		text += " (" + strings.Join(t.Reasons, "; ") + ")"
	}
	return text
}

// IsEmpty reports whether Slurm has no task left.
func (t Tasks) IsEmpty() bool { return t.Waiting+t.Running == 0 }

// Tasks asks Slurm for the queue's tasks.
func (q Queue) Tasks(ctx context.Context) (Tasks, error) {
	args := append([]string{"--noheader", "--all", "--array", "--format=%T|%r"}, q.selection()...)
	listing, err := runTool(ctx, "squeue", args...)
	var tasks Tasks
	for line := range strings.Lines(listing) {
		state, reason, isTask := strings.Cut(strings.TrimSpace(line), "|")
		switch {
		case !isTask:
			// With --clusters, squeue also prints a heading for each cluster.
		case state != "PENDING":
			tasks.Running++
		default:
			tasks.Waiting++
			if reason != "None" && !slices.Contains(tasks.Reasons, reason) {
				tasks.Reasons = append(tasks.Reasons, reason)
			}
		}
	}
	return tasks, err
}

// Cancel ends all tasks. The results so far stay.
func (q Queue) Cancel(ctx context.Context) error {
	if !q.WasUsed() {
		return source.Errorf("nothing has been sent to Slurm from %s", q.out)
	}
	if err := os.WriteFile(q.path(cancelledFile), nil, 0o666); err != nil {
		return err
	}
	_, err := runTool(ctx, "scancel", q.selection()...)
	return err
}
