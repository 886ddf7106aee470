package engine

import "time"

// A backlog holds the events that fall due while a module is busy. It exists from the call that
// makes the module busy until its last event has been handled, and all that time the module has
// exactly one resumeEvent pending. Each of those handles one waiting event, so a handler that makes
// the module busy again holds back the rest.
type backlog[M any] struct {
	until   Time
	waiting []waitingEvent[M]
}

type waitingEvent[M any] struct {
	event event[M]
	cause *cause // nil unless the run is traced
}

// backlogsIn returns the backlogs of a tile's busy modules, by their indexes. The map may be nil.
func backlogsIn[M any](tile *tileState) map[uint32]*backlog[M] {
	backlogs, _ := tile.backlogs.(map[uint32]*backlog[M])
	return backlogs
}

// BusyFor keeps the running module's handlers from being called for a time. If it is busy already, the times add up.
func (w *Worker[M]) BusyFor(length time.Duration) {
	if length < 0 {
		panic(misusef("it cannot be busy for %v, which is negative", length))
	}
	tile := w.tileOf(w.module)
	if tile.backlogs == nil {
		tile.backlogs = map[uint32]*backlog[M]{}
		w.receivesFast = false
	}

	backlogs := backlogsIn[M](tile)
	if b := backlogs[w.module]; b != nil {
		b.until = min(max(b.until, w.now)+Micros(length), endOfTime)
		return
	}
	until := w.now + Micros(length)
	backlogs[w.module] = &backlog[M]{until: until}
	w.scheduleSelf(until, resumeEvent, payload[M]{})
}

// postpone puts an event into the running module's backlog, and reports whether it has one.
func (w *Worker[M]) postpone(e *event[M]) bool {
	tile := w.tileOf(w.module)
	b := backlogsIn[M](tile)[w.module]
	if b == nil {
		return false
	}

	waiting := waitingEvent[M]{event: *e}
	if w.tracer != nil {
		waiting.cause = w.tracer.current
	}
	b.waiting = append(b.waiting, waiting)
	if e.key.kind() == timerEvent && e.detail == cancellable {
		tile.timers[timerKey{module: w.module, order: e.key.order()}] = inBacklog
	}
	return true
}

// resume handles the first event of the running module's backlog, if the module is no longer busy.
func (w *Worker[M]) resume() {
	backlogs := backlogsIn[M](w.tileOf(w.module))
	b := backlogs[w.module]
	if b.until <= w.now && len(b.waiting) > 0 {
		first := &b.waiting[0]
		b.waiting = b.waiting[1:]
		if w.tracer != nil {
			w.tracer.current = first.cause
		}
		if !w.isDead(w.module, first.event.key, first.event.detail) {
			w.callHandler(&first.event)
		}
	}

	if b.until <= w.now && len(b.waiting) == 0 {
		delete(backlogs, w.module)
		return
	}
	w.scheduleSelf(max(b.until, w.now), resumeEvent, payload[M]{})
}
