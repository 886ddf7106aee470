package engine

import (
	"math"
	"slices"

	"github.com/myriad/myriad/internal/lattice/family"
)

// maxInstantEvents is how many timers and delayed sends a module may chain without time passing.
const maxInstantEvents = 10_000_000

// A Worker runs modules, one at a time. To a program it is the module that is running.
type Worker[M any] struct {
	*Ensemble
	module uint32 // the running one
	now    Time

	windowStart, limit Time
	lookahead          Time
	familyRate         family.Rate
	handlers           Handlers[M]
	counters
	news

	tileStart uint32
	batch     []event[M] // what is left of the tile's events
	// soon holds the running module's own events that fall due before limit.
	soon         heap[M]
	instantCount int // of those, how many in a row have had the same time

	sorter sorter[M]
	queue[M]
	_ [64]byte // keeps the next worker off this one's cache lines
}

type counters struct {
	events, sent, delivered uint64
	latest                  Time // of the events run
	labels                  labelCounts
}

type depots[M any] struct {
	near depot[event[M]]
	far  depot[timed[letter[M]]]
}

func newWorker[M any](e *Engine[M], lookahead Time, spare *depots[M]) *Worker[M] {
	w := &Worker[M]{Ensemble: e.ensemble, lookahead: lookahead, familyRate: e.ensemble.Config.Family.Rate}
	w.queue.layout, w.pool.depot, w.isLogging = e.ensemble.layout, &spare.near, e.settings.Log != nil
	w.far.init(&spare.far)
	w.sorter.init(e.ensemble.tileShift)
	w.handlers = e.program.Bind(w)
	return w
}

func (w *Worker[M]) enter(window, limit Time) {
	w.window, w.windowStart, w.limit = window, window<<(w.queue.windowShift&63), limit
	if w.failure != nil {
		w.limit = min(limit, w.failure.at+1)
	}
}

func (w *Worker[M]) startTile(tile uint32) {
	first, end := w.span(tile)
	events := slices.Grow(w.sorter.sorted[:0], int(end-first))[:end-first]
	for i := range events {
		events[i].key = keyOf(uint32(i), w.limit-1-w.windowStart, rankOf(startEvent, 0))
	}
	w.sorter.sorted = events
	w.run(tile, events)
}

func (w *Worker[M]) runTile(frames []*frame[M], tile uint32) {
	w.run(tile, w.sorter.sort(frames, tile, &w.pool))
}

// run goes on past a module that panics, because another may fail earlier in simulated
// time, and the failure reported must not depend on who ran first.
func (w *Worker[M]) run(tile uint32, events []event[M]) {
	w.tileStart, w.batch = tile<<(w.queue.tileShift&31), events
	for !w.drain() {
		w.soon = w.soon[:0]
	}
}

func (w *Worker[M]) drain() (finished bool) {
	batch, next := w.batch, 0
	defer func() {
		if !finished {
			w.batch = batch[next:]
			w.fail(recover())
		}
	}()
	for next < len(batch) {
		e := &batch[next]
		if len(w.soon) > 0 {
			w.runSoon(e.key)
		}
		next++
		w.handle(e)
	}
	if len(w.soon) > 0 {
		w.runSoon(math.MaxUint64)
	}
	return true
}

// runSoon runs the module's own events that go before a key.
func (w *Worker[M]) runSoon(before key) {
	for w.instantCount = 0; len(w.soon) > 0 && w.soon[0].key < before; {
		e, previous := w.soon.pop(), w.now
		if w.handle(&e); w.now != previous {
			w.instantCount = 0
		} else if w.instantCount++; w.instantCount > maxInstantEvents {
			panic(misuse("time stands still: its timers keep setting timers with no delay"))
		}
	}
}

func (w *Worker[M]) handle(e *event[M]) {
	at, module := w.windowStart+e.key.offset(), w.tileStart+e.key.module()
	if at >= w.limit {
		*w.post(at, module, e.key.rank()) = e.payload
		return
	}
	w.module, w.now, w.latest = module, at, max(w.latest, at)
	w.events++
	switch e.key.kind() {
	case arrivalEvent:
		if w.delivered++; w.tallies != nil {
			w.tallyArrival()
		}
		w.handlers.Receive(Port(e.key.order()), e.msg)
	case departureEvent:
		w.transmit(Port(e.link), w.peerOn(module, Port(e.link)), e.size, e.msg)
	case timerEvent:
		w.handlers.Timer(e.msg)
	case startEvent:
		w.handlers.Start()
	case noticeEvent:
		w.notify(notice(e.size), Port(e.link))
	}
}

// remind schedules an event for the running module itself.
func (w *Worker[M]) remind(at Time, k kind, p payload[M]) {
	if r := w.nextRank(w.module, k); at < w.limit {
		w.soon.push(event[M]{keyOf(w.module-w.tileStart, at-w.windowStart, r), p})
	} else {
		*w.post(at, w.module, r) = p
	}
}
