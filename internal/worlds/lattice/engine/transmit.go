package engine

import (
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/link"
)

// transmit queues a message on the linked ports from first to end-1, but for one, and returns
// their number. A port sends one message at a time, in order, so the time of arrival is known at
// once, and the whole transfer is one event.
func (w *Worker[M]) transmit(first, end, except Port, size uint32, msg M) (count int) {
	if w.usesRadio {
		return w.transmitByRadio(first, end, except, size, msg)
	}
	firstSlot := int(w.module) * w.ports
	isFast := w.takesFastPath(size)
	peers := w.peers[firstSlot : firstSlot+int(end)]
	for port := int(first); port < len(peers); port++ {
		if peers[port] == unlinked || Port(port) == except {
			continue
		}
		count++
		if isFast {
			w.transmitFast(firstSlot+port, msg)
		} else {
			w.transmitByWire(Port(port), size, msg)
		}
	}
	return count
}

// takesFastPath reports whether the running module sends a message of this size in the commonest
// way: by wire, at its family's rate, with no option that needs to see it.
func (w *Worker[M]) takesFastPath(size uint32) bool {
	return size == DefaultSize && w.hasFastPath && w.defaultDurations != nil &&
		w.extras[w.module>>(w.queue.tileShift&31)].rates == nil
}

// transmitFast is transmitByWire for the commonest message, and the engine's hottest path.
// The slot is module*ports + port.
func (w *Worker[M]) transmitFast(slot int, msg M) {
	far := w.peers[slot]
	busyUntil := &w.busyUntil[slot]
	begin := min(max(w.now, *busyUntil), endOfTime)
	rateIndex := link.DrawIndex(&w.linkRandom[w.module], uint32(len(w.defaultDurations)))
	arrival := begin + Time(w.defaultDurations[rateIndex])
	*busyUntil = arrival
	*w.post(arrival, far.module(), rankOf(arrivalEvent, far.port())) = payload[M]{msg: msg}
}

// transmitByWire sends on one port, at any size and rate, and under any option.
func (w *Worker[M]) transmitByWire(port Port, size uint32, msg M) {
	slot := int(w.module)*w.ports + int(port)
	random := &w.linkRandom[w.module]
	begin := max(w.now, w.busyUntil[slot])
	arrival := min(begin, endOfTime) + w.drawDuration(port, size) + Time(w.linkModel.DrawJitter(random))
	w.busyUntil[slot] = arrival
	if w.moduleStats != nil {
		w.countSend(port, begin, 1)
	}

	if w.tracer != nil {
		w.traceMessage(true, port, msg)
	}
	if w.linkModel.DrawLoss(random) {
		w.lost++
		return
	}

	p := payload[M]{msg: msg}
	if w.dynamics != nil {
		p.detail = detailOf(NoPort, w.portStates[slot].generation)
	}
	far := w.peers[slot]
	w.tracer.recordCause(arrival, far.module(), rankOf(arrivalEvent, far.port()))
	*w.post(arrival, far.module(), rankOf(arrivalEvent, far.port())) = p
}

// drawDuration returns how long a transfer of the running module takes, without jitter.
func (w *Worker[M]) drawDuration(port Port, size uint32) Time {
	random := &w.linkRandom[w.module]
	rate := w.rateOn(port)
	if size == DefaultSize && rate == w.familyRate && w.defaultDurations != nil {
		return Time(w.defaultDurations[link.DrawIndex(random, uint32(len(w.defaultDurations)))])
	}

	transfer := link.Transfer{Size: size, Rate: rate}
	if w.linkModel.Timing != nil {
		transfer.Neighbors = w.Degree(int(w.module))
	}
	duration := Time(w.linkModel.Duration(transfer, random))
	w.checkPromise(size, rate, duration)
	return duration
}

// rateOn returns the rate of one of the running module's ports.
func (w *Worker[M]) rateOn(port Port) family.Rate {
	if rates := w.ratesOf(w.module); rates != nil {
		return rates[w.transmitter(port)]
	}
	return w.familyRate
}

// checkPromise fails the module if a transfer is quicker than the program's Limits allow.
// Such a message could arrive in a window that its receiver has already run.
func (w *Worker[M]) checkPromise(size uint32, rate family.Rate, duration Time) {
	if duration < w.shortestTransfer {
		panic(brokenPromise(size, rate, duration, w.shortestTransfer))
	}
}

func brokenPromise(size uint32, rate family.Rate, duration, promised Time) misuse {
	return misusef("%d bytes at %v take %v, but the program's options promise at least %v; "+
		"declare its smallest size in Options.SmallestMessage and its highest rate in Options.FastestRate",
		size, rate, duration.Duration(), promised.Duration())
}

// isDropped reports whether an event finds its module crashed, or the link that it used gone.
func (e *Ensemble) isDropped(module uint32, k key, d detail) bool {
	if e.bodies[module].isCrashed {
		return true
	}
	firstSlot := int(module) * e.ports
	switch {
	case k.kind() == arrivalEvent && e.usesRadio:
		sender := k.order()
		return !e.inContact(module, sender) || e.bodies[sender].isCrashed
	case k.kind() == arrivalEvent:
		return e.portStates[firstSlot+int(k.order())].generation != d.number()
	case k.kind() == departureEvent && !e.usesRadio:
		// The event holds only the low 32 bits of its sequence number.
		scheduledSince := uint32(e.scheduled[module]) - k.order()
		sequence := e.scheduled[module] - uint64(scheduledSince)
		return sequence <= e.portStates[firstSlot+int(d.port())].scheduledAtCut
	}
	return false
}
