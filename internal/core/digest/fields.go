package digest

import (
	"reflect"
	"unsafe"
)

// For returns a function that extends a hash by a value, as Walker.Value does. It leaves out those
// fields of a struct that have the tag `digest:"-"`. A struct of numbers alone needs no reflection.
func For[T any]() func(*Walker, Hash, *T) Hash {
	t := reflect.TypeFor[T]()
	if t.Kind() != reflect.Struct {
		return func(w *Walker, h Hash, value *T) Hash { return w.Value(h, value) }
	}
	fields, scalars, isScalarsOnly := hashedFields(t)
	if isScalarsOnly {
		return func(_ *Walker, h Hash, value *T) Hash { return scalars.hash(h, unsafe.Pointer(value)) }
	}
	return func(w *Walker, h Hash, value *T) Hash { return w.fields(h, value, fields) }
}

// hashedFields returns the indexes of those fields of a struct that count, and their scalars if they hold nothing else.
func hashedFields(t reflect.Type) (indexes []int, scalars scalarList, isScalarsOnly bool) {
	isScalarsOnly = true
	for field := range t.Fields() {
		if field.Tag.Get("digest") != "-" {
			indexes = append(indexes, field.Index[0])
			isScalarsOnly = isScalarsOnly && scalars.add(field.Offset, field.Type)
		}
	}
	return indexes, scalars, isScalarsOnly
}

// fields is Value for a struct that is hashed as if it had only some of its fields.
func (w *Walker) fields(h Hash, pointer any, indexes []int) Hash {
	v := reflect.ValueOf(pointer).Elem()
	for _, i := range indexes {
		h = w.walk(h, v.Field(i), unlimited)
	}
	return h
}
