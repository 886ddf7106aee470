package engine

// A notification is something that the world tells a module. It lies in the low bits of its
// event's order, below a sequence number.
type notification uint32

const (
	tapped          notification = iota // the detail holds the face
	neighborAdded                       // the detail holds the port and the neighbour's index
	neighborRemoved                     // the detail holds the same
	moveStarted
	moveEnded    // the detail holds the Refusal
	pivotStarted // the detail holds the port that faces the mover
	pivotEnded   // the detail holds the same
	addEnded     // the detail holds the new module's index plus one, or 0 if it was refused
)

const notificationBits = 4

func (k key) notification() notification { return notification(k.order() & (1<<notificationBits - 1)) }

// notify posts a notification for the instant of the current changes.
// A module gets those of one instant in the order in which they were posted.
func (e *Engine[M]) notify(module uint32, n notification, d detail) {
	// This test comes first, since it reads none of the module's memory.
	if !e.lead.handlers.wants(n) {
		return
	}
	isBeforeStart := e.startAt != never
	// A module that has yet to start will see its links for itself.
	hasYetToStart := isBeforeStart || e.ensemble.wasAddedAt(module, e.instant)
	if e.ensemble.IsCrashed(int(module)) || hasYetToStart && n != tapped {
		return
	}

	at := e.instant
	if isBeforeStart {
		at = e.startAt + 1 // a tap waits until the programs have started
	}
	e.notificationCount++
	r := rankOf(notificationEvent, e.notificationCount<<notificationBits|uint32(n))
	e.lead.tracer.recordCause(at, module, r)
	*e.lead.post(at, module, r) = payload[M]{detail: d}
}

// wants reports whether a notification needs an event. Taps and the ends of moves always do.
func (h *Handlers[M]) wants(n notification) bool {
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
	case addEnded:
		return h.AddEnded != nil
	default:
		return true
	}
}

// handleNotification calls the running module's handler, which notify has made sure is needed.
func (w *Worker[M]) handleNotification(n notification, d detail) {
	h := &w.handlers
	switch n {
	case tapped:
		if h.Tap == nil {
			w.Logf("tapped")
		} else {
			h.Tap(d.port())
		}
	case neighborAdded:
		h.NeighborAdded(w.notifiedNeighbor(d))
	case neighborRemoved:
		h.NeighborRemoved(w.notifiedNeighbor(d))
	case moveStarted:
		h.MoveStarted()
	case moveEnded:
		w.awaitsMove[w.module] = false
		if h.MoveEnded != nil {
			h.MoveEnded(Refusal(d.number()))
		}
	case pivotStarted:
		h.PivotStarted(d.port())
	case pivotEnded:
		h.PivotEnded(d.port())
	case addEnded:
		h.AddEnded(w.addedID(d))
	}
}

// notifiedNeighbor returns the port and the id of the neighbour that a notification is about.
func (e *Ensemble) notifiedNeighbor(d detail) (Port, uint64) {
	other := d.number()
	if e.usesRadio {
		return Port(other), e.idOf(other)
	}
	return d.port(), e.idOf(other)
}

// addedID returns the id of the new module that a notification is about, or 0 if none was added.
func (e *Ensemble) addedID(d detail) uint64 {
	if d.number() == 0 {
		return 0
	}
	return e.idOf(d.number() - 1)
}
