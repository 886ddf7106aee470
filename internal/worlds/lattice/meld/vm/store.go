package vm

// This file stores and retracts facts.
//
// Retraction works by counting. The header of a persistent fact is the number of its derivations.
// When that count rises from 0, the fact is inserted, and every persistent rule that mentions it
// runs with the sign +1. When the count falls to 0, the same rules run with the sign -1, and only
// then is the row removed. So those rules still see the fact, find exactly the matches in which it
// takes part, and queue a -1 for each fact that they once derived from it. A count that changes
// between two positive values runs no rule.
//
// For this to balance, each match must be counted once on the way in, and once on the way out.
// Facts are stored one at a time, so a match is found when the last of its facts arrives, and again
// when the first of them leaves. If a body names one predicate twice, the compiler leaves the
// triggering fact out of the earlier atoms, so that a match which uses it twice is still found
// once. The compiler also refuses random numbers in these rules. Counting cannot see cycles: facts
// that derive each other keep each other's counts above 0, and stay.
//
// A neighbour that has left can send no retractions. So each derivation that arrives through a port
// is also counted in a second table, of supports, under the fact and the port. When the link is
// cut, retractAllFrom queues the opposite of each such count. A retraction that finds no support is
// ignored, because its derivation was lost on the way or has been retracted already.
//
// An aggregated predicate keeps all its derivations as supports, the local ones too. Facts that
// differ only in the aggregated field form a group, and the main table has one row for each group,
// with the folded value. When that value changes, the old fact is retracted and the new one inserted.
//
// Linear facts are not counted. Each has a row of its own, until a rule consumes it.

import (
	"slices"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// The header of a linear fact's row is one of these states.
const (
	// Gone marks a fact that the running rule has consumed.
	Gone Word = iota
	Present
	// Held marks a fact that is part of the match in progress, so that it cannot match twice.
	Held
)

func (m *Machine) factsOf(p *Predicate) *table { return m.table(p.tableIndex) }

func (m *Machine) supportsOf(p *Predicate) *table { return m.table(p.tableIndex + 1) }

// Rows returns the running module's table of a predicate. A row has p.Width() words: a header, and
// then the fields. No row is added, removed or moved while a rule runs.
func (m *Machine) Rows(p *Predicate) []Word { return m.factsOf(p).words }

// hasFactsOfAll reports whether none of some predicates' tables is empty. It unpacks none of them.
func (m *Machine) hasFactsOfAll(predicates []*Predicate) bool {
	for _, p := range predicates {
		t := &m.tables[p.tableIndex]
		if t.isPacked && m.node.packed[p.tableIndex] == 0 || !t.isPacked && len(t.words) == 0 {
			return false
		}
	}
	return true
}

// IsWorthIndexing reports whether Candidates is faster than a scan of the rows.
func (p *Predicate) IsWorthIndexing(rows []Word) bool { return len(rows) >= minIndexedRows*p.Width() }

// Candidates returns, in ascending order, all rows whose given fields hash to key. The key is the
// zero digest.Hash with each field's value added in turn. The caller must still compare the fields.
func (m *Machine) Candidates(p *Predicate, fields []int, key digest.Hash) []int {
	return m.factsOf(p).joinIndexOn(p.Width(), fields).rows[key]
}

// store adds count derivations of a fact, or removes them if count is negative. The word after the
// fact's fields in args is the port through which they came.
func (m *Machine) store(p *Predicate, count int32, args []Word) {
	m.labels.Set(p.label)
	if p.IsLinear {
		m.insert(p, Present, args)
		return
	}
	isRemote := engine.Port(args[len(p.Fields)]) != engine.NoPort
	if p.Fold != NoFold || isRemote {
		isValid := m.countSupport(p, count, args)
		if !isValid {
			return
		}
	}

	facts := m.factsOf(p)
	row := facts.find(p.layout, args)
	switch {
	case row < 0:
		if count > 0 {
			m.insert(p, Word(count), args)
		}
	case p.Fold != NoFold:
		m.updateAggregate(p, row, count > 0, args)
	case int32(facts.words[row])+count <= 0:
		m.retract(p, row)
	default:
		facts.setHeader(row, facts.words[row]+Word(count))
	}
}

// countSupport adds count to a support. It returns false for the retraction of one that does not exist.
func (m *Machine) countSupport(p *Predicate, count int32, args []Word) bool {
	supports := m.supportsOf(p)
	row := supports.find(p.supportLayout, args)
	switch {
	case row < 0 && count < 0:
		return false
	case row < 0:
		m.node.lastSupportSerial++
		supports.add(p.supportLayout, Word(m.node.lastSupportSerial)<<32|Word(count), args)
	case int32(supports.words[row])+count <= 0:
		supports.remove(p.supportLayout, row)
	default:
		supports.setHeader(row, supports.words[row]+Word(count))
	}
	return true
}

// insert adds a fact, wakes the linear rules that use its predicate, and runs its persistent rules.
func (m *Machine) insert(p *Predicate, header Word, args []Word) {
	row := m.factsOf(p).add(p.layout, header, args)
	for _, rule := range p.linearRules {
		m.mayMatch[rule] = true
		m.firstMayMatch = min(m.firstMayMatch, rule)
	}
	m.notify(Stored, p, args)
	m.runTriggers(p, row, 1)
}

// retract takes back all that was derived from a fact, and then removes it.
func (m *Machine) retract(p *Predicate, row int) {
	m.runTriggers(p, row, -1)
	m.notify(Retracted, p, m.factsOf(p).fieldsAt(row))
	m.factsOf(p).remove(p.layout, row)
}

func (m *Machine) runTriggers(p *Predicate, row int, sign int32) {
	for i := range p.Triggers {
		trigger := &p.Triggers[i]
		if !m.hasFactsOfAll(trigger.Needs) {
			continue
		}
		m.Matched = append(m.Matched[:0], Match{Predicate: p, Row: row})
		m.Sign = sign
		m.runCode(trigger)
	}
	if len(m.consumed) > 0 {
		m.removeConsumed()
	}
}

// retractAllFrom queues the retraction of every derivation that came through a port.
func (m *Machine) retractAllFrom(port engine.Port) {
	for _, p := range m.Predicates {
		if p.IsLinear || p.IsAction {
			continue
		}
		for row := range slices.Chunk(m.supportsOf(p).words, p.supportLayout.width) {
			if engine.Port(row[p.Width()]) == port {
				m.enqueue(p, -int32(row[0]), port, row[1:p.Width()])
			}
		}
	}
}

// Consume uses up a linear fact. Its row stays in place until the rule is done.
func (m *Machine) Consume(fact Match) {
	facts := m.factsOf(fact.Predicate)
	if facts.words[fact.Row] != Gone {
		facts.setHeader(fact.Row, Gone)
		m.consumed = append(m.consumed, fact)
	}
}

// removeConsumed removes the rows of consumed facts. It takes the highest row first, so that no
// removal moves a row that is still to be removed.
func (m *Machine) removeConsumed() {
	if len(m.consumed) > 1 {
		slices.SortFunc(m.consumed, func(a, b Match) int { return b.Row - a.Row })
	}
	for _, fact := range m.consumed {
		facts := m.factsOf(fact.Predicate)
		m.notify(Consumed, fact.Predicate, facts.fieldsAt(fact.Row))
		facts.remove(fact.layout, fact.Row)
	}
	m.consumed = m.consumed[:0]
}
