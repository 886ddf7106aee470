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
	next    lattice.Port // the first port not yet tried
	crossed uint64       // a bit for each port by which the token has come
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

func (t *token) Receive(m *lattice.Module[tokenStep], from lattice.Port, step tokenStep) {
	t.crossed |= 1 << uint(from)
	switch {
	case step == onward && t.visited:
		m.Send(from, back)
		return
	case step == onward:
		t.visited, t.parent = true, from
		m.SetColor(sim.Orange)
	}
	for int(t.next) < m.PortCount() {
		port := t.next
		if t.next++; t.crossed&(1<<port) == 0 && m.Send(port, onward) {
			return
		}
	}
	m.SetColor(sim.Green)
	m.Send(t.parent, back) // the leader has no parent, so there the walk ends
}
