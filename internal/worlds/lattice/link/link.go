// Package link decides a message's time and fate: how long it occupies its port, whether it is
// lost, and which robots a radio reaches.
//
// A [Model] holds no state and knows no engine. Its caller keeps the queues, and lends it the
// sender's random stream, so any scheduler can use it from any thread. For each transfer the
// caller calls Duration and then DrawJitter, and for each receiver DrawLoss. That order of the
// draws is part of a run's result.
package link

import (
	"math/bits"

	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/sim"
)

// Microseconds is a length of simulated time.
type Microseconds int64

// Model describes all the links of one run. The zero value is the families' default: serial
// links at the port's rate, with no faults.
type Model struct {
	// Timing replaces the default, which is Serial. It may be nil.
	Timing Timing
	// Loss is the probability that a message is lost on its way.
	Loss float64
	// Jitter is the most by which a transfer is lengthened.
	Jitter Microseconds
	// Radio is used by families that have one in place of ports.
	Radio Radio
}

// A Timing says how long transfers take. A hardware profile is one. Several threads call it at once.
type Timing interface {
	// Duration returns how long a transfer occupies its port. The message arrives at the end of that time.
	Duration(t Transfer, random *sim.Rand) Microseconds
	// Shortest returns a lower bound, of at least 1, on the Duration of all transfers of at least
	// size bytes at no more than rate bit/s. A parallel scheduler takes its lookahead from it.
	Shortest(size, rate uint32) Microseconds
}

// Transfer describes one message as it is handed to a port.
type Transfer struct {
	// Size is in bytes.
	Size uint32
	// Rate is the speed of the sender's port.
	Rate family.Rate
	// Neighbors is the sender's number of links. It need be set only if the model has a Timing.
	Neighbors int
}

// Duration returns how long a transfer takes, without jitter.
func (m *Model) Duration(t Transfer, random *sim.Rand) Microseconds {
	if m.Timing == nil {
		return Serial{}.Duration(t, random)
	}
	return m.Timing.Duration(t, random)
}

// Shortest returns a lower bound on Duration, as [Timing] defines it.
func (m *Model) Shortest(size, rate uint32) Microseconds {
	if m.Timing == nil {
		return Serial{}.Shortest(size, rate)
	}
	return m.Timing.Shortest(size, rate)
}

// DrawJitter returns the extra time of one transfer. Without jitter it leaves the stream alone.
func (m *Model) DrawJitter(random *sim.Rand) Microseconds {
	if m.Jitter == 0 {
		return 0
	}
	return m.JitterOf(random.Uint64())
}

// JitterOf returns what DrawJitter gives for one draw.
func (m *Model) JitterOf(draw uint64) Microseconds {
	high, _ := bits.Mul64(draw, uint64(m.Jitter)+1)
	return Microseconds(high)
}

// DrawLoss reports whether one message is lost. Without loss it leaves the stream alone.
func (m *Model) DrawLoss(random *sim.Rand) bool {
	return m.Loss != 0 && random.Float64() < m.Loss
}
