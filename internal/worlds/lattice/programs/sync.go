package programs

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

// Sync brings drifting clocks into line with the leader's, which is perfect.
//
// Each period a pulse spreads from the leader. A module asks the first neighbour that
// offers it the time, and takes the answer to date from halfway through the round trip.
// Its first and latest readings give its clock's rate. Only then does it offer the time
// itself, while its reading is fresh, so errors add up along a path and never multiply.
var Sync = lattice.Define(&syncer{}, lattice.Options{
	Name:    "sync",
	Summary: "synchronises drifting clocks with the leader's, and reports the error",
	Shared:  &syncParams{Clock: "xmega", Period: 2 * time.Second, Rounds: 10, Tolerance: 3 * time.Millisecond},
	Setup:   setUpSync,
	Finish:  checkSync,
	Metrics: []lattice.Metric{
		lattice.Max("max_error_us", (*syncer).errorInMicros),
		lattice.Mean("mean_error_us", (*syncer).errorInMicros),
	},
})

type syncParams struct {
	Clock     string        `param:"clock" help:"xmega, quadratic, gaussian or perfect"`
	Trace     string        `param:"trace" help:"a file of clock noise to replay as well"`
	Period    time.Duration `param:"period" help:"the time between pulses"`
	Rounds    int32         `param:"rounds" help:"how many pulses to send"`
	Tolerance time.Duration `param:"tolerance" help:"the error allowed at one hop; it grows as √hops"`

	trace *lattice.NoiseTrace
}

type syncer struct {
	round int32
	// hops is the length of the path by which the time came from the leader.
	hops int32
	// askedAt is when the module asked for the time, by its own clock.
	askedAt  time.Duration
	first    reading
	latest   reading
	readings int
	// clockError is how far off the estimate was just before the latest reading, which is when it was worst.
	clockError time.Duration
}

// A reading pairs a module's own time with the leader's.
type reading struct{ local, global time.Duration }

type syncMessage struct {
	kind        syncKind
	round, hops int32
	global      time.Duration
}

type syncKind uint8

const (
	offer syncKind = iota
	ask
	answer
)

// minReadings is how many readings make an error worth reporting: two give the rate, and the third tests it.
const minReadings = 3

func (s *syncer) errorInMicros() (float64, bool) {
	return float64(s.clockError.Abs().Microseconds()), s.readings >= minReadings
}

// Start sends the leader's first pulse, and gives every other module a clock that drifts.
func (s *syncer) Start(m *lattice.Module[syncMessage]) {
	if m.IsLeader() {
		// A hardware profile gives the leader a drifting clock too, but errors are measured against true time.
		if m.ToLocal(time.Hour) != time.Hour {
			m.SetClock(lattice.Clock{})
		}
		s.OnTimer(m, syncMessage{})
		return
	}
	p := m.Shared().(*syncParams)
	clock := clocks[p.Clock](m.Rand())
	clock.Trace = p.trace
	m.SetClock(clock)
}

// OnTimer sends the leader's next pulse.
func (s *syncer) OnTimer(m *lattice.Module[syncMessage], _ syncMessage) {
	s.round++
	s.offerTime(m, lattice.NoPort)
	if p := m.Shared().(*syncParams); s.round < p.Rounds {
		m.SetLocalTimer(p.Period, syncMessage{})
	}
}

// Receive takes one step of the exchange: an offer, then an ask, and then an answer.
func (s *syncer) Receive(m *lattice.Module[syncMessage], from lattice.Port, msg syncMessage) {
	now := m.LocalTime()
	switch {
	case msg.kind == offer && msg.round > s.round && !m.IsLeader():
		s.round = msg.round
		s.hops = msg.hops + 1
		s.askedAt = now
		m.SendWith(from, syncMessage{kind: ask, round: s.round}, lattice.SendOptions{Label: "ask"})
	case msg.kind == ask:
		reply := syncMessage{kind: answer, round: msg.round, global: s.estimateGlobal(now)}
		m.SendWith(from, reply, lattice.SendOptions{Label: "answer"})
	case msg.kind == answer && msg.round == s.round:
		// Only this figure, which is for the report, uses the true time. The protocol never does.
		s.clockError = s.estimateGlobal(now) - m.Now()
		s.latest = reading{local: (s.askedAt + now) / 2, global: msg.global}
		if s.readings == 0 {
			s.first = s.latest
		}
		s.readings++
		s.offerTime(m, from)
	}
}

func (s *syncer) offerTime(m *lattice.Module[syncMessage], except lattice.Port) {
	m.SetColor(sim.Palette(int(s.round)))
	msg := syncMessage{kind: offer, round: s.round, hops: s.hops}
	m.BroadcastWith(except, msg, lattice.SendOptions{Label: "offer"})
}

// estimateGlobal estimates the leader's time. With no readings, as in the leader itself, that is the local time.
func (s *syncer) estimateGlobal(local time.Duration) time.Duration {
	rate := 1.0
	if span := s.latest.local - s.first.local; span > 0 {
		rate = float64(s.latest.global-s.first.global) / float64(span)
	}
	return s.latest.global + time.Duration(rate*float64(local-s.latest.local))
}

// clocks makes a module's clock, by the value of the clock parameter.
var clocks = map[string]func(*sim.Rand) lattice.Clock{
	"perfect":   func(*sim.Rand) lattice.Clock { return lattice.Clock{} },
	"xmega":     lattice.XMEGAClock,
	"quadratic": quadraticClock,
	"gaussian": func(r *sim.Rand) lattice.Clock {
		clock := quadraticClock(r)
		clock.Noise = 100 * time.Microsecond
		return clock
	},
}

// quadraticClock drifts as an XMEGA's does and starts up to a second off, but has no ticks and no noise.
func quadraticClock(r *sim.Rand) lattice.Clock {
	xmega := lattice.XMEGAClock(r)
	return lattice.Clock{
		Drift:     xmega.Drift,
		Frequency: xmega.Frequency,
		Offset:    time.Duration(r.IntN(int(time.Second))),
	}
}

// setUpSync checks the parameters, and loads the trace of clock noise.
func setUpSync(e *lattice.Ensemble) (err error) {
	p := e.Shared().(*syncParams)
	p.Clock = strings.ToLower(p.Clock)
	switch {
	case clocks[p.Clock] == nil:
		return fmt.Errorf("clock: got %q, want xmega, quadratic, gaussian or perfect", p.Clock)
	case p.Rounds < minReadings || p.Period <= 0:
		return errors.New("want 3 rounds or more, and a period above 0")
	case p.Trace != "":
		p.trace, err = lattice.LoadNoiseTrace(p.Trace)
	}
	return err
}

// checkSync requires that every module that a leader can reach has kept within the tolerance.
func checkSync(e *lattice.Ensemble) error {
	tolerance := e.Shared().(*syncParams).Tolerance
	return checkComponents(e, func(component []lattice.View) error {
		if !hasLeader(component) {
			return nil
		}
		for _, v := range component {
			s := v.State().(*syncer)
			// The hops' errors are independent, so their sum grows with the square root of their number.
			allowed := time.Duration(float64(tolerance) * math.Sqrt(float64(s.hops)))
			switch {
			case v.IsLeader():
			case s.readings < minReadings:
				return fmt.Errorf("module %d got the time only %d times, too few to test its rate", v.ID(), s.readings)
			case s.clockError.Abs() > allowed:
				return fmt.Errorf("module %d was %v off; the tolerance at %d hops is %v",
					v.ID(), s.clockError.Abs().Round(time.Microsecond), s.hops, allowed.Round(time.Microsecond))
			}
		}
		return nil
	})
}
