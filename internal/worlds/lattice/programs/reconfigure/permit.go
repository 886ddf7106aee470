package reconfigure

// A traveller needs a permit for each step. Its request goes to its pivot, which works out the
// destination. The request then goes on along the outline, through every module of the structure that
// borders the destination. Each holds it for as long as there is traffic ahead. The last one sends
// a grant back along the same path.
//
// So a free cell always lies between two travellers, which is the room that a move needs.

// A request is the message that asks for one step.
type request struct {
	// detour, unless it is 0, asks for a step along the road rather than along the outline.
	detour detour
	step   step
	// path lists the cells that the request has come through, beginning with the traveller's.
	path []cell
}

// A grant is the message that permits a step. Its path lists the cells that it has yet to go back through.
type grant struct {
	step step
	path []cell
}

// A step says where a traveller goes, and which module it asks when it has arrived.
type step struct {
	to        cell
	nextPivot cell
}

func (r *robot) receiveRequest(m *module, from cell, req request) {
	req.path = append(req.path, from)
	if req.detour == 0 {
		r.handleRequest(m, req)
		return
	}
	// Only the other lane's gate can see whether there is room there.
	lanes := int(req.detour)
	onward := request{step: step{to: across(from, lanes)}, path: req.path}
	send(m, across(m.Position(), lanes), onward)
}

// retryHeldRequests looks at the held requests again, after the traffic around the module has changed.
func (r *robot) retryHeldRequests(m *module) {
	held := r.heldRequests
	r.heldRequests = nil
	for _, req := range held {
		r.handleRequest(m, req)
	}
}

// handleRequest holds a request, passes it on along the outline, or grants it.
func (r *robot) handleRequest(m *module, req request) {
	l := laneOf(m)
	here := m.Position()
	from := req.path[len(req.path)-1]
	if from.Y != here.Y {
		// A traveller from another lane joins the stream as if it came from the left.
		from = left(here)
	}

	// The module looks clockwise as far as the next module of the structure, and no further,
	// because traffic on the other side of a thin beam is not ahead.
	ahead := l.nextClockwise(here, from)
	for ahead != from && !r.isStructure(ahead) {
		if r.isTraffic(m, ahead) {
			r.heldRequests = append(r.heldRequests, req)
			return
		}
		ahead = l.nextClockwise(here, ahead)
	}

	if isPivot := len(req.path) == 1; isPivot {
		req.step.to = r.destination(m, from)
	}
	// The last module on the path that touches the destination is the next pivot.
	if l.areAdjacent(here, req.step.to) {
		req.step.nextPivot = here
	}
	if ahead != from && l.borders(ahead, req.step.to) {
		send(m, ahead, req)
	} else {
		r.forwardGrant(m, grant{step: req.step, path: req.path})
	}
}

// destination returns where a traveller goes from this pivot. It goes round the pivot, unless the
// structure carries straight on, in which case a cube slides along it. Catoms only ever go round.
func (r *robot) destination(m *module, traveller cell) cell {
	here := m.Position()
	next := laneOf(m).nextClockwise(here, traveller)
	if r.isStructure(next) {
		return cell{X: traveller.X + next.X - here.X, Y: here.Y, Z: traveller.Z + next.Z - here.Z}
	}
	return next
}

// forwardGrant sends a grant one cell back along its path. At the end of the path is the traveller, which steps.
func (r *robot) forwardGrant(m *module, g grant) {
	if len(g.path) == 0 {
		r.takeStep(m, g.step)
		return
	}
	last := len(g.path) - 1
	send(m, g.path[last], grant{step: g.step, path: g.path[:last]})
}
