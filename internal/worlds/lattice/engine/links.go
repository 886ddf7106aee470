package engine

import "github.com/myriad/myriad/internal/worlds/lattice/family"

// connect links a module that has arrived with all that it can reach.
func (e *Engine[M]) connect(module uint32) {
	s := e.ensemble
	if s.usesRadio {
		for _, other := range s.contacts(module, nil) {
			e.announce(neighborAdded, peerAt(module, 0), peerAt(other, 0))
		}
		return
	}
	s.touching(s.Modules.At[module], func(direction int, other uint32) {
		if len(s.severed) == 0 || !s.severed[pairOf(module, other)] {
			e.link(s.endsBetween(s.Config.Family, module, other, direction))
		}
	})
}

// endsBetween returns the ports by which a module and its neighbour in a direction face each other.
func (e *Ensemble) endsBetween(f *family.Family, module, other uint32, direction int) (near, far peer) {
	return peerAt(module, f.PortFacing(e.Modules.Orientation[module], direction)),
		peerAt(other, f.PortFacing(e.Modules.Orientation[other], f.Lattice.Opposite(direction)))
}

// disconnect breaks all the links of a module that is about to go.
func (e *Engine[M]) disconnect(module uint32) {
	s := e.ensemble
	if s.usesRadio {
		for _, other := range s.contacts(module, nil) {
			e.announce(neighborRemoved, peerAt(module, 0), peerAt(other, 0))
		}
		return
	}
	for port, far := range s.peersOf(module) {
		if far != vacant {
			e.unlink(peerAt(module, port), far)
		}
	}
}

func (e *Ensemble) slot(end peer) int { return int(end.module())*e.ports + int(end.port()) }

func (e *Engine[M]) link(a, b peer) {
	s := e.ensemble
	s.peers[s.slot(a)], s.peers[s.slot(b)] = b, a
	s.renew(a, b)
	e.announce(neighborAdded, a, b)
}

// unlink breaks a link, and empties the queues at both its ends.
func (e *Engine[M]) unlink(a, b peer) {
	s := e.ensemble
	s.renew(a, b)
	for _, end := range [2]peer{a, b} {
		slot := s.slot(end)
		s.peers[slot], s.busyUntil[slot], s.ends[slot].cutAt = vacant, 0, s.scheduled[end.module()]
		if s.tallies != nil {
			s.tallies[end.module()].forget(Port(end.port()))
		}
	}
	e.announce(neighborRemoved, a, b)
}

// renew drops the messages that are on a link.
func (e *Ensemble) renew(a, b peer) {
	e.generations = (e.generations + 1) % (1 << (32 - portBits))
	e.ends[e.slot(a)].generation, e.ends[e.slot(b)].generation = e.generations, e.generations
}

// announce counts a link that came or went, and tells both its ends.
func (e *Engine[M]) announce(n notice, a, b peer) {
	if n == neighborAdded {
		e.ensemble.links++
	} else {
		e.ensemble.links--
	}
	e.tell(a.module(), n, detailOf(Port(a.port()), b.module()))
	e.tell(b.module(), n, detailOf(Port(b.port()), a.module()))
}

// isLost reports whether an event finds its module stopped, or the link that it used gone.
func (w *Worker[M]) isLost(e *event[M]) bool {
	if w.bodies[w.module].isCrashed {
		return true
	}
	switch links := int(w.module) * w.ports; {
	case e.key.kind() == arrivalEvent && w.usesRadio:
		return !w.inContact(w.module, e.key.order()) || w.bodies[e.key.order()].isCrashed
	case e.key.kind() == arrivalEvent:
		return w.ends[links+int(e.key.order())].generation != e.detail.number()
	case e.key.kind() == departureEvent && !w.usesRadio:
		scheduled := w.scheduled[w.module]
		heldAt := scheduled - uint64(uint32(scheduled)-e.key.order()) // the event has only the count's low half
		return heldAt <= w.ends[links+int(e.detail.port())].cutAt
	}
	return false
}
