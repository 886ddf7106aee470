package digest

import (
	"reflect"
	"unsafe"
)

// maxScalars limits the length of a scalarList.
const maxScalars = 4096

// A scalar is a Boolean, an integer or a real number, at an offset in bytes within a value.
type scalar struct {
	offset uintptr
	kind   reflect.Kind
}

// A scalarList lists the scalars of a type, in the order in which a Walker meets them.
type scalarList []scalar

// add lists the scalars of a value at an offset. It returns false if that holds anything else, or too many.
func (l *scalarList) add(offset uintptr, t reflect.Type) bool {
	switch kind := t.Kind(); {
	case kind == reflect.Struct:
		for field := range t.Fields() {
			if !l.add(offset+field.Offset, field.Type) {
				return false
			}
		}
		return true
	case kind == reflect.Array:
		for i := range uintptr(t.Len()) {
			if !l.add(offset+i*t.Elem().Size(), t.Elem()) {
				return false
			}
		}
		return true
	case kind >= reflect.Bool && kind <= reflect.Float64 && kind != reflect.Uintptr:
		*l = append(*l, scalar{offset: offset, kind: kind})
		return len(*l) <= maxScalars
	default:
		return false
	}
}

// hash returns h extended by the scalars of a value.
func (l scalarList) hash(h Hash, value unsafe.Pointer) Hash {
	for _, s := range l {
		switch p := unsafe.Add(value, s.offset); s.kind {
		case reflect.Bool, reflect.Uint8:
			h = h.Add(uint64(*(*uint8)(p)))
		case reflect.Uint16:
			h = h.Add(uint64(*(*uint16)(p)))
		case reflect.Uint32:
			h = h.Add(uint64(*(*uint32)(p)))
		case reflect.Uint:
			h = h.Add(uint64(*(*uint)(p)))
		case reflect.Int8:
			h = h.Add(uint64(*(*int8)(p)))
		case reflect.Int16:
			h = h.Add(uint64(*(*int16)(p)))
		case reflect.Int32:
			h = h.Add(uint64(*(*int32)(p)))
		case reflect.Int:
			h = h.Add(uint64(*(*int)(p)))
		case reflect.Float32:
			h = h.Float(float64(*(*float32)(p)))
		case reflect.Float64:
			h = h.Float(*(*float64)(p))
		default: // an integer of 64 bits
			h = h.Add(*(*uint64)(p))
		}
	}
	return h
}
