// Package exercise judges swarm programs against a teacher's goals, one at a time or by the folder.
//
// A Goal is a condition on the number of robots in an area or with a signal, and the steps at
// which it must hold. A Judge watches one run and gives a Verdict on each goal. An Exercise runs
// many students' answers on the same robots, with the same seed, and gives each answer a Mark.
package exercise

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/swarm"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// DefaultSteps is the length of a run that is given none, since most programs never end.
const DefaultSteps = 100

// A timing says at which steps a goal's condition must hold.
type timing int

const (
	// atAnyStep needs one step of the whole run, and byStep one step up to Goal.step.
	atAnyStep timing = iota
	byStep
	// atStep needs Goal.step itself, and atEnd the run's last step.
	atStep
	atEnd
	// fromStep needs every step from Goal.step to the end of the run.
	fromStep
	// never needs the condition to be false at every step.
	never
)

// Goal is one thing that an exercise asks for.
type Goal struct {
	// Text is the goal as the teacher wrote it.
	Text string

	// amount is a number of robots, or with isPercent a percentage of them. It is a lower bound
	// unless isUpperBound is set.
	amount                  float64
	isPercent, isUpperBound bool
	// label is that of an area if isArea is set, and otherwise that of a signal. It is in capitals.
	label  string
	isArea bool

	timing timing
	step   int64
}

// These patterns match a goal whose words are in lower case and separated by single spaces.
var (
	goalPattern = regexp.MustCompile(`^(?:(?P<before>never|always) )?(?:(?P<bound>at least|at most) )?` +
		`(?P<amount>all|any|none|no|[\d.]+ ?%|\d+) (?:robots? )?` +
		`(?P<verb>in|signal(?:l?ing|s)?) (?P<label>\S+)(?: (?P<after>.+))?$`)
	stepPattern = regexp.MustCompile(`^(by|at|from) (?:step )?(\d+)( on)?$`)
)

var errGoalForm = errors.New(`want a goal such as "all in home from 50", "none in lava always", ` +
	`"at most 3 in dock at end" or "80% signalling found by 20"`)

// ParseGoal reads a goal: an amount, then "in" or "signalling" and a label, then perhaps a time.
func ParseGoal(text string) (*Goal, error) {
	words := goalPattern.FindStringSubmatch(strings.Join(strings.Fields(strings.ToLower(text)), " "))
	if words == nil {
		return nil, errGoalForm
	}
	word := func(name string) string { return words[goalPattern.SubexpIndex(name)] }
	label := word("label")
	if !lang.IsLabel(label) {
		return nil, errGoalForm
	}

	goal := &Goal{Text: text, label: strings.ToUpper(label), isArea: word("verb") == "in"}
	if err := goal.setAmount(word("bound"), word("amount")); err != nil {
		return nil, err
	}
	// A time at both ends joins into a word that setTiming refuses.
	if err := goal.setTiming(word("before") + word("after")); err != nil {
		return nil, err
	}
	if goal.isUpperBound && goal.timing == atAnyStep {
		// Any single step would meet it, such as step 0 before a robot has moved.
		return nil, errors.New(`say when this must hold: add "always", "at end", or "from", "at" or "by" and a step`)
	}
	return goal, nil
}

// setAmount reads the amount, and the "at least" or "at most" before it, which may be empty.
func (g *Goal) setAmount(bound, amount string) (err error) {
	g.isUpperBound = bound == "at most"
	switch amount {
	case "all":
		amount = "100%"
	case "any":
		amount = "1"
	case "none", "no":
		if bound != "" {
			return errGoalForm
		}
		amount = "0"
		g.isUpperBound = true
	}
	amount, g.isPercent = strings.CutSuffix(amount, "%")
	g.amount, err = source.ParseNumber(strings.TrimSpace(amount))
	return err
}

// setTiming reads the words that say when the goal must hold, which may be empty.
func (g *Goal) setTiming(text string) (err error) {
	switch text {
	case "":
		g.timing = atAnyStep
	case "at end", "at the end":
		g.timing = atEnd
	case "always":
		g.timing = fromStep
	case "never":
		g.timing = never
	default:
		words := stepPattern.FindStringSubmatch(text)
		if words == nil || words[3] != "" && words[1] != "from" {
			return errGoalForm
		}
		g.timing = map[string]timing{"by": byStep, "at": atStep, "from": fromStep}[words[1]]
		g.step, err = source.ParseWhole(words[2], 0, math.MaxInt64)
	}
	return err
}

// bound returns the goal's amount as a number of robots, in a swarm of a given size.
func (g *Goal) bound(robotCount int) int {
	// The caps keep the result within an int. No swarm can reach them.
	if !g.isPercent {
		return int(min(g.amount, swarm.MaxRobots+1))
	}
	robots := float64(min(g.amount, 200)*float64(robotCount)) / 100
	if g.isUpperBound {
		// The margin keeps a product that should be whole from being rounded down.
		return int(robots + 1e-7)
	}
	// A share needs at least one robot, so that an empty swarm does not meet "all in home".
	return max(int(math.Ceil(robots)), 1)
}

// Doubt returns a warning if the goal is unlikely to mean what its writer wanted, and otherwise nil.
func (g *Goal) Doubt() error {
	if g.amount != 0 || g.isUpperBound || g.isPercent {
		return nil
	}
	return fmt.Errorf(`in the goal %s, 0 means at least 0, which is always true; write "none" for no robots`,
		source.Quote(g.Text))
}

// StepsFor returns the length of a run that can judge all the goals.
func StepsFor(goals []*Goal) (steps int64) {
	for _, goal := range goals {
		switch goal.timing {
		case byStep, atStep:
			steps = max(steps, goal.step)
		case fromStep:
			// The condition must then hold for at least as long as it had to come about.
			steps = max(steps, DefaultSteps, 2*min(goal.step, math.MaxInt64/2))
		default:
			steps = max(steps, DefaultSteps)
		}
	}
	return steps
}
