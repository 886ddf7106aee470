package engine

import "time"

// A timer that can be cancelled has an entry in its tile's table, from when it is set until its
// handler runs. Cancelling deletes the entry, and leaves the event in its queue. Such an event is
// dead: it counts in no figure and no digest, and is skipped when its time comes. Once only dead
// events are left, the engine drops them, so that they keep no run going.

// A timerKey names a timer by its module and the order in its event's rank.
type timerKey struct{ module, order uint32 }

// A timerPlace says where a timer's event waits.
type timerPlace uint8

const (
	inQueue   timerPlace = iota
	inBacklog            // it is due, and its module is busy
)

// cancellable is the detail of the event of a timer that can be cancelled.
const cancellable detail = 1

// SetTimer passes msg to the running module's timer handler after a delay.
func (w *Worker[M]) SetTimer(delay time.Duration, msg M) {
	w.checkTimer(delay)
	w.scheduleSelf(w.now+Micros(delay), timerEvent, payload[M]{msg: msg})
}

// StartTimer is SetTimer for a timer that can be cancelled. It returns the timer's number, which is never 0.
func (w *Worker[M]) StartTimer(delay time.Duration, msg M) uint64 {
	w.checkTimer(delay)
	w.scheduleSelf(w.now+Micros(delay), timerEvent, payload[M]{detail: cancellable, msg: msg})

	tile := w.tileOf(w.module)
	if tile.timers == nil {
		tile.timers = map[timerKey]timerPlace{}
	}
	number := w.scheduled[w.module]
	tile.timers[timerKey{module: w.module, order: uint32(number)}] = inQueue
	return number
}

// CancelTimer stops one of the running module's timers, and reports whether it had yet to fire.
func (h *Host) CancelTimer(number uint64) bool {
	timers := h.tileOf(h.module).timers
	timer := timerKey{module: h.module, order: uint32(number)}
	place, isPending := timers[timer]
	if !isPending {
		return false
	}
	delete(timers, timer)
	if place == inQueue {
		h.deadEvents++
		h.hasCancelled = true
		h.hasOutput = true
	}
	return true
}

func (w *Worker[M]) checkTimer(delay time.Duration) {
	switch {
	case w.handlers.Timer == nil:
		panic(misuse("it sets a timer, but the program has no OnTimer method"))
	case delay < 0:
		panic(misusef("a timer cannot fire in the past: its delay is %v", delay))
	}
}

// fireTimer calls the running module's timer handler.
func (w *Worker[M]) fireTimer(e *event[M]) {
	if e.detail == cancellable {
		delete(w.tileOf(w.module).timers, timerKey{module: w.module, order: e.key.order()})
	}
	w.handlers.Timer(e.msg)
}

// isDead reports whether an event is that of a cancelled timer.
func (e *Ensemble) isDead(module uint32, k key, d detail) bool {
	if k.kind() != timerEvent || d != cancellable {
		return false
	}
	_, isPending := e.tileOf(module).timers[timerKey{module: module, order: k.order()}]
	return !isPending
}

// liveEventCount returns the number of the modules' events that are still to run.
func (e *Engine) liveEventCount() (count int) {
	for i, w := range e.workers {
		count += e.queues[i].pendingCount() - w.deadEvents
	}
	return count
}

// dropDeadEvents empties the queues if they hold nothing but dead events.
func (e *Engine) dropDeadEvents() {
	if e.liveEventCount() > 0 {
		return
	}
	e.scheduler.dropEvents()
	for _, w := range e.workers {
		w.deadEvents = 0
	}
	e.mayHaveDeadEvents = false
}
