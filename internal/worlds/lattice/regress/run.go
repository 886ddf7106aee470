package regress

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/myriad/myriad/internal/platform/atomicfile"
)

// Options say how to run a suite.
type Options struct {
	// Simulate runs a command line in the current folder, until it ends or ctx does.
	Simulate func(ctx context.Context, args []string, notes io.Writer) (Outcome, error)
	// Update writes each control that is missing or differs, instead of failing.
	Update bool
	// Timeout is the real time that one case may take.
	Timeout time.Duration
}

// The verdicts.
const (
	passed  = "PASS"
	failed  = "FAILED"
	updated = "UPDATED"
)

// Run runs the cases, prints a verdict on each, and returns an error if any fails.
// Meanwhile the process is in the suite's folder, because programs may open files too.
func (s *Suite) Run(ctx context.Context, out io.Writer, options Options) (err error) {
	home, err := os.Getwd()
	if err != nil {
		return err
	}
	if err := os.Chdir(s.Dir); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.Chdir(home)) }()

	width, failures := 0, 0
	for _, c := range s.Cases {
		width = max(width, utf8.RuneCountInString(c.Name))
	}
	j := judge{Options: options, settled: map[string]string{}}
	for _, c := range s.Cases {
		verdict, details := j.try(ctx, c)
		if ctx.Err() != nil {
			return fmt.Errorf("interrupted in case %s", c.Name)
		}
		if verdict == failed {
			failures++
		}
		text := fmt.Sprintf("%-*s  %s\n", width, c.Name, verdict)
		for line := range strings.Lines(strings.Join(details, "\n")) {
			text += "    " + strings.TrimSuffix(line, "\n") + "\n"
		}
		if _, err := io.WriteString(out, text); err != nil {
			return err
		}
	}
	if failures > 0 {
		return fmt.Errorf("%d of %d failed", failures, len(s.Cases))
	}
	return nil
}

type judge struct {
	Options
	// settled names the case that each control has passed or come from, so that cases
	// which share a control cannot overwrite each other's.
	settled map[string]string
}

func (j *judge) try(ctx context.Context, c Case) (verdict string, details []string) {
	ctx, cancel := context.WithTimeout(ctx, j.Timeout)
	defer cancel()
	var notes strings.Builder
	got, err := j.Simulate(ctx, c.Args, &notes)
	if ctx.Err() != nil {
		err = fmt.Errorf("still running after %v; if it never ends, give its args a time limit with -s, else raise --timeout", j.Timeout)
	}
	if err != nil {
		return failed, []string{fmt.Sprintf("%v: %v", c.Pos, err), notes.String()}
	}

	path := filepath.Clean(c.Control)
	verdict, details = passed, check(path, got)
	switch owner, isSettled := j.settled[path]; {
	case len(details) == 0:
	case !j.Update:
		return failed, append(details, notes.String())
	case isSettled:
		return failed, append(details, fmt.Sprintf("%s is not updated, since it is also the control of %s", path, owner))
	default:
		if err := write(path, got); err != nil {
			return failed, []string{err.Error()}
		}
		verdict, details = updated, []string{"wrote " + path}
	}
	j.settled[path] = c.Name
	return verdict, details
}

// check returns the reasons why an outcome does not pass its control.
func check(path string, got Outcome) (reasons []string) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return []string{fmt.Sprintf("there is no control file %s; to make it from this run, repeat the command with --update", path)}
	}
	c, err := loadControl(path, got.Config.Family)
	if err == nil {
		reasons, err = c.compare(got)
	}
	if err != nil {
		return []string{err.Error()}
	}
	return reasons
}

func write(path string, got Outcome) error {
	if old, err := os.Stat(path); err == nil {
		if input, err := os.Stat(got.Config.Path); err == nil && os.SameFile(old, input) {
			return fmt.Errorf("%s is not updated, since it is also the case's input", path)
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return atomicfile.Write(path, func(out io.Writer) error { return got.Config.Write(out, got.Modules) })
}
