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

	"github.com/myriad/myriad/internal/platform/child"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
)

// Cases run in other processes, since a program may hang, exit, or keep a global variable.
// Each gets the rules and then cases, as JSON, and answers each case with a marked line, among whatever the program prints.
const verdictMark = "\x1everdict "

// lazyCollection suits a process that makes many small worlds, and keeps none.
const lazyCollection = 400

// Serve is the worker's side.
func Serve(d *program.Definition, in io.Reader, out io.Writer) error {
	runtime.GOMAXPROCS(1) // the other cores have their own workers
	debug.SetGCPercent(lazyCollection)
	var rules Rules
	requests := json.NewDecoder(in)
	for err := requests.Decode(&rules); ; {
		var c Case
		if err == nil {
			err = requests.Decode(&c)
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		verdict, _ := json.Marshal(rules.judge(d, &c)) // it holds nothing that JSON cannot
		_, err = fmt.Fprintf(out, "\n%s%s\n", verdictMark, verdict)
	}
}

type worker struct {
	process   *child.Process
	requests  *json.Encoder
	verdicts  chan Verdict
	lastWords []string
}

func (w *worker) start(command []string, rules *Rules) error {
	*w = worker{verdicts: make(chan Verdict, 1)}
	lines := &child.Lines{Take: w.hear}
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = lines, lines, time.Second
	in, err := cmd.StdinPipe()
	if err != nil {
		return err
	} else if w.process, err = child.Start(cmd, false); err != nil {
		return err
	}
	w.requests = json.NewEncoder(in)
	return w.requests.Encode(rules)
}

func (w *worker) hear(line string) {
	const mostLines = 8
	var v Verdict
	if text, is := strings.CutPrefix(line, verdictMark); is && json.Unmarshal([]byte(text), &v) == nil {
		w.lastWords = nil
		w.verdicts <- v
	} else if strings.HasPrefix(line, "panic: ") || strings.HasPrefix(line, "fatal error: ") {
		w.lastWords = []string{line}
	} else if line != "" && len(w.lastWords) < mostLines {
		w.lastWords = append(w.lastWords, line)
	}
}

func (w *worker) stop() {
	if w.process != nil {
		w.process.Kill()
		w.process = nil
	}
}

// ask gives a sound verdict if ctx ends first.
func (w *worker) ask(ctx context.Context, c *Case, patience time.Duration) Verdict {
	limit, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	_ = w.requests.Encode(c) // if it is gone, that shows below
	select {
	case v := <-w.verdicts:
		return v
	case <-w.process.Ended:
		defer w.stop()
		return Verdict{Kind: Panic, Message: strings.Join(append([]string{"the process ended with " + w.process.ProcessState.String()}, w.lastWords...), "\n")}
	case <-limit.Done():
		if w.stop(); ctx.Err() != nil {
			return Verdict{}
		}
		return Verdict{Kind: Hang, Message: fmt.Sprintf("a run has not ended after %v of real time, so a handler may never return", patience)}
	}
}
