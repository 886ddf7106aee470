package reconfigure

import "slices"

// The structure works as a railway's signals do. A traveller's request goes to its pivot,
// and on along the outline through every module that borders the destination. Each keeps
// it for as long as there is traffic ahead. The last sends a grant back the same way.
//
// So a free cell always lies between two travellers, which is the room that a move needs.
// A traveller waits only for those ahead of it, and so the first never waits.

// request asks for one step.
type request struct {
	// detour, unless 0, asks for a step along the road rather than the outline.
	detour detour
	step   step
	// trail lists the cells that the request came through, from the traveller's on.
	trail []cell
}

// grant allows a step. It retraces its request's trail.
type grant struct {
	step  step
	trail []cell
}

// step is where to go, and which module to ask on arriving.
type step struct {
	to, nextPivot cell
}

func (r *robot) hearRequest(m *module, from cell, req request) {
	req.trail = append(req.trail, from)
	if req.detour != 0 {
		// The other lane's gate is the one that can see whether there is room.
		onward := request{step: step{to: across(from, int(req.detour))}, trail: req.trail}
		send(m, across(m.Position(), int(req.detour)), onward)
		return
	}
	r.signal(m, req)
}

// signal holds a request, passes it on, or grants it.
func (r *robot) signal(m *module, req request) {
	l, here, from := laneOf(m), m.Position(), req.trail[len(req.trail)-1]
	if from.Y != here.Y {
		from = left(here)
	}

	// Look clockwise as far as the next module of the structure, and no further: traffic
	// on the other side of a thin beam is not ahead.
	ahead := l.next(here, from)
	for ; ahead != from && !slices.Contains(r.fixed, ahead); ahead = l.next(here, ahead) {
		if r.isTraffic(m, ahead) {
			r.held = append(r.held, req)
			return
		}
	}

	if isPivot := len(req.trail) == 1; isPivot {
		req.step.to = r.destination(m, from)
	}
	if l.touches(here, req.step.to) {
		req.step.nextPivot = here
	}
	if ahead != from && l.borders(ahead, req.step.to) {
		send(m, ahead, req)
	} else {
		r.hearGrant(m, grant{req.step, req.trail})
	}
}

// destination returns where a traveller goes from this module: round it, or, where the
// structure carries straight on, along it. Catoms only ever go round.
func (r *robot) destination(m *module, traveller cell) cell {
	here := m.Position()
	next := laneOf(m).next(here, traveller)
	if slices.Contains(r.fixed, next) {
		return cell{X: traveller.X + next.X - here.X, Y: here.Y, Z: traveller.Z + next.Z - here.Z}
	}
	return next
}

func (r *robot) hearGrant(m *module, g grant) {
	if last := len(g.trail) - 1; last >= 0 {
		send(m, g.trail[last], grant{g.step, g.trail[:last]})
	} else {
		r.takeStep(m, g.step)
	}
}
