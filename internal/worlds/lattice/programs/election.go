package programs

import (
	"fmt"

	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

// Election finds the lowest id by echo with extinction. Each candidate starts a wave that
// bears its id, and a module always joins the lowest wave that it has met. A wave comes
// back to its source only if all have joined it, so just one candidate hears its echo.
var Election = lattice.Define(&election{}, lattice.Options{
	Summary: "elects the module with the lowest id, and tells all the others",
	Finish:  checkElection,
	Metrics: []lattice.Metric{
		lattice.Sum("leaders", func(e *election) (float64, bool) { return 1, e.hasWon }),
		lattice.Min("leader_id", func(e *election) (float64, bool) { return float64(e.wave), e.isDecided }),
		lattice.Sum("informed", func(e *election) (float64, bool) { return 1, e.isDecided }),
	},
})

type election struct {
	wave    uint64       // the lowest id met so far; 0 before any
	parent  lattice.Port // where that wave came from
	awaited int32        // the neighbours that have yet to join it

	hasWon, isDecided bool
}

type ballot struct {
	id       uint64
	isResult bool
}

// Start makes a candidate of a module that sees no lower id beside it.
func (e *election) Start(m *lattice.Module[ballot]) {
	for _, id := range m.Neighbors() {
		if id < m.ID() {
			return
		}
	}
	e.join(m, lattice.NoPort, m.ID())
}

func (e *election) Receive(m *lattice.Module[ballot], from lattice.Port, b ballot) {
	switch {
	case e.isDecided:
	case b.isResult:
		e.decide(m, from, b.id)
	case e.wave == 0 || b.id < e.wave:
		e.join(m, from, b.id)
	case b.id == e.wave: // a child's echo, or the same wave from another side
		e.awaited--
		e.echo(m)
	}
}

func (e *election) join(m *lattice.Module[ballot], from lattice.Port, wave uint64) {
	e.wave, e.parent = wave, from
	e.awaited = int32(m.BroadcastWith(from, ballot{id: wave}, lattice.SendOptions{Label: "wave"}))
	m.SetColor(sim.Palette(int(wave)))
	e.echo(m)
}

func (e *election) echo(m *lattice.Module[ballot]) {
	switch {
	case e.awaited > 0:
	case e.parent != lattice.NoPort:
		m.SendWith(e.parent, ballot{id: e.wave}, lattice.SendOptions{Label: "echo"})
	default:
		e.hasWon = true
		m.Logf("elected")
		e.decide(m, lattice.NoPort, e.wave)
		m.SetColor(sim.Gold)
	}
}

func (e *election) decide(m *lattice.Module[ballot], from lattice.Port, winner uint64) {
	e.wave, e.isDecided = winner, true
	m.SetColor(sim.LightBlue)
	m.BroadcastWith(from, ballot{winner, true}, lattice.SendOptions{Label: "result"})
}

// checkElection wants each connected part to agree on its lowest id.
func checkElection(ensemble *lattice.Ensemble) error {
	return checkParts(ensemble, func(part []lattice.View) error {
		lowest := part[0].ID()
		for _, v := range part {
			lowest = min(lowest, v.ID())
		}
		for _, v := range part {
			switch e := v.State().(*election); {
			case !e.isDecided:
				return fmt.Errorf("module %d never learnt who won", v.ID())
			case e.wave != lowest || e.hasWon != (v.ID() == lowest):
				return fmt.Errorf("module %d takes %d for the winner, but the lowest id is %d", v.ID(), e.wave, lowest)
			}
		}
		return nil
	})
}
