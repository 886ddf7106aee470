package engine

import (
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// With a radio, a port is the index of a peer, and a module has one transmitter, whose state
// lies where that of port 0 would. Contacts follow from positions, and are not stored.

// inContact reports whether two robots hear each other. The second may be any number.
func (e *Ensemble) inContact(a, b uint32) bool { return e.reachesFrom(e.Modules.At[a], a, b) }

// reachesFrom reports whether robot a, if it stood in a cell, would hear robot b.
func (e *Ensemble) reachesFrom(cell grid.Cell, a, b uint32) bool {
	if a == b || int(b) >= e.Len() {
		return false
	}
	if d := e.dynamics; d != nil && (d.bodies[a].isRemoved || d.bodies[b].isRemoved || d.cutPairs[pairOf(a, b)]) {
		return false
	}
	return e.linkModel.Radio.Reaches(cell, e.Modules.At[b])
}

// contacts appends the robots that one hears to found, in order.
func (e *Ensemble) contacts(module uint32, found []uint32) []uint32 {
	return e.contactsFrom(e.Modules.At[module], module, found)
}

// contactCount returns how many robots one hears.
func (e *Ensemble) contactCount(module uint32) int {
	hearsAll := e.linkModel.Radio.IsUnlimited() && (e.dynamics == nil || len(e.cutPairs) == 0)
	if hearsAll && !e.IsRemoved(int(module)) {
		return e.Count() - 1
	}
	return len(e.contacts(module, nil))
}

// contactsFrom is contacts for a robot that stood in a cell. It searches the cells in range,
// or all robots if those are fewer.
func (e *Ensemble) contactsFrom(cell grid.Cell, module uint32, found []uint32) []uint32 {
	g := e.Config.Grid
	bounds := e.linkModel.Radio.Bounds(g.Position(cell))
	if x, y, z := g.Span(bounds); e.linkModel.Radio.IsUnlimited() || x*y*z > float64(e.Len()) {
		for other := range uint32(e.Len()) {
			if e.reachesFrom(cell, module, other) {
				found = append(found, other)
			}
		}
		return found
	}

	cursor := e.Modules.Index.Cursor()
	first := len(found)
	for row := range g.RowsIn(bounds) {
		for i := range row.Count {
			// An empty or reserved cell gives a number that no robot has.
			if other := uint32(cursor.Get(row.Cell(i))); e.reachesFrom(cell, module, other) {
				found = append(found, other)
			}
		}
	}
	slices.Sort(found[first:])
	return found
}

// findReceivers lists the robots from first to end-1, but for one, that hear the running one.
// The list is valid until the next call.
func (h *Host) findReceivers(first, end, except Port) []uint32 {
	h.receivers = h.receivers[:0]
	if end-first > 1 {
		h.receivers = h.contacts(h.module, h.receivers)
	} else if h.inContact(h.module, uint32(first)) {
		h.receivers = append(h.receivers, uint32(first))
	}
	return slices.DeleteFunc(h.receivers, func(peer uint32) bool { return Port(peer) == except })
}

// transmitByRadio is transmit for a radio: one transfer reaches all the peers from first to end-1, but for one.
func (w *Worker[M]) transmitByRadio(first, end, except Port, size uint32, msg M) int {
	receivers := w.findReceivers(first, end, except)
	if len(receivers) == 0 {
		return 0
	}

	arrival := w.occupy(endpointOf(w.module, 0), size)
	if w.moduleStats != nil {
		w.countSends(len(receivers))
	}

	for _, peer := range receivers {
		if w.tracer != nil {
			w.traceMessage(true, Port(peer), msg)
		}
		if w.drawLoss() {
			continue
		}
		w.tracer.recordCause(arrival, peer, rankOf(arrivalEvent, w.module))
		*w.post(arrival, peer, rankOf(arrivalEvent, w.module)) = payload[M]{msg: msg}
	}
	return len(receivers)
}

// A delayedSend names a delayed radio message. Its peer does not fit in its event, and is stored under this key.
type delayedSend struct{ module, sequence uint32 }

// storeDelayedPeer stores the peer of the delayed message that a module has just scheduled.
func (e *Ensemble) storeDelayedPeer(module uint32, peer Port) {
	tile := e.tileOf(module)
	if tile.delayedPeers == nil {
		tile.delayedPeers = map[delayedSend]Port{}
	}
	tile.delayedPeers[delayedSend{module: module, sequence: uint32(e.scheduled[module])}] = peer
}

func (e *Ensemble) takeDelayedPeer(module, sequence uint32) Port {
	peers := e.tileOf(module).delayedPeers
	send := delayedSend{module: module, sequence: sequence}
	peer := peers[send]
	delete(peers, send)
	return peer
}

// announceContacts tells a robot and each of the given peers that their contact has come or gone.
func (e *Engine) announceContacts(n notification, module uint32, peers ...uint32) {
	for _, other := range peers {
		e.announceLink(n, endpointOf(module, 0), endpointOf(other, 0))
	}
}

// updateContacts announces the contacts that a robot has lost and gained by moving from a cell.
func (e *Engine) updateContacts(module uint32, from grid.Cell) {
	if e.ensemble.linkModel.Radio.IsUnlimited() {
		return
	}
	before := e.ensemble.contactsFrom(from, module, nil)
	after := e.ensemble.contacts(module, nil)
	announceMissing := func(n notification, peers, others []uint32) {
		for _, peer := range peers {
			if _, isInBoth := slices.BinarySearch(others, peer); !isInBoth {
				e.announceContacts(n, module, peer)
			}
		}
	}
	announceMissing(neighborRemoved, before, after)
	announceMissing(neighborAdded, after, before)
}
