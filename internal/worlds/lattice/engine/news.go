package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/scene"
)

// news is what a worker has to hand over when a window ends.
type news struct {
	hasNews   bool
	isLogging bool
	lines     []logLine
	requests  []request
	failure   *Failure
	// The journal, which is kept only while isWatched.
	isWatched bool
	paints    []scene.Paint
	numbers   []scene.Label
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
	module uint32
	text   string
}

// Logf adds a line to the log, if the run keeps one.
func (w *Worker[M]) Logf(format string, args ...any) {
	if w.isLogging {
		w.lines, w.hasNews = append(w.lines, logLine{w.stamp(), w.module, strings.TrimRight(fmt.Sprintf(format, args...), "\n")}), true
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
		if w.requests = w.requests[:0]; w != e.workers[0] {
			e.workers[0].takeJournal(w)
		}
		lines, w.lines, w.hasNews = append(lines, w.lines...), w.lines[:0], false
	}
	slices.SortStableFunc(lines, func(a, b logLine) int { return a.compare(b.stamp) })
	for _, line := range lines {
		if failure != nil && line.compare(failure.stamp) > 0 {
			break
		}
		if e.journal != nil {
			e.journal.Lines = append(e.journal.Lines, scene.Line{At: line.at.Duration(), Body: line.module, Text: line.text})
		}
		if e.settings.Log == nil {
			continue
		}
		if _, err := fmt.Fprintf(e.settings.Log, "%d.%06d #%d: %s\n", line.at/1e6, line.at%1e6, line.id, line.text); err != nil {
			e.failure = fmt.Errorf("cannot write the log: %w", err)
			break
		}
	}
	if failure != nil {
		e.failure = failure
	}
}
