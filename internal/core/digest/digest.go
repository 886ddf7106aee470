// Package digest hashes state by value, with the same result on every machine.
// It exposes accidents; it is not proof against forgery.
package digest

import (
	"cmp"
	"encoding/binary"
	"math"
	"reflect"
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
)

// Hash is a running hash of a sequence of words. The zero value is ready.
type Hash uint64

// Add returns the hash extended by a word.
func (h Hash) Add(word uint64) Hash {
	x := (uint64(h) + word + 1) * portable.Golden
	return Hash(x ^ x>>29)
}

// Float returns the hash extended by x. All NaNs are one, since their bits vary by CPU.
func (h Hash) Float(x float64) Hash {
	if math.IsNaN(x) {
		x = math.NaN()
	}
	return h.Add(math.Float64bits(x))
}

// Bytes returns the hash extended by data and its length.
func (h Hash) Bytes(data []byte) Hash {
	h = h.Add(uint64(len(data)))
	for ; len(data) >= 8; data = data[8:] {
		h = h.Add(binary.LittleEndian.Uint64(data))
	}
	var tail [8]byte
	copy(tail[:], data)
	return h.Add(binary.LittleEndian.Uint64(tail[:]))
}

// Sum finishes the hash. Sums may be added up, to hash a set in any order.
func (h Hash) Sum() uint64 { return portable.Mix(uint64(h)) }

// Walker hashes any Go value, unexported fields too, through pointers, slices, maps and
// interfaces. What it meets again it does not walk again, so cycles end and a table that
// many values share is read once. Of functions and channels only nil-ness counts.
// The zero value is ready.
type Walker struct {
	seen map[reference]uint64
}

type reference struct {
	address uintptr
	length  int
	typ     reflect.Type
}

// Value returns h extended by what pointer points to.
func (w *Walker) Value(h Hash, pointer any) Hash {
	return w.walk(h, reflect.ValueOf(pointer).Elem(), unlimited)
}

// A walk's reach is how many references it may still follow. A limited walk leaves no marks.
const (
	unlimited = -1
	keyReach  = 2
)

func (w *Walker) walk(h Hash, v reflect.Value, reach int) Hash {
	switch v.Kind() {
	case reflect.Bool:
		return h.Add(bit(v.Bool()))
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		return h.Add(uint64(v.Int()))
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		return h.Add(v.Uint())
	case reflect.Float32, reflect.Float64:
		return h.Float(v.Float())
	case reflect.Complex64, reflect.Complex128:
		return h.Float(real(v.Complex())).Float(imag(v.Complex()))
	case reflect.String:
		return h.Bytes([]byte(v.String()))
	case reflect.Struct:
		for i := range v.NumField() {
			h = w.walk(h, v.Field(i), reach)
		}
		return h
	case reflect.Array:
		return w.elements(h, v, reach)
	case reflect.Interface:
		if v.IsNil() {
			return h.Add(0)
		}
		return w.walk(h.Bytes([]byte(v.Elem().Type().String())), v.Elem(), reach)
	case reflect.Pointer, reflect.Slice, reflect.Map:
		return w.follow(h, v, reach)
	default:
		return h.Add(bit(v.IsZero()))
	}
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func (w *Walker) elements(h Hash, v reflect.Value, reach int) Hash {
	for i := range v.Len() {
		h = w.walk(h, v.Index(i), reach)
	}
	return h
}

func (w *Walker) follow(h Hash, v reflect.Value, reach int) Hash {
	length := int(bit(!v.IsNil()))
	if v.Kind() != reflect.Pointer {
		length = v.Len()
	}
	if h = h.Add(uint64(length)); length == 0 || reach == 0 {
		return h
	}
	if reach > 0 {
		reach--
	} else if number, again := w.mark(v, length); again {
		return h.Add(number)
	}
	switch {
	case v.Kind() == reflect.Pointer:
		return w.walk(h, v.Elem(), reach)
	case v.Kind() == reflect.Map:
		return w.entries(h, v, reach)
	case v.Type().Elem().Kind() == reflect.Uint8:
		return h.Bytes(v.Bytes())
	}
	return w.elements(h, v, reach)
}

// mark numbers references in the order met. It spares the memory for those that
// are cheap to walk again and cannot close a cycle.
func (w *Walker) mark(v reflect.Value, length int) (number uint64, again bool) {
	if element := v.Type().Elem(); v.Kind() != reflect.Map && length*int(element.Size()) <= 256 && isFlat(element) {
		return 0, false
	}
	ref := reference{v.Pointer(), length, v.Type()}
	if number, again = w.seen[ref]; !again {
		if w.seen == nil {
			w.seen = map[reference]uint64{}
		}
		w.seen[ref] = uint64(len(w.seen))
	}
	return number, again
}

func isFlat(t reflect.Type) bool {
	return !Contains(t, func(part reflect.Type) bool {
		return slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Map, reflect.Interface}, part.Kind())
	})
}

// Contains reports whether t, or a field or array element that lies within it, is of a wanted type.
func Contains(t reflect.Type, wanted func(reflect.Type) bool) bool {
	switch {
	case wanted(t):
		return true
	case t.Kind() == reflect.Array:
		return Contains(t.Elem(), wanted)
	case t.Kind() == reflect.Struct:
		for field := range t.Fields() {
			if Contains(field.Type, wanted) {
				return true
			}
		}
	}
	return false
}

// entries walks a map in an order that follows from its keys' values.
func (w *Walker) entries(h Hash, v reflect.Value, reach int) Hash {
	type entry struct {
		rank       Hash
		key, value reflect.Value
	}
	if reach != unlimited { // only keys are ranked this way, and a map's length says enough there
		return h
	}
	entries := make([]entry, 0, v.Len())
	for key, value := range v.Seq2() {
		entries = append(entries, entry{w.walk(0, key, keyReach), key, value})
	}
	slices.SortFunc(entries, func(a, b entry) int {
		if a.rank != b.rank {
			return cmp.Compare(a.rank, b.rank)
		}
		return cmp.Compare(w.walk(0, a.value, keyReach), w.walk(0, b.value, keyReach))
	})
	for _, e := range entries {
		h = w.walk(w.walk(h, e.key, reach), e.value, reach)
	}
	return h
}
