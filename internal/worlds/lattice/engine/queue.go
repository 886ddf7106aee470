package engine

// nearWindows is how many windows, the current one included, have a frame of their own.
const nearWindows = 16

// A layout cuts time into windows and the modules into tiles, both by powers of two.
type layout struct {
	windowShift, tileShift uint8
	windowMask             Time
	tileMask               uint32
}

// A frame holds one window's events, piled by tile. Posting to a pile is thus the
// first pass of a radix sort, and a tile's events and modules fit the cache together.
type frame[M any] struct {
	piles []*chunk[event[M]] // by tile
	tiles []uint32           // those whose pile is not empty
	count int
}

// A queue holds the events that one worker has posted.
type queue[M any] struct {
	layout
	// The windows whose frames take posts.
	firstOpen, openWindows Time
	occupied               uint16 // a bit for each frame that is not empty
	near                   [nearWindows]frame[M]
	pool                   pool[event[M]]
	// far holds what is beyond the frames, and what remains of a window that was cut short.
	far wheel[letter[M]]
}

// post schedules an event for a module, and returns where to put its payload.
func (q *queue[M]) post(at Time, to uint32, r rank) *payload[M] {
	window, tile := at>>(q.windowShift&63), to>>(q.tileShift&31)
	f := &q.near[uint(window)%nearWindows]
	if uint64(window-q.firstOpen) >= uint64(q.openWindows) || int(tile) >= len(f.piles) || f.piles[tile].isFull() {
		return q.postSlowly(at, to, r)
	}
	c := f.piles[tile]
	e := &c.items[c.length]
	c.length++
	f.count++
	e.key = keyOf(to&q.tileMask, at&q.windowMask, r)
	return &e.payload
}

// postSlowly is post for an event that is far off, or whose pile has no room.
func (q *queue[M]) postSlowly(at Time, to uint32, r rank) *payload[M] {
	window, tile := at>>(q.windowShift&63), to>>(q.tileShift&31)
	if uint64(window-q.firstOpen) >= uint64(q.openWindows) {
		l := q.far.push(at)
		l.to, l.rank = to, r
		return &l.payload
	}
	slot := uint(window) % nearWindows
	f := &q.near[slot]
	if missing := int(tile) + 1 - len(f.piles); missing > 0 {
		f.piles = append(f.piles, make([]*chunk[event[M]], missing)...)
	}
	if f.piles[tile] == nil {
		f.tiles = append(f.tiles, tile)
		q.occupied |= 1 << slot
	}
	f.piles[tile] = q.pool.extend(f.piles[tile])
	return q.post(at, to, r)
}

// pour moves the far events that are earlier than limit into the current window's frame.
func (q *queue[M]) pour(window, limit Time) {
	q.unseal(window)
	q.far.takeBefore(limit, func(at Time, l *letter[M]) { *q.post(at, l.to, l.rank) = l.payload })
}

// unseal lets posts go to the current window's frame too.
func (q *queue[M]) unseal(window Time) { q.firstOpen, q.openWindows = window, nearWindows }

// seal stops posts to the current window's frame, which workers are about to read.
func (q *queue[M]) seal(window Time) { q.firstOpen, q.openWindows = window+1, nearWindows-1 }

// take returns the current window's frame, and marks it as empty.
func (q *queue[M]) take(window Time) *frame[M] {
	slot := uint(window) % nearWindows
	q.occupied &^= 1 << slot
	return &q.near[slot]
}

func (q *queue[M]) length() int {
	count := q.far.count
	for i := range q.near {
		count += q.near[i].count
	}
	return count
}

// each passes every event to visit, in no set order. The frames begin at the given window.
func (q *queue[M]) each(window Time, visit func(Time, *letter[M])) {
	q.far.each(visit)
	for w := window; w < window+nearWindows; w++ {
		f := &q.near[w%nearWindows]
		for _, tile := range f.tiles {
			for c := f.piles[tile]; c != nil; c = c.next {
				for _, e := range c.used() {
					visit(w<<q.windowShift+e.key.offset(), &letter[M]{tile<<q.tileShift + e.key.module(), e.key.rank(), e.payload})
				}
			}
		}
	}
}
