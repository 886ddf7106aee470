package vm

// This file keeps the tables of a module small while the module is at rest.
//
// Most modules hold a few rows of small numbers, which as words would take four times the memory, in
// a separate allocation for each table. So their tables are packed into one slice of bytes: first a
// directory, with one byte for the size of each table, and then each table's words as varints.
//
// During an event the machine unpacks those tables that the rules use into its own scratch tables,
// and afterwards it packs those that have changed. The engine runs a module through all its events
// of a window in a row, so the scratch tables are kept until another module needs them.
//
// Packing costs about as much as a small rule does. So a module that is busy, or has a table that
// outgrows this form, gets tables of its own, and keeps them.

import (
	"math"
	"slices"
)

const (
	// maxPackedSize is the most bytes of one packed table.
	maxPackedSize = math.MaxUint8
	// maxPackedEvents is the number of events after which a module counts as busy.
	maxPackedEvents = 24
	// firstPackedCapacity is two cache lines, which hold six neighbours and a fact from each.
	firstPackedCapacity = 128
)

// scratch holds a machine's unpacked copies of one module's tables.
type scratch struct {
	tables []table
	// unpacked lists the tables that are in use.
	unpacked []int
	// owner is the module whose tables they are. They are stale if its packedEvents is no longer
	// ownerEvents, because then another machine has run it.
	owner       *node
	ownerEvents uint8
	// varints is a reused buffer.
	varints []byte
}

func newScratch(tableCount int) scratch {
	tables := make([]table, tableCount)
	for i := range tables {
		tables[i] = table{words: make([]Word, 0, maxPackedSize), isPacked: true}
	}
	return scratch{tables: tables, varints: make([]byte, maxPackedSize*maxVarintSize)}
}

// release frees the scratch tables for another module.
func (s *scratch) release() {
	for _, index := range s.unpacked {
		s.tables[index].isPacked = true
	}
	s.unpacked = s.unpacked[:0]
	s.owner = nil
}

// directorySize returns the number of packed bytes before the first table.
func (p *Program) directorySize() int { return max(p.tableCount, varintLead) }

// packedRange returns where a table's varints lie in a module's packed bytes.
func (p *Program) packedRange(packed []byte, index int) (start, end int) {
	start = p.directorySize()
	for _, size := range packed[:index] {
		start += int(size)
	}
	return start, start + int(packed[index])
}

// wordsOf returns one of a module's tables, for which it may use the room in an empty buffer. The
// module must not be running, unless it has tables of its own.
func (p *Program) wordsOf(n *node, index int, buffer []Word) []Word {
	if n.tables != nil {
		return (*n.tables)[index].words
	}
	return p.decodeTable(buffer, n.packed, index)
}

// decodeTable appends the words of one of a module's packed tables.
func (p *Program) decodeTable(words []Word, packed []byte, index int) []Word {
	if packed[index] == 0 {
		return words
	}
	start, end := p.packedRange(packed, index)
	return decodeVarints(words, packed[:end], start)
}

// table returns one of the running module's tables.
func (m *Machine) table(index int) *table {
	t := &m.tables[index]
	if t.isPacked {
		m.unpackTable(index)
	}
	return t
}

func (m *Machine) unpackTable(index int) {
	t := &m.tables[index]
	t.words = m.decodeTable(t.words[:0], m.node.packed, index)
	t.isPacked = false
	t.markSaved()
	m.scratch.unpacked = append(m.scratch.unpacked, index)
}

// markSaved notes that the module's packed bytes hold the same words as the table.
func (t *table) markSaved() {
	t.savedWords = uint8(len(t.words))
	t.isRewritten = false
}

// openTables makes the running module's tables available to the rules.
func (m *Machine) openTables() {
	if m.node.tables != nil {
		m.tables = *m.node.tables
		return
	}
	if m.scratch.owner != m.node || m.scratch.ownerEvents != m.node.packedEvents {
		m.scratch.release()
	}
	m.tables = m.scratch.tables
}

// resetTables gives the running module empty tables.
func (m *Machine) resetTables() {
	m.node.tables = nil
	m.node.packed = make([]byte, m.directorySize(), max(firstPackedCapacity, 2*m.directorySize()))
	m.scratch.release()
	m.openTables()
	if m.watcher != nil {
		// The debugger lists facts in the middle of an event.
		m.keepUnpacked()
	}
}

// closeTables saves what an event has changed.
func (m *Machine) closeTables() {
	if m.node.tables != nil {
		return
	}
	if m.node.packedEvents == maxPackedEvents {
		m.keepUnpacked()
		return
	}
	m.node.packedEvents++
	for _, index := range m.scratch.unpacked {
		t := &m.tables[index]
		isChanged := t.isRewritten || len(t.words) > int(t.savedWords)
		if t.indexes != nil || isChanged && !m.packTable(t, index) {
			m.keepUnpacked()
			return
		}
	}
	m.scratch.owner = m.node
	m.scratch.ownerEvents = m.node.packedEvents
}

// packTable writes a table back, and reports whether it fits. If the table has only grown, it adds the new rows.
func (m *Machine) packTable(t *table, index int) bool {
	if len(t.words) > maxPackedSize {
		return false
	}
	packed := m.node.packed
	start, end := m.packedRange(packed, index)
	words := t.words
	keptEnd := start
	if !t.isRewritten {
		words = t.words[t.savedWords:]
		keptEnd = end
	}
	varints := encodeVarints(m.scratch.varints, words)
	size := keptEnd - start + len(varints)
	if size > maxPackedSize {
		return false
	}

	packed[index] = byte(size)
	if end == len(packed) {
		packed = append(packed[:keptEnd], varints...)
	} else {
		packed = slices.Replace(packed, keptEnd, end, varints...)
	}
	m.node.packed = packed
	t.markSaved()
	return true
}

// keepUnpacked gives the running module tables of its own.
func (m *Machine) keepUnpacked() {
	own := make([]table, m.tableCount)
	for i := range own {
		t := m.table(i)
		own[i] = table{words: slices.Clone(t.words), indexes: t.indexes}
		t.indexes = nil
	}
	m.scratch.release()
	m.node.tables = &own
	m.node.packed = nil
	m.tables = own
}
