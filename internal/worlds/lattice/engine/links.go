package engine

// connect links a module that has arrived with all that it can reach.
func (e *Engine) connect(module uint32) {
	ensemble := e.ensemble
	if ensemble.usesRadio {
		e.announceContacts(neighborAdded, module, ensemble.contacts(module, nil)...)
		return
	}
	for _, other := range ensemble.touching(ensemble.Modules.At[module], new([maxPorts]contact)) {
		if len(ensemble.cutPairs) == 0 || !ensemble.cutPairs[pairOf(module, other.module)] {
			near, far := ensemble.facingPorts(module, other.module, other.direction)
			e.emit(effect{kind: linkEffect, near: near, subject: uint32(far)})
		}
	}
}

// disconnect breaks all the links of a module that is about to go.
func (e *Engine) disconnect(module uint32) {
	ensemble := e.ensemble
	if ensemble.usesRadio {
		e.announceContacts(neighborRemoved, module, ensemble.contacts(module, nil)...)
		return
	}
	e.emit(effect{kind: disconnectEffect, near: endpointOf(module, 0)})
}

func (e *Engine) unlinkAll(module uint32) {
	for port, p := range e.ensemble.peersOf(module) {
		if p != unlinked {
			e.unlink(endpointOf(module, port), p.from(module))
		}
	}
}

func (e *Engine) link(a, b endpoint) {
	ensemble := e.ensemble
	generation := e.nextGeneration()
	ensemble.setLink(a, peerAt(b, a.module()), generation)
	ensemble.setLink(b, peerAt(a, b.module()), generation)
	e.announceLink(neighborAdded, a, b)
}

// unlink breaks a link, and empties the queues at both its ends.
func (e *Engine) unlink(a, b endpoint) {
	e.nextGeneration() // a port without a link needs none, but digests depend on the numbering
	e.ensemble.clearLink(a)
	e.ensemble.clearLink(b)
	e.announceLink(neighborRemoved, a, b)
}

// nextGeneration returns a generation for a link, which no message that is on its way carries.
func (e *Engine) nextGeneration() uint32 {
	e.lastGeneration = (e.lastGeneration + 1) % (1 << detailNumberBits)
	return e.lastGeneration
}

// setLink sets one end of a link.
func (e *Ensemble) setLink(end endpoint, p peer, generation uint32) {
	tile := e.tileOf(end.module())
	if tile.generations == nil {
		e.separateRows(end.module() >> e.tileShift)
	}
	slot := e.slotInTile(end)
	tile.rows[slot] = p
	tile.generations[slot] = generation
}

// clearLink unlinks one end of a link.
func (e *Ensemble) clearLink(end endpoint) {
	tile := e.tileOf(end.module())
	if tile.generations == nil {
		e.separateRows(end.module() >> e.tileShift)
	}
	tile.rows[e.slotInTile(end)] = unlinked
	if tile.hasSent { // otherwise its ports are idle, and their memory need not be touched
		e.emptyQueue(tile, end)
	}
}

// emptyQueue makes a port idle, and drops the delayed messages that wait for it.
func (e *Ensemble) emptyQueue(tile *tileState, end endpoint) {
	e.setBusyUntil(end, 0)
	if tile.hasDelayedSends {
		if tile.scheduledAtCut == nil {
			tile.scheduledAtCut = make([]uint64, e.ports<<e.tileShift)
		}
		tile.scheduledAtCut[e.slotInTile(end)] = e.scheduled[end.module()]
	}
	if e.moduleStats != nil {
		e.dropWaiting(end)
	}
}

// announceLink counts a link that came or went, and notifies both its ends.
func (e *Engine) announceLink(n notification, a, b endpoint) {
	if n == neighborAdded {
		e.ensemble.linkCount++
	} else {
		e.ensemble.linkCount--
	}
	if e.wanted[n] {
		e.postNotification(a.module(), n, detailOf(Port(a.port()), b.module()))
		e.postNotification(b.module(), n, detailOf(Port(b.port()), a.module()))
	}
}

// cutLink breaks the link between two modules, and reports whether there was one.
// The pair then stays unlinked, wherever the two move, until it is restored.
func (e *Engine) cutLink(a, b uint32) bool {
	ensemble := e.ensemble
	if ensemble.usesRadio {
		if !ensemble.inContact(a, b) {
			return false
		}
		ensemble.cutPairs[pairOf(a, b)] = true
		e.announceContacts(neighborRemoved, a, b)
		return true
	}

	for port, p := range ensemble.peersOf(a) {
		if far := p.from(a); p != unlinked && far.module() == b {
			ensemble.cutPairs[pairOf(a, b)] = true
			e.unlink(endpointOf(a, port), far)
			return true
		}
	}
	return false
}

// restoreLink undoes cutLink, and reports whether the pair was cut. It links the two if they are still neighbours.
func (e *Engine) restoreLink(a, b uint32) bool {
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
		for _, other := range ensemble.touching(ensemble.Modules.At[a], new([maxPorts]contact)) {
			if other.module == b {
				e.link(ensemble.facingPorts(a, b, other.direction))
			}
		}
	}
	return true
}
