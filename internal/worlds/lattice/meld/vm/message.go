package vm

import (
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// messageSize is the size of any fact on a link, in bytes.
const messageSize = 17

// A message is a fact on a link, or a delayed fact in a timer. Digests depend on the order of its fields.
type message struct {
	// predicate is an index of Program.Predicates, or refusalPauseOver.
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
	copy(msg.args[:], args)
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
	label := m.Predicates[msg.predicate].Name
	for _, neighbor := range m.node.neighbors {
		if neighbor.id != msg.home {
			continue
		}
		isSent := m.worker.SendWith(neighbor.port, msg, &engine.SendOptions{Size: messageSize, Label: label})
		if isSent {
			return
		}
	}
	if msg.sign > 0 {
		m.warn("it drops %s, since that module is not attached", m.describe(msg))
	}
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
	if msg.predicate == refusalPauseOver {
		return "the end of a refused move"
	}
	p, args := r.unpack(&msg)
	fact := r.FormatFact(p, msg.home, args)
	if msg.sign < 0 {
		return "no longer " + fact
	}
	return fact
}
