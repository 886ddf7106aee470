package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/scene"
)

// An outbox holds what a worker has to hand to the engine when a window ends.
type outbox struct {
	hasOutput bool
	isLogging bool
	lines     []logLine
	requests  []moveRequest
	edits     []editRequest
	failure   *Failure

	highlightRequests []highlightRequest
	// hasCancelled says that a timer was cancelled, whose event may still be in a queue.
	hasCancelled bool

	// The journal's entries are kept only while isWatched is set.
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

func (h *Host) stamp() stamp { return stamp{at: h.now, id: h.idOf(h.module)} }

type logLine struct {
	stamp
	module uint32
	text   string
}

// Logf adds a line to the log, if the run keeps one.
func (h *Host) Logf(format string, args ...any) {
	if !h.isLogging {
		return
	}
	text := strings.TrimRight(fmt.Sprintf(format, args...), "\n")
	h.lines = append(h.lines, logLine{stamp: h.stamp(), module: h.module, text: text})
	h.hasOutput = true
}

// mergeOutboxes takes the workers' requests, their journals, the earliest failure, and the log up to it.
func (e *Engine) mergeOutboxes() {
	var failure *Failure
	for _, w := range e.workers {
		if w.failure != nil && (failure == nil || w.failure.compare(failure.stamp) < 0) {
			failure = w.failure
		}
		for _, request := range w.requests {
			e.enableChanges()
			e.ensemble.setPlan(&e.ensemble.bodies[request.module], request.plan)
			e.scheduleStep(request.decideAt, decideStep, request.module)
		}
		w.requests = w.requests[:0]
		for _, request := range w.edits {
			e.scheduleEdit(request)
		}
		w.edits = w.edits[:0]
		if w.hasCancelled {
			e.mayHaveDeadEvents = true
			w.hasCancelled = false
		}
		w.hasOutput = false
		if w != e.lead {
			e.lead.takeEntries(&w.outbox)
		}
	}

	if len(e.lead.highlightRequests) > 0 {
		e.applyHighlights()
	}
	if len(e.lead.lines) > 0 {
		e.flushLog(failure)
	}
	if failure != nil {
		e.failure = failure
	}
}

// takeEntries moves a helper's log and journal entries to this outbox.
// That is done after each window, which keeps each module's entries in order.
func (o *outbox) takeEntries(helper *outbox) {
	o.lines = append(o.lines, helper.lines...)
	o.paints = append(o.paints, helper.paints...)
	o.numbers = append(o.numbers, helper.numbers...)
	o.highlightRequests = append(o.highlightRequests, helper.highlightRequests...)
	helper.highlightRequests = helper.highlightRequests[:0]
	helper.lines = helper.lines[:0]
	helper.paints = helper.paints[:0]
	helper.numbers = helper.numbers[:0]
}

// flushLog writes the lead's log lines in the order of time and id. It drops those after a
// failure, which may be nil, since how far other modules ran then depends on the threads.
func (e *Engine) flushLog(failure *Failure) {
	lines := e.lead.lines
	e.lead.lines = lines[:0]
	slices.SortStableFunc(lines, func(a, b logLine) int { return a.compare(b.stamp) })

	for _, line := range lines {
		if failure != nil && line.compare(failure.stamp) > 0 {
			return
		}
		if e.journal != nil {
			entry := scene.Line{At: line.at.Duration(), Body: line.module, Text: line.text}
			e.journal.Lines = append(e.journal.Lines, entry)
		}
		if e.settings.Log == nil {
			continue
		}
		_, err := fmt.Fprintf(e.settings.Log, "%d.%06d #%d: %s\n", line.at/1e6, line.at%1e6, line.id, line.text)
		if err != nil {
			e.failure = fmt.Errorf("cannot write the log: %w", err)
			return
		}
	}
}
