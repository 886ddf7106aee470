package hunt

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/child"
	"github.com/myriad/myriad/internal/worlds/lattice"
)

// A worker process reads JSON values from its standard input: first the rules, and then one case at a
// time. It answers each case with a line that begins with verdictMark, and holds the verdict as JSON.
// The mark sets that line apart from whatever the program prints.
const verdictMark = "\x1everdict "

// gcPercent makes garbage collection rare, which suits a process that builds many small worlds and keeps none.
const gcPercent = 400

// maxOutputLines is how many lines of a dead worker's output go into the verdict.
const maxOutputLines = 8

// Serve is the main function of a worker process. It judges cases of the set-up's program until its input ends.
func Serve(setup *lattice.Setup, env world.Env, in io.Reader, out io.Writer) error {
	definition, err := setup.LoadProgram(env)
	if err != nil {
		return err
	}
	// The other cores have workers of their own.
	runtime.GOMAXPROCS(1)
	debug.SetGCPercent(gcPercent)

	requests := json.NewDecoder(in)
	var r rules
	if err := requests.Decode(&r); err != nil {
		return ignoreEOF(err)
	}
	for {
		var c Case
		if err := requests.Decode(&c); err != nil {
			return ignoreEOF(err)
		}
		verdict, err := json.Marshal(r.judge(definition, &c))
		if err != nil {
			return err
		}
		// The first line break ends any line that the program has left open.
		if _, err := fmt.Fprintf(out, "\n%s%s\n", verdictMark, verdict); err != nil {
			return err
		}
	}
}

func ignoreEOF(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// A worker is the hunt's handle on one worker process.
type worker struct {
	// process is nil until the worker is started, and after it is stopped.
	process  *child.Process
	requests *json.Encoder
	verdicts chan Verdict
	// output holds the first lines that the process has printed since its last verdict, or since a panic began.
	output []string
}

// start starts the process, and sends it the rules.
func (w *worker) start(command []string, r *rules) error {
	*w = worker{verdicts: make(chan Verdict, 1)}
	lines := &child.Lines{Take: w.takeLine}
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout = lines
	cmd.Stderr = lines
	cmd.WaitDelay = time.Second
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	w.process, err = child.Start(cmd, false)
	if err != nil {
		return err
	}
	w.requests = json.NewEncoder(stdin)
	return w.requests.Encode(r)
}

// takeLine handles one line of the process's output.
func (w *worker) takeLine(line string) {
	var verdict Verdict
	text, isMarked := strings.CutPrefix(line, verdictMark)
	switch {
	case isMarked && json.Unmarshal([]byte(text), &verdict) == nil:
		w.output = nil
		w.verdicts <- verdict
	case strings.HasPrefix(line, "panic: ") || strings.HasPrefix(line, "fatal error: "):
		w.output = []string{line}
	case line != "" && len(w.output) < maxOutputLines:
		w.output = append(w.output, line)
	}
}

func (w *worker) stop() {
	if w.process != nil {
		w.process.Kill()
		w.process = nil
	}
}

// judge sends a case to the process, and waits for its verdict. If ctx ends first, the verdict is Passed.
func (w *worker) judge(ctx context.Context, c *Case, timeout time.Duration) Verdict {
	timer := time.NewTimer(timeout)
	defer timer.Stop()
	// Sending fails only if the process has ended, which is noticed below.
	_ = w.requests.Encode(c)

	select {
	case verdict := <-w.verdicts:
		return verdict
	case <-w.process.Ended:
		lines := append([]string{"the process ended with " + w.process.ProcessState.String()}, w.output...)
		w.stop()
		return Verdict{Kind: Panicked, Message: strings.Join(lines, "\n")}
	case <-timer.C:
		w.stop()
		message := fmt.Sprintf("a run has not ended after %v of real time, so a handler may never return", timeout)
		return Verdict{Kind: Hung, Message: message}
	case <-ctx.Done():
		w.stop()
		return Verdict{Kind: Passed}
	}
}
