package engine

import (
	"cmp"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/world"
)

// moduleStats are one module's detailed statistics.
type moduleStats struct {
	sent, received, motions uint64
	// The outgoing queue is the messages that are in transfer or wait for it, and the incoming
	// queue is those that arrived at one instant. longestQueue is the peak of their sum.
	longestOutgoing, longestIncoming, longestQueue uint32

	arrivals    uint32 // how many messages arrived at lastArrival
	lastArrival Time
	// waiting has an entry for each queued message. Its key is the time at which the transfer begins.
	waiting eventHeap[struct{}]
}

// countSend counts a transfer of the running module that begins at a given time.
func (w *Worker[M]) countSend(port Port, begin Time, receivers int) {
	stats := &w.moduleStats[w.module]
	stats.sent += uint64(receivers)
	if begin > w.now {
		stats.waiting.push(event[struct{}]{key: key(begin), payload: payload[struct{}]{detail: detailOf(port, 0)}})
	}
	w.measureQueues(stats)
}

// countArrival counts a message that the running module receives.
func (w *Worker[M]) countArrival() {
	stats := &w.moduleStats[w.module]
	if stats.lastArrival != w.now {
		stats.lastArrival = w.now
		stats.arrivals = 0
	}
	stats.received++
	stats.arrivals++
	w.measureQueues(stats)
}

// measureQueues updates the running module's longest queues.
func (w *Worker[M]) measureQueues(stats *moduleStats) {
	for len(stats.waiting) > 0 && Time(stats.waiting[0].key) <= w.now {
		stats.waiting.pop()
	}
	outgoing := uint32(len(stats.waiting))
	for _, busyUntil := range w.busyUntil[int(w.module)*w.ports:][:w.ports] {
		if busyUntil > w.now {
			outgoing++
		}
	}
	var incoming uint32
	if stats.lastArrival == w.now {
		incoming = stats.arrivals
	}

	stats.longestOutgoing = max(stats.longestOutgoing, outgoing)
	stats.longestIncoming = max(stats.longestIncoming, incoming)
	stats.longestQueue = max(stats.longestQueue, outgoing+incoming)
}

// clearQueue drops the messages that were waiting on a port.
func (s *moduleStats) clearQueue(port Port) {
	s.waiting = slices.DeleteFunc(s.waiting, func(e event[struct{}]) bool { return e.detail.port() == port })
	// A sorted list is a valid heap.
	slices.SortFunc(s.waiting, func(a, b event[struct{}]) int { return cmp.Compare(a.key, b.key) })
}

// spreads describes how each detailed statistic is distributed over the modules.
func (e *Ensemble) spreads() []world.Spread {
	return []world.Spread{
		e.spread("messages_sent", func(s *moduleStats) uint64 { return s.sent }),
		e.spread("messages_received", func(s *moduleStats) uint64 { return s.received }),
		e.spread("longest_queue", func(s *moduleStats) uint64 { return uint64(s.longestQueue) }),
		e.spread("longest_outgoing_queue", func(s *moduleStats) uint64 { return uint64(s.longestOutgoing) }),
		e.spread("longest_incoming_queue", func(s *moduleStats) uint64 { return uint64(s.longestIncoming) }),
		e.spread("motions", func(s *moduleStats) uint64 { return s.motions }),
	}
}

// spread describes one statistic. Its standard deviation is that of the whole population.
func (e *Ensemble) spread(name string, value func(*moduleStats) uint64) world.Spread {
	values := e.summarize(1, func(module int) (float64, bool) {
		return float64(value(&e.moduleStats[module])), true
	})
	mean := values.aggregate(Mean)
	squaredDeviations := e.summarize(1, func(module int) (float64, bool) {
		deviation := float64(value(&e.moduleStats[module])) - mean
		return float64(deviation * deviation), true
	})
	return world.Spread{
		Name:      name,
		Min:       values.aggregate(Min),
		Mean:      mean,
		Max:       values.aggregate(Max),
		Deviation: math.Sqrt(squaredDeviations.aggregate(Mean)),
	}
}
