package swarmcmd

import (
	"errors"
	"fmt"
	"math"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/worlds/swarm/exercise"
)

// goalFlags holds --steps and --goal, which a single run and marking share.
type goalFlags struct {
	// steps is nil unless --steps is given.
	steps *int
	goals []*exercise.Goal
}

func (f *goalFlags) addGoalFlags(flags *pflag.FlagSet, goalUsage string) {
	flagvalue.Define(flags, &f.steps, flagvalue.Optional(flagvalue.WholeIn[int](0, math.MaxInt64)), "steps", "", "",
		fmt.Sprintf("stop after `N` steps (default without a viewer: what the goals need, or %d)", exercise.DefaultSteps))
	flags.Func("goal", goalUsage+`: "all in home from 50", "none in lava always"`, func(text string) error {
		goal, err := exercise.ParseGoal(text)
		f.goals = append(f.goals, goal)
		return err
	})
}

// stepCount returns the length of a run without a viewer.
func (f *goalFlags) stepCount() int64 {
	switch {
	case f.steps != nil:
		return int64(*f.steps)
	case f.goals != nil:
		return exercise.StepsFor(f.goals)
	default:
		return exercise.DefaultSteps
	}
}

func (f *goalFlags) warnOfDoubts(c *command.Context) {
	for _, goal := range f.goals {
		if doubt := goal.Doubt(); doubt != nil {
			c.Warn(doubt)
		}
	}
}

// reportVerdicts adds the goals' verdicts to the report.
func reportVerdicts(verdicts []exercise.Verdict, result *report.Run) {
	for _, verdict := range verdicts {
		result.Remarks = append(result.Remarks, [2]string{"goal", verdict.Goal.Text + ": " + verdict.Text})
	}
	if len(verdicts) > 0 {
		result.Facts = append(result.Facts, report.Field{Key: "goals", Value: verdictsAsJSON(verdicts)})
	}
}

// unmetGoals returns an error for each goal that is not met.
func unmetGoals(verdicts []exercise.Verdict) (unmet error) {
	for _, verdict := range verdicts {
		if !verdict.IsMet {
			unmet = errors.Join(unmet, fmt.Errorf("the goal %s is %s", source.Quote(verdict.Goal.Text), verdict.Text))
		}
	}
	return unmet
}

// verdictsAsJSON returns the value of the key "goals". The step is null for a goal that is not met.
func verdictsAsJSON(verdicts []exercise.Verdict) []report.Object {
	list := []report.Object{}
	for _, verdict := range verdicts {
		var step any
		if verdict.IsMet {
			step = verdict.Step
		}
		list = append(list, report.Object{
			{Key: "goal", Value: verdict.Goal.Text},
			{Key: "met", Value: verdict.IsMet},
			{Key: "step", Value: step},
			{Key: "best", Value: verdict.Best},
		})
	}
	return list
}
