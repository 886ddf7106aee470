// Probe is a user's own binary for the browser tests. Its program floods the ensemble, and answers taps.
package main

import (
	"time"

	"github.com/myriad/myriad"
	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

type settings struct {
	Pulse   time.Duration `param:"pulse" help:"keeps the run going, with a timer this often"`
	Fragile bool          `param:"fragile" help:"a tap panics"`
}

type probe struct {
	reached bool
	hops    int
	taps    int
	motto   string
}

type module = lattice.Module[int]

// markup would show as a picture, and log an error, if the page took it for HTML.
const markup = `<img src="nowhere" onerror="alert(1)">`

func (p *probe) Start(m *module) {
	p.motto = markup
	if m.IsLeader() {
		p.Receive(m, lattice.NoPort, 0)
		p.OnTimer(m, 0)
	}
}

func (p *probe) Receive(m *module, from lattice.Port, hops int) {
	if !p.reached {
		p.reached = true
		p.hops = hops
		m.SetColor(sim.Red)
		m.SetNumber(hops)
		m.BroadcastExcept(from, hops+1)
	}
}

func (p *probe) OnTimer(m *module, _ int) {
	if pulse := m.Shared().(*settings).Pulse; pulse > 0 {
		m.SetTimer(pulse, 0)
	}
}

func (p *probe) OnTap(m *module, face lattice.Port) {
	if m.Shared().(*settings).Fragile {
		panic("ouch " + markup)
	}
	p.taps++
	m.SetColor(sim.Green)
	m.Logf("tapped on %d %s", face, markup)
}

func main() {
	myriad.Main(lattice.Define(&probe{}, lattice.Options{Shared: &settings{}, Metrics: []lattice.Metric{
		lattice.Sum("reached", func(p *probe) (float64, bool) { return 1, p.reached }),
		lattice.Sum("taps", func(p *probe) (float64, bool) { return float64(p.taps), true }),
	}}))
}
