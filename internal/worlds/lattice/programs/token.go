package programs

import (
	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

// Token walks the ensemble depth first from the leader. It crosses each link twice,
// and one message is in flight at a time.
var Token = lattice.Define(&token{}, lattice.Options{
	Summary: "passes one token over the ensemble, depth first",
	Metrics: []lattice.Metric{
		lattice.Sum("visited", func(t *token) (float64, bool) { return 1, t.visited }),
	},
})

type token struct {
	visited bool
	parent  lattice.Port
	// nextPort is the first port that has not been tried yet.
	nextPort lattice.Port
	// arrivalPorts has a bit for each port by which the token has come.
	arrivalPorts uint64
}

// A tokenStep says which way the token is going.
type tokenStep bool

const (
	onward tokenStep = true
	back   tokenStep = false
)

func (t *token) Start(m *lattice.Module[tokenStep]) {
	if m.IsLeader() {
		t.Receive(m, lattice.NoPort, onward)
	}
}

// Receive sends the token over the next unused link, or back to the parent if there is none.
func (t *token) Receive(m *lattice.Module[tokenStep], from lattice.Port, step tokenStep) {
	t.arrivalPorts |= 1 << uint(from)
	switch {
	case step == onward && t.visited:
		m.Send(from, back)
		return
	case step == onward:
		t.visited = true
		t.parent = from
		m.SetColor(sim.Orange)
	}
	for int(t.nextPort) < m.PortCount() {
		port := t.nextPort
		t.nextPort++
		isLinkUnused := t.arrivalPorts&(1<<port) == 0
		if isLinkUnused && m.Send(port, onward) {
			return
		}
	}
	m.SetColor(sim.Green)
	// The leader has no parent, so there the walk ends.
	m.Send(t.parent, back)
}
