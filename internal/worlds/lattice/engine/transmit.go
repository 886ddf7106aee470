package engine

import (
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/link"
)

// transmit queues a message on the linked ports from first to end-1, but for one, and returns
// their number. A port sends one message at a time, in order, so the time of arrival is known at
// once, and the whole transfer is one event.
func (w *Worker[M]) transmit(first, end, except Port, size uint32, msg M) int {
	if !w.sendsFast || size != w.timing.size && !w.selectTiming(size) {
		return w.transmitSlowly(first, end, except, size, msg)
	}
	count := int(w.bookPorts(first, end, except))
	for _, b := range w.bookings[:count] {
		to := b.far.module()
		r := rankOf(arrivalEvent, b.far.port())
		// This is post, which is too large for the compiler to inline.
		if bucket := w.bucketFor(b.arrival, to); !bucket.isFull() {
			*bucket.add() = event[M]{key: w.keyFor(b.arrival, to, r), payload: payload[M]{msg: msg}}
		} else {
			*w.postSlowly(b.arrival, to, r) = payload[M]{msg: msg}
		}
	}
	if w.moduleStats != nil && count > 0 {
		w.countSends(count)
	}
	return count
}

// A sizeTiming lists the transfer times of one size of message, at each of the family's rates.
type sizeTiming struct {
	size uint32
	// durations is nil if bookPorts cannot time such a message.
	durations link.Table
}

// selectTiming readies bookPorts for a size of message, and reports whether it could.
// A program has few sizes as a rule, and any beyond those take the slow path.
func (h *Host) selectTiming(size uint32) bool {
	const mostSizes = 16
	i := 0
	for i < len(h.timings) && h.timings[i].size != size {
		i++
	}
	if i == mostSizes {
		return false
	}
	if i == len(h.timings) {
		h.timings = append(h.timings, sizeTiming{size: size, durations: h.durationsOf(size)})
	}
	if h.timings[i].durations == nil {
		return false
	}
	h.timing = h.timings[i]
	return true
}

// durationsOf returns the transfer times of a size. It returns nil if the link model has its own timing,
// if the program has ruled out such quick messages, or if they may take longer than lateTime.
func (h *Host) durationsOf(size uint32) link.Table {
	links := &h.linkModel
	if links.Timing != nil {
		return nil
	}
	shortest := Time(links.Shortest(size, h.familyRate.High))
	longest := Time(links.Shortest(size, h.familyRate.Low) + links.Jitter)
	if shortest < h.shortestTransfer || longest > lateTime {
		return nil
	}
	return link.Serial{}.Table(size, h.familyRate)
}

// A booking is a transfer that a port has taken on.
type booking struct {
	arrival Time
	far     endpoint
}

// bookPorts is occupy for each of several ports, with the selected timing. It lists the transfers in bookings,
// and returns their number. This is the engine's hottest loop, and a call in it would empty the registers.
func (h *Host) bookPorts(first, end, except Port) uint {
	if h.now > lateTime || h.tile.busyHigh != nil {
		return h.bookLatePorts(first, end, except)
	}
	if h.moduleStats != nil {
		h.noteTransfers(first, end, except)
	}

	peers := h.tile.rows[int(h.rowOf[h.module])*h.ports:][:end]
	busyUntil := h.busyLow[int(h.module)*h.ports:][:len(peers)]
	random := h.linkRandom[h.module]
	var count uint
	for port := uint(first); port < uint(len(peers)); port++ {
		if peers[port] == unlinked || Port(port) == except {
			continue
		}
		duration := h.timing.durations[0]
		if len(h.timing.durations) > 1 {
			duration = h.timing.durations.Pick(random.Uint64())
		}
		if h.hasJitter {
			duration += h.linkModel.JitterOf(random.Uint64())
		}
		arrival := max(uint32(h.now), busyUntil[port]) + uint32(duration)
		busyUntil[port] = arrival
		h.arrivalBits |= arrival
		h.bookings[count%maxPorts] = booking{arrival: Time(arrival), far: peers[port].from(h.module)}
		count++
	}

	h.linkRandom[h.module] = random
	if h.arrivalBits > lateTime {
		h.arrivalBits = 0
		h.widenTimes(h.tile)
	}
	return count
}

// bookLatePorts is bookPorts for times that need more than 32 bits.
func (h *Host) bookLatePorts(first, end, except Port) (count uint) {
	h.widenTimes(h.tile)
	peers := h.peersOf(h.module)
	low := h.busyLow[int(h.module)*h.ports:]
	high := h.tile.busyHigh[int(h.module-h.tileStart)*h.ports:]
	random := &h.linkRandom[h.module]
	for port := first; port < end; port++ {
		if peers[port] == unlinked || port == except {
			continue
		}
		begin := min(max(h.now, Time(high[port])<<32|Time(low[port])), endOfTime)
		if h.moduleStats != nil {
			h.noteTransfer(port, begin)
		}
		arrival := begin + Time(h.timing.durations.Draw(random))
		if h.hasJitter {
			arrival += Time(h.linkModel.DrawJitter(random))
		}
		high[port] = uint32(arrival >> 32)
		low[port] = uint32(arrival)
		h.bookings[count] = booking{arrival: arrival, far: peers[port].from(h.module)}
		count++
	}
	return count
}

// transmitSlowly is transmit at any size and rate, and under any option.
func (w *Worker[M]) transmitSlowly(first, end, except Port, size uint32, msg M) (count int) {
	if w.usesRadio {
		return w.transmitByRadio(first, end, except, size, msg)
	}
	peers := w.peersOf(w.module)
	for port := first; port < end; port++ {
		if peers[port] == unlinked || port == except {
			continue
		}
		count++
		near := endpointOf(w.module, int(port))
		arrival := w.occupy(near, size)
		if w.tracer != nil {
			w.traceMessage(true, port, msg)
		}
		if w.drawLoss() {
			continue
		}

		far := peers[port].from(w.module)
		r := rankOf(arrivalEvent, far.port())
		w.tracer.recordCause(arrival, far.module(), r)
		*w.post(arrival, far.module(), r) = payload[M]{detail: detailOf(NoPort, w.generationOf(near)), msg: msg}
	}
	if w.moduleStats != nil && count > 0 {
		w.countSends(count)
	}
	return count
}

// occupy books one of the running module's transmitters for a transfer, and returns when that ends.
func (h *Host) occupy(near endpoint, size uint32) (arrival Time) {
	port := Port(near.port())
	begin := min(max(h.now, h.busyUntil(near)), endOfTime)
	if h.moduleStats != nil {
		h.noteTransfer(port, begin)
	}
	arrival = begin + h.drawDuration(port, size) + Time(h.linkModel.DrawJitter(&h.linkRandom[h.module]))
	h.setBusyUntil(near, arrival)
	return arrival
}

// drawLoss reports whether a message of the running module is lost on its way, and counts it if so.
func (h *Host) drawLoss() bool {
	isLost := h.linkModel.DrawLoss(&h.linkRandom[h.module])
	if isLost {
		h.lost++
	}
	return isLost
}

// drawDuration returns how long a transfer of the running module takes, without jitter.
func (h *Host) drawDuration(port Port, size uint32) Time {
	random := &h.linkRandom[h.module]
	rate := h.rateOn(port)
	if size == DefaultSize && rate == h.familyRate && h.defaultDurations != nil {
		return Time(h.defaultDurations.Draw(random))
	}

	transfer := link.Transfer{Size: size, Rate: rate}
	if h.linkModel.Timing != nil {
		transfer.Neighbors = h.Degree(int(h.module))
	}
	duration := Time(h.linkModel.Duration(transfer, random))
	h.checkPromise(size, rate, duration)
	return duration
}

// rateOn returns the rate of one of the running module's ports.
func (h *Host) rateOn(port Port) family.Rate {
	if rates := h.ratesOf(h.module); rates != nil {
		return rates[h.transmitter(port)]
	}
	return h.familyRate
}

// checkPromise fails the module if a transfer is quicker than the program's Limits allow.
// Such a message could arrive in a window that its receiver has already run.
func (h *Host) checkPromise(size uint32, rate family.Rate, duration Time) {
	if duration < h.shortestTransfer {
		panic(brokenPromise(size, rate, duration, h.shortestTransfer))
	}
}

func brokenPromise(size uint32, rate family.Rate, duration, promised Time) misuse {
	return misusef("%d bytes at %v take %v, but the program's options promise at least %v; "+
		"declare its smallest size in Options.SmallestMessage and its highest rate in Options.FastestRate",
		size, rate, duration.Duration(), promised.Duration())
}

// isDropped reports whether an event finds its module crashed, or the link that it used gone.
func (e *Ensemble) isDropped(module uint32, k key, d detail) bool {
	if e.IsCrashed(int(module)) {
		return true
	}
	switch {
	case k.kind() == arrivalEvent && e.usesRadio:
		sender := k.order()
		return !e.inContact(module, sender) || e.bodies[sender].isCrashed
	case k.kind() == arrivalEvent:
		port := int(k.order())
		return e.peersOf(module)[port] == unlinked || e.generationOf(endpointOf(module, port)) != d.number()
	case k.kind() == departureEvent && !e.usesRadio:
		scheduledAtCut := e.tileOf(module).scheduledAtCut
		// The event holds only the low 32 bits of its sequence number.
		scheduledSince := uint32(e.scheduled[module]) - k.order()
		sequence := e.scheduled[module] - uint64(scheduledSince)
		return scheduledAtCut != nil && sequence <= scheduledAtCut[e.slotInTile(endpointOf(module, int(d.port())))]
	}
	return false
}
