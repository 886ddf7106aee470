package general

import (
	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

const travellerColor = sim.Gold

// A phase says how far a module is with its next trip.
type phase uint8

const (
	standing phase = iota
	// A flushing module has done its duties, and waits until its last messages have been delivered.
	flushing
	travelling
)

// A flush is the message that a neighbour answers with flushed. A link keeps its messages in order,
// so the answer shows that all earlier ones have arrived. They would be lost if the sender moved.
type (
	flush   struct{}
	flushed struct{}
)

// leaveIfFree begins the module's next trip, once no other module needs it in its present cell.
func (r *robot) leaveIfFree(m *module) {
	if r.phase != standing || len(r.trips) == 0 {
		return
	}
	trip := &r.trips[0]
	if r.post.carried < trip.Carried || r.post.relayed < trip.Relayed {
		return
	}
	if trip.Steps[0].Hops > 0 && !r.post.canSend(trip.Hops[0]) {
		return
	}

	r.phase = flushing
	for port := range m.Neighbors() {
		r.unflushed |= 1 << port
		m.Send(port, flush{})
	}
}

// OnNeighborRemoved stands for the answer of a neighbour that has moved on.
func (r *robot) OnNeighborRemoved(m *module, port lattice.Port, _ uint64) { r.noteFlushed(m, port) }

// noteFlushed sets off when the last link is clear.
func (r *robot) noteFlushed(m *module, port lattice.Port) {
	r.unflushed &^= 1 << port
	if r.phase == flushing && r.unflushed == 0 {
		r.phase = travelling
		r.askForStep(m)
	}
}

// askForStep sends the next step's query, or takes the step if it waits for nothing.
func (r *robot) askForStep(m *module) {
	trip := &r.trips[0]
	hops := trip.Steps[0].Hops
	if hops == 0 {
		r.takeStep(m)
		return
	}
	sendQuery(m, &query{route: trip.Hops[:hops]})
	trip.Hops = trip.Hops[hops:]
}

// takeStep makes the next move. Only a fault or an edit can have it refused, and the module then stays where it is.
func (r *robot) takeStep(m *module) {
	if r.phase != travelling || m.IsMoving() {
		return
	}
	from := m.Position()
	step := r.trips[0].Steps[0]
	err := m.Take(lattice.Step{
		From:  from,
		To:    step.To.From(from),
		Pivot: step.Pivot.From(from),
		Face:  lattice.Face(step.Face),
	})
	if err != nil {
		m.Logf("stopped at %v: %v", from, err)
	}
}

// OnMoveStarted shows that the module is on a trip.
func (r *robot) OnMoveStarted(m *module) {
	r.isOnTarget = false
	m.SetColor(travellerColor)
}

// OnMoveEnded goes on with the trip, or ends it.
func (r *robot) OnMoveEnded(m *module, err error) {
	if err != nil {
		m.Logf("stopped at %v: %v", m.Position(), err)
		return
	}
	trip := &r.trips[0]
	trip.Steps = trip.Steps[1:]
	if len(trip.Steps) > 0 {
		r.askForStep(m)
		return
	}

	number := trip.Number
	clear(r.trips[:1]) // This frees the trip's memory.
	r.trips = r.trips[1:]
	r.settle(m, number)
}
