package programs

import (
	"fmt"
	"strings"
	"time"

	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

// Election finds the lowest id by echo with extinction. Each candidate starts a wave that
// bears its id, and a module always joins the lowest wave that it has met. A wave comes
// back to its source only if all have joined it, so just one candidate hears its echo.
//
// By default only a module with no lower id beside it is a candidate, and two copies of a wave
// that cross on a link count as each other's reply. The program that was timed on real
// BlinkyBlocks does neither: every block starts a wave, and every copy gets an echo of its own.
// The parameter waves chooses between the two.
var Election = lattice.Define(&election{}, lattice.Options{
	Summary: "elects the module with the lowest id, and tells all the others",
	Shared:  &electionParams{Waves: "few"},
	Setup:   setUpElection,
	Finish:  checkElection,
	Metrics: []lattice.Metric{
		lattice.Sum("leaders", func(e *election) (float64, bool) { return 1, e.hasWon }),
		lattice.Min("leader_id", func(e *election) (float64, bool) { return float64(e.wave), e.isDecided }),
		lattice.Sum("informed", func(e *election) (float64, bool) { return 1, e.isDecided }),
		lattice.Max("elected_s", func(e *election) (float64, bool) { return (e.wonAt - e.startedAt).Seconds(), e.hasWon }),
	},
})

// AllWaves is the parameter with which Election acts as the program on real BlinkyBlocks does.
const AllWaves = "waves=all"

type electionParams struct {
	Waves string `param:"waves" help:"few, or all for one from every module, which is the default with --hardware"`

	hasAllWaves bool
}

func setUpElection(ensemble *lattice.Ensemble) error {
	p := ensemble.Shared().(*electionParams)
	p.hasAllWaves = strings.EqualFold(p.Waves, "all")
	if !p.hasAllWaves && !strings.EqualFold(p.Waves, "few") {
		return fmt.Errorf("parameter waves: got %q, want few or all", p.Waves)
	}
	return nil
}

func hasAllWaves(m *lattice.Module[ballot]) bool { return m.Shared().(*electionParams).hasAllWaves }

type election struct {
	// wave is the lowest id that the module has met, or 0 before any.
	wave uint64
	// parent is the port that the wave came from.
	parent lattice.Port
	// pendingReplies counts the neighbours that have yet to join the wave.
	pendingReplies int32

	hasWon    bool
	isDecided bool

	// These two only serve the metric elected_s. A real block, too, can only count from its own start.
	startedAt time.Duration `digest:"-"`
	wonAt     time.Duration `digest:"-"`
}

// A ballot carries a wave, its echo, or the winner.
type ballot struct {
	id   uint64
	kind ballotKind
}

type ballotKind uint8

const (
	// With few waves an echo need not be told from its wave, and so is a waveBallot too.
	waveBallot ballotKind = iota
	resultBallot
	echoBallot
)

// Start starts a wave, if the module is a candidate.
func (e *election) Start(m *lattice.Module[ballot]) {
	e.startedAt = m.Now()
	if hasAllWaves(m) || !hasLowerNeighbor(m) {
		e.join(m, lattice.NoPort, m.ID())
	}
}

func hasLowerNeighbor(m *lattice.Module[ballot]) bool {
	for _, id := range m.Neighbors() {
		if id < m.ID() {
			return true
		}
	}
	return false
}

// Receive ignores a wave with a higher id than the module's own wave, which is how that wave dies out.
func (e *election) Receive(m *lattice.Module[ballot], from lattice.Port, b ballot) {
	switch {
	case e.isDecided:
	case b.kind == resultBallot:
		e.decide(m, from, b.id)
	case e.wave == 0 || b.id < e.wave:
		e.join(m, from, b.id)
	case b.id > e.wave:
	case b.kind == waveBallot && hasAllWaves(m):
		e.echo(m, from)
	default:
		// This is an echo, or the same wave from another side.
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
		e.echo(m, e.parent)
	default:
		e.hasWon = true
		e.wonAt = m.Now()
		m.Logf("elected")
		e.decide(m, lattice.NoPort, e.wave)
		m.SetColor(sim.Gold)
	}
}

func (e *election) echo(m *lattice.Module[ballot], to lattice.Port) {
	echo := ballot{id: e.wave}
	if hasAllWaves(m) {
		echo.kind = echoBallot
	}
	m.SendWith(to, echo, lattice.SendOptions{Label: "echo"})
}

func (e *election) decide(m *lattice.Module[ballot], from lattice.Port, winner uint64) {
	e.wave = winner
	e.isDecided = true
	m.SetColor(sim.LightBlue)
	m.BroadcastWith(from, ballot{id: winner, kind: resultBallot}, lattice.SendOptions{Label: "result"})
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
