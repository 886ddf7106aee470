// Package swarm is FollowMe's world: robots that are points on a plane, each running a small program.
//
// A Setup names the files and the random robots of a run. Loading it gives a Config, and New makes
// a Swarm of that. The programs of all groups are compiled into one list of instructions
// (compile.go), so a robot's whole state is one small struct (robot.go).
//
// Time passes in steps of equal length, called the pace. Swarm.step in step.go explains a step.
// Robots are stored as they were at the last step. Between steps they move in straight lines, so
// their positions at any other time are computed when they are needed.
//
// A new program, environment or pace resets the run: the step count returns to 0 and every program
// starts again, while robots keep their positions, speeds and signals. Simulated time goes on.
package swarm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/cpulabel"
	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// These are the limits on a swarm. MaxGroups includes the default group. The pace is in seconds.
const (
	MaxRobots = 100_000_000
	MaxGroups = 64
	MinPace   = 1e-9
	MaxPace   = 1e9
)

// Config is a loaded set-up, with its files parsed. Several swarms may share one, and none changes it.
type Config struct {
	Environment *lang.Environment
	// Programs holds each group's program under the group's name. The default group's name is empty.
	Programs map[string]*lang.Program
	Batches  []Batch
	Scenario []world.TimedCommand
	// Pace is the length of a step, in seconds.
	Pace    float64
	Seed    uint64
	Threads int
	// IsModel1 repeats a recording of model version 1. Kind lists what differs.
	IsModel1 bool
}

// Swarm is one run of the swarm world. It implements world.World.
type Swarm struct {
	// Observe, if it is set, is called before the first step and after each step. It must not
	// change the swarm. An error from it ends the run.
	Observe func() error
	// CheckGoals, if it is set, returns an error for the goals that are not met at the end of the run.
	CheckGoals func() error

	settings
	*code
	population
	seed     uint64
	threads  int
	isModel1 bool
	labels   cpulabel.Switch
	// scenario holds the commands that are still to come, in order of time.
	scenario []world.TimedCommand

	robots []robot
	// passesLeft holds the counters of REPEAT loops, code.countersPerRobot for each robot.
	passesLeft []uint32

	now time.Duration
	// resetAt is the time of the last reset. The count steps begins there, and totalSteps at time 0.
	resetAt           time.Duration
	steps, totalSteps uint64
	hasBegun          bool
	// endlessLoop, if it is set, stops the run until the next reset.
	endlessLoop *EndlessLoopError

	// chunks and neighborSearch are working memory that each step reuses.
	chunks         []chunk
	neighborSearch neighborSearch
	// journal is nil until Watch is called.
	journal *journal
}

// An EndlessLoopError reports a robot that went round a loop without taking a step.
type EndlessLoopError struct {
	Pos   source.Pos
	Robot string
	Step  uint64
	group uint8
}

func (e *EndlessLoopError) cause() string {
	return fmt.Sprintf("this loop takes no time for robot %s in step %d, so it would never end; "+
		"to wait, put CONTINUE 1 in it", e.Robot, e.Step)
}

func (e *EndlessLoopError) Error() string { return e.Pos.String() + ": " + e.cause() }

// New returns a swarm that has not yet run.
func New(config Config) (*Swarm, error) {
	s := &Swarm{
		code:     &code{},
		seed:     config.Seed,
		threads:  parallel.Threads(config.Threads),
		isModel1: config.IsModel1,
		now:      scene.BeforeStart,
	}
	initial := settings{environment: config.Environment, groups: []group{{program: &lang.Program{}}}, pace: config.Pace}
	for _, name := range slices.Sorted(maps.Keys(config.Programs)) {
		if err := initial.setProgram(name, config.Programs[name]); err != nil {
			return nil, err
		}
	}
	if err := s.reset(initial); err != nil {
		return nil, err
	}
	if err := s.addInitialRobots(config.Batches); err != nil {
		return nil, err
	}
	if err := s.schedule(config.Scenario); err != nil {
		return nil, err
	}
	return s, nil
}

// schedule stores a scenario. It parses every command now, so that a fault does not show an hour into the run.
func (s *Swarm) schedule(scenario []world.TimedCommand) error {
	s.scenario = slices.Clone(scenario)
	slices.SortStableFunc(s.scenario, func(a, b world.TimedCommand) int { return cmp.Compare(a.At, b.At) })
	for _, timed := range s.scenario {
		if _, err := s.parseCommand(timed.Command, fromScenario); err != nil {
			return err
		}
	}
	return nil
}

// Now implements world.World.
func (s *Swarm) Now() time.Duration { return max(s.now, 0) }

// Steps returns the number of steps since the last reset.
func (s *Swarm) Steps() int64 { return int64(s.steps) }

// secondsSinceStep returns for how long the robots have been moving from their stored positions.
func (s *Swarm) secondsSinceStep() float64 { return (s.Now() - s.timeOfStep(s.steps)).Seconds() }

// timeOfStep returns the simulated time of a step. It multiplies, because a sum of paces would drift.
func (s *Swarm) timeOfStep(step uint64) time.Duration {
	nanoseconds := math.Round(float64(step) * s.pace * 1e9)
	if nanoseconds >= float64(world.Forever-s.resetAt) {
		return world.Forever
	}
	return s.resetAt + time.Duration(nanoseconds)
}

// AfterSteps implements world.Ticker.
func (s *Swarm) AfterSteps(count uint64) time.Duration { return s.timeOfStep(s.steps + count) }

// NextInstant implements world.Stepper.
func (s *Swarm) NextInstant() (time.Duration, bool) {
	next := max(s.AfterSteps(1), s.now+1)
	return next, s.endlessLoop == nil && next < world.Forever
}

// Advance implements world.World. A swarm is idle only after an endless loop, or at the end of time.
func (s *Swarm) Advance(ctx context.Context, until time.Duration) (world.Status, error) {
	var err error
	for err == nil && ctx.Err() == nil {
		nextStep, canStep := s.NextInstant()
		switch {
		case !canStep:
			s.now = max(s.now, 0)
			return world.Status{Idle: true, Events: s.totalSteps}, nil
		case s.hasCommandDueBy(min(nextStep, until)):
			timed := s.scenario[0]
			s.scenario = s.scenario[1:]
			s.now = max(s.now, timed.At-1)
			err = s.apply(timed.Command, fromScenario)
		case !s.hasBegun:
			s.hasBegun = true
			err = s.observe()
		case nextStep > until:
			s.now = max(s.now, until)
			return world.Status{Next: nextStep, Events: s.totalSteps}, nil
		default:
			s.now = nextStep
			s.step()
			s.journal.addSnapshot(s, s.now, s.endlessLoop != nil)
			err = s.observe()
		}
	}
	return world.Status{Next: s.now + 1, Events: s.totalSteps}, err
}

// hasCommandDueBy reports whether the scenario's next command should act now. Only commands at
// time 0 act before the observer has seen step 0.
func (s *Swarm) hasCommandDueBy(limit time.Duration) bool {
	if len(s.scenario) == 0 {
		return false
	}
	at := s.scenario[0].At
	return at <= limit && (s.hasBegun || at == 0)
}

func (s *Swarm) observe() error {
	if s.Observe == nil {
		return nil
	}
	return s.Observe()
}

// Threads implements world.Parallel.
func (s *Swarm) Threads() int { return s.threads }

// Verdict implements world.Checker. Unlike Finish it covers the goals, which the command line reports itself.
func (s *Swarm) Verdict() error {
	if s.CheckGoals == nil {
		return s.Finish()
	}
	return errors.Join(s.Finish(), s.CheckGoals())
}

// Finish implements world.World. It fails if a robot is in a loop that takes no time.
func (s *Swarm) Finish() error {
	if s.endlessLoop == nil {
		return nil
	}
	return s.endlessLoop
}

// Close implements world.World.
func (s *Swarm) Close() error { return nil }
