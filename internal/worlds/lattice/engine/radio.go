package engine

import (
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
)

// With radio, a port is the index of a peer, and a module has one transmitter, whose
// state lies where that of port 0 would. Contacts follow from positions, and are not stored.

func (e *Ensemble) inContact(a, b uint32) bool {
	if a == b || int(b) >= e.Len() {
		return false
	}
	if d := e.dynamics; d != nil && (d.bodies[a].isRemoved || d.bodies[b].isRemoved || d.severed[pairOf(a, b)]) {
		return false
	}
	gap := e.Modules.At[a].Sub(e.Modules.At[b])
	x, y, z := int64(gap.X), int64(gap.Y), int64(gap.Z)
	return float64(x*x+y*y+z*z) <= e.radioRange*e.radioRange
}

// contacts appends the modules that one can reach, in order. It searches the cells in range, or all modules if those are fewer.
func (e *Ensemble) contacts(module uint32, found []uint32) []uint32 {
	g, reach := e.Config.Grid, portable.Vec{e.radioRange, e.radioRange, e.radioRange}
	center := g.Position(e.Modules.At[module])
	around := portable.Box{Low: center.Sub(reach), High: center.Add(reach)}
	if x, y, z := g.Span(around); math.IsInf(e.radioRange, 1) || x*y*z > float64(e.Len()) {
		for other := range uint32(e.Len()) {
			if e.inContact(module, other) {
				found = append(found, other)
			}
		}
		return found
	}
	cursor, first := e.Modules.Index.Cursor(), len(found)
	for row := range g.RowsIn(around) {
		for i := range row.Count {
			if other := uint32(cursor.Get(row.Cell(i))); e.inContact(module, other) { // no module has an empty or reserved cell's number
				found = append(found, other)
			}
		}
	}
	slices.Sort(found[first:])
	return found
}

// radiate is transmit for radio: one transfer reaches all the peers from first up to end, but for one.
func (w *Worker[M]) radiate(first, end, except Port, size uint32, msg M) int {
	if w.listeners = w.listeners[:0]; end-first > 1 {
		w.listeners = w.contacts(w.module, w.listeners)
	} else if w.inContact(w.module, uint32(first)) {
		w.listeners = append(w.listeners, uint32(first))
	}
	if w.listeners = slices.DeleteFunc(w.listeners, func(peer uint32) bool { return Port(peer) == except }); len(w.listeners) == 0 {
		return 0
	}
	begin := max(w.now, w.busyUntil[w.module])
	at := min(begin, endOfTime) + w.drawTransferTime(0, size) + w.drawJitter()
	if w.busyUntil[w.module] = at; w.tallies != nil {
		w.tallySend(0, begin, len(w.listeners))
	}
	for _, peer := range w.listeners {
		if w.traceMessage(true, Port(peer), msg); !w.drawLoss() {
			w.tracer.blame(at, peer, rankOf(arrivalEvent, w.module))
			*w.post(at, peer, rankOf(arrivalEvent, w.module)) = payload[M]{msg: msg}
		}
	}
	return len(w.listeners)
}

// heldKey names a delayed radio message, whose peer does not fit in its event.
type heldKey struct{ module, order uint32 }

func (e *Ensemble) holdFor(module uint32, peer Port) {
	r := &e.rarities[module>>e.tileShift]
	if r.held == nil {
		r.held = map[heldKey]Port{}
	}
	r.held[heldKey{module, uint32(e.scheduled[module])}] = peer
}

func (e *Ensemble) takeHeld(module, order uint32) Port {
	held, key := e.rarities[module>>e.tileShift].held, heldKey{module, order}
	defer delete(held, key)
	return held[key]
}

// retune tells a robot that has moved, and its old and new contacts, of the difference.
func (e *Engine[M]) retune(module uint32, before []uint32) {
	after := e.ensemble.contacts(module, nil)
	announce := func(n notice, peers, unless []uint32) {
		for _, other := range peers {
			if _, both := slices.BinarySearch(unless, other); !both {
				e.announce(n, peerAt(module, 0), peerAt(other, 0))
			}
		}
	}
	announce(neighborRemoved, before, after)
	announce(neighborAdded, after, before)
}
