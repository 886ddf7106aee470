package vm

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/myriad/myriad/internal/core/digest"
)

// Nothing in the heap is ever freed, so these limits keep a program from taking all memory.
const (
	// maxHeapValues limits the distinct list cells and strings together.
	maxHeapValues = 20_000_000
	// maxStringBytes limits one string, and maxTotalStringBytes all distinct strings together.
	maxStringBytes      = 64 << 10
	maxTotalStringBytes = 256 << 20
)

// Heap holds strings, lists and tuples, each distinct value once. A tuple is stored as a list.
//
// A value's word is a hash of its content, and so it is the same whichever thread made the value
// first. The empty string and the empty list are the word 0, and every other word is odd. A hash
// collision is detected, and fails the run. The zero Heap is ready, and is safe for concurrent use.
type Heap struct {
	mutex       sync.RWMutex
	cells       map[Word]cell
	strings     map[Word]string
	stringBytes int
}

// A cell is the first item of a list, and the rest of the list.
type cell struct{ head, tail Word }

func contentHash(c cell, text string) Word {
	return digest.Hash(0).Add(c.head).Add(c.tail).Bytes([]byte(text)).Sum() | 1
}

const hashCollision Fault = "two different lists or strings have the same hash, and cannot be told apart"

// checkRoomForValue must be called with the mutex held.
func (h *Heap) checkRoomForValue() {
	if len(h.cells)+len(h.strings) >= maxHeapValues {
		panic(Fault(fmt.Sprintf("the run has made more list cells and strings than the limit of %d", maxHeapValues)))
	}
}

// Cons returns the list that consists of head followed by the list tail.
func (h *Heap) Cons(head, tail Word) Word {
	c := cell{head: head, tail: tail}
	word := contentHash(c, "")
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if stored, isStored := h.cells[word]; isStored {
		if stored != c {
			panic(hashCollision)
		}
		return word
	}

	h.checkRoomForValue()
	if h.cells == nil {
		h.cells = map[Word]cell{}
	}
	h.cells[word] = c
	return word
}

// Split returns the head and the tail of a list that is not empty.
func (h *Heap) Split(list Word) (head, tail Word) {
	h.mutex.RLock()
	defer h.mutex.RUnlock()
	c := h.cells[list]
	return c.head, c.tail
}

// List returns the list that consists of the items followed by the list tail.
func (h *Heap) List(items []Word, tail Word) Word {
	for _, item := range slices.Backward(items) {
		tail = h.Cons(item, tail)
	}
	return tail
}

// Items returns the items of a list or a tuple.
func (h *Heap) Items(list Word) (items []Word) {
	for list != 0 {
		head, tail := h.Split(list)
		items = append(items, head)
		list = tail
	}
	return items
}

// OfString returns the word of a string.
func (h *Heap) OfString(text string) Word {
	if text == "" {
		return 0
	}
	if len(text) > maxStringBytes {
		panic(Fault(fmt.Sprintf("a string is longer than the limit of %d bytes", maxStringBytes)))
	}
	word := contentHash(cell{}, text)
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if stored, isStored := h.strings[word]; isStored {
		if stored != text {
			panic(hashCollision)
		}
		return word
	}

	h.checkRoomForValue()
	if h.stringBytes+len(text) > maxTotalStringBytes {
		panic(Fault(fmt.Sprintf("the run's strings take more than the limit of %d MiB; "+
			"each different string is kept until the run ends", maxTotalStringBytes>>20)))
	}
	if h.strings == nil {
		h.strings = map[Word]string{}
	}
	h.strings[word] = text
	h.stringBytes += len(text)
	return word
}

// StringOf returns the string that a word stands for.
func (h *Heap) StringOf(w Word) string {
	h.mutex.RLock()
	defer h.mutex.RUnlock()
	return h.strings[w]
}

// Compare orders two values of a type, and returns -1, 0 or 1.
func (h *Heap) Compare(t Type, a, b Word) int {
	switch t.Kind {
	case Int:
		return cmp.Compare(int32(a), int32(b))
	case Float:
		return cmp.Compare(AsFloat(a), AsFloat(b))
	case String:
		return strings.Compare(h.StringOf(a), h.StringOf(b))
	case List, Tuple:
		itemsA, itemsB := h.Items(a), h.Items(b)
		for i := range min(len(itemsA), len(itemsB)) {
			if order := h.Compare(t.ItemType(i), itemsA[i], itemsB[i]); order != 0 {
				return order
			}
		}
		return cmp.Compare(len(itemsA), len(itemsB))
	default:
		return cmp.Compare(a, b)
	}
}

// Comparison returns one of the operators = <> < <= > >= for a type.
func (h *Heap) Comparison(symbol string, t Type) Operator {
	switch symbol {
	case "=":
		return func(a, b Word) Word { return OfBool(a == b) }
	case "<>":
		return func(a, b Word) Word { return OfBool(a != b) }
	}
	// results holds the answers for a less than, equal to, and greater than b.
	var results [3]Word
	for i, relation := range "<=>" {
		results[i] = OfBool(strings.ContainsRune(symbol, relation))
	}
	if t.Kind == Int {
		return func(a, b Word) Word { return results[1+cmp.Compare(int32(a), int32(b))] }
	}
	return func(a, b Word) Word { return results[1+h.Compare(t, a, b)] }
}

// Format returns a value as a program would write it.
func (h *Heap) Format(t Type, w Word) string {
	switch t.Kind {
	case Int:
		return fmt.Sprint(int32(w))
	case Float:
		return fmt.Sprint(AsFloat(w))
	case Node:
		return fmt.Sprint("@", w)
	case Bool:
		return fmt.Sprint(w != 0)
	case String:
		return strconv.Quote(h.StringOf(w))
	}
	var items []string
	for i, item := range h.Items(w) {
		items = append(items, h.Format(t.ItemType(i), item))
	}
	if t.Kind == Tuple {
		return ":(" + strings.Join(items, ", ") + ")"
	}
	return "[" + strings.Join(items, ", ") + "]"
}
