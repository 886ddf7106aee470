package engine

import (
	"slices"

	"github.com/myriad/myriad/internal/platform/memory"
)

// maxEventsPerInstant is how many timers and delayed sends a module may chain without time passing.
const maxEventsPerInstant = 10_000_000

const cacheLineBytes = 64

// A Worker runs modules, one at a time. To a program it stands for the module that is running.
type Worker[M any] struct {
	Host

	windowStart Time
	handlers    Handlers[M]

	batch []event[M] // the running tile's events, in order
	next  int        // the index in batch of the first event that has not run
	// immediate holds the events that the running module has scheduled for itself before limit.
	immediate eventHeap[M]
	// popped is the last event that was taken from immediate, and poppedAt the time of the event before it.
	popped   event[M]
	poppedAt Time
	// eventsInInstant counts those popped in a row for one module and one instant.
	eventsInInstant int

	sorter sorter[M]
	queue[M]
	_ [cacheLineBytes]byte // keeps the next worker off this one's cache lines
}

// sharedPools hold the free chunks that pass between the workers of one engine.
type sharedPools[M any] struct {
	near sharedPool[event[M]]
	far  sharedPool[timed[addressedEvent[M]]]
}

// newWorker makes a worker with an empty queue, and binds the program's handlers to it.
func newWorker[M any](e *Engine, bind Binder[M], pools *sharedPools[M]) *Worker[M] {
	ensemble := e.ensemble
	w := &Worker[M]{Host: newHost(ensemble, e.latencies, &e.settings)}
	w.layout = ensemble.layout
	w.setTileCount(ensemble.tileCount())
	w.pool.shared = &pools.near
	w.far.init(ensemble.windowShift, &pools.far)
	w.sorter.init(ensemble.tileShift)
	w.handlers = bind(w)
	w.addHandlingTime()
	return w
}

// enterWindow readies the worker to run a window's events that are due before limit.
func (w *Worker[M]) enterWindow(window, limit Time) {
	w.closeWindow(window)
	w.survey.Forget()
	w.windowStart = window << (w.windowShift & 63)
	w.limit = limit
	if w.failure != nil {
		w.limit = min(limit, w.failure.at+1)
	}
}

// startTile starts the programs of a tile's modules, at the last instant before the limit.
func (w *Worker[M]) startTile(tile uint32) {
	first, end := w.tileRange(tile)
	events := slices.Grow(w.sorter.sorted[:0], int(end-first))[:end-first]
	for i := range events {
		events[i].key = keyOf(uint32(i), w.limit-1-w.windowStart, rankOf(startEvent, 0))
	}
	w.sorter.sorted = events
	w.runBatch(tile, events)
}

// runTile runs the events that any of the buffers holds for one tile.
func (w *Worker[M]) runTile(buffers []*windowBuffer[M], tile uint32) {
	// From this many events for each module of a tile, the CPU fetches ahead by itself.
	const denseEventsPerModule = 3

	events := w.sorter.sort(buffers, tile, &w.pool)
	if len(w.sorter.modules) > 0 && len(events) < int(w.tileMask)*denseEventsPerModule {
		w.prefetch(tile<<(w.tileShift&31), w.sorter.modules)
	}
	w.runBatch(tile, events)
}

// runSingleEvent runs a window that holds one event, as all do while one token travels. There is nothing to sort.
func (w *Worker[M]) runSingleEvent(buffer *windowBuffer[M]) {
	tile := buffer.tiles[0]
	bucket := buffer.buckets[tile]
	buffer.buckets[tile] = nil
	buffer.reset()
	w.runBatch(tile, bucket.items[:1])
	w.pool.release(bucket)
}

// prefetch reads a byte of each array that the modules will use, so that their cache misses overlap.
func (w *Worker[M]) prefetch(tileStart uint32, modules []uint32) {
	sum := w.handlers.Prefetch(tileStart, modules)
	for _, module := range modules {
		i := int(tileStart + module)
		sum += memory.Touch(&w.rowOf[i]) +
			memory.Touch(&w.busyLow[i*w.ports]) +
			memory.Touch(&w.busyLow[(i+1)*w.ports-1]) +
			memory.Touch(&w.linkRandom[i]) +
			memory.Touch(&w.Modules.Color[i])
	}
	if clocks := w.tileOf(tileStart).clocks; clocks != nil {
		for _, module := range modules {
			sum += memory.Touch(&clocks[module]) + memory.Touch(&clocks[module].memo)
		}
	}
	w.prefetchSum = sum
}

// enterTile readies the worker to run the modules of a tile.
func (h *Host) enterTile(tile uint32) {
	h.tileStart = tile << (h.tileShift & 31)
	h.tile = &h.tiles[tile]
	isPlain := h.tracer == nil && h.tile.generations == nil
	h.receivesFast = isPlain && h.tile.backlogs == nil && !h.usesRadio
	h.sendsFast = isPlain && h.tile.rates == nil && h.hasSimpleLinks
}

// runBatch runs a tile's sorted events. It goes on past a module that panics, because another may
// fail earlier in simulated time, and the failure that is reported must not depend on who ran first.
func (w *Worker[M]) runBatch(tile uint32, events []event[M]) {
	w.enterTile(tile)
	if w.staleBlocks.isKept {
		w.noteStaleBlocks(events)
	}

	sentBefore := w.sent
	w.batch = events
	w.next = 0
	for !w.eventLoop() {
		w.immediate = w.immediate[:0]
	}
	if w.sent != sentBefore && !w.tile.hasSent {
		w.tile.hasSent = true
	}
}

// eventLoop runs the rest of the batch, merged with the events that it schedules within the
// window. It returns false if a handler has panicked.
func (w *Worker[M]) eventLoop() (finished bool) {
	defer func() {
		if !finished {
			w.recordFailure(recover())
		}
	}()
	for {
		if w.receivesFast && len(w.immediate) == 0 {
			w.receiveMessages()
		}

		var e *event[M]
		switch {
		case len(w.immediate) > 0 && (w.next == len(w.batch) || w.immediate[0].key < w.batch[w.next].key):
			e = w.popImmediate()
		case w.next < len(w.batch):
			e = &w.batch[w.next]
			w.next++
		default:
			return true
		}

		at := w.windowStart + e.key.offset()
		module := w.tileStart + e.key.module()
		if at >= w.limit { // the window was cut short before this event
			*w.post(at, module, e.key.rank()) = e.payload
			continue
		}
		w.module = module
		w.now = at

		switch {
		case e.key.kind() == departureEvent && w.receivesFast:
			w.countEvent(at)
			w.transmit(e.detail.port(), e.detail.port()+1, NoPort, e.detail.number(), e.msg)
		case w.isDead(module, e.key, e.detail):
			w.deadEvents--
		case w.tracer != nil:
			w.countEvent(at)
			w.handleTraced(e)
		default:
			w.countEvent(at)
			w.handle(e)
		}
	}
}

// receiveMessages is the event loop for the commonest event. It runs the batch's arrivals, up to
// any other event, or until a handler schedules one within the window.
func (w *Worker[M]) receiveMessages() {
	for w.next < len(w.batch) {
		e := &w.batch[w.next]
		at := w.windowStart + e.key.offset()
		if e.key.kind() != arrivalEvent || at >= w.limit {
			return
		}
		w.next++
		w.module = w.tileStart + e.key.module()
		w.now = at
		w.countEvent(at)
		w.delivered++
		if w.moduleStats != nil {
			w.countArrival()
		}
		w.handlers.Receive(Port(e.key.order()), e.msg)
		if len(w.immediate) > 0 || !w.receivesFast {
			return
		}
	}
}

// popImmediate takes the next event from w.immediate, and stops a module that never lets time pass.
func (w *Worker[M]) popImmediate() *event[M] {
	previous := w.popped.key
	w.popped = w.immediate.pop()

	isSameInstant := w.popped.key.withoutRank() == previous.withoutRank() && w.poppedAt == w.now
	if !isSameInstant {
		w.eventsInInstant = 0
		w.poppedAt = w.now
		return &w.popped
	}
	w.eventsInInstant++
	if w.eventsInInstant > maxEventsPerInstant {
		panic(misuse("time stands still: its timers keep setting timers with no delay"))
	}
	return &w.popped
}

// handle runs any event of the running module. The event loop has shortcuts for messages.
func (w *Worker[M]) handle(e *event[M]) {
	kind := e.key.kind()
	port := e.detail.port()
	if kind == departureEvent && w.usesRadio {
		port = w.takeDelayedPeer(w.module, e.key.order())
	}
	if w.dynamics != nil && w.isDropped(w.module, e.key, e.detail) {
		if kind == arrivalEvent || kind == departureEvent {
			w.lost++
		}
		return
	}

	switch kind {
	case arrivalEvent:
		w.delivered++
		if w.moduleStats != nil {
			w.countArrival()
		}
		if w.tracer != nil {
			w.traceMessage(false, Port(e.key.order()), e.msg)
		}
	case departureEvent:
		if w.transmit(port, port+1, NoPort, e.detail.number(), e.msg) == 0 {
			w.lost++
		}
		return
	case resumeEvent:
		w.resume()
		return
	case startEvent:
		w.boot()
	default:
	}

	if w.tile.backlogs == nil || !w.postpone(e) {
		w.callHandler(e)
	}
}

// callHandler passes an event to the running module's program.
func (w *Worker[M]) callHandler(e *event[M]) {
	switch e.key.kind() {
	case arrivalEvent:
		w.handlers.Receive(Port(e.key.order()), e.msg)
	case timerEvent:
		w.fireTimer(e)
	case startEvent:
		w.startProgram()
	case notificationEvent:
		w.handleNotification(e.key.notification(), e.detail)
	case departureEvent, resumeEvent: // the engine handles these itself
	}
}

// startProgram starts the running module's program, and tells it of its first links.
func (w *Worker[M]) startProgram() {
	w.handlers.Start()
	if w.handlers.NeighborAdded == nil {
		return
	}
	w.EachNeighbor(int(w.module), func(port Port, id uint64) bool {
		w.handlers.NeighborAdded(port, id)
		return true
	})
}

// scheduleSelf schedules an event for the running module itself.
func (w *Worker[M]) scheduleSelf(at Time, kind eventKind, p payload[M]) {
	r := w.nextRank(w.module, kind)
	w.tracer.recordCause(at, w.module, r)
	if at < w.limit {
		w.immediate.push(event[M]{key: keyOf(w.module-w.tileStart, at-w.windowStart, r), payload: p})
	} else {
		*w.post(at, w.module, r) = p
	}
}
