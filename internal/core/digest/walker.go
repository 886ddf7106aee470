package digest

import (
	"cmp"
	"reflect"
	"slices"
)

// Walker hashes any Go value, unexported fields too, through pointers, slices, maps and
// interfaces. A reference that it meets again is hashed by its number, so cycles end, and a
// table that many values share is read once. Of a function or a channel, it hashes only whether
// it is nil. The zero value is ready for use.
type Walker struct {
	// seen numbers the references in the order in which they were first met.
	seen map[reference]uint64
}

// A reference identifies what a pointer, slice or map refers to.
type reference struct {
	address uintptr
	length  int
	typ     reflect.Type
}

// Value returns h extended by what pointer points to.
func (w *Walker) Value(h Hash, pointer any) Hash {
	return w.walk(h, reflect.ValueOf(pointer).Elem(), unlimited)
}

// A walk's reach is the number of references that it may still follow. A limited walk only ranks
// the keys of a map, and does not add to seen.
const (
	unlimited = -1
	keyReach  = 2
)

// walk returns h extended by v.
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

// follow returns h extended by what a pointer, slice or map refers to. A pointer counts as of length 0 or 1.
func (w *Walker) follow(h Hash, v reflect.Value, reach int) Hash {
	length := int(bit(!v.IsNil()))
	if v.Kind() != reflect.Pointer {
		length = v.Len()
	}
	h = h.Add(uint64(length))
	if length == 0 || reach == 0 {
		return h
	}
	if reach > 0 {
		reach--
	} else if number, isRepeat := w.mark(v, length); isRepeat {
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

// mark records a reference, and returns its number if it was met before. To save memory, it does
// not record those that are cheap to walk again and cannot close a cycle.
func (w *Walker) mark(v reflect.Value, length int) (number uint64, isRepeat bool) {
	const smallBytes = 256
	element := v.Type().Elem()
	if v.Kind() != reflect.Map && length*int(element.Size()) <= smallBytes && HasNoReferences(element) {
		return 0, false
	}
	ref := reference{address: v.Pointer(), length: length, typ: v.Type()}
	number, isRepeat = w.seen[ref]
	if !isRepeat {
		if w.seen == nil {
			w.seen = map[reference]uint64{}
		}
		w.seen[ref] = uint64(len(w.seen))
	}
	return number, isRepeat
}

var referenceKinds = []reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Map, reflect.Interface}

// HasNoReferences reports whether a value of a type lies wholly in its own bytes.
func HasNoReferences(t reflect.Type) bool {
	return !Contains(t, func(part reflect.Type) bool { return slices.Contains(referenceKinds, part.Kind()) })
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
	if reach != unlimited {
		// This walk only ranks a key, and for that the map's length is enough.
		return h
	}
	entries := make([]entry, 0, v.Len())
	for key, value := range v.Seq2() {
		entries = append(entries, entry{rank: w.walk(0, key, keyReach), key: key, value: value})
	}
	slices.SortFunc(entries, func(a, b entry) int {
		if a.rank != b.rank {
			return cmp.Compare(a.rank, b.rank)
		}
		return cmp.Compare(w.walk(0, a.value, keyReach), w.walk(0, b.value, keyReach))
	})
	for _, e := range entries {
		h = w.walk(h, e.key, reach)
		h = w.walk(h, e.value, reach)
	}
	return h
}
