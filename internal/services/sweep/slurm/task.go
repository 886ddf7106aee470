package slurm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/sweep"
)

// An order is what the tasks of one array share. It holds the parameters, which so never meet a shell.
type order struct {
	*sweep.Batch
	Tasks int
}

// submit gives the array a folder of its own, with a copy of this binary, which a rebuild then cannot change.
func (q Queue) submit(ctx context.Context, l *sweep.Ledger) (job string, tasks int, err error) {
	if err := l.CheckInputs(); err != nil {
		return "", 0, err
	}
	o := order{Batch: l.Batch()}
	o.Out, o.Tasks = q.out, min(l.Slurm.Tasks, (len(o.Runs)+l.Slurm.CPUs-1)/l.Slurm.CPUs)
	folder := q.path(time.Now().Format("20060102-150405.000"))
	binary, orderFile, script := filepath.Join(folder, "myriad"), filepath.Join(folder, "order.json"), filepath.Join(folder, "job.sh")
	text, err := json.Marshal(o)
	if err = errors.Join(err, os.MkdirAll(folder, 0o777)); err != nil {
		return "", 0, err
	}
	if err := errors.Join(copySelf(binary), os.WriteFile(orderFile, text, 0o666),
		os.WriteFile(script, []byte("#!/bin/sh\nexec "+source.ShellLine(binary, "sweep", "--task", orderFile)+"\n"), 0o777)); err != nil {
		return "", 0, err
	}
	reply, err := tool(ctx, "sbatch", slices.Concat(
		[]string{fmt.Sprint("--array=0-", o.Tasks-1), fmt.Sprint("--cpus-per-task=", l.Slurm.CPUs), "--chdir=" + folder, "--output=task-%a.log"},
		l.Slurm.Options, []string{"--parsable", "--job-name=" + q.name, script})...)
	job, _, _ = strings.Cut(strings.TrimSpace(reply), ";")
	return job, o.Tasks, err
}

func copySelf(to string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	in, err := os.Open(self)
	if err != nil {
		return err
	}
	defer in.Close()
	out, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o777)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	return errors.Join(err, out.Close())
}

// RunTask does this task's share of an order: every so-manyth run, since neighbours are alike in cost.
func RunTask(ctx context.Context, orderFile string) error {
	var o order
	text, err := os.ReadFile(orderFile)
	if err == nil {
		err = json.Unmarshal(text, &o)
	}
	task, outside := strconv.Atoi(os.Getenv("SLURM_ARRAY_TASK_ID"))
	if err != nil || outside != nil || o.Batch == nil || o.Tasks < 1 {
		return source.Errorf("--task is for the job script of a sweep: %v", errors.Join(err, outside))
	}
	var share []int
	for i := task; i < len(o.Runs); i += o.Tasks {
		share = append(share, o.Runs[i])
	}
	o.Runs = share
	return o.Execute(ctx, o.Plan.Slurm.CPUs, func(bool) {})
}
