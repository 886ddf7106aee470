package programs

import (
	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

// Flood gives every module its distance in hops from the leader.
var Flood = lattice.Define(&flood{}, lattice.Options{
	Summary: "colours each module by its distance in hops from the leader",
	Metrics: []lattice.Metric{
		lattice.Max("max_distance", (*flood).hops),
		lattice.Sum("sum_distance", (*flood).hops),
	},
})

// flood is the state of one module. Its messages are the distances that it offers to its neighbours.
type flood struct {
	reached  bool
	distance int32
}

func (f *flood) hops() (float64, bool) { return float64(f.distance), f.reached }

func (f *flood) Start(m *lattice.Module[int32]) {
	if m.IsLeader() {
		f.Receive(m, lattice.NoPort, 0)
	}
}

// Receive takes only a strictly smaller distance, which is why the flood dies out.
func (f *flood) Receive(m *lattice.Module[int32], from lattice.Port, distance int32) {
	if f.reached && f.distance <= distance {
		return
	}
	f.reached = true
	f.distance = distance
	m.SetColor(sim.Palette(int(distance)))
	m.BroadcastExcept(from, distance+1)
}
