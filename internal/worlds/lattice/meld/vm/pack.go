package vm

// This file keeps the tables of a module small while the module is at rest.
//
// Most modules hold a few rows of small numbers, which as words would take four times the memory, in
// a separate allocation for each table. So their tables are packed into one slice of bytes: first
// one byte for the size of each table, and then each table's words as varints. During an event the
// machine unpacks those tables that the rules use into its own scratch tables, and afterwards it
// packs those that have changed. That costs about as much as a small rule does. So a module that is
// busy, or has a table that outgrows this form, gets tables of its own, and keeps them.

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

// packedRange returns where a table's varints lie in a module's packed bytes.
func (p *Program) packedRange(packed []byte, index int) (start, end int) {
	end = p.tableCount
	for _, size := range packed[:index+1] {
		start = end
		end += int(size)
	}
	return start, end
}

// A wordBuffer has room for the words of any packed table.
type wordBuffer [maxPackedSize]Word

// wordsOf returns one of a module's tables, which may lie in the buffer. The module must not be
// running, unless it has tables of its own.
func (p *Program) wordsOf(n *node, index int, buffer *wordBuffer) []Word {
	if n.tables != nil {
		return (*n.tables)[index].words
	}
	start, end := p.packedRange(n.packed, index)
	return buffer[:decodeVarints(buffer[:], n.packed[start:end])]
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
	start, end := m.packedRange(m.node.packed, index)
	t.words = t.words[:decodeVarints(t.words[:maxPackedSize], m.node.packed[start:end])]
	t.packedWords = uint8(len(t.words))
	t.isPacked = false
	t.isRewritten = false
	m.unpacked = append(m.unpacked, index)
}

func newScratchTables(count int) []table {
	tables := make([]table, count)
	for i := range tables {
		tables[i] = table{words: make([]Word, 0, maxPackedSize), isPacked: true}
	}
	return tables
}

// openTables makes the running module's tables available to the rules.
func (m *Machine) openTables() {
	m.tables = m.scratchTables
	if m.node.tables != nil {
		m.tables = *m.node.tables
	}
}

// resetTables gives the running module empty tables.
func (m *Machine) resetTables() {
	m.node.tables = nil
	m.node.packed = make([]byte, m.tableCount, max(firstPackedCapacity, 2*m.tableCount+wordSize))
	m.openTables()
	if m.watcher != nil {
		// The debugger lists facts in the middle of an event.
		m.keepUnpacked()
	}
}

// closeTables saves what an event has changed, and frees the scratch tables for the next module.
func (m *Machine) closeTables() {
	if m.node.tables != nil {
		return
	}
	m.node.packedEvents++
	if m.node.packedEvents > maxPackedEvents {
		m.keepUnpacked()
		return
	}
	for _, index := range m.unpacked {
		t := &m.tables[index]
		isChanged := t.isRewritten || len(t.words) > int(t.packedWords)
		if t.indexes != nil || isChanged && !m.packTable(index) {
			m.keepUnpacked()
			return
		}
		t.isPacked = true
	}
	m.unpacked = m.unpacked[:0]
}

// packTable writes a table back, and reports whether it fits. If the table has only grown, it adds the new rows.
func (m *Machine) packTable(index int) bool {
	t := &m.tables[index]
	old := m.node.packed
	start, end := m.packedRange(old, index)
	words, keptEnd := t.words, start
	if !t.isRewritten {
		words, keptEnd = t.words[t.packedWords:], end
	}
	if len(words) > maxPackedSize {
		return false
	}
	m.varints = appendVarints(m.varints[:0], words)
	newEnd := keptEnd + len(m.varints)
	if newEnd-start > maxPackedSize {
		return false
	}

	length := len(old) + newEnd - end
	packed := slices.Grow(old, max(length-len(old), 0)+wordSize)[:length]
	if end < len(old) {
		copy(packed[newEnd:], old[end:])
	}
	copy(packed[keptEnd:], m.varints)
	packed[index] = byte(newEnd - start)
	m.node.packed = packed
	return true
}

// keepUnpacked gives the running module tables of its own.
func (m *Machine) keepUnpacked() {
	own := make([]table, m.tableCount)
	for i := range own {
		t := m.table(i)
		own[i] = table{words: slices.Clone(t.words), indexes: t.indexes}
		*t = table{words: t.words, isPacked: true}
	}
	m.node.tables = &own
	m.node.packed = nil
	m.tables = own
	m.unpacked = m.unpacked[:0]
}
