// Package swarm is FollowMe's world: points on a plane that each run a small program.
package swarm

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
	"github.com/myriad/myriad/internal/worlds/swarm/near"
)

// Limits on a swarm. The pace is in seconds.
const (
	MaxRobots = 100_000_000
	MaxGroups = 64
	MinPace   = 1e-9
	MaxPace   = 1e9
)

// Group is some robots with a program of their own. The first of a swarm has no name.
type Group struct {
	Name    string
	Program *lang.Program
	// isBorrowed says that it runs the first group's program, having none.
	isBorrowed bool
}

// Config is a loaded set-up, with its files parsed. Several swarms may share one, and none changes it.
type Config struct {
	Environment *lang.Environment
	// Programs are by the group's name.
	Programs map[string]*lang.Program
	Batches  []Batch
	Scenario []world.TimedCommand
	Pace     float64
	Seed     uint64
	Threads  int
}

// Swarm is a world.World.
type Swarm struct {
	settings
	*code
	seed     uint64
	threads  int
	scenario []world.TimedCommand

	robots     []robot
	passesLeft []uint32 // of each robot's REPEATs
	population

	// steps count from the epoch, which is the last reset.
	now, epoch      time.Duration
	steps, allSteps uint64
	// fault stops the run until a setting changes.
	fault *Stuck

	chunks  []chunk
	wanted  []int
	indexes []index
	indexOf []*near.Index // by search
	journal *journal      // nil unless it is watched

	// Observe, if set, is called before the first step and after each. It may look, and must not touch.
	Observe  func() error
	hasBegun bool
}

// settings are what resets the run when it changes.
type settings struct {
	environment *lang.Environment
	groups      []Group
	pace        float64
}

// Stuck tells of a robot in a loop that takes no time.
type Stuck struct {
	Pos   source.Pos
	Robot string
	Step  uint64
	group uint8
}

func (s *Stuck) cause() string {
	return fmt.Sprintf("this loop takes no time for robot %s in step %d, so it would never end; to wait, put CONTINUE 1 in it", s.Robot, s.Step)
}

func (s *Stuck) Error() string { return s.Pos.String() + ": " + s.cause() }

// New sets up a run.
func New(setup Config) (*Swarm, error) {
	s := &Swarm{seed: setup.Seed, threads: parallel.Threads(setup.Threads), now: scene.BeforeStart, code: &code{}}
	next := settings{setup.Environment, []Group{{Program: &lang.Program{}}}, setup.Pace}
	for _, name := range sortedKeys(setup.Programs) {
		if err := next.setProgram(name, setup.Programs[name]); err != nil {
			return nil, err
		}
	}
	if err := s.adopt(next); err != nil {
		return nil, err
	}
	total := 0
	for i := range setup.Batches {
		total += setup.Batches[i].size()
	}
	s.robots = make([]robot, 0, min(total, MaxRobots))
	for _, b := range setup.Batches {
		if err := s.add(b); err != nil {
			return nil, err
		}
	}
	s.scenario = slices.Clone(setup.Scenario)
	slices.SortStableFunc(s.scenario, func(a, b world.TimedCommand) int { return int(min(max(a.At-b.At, -1), 1)) })
	for _, c := range s.scenario { // finds a fault now, and not an hour into the run
		if _, err := s.parse(c.Command); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// adopt resets the run for some settings. Robots keep their places, speeds and signals.
func (s *Swarm) adopt(next settings) error {
	if !(next.pace >= MinPace && next.pace <= MaxPace) {
		return source.Errorf("got a pace of %g s, want %g to %g", next.pace, MinPace, MaxPace)
	}
	linked, err := link(next.groups, next.environment, s.heldSignals())
	if err != nil {
		return err
	}
	elapsed := s.sinceStep()
	s.settings, s.code, s.indexOf = next, linked, make([]*near.Index, len(linked.searches))
	s.epoch, s.steps, s.fault, s.passesLeft = s.Now(), 0, nil, make([]uint32, len(s.robots)*s.counters)
	for i := range s.robots {
		r := &s.robots[i]
		r.x, r.y = r.after(elapsed)
		r.next, r.wait = s.starts[r.group], 0
	}
	return nil
}

func (s *Swarm) heldSignals() (held [MaxSignals]string) {
	var all uint64
	for i := range s.robots {
		all |= s.robots[i].signals
	}
	for bit := range held {
		if all>>bit&1 != 0 {
			held[bit] = s.signals[bit]
		}
	}
	return held
}

// Now implements world.World.
func (s *Swarm) Now() time.Duration { return max(s.now, 0) }

// sinceStep returns the seconds for which robots have been moving from where they are stored.
func (s *Swarm) sinceStep() float64 { return (s.Now() - s.timeOf(s.steps)).Seconds() }

// timeOf multiplies, where adding up steps would drift.
func (s *Swarm) timeOf(step uint64) time.Duration {
	if t := math.Round(float64(step) * s.pace * 1e9); t < float64(world.Forever-s.epoch) {
		return s.epoch + time.Duration(t)
	}
	return world.Forever
}

// AfterSteps implements world.Ticker.
func (s *Swarm) AfterSteps(count uint64) time.Duration { return s.timeOf(s.steps + count) }

// NextInstant implements world.Stepper.
func (s *Swarm) NextInstant() (time.Duration, bool) {
	next := max(s.AfterSteps(1), s.now+1)
	return next, s.fault == nil && next < world.Forever
}

// Advance implements world.World. A swarm is idle only once it is stuck, or time has run out.
func (s *Swarm) Advance(ctx context.Context, until time.Duration) (_ world.Status, err error) {
	for err == nil && ctx.Err() == nil {
		next, isDue := s.NextInstant()
		switch hasCommand := len(s.scenario) > 0 && s.scenario[0].At <= min(next, until); {
		case !isDue:
			s.now = max(s.now, 0)
			return world.Status{Idle: true, Events: s.allSteps}, nil
		case hasCommand && (s.hasBegun || s.scenario[0].At == 0):
			s.now = max(s.now, s.scenario[0].At-1)
			_, err = s.Apply(s.scenario[0].Command)
			s.scenario = s.scenario[1:]
		case !s.hasBegun:
			s.hasBegun, err = true, s.observe()
		case next > until:
			s.now = max(s.now, until)
			return world.Status{Next: next, Events: s.allSteps}, nil
		default:
			s.now = next
			s.step()
			s.journal.snap(s, s.now, s.fault != nil)
			err = s.observe()
		}
	}
	return world.Status{Next: s.now + 1, Events: s.allSteps}, err
}

func (s *Swarm) observe() error {
	if s.Observe == nil {
		return nil
	}
	return s.Observe()
}

func (s *Swarm) noteStuck(index, at uint32) {
	group := s.robots[index].group
	word := s.groups[group].Program.Instructions[at-s.starts[group]].Word
	s.fault = &Stuck{word.Pos, s.nameOf(int(index)), s.steps, group}
}

// Threads implements world.Parallel.
func (s *Swarm) Threads() int { return s.threads }

// Finish implements world.World. It fails if a robot is stuck in a loop that takes no time.
func (s *Swarm) Finish() error {
	if s.fault == nil {
		return nil
	}
	return s.fault
}

// Digest implements world.World.
func (s *Swarm) Digest() uint64 {
	sums := make([]uint64, s.chunkCount())
	s.eachChunk(func(c, from, to int) {
		var h digest.Hash
		for i := from; i < to; i++ {
			r := &s.robots[i]
			h = h.Float(r.x).Float(r.y).Float(r.dx).Float(r.dy).Float(r.speed).Add(r.signals)
			h = h.Add(uint64(r.id)<<32 | uint64(r.next)).Add(uint64(r.wait)<<8 | uint64(r.group))
		}
		for _, left := range s.passesLeft[from*s.counters : to*s.counters] {
			h = h.Add(uint64(left))
		}
		sums[c] = h.Sum()
	})
	h := digest.Hash(0).Add(s.allSteps).Add(s.steps).Float(s.pace)
	for _, sum := range sums {
		h = h.Add(sum)
	}
	for _, label := range s.signals {
		h = h.Bytes([]byte(label))
	}
	return h.Sum()
}

// Close implements world.World.
func (s *Swarm) Close() error { return nil }
