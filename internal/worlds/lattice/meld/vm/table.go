package vm

import (
	"encoding/binary"
	"slices"

	"github.com/myriad/myriad/internal/core/digest"
)

// A table holds rows of equal width in one slice. A row is a header word and then its fields, and
// is identified by the offset of its header. Most tables have a few rows, and are simply scanned.
type table struct {
	words []Word
	// indexes is nil until the table is searched while it has minIndexedRows rows or more.
	indexes *tableIndexes

	// The other fields matter only in a machine's scratch tables, which pack.go describes.

	// isPacked says that words is stale, because the running module's table has not been unpacked.
	isPacked bool
	// savedWords is the number of words that the packed bytes hold. isRewritten says that one of them has changed.
	savedWords  uint8
	isRewritten bool
}

// minIndexedRows is the size from which a search uses an index.
const minIndexedRows = 32

// tableIndexes holds a table's indexes. Once an index is built, every change keeps it up to date.
type tableIndexes struct {
	// primary maps a row's whole key to the row. It is nil until it is needed.
	primary map[string]int
	joins   []*joinIndex
}

// A joinIndex finds the rows that have given values in some of their fields.
type joinIndex struct {
	// fields lists those fields, counted from 0.
	fields []int
	// rows maps a hash of the fields' values to rows. Each list is in ascending order, so that a
	// rule meets its matches in the same order as in a scan.
	rows map[digest.Hash][]int
}

// A layout describes the rows of a table.
type layout struct {
	// width is the number of words in a row, including the header.
	width int
	// valueField is the one field that is not part of a row's key, or noField.
	valueField int
}

const noField = -1

// appendKey appends the bytes of the key fields.
func (l layout) appendKey(key []byte, fields []Word) []byte {
	for i, word := range fields[:l.width-1] {
		if i != l.valueField {
			key = binary.LittleEndian.AppendUint64(key, word)
		}
	}
	return key
}

func (l layout) key(fields []Word) string { return string(l.appendKey(nil, fields)) }

// hasKey reports whether a row has the same key as some fields. It compares backwards, because most
// rows differ in their last field, which in a support is the port.
func (l layout) hasKey(words []Word, row int, fields []Word) bool {
	for i := l.width - 2; i >= 0; i-- {
		if words[row+1+i] != fields[i] && i != l.valueField {
			return false
		}
	}
	return true
}

// fieldsAt returns the words from a row's first field to the end of the table.
func (t *table) fieldsAt(row int) []Word { return t.words[row+1:] }

// find returns the row that has the same key as the fields, or -1.
func (t *table) find(l layout, fields []Word) int {
	if len(t.words) >= minIndexedRows*l.width {
		return t.findIndexed(l, fields)
	}
	words := t.words
	for row := 0; row < len(words); row += l.width {
		if l.hasKey(words, row, fields) {
			return row
		}
	}
	return -1
}

// findIndexed is find through the primary index, which it builds when it is first needed.
func (t *table) findIndexed(l layout, fields []Word) int {
	if t.indexes == nil {
		t.indexes = &tableIndexes{}
	}
	if t.indexes.primary == nil {
		t.indexes.primary = map[string]int{}
		for row := 0; row < len(t.words); row += l.width {
			t.indexes.primary[l.key(t.fieldsAt(row))] = row
		}
	}
	// The buffer keeps a short key on the stack.
	var buffer [64]byte
	if row, isStored := t.indexes.primary[string(l.appendKey(buffer[:0], fields))]; isStored {
		return row
	}
	return -1
}

// joinIndexOn returns the table's index on some fields, which it builds when it is first asked.
func (t *table) joinIndexOn(width int, fields []int) *joinIndex {
	if t.indexes == nil {
		t.indexes = &tableIndexes{}
	}
	for _, index := range t.indexes.joins {
		if slices.Equal(index.fields, fields) {
			return index
		}
	}
	index := &joinIndex{fields: fields, rows: map[digest.Hash][]int{}}
	for row := 0; row < len(t.words); row += width {
		index.insert(index.hash(t.fieldsAt(row)), row)
	}
	t.indexes.joins = append(t.indexes.joins, index)
	return index
}

// add appends a row, and returns it.
func (t *table) add(l layout, header Word, fields []Word) (row int) {
	row = len(t.words)
	t.words = slices.Grow(t.words, l.width)[:row+l.width]
	added := t.words[row:]
	added[0] = header
	// For a few words, a loop is faster than the call that copy makes.
	for i := 1; i < len(added); i++ {
		added[i] = fields[i-1]
	}
	if t.indexes != nil {
		t.indexes.add(l, row, t.fieldsAt(row))
	}
	return row
}

// remove deletes a row, and moves the last row into its place.
func (t *table) remove(l layout, row int) {
	last := len(t.words) - l.width
	if t.indexes != nil {
		t.indexes.remove(l, t, row, last)
	}
	copy(t.words[row:], t.words[last:])
	t.words = t.words[:last]
	t.isRewritten = true
}

// setHeader changes the header of a row.
func (t *table) setHeader(row int, header Word) {
	t.words[row] = header
	t.isRewritten = true
}

func (ix *tableIndexes) add(l layout, row int, fields []Word) {
	if ix.primary != nil {
		ix.primary[l.key(fields)] = row
	}
	for _, index := range ix.joins {
		index.insert(index.hash(fields), row)
	}
}

// remove updates the indexes just before the last row replaces a row. The two may be the same.
func (ix *tableIndexes) remove(l layout, t *table, row, last int) {
	if ix.primary != nil {
		ix.primary[l.key(t.fieldsAt(last))] = row
		delete(ix.primary, l.key(t.fieldsAt(row)))
	}
	for _, index := range ix.joins {
		removed := index.hash(t.fieldsAt(row))
		moved := index.hash(t.fieldsAt(last))
		index.delete(moved, last)
		if removed != moved {
			index.delete(removed, row)
			index.insert(moved, row)
		}
	}
}

func (ix *joinIndex) hash(fields []Word) (h digest.Hash) {
	for _, field := range ix.fields {
		h = h.Add(fields[field])
	}
	return h
}

func (ix *joinIndex) insert(key digest.Hash, row int) {
	rows := ix.rows[key]
	position, _ := slices.BinarySearch(rows, row)
	ix.rows[key] = slices.Insert(rows, position, row)
}

func (ix *joinIndex) delete(key digest.Hash, row int) {
	rows := ix.rows[key]
	if len(rows) == 1 {
		delete(ix.rows, key)
		return
	}
	position, _ := slices.BinarySearch(rows, row)
	ix.rows[key] = slices.Delete(rows, position, position+1)
}
