package blockcode

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// tick is the resolution of a block code's clock.
const tick = time.Microsecond

// Settings say how to run one world.
type Settings struct {
	// Of the engine's settings, a block code takes all but Params, RadioRange, Threads and Backwards.
	engine.Settings
	// IsMain says that this is the run that the user asked for. Only that prints, and saves files.
	IsMain bool
	// Warn tells the user of what is probably a mistake in the program. It may be nil.
	Warn func(error)
	// Save writes the world to a path, or under an automatic name for "", when the program asks. It may be nil.
	Save func(path string, modules *config.Modules) error
	// DebugCommand is the command line that repeats the run under gdb. A failure quotes it.
	DebugCommand string
}

// A World is one run of a block code. It implements world.World, Stepper, Inspector, Captioner,
// Explainer and Saver.
type World struct {
	*Plan
	settings Settings
	child    *childProcess

	// frontier is the first instant that has not run.
	frontier time.Duration
	// lastDate is the date of the latest event or command, and nextDate that of the next event, if hasNext.
	lastDate time.Duration
	nextDate time.Duration
	hasNext  bool
	events   uint64
	// scenario holds the commands that are still to come.
	scenario []timedCommand

	// journal collects the changes while the world is watched. Before the first event it also keeps
	// the lines of the program's constructors, for whoever may come to watch.
	journal    *scene.Changes
	isWatched  bool
	highlights engine.Marks
	// ensemble follows the modules while the world is watched or has constraints. Otherwise it is nil.
	ensemble    *ensemble
	constraints constraint.Set
	// awaitsConstraints says that one can refuse a move or fail the run. Only then does the child wait
	// for an answer at each departure and landing.
	awaitsConstraints bool
	overlaps          constraint.Overlaps
	progress          *constraint.Progress // nil without a target

	// final holds the modules as they stood before the program's onEndOfSimulation.
	final []module
	// failure is the error that ended the run.
	failure error
}

// Start starts the program, and lets it build its modules.
func (p *Plan) Start(ctx context.Context, settings Settings) (*World, error) {
	w := &World{Plan: p, settings: settings, journal: &scene.Changes{Time: scene.BeforeStart}}
	if err := w.parseScenario(); err != nil {
		return nil, err
	}
	w.addConstraints()

	var stdout, stderr io.Writer
	if settings.IsMain {
		stdout = p.program.tools.Stdout
		stderr = p.program.tools.Stderr
	}
	var err error
	w.child, err = p.program.startChild(stdout, stderr, w.isDebugged())
	if err != nil {
		return nil, err
	}
	stopKilling := context.AfterFunc(ctx, w.child.process.Kill)
	err = w.handOver()
	if !stopKilling() {
		err = ctx.Err()
	}
	if err != nil {
		w.child.kill()
		return nil, err
	}
	return w, nil
}

func (w *World) isDebugged() bool { return w.settings.IsMain && w.program.tools.Debug }

// handOver sends the settings and the world, and waits until the program has built its modules.
func (w *World) handOver() error {
	w.child.readGreeting(0)
	out := &w.child.out
	out.int(int64(w.settings.Seed))
	out.real(w.settings.Loss)
	out.time(w.settings.Jitter)
	out.bool(len(w.constraints) > 0)
	out.bool(w.awaitsConstraints)
	out.bool(w.settings.Log != nil)
	out.bool(w.isDebugged())
	if w.isDebugged() {
		out.int(0)
	} else {
		out.int(int64((w.program.handlerTimeout() + time.Second - 1) / time.Second))
	}
	out.bool(w.settings.Details)
	out.bool(w.program.Options.SeedsRand)
	out.hardware(w.settings.Timing, w.settings.Processor)
	w.child.send()

	// As in send, the child's last record explains a failed write.
	_, _ = w.child.requests.Write(w.handover)
	if err := w.exchange(w.readProgress); err != nil {
		return err
	}
	if len(w.constraints) > 0 {
		if _, err := w.follow(false); err != nil {
			return err
		}
		return w.watchProgress()
	}
	return nil
}

// readProgress reads where the child's clock stands.
func (w *World) readProgress(in *decoder) {
	w.lastDate = in.time()
	w.nextDate = in.time()
	w.hasNext = w.nextDate >= 0
	w.events = uint64(in.int())
}

// Now implements world.World.
func (w *World) Now() time.Duration { return max(0, w.frontier-tick) }

// LastDate returns the date of the latest event, which is what VisibleSim reports as the simulated time.
func (w *World) LastDate() time.Duration { return w.lastDate }

// NextInstant implements world.Stepper.
func (w *World) NextInstant() (time.Duration, bool) {
	if len(w.scenario) > 0 && (!w.hasNext || w.scenario[0].at <= w.nextDate) {
		return w.scenario[0].at, true
	}
	if !w.hasNext {
		return world.Forever, false
	}
	return w.nextDate, true
}

// Advance implements world.World. The child returns every few hundredths of a second, between two instants.
func (w *World) Advance(ctx context.Context, until time.Duration) (world.Status, error) {
	// The last instant is kept back, so that the frontier can lie beyond it.
	last := min(until, world.Forever-2*tick).Truncate(tick)
	if !w.isWatched {
		w.journal = nil
	}
	for w.failure == nil && ctx.Err() == nil {
		next, isBusy := w.NextInstant()
		if !isBusy || next > last {
			w.frontier = max(w.frontier, last+tick)
			break
		}
		if len(w.scenario) > 0 && w.scenario[0].at == next {
			w.runScenarioCommand()
		} else {
			w.runEvents(last)
		}
	}

	next, isBusy := w.NextInstant()
	// An event that lies beyond the end of time never runs.
	isIdle := !isBusy || next > world.Forever-2*tick
	if isIdle && !w.settings.KeepsTime {
		w.frontier = w.lastDate + tick
	}
	return world.Status{Idle: isIdle, Next: next, Events: w.events}, w.failure
}

// runEvents runs events up to a date, or up to the scenario's next command.
func (w *World) runEvents(last time.Duration) {
	if len(w.scenario) > 0 {
		last = min(last, w.scenario[0].at-tick)
	}
	w.begin(advanceRequest).time(last)
	if w.exchange(w.readProgress) == nil {
		w.frontier = w.lastDate + tick
	}
}

// Digest implements world.World.
func (w *World) Digest() (digest uint64) {
	w.begin(digestRequest)
	w.ask(func(in *decoder) { digest = uint64(in.int()) })
	return digest
}

// Finish implements world.World. It runs the checks of myriad/report.h, and then onEndOfSimulation.
func (w *World) Finish() error {
	w.final = w.readModules()
	var claims []string
	w.begin(finishRequest)
	err := w.exchange(func(in *decoder) {
		for range in.items {
			claims = append(claims, in.text())
		}
	})
	if err == nil && len(claims) > 0 {
		return fmt.Errorf("the program's check failed; it is not true that %s", strings.Join(claims, ", nor that "))
	}
	return err
}

// Close implements world.World. The main world's createSimulator returns, and its main runs to the end,
// since programs write their results there and in destructors.
func (w *World) Close() error {
	defer w.child.kill()
	if !w.settings.IsMain {
		return nil
	}
	var err error
	if w.failure == nil {
		w.begin(closeRequest)
		w.child.send()
		_, err = w.readUntilReply()
	}
	if w.isDebugged() {
		w.child.wait(0)
	} else if _, isCrash := errors.AsType[*Failure](w.failure); isCrash || w.failure == nil {
		w.child.wait(w.program.handlerTimeout())
	}
	w.failure = errors.New("the world is closed")
	return err
}
