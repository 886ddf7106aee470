// Module 1 rolls along x until it is in the target. Then word spreads, and all turn green.
package main

import (
	"time"

	"github.com/myriad/myriad"
	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

type arrived struct{}

type module = lattice.Module[arrived]

type roller struct {
	informed bool
}

func (r *roller) Start(m *module) {
	if m.ID() == 1 {
		r.roll(m)
	}
}

func (r *roller) Receive(m *module, from lattice.Port, _ arrived) { r.spread(m, from) }

func (r *roller) OnMoveEnded(m *module, _ error) { r.roll(m) }

func (r *roller) roll(m *module) {
	next := m.Position()
	if m.Target().Contains(next) {
		r.spread(m, lattice.NoPort)
		return
	}
	next.X++
	if m.MoveTo(next) != nil {
		m.SetColor(sim.Red)
	}
}

func (r *roller) spread(m *module, from lattice.Port) {
	if r.informed {
		return
	}
	r.informed = true
	m.SetColor(sim.Green)
	m.BroadcastWith(from, arrived{}, lattice.SendOptions{Delay: 100 * time.Microsecond})
}

var program = lattice.Define(&roller{}, lattice.Options{Family: "Catoms3D"})

func main() { myriad.Main(program) }
