package link

import (
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/sim"
)

// bitMicrosecondsPerByte turns bytes over bit/s into microseconds.
const bitMicrosecondsPerByte = 8 * 1_000_000

// Serial is the families' default timing. A transfer takes 8 × size ÷ rate seconds, rounded
// down to microseconds but at least one, at a rate that is drawn for each message.
type Serial struct{}

// Duration implements Timing.
func (s Serial) Duration(t Transfer, random *sim.Rand) Microseconds {
	rate := t.Rate.Low + DrawIndex(random, t.Rate.High-t.Rate.Low+1)
	return s.Shortest(t.Size, rate)
}

// Shortest implements Timing.
func (Serial) Shortest(size, rate uint32) Microseconds {
	return max(1, Microseconds(bitMicrosecondsPerByte*uint64(size)/uint64(rate)))
}

// Table lists the duration of a message at each whole rate from Low to High. Picking an entry
// with DrawIndex gives what Duration gives, draw for draw, and spares a division.
func (s Serial) Table(size uint32, rate family.Rate) Table {
	table := make(Table, rate.High-rate.Low+1)
	for i := range table {
		table[i] = s.Shortest(size, rate.Low+uint32(i))
	}
	return table
}

// DrawIndex returns a uniform number below n. It leaves the stream alone when there is no choice.
func DrawIndex(random *sim.Rand, n uint32) uint32 {
	if n == 1 {
		return 0
	}
	// The top 32 bits are a fraction of 2^32, which the product scales to n.
	return indexOf(random.Uint64(), n)
}

// A Table lists the times of one size of transfer, at each of a port's rates.
type Table []Microseconds

// Draw returns what Serial.Duration would.
func (t Table) Draw(random *sim.Rand) Microseconds {
	if len(t) == 1 {
		return t[0]
	}
	return t.Pick(random.Uint64())
}

// Pick returns what Draw gives for one draw. It is for a loop that must make no call.
func (t Table) Pick(draw uint64) Microseconds { return t[indexOf(draw, uint32(len(t)))] }

// indexOf turns one draw into a number from 0 to n-1.
func indexOf(draw uint64, n uint32) uint32 { return uint32(draw >> 32 * uint64(n) >> 32) }
