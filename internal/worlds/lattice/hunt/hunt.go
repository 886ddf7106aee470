package hunt

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/parallel"
)

// Hunt is one search. What it finds depends on its seed, and not on its number of jobs.
type Hunt struct {
	Space
	Rules
	// Worker is the command of a process that calls Serve.
	Worker []string
	Jobs   int
	Seed   uint64
	// Patience is the real time that one case may take.
	Patience time.Duration
	// Progress, if set, is called after each case, with the smallest finding so far or nil.
	Progress func(*Finding)

	// Runs counts the cases that have been tried, and Refusals those of them that could not be run.
	Runs, Refusals int

	workers []worker
	best    *Finding
	refusal string
}

// Finding is a case that goes wrong.
type Finding struct {
	Case
	Verdict
}

// String says how large it is.
func (f *Finding) String() string {
	text := source.Plural(f.Modules, "module")
	if len(f.Faults) > 0 {
		text += ", " + source.Plural(len(f.Faults), "fault")
	}
	if f.Lost > 0 {
		text += ", " + source.Plural(f.Lost, "lost message")
	}
	if f.Jitter > 0 {
		text += fmt.Sprint(", delays of up to ", f.Jitter)
	}
	return text
}

// Close ends the workers.
func (h *Hunt) Close() {
	for i := range h.workers {
		h.workers[i].stop()
	}
}

// A batch is some cases, of which the first that is wanted counts.
type batch struct {
	count int
	// caseAt may be called on several threads, and may return none.
	caseAt   func(int) (*Case, error)
	isWanted func(*Finding) bool
	// isFresh gives each case a process of its own, whose global variables nothing has touched.
	isFresh bool
}

func (h *Hunt) first(ctx context.Context, b batch) (found *Finding, at int, failure error) {
	if h.workers == nil {
		debug.SetGCPercent(lazyCollection)
		h.workers = make([]worker, parallel.Threads(h.Jobs))
	}
	var mutex sync.Mutex
	next, at := 0, b.count
	parallel.Do(len(h.workers), len(h.workers), func(w int) {
		mutex.Lock()
		defer mutex.Unlock()
		for next < at && failure == nil && ctx.Err() == nil {
			i := next
			next++
			mutex.Unlock()
			f, err := h.try(ctx, &h.workers[w], &b, i)
			mutex.Lock()
			if failure = cmp.Or(failure, err); f == nil || ctx.Err() != nil {
				continue
			} else if h.Runs++; f.Kind == Refused {
				h.Refusals, h.refusal = h.Refusals+1, f.Message
			} else if i < at && f.IsFinding() && b.isWanted(f) {
				found, at = f, i
			}
			if h.Progress != nil {
				h.Progress(h.best)
			}
		}
	})
	return found, at, failure
}

func (h *Hunt) try(ctx context.Context, w *worker, b *batch, i int) (*Finding, error) {
	c, err := b.caseAt(i)
	if c == nil || err != nil {
		return nil, err
	} else if b.isFresh {
		w.stop()
	}
	if c.SkipsRepeats = h.best != nil && h.best.Kind != Shared; w.process == nil {
		if err := w.start(h.Worker, &h.Rules); err != nil {
			return nil, err
		}
	}
	f := &Finding{*c, w.ask(ctx, c, h.Patience)}
	if f.IsFinding() && f.Modules == 0 { // the worker could not say
		file, err := h.read(c.World, nil)
		if err != nil {
			return nil, err
		}
		f.Modules = file.Modules.Len()
	}
	return f, nil
}

func anyFinding(*Finding) bool { return true }

// Try runs one case in a new process, and returns nil if all is well.
func (h *Hunt) Try(ctx context.Context, c Case) (*Finding, error) {
	f, _, err := h.first(ctx, batch{1, func(int) (*Case, error) { return &c, nil }, anyFinding, true})
	if h.Refusals == h.Runs && h.Runs > 0 {
		return nil, source.Errorf("%s", h.refusal)
	}
	return f, err
}

// Search tries so many cases, and returns the first that goes wrong, or nil.
func (h *Hunt) Search(ctx context.Context, runs int) (*Finding, error) {
	caseAt := func(i int) (*Case, error) {
		c, err := h.draw(&h.Rules, h.Seed, uint64(i))
		return &c, err
	}
	f, at, err := h.first(ctx, batch{runs, caseAt, anyFinding, false})
	switch {
	case err == nil && h.Refusals == h.Runs && h.Runs > 0:
		return nil, source.Errorf("no case could be run; the last: %s", h.refusal)
	case f == nil:
		return nil, err
	}
	h.Runs = at + 1 // and not those that other jobs had begun
	defer func(runs int) { h.Runs = runs }(h.Runs)
	alone, err := h.Try(context.WithoutCancel(ctx), f.Case)
	if alone == nil && err == nil {
		f.Kind, f.Message = Shared, "this case goes wrong only after other runs in the same process, or by chance, so the program has state that is no module's: "+f.Message
		return f, nil
	}
	return alone, err
}
