package vm

import (
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// The head of a linear fact's row. That of a persistent one counts its derivations.
const (
	Gone Word = iota
	Present
	// Held is the mark of a rule that is matching it.
	Held
)

// A support is a derivation that came through a port, or else one of an aggregate. Its row has the port as one more field.
// Its head counts in the low half, and has its serial number in the high.

func (p *Predicate) supportShape() shape { return shape{p.Width() + 1, -1} }

func (p *Predicate) shape() shape {
	if p.Fold != None {
		return shape{p.Width(), p.Folded}
	}
	return shape{p.Width(), -1}
}

// store takes in one fact, so many times. A retraction of what is not there is ignored: its link has been cut, or the message lost.
// args has the port that it came through as a last word.
func (m *Machine) store(p *Predicate, count int32, args []Word) {
	facts := &m.node.tables[p.table]
	if p.IsLinear {
		m.appear(p, facts.add(p.shape(), Present, args))
		return
	} else if (p.Fold != None || engine.Port(args[len(p.Fields)]) != engine.NoPort) && !m.support(p, count, args) {
		return
	}
	switch row := facts.find(p.shape(), args); {
	case row < 0 && count > 0:
		m.appear(p, facts.add(p.shape(), Word(count), args))
	case row < 0:
	case p.Fold != None:
		m.refold(p, row, count > 0, args)
	case int32(facts.words[row])+count <= 0:
		m.vanish(p, row)
	default:
		facts.words[row] += Word(count)
	}
}

func (m *Machine) support(p *Predicate, count int32, args []Word) bool {
	supports := &m.node.tables[p.table+1]
	switch row := supports.find(p.supportShape(), args); {
	case row < 0 && count < 0:
		return false
	case row < 0:
		m.node.supports++
		supports.add(p.supportShape(), Word(m.node.supports)<<32|Word(count), args)
	case int32(supports.words[row])+count <= 0:
		supports.remove(p.supportShape(), row)
	default:
		supports.words[row] += Word(count)
	}
	return true
}

func (m *Machine) appear(p *Predicate, row int) {
	for _, rule := range p.rules {
		m.isReady[rule], m.firstReady = true, min(m.firstReady, rule)
	}
	m.tell(Stored, p, m.Rows(p)[row+1:])
	m.trigger(p, row, 1)
}

func (m *Machine) vanish(p *Predicate, row int) {
	m.trigger(p, row, -1)
	m.tell(Retracted, p, m.Rows(p)[row+1:])
	m.node.tables[p.table].remove(p.shape(), row)
}

func (m *Machine) trigger(p *Predicate, row int, sign int32) {
	for _, t := range p.Triggers {
		m.Matched, m.Sign = append(m.Matched[:0], Match{p, row}), sign
		m.run(t)
	}
	m.sweep()
}

// refold brings a group's fact up to date after one of its supports has come or gone.
func (m *Machine) refold(p *Predicate, row int, hasCome bool, args []Word) {
	old, value, isThere := m.Rows(p)[row+1+p.Folded], args[p.Folded], true
	switch {
	case p.Fold == Sum, !hasCome && value == old:
		value, isThere = m.fold(p, args)
	case !hasCome || !m.beats(p, value, old):
		return
	}
	if isThere && value == old {
		return
	}
	if m.vanish(p, row); isThere {
		args[p.Folded] = value
		m.appear(p, m.node.tables[p.table].add(p.shape(), 1, args))
	}
}

func (m *Machine) beats(p *Predicate, a, b Word) bool {
	order := m.Heap.Compare(p.Fields[p.Folded], a, b)
	return p.Fold == Min && order < 0 || p.Fold == Max && order > 0
}

// Supports returns the rows of all contributions to the group of an aggregated fact, each a head and then fields.
func (m *Machine) Supports(p *Predicate, args []Word) [][]Word {
	m.group = m.group[:0]
	for row := range slices.Chunk(m.node.tables[p.table+1].words, p.supportShape().width) {
		if m.Spend(1); p.shape().agree(row[1:], args) {
			m.group = append(m.group, row)
		}
	}
	return m.group
}

func (m *Machine) fold(p *Predicate, args []Word) (value Word, isThere bool) {
	var earliest Word
	for _, row := range m.Supports(p, args) {
		own := row[1+p.Folded]
		if p.Fold == Sum {
			add := Arithmetic('+', p.Fields[p.Folded].Kind)
			for range uint32(row[0]) {
				value = add(value, own)
			}
		} else if !isThere || m.beats(p, own, value) || p.Fold == First && row[0] < earliest {
			value, earliest = own, row[0]
		}
		isThere = true
	}
	return value, isThere
}

// forget queues the retraction of all that came through a port.
func (m *Machine) forget(port engine.Port) {
	for _, p := range m.Predicates {
		if p.IsLinear || p.IsAction {
			continue
		}
		for row := range slices.Chunk(m.node.tables[p.table+1].words, p.supportShape().width) {
			if engine.Port(row[p.Width()]) == port {
				m.enqueue(p, -int32(row[0]), port, row[1:p.Width()])
			}
		}
	}
}

// Consume uses up a linear fact. Its row stays until the rule is done.
func (m *Machine) Consume(fact Match) {
	if row := m.Rows(fact.Predicate)[fact.Row:]; row[0] != Gone {
		row[0], m.consumed = Gone, append(m.consumed, fact)
	}
}

func (m *Machine) sweep() {
	if len(m.consumed) == 0 {
		return
	}
	slices.SortFunc(m.consumed, func(a, b Match) int { return b.Row - a.Row })
	for _, fact := range m.consumed {
		m.tell(Consumed, fact.Predicate, m.Rows(fact.Predicate)[fact.Row+1:])
		m.node.tables[fact.table].remove(fact.shape(), fact.Row)
	}
	m.consumed = m.consumed[:0]
}
