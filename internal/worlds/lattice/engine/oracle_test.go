package engine

import (
	"cmp"
	"slices"
)

// The oracle is the plain way to run a world: one list in the order that the manual states, and
// one event at a time. It borrows the engine's rules for what an event does, and none of its
// scheduling: no windows, tiles, sorting, threads or pauses.
type oracle[M any] struct {
	*Engine
	lead   *Worker[M]
	agenda []agendaEntry[M] // sorted, with the next entry last
}

func newOracle[M any](e *Engine) *oracle[M] {
	return &oracle[M]{Engine: e, lead: e.scheduler.(*parallelScheduler[M]).lead}
}

// An agendaEntry is a change of the world or, if change is nil, a module's event.
type agendaEntry[M any] struct {
	at     Time
	change *change
	event  addressedEvent[M]
}

func (a agendaEntry[M]) compare(b agendaEntry[M]) int {
	switch {
	case a.at != b.at:
		return cmp.Compare(a.at, b.at)
	case a.change != nil && b.change != nil:
		return cmp.Or(cmp.Compare(a.change.step, b.change.step), cmp.Compare(a.change.order, b.change.order))
	case a.change != nil:
		return -1
	case b.change != nil:
		return 1
	}
	// The modules of one instant take turns by rank, last module first. The engine finishes each module in turn.
	return cmp.Or(cmp.Compare(a.event.rank, b.event.rank), cmp.Compare(b.event.to, a.event.to))
}

func (o *oracle[M]) add(entry agendaEntry[M]) {
	i, _ := slices.BinarySearchFunc(o.agenda, entry, func(a, b agendaEntry[M]) int { return b.compare(a) })
	o.agenda = slices.Insert(o.agenda, i, entry)
}

func (o *oracle[M]) firstTime() Time {
	if len(o.agenda) == 0 {
		return never
	}
	return o.agenda[len(o.agenda)-1].at
}

// gather moves all that the last step scheduled from the engine's queues to the agenda.
func (o *oracle[M]) gather() {
	o.mergeOutboxes()
	o.lead.far.takeBefore(never, func(at Time, e *addressedEvent[M]) { o.add(agendaEntry[M]{at: at, event: *e}) })
	o.changes.takeBefore(never, func(at Time, c *change) { o.add(agendaEntry[M]{at: at, change: new(*c)}) })
	o.lead.far.base = 0
	o.changes.base = 0

	// With no window open, all that the next step schedules goes to the wheel.
	o.lead.openWindows = 0
	o.lead.limit = 0
}

// run handles all that is due up to until, and leaves the rest where Digest finds it.
func (o *oracle[M]) run(until Time) error {
	for o.gather(); o.failure == nil; o.gather() {
		if o.startAt <= until && o.firstTime() > o.startAt {
			for module := range uint32(o.ensemble.Len()) {
				o.add(agendaEntry[M]{at: o.startAt, event: addressedEvent[M]{to: module, rank: rankOf(startEvent, 0)}})
			}
			o.startAt = never
		}
		if o.firstTime() > until {
			break
		}
		o.runFirst()
	}

	for _, entry := range o.agenda {
		if entry.change != nil {
			*o.changes.push(entry.at) = *entry.change
		} else {
			*o.lead.far.push(entry.at) = entry.event
		}
	}
	return o.failure
}

func (o *oracle[M]) runFirst() {
	last := len(o.agenda) - 1
	entry := o.agenda[last]
	o.agenda = o.agenda[:last]

	w := o.lead
	if entry.change == nil && w.isDead(entry.event.to, keyOf(0, 0, entry.event.rank), entry.event.detail) {
		w.deadEvents--
		return
	}
	w.latest = entry.at
	if entry.change != nil {
		o.beginChanges(entry.at)
		w.openWindows = 0
		o.applyChange(*entry.change)
		return
	}
	w.enterTile(entry.event.to >> w.tileShift)
	// The oracle takes none of the shortcuts.
	w.sendsFast = false
	w.tile.hasSent = true
	w.survey.Forget()
	w.module = entry.event.to
	w.now = entry.at
	w.events++
	w.handle(&event[M]{key: keyOf(0, 0, entry.event.rank), payload: entry.event.payload})
}
