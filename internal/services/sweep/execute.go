package sweep

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/child"
	"github.com/myriad/myriad/internal/platform/parallel"
)

// Batch is some runs for one machine. It can be sent there as JSON.
type Batch struct {
	Plan *Plan
	Out  string
	Runs []int
	// Inputs are as the results so far have them.
	Inputs []inputSum
}

// Batch returns the pending runs.
func (l *Ledger) Batch() *Batch {
	b := &Batch{Plan: l.Plan, Out: l.Out, Runs: l.Pending()}
	for in, sum := range l.sums {
		b.Inputs = append(b.Inputs, inputSum{in, sum})
	}
	return b
}

// Execute does the runs, so many at a time, and journals each as it ends. It tells of each whether it succeeded.
// When ctx ends, those under way leave no result.
func (b *Batch) Execute(ctx context.Context, jobs int, ended func(isOK bool)) error {
	if len(b.Runs) == 0 {
		return nil
	}
	j, err := newJournal(b.Plan, b.Out)
	if err != nil {
		return err
	}
	watch := newSentry(b.Plan, sums{})
	for _, in := range b.Inputs {
		watch.sums[in.input] = in.SHA256
	}
	watch.first = func(in inputSum) error { return j.add(entry{Input: &in}) }
	inner, stop := context.WithCancel(ctx)
	defer stop()
	var mutex sync.Mutex
	parallel.Do(jobs, len(b.Runs), func(i int) {
		if inner.Err() != nil {
			return
		}
		r, failure := b.Plan.attempt(inner, b.Runs[i], watch)
		if r != nil {
			failure = j.add(entry{Result: r})
		}
		mutex.Lock()
		defer mutex.Unlock()
		if err = cmp.Or(err, failure); err != nil {
			stop()
		} else if r != nil {
			ended(r.Status == succeeded)
		}
	})
	return errors.Join(err, j.close())
}

// A transcript is what matters of a run's output.
type transcript struct {
	watch      *sentry
	inputs     []input
	change     error
	object     string
	complaints []string
	isFailing  bool
}

func (t *transcript) takeOutput(line string) {
	if start := strings.IndexByte(line, '{'); start >= 0 && json.Valid([]byte(line[start:])) {
		t.object = line[start:]
	}
}

// takeComplaint keeps the first lines of an error, or else the last lines of all.
func (t *transcript) takeComplaint(line string) {
	const mostLines, longest = 5, 400
	if path, isInput := source.InputIn(line); isInput {
		t.inputs = append(t.inputs, input{Name: path})
		t.change = cmp.Or(t.change, t.watch.check(input{Name: path}))
		return
	}
	if !t.isFailing && (strings.HasPrefix(line, "error: ") || strings.HasPrefix(line, "panic: ") || strings.HasPrefix(line, "fatal error: ")) {
		t.complaints, t.isFailing, line = nil, true, strings.TrimPrefix(line, "error: ")
	}
	if t.complaints = append(t.complaints, strings.ToValidUTF8(line[:min(len(line), longest)], "")); len(t.complaints) <= mostLines {
		return
	} else if t.isFailing {
		t.complaints = t.complaints[:mostLines]
	} else {
		t.complaints = t.complaints[1:]
	}
}

// attempt returns no result if the run was stopped from outside, or an input has changed.
func (p *Plan) attempt(ctx context.Context, run int, watch *sentry) (*result, error) {
	words, values := p.Words(run), p.valuesOf(run)
	t := transcript{watch: watch, inputs: p.inputsOf(words[0])}
	program, err := p.program(words[0])
	if err = cmp.Or(err, watch.checkAll(t.inputs)); err != nil {
		return nil, err
	}
	output, complaints := &child.Lines{Take: t.takeOutput}, &child.Lines{Take: t.takeComplaint}
	cmd := exec.Command(program, words[1:]...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = p.Folder, append(os.Environ(), source.InputsVariable+"=1"), output, complaints, time.Second
	began := time.Now()
	process, err := child.Start(cmd, false)
	if err != nil {
		return nil, fmt.Errorf("cannot run %s: %w", source.ShellLine(words...), err)
	}
	r := &result{Values: map[string]string{}}
	peak := p.supervise(ctx, process, r)
	r.Wall, r.CPU = time.Since(began).Round(time.Microsecond).Seconds(), (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
	r.Peak = math.Round(float64(peak)*10/(1<<20)) / 10
	output.Flush()
	complaints.Flush()
	if r.Output = json.RawMessage(t.object); r.Status == "" {
		t.judge(ctx, cmd.ProcessState, r)
	}
	if err := cmp.Or(t.change, watch.checkAll(t.inputs)); err != nil || ctx.Err() != nil && r.Status != succeeded {
		return nil, err
	}
	for i, a := range p.Axes {
		r.Values[a.Name] = values[i]
	}
	return r, nil
}

// supervise waits for a process, and ends it at a limit, which it notes. It returns the most memory that was held.
func (p *Plan) supervise(ctx context.Context, process *child.Process, r *result) (peak int64) {
	defer process.Kill()
	looks, deadline := time.NewTicker(50*time.Millisecond), time.NewTimer(p.Time)
	defer looks.Stop()
	for isOver := false; !isOver && peak <= p.Memory; {
		select {
		case <-looks.C:
			peak = max(peak, process.Resident())
		case <-ctx.Done():
			process.Kill()
			isOver = true
		case <-deadline.C:
			r.Status, r.Error = outOfTime, fmt.Sprint("it took longer than the limit of ", p.Time)
			process.Kill()
		case <-process.Ended:
			peak, isOver = max(peak, child.Peak(process.ProcessState)), true
		}
	}
	if peak > p.Memory {
		r.Status, r.Error = outOfSpace, fmt.Sprintf("it took more than the limit of %d MiB", p.Memory>>20)
	}
	return peak
}

func (t *transcript) judge(ctx context.Context, state *os.ProcessState, r *result) {
	var report struct{ Ending any }
	_ = json.Unmarshal(r.Output, &report) // there may be none
	isCut := !state.Exited() || report.Ending == "interrupted"
	if isCut { // a cluster signals all of a task's processes, and ours may be the last to hear
		select {
		case <-ctx.Done():
		case <-time.After(time.Second):
		}
	}
	switch r.Status = failed; {
	case !state.Exited():
		r.Error = state.String()
	case isCut:
		r.Error = "it was interrupted"
	case !state.Success():
		r.Error = cmp.Or(strings.Join(t.complaints, "\n"), state.String())
	case t.object == "":
		r.Error = "it printed no JSON object on a line of its own"
	default:
		r.Status = succeeded
	}
}
