package engine

// connect links a module that has arrived with all that it can reach.
func (e *Engine[M]) connect(module uint32) {
	ensemble := e.ensemble
	if ensemble.usesRadio {
		e.announceContacts(neighborAdded, module, ensemble.contacts(module, nil)...)
		return
	}
	ensemble.eachTouching(ensemble.Modules.At[module], func(direction int, other uint32) {
		if len(ensemble.cutPairs) == 0 || !ensemble.cutPairs[pairOf(module, other)] {
			e.link(ensemble.facingPorts(module, other, direction))
		}
	})
}

// disconnect breaks all the links of a module that is about to go.
func (e *Engine[M]) disconnect(module uint32) {
	ensemble := e.ensemble
	if ensemble.usesRadio {
		e.announceContacts(neighborRemoved, module, ensemble.contacts(module, nil)...)
		return
	}
	for port, far := range ensemble.peersOf(module) {
		if far != unlinked {
			e.unlink(endpointOf(module, port), far)
		}
	}
}

// facingPorts returns the ports by which a module and its neighbour in a direction face each other.
func (e *Ensemble) facingPorts(module, other uint32, direction int) (near, far endpoint) {
	f := e.Config.Family
	near = endpointOf(module, f.PortFacing(e.Modules.Orientation[module], direction))
	far = endpointOf(other, f.PortFacing(e.Modules.Orientation[other], f.Lattice.Opposite(direction)))
	return near, far
}

func (e *Ensemble) slotOf(end endpoint) int { return int(end.module())*e.ports + int(end.port()) }

func (e *Engine[M]) link(a, b endpoint) {
	ensemble := e.ensemble
	ensemble.peers[ensemble.slotOf(a)] = b
	ensemble.peers[ensemble.slotOf(b)] = a
	ensemble.dropMessagesOn(a, b)
	e.announceLink(neighborAdded, a, b)
}

// unlink breaks a link, and empties the queues at both its ends.
func (e *Engine[M]) unlink(a, b endpoint) {
	ensemble := e.ensemble
	ensemble.dropMessagesOn(a, b)
	for _, end := range [2]endpoint{a, b} {
		slot := ensemble.slotOf(end)
		ensemble.peers[slot] = unlinked
		ensemble.busyUntil[slot] = 0
		ensemble.portStates[slot].scheduledAtCut = ensemble.scheduled[end.module()]
		if ensemble.moduleStats != nil {
			ensemble.moduleStats[end.module()].clearQueue(Port(end.port()))
		}
	}
	e.announceLink(neighborRemoved, a, b)
}

// dropMessagesOn gives a link a new generation, so that the messages that are on it never arrive.
func (e *Ensemble) dropMessagesOn(a, b endpoint) {
	e.lastGeneration = (e.lastGeneration + 1) % (1 << detailNumberBits)
	e.portStates[e.slotOf(a)].generation = e.lastGeneration
	e.portStates[e.slotOf(b)].generation = e.lastGeneration
}

// announceLink counts a link that came or went, and notifies both its ends.
func (e *Engine[M]) announceLink(n notification, a, b endpoint) {
	if n == neighborAdded {
		e.ensemble.linkCount++
	} else {
		e.ensemble.linkCount--
	}
	e.notify(a.module(), n, detailOf(Port(a.port()), b.module()))
	e.notify(b.module(), n, detailOf(Port(b.port()), a.module()))
}

// cutLink breaks the link between two modules, and reports whether there was one.
// The pair then stays unlinked, wherever the two move, until it is restored.
func (e *Engine[M]) cutLink(a, b uint32) bool {
	ensemble := e.ensemble
	if ensemble.usesRadio {
		if !ensemble.inContact(a, b) {
			return false
		}
		ensemble.cutPairs[pairOf(a, b)] = true
		e.announceContacts(neighborRemoved, a, b)
		return true
	}

	for port, far := range ensemble.peersOf(a) {
		if far != unlinked && far.module() == b {
			ensemble.cutPairs[pairOf(a, b)] = true
			e.unlink(endpointOf(a, port), far)
			return true
		}
	}
	return false
}

// restoreLink undoes cutLink, and reports whether the pair was cut. It links the two if they are still neighbours.
func (e *Engine[M]) restoreLink(a, b uint32) bool {
	ensemble := e.ensemble
	if !ensemble.cutPairs[pairOf(a, b)] {
		return false
	}
	delete(ensemble.cutPairs, pairOf(a, b))

	if ensemble.usesRadio {
		if ensemble.inContact(a, b) {
			e.announceContacts(neighborAdded, a, b)
		}
	} else if ensemble.bodies[a].phase != inTransit {
		ensemble.eachTouching(ensemble.Modules.At[a], func(direction int, other uint32) {
			if other == b {
				e.link(ensemble.facingPorts(a, b, direction))
			}
		})
	}
	return true
}
