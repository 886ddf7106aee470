package exercise

import (
	"errors"
	"fmt"
	"slices"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/swarm"
)

// A Verdict says whether one run met one goal.
type Verdict struct {
	Goal  *Goal
	IsMet bool
	// Step is the step at which the goal came to be met. For a goal that must last, that is the last step.
	Step int64
	// Best is the most favourable count of robots at the steps that were judged.
	Best int
	// Text gives the verdict and its reason, such as "met at step 12".
	Text string
}

// A Judge follows one run of a swarm, and judges it against some goals.
type Judge struct {
	swarm    *swarm.Swarm
	trackers []tracker
}

// NewJudge returns a judge for a swarm that has not yet run. It refuses a goal in an area that does
// not exist. A signal that no program gives is no error, since that is the answer's fault.
func NewJudge(s *swarm.Swarm, goals []*Goal) (*Judge, error) {
	judge := &Judge{swarm: s}
	labels := s.AreaLabels()
	var err error
	for _, goal := range goals {
		if goal.isArea && !slices.Contains(labels, goal.label) {
			hint := source.DidYouMean(goal.label, labels)
			err = errors.Join(err, source.Errorf("--goal: no area has the label %s%s", goal.label, hint))
		}
		judge.trackers = append(judge.trackers, tracker{goal: goal})
	}
	return judge, err
}

// Observe looks at the swarm's latest step. It must be called at step 0 and after every step.
func (j *Judge) Observe() {
	for i := range j.trackers {
		j.trackers[i].observe(j.swarm)
	}
}

// Verdicts judges each goal once the run is over. The argument says whether the run reached its
// intended end. If it did not, nobody knows what would have followed, so no goal that depends on
// the end is met.
func (j *Judge) Verdicts(isComplete bool) []Verdict {
	var verdicts []Verdict
	for i := range j.trackers {
		t := &j.trackers[i]
		verdict := Verdict{Goal: t.goal, Best: t.best}
		if reason := t.whyNotMet(j.swarm.Steps(), isComplete); reason != "" {
			verdict.Text = "not met: " + reason
		} else {
			verdict.IsMet = true
			verdict.Step = t.step
			verdict.Text = t.howMet()
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts
}

// A tracker holds what is known about one goal during a run.
type tracker struct {
	goal *Goal
	// hasJudged says that some step has been judged. The next four fields describe the latest such step.
	hasJudged    bool
	step         int64
	count, bound int
	isSatisfied  bool
	// isDecided says that no later step can change the verdict.
	isDecided bool
	best      int
	// aboutToTouch is the number of robots whose way to the next step touches a forbidden area.
	aboutToTouch int
}

// observe judges the swarm's latest step, if that step can change the verdict.
func (t *tracker) observe(s *swarm.Swarm) {
	goal := t.goal
	if t.isDecided || !goal.concerns(s.Steps()) {
		return
	}
	t.bound = goal.bound(s.RobotCount())
	t.count = t.countRobots(s)
	t.step = s.Steps()

	conditionHolds := t.count >= t.bound
	if goal.isUpperBound {
		conditionHolds = t.count <= t.bound
	}
	isNegated := goal.timing == never
	t.isSatisfied = conditionHolds != isNegated

	fewerIsBetter := goal.isUpperBound != isNegated
	switch {
	case !t.hasJudged || goal.timing == atEnd:
		t.best = t.count
	case fewerIsBetter:
		t.best = min(t.best, t.count)
	default:
		t.best = max(t.best, t.count)
	}
	t.hasJudged = true

	switch goal.timing {
	case atAnyStep, byStep:
		t.isDecided = t.isSatisfied
	case atStep:
		t.isDecided = true
	case fromStep, never:
		t.isDecided = !t.isSatisfied
	}
}

// countRobots returns the goal's count at a new step. Where no robot may ever be in an area, it
// includes those that touched the area since the step before, or a fast robot could jump over it.
func (t *tracker) countRobots(s *swarm.Swarm) int {
	goal := t.goal
	if !goal.isArea {
		return s.CountSignalling(goal.label)
	}
	count := s.CountIn(goal.label)
	isAlwaysNone := goal.timing == fromStep && goal.isUpperBound && t.bound == 0
	isNeverAny := goal.timing == never && !goal.isUpperBound && t.bound == 1
	if isAlwaysNone || isNeverAny {
		if s.Steps() == t.step+1 {
			count = max(count, t.aboutToTouch)
		}
		t.aboutToTouch = s.CountAboutToTouch(goal.label)
	}
	return count
}

// concerns reports whether a step can matter to the goal.
func (g *Goal) concerns(step int64) bool {
	switch g.timing {
	case byStep:
		return step <= g.step
	case atStep:
		return step == g.step
	case fromStep:
		return step >= g.step
	default:
		return true
	}
}

// whyNotMet returns the reason why the goal is not met, or "" if it is met.
func (t *tracker) whyNotMet(lastStep int64, isComplete bool) string {
	goal := t.goal
	needsOneStep := goal.timing == atAnyStep || goal.timing == byStep
	switch {
	case t.isDecided && t.isSatisfied:
		return ""
	case needsOneStep && goal.isUpperBound:
		return fmt.Sprintf("at best %d, and the limit is %d", t.best, t.bound)
	case needsOneStep:
		return fmt.Sprintf("at best %d of the %d that it takes", t.best, t.bound)
	case !t.isDecided && !isComplete:
		return fmt.Sprintf("the run was cut short at step %d", lastStep)
	case !t.hasJudged:
		return fmt.Sprintf("the run ended at step %d, before step %d", lastStep, goal.step)
	case t.isSatisfied:
		return ""
	case goal.timing == never:
		return fmt.Sprintf("%s at step %d", source.Plural(t.count, "robot"), t.step)
	case goal.isUpperBound:
		return fmt.Sprintf("%s at step %d, and the limit is %d", source.Plural(t.count, "robot"), t.step, t.bound)
	default:
		return fmt.Sprintf("%s at step %d, and it takes %d", source.Plural(t.count, "robot"), t.step, t.bound)
	}
}

func (t *tracker) howMet() string {
	if t.goal.timing == fromStep || t.goal.timing == never {
		return fmt.Sprintf("met from step %d to step %d", t.goal.step, t.step)
	}
	return fmt.Sprint("met at step ", t.step)
}
