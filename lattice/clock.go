package lattice

import (
	"cmp"
	"time"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/clock"
	"github.com/myriad/myriad/sim"
)

// Clock describes a module's own clock. At simulated time t, in microseconds, it shows
//
//	Drift·t²/2 + Frequency·t + Offset + noise
//
// The zero value is the perfect clock that every module begins with.
type Clock struct {
	// Drift is the change of frequency per microsecond.
	Drift float64
	// Frequency is local time per unit of simulated time; 0 means 1.
	Frequency float64
	// Offset is what it shows at time 0.
	Offset time.Duration
	// Noise is the standard deviation of a Gaussian error in each reading. Timers do not feel it.
	Noise time.Duration
	// Trace is recorded noise to replay; it may be nil.
	Trace *NoiseTrace
	// Resolution is the length of a tick; 0 means a microsecond.
	Resolution time.Duration

	// wander is the standard deviation of the synthetic noise of XMEGAClock.
	wander time.Duration
}

// XMEGAClock draws the clock of one BlinkyBlock, an XMEGA's RC oscillator. It ticks in
// milliseconds, and its drift and frequency come from the normal distributions that VisibleSim
// states. Its noise is synthetic: straight lines between normal draws, 7 s apart, with a
// standard deviation of one tick.
func XMEGAClock(random *sim.Rand) Clock {
	drawn := clock.DrawXMEGA(random)
	return Clock{
		Drift:      drawn.Drift,
		Frequency:  drawn.Frequency,
		Resolution: time.Duration(drawn.Resolution) * time.Microsecond,
		wander:     time.Duration(drawn.Wander) * time.Microsecond,
	}
}

// NoiseTrace is a clock's noise over time. Many clocks may share one.
type NoiseTrace clock.Trace

// LoadNoiseTrace reads a file with a time and a noise on each line, both in microseconds.
// Between lines the noise is interpolated, and after the last it stays. Call it in [Options.Setup].
func LoadNoiseTrace(path string) (*NoiseTrace, error) {
	file, err := source.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	trace, err := clock.ReadTrace(file, path)
	return (*NoiseTrace)(trace), err
}

// SetClock gives the module a clock, usually in Start.
func (m *Module[M]) SetClock(c Clock) {
	micros := func(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }
	m.w.SetClock(clock.Model{
		Drift:      c.Drift,
		Frequency:  cmp.Or(c.Frequency, 1),
		Offset:     micros(c.Offset),
		Noise:      micros(c.Noise),
		Trace:      (*clock.Trace)(c.Trace),
		Wander:     micros(c.wander),
		Resolution: cmp.Or(c.Resolution.Microseconds(), 1),
	})
}

// LocalTime reads the module's clock. A reading is never earlier than the one before.
func (m *Module[M]) LocalTime() time.Duration { return m.w.LocalTime() }

// ToLocal returns what the module's clock shows at a simulated time, without [Clock.Noise].
func (m *Module[M]) ToLocal(simulated time.Duration) time.Duration {
	return m.w.ToLocal(m.w.Index(), simulated)
}

// ToSimulated returns the first simulated time at which ToLocal has reached a local time.
func (m *Module[M]) ToSimulated(local time.Duration) time.Duration { return m.w.ToSimulated(local) }

// SetLocalTimer is [Module.SetTimer] with a delay that is measured on the module's own clock.
func (m *Module[M]) SetLocalTimer(delay time.Duration, msg M) { m.w.SetLocalTimer(delay, msg) }
