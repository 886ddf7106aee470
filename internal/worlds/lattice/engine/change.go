package engine

import (
	"cmp"
	"slices"
)

// A change alters the world's shape. Changes are made between windows, on one thread,
// before the modules' events of the same instant. So while a window runs, the shape stands still.
type change struct {
	step   step
	order  uint64 // the mover's id, or the command's place in the scenario
	module uint32
}

// A step orders the changes of one instant. What frees cells and pivots comes before the decisions.
type step uint8

const (
	commandStep step = iota
	leaveStep
	landStep
	endStep
	decideStep
)

// changer is the engine's state for making changes.
type changer struct {
	changes  wheel[change]
	due      []change
	scenario []order
	instant  Time   // of the changes being made
	notices  uint32 // posted at that instant
}

func (e *Engine[M]) makeDynamic() {
	if e.ensemble.dynamics == nil {
		e.ensemble.detach()
		for _, w := range e.workers {
			w.isPlain = false
		}
	}
}

// beginChanges readies the engine to change the world at an instant that has not run yet.
func (e *Engine[M]) beginChanges(at Time) {
	if e.makeDynamic(); at != e.instant && at > Micros(e.ensemble.Config.Family.StartTime)+1 { // taps before then share an instant
		e.notices = 0
	}
	e.instant = at
	// No worker is reading the current window's frame, so notices can go straight to it.
	e.workers[0].unseal(e.window)
}

func (e *Engine[M]) makeChanges(at Time) {
	e.beginChanges(at)
	e.due = e.due[:0]
	e.changes.takeBefore(at+1, func(_ Time, c *change) { e.due = append(e.due, *c) })
	slices.SortFunc(e.due, func(a, b change) int {
		if a.step != b.step {
			return cmp.Compare(a.step, b.step)
		}
		return cmp.Compare(a.order, b.order)
	})
	lead := e.workers[0]
	lead.latest = max(lead.latest, at)
	for i := 0; i < len(e.due) && e.failure == nil; i++ {
		e.failure = e.makeChange(e.due[i])
	}
}

func (e *Engine[M]) makeChange(c change) (err error) {
	switch {
	case c.step == commandStep:
		e.workers[0].events++
		_, err = e.obey(&e.scenario[c.order])
	case !e.ensemble.IsRemoved(int(c.module)):
		err = e.advanceMove(c.module, c.step)
	}
	return err
}

// A notice is something that the world tells a module.
type notice uint32

const (
	tapped notice = iota
	neighborAdded
	neighborRemoved
	moveStarted
	moveEnded
	pivotStarted
	pivotEnded

	noticeBits = 4
)

// tell posts a notice for the instant of the change. A module hears those of one instant in the order told.
func (e *Engine[M]) tell(module uint32, n notice, d detail) {
	if !e.workers[0].handlers.hears(n) { // before the module's memory is touched
		return
	}
	at, b := e.instant, &e.ensemble.bodies[module]
	// A module that has yet to start will see its links for itself.
	isUnborn := e.startAt != never || b.bornAt == at
	switch {
	case b.isCrashed, n != tapped && isUnborn:
		return
	case e.startAt != never: // the tap waits for the start
		at = e.startAt + 1
	}
	e.notices++
	lead, r := e.workers[0], rankOf(noticeEvent, e.notices<<noticeBits|uint32(n))
	lead.tracer.blame(at, module, r)
	*lead.post(at, module, r) = payload[M]{detail: d}
}

func (h *Handlers[M]) hears(n notice) bool {
	switch n {
	case neighborAdded:
		return h.NeighborAdded != nil
	case neighborRemoved:
		return h.NeighborRemoved != nil
	case moveStarted:
		return h.MoveStarted != nil
	case pivotStarted:
		return h.PivotStarted != nil
	case pivotEnded:
		return h.PivotEnded != nil
	default:
		return true
	}
}

func (w *Worker[M]) hear(n notice, d detail) {
	h, port := &w.handlers, d.port()
	switch n {
	case tapped:
		if h.Tap == nil {
			w.Logf("tapped")
		} else {
			h.Tap(port)
		}
	case neighborAdded, neighborRemoved:
		if w.usesRadio {
			port = Port(d.number())
		}
		if id := w.Modules.ID(int(d.number())); n == neighborAdded {
			h.NeighborAdded(port, id)
		} else {
			h.NeighborRemoved(port, id)
		}
	case moveStarted:
		h.MoveStarted()
	case moveEnded:
		if w.asked[w.module] = false; h.MoveEnded != nil {
			h.MoveEnded(Refusal(d.number()))
		}
	case pivotStarted:
		h.PivotStarted(port)
	case pivotEnded:
		h.PivotEnded(port)
	}
}

// begin starts the running module's program, and tells it of its first links.
func (w *Worker[M]) begin() {
	if w.handlers.Start(); w.handlers.NeighborAdded == nil {
		return
	}
	w.EachNeighbor(int(w.module), func(port Port, id uint64) bool {
		w.handlers.NeighborAdded(port, id)
		return true
	})
}
