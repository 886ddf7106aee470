package digest

import "reflect"

// HashedFields returns the indexes of the fields of a struct that lack the tag `digest:"-"`.
// It returns false if no field has that tag, or if the type is no struct.
func HashedFields(t reflect.Type) (indexes []int, isPartial bool) {
	if t.Kind() != reflect.Struct {
		return nil, false
	}
	for field := range t.Fields() {
		if field.Tag.Get("digest") != "-" {
			indexes = append(indexes, field.Index[0])
		}
	}
	return indexes, len(indexes) < t.NumField()
}

// Fields is Value for a struct that is hashed as if it had only some of its fields.
func (w *Walker) Fields(h Hash, pointer any, indexes []int) Hash {
	v := reflect.ValueOf(pointer).Elem()
	for _, i := range indexes {
		h = w.walk(h, v.Field(i), unlimited)
	}
	return h
}
