package slurm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/sweep"
)

// A job is what the tasks of one array share. It reaches them as a JSON file, so the sweep's
// parameters never meet a shell.
type job struct {
	*sweep.Batch
	Tasks int
}

// submit sends the pending runs to Slurm as one job array, with a folder of its own.
func (q Queue) submit(ctx context.Context, results *sweep.Results) (jobID string, tasks int, err error) {
	if err := results.CheckInputs(); err != nil {
		return "", 0, err
	}
	settings := results.Slurm
	batch := results.Batch()
	batch.Out = q.out
	tasks = min(settings.Tasks, (len(batch.Runs)+settings.CPUs-1)/settings.CPUs)
	folder := q.path(time.Now().Format("20060102-150405.000"))
	script, err := q.writeJob(folder, job{Batch: batch, Tasks: tasks})
	if err != nil {
		return "", 0, err
	}

	// The user's options may override those before them, but not those after.
	reply, err := runTool(ctx, "sbatch", slices.Concat(
		[]string{fmt.Sprint("--array=0-", tasks-1), fmt.Sprint("--cpus-per-task=", settings.CPUs)},
		[]string{"--chdir=" + folder, "--output=task-%a.log"},
		settings.Options,
		[]string{"--parsable", "--job-name=" + q.jobName, script},
	)...)
	if err != nil {
		return "", 0, err
	}
	// The reply is the job's id, and after a semicolon its cluster, if one was asked for.
	jobID, cluster, _ := strings.Cut(strings.TrimSpace(reply), ";")
	return jobID, tasks, q.rememberCluster(cmp.Or(cluster, requestedClusters(settings.Options)))
}

var clustersOption = regexp.MustCompile(`(?:^| )(?:--clusters?[= ]|-M ?)(\S+)`)

// requestedClusters returns the clusters that sbatch's options or its environment name, or "".
func requestedClusters(options []string) string {
	if match := clustersOption.FindStringSubmatch(strings.Join(options, " ")); match != nil {
		return match[1]
	}
	return os.Getenv("SBATCH_CLUSTERS")
}

// writeJob writes a job and its script into a new folder, and returns the script's path.
func (q Queue) writeJob(folder string, j job) (script string, err error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	binary, err := q.copyOwnBinary()
	if err != nil {
		return "", err
	}
	data, err := json.Marshal(j)
	if err != nil {
		return "", err
	}
	jobFile := filepath.Join(folder, "job.json")
	script = filepath.Join(folder, "job.sh")
	text := "#!/bin/sh\nexec " + source.ShellLine(binary, "sweep", "--task", jobFile) + "\n"
	return script, errors.Join(os.WriteFile(jobFile, data, 0o666), os.WriteFile(script, []byte(text), 0o777))
}

// copyOwnBinary returns the path of a copy of this binary, which a rebuild cannot change.
// Its folder is named by its hash, so all submissions of one binary share it.
func (q Queue) copyOwnBinary() (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	hash, err := sweep.HashFile(self)
	if err != nil {
		return "", err
	}
	name := filepath.Join("binary-"+hash[:16], "myriad")
	if !q.exists(name) {
		if err := os.MkdirAll(filepath.Dir(q.path(name)), 0o777); err != nil {
			return "", err
		}
		if err := copyFile(self, q.path(name)); err != nil {
			return "", err
		}
	}
	return q.path(name), os.Chmod(q.path(name), 0o755)
}

func copyFile(from, to string) error {
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer in.Close()
	return atomicfile.Write(to, func(out io.Writer) error {
		_, err := io.Copy(out, in)
		return err
	})
}

// RunTask does this task's share of a job. The runs are dealt out in turn, since neighbours are alike in cost.
func RunTask(ctx context.Context, jobFile string) error {
	var j job
	data, fileErr := os.ReadFile(jobFile)
	if fileErr == nil {
		fileErr = json.Unmarshal(data, &j)
	}
	task, taskErr := strconv.Atoi(os.Getenv("SLURM_ARRAY_TASK_ID"))
	if fileErr != nil || taskErr != nil || j.Batch == nil || j.Tasks < 1 {
		return source.Errorf("--task is for the job script of a sweep: %v", errors.Join(fileErr, taskErr))
	}
	var share []int
	for i := task; i < len(j.Runs); i += j.Tasks {
		share = append(share, j.Runs[i])
	}
	j.Runs = share
	return j.Execute(ctx, j.Plan.Slurm.CPUs, func(bool) {})
}
