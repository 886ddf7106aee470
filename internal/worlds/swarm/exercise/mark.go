package exercise

import (
	"context"
	"maps"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/worlds/swarm"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// An Exercise is everything in a run but the default group's program, which each answer supplies.
type Exercise struct {
	config swarm.Config
	goals  []*Goal
	// end is the simulated time at which each run ends.
	end time.Duration
}

// Result sums up a mark in one word.
type Result string

// An answer passes if it meets every goal. It has an error if it cannot be read or run to the end.
const (
	Pass  Result = "pass"
	Fail  Result = "fail"
	Error Result = "error"
)

// A Mark is the outcome of one answer.
type Mark struct {
	Answer Answer
	// Verdicts has one entry for each goal. It is nil if Err is set.
	Verdicts []Verdict
	// Err says why the answer could not be read, or could not run to the end.
	Err      error
	Warnings []error
}

// New returns an exercise whose runs take so many steps. It tries the set-up with no answer, so
// that a teacher's mistake is reported once, and is not blamed on every student.
func New(ctx context.Context, config swarm.Config, goals []*Goal, steps int64) (*Exercise, error) {
	trial, err := swarm.New(config)
	if err != nil {
		return nil, err
	}
	if _, err := NewJudge(trial, goals); err != nil {
		return nil, err
	}
	end, err := EndAfter(trial, steps)
	if err != nil {
		return nil, err
	}
	if _, err := trial.Advance(ctx, end); err != nil {
		return nil, err
	}
	if trial.RobotCount() == 0 && ctx.Err() == nil {
		return nil, source.Errorf("there are no robots; add some with --robots or --random")
	}
	return &Exercise{config: config, goals: goals, end: end}, nil
}

// EndAfter returns the time at which a swarm that has not yet run will have taken so many steps.
func EndAfter(s *swarm.Swarm, steps int64) (time.Duration, error) {
	end := s.AfterSteps(uint64(steps))
	if end == world.Forever {
		return 0, source.Errorf("%d steps of %g s are more than the limit of 290 years", steps, s.AfterSteps(1).Seconds())
	}
	return end, nil
}

// MarkAll marks the answers, several at a time, and returns the marks in the answers' order. A
// faulty answer gets its mark like any other. The only error is the end of ctx.
func (e *Exercise) MarkAll(ctx context.Context, answers []Answer, jobs int) ([]Mark, error) {
	marks := make([]Mark, len(answers))
	parallel.Do(parallel.Threads(jobs), len(answers), func(i int) {
		mark := &marks[i]
		mark.Answer = answers[i]
		if ctx.Err() != nil {
			return
		}
		warn := func(warning error) { mark.Warnings = append(mark.Warnings, warning) }
		mark.Verdicts, mark.Err = e.run(ctx, answers[i], warn)
	})
	return marks, ctx.Err()
}

// run runs one answer. It needs no timeout: a run has a fixed number of steps, and the swarm stops
// a loop that takes no step.
func (e *Exercise) run(ctx context.Context, answer Answer, warn func(error)) ([]Verdict, error) {
	text, err := answer.read()
	if err != nil {
		return nil, err
	}
	var faults source.Faults
	program := lang.Current.ParseProgram(text, answer.fileName(), &faults)
	program.CheckAgainst(e.config.Environment, &faults)
	if err := faults.Report(warn); err != nil {
		return nil, err
	}
	if len(program.Instructions) == 0 {
		// An empty file would otherwise earn every goal that robots meet by standing still.
		return nil, source.Pos{File: answer.fileName()}.Errorf("the answer has no instructions")
	}

	config := e.config
	config.Threads = 1
	config.Programs = map[string]*lang.Program{}
	maps.Copy(config.Programs, e.config.Programs)
	config.Programs[""] = program
	s, err := swarm.New(config)
	if err != nil {
		return nil, err
	}
	judge, err := NewJudge(s, e.goals)
	if err != nil {
		return nil, err
	}
	s.Observe = func() error {
		judge.Observe()
		return nil
	}

	if _, err := s.Advance(ctx, e.end); err != nil {
		return nil, err
	}
	if err := s.Finish(); err != nil {
		return nil, err
	}
	return judge.Verdicts(ctx.Err() == nil), nil
}

// GoalsMet returns the number of goals that the answer met.
func (m *Mark) GoalsMet() (count int) {
	for _, verdict := range m.Verdicts {
		if verdict.IsMet {
			count++
		}
	}
	return count
}

// Result sums up the mark.
func (m *Mark) Result() Result {
	switch {
	case m.Err != nil:
		return Error
	case m.GoalsMet() < len(m.Verdicts):
		return Fail
	default:
		return Pass
	}
}
