package lattice

import (
	"cmp"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// Send sends a message of 4 bytes on a port. It returns false if no neighbour is there.
//
// A port transfers one message at a time, in order. Each takes 8 × size / rate seconds,
// rounded down to microseconds, and arrives when its transfer ends.
func (m *Module[M]) Send(port Port, msg M) bool { return m.w.Send(engine.Port(port), msg) }

// Broadcast sends a message to every neighbour, and returns their number.
func (m *Module[M]) Broadcast(msg M) int { return m.w.Broadcast(engine.NoPort, msg) }

// BroadcastExcept sends a message to every neighbour but the one on a port, which may be [NoPort].
func (m *Module[M]) BroadcastExcept(except Port, msg M) int {
	return m.w.Broadcast(engine.Port(except), msg)
}

// SendOptions say how a message is sent. The zero value is a plain send.
type SendOptions struct {
	// Delay is how long the message waits before it joins its port's queue.
	Delay time.Duration
	// ExtraDelay adds a random wait from 0 to this long, drawn anew for each port.
	ExtraDelay time.Duration
	// Size is in bytes, whatever the message holds; 0 means 4.
	// A size below 4 needs [Options.SmallestMessage].
	Size int
	// Label names the message in the statistics, which count those sent by label.
	Label string
}

// SendWith is [Module.Send] with options.
func (m *Module[M]) SendWith(port Port, msg M, options SendOptions) bool {
	return m.w.SendWith(engine.Port(port), msg, (*engine.SendOptions)(&options))
}

// BroadcastWith is [Module.BroadcastExcept] with options.
func (m *Module[M]) BroadcastWith(except Port, msg M, options SendOptions) int {
	return m.w.BroadcastWith(engine.Port(except), msg, (*engine.SendOptions)(&options))
}

// Rate is the speed at which a port sends, in bits per second. One above the
// family's own needs [Options.FastestRate].
type Rate struct {
	// Min is the rate, when Max is 0.
	Min int
	// Max makes the rate random: drawn evenly from Min to Max for each message.
	Max int
}

// SetRate sets the rate of all the module's ports.
func (m *Module[M]) SetRate(rate Rate) {
	m.w.SetRates(rate.Min, cmp.Or(rate.Max, rate.Min))
}

// SetPortRate sets the rate of one port, from the next message that joins its queue.
// The neighbour's rate in the other direction is its own.
func (m *Module[M]) SetPortRate(port Port, rate Rate) {
	m.w.SetRate(engine.Port(port), rate.Min, cmp.Or(rate.Max, rate.Min))
}
