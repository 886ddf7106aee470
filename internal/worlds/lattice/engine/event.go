package engine

import (
	"math"
	"time"
)

// Time is simulated time in microseconds.
type Time int64

const (
	never Time = math.MaxInt64
	// endOfTime is past every time.Duration, and far enough from overflow to add to.
	endOfTime Time = 1 << 55
)

// Micros returns d in whole microseconds, rounded down.
func Micros(d time.Duration) Time { return Time(d / time.Microsecond) }

// Duration returns t, or the longest duration if t is past it.
func (t Time) Duration() time.Duration {
	return time.Duration(min(t, Micros(math.MaxInt64))) * time.Microsecond
}

// kind orders the events that reach one module at one instant.
type kind uint8

const (
	startEvent     kind = iota
	noticeEvent         // the world tells the module of a change
	departureEvent      // a delayed message joins its port's queue
	arrivalEvent
	timerEvent
)

// A rank orders the events of one module and one instant: by kind, then arrivals by
// port and all others by the order in which they were scheduled. No two are equal.
type rank uint64

func rankOf(k kind, order uint32) rank { return rank(k)<<32 | rank(order) }

// An event is held by value, with no pointer of the engine's, in a pile that implies
// its window and its tile. The key holds the rest, so that sorting keys sorts events
// by module, time and rank.
type event[M any] struct {
	key key
	payload[M]
}

type payload[M any] struct {
	detail detail
	msg    M
}

// A detail is a port and a number: a departure's size, an arrival's link generation, or what a notice is about.
// Packing them keeps an event with a small message to 16 bytes.
type detail uint32

func detailOf(port Port, number uint32) detail { return detail(number<<portBits | uint32(port+1)) }
func (d detail) port() Port                    { return Port(d&(1<<portBits-1)) - 1 }
func (d detail) number() uint32                { return uint32(d >> portBits) }

// A key is, from the top: 16 bits of module within the tile, 12 of time within the window, 36 of rank.
type key uint64

const (
	maxTileShift   = 16
	maxWindowShift = 12
	rankBits       = 36
	moduleShift    = rankBits + maxWindowShift
)

func keyOf(module uint32, offset Time, r rank) key {
	return key(module)<<moduleShift | key(offset)<<rankBits | key(r)
}

func (k key) module() uint32 { return uint32(k >> moduleShift) }
func (k key) offset() Time   { return Time(k>>rankBits) & (1<<maxWindowShift - 1) }
func (k key) rank() rank     { return rank(k) & (1<<rankBits - 1) }
func (k key) kind() kind     { return kind(k>>32) & 15 }
func (k key) order() uint32  { return uint32(k) }

// A letter is an event with its full address.
type letter[M any] struct {
	to   uint32
	rank rank
	payload[M]
}

// heap is a binary heap of events, least key first.
type heap[M any] []event[M]

func (h *heap[M]) push(e event[M]) {
	*h = append(*h, e)
	items, i := *h, len(*h)-1
	for ; i > 0 && items[(i-1)/2].key > e.key; i = (i - 1) / 2 {
		items[i] = items[(i-1)/2]
	}
	items[i] = e
}

func (h *heap[M]) pop() event[M] {
	items, n := *h, len(*h)-1
	top, last, i := items[0], items[n], 0
	for child := 1; child < n; child = 2*i + 1 {
		if child+1 < n && items[child+1].key < items[child].key {
			child++
		}
		if items[child].key >= last.key {
			break
		}
		items[i], i = items[child], child
	}
	items[i], *h = last, items[:n]
	return top
}
