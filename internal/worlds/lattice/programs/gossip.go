package programs

import (
	"time"

	"github.com/myriad/myriad/lattice"
)

// Gossip keeps every link busy: a module sends round r+1 to all its neighbours once
// it has heard round r from them all.
var Gossip = lattice.Define(&gossip{}, lattice.Options{
	Summary: "exchanges rounds of messages on every link",
	Shared:  &gossipParams{Rounds: 20},
	Metrics: []lattice.Metric{
		lattice.Min("rounds_done", func(g *gossip) (float64, bool) { return float64(g.round), g.neighbors > 0 }),
	},
})

type gossipParams struct {
	Rounds int32         `param:"rounds" help:"how many rounds to run"`
	Delay  time.Duration `param:"delay" help:"each send waits a random time up to this"`
}

type gossip struct {
	round     int32
	neighbors int32
	// heard counts messages by the parity of their round. No neighbour can be two
	// rounds ahead, since it needs this module's message to finish each.
	heard [2]int32
}

func (g *gossip) Start(m *lattice.Module[int32]) {
	g.neighbors = int32(m.NeighborCount())
	g.sendRound(m)
}

func (g *gossip) Receive(m *lattice.Module[int32], _ lattice.Port, round int32) {
	g.heard[round&1]++
	// Finishing one round may show that the next is complete too.
	for g.heard[g.round&1] == g.neighbors {
		g.heard[g.round&1] = 0
		g.round++
		g.sendRound(m)
	}
}

func (g *gossip) sendRound(m *lattice.Module[int32]) {
	if params := m.Shared().(*gossipParams); g.round < params.Rounds {
		m.BroadcastWith(lattice.NoPort, g.round, lattice.SendOptions{ExtraDelay: params.Delay})
	}
}
