// Package clock models the imperfect clocks of modules.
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

// Model gives local = Drift·t²/2 + Frequency·t + Offset + noise. All times are microseconds.
type Model struct {
	Drift, Frequency, Offset float64
	// Noise is the standard deviation of an error that is drawn anew for each instant.
	Noise float64
	// Trace is replayed noise, and Wander the size of synthetic noise of that kind.
	Trace  *Trace
	Wander float64
	// Resolution is the length of a tick, at least 1.
	Resolution int64
	// Seed decides the noise.
	Seed uint64
}

// Check says what is wrong with a model, if anything.
func (m *Model) Check() error {
	if !(m.Frequency > 0 && m.Frequency <= 1e6 && math.Abs(m.Drift) <= 1 && m.Noise >= 0 && m.Resolution >= 1) {
		return fmt.Errorf("a clock needs a Frequency above 0, a Drift within ±1, and no negative Noise or Resolution; got %g, %g, %gµs and %dµs",
			m.Frequency, m.Drift, m.Noise, m.Resolution)
	}
	return nil
}

// wanderStep is the time between the points of synthetic noise. The traces of real BlinkyBlocks have one every 7 s.
const wanderStep = 7_000_000

func (m *Model) normal(stream uint64) float64 {
	random := sim.NewRand(m.Seed, stream)
	return random.NormFloat64()
}

// oscillator returns the local time without the error of reading it.
func (m *Model) oscillator(at int64) float64 {
	t := float64(at)
	if m.Drift < 0 { // a clock that has slowed to a halt stays there
		t = min(t, -m.Frequency/m.Drift)
	}
	local := float64(t*(float64(m.Drift*t/2)+m.Frequency)) + m.Offset
	if m.Trace != nil {
		local += m.Trace.at(float64(at))
	}
	if m.Wander > 0 {
		step, share := uint64(at/wanderStep), float64(at%wanderStep)/wanderStep
		before, after := m.normal(^step), m.normal(^(step + 1))
		if step == 0 {
			before = 0
		}
		local += float64(m.Wander * (before + float64(share*(after-before))))
	}
	return local
}

func (m *Model) ticks(local float64) int64 {
	tick := float64(m.Resolution)
	return int64(max(-Never, min(float64(math.Floor(local/tick)*tick), Never)))
}

// Local returns what the clock shows at a simulated time, but for the error of reading it.
func (m *Model) Local(at int64) int64 { return m.ticks(m.oscillator(at)) }

// Read is Local with that error.
func (m *Model) Read(at int64) int64 {
	if m.Noise == 0 {
		return m.Local(at)
	}
	return m.ticks(m.oscillator(at) + float64(m.Noise*m.normal(portable.Mix(uint64(at)))))
}

// Simulated returns the first simulated time, from the given one on, at which Local reaches local.
func (m *Model) Simulated(local, from int64) int64 {
	span := int64(1)
	for ; m.Local(from+span-1) < local; span *= 8 {
		if span >= Never {
			return Never
		}
	}
	return min(Never, from+int64(sort.Search(int(span), func(i int) bool { return m.Local(from+int64(i)) >= local })))
}
