// Package engine runs one program on every module of a lattice, on many threads, with
// a result that depends on neither the threads nor the pauses.
//
// No message arrives sooner than the lookahead after it was sent. So within a window of
// time no longer than that, modules cannot affect each other, and each may run through
// its own events alone. The engine sorts a window's events by module, which walks memory
// in order, and shares out tiles of modules among workers.
package engine

import (
	"context"
	"io"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
)

// Settings are the choices of one run.
type Settings struct {
	Seed    uint64
	Threads int       // 0 for as many as there are cores
	Details bool      // keep statistics for each module
	Log     io.Writer // for the programs' log lines; may be nil
	Params  []string  // name=value

	Loss          float64       // the chance that a message is lost
	Jitter        time.Duration // the most that a transfer is lengthened by, at random
	Scenario      []world.TimedCommand
	KeepConnected bool    // fail at a move that splits the ensemble
	RadioRange    float64 // in cells; 0 for the file's
	KeepsTime     bool    // let the clock go on while nothing happens, in step with something else

	// Backwards takes the modules of each window from the last to the first, on one thread. Several
	// threads might do so too, and only a program whose modules share something can tell.
	Backwards bool

	tuning tuning
}

// tuning changes how work is cut up, and never the result. Zero picks the default.
// Tests use it to take small worlds down the paths of large ones.
type tuning struct {
	tileShift      uint8
	hasTileEach    bool // module
	parallelEvents int
}

const (
	// parallelEvents is the size from which a window repays waking other threads.
	parallelEvents = 3072
)

// Simulation is an Engine of any message type.
type Simulation interface {
	world.World
	world.Stepper
	world.Inspector
	world.Explainer
	world.Saver
	Ensemble() *Ensemble
	world.Parallel
	// IsIdle reports whether nothing is left to happen.
	IsIdle() bool
}

// Engine is a lattice world whose messages have type M.
type Engine[M any] struct {
	ensemble *Ensemble
	program  Program[M]
	settings Settings

	// The first worker leads: it alone runs small windows, and posts between windows.
	workers []*Worker[M]
	// What the other workers hold, summed up so that a small window need not visit them.
	helpersOccupied uint16
	helpersEarliest Time
	frames          []*frame[M] // the current window's, of all workers that have one
	tiles           []uint32

	window    Time // the number of the current window
	limit     Time // the current window's events before this are run
	frontier  Time // the first instant that has not been run
	startAt   Time // when programs start; never once they have
	observeAt Time
	failure   error
	journal   *scene.Changes // nil unless the world is watched
	changer
}

// New sets up a run of a program on a configuration.
func New[M any](c *config.Config, program Program[M], settings Settings) (*Engine[M], error) {
	if settings.Backwards {
		settings.Threads, settings.tuning.hasTileEach = 1, true
	} else if settings.Threads == 0 {
		settings.Threads = runtime.GOMAXPROCS(0)
	}
	if settings.tuning.parallelEvents == 0 {
		settings.tuning.parallelEvents = parallelEvents
	}
	if settings.RadioRange == 0 {
		settings.RadioRange = c.RadioRange
	}
	if program.Entries == nil {
		program.Entries = func(module int) []world.Entry { return world.Describe(program.State(module)) }
	}
	if program.Describe == nil {
		program.Describe = func(msg M) string { return world.Summarize(&msg) }
	}
	lookahead := program.Limits.lookahead(c.Family)
	e := &Engine[M]{
		ensemble: newEnsemble(c, &settings, chooseLayout(c.Modules.Len(), lookahead, settings.tuning)),
		program:  program, settings: settings, helpersEarliest: never, startAt: Micros(c.Family.StartTime),
	}
	spare := &depots[M]{}
	for range settings.Threads {
		e.workers = append(e.workers, newWorker(e, lookahead, spare))
	}
	var linked atomic.Int64
	e.eachTile(func(_ *Worker[M], tile uint32) { linked.Add(int64(e.ensemble.setUp(tile, settings.Seed))) })
	e.ensemble.links = int(linked.Load() / 2)
	e.changes.init(0, &depot[timed[change]]{})
	if err := e.plan(settings.Scenario); err != nil {
		return nil, err
	}
	if program.Hooks.Observe == nil {
		e.observeAt = never - 1
	}
	return e, e.setUp()
}

// chooseLayout aims at enough tiles to share among threads, each small enough for the
// cache, but not so many that their open piles crowd it.
func chooseLayout(modules int, lookahead Time, t tuning) layout {
	const fewest, most, smallest, comfortable = 6, 12, 6, 10 // as powers of two
	size := bits.Len(uint(modules))
	l := layout{
		windowShift: uint8(min(bits.Len64(uint64(lookahead))-1, maxWindowShift)),
		tileShift:   uint8(min(max(smallest, min(size-fewest, comfortable), size-most), maxTileShift)),
	}
	if t.hasTileEach {
		l.tileShift = 0
	} else if t.tileShift != 0 {
		l.tileShift = t.tileShift
	}
	l.windowMask, l.tileMask = 1<<l.windowShift-1, 1<<l.tileShift-1
	return l
}

// Ensemble returns the modules. The caller must not change them.
func (e *Engine[M]) Ensemble() *Ensemble { return e.ensemble }

// Threads returns the number of workers.
func (e *Engine[M]) Threads() int { return len(e.workers) }

// Now implements world.World.
func (e *Engine[M]) Now() time.Duration { return max(0, e.frontier-1).Duration() }

// IsIdle implements Simulation.
func (e *Engine[M]) IsIdle() bool { return e.next() == never }

// Close implements world.World. Workers live only as long as a window, so nothing is left to free.
func (e *Engine[M]) Close() error { return nil }

// Advance implements world.World.
func (e *Engine[M]) Advance(ctx context.Context, until time.Duration) (world.Status, error) {
	end, lead := Micros(until)+1, e.workers[0]
	for e.failure == nil && ctx.Err() == nil {
		next := e.next()
		if e.observeAt < min(next, end) && next != never {
			e.observe()
			continue
		}
		if next >= end {
			e.frontier = max(e.frontier, end)
			break
		}
		e.window = next >> e.ensemble.windowShift
		if next == e.changes.earliest {
			if e.makeChanges(next); e.failure != nil {
				break
			}
		}
		if next == e.startAt {
			e.start()
		} else {
			e.limit = min((e.window+1)<<e.ensemble.windowShift, end, e.changes.earliest, e.startAt, e.observeAt+1)
			e.runWindow()
		}
		if e.frontier = e.limit; lead.hasNews {
			e.collect()
		}
	}
	return e.status(), e.failure
}

func (e *Engine[M]) status() world.Status {
	next, latest := e.next(), Time(0)
	status := world.Status{Idle: next == never, Next: next.Duration()}
	for _, w := range e.workers {
		status.Events, latest = status.Events+w.events, max(latest, w.latest)
	}
	if status.Idle && !e.settings.KeepsTime { // the clock stops at the last event, not wherever its window happened to end
		e.frontier, e.window = latest+1, latest>>e.ensemble.windowShift
	}
	return status
}

// next returns a time before which nothing is due, in the window of the first thing that is.
func (e *Engine[M]) next() Time {
	lead := e.workers[0]
	next := min(e.startAt, e.changes.earliest, lead.far.earliest, e.helpersEarliest)
	if occupied := lead.occupied | e.helpersOccupied; occupied != 0 {
		ahead := bits.TrailingZeros16(bits.RotateLeft16(occupied, -int(e.window%nearWindows)))
		next = min(next, max(e.frontier, (e.window+Time(ahead))<<e.ensemble.windowShift))
	}
	return next
}

func (e *Engine[M]) start() {
	e.limit, e.startAt = e.startAt+1, never
	e.eachTile((*Worker[M]).startTile)
}

func (e *Engine[M]) runWindow() {
	lead := e.workers[0]
	if min(lead.far.earliest, e.helpersEarliest) < e.limit {
		e.pour()
	}
	lead.enter(e.window, e.limit)
	own := lead.take(e.window)
	helped := e.helpersOccupied&(1<<(e.window%nearWindows)) != 0
	if own.count == 1 && !helped {
		lead.runLone(own)
		return
	}
	e.frames = append(e.frames[:0], own)
	tiles, count := own.tiles, own.count
	if helped {
		tiles, count = e.openHelpers()
	}
	if e.isWorthSharing(count, len(tiles)) {
		slices.Sort(tiles)
		e.share(len(tiles), func(w *Worker[M], i int) { w.runTile(e.frames, tiles[i]) })
	} else {
		if e.settings.Backwards {
			slices.Sort(tiles)
			slices.Reverse(tiles)
		}
		for _, tile := range tiles {
			lead.runTile(e.frames, tile)
		}
	}
	for _, f := range e.frames {
		f.tiles, f.count = f.tiles[:0], 0
	}
}

func (e *Engine[M]) isWorthSharing(events, tiles int) bool {
	return events >= e.settings.tuning.parallelEvents && tiles > 1 && len(e.workers) > 1
}

func (e *Engine[M]) pour() {
	if e.helpersEarliest >= e.limit {
		e.workers[0].pour(e.window, e.limit)
		return
	}
	crowded := e.workers[0].far.isCrowded(e.settings.tuning.parallelEvents)
	var group sync.WaitGroup
	for _, w := range e.workers[1:] {
		if crowded {
			group.Go(func() { w.pour(e.window, e.limit) })
		} else {
			w.pour(e.window, e.limit)
		}
	}
	e.workers[0].pour(e.window, e.limit)
	group.Wait()
	e.surveyHelpers()
}

// openHelpers adds the helpers' frames to the window, and returns its tiles and its number of events.
func (e *Engine[M]) openHelpers() (tiles []uint32, count int) {
	for _, w := range e.workers[1:] {
		if f := w.take(e.window); f.count > 0 {
			e.frames = append(e.frames, f)
		}
	}
	e.helpersOccupied &^= 1 << (e.window % nearWindows)
	e.tiles = e.tiles[:0]
	for _, f := range e.frames {
		e.tiles, count = append(e.tiles, f.tiles...), count+f.count
	}
	slices.Sort(e.tiles)
	return slices.Compact(e.tiles), count
}

func (e *Engine[M]) surveyHelpers() {
	e.helpersOccupied, e.helpersEarliest = 0, never
	for _, w := range e.workers[1:] {
		e.helpersOccupied, e.helpersEarliest = e.helpersOccupied|w.occupied, min(e.helpersEarliest, w.far.earliest)
		e.workers[0].hasNews = e.workers[0].hasNews || w.hasNews
	}
}

// eachTile does a job once for every tile.
func (e *Engine[M]) eachTile(job func(*Worker[M], uint32)) {
	tiles := len(e.ensemble.rarities)
	if e.isWorthSharing(e.ensemble.Len(), tiles) {
		e.share(tiles, func(w *Worker[M], i int) { job(w, uint32(i)) })
		return
	}
	e.workers[0].enter(e.window, e.limit)
	for tile := range uint32(tiles) {
		if e.settings.Backwards {
			tile = uint32(tiles) - 1 - tile
		}
		job(e.workers[0], tile)
	}
}

// share does jobs 0 to count-1 on all workers. Each claims a stretch at a time, shorter
// towards the end, so that neighbouring tiles stay on one core and all finish together.
// The lead starts at once, and loses nothing to a helper that is slow to wake.
func (e *Engine[M]) share(count int, job func(*Worker[M], int)) {
	workers := e.workers[:min(len(e.workers), count)]
	var claimed atomic.Int64
	work := func(w *Worker[M]) {
		for w.enter(e.window, e.limit); ; {
			stretch := max(1, (count-int(claimed.Load()))/(2*len(workers)))
			first := int(claimed.Add(int64(stretch))) - stretch
			if first >= count {
				return
			}
			for i := first; i < min(first+stretch, count); i++ {
				job(w, i)
			}
		}
	}
	var group sync.WaitGroup
	for _, w := range workers[1:] {
		group.Go(func() { work(w) })
	}
	work(workers[0])
	group.Wait()
	e.surveyHelpers()
}
