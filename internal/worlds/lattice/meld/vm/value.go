package vm

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/myriad/myriad/internal/core/digest"
)

// Word is any value. Two of one type are equal exactly if their words are.
type Word = uint64

// Kind is the sort of a Type.
type Kind uint8

// The kinds. An array is a List.
const (
	Int Kind = iota
	Float
	Node
	Bool
	String
	List
	Tuple
)

// Type is that of a value. Parts are a tuple's, or a list's one; the empty list has none.
type Type struct {
	Kind  Kind
	Parts []Type
}

func (t Type) String() string {
	parts := make([]string, len(t.Parts))
	for i, part := range t.Parts {
		parts[i] = part.String()
	}
	if t.Kind == Tuple {
		return ":(" + strings.Join(parts, ", ") + ")"
	}
	return strings.Join(append([]string{[...]string{"int", "float", "node", "bool", "string", "list"}[t.Kind]}, parts...), " ")
}

// OfInt returns an int's word.
func OfInt(n int32) Word { return Word(n) }

// OfBool returns a bool's.
func OfBool(b bool) Word {
	if b {
		return 1
	}
	return 0
}

// OfFloat returns a float's. There is one zero, and one NaN.
func OfFloat(x float64) Word {
	if math.IsNaN(x) {
		x = math.NaN()
	} else if x == 0 {
		return 0
	}
	return math.Float64bits(x)
}

// Heap holds strings, lists and tuples. The word of each is a hash of its content, and so the same whichever thread made it first.
// That of the empty string and the empty list is 0.
type Heap struct {
	mutex   sync.RWMutex
	entries map[Word]entry
}

type entry struct {
	head, tail Word
	text       string
}

// mostEntries keeps a program that builds lists without end from taking all memory.
const mostEntries = 20_000_000

func (h *Heap) entry(w Word) entry {
	h.mutex.RLock()
	defer h.mutex.RUnlock()
	return h.entries[w]
}

func (h *Heap) keep(e entry) Word {
	w := digest.Hash(0).Add(e.head).Add(e.tail).Bytes([]byte(e.text)).Sum() | 1
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if old, has := h.entries[w]; has && old != e || len(h.entries) == mostEntries {
		panic(Fault(fmt.Sprintf("the run has more lists and strings than can be told apart, or than the limit of %d", mostEntries)))
	} else if h.entries == nil {
		h.entries = map[Word]entry{}
	}
	h.entries[w] = e
	return w
}

// Cons returns the list of a head and a tail.
func (h *Heap) Cons(head, tail Word) Word { return h.keep(entry{head: head, tail: tail}) }

// Split returns those of a list that is not empty.
func (h *Heap) Split(list Word) (head, tail Word) {
	e := h.entry(list)
	return e.head, e.tail
}

// List returns some items followed by a tail.
func (h *Heap) List(items []Word, tail Word) Word {
	for _, item := range slices.Backward(items) {
		tail = h.Cons(item, tail)
	}
	return tail
}

// Items returns a list's or a tuple's.
func (h *Heap) Items(list Word) (items []Word) {
	for head := Word(0); list != 0; items = append(items, head) {
		head, list = h.Split(list)
	}
	return items
}

// OfString returns a string's word.
func (h *Heap) OfString(text string) Word {
	const longest = 1 << 16
	if len(text) > longest {
		panic(Fault(fmt.Sprintf("a string is longer than the limit of %d bytes", longest)))
	} else if text == "" {
		return 0
	}
	return h.keep(entry{text: text})
}

// StringOf returns a word's string.
func (h *Heap) StringOf(w Word) string { return h.entry(w).text }

// Compare orders two values of a type.
func (h *Heap) Compare(t Type, a, b Word) int {
	switch t.Kind {
	case Int:
		return cmp.Compare(int32(a), int32(b))
	case Float:
		return cmp.Compare(math.Float64frombits(a), math.Float64frombits(b))
	case String:
		return strings.Compare(h.StringOf(a), h.StringOf(b))
	case List, Tuple:
		i := -1
		return slices.CompareFunc(h.Items(a), h.Items(b), func(a, b Word) int {
			i = min(i+1, len(t.Parts)-1)
			return h.Compare(t.Parts[i], a, b)
		})
	default:
		return cmp.Compare(a, b)
	}
}

// Text returns a value as a program would write it.
func (h *Heap) Text(t Type, w Word) string {
	switch t.Kind {
	case Int:
		return fmt.Sprint(int32(w))
	case Float:
		return fmt.Sprint(math.Float64frombits(w))
	case Node:
		return fmt.Sprint("@", w)
	case Bool:
		return fmt.Sprint(w != 0)
	case String:
		return strconv.Quote(h.StringOf(w))
	}
	var parts []string
	for i, item := range h.Items(w) {
		parts = append(parts, h.Text(t.Parts[min(i, len(t.Parts)-1)], item))
	}
	if t.Kind == Tuple {
		return ":(" + strings.Join(parts, ", ") + ")"
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

// Arithmetic returns one of + - * / % on ints, which wrap, or on floats.
func Arithmetic(operator byte, kind Kind) func(a, b Word) Word {
	divisor := func(b Word) int32 {
		if int32(b) == 0 {
			panic(Fault("it divides by zero"))
		}
		return int32(b)
	}
	x := math.Float64frombits
	return map[byte][2]func(a, b Word) Word{
		'+': {func(a, b Word) Word { return OfInt(int32(a + b)) }, func(a, b Word) Word { return OfFloat(x(a) + x(b)) }},
		'-': {func(a, b Word) Word { return OfInt(int32(a - b)) }, func(a, b Word) Word { return OfFloat(x(a) - x(b)) }},
		'*': {func(a, b Word) Word { return OfInt(int32(a * b)) }, func(a, b Word) Word { return OfFloat(x(a) * x(b)) }},
		'/': {func(a, b Word) Word { return OfInt(int32(a) / divisor(b)) }, func(a, b Word) Word { return OfFloat(x(a) / x(b)) }},
		'%': {func(a, b Word) Word { return OfInt(int32(a) % divisor(b)) }, func(a, b Word) Word { return OfFloat(math.Mod(x(a), x(b))) }},
	}[operator][kind]
}

// Comparison returns one of = <> < <= > >= on a type.
func (h *Heap) Comparison(operator string, t Type) func(a, b Word) Word {
	var truth [3]Word
	for i, sign := range "<=>" {
		truth[i] = OfBool(strings.ContainsRune(operator, sign))
	}
	if truth[0] == truth[2] {
		return func(a, b Word) Word { return truth[OfBool(a == b)] }
	}
	return func(a, b Word) Word { return truth[1+h.Compare(t, a, b)] }
}

// NodeToInt is the function node2int.
func NodeToInt(id Word) Word {
	if id > math.MaxInt32 {
		panic(Fault(fmt.Sprintf("the id %d does not fit in an int; compare the nodes themselves", id)))
	}
	return id
}
