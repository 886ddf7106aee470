package engine

// nearWindows is how many windows, the current one included, have a buffer of their own.
const nearWindows = 16

// A windowBuffer holds one window's events, in a bucket for each tile. Posting to a bucket is
// thus the first pass of a radix sort, and a tile's events and modules fit the cache together.
type windowBuffer[M any] struct {
	buckets []*chunk[event[M]] // indexed by tile
	tiles   []uint32           // the tiles whose bucket is not empty
	// fullChunks counts the chunks of all buckets, but for the first of each.
	fullChunks int
}

// count returns the number of events.
func (b *windowBuffer[M]) count() int {
	count := b.fullChunks * chunkLength
	for _, tile := range b.tiles {
		count += b.buckets[tile].length
	}
	return count
}

// reset marks the buffer as empty, once all its buckets have been taken.
func (b *windowBuffer[M]) reset() {
	b.tiles = b.tiles[:0]
	b.fullChunks = 0
}

// An eventQueue is a queue as the engine sees it, which does not know the type of the messages.
type eventQueue interface {
	setTileCount(count int)
	openWindow(window Time)
	// postWithoutMessage schedules an event of the engine's own.
	postWithoutMessage(at Time, to uint32, r rank, d detail)
	pendingCount() int
	eachPending(currentWindow Time, visit func(pendingEvent))
}

// A pendingEvent shows an event that is in a queue.
type pendingEvent struct {
	at     Time
	to     uint32
	rank   rank
	detail detail
	// payload points to the event's payload, and is valid only during the visit.
	payload any
}

// A queue holds the events that one worker has posted. It is a calendar queue: a ring of buffers
// for the near windows, and a timing wheel for all else.
type queue[M any] struct {
	layout
	// The buffers of openWindows windows, from firstOpen on, take new events.
	firstOpen, openWindows Time
	occupied               uint16                       // a bit for each buffer that is not empty
	near                   [nearWindows]windowBuffer[M] // indexed by the window's number modulo nearWindows
	pool                   chunkPool[event[M]]
	// far holds the events beyond the near windows, and the rest of a window that was cut short.
	far wheel[addressedEvent[M]]
}

// setTileCount gives each buffer a bucket for each tile.
func (q *queue[M]) setTileCount(count int) {
	for i := range q.near {
		buffer := &q.near[i]
		buffer.buckets = append(buffer.buckets, make([]*chunk[event[M]], count-len(buffer.buckets))...)
	}
}

// post schedules an event for a module, and returns the place for its payload.
func (q *queue[M]) post(at Time, to uint32, r rank) *payload[M] {
	bucket := q.bucketFor(at, to)
	if bucket.isFull() {
		return q.postSlowly(at, to, r)
	}
	e := bucket.add()
	e.key = q.keyFor(at, to, r)
	return &e.payload
}

func (q *queue[M]) postWithoutMessage(at Time, to uint32, r rank, d detail) {
	*q.post(at, to, r) = payload[M]{detail: d}
}

// bucketFor returns the bucket of an event. It is nil if that is empty, or if the event is far off.
func (q *queue[M]) bucketFor(at Time, to uint32) *chunk[event[M]] {
	window := at >> (q.windowShift & 63)
	// As an unsigned number, a window before firstOpen is also too far ahead.
	if uint64(window-q.firstOpen) >= uint64(q.openWindows) {
		return nil
	}
	return q.near[uint(window)%nearWindows].buckets[to>>(q.tileShift&31)]
}

// postSlowly is post for an event that is far off, or whose bucket needs another chunk.
func (q *queue[M]) postSlowly(at Time, to uint32, r rank) *payload[M] {
	window := at >> (q.windowShift & 63)
	if uint64(window-q.firstOpen) >= uint64(q.openWindows) {
		e := q.far.push(at)
		e.to = to
		e.rank = r
		return &e.payload
	}

	tile := to >> (q.tileShift & 31)
	slot := uint(window) % nearWindows
	buffer := &q.near[slot]
	if buffer.buckets[tile] == nil {
		buffer.tiles = append(buffer.tiles, tile)
		q.occupied |= 1 << slot
	} else {
		buffer.fullChunks++
	}
	buffer.buckets[tile] = q.pool.prepend(buffer.buckets[tile])
	return q.post(at, to, r)
}

// promoteFarEvents moves the far events that are earlier than limit into the current window's buffer.
func (q *queue[M]) promoteFarEvents(window, limit Time) {
	q.openWindow(window)
	q.far.takeBefore(limit, func(at Time, e *addressedEvent[M]) { *q.post(at, e.to, e.rank) = e.payload })
}

// openWindow lets the current window's buffer take events, like those of the windows after it.
func (q *queue[M]) openWindow(window Time) {
	q.firstOpen = window
	q.openWindows = nearWindows
}

// closeWindow keeps new events out of the current window's buffer, which workers are about to read.
func (q *queue[M]) closeWindow(window Time) {
	q.firstOpen = window + 1
	q.openWindows = nearWindows - 1
}

// takeWindow returns the current window's buffer, which the caller must empty.
func (q *queue[M]) takeWindow(window Time) *windowBuffer[M] {
	slot := uint(window) % nearWindows
	q.occupied &^= 1 << slot
	return &q.near[slot]
}

// dropAll empties the queue.
func (q *queue[M]) dropAll() {
	for i := range q.near {
		buffer := &q.near[i]
		for _, tile := range buffer.tiles {
			for buffer.buckets[tile] != nil {
				buffer.buckets[tile] = q.pool.release(buffer.buckets[tile])
			}
		}
		buffer.reset()
	}
	q.occupied = 0

	// Taking the values moves the wheel's base past the present, where new events may yet fall.
	base := q.far.base
	q.far.takeBefore(never, func(Time, *addressedEvent[M]) {})
	q.far.base = base
}

// pendingCount returns the number of events in the queue.
func (q *queue[M]) pendingCount() int {
	count := q.far.count
	for i := range q.near {
		count += q.near[i].count()
	}
	return count
}

// eachPending passes every event to visit, in no set order.
func (q *queue[M]) eachPending(currentWindow Time, visit func(pendingEvent)) {
	q.far.each(func(at Time, e *addressedEvent[M]) {
		visit(pendingEvent{at: at, to: e.to, rank: e.rank, detail: e.detail, payload: &e.payload})
	})
	for window := currentWindow; window < currentWindow+nearWindows; window++ {
		buffer := &q.near[window%nearWindows]
		for _, tile := range buffer.tiles {
			for c := buffer.buckets[tile]; c != nil; c = c.next {
				for i := range c.used() {
					e := &c.items[i]
					at := window<<q.windowShift + e.key.offset()
					to := tile<<q.tileShift + e.key.module()
					visit(pendingEvent{at: at, to: to, rank: e.key.rank(), detail: e.detail, payload: &e.payload})
				}
			}
		}
	}
}
