package engine

import (
	"cmp"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/memory"
)

// moduleStats are one module's detailed statistics. They fill one cache line.
type moduleStats struct {
	sent, received, motions uint64
	// The outgoing queue is the messages that are in transfer or wait for it, and the incoming
	// queue is those that arrived at one instant. longestQueue is the peak of their sum.
	longestOutgoing, longestIncoming, longestQueue uint32

	// outgoingBound is no less than the outgoing queue, which only shrinks between two sends.
	outgoingBound uint32

	arrivals    uint32 // how many messages arrived at lastArrival
	lastArrival Time
	// waiting holds the queued messages that are not the last on their ports, and perhaps some that
	// have begun. An entry's key is the time at which its transfer begins. It is nil until there is one.
	waiting *eventHeap[struct{}]
}

// allocateStats readies the ensemble to keep detailed statistics.
func (e *Ensemble) allocateStats() {
	e.moduleStats = memory.Make[moduleStats](e.Len())
	e.lastBegins = memory.Make[Time](e.Len() * e.ports)
}

// noteTransfer notes when a transfer that the running module has just queued on a port begins.
func (h *Host) noteTransfer(port Port, begin Time) {
	lastBegin := &h.lastBegins[int(h.module)*h.ports+int(port)]
	if *lastBegin > h.now {
		h.moduleStats[h.module].addWaiting(port, *lastBegin)
	}
	*lastBegin = begin
}

// noteTransfers is noteTransfer for a send that is about to book its ports. The running tile has no late times.
func (h *Host) noteTransfers(first, end, except Port) {
	// A port without a link is never busy, and so never seems to have a message waiting.
	busyUntil := h.busyLow[int(h.module)*h.ports:][:end]
	lastBegins := h.lastBegins[int(h.module)*h.ports:][:end]
	for port := first; port < end; port++ {
		if port == except {
			continue
		}
		if lastBegins[port] > h.now {
			h.moduleStats[h.module].addWaiting(port, lastBegins[port])
		}
		lastBegins[port] = Time(busyUntil[port])
	}
}

func (s *moduleStats) addWaiting(port Port, begin Time) {
	if s.waiting == nil {
		s.waiting = new(eventHeap[struct{}])
	}
	s.waiting.push(event[struct{}]{key: key(begin), payload: payload[struct{}]{detail: detailOf(port, 0)}})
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
	outgoing := h.lastTransferCount()
	if waiting := stats.waiting; waiting != nil {
		for len(*waiting) > 0 && Time((*waiting)[0].key) <= h.now {
			waiting.pop()
		}
		outgoing += uint32(len(*waiting))
	}
	incoming := stats.arrivals * oneIf(stats.lastArrival == h.now)

	stats.outgoingBound = outgoing
	stats.longestOutgoing = max(stats.longestOutgoing, outgoing)
	stats.longestIncoming = max(stats.longestIncoming, incoming)
	stats.longestQueue = max(stats.longestQueue, outgoing+incoming)
}

// lastTransferCount counts the running module's ports that are sending, and again those whose last message waits.
func (h *Host) lastTransferCount() (count uint32) {
	now := h.now
	lastBegins := h.lastBegins[int(h.module)*h.ports:][:h.ports]
	if h.tile.busyHigh != nil {
		for port, begin := range lastBegins {
			count += oneIf(h.busyUntil(endpointOf(h.module, port)) > now) + oneIf(begin > now)
		}
		return count
	}
	busyUntil := h.busyLow[int(h.module)*h.ports:][:len(lastBegins)]
	for port, begin := range lastBegins {
		count += oneIf(Time(busyUntil[port]) > now) + oneIf(begin > now)
	}
	return count
}

// dropWaiting drops the messages that were waiting on a port.
func (e *Ensemble) dropWaiting(end endpoint) {
	e.lastBegins[int(end.module())*e.ports+int(end.port())] = 0
	waiting := e.moduleStats[end.module()].waiting
	if waiting == nil {
		return
	}
	*waiting = slices.DeleteFunc(*waiting, func(e event[struct{}]) bool { return e.detail.port() == Port(end.port()) })
	// A sorted list is a valid heap.
	slices.SortFunc(*waiting, func(a, b event[struct{}]) int { return cmp.Compare(a.key, b.key) })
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
