package engine

import (
	"cmp"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/memory"
)

// moduleStats are one module's detailed statistics.
type moduleStats struct {
	sent, received, motions uint64
	// The outgoing queue is the messages that are in transfer or wait for it, and the incoming
	// queue is those that arrived at one instant. longestQueue is the peak of their sum.
	longestOutgoing, longestIncoming, longestQueue uint32

	// outgoingBound is no less than the outgoing queue, which only shrinks between two sends.
	outgoingBound uint32

	arrivals    uint32 // how many messages arrived at lastArrival
	lastArrival Time
	// waiting has an entry for each queued message, and perhaps some for transfers that have begun.
	// Its key is the time at which the transfer begins, and latestBegin is the highest of those.
	waiting     eventHeap[struct{}]
	latestBegin Time
}

// newModuleStats gives each module room for one waiting message on each port, in one array for all.
func newModuleStats(count, ports int) []moduleStats {
	stats := memory.Make[moduleStats](count)
	room := memory.Make[event[struct{}]](count * ports)
	for i := range stats {
		stats[i].waiting = room[i*ports : i*ports : (i+1)*ports]
	}
	return stats
}

// enqueue notes a message that waits on a port until its transfer begins.
func (s *moduleStats) enqueue(port Port, begin, now Time) {
	if s.latestBegin <= now {
		s.waiting = s.waiting[:0]
	}
	s.latestBegin = max(s.latestBegin, begin)
	s.waiting.push(event[struct{}]{key: key(begin), payload: payload[struct{}]{detail: detailOf(port, 0)}})
}

// enqueueBehindTransfers notes the messages of a send that is about to find their ports busy.
// The running tile has no late times.
func (h *Host) enqueueBehindTransfers(first, end, except Port) {
	// A port without a link is never busy.
	busyUntil := h.busyLow[int(h.module)*h.ports:][:end]
	for port := first; port < end; port++ {
		if until := Time(busyUntil[port]); until > h.now && port != except {
			h.moduleStats[h.module].enqueue(port, until, h.now)
		}
	}
}

// countSends counts the messages of one send of the running module.
func (h *Host) countSends(count int) {
	stats := &h.moduleStats[h.module]
	stats.sent += uint64(count)
	h.measureQueues(stats)
}

// countArrival counts a message that the running module receives.
func (h *Host) countArrival() {
	stats := &h.moduleStats[h.module]
	stats.received++
	stats.arrivals = 1 + stats.arrivals*oneIf(stats.lastArrival == h.now)
	stats.lastArrival = h.now
	if stats.arrivals > stats.longestIncoming || stats.outgoingBound+stats.arrivals > stats.longestQueue {
		h.measureQueues(stats)
	}
}

// measureQueues updates the running module's longest queues.
func (h *Host) measureQueues(stats *moduleStats) {
	if stats.latestBegin <= h.now {
		stats.waiting = stats.waiting[:0]
	}
	for len(stats.waiting) > 0 && Time(stats.waiting[0].key) <= h.now {
		stats.waiting.pop()
	}
	outgoing := uint32(len(stats.waiting)) + h.busyPortCount()
	incoming := stats.arrivals * oneIf(stats.lastArrival == h.now)

	stats.outgoingBound = outgoing
	stats.longestOutgoing = max(stats.longestOutgoing, outgoing)
	stats.longestIncoming = max(stats.longestIncoming, incoming)
	stats.longestQueue = max(stats.longestQueue, outgoing+incoming)
}

// busyPortCount returns how many of the running module's ports are sending.
func (h *Host) busyPortCount() (count uint32) {
	if h.tile.busyHigh != nil {
		for port := range h.ports {
			count += oneIf(h.busyUntil(endpointOf(h.module, port)) > h.now)
		}
		return count
	}
	for _, until := range h.busyLow[int(h.module)*h.ports:][:h.ports] {
		count += oneIf(Time(until) > h.now)
	}
	return count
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
