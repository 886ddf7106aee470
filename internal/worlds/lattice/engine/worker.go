package engine

import (
	"slices"

	"github.com/myriad/myriad/internal/platform/memory"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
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
	usualTimes         []Time
	isPlain            bool // no option needs to see each message
	loss               float64
	jitter             Time
	motion             *motion.Model
	listeners          []uint32
	handlers           Handlers[M]
	tracer             *tracer[M] // nil unless a module is traced
	counters
	news

	tileStart uint32
	batch     []event[M] // the tile's events
	next      int        // the first of them that has not run
	// soon holds the running module's own events that fall due before limit.
	soon         heap[M]
	popped       event[M]
	poppedAt     Time
	instantCount int // how many of those in a row have had the same module and time

	warmed byte // keeps the reads of warm alive
	sorter sorter[M]
	queue[M]
	_ [64]byte // keeps the next worker off this one's cache lines
}

type counters struct {
	events, sent, delivered, lost uint64
	latest                        Time // of the events run
	labels                        labelCounts
}

type depots[M any] struct {
	near depot[event[M]]
	far  depot[timed[letter[M]]]
}

func newWorker[M any](e *Engine[M], lookahead Time, spare *depots[M]) *Worker[M] {
	s := &e.settings
	w := &Worker[M]{Ensemble: e.ensemble, lookahead: lookahead, familyRate: e.ensemble.Config.Family.Rate, loss: s.Loss, jitter: Micros(s.Jitter)}
	w.queue.layout, w.pool.depot, w.isLogging = e.ensemble.layout, &spare.near, s.Log != nil
	w.far.init(e.ensemble.windowShift, &spare.far)
	w.usualTimes, w.isPlain = usualTimes(w.familyRate, lookahead), !s.Details && w.loss == 0 && w.jitter == 0 && !w.usesRadio
	w.sorter.init(e.ensemble.tileShift)
	w.handlers = e.program.Bind(w)
	return w
}

func (w *Worker[M]) enter(window, limit Time) {
	w.seal(window)
	w.windowStart, w.limit = window<<(w.queue.windowShift&63), limit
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
	events := w.sorter.sort(frames, tile, &w.pool)
	// The CPU fetches ahead by itself when it dwells on every module of a tile.
	if modules := w.sorter.modules; len(modules) > 0 && len(w.sorter.sorted) < int(w.queue.tileMask)*3 {
		w.warm(tile<<(w.queue.tileShift&31), modules)
	}
	w.run(tile, events)
}

// runLone runs a frame that holds one event, as all do while a single token travels. There is nothing to sort.
func (w *Worker[M]) runLone(f *frame[M]) {
	tile := f.tiles[0]
	c := f.piles[tile]
	f.piles[tile], f.tiles, f.count = nil, f.tiles[:0], 0
	w.run(tile, c.items[:1])
	w.pool.release(c)
}

// warm brings scattered modules into the cache together.
func (w *Worker[M]) warm(first uint32, modules []uint32) {
	sum := w.handlers.Warm(first, modules)
	for _, module := range modules {
		i := int(first + module)
		low, high := i*w.ports, (i+1)*w.ports-1
		sum += memory.Touch(&w.peers[low]) + memory.Touch(&w.busyUntil[low]) + memory.Touch(&w.busyUntil[high]) +
			memory.Touch(&w.linkRandom[i]) + memory.Touch(&w.Modules.Color[i]) + memory.Touch(&w.scheduled[i])
	}
	w.warmed = sum
}

// run goes on past a module that panics, because another may fail earlier in simulated
// time, and the failure reported must not depend on who ran first.
func (w *Worker[M]) run(tile uint32, events []event[M]) {
	w.tileStart, w.batch, w.next = tile<<(w.queue.tileShift&31), events, 0
	for !w.drain() {
		w.soon = w.soon[:0]
	}
}

func (w *Worker[M]) drain() (finished bool) {
	defer func() {
		if !finished {
			w.fail(recover())
		}
	}()
	for w.next < len(w.batch) || len(w.soon) > 0 {
		var e *event[M]
		if len(w.soon) > 0 && (w.next == len(w.batch) || w.soon[0].key < w.batch[w.next].key) {
			e = w.popSoon()
		} else {
			e = &w.batch[w.next]
			w.next++
		}
		at, module := w.windowStart+e.key.offset(), w.tileStart+e.key.module()
		if at >= w.limit {
			*w.post(at, module, e.key.rank()) = e.payload
			continue
		}
		w.module, w.now, w.latest = module, at, max(w.latest, at)
		w.events++
		switch k := e.key.kind(); {
		case k == arrivalEvent && w.isPlain:
			w.delivered++
			w.handlers.Receive(Port(e.key.order()), e.msg)
		case k == departureEvent && w.isUsual(e.detail.number()):
			w.transmitUsual(int(module)*w.ports+int(e.detail.port()), e.msg)
		case w.tracer != nil:
			w.handleTraced(e)
		default:
			w.handle(e)
		}
	}
	return true
}

func (w *Worker[M]) popSoon() *event[M] {
	previous := w.popped.key
	if w.popped = w.soon.pop(); w.popped.key>>rankBits != previous>>rankBits || w.poppedAt != w.now {
		w.instantCount, w.poppedAt = 0, w.now
	} else if w.instantCount++; w.instantCount > maxInstantEvents {
		panic(misuse("time stands still: its timers keep setting timers with no delay"))
	}
	return &w.popped
}

func (w *Worker[M]) handle(e *event[M]) {
	k, port := e.key.kind(), e.detail.port()
	if k == departureEvent && w.usesRadio {
		port = w.takeHeld(w.module, e.key.order())
	}
	if w.dynamics != nil && w.isLost(e) {
		if k == arrivalEvent || k == departureEvent {
			w.lost++
		}
		return
	}
	switch k {
	case arrivalEvent:
		if w.delivered++; w.tallies != nil {
			w.tallyArrival()
		}
		w.traceMessage(false, Port(e.key.order()), e.msg)
		w.handlers.Receive(Port(e.key.order()), e.msg)
	case departureEvent:
		if w.transmit(port, port+1, NoPort, e.detail.number(), e.msg) == 0 {
			w.lost++
		}
	case timerEvent:
		w.handlers.Timer(e.msg)
	case startEvent:
		w.begin()
	case noticeEvent:
		w.hear(notice(e.key.order()&(1<<noticeBits-1)), e.detail)
	}
}

// remind schedules an event for the running module itself.
func (w *Worker[M]) remind(at Time, k kind, p payload[M]) {
	r := w.nextRank(w.module, k)
	if w.tracer.blame(at, w.module, r); at < w.limit {
		w.soon.push(event[M]{keyOf(w.module-w.tileStart, at-w.windowStart, r), p})
	} else {
		*w.post(at, w.module, r) = p
	}
}
