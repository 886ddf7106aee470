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
	// wave is the lowest id that the module has met, or 0 before any.
	wave uint64
	// parent is the port that the wave came from.
	parent lattice.Port
	// pendingReplies counts the neighbours that have yet to join the wave.
	pendingReplies int32

	hasWon    bool
	isDecided bool
}

// A ballot carries a wave or its echo or, if isResult is set, the winner.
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

// Receive ignores a wave with a higher id than the module's own wave, which is how that wave dies out.
func (e *election) Receive(m *lattice.Module[ballot], from lattice.Port, b ballot) {
	switch {
	case e.isDecided:
	case b.isResult:
		e.decide(m, from, b.id)
	case e.wave == 0 || b.id < e.wave:
		e.join(m, from, b.id)
	case b.id == e.wave:
		// This is a child's echo, or the same wave from another side.
		e.pendingReplies--
		e.echoIfComplete(m)
	}
}

func (e *election) join(m *lattice.Module[ballot], from lattice.Port, wave uint64) {
	e.wave = wave
	e.parent = from
	e.pendingReplies = int32(m.BroadcastWith(from, ballot{id: wave}, lattice.SendOptions{Label: "wave"}))
	m.SetColor(sim.Palette(int(wave)))
	e.echoIfComplete(m)
}

// echoIfComplete answers the parent once all neighbours have replied. At the wave's source, that is the win.
func (e *election) echoIfComplete(m *lattice.Module[ballot]) {
	switch {
	case e.pendingReplies > 0:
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
	e.wave = winner
	e.isDecided = true
	m.SetColor(sim.LightBlue)
	m.BroadcastWith(from, ballot{id: winner, isResult: true}, lattice.SendOptions{Label: "result"})
}

// checkElection requires that each connected component agrees on its lowest id.
func checkElection(ensemble *lattice.Ensemble) error {
	return checkComponents(ensemble, func(component []lattice.View) error {
		lowest := component[0].ID()
		for _, v := range component {
			lowest = min(lowest, v.ID())
		}
		for _, v := range component {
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
