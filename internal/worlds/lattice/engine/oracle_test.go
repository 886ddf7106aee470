package engine

import (
	"cmp"
	stdheap "container/heap"
)

// The oracle is the plain way to run a world: one heap, one event at a time, in the
// order that the docs state. It borrows the engine's rules for what an event does, and
// none of its schedule: no windows, tiles, sorting, threads or pauses.
type oracle[M any] struct {
	*Engine[M]
	agenda agenda[M]
}

// An entry is a change of the world or, without one, a module's event.
type entry[M any] struct {
	at     Time
	change *change
	letter letter[M]
}

type agenda[M any] []entry[M]

func (a agenda[M]) Len() int      { return len(a) }
func (a agenda[M]) Swap(i, j int) { a[i], a[j] = a[j], a[i] }
func (a *agenda[M]) Push(e any)   { *a = append(*a, e.(entry[M])) }

func (a *agenda[M]) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}

func (a agenda[M]) Less(i, j int) bool {
	x, y := &a[i], &a[j]
	switch {
	case x.at != y.at:
		return x.at < y.at
	case x.change != nil && y.change != nil:
		return cmp.Or(cmp.Compare(x.change.step, y.change.step), cmp.Compare(x.change.order, y.change.order)) < 0
	case x.change != nil || y.change != nil:
		return x.change != nil
	}
	// Modules of one instant take turns by rank, the opposite of the engine, which finishes each module first.
	return cmp.Or(cmp.Compare(x.letter.rank, y.letter.rank), cmp.Compare(y.letter.to, x.letter.to)) < 0
}

// gather moves all that the last step scheduled from the engine's queues to the heap.
func (o *oracle[M]) gather() {
	w := o.workers[0]
	o.collect()
	w.far.takeBefore(never, func(at Time, l *letter[M]) { stdheap.Push(&o.agenda, entry[M]{at: at, letter: *l}) })
	o.changes.takeBefore(never, func(at Time, c *change) { stdheap.Push(&o.agenda, entry[M]{at: at, change: new(*c)}) })
	w.far.base, o.changes.base = 0, 0
}

// run handles all that is due up to until, and leaves the rest where Digest finds it.
func (o *oracle[M]) run(until Time) error {
	w := o.workers[0]
	for o.gather(); o.failure == nil; o.gather() {
		w.openWindows, w.limit = 0, 0 // so everything scheduled goes to the far queue
		if o.startAt <= until && (len(o.agenda) == 0 || o.agenda[0].at > o.startAt) {
			for module := range uint32(o.ensemble.Len()) {
				stdheap.Push(&o.agenda, entry[M]{at: o.startAt, letter: letter[M]{to: module, rank: rankOf(startEvent, 0)}})
			}
			o.startAt = never
		}
		if len(o.agenda) == 0 || o.agenda[0].at > until {
			break
		}
		o.step(stdheap.Pop(&o.agenda).(entry[M]))
	}
	for _, e := range o.agenda {
		if e.change != nil {
			*o.changes.push(e.at) = *e.change
		} else {
			*w.far.push(e.at) = e.letter
		}
	}
	return o.failure
}

func (o *oracle[M]) step(e entry[M]) {
	w := o.workers[0]
	if w.latest = e.at; e.change != nil {
		o.beginChanges(e.at)
		w.openWindows = 0
		o.failure = o.makeChange(*e.change)
		return
	}
	w.module, w.now = e.letter.to, e.at
	w.events++
	w.handle(&event[M]{keyOf(0, 0, e.letter.rank), e.letter.payload})
}
