package general

import (
	"github.com/myriad/myriad/internal/worlds/lattice/programs/reconfigure/planner"
	"github.com/myriad/myriad/lattice"
)

// A query is the message that asks for the right of way. It is sent by pointer, which saves an
// allocation for each hop, and only the module that has it may use it.
type query struct {
	// route holds the rest of its route, beginning with the hop that brings it to the receiver.
	route []planner.Hop
}

// An arrival is the message that tells a neighbour which trip has brought the sender to its cell.
type arrival struct {
	trip    int32
	isReply bool
}

// A post is what a module keeps while it stands in one cell. The zero value suits the start.
type post struct {
	// arrival is the number of the trip that brought the module here, or 0.
	arrival int32
	// arrivals holds the same number for each neighbour, by direction, as far as it has been announced.
	arrivals [planner.MaxDirections]int32
	// carried counts the steps made on this module, and relayed the queries and parcels that it has handled.
	carried, relayed int32
	held             []*query
}

// canSend reports whether the receiver of a hop has come to its cell.
func (p *post) canSend(hop planner.Hop) bool { return p.arrivals[hop.Direction] >= hop.Arrival }

// receiveQuery takes the next step if the query is the module's own, and otherwise passes it on or holds it.
func (r *robot) receiveQuery(m *module, q *query) {
	if len(q.route) == 1 {
		r.takeStep(m)
		return
	}
	if !r.relayIfDue(m, q) {
		r.post.held = append(r.post.held, q)
	}
	r.leaveIfFree(m)
}

// relayIfDue passes a query on, unless it has something to wait for here.
func (r *robot) relayIfDue(m *module, q *query) bool {
	if r.post.carried < q.route[0].Carried || !r.post.canSend(q.route[1]) {
		return false
	}
	q.route = q.route[1:]
	sendQuery(m, q)
	r.post.relayed++
	return true
}

// retryHeld passes on the queries whose wait is over. That may also free the module to leave.
func (r *robot) retryHeld(m *module) {
	stillHeld := r.post.held[:0]
	for _, q := range r.post.held {
		if !r.relayIfDue(m, q) {
			stillHeld = append(stillHeld, q)
		}
	}
	clear(r.post.held[len(stillHeld):])
	r.post.held = stillHeld
	r.leaveIfFree(m)
}

// OnPivotEnded counts a step that has been made on this module.
func (r *robot) OnPivotEnded(m *module, _ lattice.Port) {
	r.post.carried++
	r.retryHeld(m)
}

// settle ends a trip, and tells the new neighbours.
func (r *robot) settle(m *module, trip int32) {
	r.phase = standing
	r.post = post{arrival: trip}
	r.showPlace(m)
	m.Broadcast(arrival{trip: trip})
	r.leaveIfFree(m)
}

// receiveArrival notes a neighbour's arrival, and tells a newcomer of the module's own.
func (r *robot) receiveArrival(m *module, from lattice.Port, msg arrival) {
	if r.phase != standing {
		return
	}
	for direction := range m.Lattice().Directions() {
		if m.Lattice().Neighbor(m.Position(), direction) == m.CellAt(from) {
			r.post.arrivals[direction] = msg.trip
		}
	}
	if !msg.isReply && r.post.arrival != 0 {
		m.Send(from, arrival{trip: r.post.arrival, isReply: true})
	}
	r.retryHeld(m)
}

// sendQuery sends a query on its first hop. Routes name directions, since a catom's ports turn as it rolls.
func sendQuery(m *module, q *query) {
	port, _ := m.PortTo(m.Lattice().Neighbor(m.Position(), int(q.route[0].Direction)))
	m.SendWith(port, q, sized(hopSize*len(q.route)))
}
