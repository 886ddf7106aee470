package vm

import (
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// messageSize is the size of any fact on a link, in bytes.
const messageSize = 17

// These stand in place of a predicate.
const (
	// refusalPauseOver is the timer that follows a refused move.
	refusalPauseOver = -1
	// linkReset takes back all the persistent facts that have come over a link.
	linkReset = -2
)

// A message is a fact on a link, or a delayed fact in a timer. Digests depend on the order of its fields.
type message struct {
	// predicate is an index of Program.Predicates, or one of the constants above.
	predicate int32
	// sign is 1 for a derivation, and -1 for a retraction.
	sign int32
	home Word
	// args holds the fields, unless there are too many. Then longArgs holds them all.
	args     [3]Word
	longArgs *[]Word
}

func newMessage(p *Predicate, sign int32, home Word, args []Word) message {
	msg := message{predicate: int32(p.index), sign: sign, home: home}
	for i := range min(len(args), len(msg.args)) {
		msg.args[i] = args[i]
	}
	if len(args) > len(msg.args) {
		msg.longArgs = new(slices.Clone(args))
	}
	return msg
}

// unpack returns the fact in a message.
func (r *Run) unpack(msg *message) (*Predicate, []Word) {
	p := r.Predicates[msg.predicate]
	if msg.longArgs != nil {
		return p, *msg.longArgs
	}
	return p, msg.args[:len(p.Fields)]
}

// send sends a fact to its home, which must be attached. A retraction is dropped without a warning,
// because a module that has left has retracted the fact by itself.
func (m *Machine) send(msg message) {
	p := m.Predicates[msg.predicate]
	words := m.table(neighborTable).words
	for row := 0; row < len(words); row += neighborWidth {
		if m.Self+words[row] != msg.home {
			continue
		}
		port := m.neighborOf(words[row:]).port
		if m.messenger.SendWith(port, msg, &p.sendOptions) {
			if !p.IsLinear && !p.IsAction {
				m.usedPorts = append(m.usedPorts, port)
			}
			return
		}
	}
	if msg.sign > 0 {
		m.warn("it drops %s, since that module is not attached", m.describe(msg))
	}
}

// resetLink is called when the running module hears that a link is gone. If the link was cut and
// restored within this instant, then what the module sent before it heard has gone over the new
// link. It is about to derive all that again, so the neighbour must not count the first copies.
func (m *Machine) resetLink(n neighbor) {
	id, isLinked := m.host.NeighborID(m.host.Index(), n.port)
	if m.resetsLinks && isLinked && id == n.id && slices.Contains(m.usedPorts, n.port) {
		m.messenger.SendWith(n.port, message{predicate: linkReset, home: id}, &engine.SendOptions{Size: messageSize})
	}
}

// receive handles a message from a neighbour.
func (m *Machine) receive(from engine.Port, msg *message) {
	if msg.home != m.Self {
		// If a module is replaced within one instant, its neighbour may send a fact to the port
		// before it has heard of the change. That fact is not for the newcomer.
		return
	}
	if msg.predicate == linkReset {
		m.retractAllFrom(from)
		return
	}
	p, args := m.unpack(msg)
	if p.IsAction {
		m.accept(p, msg.sign, from, args)
		return
	}
	// No other fact is waiting, so this one needs no queue.
	m.dequeued = append(appendFew(m.dequeued[:0], args), Word(from))
	m.store(p, msg.sign, m.dequeued)
}

// handleTimer delivers a fact whose delay is over, or ends the pause after a refused move.
func (m *Machine) handleTimer(msg message) {
	switch {
	case msg.predicate == refusalPauseOver:
		m.finishMove()
	case msg.home == m.Self:
		p, args := m.unpack(&msg)
		m.accept(p, msg.sign, engine.NoPort, args)
	default:
		m.send(msg)
	}
}

// describe returns a message in words, for logs and the viewer.
func (r *Run) describe(msg message) string {
	switch msg.predicate {
	case refusalPauseOver:
		return "the end of a refused move"
	case linkReset:
		return "no longer any fact from this link"
	}
	p, args := r.unpack(&msg)
	fact := r.FormatFact(p, msg.home, args)
	if msg.sign < 0 {
		return "no longer " + fact
	}
	return fact
}
