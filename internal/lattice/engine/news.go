package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// news is what a worker has to hand over when a window ends.
type news struct {
	hasNews   bool
	isLogging bool
	lines     []logLine
	requests  []request
	failure   *Failure
}

// A stamp orders what different modules did, in a way that no thread can affect.
type stamp struct {
	at Time
	id uint64
}

func (a stamp) compare(b stamp) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.id, b.id)) }

func (w *Worker[M]) stamp() stamp { return stamp{w.now, w.Modules.ID(int(w.module))} }

type logLine struct {
	stamp
	text string
}

// Logf adds a line to the log, if the run keeps one.
func (w *Worker[M]) Logf(format string, args ...any) {
	if w.isLogging {
		w.lines, w.hasNews = append(w.lines, logLine{w.stamp(), fmt.Sprintf(format, args...)}), true
	}
}

// collect takes the workers' news: the requests to move, the earliest failure, and the log up to it.
func (e *Engine[M]) collect() {
	var failure *Failure
	lines := e.workers[0].lines[:0]
	for _, w := range e.workers {
		if w.failure != nil && (failure == nil || w.failure.compare(failure.stamp) < 0) {
			failure = w.failure
		}
		for _, r := range w.requests {
			e.makeDynamic()
			e.ensemble.bodies[r.module].trip = r.trip
			e.schedule(r.decideAt, decideStep, r.module)
		}
		w.requests = w.requests[:0]
		lines, w.lines, w.hasNews = append(lines, w.lines...), w.lines[:0], false
	}
	slices.SortStableFunc(lines, func(a, b logLine) int { return a.compare(b.stamp) })
	for _, line := range lines {
		if failure != nil && line.compare(failure.stamp) > 0 {
			break
		}
		_, err := fmt.Fprintf(e.settings.Log, "%d.%06d #%d: %s\n", line.at/1e6, line.at%1e6, line.id, strings.TrimRight(line.text, "\n"))
		if err != nil {
			e.failure = fmt.Errorf("cannot write the log: %w", err)
			break
		}
	}
	if failure != nil {
		e.failure = failure
	}
}
