package hunt

import (
	"cmp"
	"context"
	"runtime/debug"
	"sync"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/parallel"
)

// A batch is a numbered series of cases, of which the first wanted failure counts.
type batch struct {
	count int
	// caseAt returns a case, or nil to skip that number. Several goroutines call it at once.
	caseAt func(int) (*Case, error)
	// isWanted picks among the failures. If it is nil, all are wanted.
	isWanted func(*Finding) bool
	// needsFreshProcess gives each case a new process, whose global variables nothing has touched.
	needsFreshProcess bool
}

// A batchRun is the state that the workers share while they run a batch.
type batchRun struct {
	batch
	mutex sync.Mutex
	// next is the number of the next case to hand out.
	next int
	// found is the wanted failure with the lowest number so far. foundAt is that number, or count.
	found   *Finding
	foundAt int
	err     error
}

// firstFailure returns the wanted failure with the lowest number, or nil, and that number.
//
// Cases are handed out in order, and a worker finishes its case even if another has found a failure.
// So all cases below the one that is returned have been judged, whatever the number of workers.
func (h *hunter) firstFailure(ctx context.Context, b batch) (*Finding, int, error) {
	if h.workers == nil {
		debug.SetGCPercent(gcPercent)
		h.workers = make([]worker, parallel.Threads(h.Jobs))
	}
	run := &batchRun{batch: b, foundAt: b.count}
	parallel.Do(len(h.workers), len(h.workers), func(w int) {
		for ctx.Err() == nil {
			number, isLeft := run.takeNumber()
			if !isLeft {
				return
			}
			outcome, err := h.runCase(ctx, &h.workers[w], &run.batch, number)
			if ctx.Err() != nil {
				// The case was interrupted, so its verdict means nothing.
				outcome = nil
			}
			h.tally(run, number, outcome, err)
		}
	})
	return run.found, run.foundAt, run.err
}

func (r *batchRun) takeNumber() (number int, isLeft bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.next >= r.foundAt || r.err != nil {
		return 0, false
	}
	r.next++
	return r.next - 1, true
}

// tally takes in the outcome of one case, which is nil if the case was skipped.
func (h *hunter) tally(run *batchRun, number int, outcome *Finding, err error) {
	run.mutex.Lock()
	defer run.mutex.Unlock()
	run.err = cmp.Or(run.err, err)
	if outcome == nil {
		return
	}

	h.runCount++
	if outcome.Kind == Refused {
		h.refusalCount++
		h.lastRefusal = outcome.Message
	}
	if outcome.isFailure() && number < run.foundAt && (run.isWanted == nil || run.isWanted(outcome)) {
		run.found = outcome
		run.foundAt = number
	}
	if h.Progress != nil {
		h.Progress(h.runCount, h.smallest)
	}
}

// runCase has a worker judge one case of a batch. It returns nil if the batch skips that number.
func (h *hunter) runCase(ctx context.Context, w *worker, b *batch, number int) (*Finding, error) {
	c, err := b.caseAt(number)
	if c == nil || err != nil {
		return nil, err
	}
	// While another kind of failure is shrunk, the runs that look for shared state are wasted.
	c.SkipsRepeats = h.smallest != nil && h.smallest.Kind != SharedState

	if b.needsFreshProcess {
		w.stop()
	}
	if w.process == nil {
		if err := w.start(h.workerCommand, &h.rules); err != nil {
			return nil, err
		}
	}
	outcome := &Finding{Case: *c, Verdict: w.judge(ctx, c, h.Timeout)}

	if outcome.isFailure() && outcome.Modules == 0 {
		// The worker died or hung before it could count the modules.
		file, err := readWorld(c.World)
		if err != nil {
			return nil, err
		}
		outcome.Modules = file.Modules.Len()
	}
	return outcome, nil
}

func (h *hunter) stopWorkers() {
	for i := range h.workers {
		h.workers[i].stop()
	}
}

// tryAlone runs one case in a new process. It returns nil if the case does not fail.
func (h *hunter) tryAlone(ctx context.Context, c Case) (*Finding, error) {
	found, _, err := h.firstFailure(ctx, batch{
		count:             1,
		caseAt:            func(int) (*Case, error) { return &c, nil },
		needsFreshProcess: true,
	})
	return found, err
}

func (h *hunter) wereAllRefused() bool { return h.runCount > 0 && h.refusalCount == h.runCount }

// tryExactly is the whole hunt for a request that gives its one case.
func (h *hunter) tryExactly(ctx context.Context, c Case) (*Result, error) {
	found, err := h.tryAlone(ctx, c)
	if err != nil {
		return nil, err
	}
	if h.wereAllRefused() {
		return nil, source.Errorf("%s", h.lastRefusal)
	}
	return &Result{Family: h.space.family, Runs: h.runCount, First: found, Smallest: found}, nil
}

// search tries random cases until one fails or ctx ends. It confirms a failure under the grace context.
func (h *hunter) search(ctx, grace context.Context) (*Result, error) {
	found, number, err := h.firstFailure(ctx, batch{
		count:  h.Runs,
		caseAt: func(i int) (*Case, error) { return h.space.draw(h.Env.Seed, uint64(i)) },
	})
	if found == nil && err != nil {
		return nil, err
	}
	if h.wereAllRefused() {
		return nil, source.Errorf("no case could be run; the last: %s", h.lastRefusal)
	}
	result := &Result{Family: h.space.family, Runs: h.runCount, Refusals: h.refusalCount}
	if found == nil {
		return result, nil
	}

	// Later cases that other workers had begun do not count, so the figure is the same for any number of jobs.
	result.Runs = number + 1
	result.First, err = h.confirm(grace, found)
	result.Smallest = result.First
	return result, err
}

// confirm runs a failing case again in a new process. If it passes there, it had failed because of
// what earlier cases left behind in its worker, and that is shared state.
func (h *hunter) confirm(ctx context.Context, found *Finding) (*Finding, error) {
	again, err := h.tryAlone(ctx, found.Case)
	if again != nil {
		return again, err
	}
	if err == nil && ctx.Err() == nil {
		found.Kind = SharedState
		found.Message = "this case goes wrong only after other runs in the same process, or by chance, " +
			"so the program has state that is no module's: " + found.Message
	}
	return found, err
}
