package link

import "github.com/myriad/myriad/sim"

// A Processor says how a module's own microcontroller adds to the time of its messages.
// The zero value is one that starts at once, handles a message in no time, and has a perfect clock.
//
// A run's digest hashes the fields in this order.
type Processor struct {
	// Start is how long a module is busy before its program starts.
	Start Span
	// Handling is how long it is busy after each message.
	Handling Span
	// HasXMEGAClock gives each module the drifting clock of a BlinkyBlock.
	HasXMEGAClock bool
}

// A Span is a uniform distribution of times, with both ends included.
type Span struct{ Low, High Microseconds }

// Draw returns a time in the span. It leaves the stream alone when there is no choice.
func (s Span) Draw(random *sim.Rand) Microseconds {
	return s.Low + Microseconds(DrawIndex(random, uint32(s.High-s.Low+1)))
}
