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
	Tolerance time.Duration `param:"tolerance" help:"the error that passes the check at one hop; it grows with their square root"`

	trace *lattice.NoiseTrace
}

type syncer struct {
	round, hops   int32
	askedAt       time.Duration // on its own clock
	first, latest reading
	readings      int
	// miss is how far off it was just before its latest reading, which is when it was furthest.
	miss time.Duration
}

// A reading pairs a module's own time with the leader's.
type reading struct{ local, global time.Duration }

type syncNote struct {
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

// rateKnown is the reading from which a module has a miss worth reporting: two give the rate, and the third tests it.
const rateKnown = 3

func (s *syncer) errorInMicros() (float64, bool) {
	return float64(s.miss.Abs().Microseconds()), s.readings >= rateKnown
}

func (s *syncer) Start(m *lattice.Module[syncNote]) {
	if m.IsLeader() {
		s.OnTimer(m, syncNote{})
		return
	}
	p := m.Shared().(*syncParams)
	clock := clocks[p.Clock](m.Rand())
	clock.Trace = p.trace
	m.SetClock(clock)
}

// OnTimer sends the leader's next pulse.
func (s *syncer) OnTimer(m *lattice.Module[syncNote], _ syncNote) {
	s.round++
	s.spread(m, lattice.NoPort)
	if p := m.Shared().(*syncParams); s.round < p.Rounds {
		m.SetLocalTimer(p.Period, syncNote{})
	}
}

func (s *syncer) Receive(m *lattice.Module[syncNote], from lattice.Port, note syncNote) {
	now := m.LocalTime()
	switch {
	case note.kind == offer && note.round > s.round && !m.IsLeader():
		s.round, s.hops, s.askedAt = note.round, note.hops+1, now
		m.SendWith(from, syncNote{kind: ask, round: s.round}, lattice.SendOptions{Label: "ask"})
	case note.kind == ask:
		m.SendWith(from, syncNote{kind: answer, round: note.round, global: s.global(now)}, lattice.SendOptions{Label: "answer"})
	case note.kind == answer && note.round == s.round:
		s.miss = s.global(now) - m.Now() // only the report reads the true time; the protocol never does
		if s.latest = (reading{(s.askedAt + now) / 2, note.global}); s.readings == 0 {
			s.first = s.latest
		}
		s.readings++
		s.spread(m, from)
	}
}

func (s *syncer) spread(m *lattice.Module[syncNote], except lattice.Port) {
	m.SetColor(sim.Palette(int(s.round)))
	m.BroadcastWith(except, syncNote{kind: offer, round: s.round, hops: s.hops}, lattice.SendOptions{Label: "offer"})
}

// global estimates the leader's time. With no readings, as in the leader itself, that is the local time.
func (s *syncer) global(local time.Duration) time.Duration {
	rate := 1.0
	if span := s.latest.local - s.first.local; span > 0 {
		rate = float64(s.latest.global-s.first.global) / float64(span)
	}
	return s.latest.global + time.Duration(rate*float64(local-s.latest.local))
}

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
	return lattice.Clock{Drift: xmega.Drift, Frequency: xmega.Frequency, Offset: time.Duration(r.IntN(int(time.Second)))}
}

func setUpSync(e *lattice.Ensemble) (err error) {
	p := e.Shared().(*syncParams)
	switch p.Clock = strings.ToLower(p.Clock); {
	case clocks[p.Clock] == nil:
		return fmt.Errorf("clock: got %q, want xmega, quadratic, gaussian or perfect", p.Clock)
	case p.Rounds < rateKnown || p.Period <= 0:
		return errors.New("want 3 rounds or more, and a period above 0")
	case p.Trace != "":
		p.trace, err = lattice.LoadNoiseTrace(p.Trace)
	}
	return err
}

// checkSync wants every module that a leader can reach to have kept within the tolerance.
func checkSync(e *lattice.Ensemble) error {
	tolerance := e.Shared().(*syncParams).Tolerance
	return checkParts(e, func(part []lattice.View) error {
		if !hasLeader(part) {
			return nil
		}
		for _, v := range part {
			s := v.State().(*syncer)
			switch allowed := time.Duration(float64(tolerance) * math.Sqrt(float64(s.hops))); {
			case v.IsLeader():
			case s.readings < rateKnown:
				return fmt.Errorf("module %d got the time only %d times, too few to test its rate", v.ID(), s.readings)
			case s.miss.Abs() > allowed:
				return fmt.Errorf("module %d was %v off; the tolerance at %d hops is %v",
					v.ID(), s.miss.Abs().Round(time.Microsecond), s.hops, allowed.Round(time.Microsecond))
			}
		}
		return nil
	})
}
