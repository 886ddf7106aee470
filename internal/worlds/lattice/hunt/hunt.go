// Package hunt searches for a run in which a lattice program goes wrong, and makes that run as small as it can.
//
// It is property-based testing, and the property is the program's own check. A hunt has four stages:
//
//	draw.go    makes random cases: a shape, an order of ids, a seed, delays, losses and faults
//	search.go  tries them, until one fails
//	shrink.go  looks for simpler cases that fail in the same way
//	save.go    writes the simplest, with a recording and the command that repeats it
//
// A program may hang, exit or keep a global variable, so cases run in worker processes (worker.go).
// A worker builds each run through the simulation service, and judges it (case.go).
package hunt

import (
	"cmp"
	"context"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
)

const (
	// defaultJitterMessages is the default for the longest delay, in the times of small messages.
	defaultJitterMessages = 100
	// By default a run is unsettled after defaultMaxEvents, or defaultEventsPerModule if that is more.
	defaultMaxEvents       = 1_000_000
	defaultEventsPerModule = 10_000
	// interruptGrace is how long a hunt may go on after an interrupt, to confirm and record what it has found.
	interruptGrace = 2 * time.Second
)

// A Request describes a hunt. What the hunt finds depends on its seed, and not on its number of jobs.
type Request struct {
	// Setup gives the program, and the most loss and jitter that a case may have.
	// If it has a Config or a Shape, only that shape is searched. Its Target is added to every shape.
	Setup *lattice.Setup
	// Env holds the hunt's seed, and opens the set-up's files.
	Env world.Env
	// HasJitter says that Setup.Jitter was given. Otherwise the jitter is chosen to suit the family.
	HasJitter bool
	// IsExact asks for only the one case that Setup gives. That case is neither shrunk nor saved.
	IsExact bool

	// Runs is the number of cases to try.
	Runs int
	// MinModules and MaxModules bound the size of a random shape.
	MinModules int
	MaxModules int
	// FaultVerbs lists those of Verbs that cases may use.
	FaultVerbs []string

	// Until cuts each run short, which is no failure.
	Until world.Limit
	// MaxEvents is the number of events after which a run counts as unsettled. Zero picks a default.
	MaxEvents int
	// Timeout is the real time after which a case counts as hung.
	Timeout time.Duration
	// ShrinkFor limits the real time of shrinking.
	ShrinkFor time.Duration

	// Folder is where a finding is saved.
	Folder string
	// Jobs is the number of worker processes, or 0 for one on each core.
	Jobs int
	// WorkerArgs are the arguments that make this binary call Serve. The flags --program and --set follow them.
	WorkerArgs []string
	// Progress, if set, is called after each case. The finding is the smallest so far, or nil during the search.
	Progress func(runs int, smallest *Finding)
}

// Result is what came of a hunt.
type Result struct {
	Family *family.Family
	// Runs counts the cases of the search, up to the first that failed.
	Runs int
	// Refusals counts the cases that the program or the engine would not run.
	Refusals int
	// First is the first case that failed, and Smallest is what it was shrunk to. Both are nil if none failed.
	First    *Finding
	Smallest *Finding
	Saved    Saved
}

// A hunter holds the state of one hunt.
type hunter struct {
	Request
	space space
	rules rules
	// workerCommand starts a worker process.
	workerCommand []string
	workers       []worker

	// runCount and refusalCount count all cases that have been judged, and lastRefusal is the latest reason.
	runCount     int
	refusalCount int
	lastRefusal  string
	// smallest is the simplest failing case so far. It is nil until shrinking begins.
	smallest *Finding
}

// Run carries out a hunt. When ctx ends it stops soon, and saves the smallest finding so far.
// If a case failed, the result is not nil, even if an error came afterwards.
func Run(ctx context.Context, request Request) (*Result, error) {
	h, err := newHunter(request)
	if err != nil {
		return nil, err
	}
	defer h.stopWorkers()
	// This also checks the flags of a search, before any case is run.
	settings, err := h.Setup.LoadSettings(h.Env, h.space.family)
	if err != nil {
		return nil, err
	}
	if h.IsExact {
		return h.tryExactly(ctx, caseOf(h.space.fixedWorld, settings))
	}

	grace, cancelGrace := withGrace(ctx)
	defer cancelGrace()
	result, err := h.search(ctx, grace)
	if err != nil || result.First == nil {
		return result, err
	}

	shrinking, cancelShrinking := context.WithTimeout(ctx, h.ShrinkFor)
	defer cancelShrinking()
	result.Smallest, err = h.shrink(shrinking, result.First)
	if err != nil {
		return result, err
	}
	result.Saved, err = h.save(grace, result.Smallest)
	return result, err
}

// withGrace returns a context that ends interruptGrace after ctx does.
func withGrace(ctx context.Context) (context.Context, context.CancelFunc) {
	grace, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stopWatching := context.AfterFunc(ctx, func() { time.AfterFunc(interruptGrace, cancel) })
	return grace, func() {
		stopWatching()
		cancel()
	}
}

// newHunter loads the program and the fixed shape, if any, and fills in the defaults.
func newHunter(request Request) (*hunter, error) {
	setup := request.Setup
	// The saved command repeats the parameters as they were typed, without the defaults that loading adds.
	params := slices.Clone(setup.Params)
	definition, err := setup.LoadProgram(request.Env)
	if err != nil {
		return nil, err
	}
	// The workers get the profile's values, and so need not read its file.
	if _, err := setup.Hardware.Load(request.Env.Files.Open); err != nil {
		return nil, err
	}
	space, err := newSpace(&request, definition)
	if err != nil {
		return nil, err
	}

	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	workerCommand := slices.Concat([]string{self}, request.WorkerArgs, []string{"--program=" + setup.Program})
	workerCommand = append(workerCommand, setup.BlockCodeFlags()...)
	for _, param := range params {
		workerCommand = append(workerCommand, "--set="+param)
	}

	defaultEvents := max(defaultMaxEvents, defaultEventsPerModule*space.maxModules)
	return &hunter{
		Request:       request,
		space:         space,
		workerCommand: workerCommand,
		rules: rules{
			Params:        params,
			KeepConnected: setup.KeepConnected,
			StrictMoves:   setup.StrictMoves,
			RadioRange:    setup.RadioRange,
			Hardware:      setup.Hardware,
			Until:         timeLimit(&request, &space),
			MaxEvents:     uint64(cmp.Or(request.MaxEvents, defaultEvents)),
		},
	}, nil
}

// newSpace returns the cases that a request asks for. It loads the fixed shape, if there is one.
func newSpace(request *Request, definition *program.Definition) (space, error) {
	setup := request.Setup
	chosen, err := setup.ChosenFamily()
	if err != nil {
		return space{}, err
	}
	s := space{
		family:     cmp.Or(chosen, definition.Family, family.BB),
		minModules: request.MinModules,
		maxModules: request.MaxModules,
		target:     setup.Target,
		maxJitter:  setup.Jitter,
		maxLoss:    setup.Loss,
		faultVerbs: request.FaultVerbs,
		hardware:   setup.Hardware,

		needsConsecutiveIDs: definition.BlockCode != nil,
	}
	if setup.Target != nil {
		// Cases are drawn on several threads, and each may read the target's mesh.
		var mutex sync.Mutex
		s.files = func(path string) (io.ReadCloser, error) {
			mutex.Lock()
			defer mutex.Unlock()
			return request.Env.Files.Open(path)
		}
	}
	if setup.Config != "" || setup.Shape != nil {
		s.fixedWorld, err = setup.LoadConfig(request.Env, definition.Family)
		if err != nil {
			return space{}, err
		}
		s.family = s.fixedWorld.Family
		s.maxModules = s.fixedWorld.Modules.Len()
	}
	if !request.HasJitter {
		s.maxJitter = defaultJitterMessages * messageTime(s.family).Round(time.Microsecond)
	}
	return s, nil
}

// timeLimit returns the simulated time at which each run is cut short: the user's limit, or else the file's.
func timeLimit(request *Request, s *space) time.Duration {
	switch {
	case request.Until != world.Limit{}:
		return request.Until.At
	case s.fixedWorld != nil && s.fixedWorld.TimeLimit > 0:
		return s.fixedWorld.TimeLimit
	default:
		return world.Forever
	}
}
