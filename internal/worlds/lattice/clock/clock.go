// Package clock models the imperfect clocks of modules.
//
// A clock is a pure function of simulated time: its noise is drawn from streams that are named
// by the instant, and not from one that advances. So reading a clock never changes it, and the
// simulated time of a local one can be found by a binary search.
package clock

import (
	"fmt"
	"math"
	"sort"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/sim"
)

// Never is what Simulated returns for a local time that the clock does not reach.
const Never = 1 << 53

// Model gives local = Drift·t²/2 + Frequency·t + Offset + noise. All times are in microseconds.
// A run's digest hashes the fields in this order.
type Model struct {
	Drift, Frequency, Offset float64
	// Noise is the standard deviation of a reading error that is drawn anew for each instant.
	Noise float64
	// Trace is recorded noise of the oscillator itself. It may be nil.
	Trace *Trace
	// Wander is the standard deviation of synthetic noise of that kind.
	Wander float64
	// Resolution is the length of a tick, which is at least 1.
	Resolution int64
	// Seed decides the noise.
	Seed uint64
}

// A Memo keeps the two draws of wander between which one clock was last read. It changes no
// reading, and makes the next far cheaper. The zero value holds none.
type Memo struct {
	pointAfter    uint64
	before, after float64
}

// Check returns an error if the model is not that of a clock that runs forwards.
func (m *Model) Check() error {
	const maxFrequency = 1e6
	// The comparisons are written so that a NaN fails them.
	if m.Frequency > 0 && m.Frequency <= maxFrequency && math.Abs(m.Drift) <= 1 && m.Noise >= 0 && m.Resolution >= 1 {
		return nil
	}
	return fmt.Errorf("a clock needs a Frequency above 0, a Drift within ±1, and no negative Noise or Resolution; "+
		"got %g, %g, %gµs and %dµs", m.Frequency, m.Drift, m.Noise, m.Resolution)
}

// Local returns what the clock shows at a simulated time, without the reading error.
func (m *Model) Local(at int64, memo *Memo) int64 { return m.roundToTick(m.oscillator(at, memo)) }

// Read returns what the clock shows at a simulated time, with the reading error.
func (m *Model) Read(at int64, memo *Memo) int64 {
	if m.Noise == 0 {
		return m.Local(at, memo)
	}
	readingError := float64(m.Noise * m.normal(portable.Mix(uint64(at))))
	return m.roundToTick(m.oscillator(at, memo) + readingError)
}

// Simulated returns the first simulated time, from the given one on, at which Local reaches local.
func (m *Model) Simulated(local, from int64, memo *Memo) int64 {
	// The span grows until it holds the answer.
	span := int64(1)
	for m.Local(from+span-1, memo) < local {
		if span >= Never {
			return Never
		}
		span *= 8
	}
	offset := sort.Search(int(span), func(i int) bool { return m.Local(from+int64(i), memo) >= local })
	return min(Never, from+int64(offset))
}

// oscillator returns the exact local time, before it is rounded and read.
func (m *Model) oscillator(at int64, memo *Memo) float64 {
	t := float64(at)
	if m.Drift < 0 { // a clock that has slowed to a halt stays there
		t = min(t, -m.Frequency/m.Drift)
	}
	local := float64(t*(float64(m.Drift*t/2)+m.Frequency)) + m.Offset
	if m.Trace != nil {
		local += m.Trace.noiseAt(float64(at))
	}
	if m.Wander > 0 {
		local += float64(m.Wander * m.unitWander(at, memo))
	}
	return local
}

// unitWander interpolates linearly between standard normal draws, starting from 0 at time 0.
func (m *Model) unitWander(at int64, memo *Memo) float64 {
	// The recorded traces of real BlinkyBlocks have a point every 7 s.
	const interval = 7_000_000
	point := uint64(at / interval)
	fraction := float64(at%interval) / interval

	if memo.pointAfter != point+1 {
		// The streams are numbered down from the highest.
		*memo = Memo{pointAfter: point + 1, after: m.normal(^(point + 1))}
		if point > 0 {
			memo.before = m.normal(^point)
		}
	}
	return memo.before + float64(fraction*(memo.after-memo.before))
}

// normal returns the standard normal number that belongs to one of the clock's random streams.
func (m *Model) normal(stream uint64) float64 {
	random := sim.NewRand(m.Seed, stream)
	return random.NormFloat64()
}

// roundToTick rounds a local time down to a whole tick, within ±Never.
func (m *Model) roundToTick(local float64) int64 {
	tick := float64(m.Resolution)
	rounded := float64(math.Floor(local/tick) * tick)
	if math.Abs(rounded) <= Never { // this is far quicker than min and max
		return int64(rounded)
	}
	return int64(max(-Never, min(rounded, Never)))
}
