package engine

import (
	"cmp"
	"slices"
)

// A tally is one module's detailed statistics.
type tally struct {
	sent, received, motions uint64
	// The longest queues: messages in or waiting for transfer, messages that arrived at one instant, and both.
	longestOut, longestIn, longest uint32

	arrivals    uint32 // at lastArrival
	lastArrival Time
	waiting     heap[struct{}] // keyed by when each queued message's transfer begins
}

func (w *Worker[M]) tallySend(port Port, begin Time, receivers int) {
	t := &w.tallies[w.module]
	if t.sent += uint64(receivers); begin > w.now {
		t.waiting.push(event[struct{}]{key(begin), payload[struct{}]{detail: detailOf(port, 0)}})
	}
	w.tallyQueues(t)
}

func (w *Worker[M]) tallyArrival() {
	t := &w.tallies[w.module]
	if t.lastArrival != w.now {
		t.lastArrival, t.arrivals = w.now, 0
	}
	t.received++
	t.arrivals++
	w.tallyQueues(t)
}

func (w *Worker[M]) tallyQueues(t *tally) {
	for len(t.waiting) > 0 && Time(t.waiting[0].key) <= w.now {
		t.waiting.pop()
	}
	out, in := uint32(len(t.waiting)), uint32(0)
	for _, until := range w.busyUntil[int(w.module)*w.ports:][:w.ports] {
		if until > w.now {
			out++
		}
	}
	if t.lastArrival == w.now {
		in = t.arrivals
	}
	t.longestOut, t.longestIn, t.longest = max(t.longestOut, out), max(t.longestIn, in), max(t.longest, out+in)
}

// forget drops the messages that were waiting on a port.
func (t *tally) forget(port Port) {
	t.waiting = slices.DeleteFunc(t.waiting, func(e event[struct{}]) bool { return e.detail.port() == port })
	slices.SortFunc(t.waiting, func(a, b event[struct{}]) int { return cmp.Compare(a.key, b.key) }) // a sorted list is a heap
}

// labelCounts counts messages by label. Most programs send many in a row with one label.
type labelCounts struct {
	byLabel   map[string]*uint64
	lastLabel string
	last      *uint64
}

func (c *labelCounts) add(label string, messages uint64) {
	if label != c.lastLabel {
		if c.lastLabel, c.last = label, c.byLabel[label]; c.last == nil {
			if c.last = new(uint64); c.byLabel == nil {
				c.byLabel = map[string]*uint64{}
			}
			c.byLabel[label] = c.last
		}
	}
	*c.last += messages
}
