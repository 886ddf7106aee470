package engine

import (
	"fmt"
	"math"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/sim"
)

// Sizes of messages, in bytes, and the fastest rate, in bits per second.
const (
	DefaultSize = 4
	MaxSize     = 1<<(32-portBits) - 1
	MaxRate     = math.MaxUint32
)

// Postage is how a message is sent. The zero value is a plain send.
type Postage struct {
	Delay, ExtraDelay time.Duration
	Size              int
	Label             string
}

// transferTime is how long a port is busy with a message, and how long that takes to arrive.
func transferTime(size, rate uint32) Time { return max(1, Time(8_000_000*uint64(size)/uint64(rate))) }

// Send sends a message on a port, and reports whether a neighbour is there.
func (w *Worker[M]) Send(port Port, msg M) bool {
	if _, linked := w.neighbor(w.module, port); !linked {
		return false
	}
	if w.sent++; w.isUsual(DefaultSize) {
		w.transmitUsual(int(w.module)*w.ports+int(port), msg)
	} else {
		w.transmit(port, port+1, NoPort, DefaultSize, msg)
	}
	return true
}

// Broadcast sends a message on every linked port but one, and returns how many it sent.
func (w *Worker[M]) Broadcast(except Port, msg M) int {
	count := w.transmit(0, Port(w.Ports()), except, DefaultSize, msg)
	w.sent += uint64(count)
	return count
}

// SendWith is Send with postage.
func (w *Worker[M]) SendWith(port Port, msg M, p *Postage) bool {
	_, linked := w.neighbor(w.module, port)
	return linked && w.dispatch(port, port+1, NoPort, msg, p) > 0
}

// BroadcastWith is Broadcast with postage. Each copy draws its own extra delay.
func (w *Worker[M]) BroadcastWith(except Port, msg M, p *Postage) int {
	return w.dispatch(0, Port(w.Ports()), except, msg, p)
}

// check returns the message's size.
func (p *Postage) check() uint32 {
	switch {
	case p.Delay < 0 || p.ExtraDelay < 0:
		panic(misuse(fmt.Sprintf("a message cannot leave in the past: Delay is %v and ExtraDelay %v", p.Delay, p.ExtraDelay)))
	case p.Size < 0 || p.Size > MaxSize:
		panic(misuse(fmt.Sprintf("a message's Size is %d, want 1 to %d bytes", p.Size, MaxSize)))
	case p.Size == 0:
		return DefaultSize
	}
	return uint32(p.Size)
}

// dispatch sends on the linked ports from first up to end, but for one.
func (w *Worker[M]) dispatch(first, end, except Port, msg M, p *Postage) (count int) {
	if size := p.check(); p.Delay == 0 && p.ExtraDelay == 0 {
		count = w.transmit(first, end, except, size, msg)
	} else {
		count = w.hold(first, end, except, size, msg, p)
	}
	if w.sent += uint64(count); p.Label != "" && count > 0 {
		w.labels.add(p.Label, uint64(count))
	}
	return count
}

// hold lets delayed messages wait at their sender, so that each joins its port's queue in its turn.
func (w *Worker[M]) hold(first, end, except Port, size uint32, msg M, p *Postage) (count int) {
	base, extra, usual := Micros(p.Delay), int(Micros(p.ExtraDelay)), w.isUsual(size)
	for port := first; port < end; port++ {
		if _, linked := w.neighbor(w.module, port); !linked || port == except {
			continue
		}
		delay := base
		if count++; extra > 0 {
			delay += Time(w.linkRandom[w.module].IntN(extra + 1))
		}
		if delay == 0 {
			w.transmit(port, port+1, NoPort, size, msg)
			continue
		}
		if !usual {
			w.checkSpeed(size, w.rateOn(port).High) // now, while the caller's line is known
		}
		w.remind(w.now+delay, departureEvent, payload[M]{detailOf(w.transmitter(port), size), msg})
		if w.usesRadio {
			w.holdFor(w.module, port)
		}
	}
	return count
}

func (w *Worker[M]) rateOn(port Port) family.Rate {
	if rates := w.ratesOf(w.module); rates != nil {
		return rates[w.transmitter(port)]
	}
	return w.familyRate
}

// isUsual reports whether the running module sends a message of this size in the commonest way:
// by wire, at its family's rate, with no option that needs to see it.
func (w *Worker[M]) isUsual(size uint32) bool {
	return size == DefaultSize && w.isPlain && w.usualTimes != nil && w.rarities[w.module>>(w.queue.tileShift&31)].rates == nil
}

// transmit queues a message on the linked ports from first up to end, but for one. A port
// sends one message at a time, in order, so the time of arrival is known at once, and the
// whole transfer is one event.
func (w *Worker[M]) transmit(first, end, except Port, size uint32, msg M) (count int) {
	if w.usesRadio {
		return w.radiate(first, end, except, size, msg)
	}
	links, usual := int(w.module)*w.ports, w.isUsual(size)
	peers := w.peers[links : links+int(end)]
	for port := int(first); port < len(peers); port++ {
		if peers[port] == vacant || Port(port) == except {
			continue
		}
		if count++; usual {
			w.transmitUsual(links+port, msg)
		} else {
			w.transmitFully(Port(port), size, msg)
		}
	}
	return count
}

// transmitUsual is the engine's hottest path. slot is module*ports + port.
func (w *Worker[M]) transmitUsual(slot int, msg M) {
	far, busyUntil := w.peers[slot], &w.busyUntil[slot]
	at := min(max(w.now, *busyUntil), endOfTime) + w.usualTimes[draw(&w.linkRandom[w.module], uint32(len(w.usualTimes)))]
	*busyUntil = at
	*w.post(at, far.module(), rankOf(arrivalEvent, far.port())) = payload[M]{msg: msg}
}

// transmitFully sends at any size and rate, and in a run with faults, changes or detailed statistics.
func (w *Worker[M]) transmitFully(port Port, size uint32, msg M) {
	slot, p := int(w.module)*w.ports+int(port), payload[M]{msg: msg}
	far, begin := w.peers[slot], max(w.now, w.busyUntil[slot])
	at := min(begin, endOfTime) + w.drawTransferTime(port, size) + w.drawJitter()
	if w.busyUntil[slot] = at; w.tallies != nil {
		w.tallySend(port, begin, 1)
	}
	if w.dynamics != nil {
		p.detail = detailOf(NoPort, w.ends[slot].generation)
	}
	if w.traceMessage(true, port, msg); !w.drawLoss() {
		w.tracer.blame(at, far.module(), rankOf(arrivalEvent, far.port()))
		*w.post(at, far.module(), rankOf(arrivalEvent, far.port())) = p
	}
}

// draw returns a number below n. It leaves the stream alone when there is no choice.
func draw(random *sim.Rand, n uint32) uint32 {
	if n == 1 {
		return 0
	}
	return uint32(random.Uint64() >> 32 * uint64(n) >> 32)
}

func (w *Worker[M]) drawTransferTime(port Port, size uint32) Time {
	rate := w.rateOn(port)
	if size == DefaultSize && rate == w.familyRate && w.usualTimes != nil {
		return w.usualTimes[draw(&w.linkRandom[w.module], uint32(len(w.usualTimes)))]
	}
	bitsPerSecond := rate.Low + draw(&w.linkRandom[w.module], rate.High-rate.Low+1)
	w.checkSpeed(size, bitsPerSecond)
	return transferTime(size, bitsPerSecond)
}

// usualTimes lists a default message's transfer time at each of a family's rates, which
// spares most sends a division. It returns nil if the program has ruled such messages out.
func usualTimes(rate family.Rate, lookahead Time) (times []Time) {
	if transferTime(DefaultSize, rate.High) < lookahead {
		return nil
	}
	for bitsPerSecond := rate.Low; bitsPerSecond <= rate.High; bitsPerSecond++ {
		times = append(times, transferTime(DefaultSize, bitsPerSecond))
	}
	return times
}

func (w *Worker[M]) checkSpeed(size, rate uint32) {
	if w.lookahead > 1 && 8_000_000*uint64(size) < uint64(w.lookahead)*uint64(rate) { // transferTime < lookahead, without dividing
		panic(misuse(fmt.Sprintf(
			"%d bytes at %d bit/s take %v, but the program's options promise at least %v; "+
				"declare its smallest size in Options.SmallestMessage and its highest rate in Options.FastestRate",
			size, rate, transferTime(size, rate).Duration(), w.lookahead.Duration())))
	}
}

// SetRate sets the speed at which a port sends, from the next message to join its queue.
func (w *Worker[M]) SetRate(port Port, low, high int) {
	if w.checkPort(port); low < 1 || high < low || uint64(high) > MaxRate {
		panic(misuse(fmt.Sprintf("a rate from %d to %d bit/s is not within 1 to %d", low, high, uint64(MaxRate))))
	}
	w.setRate(w.module, port, family.Rate{Low: uint32(low), High: uint32(high)})
}

// SetRates is SetRate for every port.
func (w *Worker[M]) SetRates(low, high int) {
	for port := range Port(w.ports) {
		w.SetRate(port, low, high)
	}
}
