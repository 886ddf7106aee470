package vm

// Event is something that happens to a fact at its home.
type Event uint8

// These are the events. Acted means that an action was performed.
const (
	Stored Event = iota
	Consumed
	Retracted
	Acted
)

// Watcher follows a run that has one thread. Its arguments are valid only during each call.
type Watcher interface {
	// Derived reports that the running module derived or sensed a fact, or took one back.
	Derived(m *Machine, p *Predicate, home Word, args []Word)
	// Happened reports an event on the running module.
	Happened(m *Machine, e Event, p *Predicate, args []Word)
	// NeighborLeft reports that a module is no longer attached to the running one.
	NeighborLeft(m *Machine, neighbor Word)
}

// SetWatcher attaches a watcher. It must be called before the run begins.
func (r *Run) SetWatcher(w Watcher) { r.watcher = w }

// notify tells the watcher of an event. The slice args may go on past the fact's fields.
func (m *Machine) notify(e Event, p *Predicate, args []Word) {
	if m.watcher != nil {
		m.watcher.Happened(m, e, p, args[:len(p.Fields)])
	}
}
