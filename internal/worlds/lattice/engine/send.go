package engine

import (
	"math"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/family"
)

const (
	// DefaultSize is the size of a message that states none, in bytes.
	DefaultSize = 4
	// MaxSize is the largest size of a message, in bytes.
	MaxSize = 1<<detailNumberBits - 1
	// MaxRate is the highest rate of a port, in bits per second.
	MaxRate = math.MaxUint32
)

// SendOptions say how a message is sent, as the public type of that name does. The zero value is a plain send.
type SendOptions struct {
	Delay, ExtraDelay time.Duration
	Size              int
	Label             string
}

// checkedSize returns the size that the options state. It panics if that is impossible.
func (o *SendOptions) checkedSize() uint32 {
	if o.Size < 0 || o.Size > MaxSize {
		panic(misusef("a message's Size is %d, want 1 to %d bytes", o.Size, MaxSize))
	}
	return uint32(o.Size)
}

// Send sends a message on a port, and reports whether a neighbour is there.
func (w *Worker[M]) Send(port Port, msg M) bool {
	if _, linked := w.neighbor(w.module, port); !linked {
		return false
	}
	w.sent++
	w.transmit(port, port+1, NoPort, DefaultSize, msg)
	return true
}

// Broadcast sends a message on every linked port but one, and returns how many it sent.
func (w *Worker[M]) Broadcast(except Port, msg M) int {
	count := w.transmit(0, Port(w.Ports()), except, DefaultSize, msg)
	w.sent += uint64(count)
	return count
}

// SendWith is Send with options.
func (w *Worker[M]) SendWith(port Port, msg M, options *SendOptions) bool {
	_, linked := w.neighbor(w.module, port)
	return linked && w.sendOnPorts(port, port+1, NoPort, msg, options) > 0
}

// BroadcastWith is Broadcast with options. Each copy draws its own extra delay.
func (w *Worker[M]) BroadcastWith(except Port, msg M, options *SendOptions) int {
	return w.sendOnPorts(0, Port(w.Ports()), except, msg, options)
}

// sendOnPorts sends on the linked ports from first to end-1, but for one, and returns their number.
func (w *Worker[M]) sendOnPorts(first, end, except Port, msg M, options *SendOptions) (count int) {
	size := uint32(DefaultSize)
	if options.Size != 0 {
		size = options.checkedSize()
	}
	if options.Delay == 0 && options.ExtraDelay == 0 {
		count = w.transmit(first, end, except, size, msg)
	} else {
		count = w.sendDelayed(first, end, except, size, msg, options)
	}

	w.sent += uint64(count)
	if options.Label != "" && count > 0 {
		w.labels.add(options.Label, uint64(count))
	}
	return count
}

// sendDelayed lets each copy wait at its sender, so that it joins its port's queue when its delay ends.
func (w *Worker[M]) sendDelayed(first, end, except Port, size uint32, msg M, options *SendOptions) int {
	if options.Delay < 0 || options.ExtraDelay < 0 {
		const format = "a message cannot leave in the past: Delay is %v and ExtraDelay %v"
		panic(misusef(format, options.Delay, options.ExtraDelay))
	}
	fixedDelay := Micros(options.Delay)
	maxExtraDelay := int(Micros(options.ExtraDelay))
	isUsual := size == DefaultSize && w.defaultDurations != nil && w.tile.rates == nil
	w.tile.hasDelayedSends = true

	w.recipients = w.linkedPorts(first, end, except, w.recipients[:0])
	for _, port := range w.recipients {
		delay := fixedDelay
		if maxExtraDelay > 0 {
			delay += Time(w.linkRandom[w.module].IntN(maxExtraDelay + 1))
		}
		if delay == 0 {
			w.transmit(port, port+1, NoPort, size, msg)
			continue
		}

		if !isUsual {
			// The check is made now too, while the stack still shows the program's line.
			rate := w.rateOn(port)
			w.checkPromise(size, rate, Time(w.linkModel.Shortest(size, rate.High)))
		}
		w.scheduleSelf(w.now+delay, departureEvent, payload[M]{detail: detailOf(w.transmitter(port), size), msg: msg})
		if w.usesRadio {
			w.storeDelayedPeer(w.module, port)
		}
	}
	return len(w.recipients)
}

// linkedPorts appends the running module's linked ports from first to end-1, but for one.
func (h *Host) linkedPorts(first, end, except Port, ports []Port) []Port {
	if h.usesRadio {
		for _, other := range h.findReceivers(first, end, except) {
			ports = append(ports, Port(other))
		}
		return ports
	}
	peers := h.peersOf(h.module)
	for port := first; port < end; port++ {
		if peers[port] != unlinked && port != except {
			ports = append(ports, port)
		}
	}
	return ports
}

// SetRate sets the speed at which a port sends, in bits per second, from the next message to join its queue.
func (h *Host) SetRate(port Port, low, high int) {
	h.checkPort(port)
	if low < 1 || high < low || uint64(high) > MaxRate {
		panic(misusef("a rate from %d to %d bit/s is not within 1 to %d", low, high, uint64(MaxRate)))
	}
	h.sendsFast = false
	h.setRate(h.module, port, family.Rate{Low: uint32(low), High: uint32(high)})
}

// SetRates is SetRate for every port.
func (h *Host) SetRates(low, high int) {
	for port := range Port(h.ports) {
		h.SetRate(port, low, high)
	}
}
