package sweep

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/child"
)

// memoryPollInterval is the real time between two looks at a run's memory.
const memoryPollInterval = 50 * time.Millisecond

// execute does one run in a child process. It returns no result if the run was stopped from
// outside, or if there is an error, such as an input that has changed.
func (p *Plan) execute(ctx context.Context, run int, watcher *inputWatcher, models modelVersions) (*result, error) {
	words := p.Words(run)
	output := transcript{watcher: watcher, inputs: p.declaredInputs(run)}
	program, err := p.programPath(words[0])
	if err != nil {
		return nil, err
	}
	if err := watcher.check(output.inputs...); err != nil {
		return nil, err
	}

	stdout := &child.Lines{Take: output.takeStdout}
	stderr := &child.Lines{Take: output.takeStderr}
	cmd := exec.Command(program, words[1:]...)
	cmd.Dir = p.Folder
	cmd.Env = slices.Concat(os.Environ(), []string{source.InputsVariable + "=1"}, models.environment(words))
	cmd.Stdout = stdout
	cmd.Stderr = stderr
	cmd.WaitDelay = time.Second
	began := time.Now()
	process, err := child.Start(cmd, false)
	if err != nil {
		return nil, fmt.Errorf("cannot run %s: %w", source.ShellLine(words...), err)
	}

	r := p.newResult(run)
	p.supervise(ctx, process, r)
	r.Wall = time.Since(began).Round(time.Microsecond).Seconds()
	r.CPU = (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
	stdout.Flush()
	stderr.Flush()
	r.Output = json.RawMessage(output.lastObject)
	r.Model = r.report().Model
	if r.Status == "" {
		output.setStatus(ctx, cmd.ProcessState, r)
	}

	// The inputs are checked again, since one may have changed during the run.
	if err := cmp.Or(output.inputErr, watcher.check(output.inputs...)); err != nil {
		return nil, err
	}
	if ctx.Err() != nil && r.Status != statusOK {
		return nil, nil
	}
	return r, nil
}

func (p *Plan) newResult(run int) *result {
	r := &result{Values: map[string]string{}}
	for i, value := range p.valuesOf(run) {
		r.Values[p.Axes[i].Name] = value
	}
	return r
}

// supervise waits for a process, and sets the result's peak memory. If the process passes a
// limit, supervise kills it and sets the status.
func (p *Plan) supervise(ctx context.Context, process *child.Process, r *result) {
	defer process.Kill()
	poll := time.NewTicker(memoryPollInterval)
	defer poll.Stop()
	deadline := time.After(p.TimeLimit)

	var peakBytes int64
	for isOver := false; !isOver && peakBytes <= p.MemoryLimit; {
		select {
		case <-poll.C:
			peakBytes = max(peakBytes, process.Resident())
		case <-ctx.Done():
			isOver = true
		case <-deadline:
			r.Status = statusTimeout
			r.Error = fmt.Sprint("it took longer than the limit of ", p.TimeLimit)
			process.Kill()
		case <-process.Ended:
			peakBytes = max(peakBytes, child.Peak(process.ProcessState))
			isOver = true
		}
	}
	if peakBytes > p.MemoryLimit {
		r.Status = statusMemory
		r.Error = fmt.Sprintf("it took more than the limit of %d MiB", p.MemoryLimit/mebibyte)
	}
	r.PeakMiB = math.Round(float64(peakBytes)*10/mebibyte) / 10
}

// A transcript keeps what matters of a run's output.
type transcript struct {
	watcher *inputWatcher
	// inputs lists the run's inputs so far, and inputErr is the watcher's first error about them.
	inputs   []input
	inputErr error
	// lastObject is the last JSON object on standard output.
	lastObject string
	// errorLines holds the first lines of an error message, or else the last lines of standard error.
	errorLines []string
	sawError   bool
}

func (t *transcript) takeStdout(line string) {
	if start := strings.IndexByte(line, '{'); start >= 0 && json.Valid([]byte(line[start:])) {
		t.lastObject = line[start:]
	}
}

// errorStart matches the first line of an error of Myriad's, or of the Go runtime's.
var errorStart = regexp.MustCompile(`^(error|panic|fatal error): `)

// takeStderr takes a line that reports an input, or that may explain a failure.
func (t *transcript) takeStderr(line string) {
	const maxLines, maxLineBytes = 5, 400
	if path, isInput := source.InputIn(line); isInput {
		t.inputs = append(t.inputs, input{Name: path})
		t.inputErr = cmp.Or(t.inputErr, t.watcher.check(input{Name: path}))
		return
	}
	if !t.sawError && errorStart.MatchString(line) {
		t.sawError = true
		t.errorLines = nil
		line = strings.TrimPrefix(line, "error: ")
	}
	if len(t.errorLines) == maxLines {
		if t.sawError {
			return
		}
		t.errorLines = t.errorLines[1:]
	}
	t.errorLines = append(t.errorLines, strings.ToValidUTF8(line[:min(len(line), maxLineBytes)], ""))
}

// setStatus decides whether a run that kept within its limits has succeeded.
func (t *transcript) setStatus(ctx context.Context, state *os.ProcessState, r *result) {
	wasInterrupted := r.report().Ending == "interrupted"
	if !state.Exited() || wasInterrupted {
		// A cluster signals all of a task's processes, and this one may be the last to hear.
		// Wait for that, so that a cancelled run is not stored as a failure.
		select {
		case <-ctx.Done():
		case <-time.After(time.Second):
		}
	}
	r.Status = statusFailed
	switch {
	case !state.Exited():
		r.Error = state.String()
	case wasInterrupted:
		r.Error = "it was interrupted"
	case !state.Success():
		r.Error = cmp.Or(strings.Join(t.errorLines, "\n"), state.String())
	case t.lastObject == "":
		r.Error = "it printed no JSON object on a line of its own"
	default:
		r.Status = statusOK
	}
}
