package vm

import (
	"encoding/binary"
	"slices"
)

// A table is rows of one width, each a head and then fields.
type table struct {
	words []Word
	index map[string]int // of a long one, once it has been searched
}

// A shape is a table's width, and the one field that is no part of a row's key, or -1.
type shape struct{ width, skip int }

const indexedFrom = 32 // rows

func (s shape) key(to []byte, fields []Word) []byte {
	for i, w := range fields[:s.width-1] {
		if i != s.skip {
			to = binary.LittleEndian.AppendUint64(to, w)
		}
	}
	return to
}

func (s shape) agree(a, b []Word) bool {
	for i := range s.width - 1 {
		if a[i] != b[i] && i != s.skip {
			return false
		}
	}
	return true
}

// find returns where the row with the key of some fields begins, or -1.
func (t *table) find(s shape, fields []Word) int {
	if t.index == nil && len(t.words) < indexedFrom*s.width {
		for row := 0; row < len(t.words); row += s.width {
			if s.agree(t.words[row+1:], fields) {
				return row
			}
		}
		return -1
	} else if t.index == nil {
		t.index = map[string]int{}
		for row := 0; row < len(t.words); row += s.width {
			t.index[string(s.key(nil, t.words[row+1:]))] = row
		}
	}
	if row, has := t.index[string(s.key(make([]byte, 0, 64), fields))]; has {
		return row
	}
	return -1
}

func (t *table) add(s shape, head Word, fields []Word) (row int) {
	if row = len(t.words); t.index != nil {
		t.index[string(s.key(nil, fields))] = row
	}
	t.words = append(append(slices.Grow(t.words, s.width), head), fields[:s.width-1]...)
	return row
}

// remove puts the last row in a row's place.
func (t *table) remove(s shape, row int) {
	last := len(t.words) - s.width
	if t.index != nil {
		t.index[string(s.key(nil, t.words[last+1:]))] = row
		delete(t.index, string(s.key(nil, t.words[row+1:])))
	}
	copy(t.words[row:], t.words[last:])
	t.words = t.words[:last]
}
