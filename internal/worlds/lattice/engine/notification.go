package engine

// A notification is something that the world tells a module. It lies in the low bits of its
// event's order, below a sequence number.
type notification uint8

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

// notify tells a module of a change, if its program wants to hear of it.
func (e *Engine) notify(module uint32, n notification, d detail) {
	if e.wanted[n] {
		e.emit(effect{kind: notifyEffect, notification: n, near: endpointOf(module, 0), subject: uint32(d)})
	}
}

// postNotification posts a notification for the instant of the current changes.
// A module gets those of one instant in the order in which they were posted.
func (e *Engine) postNotification(module uint32, n notification, d detail) {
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
	e.queues[leadIndex].postWithoutMessage(at, module, r, d)
}

// A notificationSet says of each notification whether it is in the set.
type notificationSet [1 << notificationBits]bool

// wanted returns the notifications that need an event. Taps and the ends of moves always do.
func (h *Handlers[M]) wanted() notificationSet {
	return notificationSet{
		tapped:          true,
		neighborAdded:   h.NeighborAdded != nil,
		neighborRemoved: h.NeighborRemoved != nil,
		moveStarted:     h.MoveStarted != nil,
		moveEnded:       true,
		pivotStarted:    h.PivotStarted != nil,
		pivotEnded:      h.PivotEnded != nil,
		addEnded:        h.AddEnded != nil,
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
