package reconfigure

import (
	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

const travellerColor = sim.Gold

// A settled message tells the neighbours that the sender has become structure.
type settled struct{}

// A trip is the state that only a traveller has.
type trip struct {
	// pivot is the module to ask for the next step, and to move on.
	pivot cell
	// step is the step that is being taken.
	step step
	// detour is the step along the road that a gate has ordered, or 0.
	detour  detour
	goal    cell
	hasGoal bool
	// attempts counts the steps that have been asked for.
	attempts int
}

func (r *robot) startTrip(m *module, pivot cell) {
	r.trip = &trip{pivot: pivot}
	m.SetColor(travellerColor)
	r.continueTrip(m)
}

// continueTrip settles if the traveller is at its goal, and otherwise asks for a step.
func (r *robot) continueTrip(m *module) {
	t := r.trip
	if t.hasGoal && m.Position() == t.goal {
		r.joinStructure(m)
		for _, neighbor := range r.structure {
			send(m, neighbor, settled{})
		}
		return
	}
	t.attempts++
	if t.attempts <= m.Shared().(*limits).maxAttempts {
		send(m, t.pivot, request{detour: t.detour})
	}
}

// takeStep starts a move. It names the pivot, or else the move might use a traveller in the next lane.
func (r *robot) takeStep(m *module, s step) {
	r.trip.step = s
	pivot, _ := m.PortTo(r.trip.pivot)
	if err := m.Move(lattice.Move{To: s.to, Pivot: pivot}); err != nil {
		r.OnMoveEnded(m, err)
	}
}

// OnMoveStarted keeps the metric true: a traveller counts as on the target only while it rests there.
func (r *robot) OnMoveStarted(*module) { r.isOnTarget = false }

// OnMoveEnded asks for the next step, or first for a goal if the traveller has come to stand on a gate.
func (r *robot) OnMoveEnded(m *module, err error) {
	if err != nil {
		// Where streams meet on the road, two travellers may be granted one cell. The loser asks again.
		if pause := m.Shared().(*limits).retryPause; pause > 0 {
			m.SetTimer(pause, nil)
		} else {
			r.continueTrip(m)
		}
		return
	}
	t := r.trip
	t.pivot = t.step.nextPivot
	t.detour = 0
	r.isOnTarget = m.Target().Contains(m.Position())

	if !t.hasGoal {
		isGateCell := func(c cell) bool { return isGate(m.Target(), c) }
		if gateCell, isOnGate := laneOf(m).support(m.Position(), isGateCell); isOnGate {
			send(m, gateCell, whereTo{})
			return
		}
	}
	r.continueTrip(m)
}

// OnTimer ends the pause after a refused move.
func (r *robot) OnTimer(m *module, _ any) { r.continueTrip(m) }
