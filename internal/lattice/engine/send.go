package engine

import (
	"fmt"
	"math"
	"time"

	"github.com/myriad/myriad/internal/lattice/family"
)

// Sizes of messages, in bytes, and the fastest rate, in bits per second.
const (
	DefaultSize = 4
	MaxSize     = 1 << 30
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
	far := w.peerOn(w.module, port)
	if far == vacant {
		return false
	}
	w.sent++
	w.transmit(port, far, DefaultSize, msg)
	return true
}

// Broadcast sends a message on every linked port but one, and returns how many it sent.
func (w *Worker[M]) Broadcast(except Port, msg M) (count int) {
	for port, far := range w.peersOf(w.module) {
		if far != vacant && Port(port) != except {
			w.transmit(Port(port), far, DefaultSize, msg)
			count++
		}
	}
	w.sent += uint64(count)
	return count
}

// SendWith is Send with postage.
func (w *Worker[M]) SendWith(port Port, msg M, p *Postage) bool {
	size, far := p.check(), w.peerOn(w.module, port)
	if far == vacant {
		return false
	}
	w.dispatch(port, far, size, msg, p)
	w.count(1, p)
	return true
}

// BroadcastWith is Broadcast with postage. Each copy draws its own extra delay.
func (w *Worker[M]) BroadcastWith(except Port, msg M, p *Postage) (count int) {
	size := p.check()
	for port, far := range w.peersOf(w.module) {
		if far != vacant && Port(port) != except {
			w.dispatch(Port(port), far, size, msg, p)
			count++
		}
	}
	w.count(count, p)
	return count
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

func (w *Worker[M]) count(messages int, p *Postage) {
	if w.sent += uint64(messages); p.Label != "" && messages > 0 {
		w.labels.add(p.Label, uint64(messages))
	}
}

// dispatch lets a delayed message wait at its sender, so that it joins the port's queue in its turn.
func (w *Worker[M]) dispatch(port Port, far peer, size uint32, msg M, p *Postage) {
	delay := Micros(p.Delay)
	if extra := Micros(p.ExtraDelay); extra > 0 {
		delay += Time(w.linkRandom[w.module].IntN(int(extra) + 1))
	}
	if delay == 0 {
		w.transmit(port, far, size, msg)
		return
	}
	w.checkSpeed(size, w.rateOn(port).High) // now, while the caller's line is known
	w.remind(w.now+delay, departureEvent, payload[M]{uint32(port), size, msg})
}

func (w *Worker[M]) rateOn(port Port) family.Rate {
	if rates := w.ratesOf(w.module); rates != nil {
		return rates[port]
	}
	return w.familyRate
}

// transmit queues a message on a port. A port sends one at a time, in order, so the
// time of arrival is known at once, and the whole transfer is one event.
func (w *Worker[M]) transmit(port Port, far peer, size uint32, msg M) {
	rate := w.rateOn(port)
	bitsPerSecond := rate.Low
	if rate.High > rate.Low {
		bitsPerSecond += uint32(w.linkRandom[w.module].Uint64() >> 32 * uint64(rate.High-rate.Low+1) >> 32)
	}
	duration := transferTime(size, bitsPerSecond)
	if duration < w.lookahead {
		w.checkSpeed(size, bitsPerSecond)
	}
	busyUntil := &w.busyUntil[int(w.module)*w.ports+int(port)]
	begin := max(w.now, *busyUntil)
	at := min(begin, endOfTime) + duration
	if *busyUntil = at; w.tallies != nil {
		w.tallySend(port, begin)
	}
	*w.post(at, far.module(), rankOf(arrivalEvent, far.port())) = payload[M]{msg: msg}
}

func (w *Worker[M]) checkSpeed(size, rate uint32) {
	if duration := transferTime(size, rate); duration < w.lookahead {
		panic(misuse(fmt.Sprintf(
			"%d bytes at %d bit/s take %v, but the program's options promise at least %v; "+
				"declare its smallest size in Options.SmallestMessage and its highest rate in Options.FastestRate",
			size, rate, duration.Duration(), w.lookahead.Duration())))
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
