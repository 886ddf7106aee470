package reconfigure

import (
	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

const travellerColor = sim.Gold

// settled tells the neighbours that the sender has become structure.
type settled struct{}

// trip is what a traveller knows.
type trip struct {
	// pivot is the module to ask for the next step, and to move on.
	pivot cell
	// step is the one being taken.
	step     step
	detour   detour
	goal     cell
	hasGoal  bool
	attempts int
}

func (r *robot) setOff(m *module, pivot cell) {
	r.trip = &trip{pivot: pivot}
	m.SetColor(travellerColor)
	r.goOn(m)
}

// goOn settles if the traveller is at its goal, and else asks for a step.
func (r *robot) goOn(m *module) {
	t := r.trip
	if t.hasGoal && m.Position() == t.goal {
		r.joinStructure(m)
		for _, c := range r.fixed {
			send(m, c, settled{})
		}
	} else if t.attempts++; t.attempts <= m.Shared().(*limits).attempts {
		send(m, t.pivot, request{detour: t.detour})
	}
}

// takeStep names its pivot, lest the move lean on a traveller in the next lane.
func (r *robot) takeStep(m *module, s step) {
	r.trip.step = s
	pivot, _ := m.PortTo(r.trip.pivot)
	if err := m.Move(lattice.Move{To: s.to, Pivot: pivot}); err != nil {
		r.OnMoveEnded(m, err)
	}
}

func (r *robot) OnMoveStarted(*module) { r.isOnTarget = false }

func (r *robot) OnMoveEnded(m *module, err error) {
	if err != nil {
		// Where streams meet on the road, two may be granted one cell. The loser asks again.
		r.goOn(m)
		return
	}
	t := r.trip
	t.pivot, t.detour = t.step.nextPivot, 0
	r.isOnTarget = m.Target().Contains(m.Position())
	if !t.hasGoal {
		if gate, isThere := laneOf(m).support(m.Position(), func(c cell) bool { return isGate(m.Target(), c) }); isThere {
			send(m, gate, whereTo{})
			return
		}
	}
	r.goOn(m)
}
