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

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/lattice"
)

// Options say how to run a suite.
type Options struct {
	// Load parses a case's command line, and loads its set-up. Notes and warnings go to notes.
	Load func(args []string, notes io.Writer) (Job, error)
	// Report is called with the result of each case, after its control has been written.
	Report func(Result)
	// Update writes each control that is missing or differs, instead of failing.
	Update bool
	// Timeout is the real time that one case may take.
	Timeout time.Duration
}

// A Job is a case that is ready to run.
type Job struct {
	Loaded *simulation.Loaded
	// Limit is the time limit in the case's command line, if any.
	Limit world.Limit
	// AfterRun may add notes about the world, before that is closed.
	AfterRun func(world.World)
	// Inputs lists the files that the case reads. It is set, as far as they are known, even if loading fails.
	Inputs []string
}

// A Verdict says how a case ended, in the word that is printed.
type Verdict string

// These are the verdicts.
const (
	Passed  Verdict = "PASS"
	Failed  Verdict = "FAILED"
	Updated Verdict = "UPDATED"
)

// Result is what came of one case.
type Result struct {
	Name    string
	Verdict Verdict
	// Details explain the verdict. Each may have several lines.
	Details []string
}

// Run runs the selected cases, and returns an error if any fails.
// Meanwhile the suite's folder is the working folder, because programs may open files too.
func (s *Suite) Run(ctx context.Context, options Options) (err error) {
	home, err := os.Getwd()
	if err != nil {
		return err
	}
	if err := os.Chdir(s.Dir); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.Chdir(home)) }()

	r := &runner{Options: options, suite: s}
	failures := 0
	for _, c := range s.Cases {
		verdict, details := r.runCase(ctx, c)
		if ctx.Err() != nil && verdict == Failed {
			return fmt.Errorf("interrupted in case %s", c.Name)
		}
		if verdict == Failed {
			failures++
		} else {
			r.accepted = append(r.accepted, c)
		}
		options.Report(Result{Name: c.Name, Verdict: verdict, Details: details})
	}
	if failures > 0 {
		return fmt.Errorf("%d of %d failed", failures, len(s.Cases))
	}
	return nil
}

// A runner holds the state of one run of a suite.
type runner struct {
	Options
	suite *Suite
	// accepted lists the cases that have passed or been updated. No later case may replace their controls.
	accepted []Case
	// inputs holds the files that each case reads, by the case's name, once they have been needed.
	inputs map[string][]string
}

// runCase runs a case and checks its final world. With Update, it writes a control that does not match.
func (r *runner) runCase(ctx context.Context, c Case) (verdict Verdict, details []string) {
	var notes strings.Builder
	final, err := r.simulate(ctx, c, &notes)
	if err != nil {
		return Failed, []string{fmt.Sprintf("%v: %v", c.Pos, err), notes.String()}
	}

	path := filepath.Clean(c.Control)
	differences := check(path, final)
	if len(differences) == 0 {
		return Passed, nil
	}
	if !r.Update {
		return Failed, append(differences, notes.String())
	}
	if use := r.otherUseOf(path, c); use != "" {
		return Failed, append(differences, fmt.Sprintf("%s is not updated, since it is also %s", path, use))
	}
	if err := writeControl(path, final); err != nil {
		return Failed, []string{err.Error()}
	}
	return Updated, []string{"wrote " + path}
}

// simulate runs a case to its end. It returns an error if the run fails, times out or is interrupted.
func (r *runner) simulate(ctx context.Context, c Case, notes io.Writer) (finalWorld, error) {
	ctx, cancel := context.WithTimeout(ctx, r.Timeout)
	defer cancel()
	job, err := r.Load(c.Args, notes)
	if err != nil {
		return finalWorld{}, err
	}
	r.rememberInputs(c, job)
	s, err := job.Loaded.Start(ctx)
	if err != nil {
		return finalWorld{}, err
	}
	defer s.Close()
	defer job.AfterRun(s.World)

	_, err = s.Run(ctx, simulation.Options{Limit: job.Limit})
	if ctx.Err() != nil {
		const format = "still running after %v; if it never ends, give its args a time limit with -s, else raise --timeout"
		err = fmt.Errorf(format, r.Timeout)
	}
	if err != nil {
		return finalWorld{}, err
	}
	return finalWorld{config: lattice.ConfigOf(s.World), modules: lattice.ModulesOf(s.World)}, nil
}

// check returns the reasons why a final world does not match its control file.
func check(path string, final finalWorld) []string {
	if !exists(path) {
		const format = "there is no control file %s; to make it from this run, repeat the command with --update"
		return []string{fmt.Sprintf(format, path)}
	}
	c, err := loadControl(path, final.config.Family)
	if err != nil {
		return []string{err.Error()}
	}
	differences, err := c.compare(final)
	if err != nil {
		return []string{err.Error()}
	}
	return differences
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// otherUseOf says what else the control of a case serves as, or returns "" if it may be replaced.
// It looks at the inputs of every case in the file, selected or not, and compares files by identity.
func (r *runner) otherUseOf(control string, c Case) string {
	if !exists(control) {
		return ""
	}
	for _, other := range r.accepted {
		if atomicfile.IsSameFile(control, other.Control) {
			return "the control of " + other.Name
		}
	}
	for _, other := range r.suite.allCases {
		for _, input := range r.inputsOf(other) {
			if !atomicfile.IsSameFile(control, input) {
				continue
			}
			if other.Name == c.Name {
				return "the case's input"
			}
			return "an input of " + other.Name + "; if it should be replaced, delete it first"
		}
	}
	return ""
}

// inputsOf returns the files that a case reads. It loads the case if that has not been done yet.
func (r *runner) inputsOf(c Case) []string {
	if _, isKnown := r.inputs[c.Name]; !isKnown {
		// An error in another case is reported when that case runs.
		job, _ := r.Load(c.Args, io.Discard)
		r.rememberInputs(c, job)
	}
	return r.inputs[c.Name]
}

func (r *runner) rememberInputs(c Case, job Job) {
	if r.inputs == nil {
		r.inputs = map[string][]string{}
	}
	r.inputs[c.Name] = job.Inputs
}

func writeControl(path string, final finalWorld) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return atomicfile.Write(path, func(out io.Writer) error { return final.config.Write(out, final.modules) })
}
