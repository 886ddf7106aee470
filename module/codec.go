package module

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"strings"
	"unsafe"
)

// lengthSize is the size, in bytes, of the length before a string or a slice.
const lengthSize = 4

// A codec converts between a struct and a message. For each of the message's fields, in order,
// it holds the index of the struct's field.
type codec []int

// newCodec matches a struct's fields with a port's, by name. It panics if they do not fit.
func newCodec(structType reflect.Type, p *port) codec {
	const remedy = "run myriad modules generate"
	if structType.Kind() != reflect.Struct || structType.NumField() != len(p.fields) {
		panicUsage("%v does not fit %s, which has the fields %v; %s", structType, p.name, p.fields, remedy)
	}
	var c codec
	for _, description := range p.fields {
		name, wantedType, _ := strings.Cut(description, ":")
		field, exists := structType.FieldByNameFunc(func(candidate string) bool { return isSameName(candidate, name) })
		if !exists || !field.IsExported() || typeName(field.Type) != wantedType {
			panicUsage("%v needs an exported field for %s of %s, as a %s; %s", structType, name, p.name, wantedType, remedy)
		}
		c = append(c, field.Index[0])
	}
	return c
}

// typeName spells a Go type as a signature does.
func typeName(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Slice:
		return t.Elem().Kind().String() + "[]"
	case reflect.Array:
		return fmt.Sprintf("%v[%d]", t.Elem().Kind(), t.Len())
	default:
		return t.Kind().String()
	}
}

// memoryOf returns the memory of a number or of a list of numbers, without a copy.
// Myriad runs only on little-endian machines, so those are the bytes of the wire.
func memoryOf(v reflect.Value) []byte {
	if v.Kind() == reflect.Slice {
		return unsafe.Slice((*byte)(v.UnsafePointer()), v.Len()*int(v.Type().Elem().Size()))
	}
	return unsafe.Slice((*byte)(v.Addr().UnsafePointer()), v.Type().Size())
}

func isListOfStrings(v reflect.Value) bool {
	isList := v.Kind() == reflect.Slice || v.Kind() == reflect.Array
	return isList && v.Type().Elem().Kind() == reflect.String
}

func (c codec) encode(message reflect.Value) []byte {
	data := make([]byte, 0, message.Type().Size())
	for _, i := range c {
		data = appendValue(data, message.Field(i))
	}
	return data
}

// appendValue appends one field, or one element of a list of strings.
func appendValue(data []byte, v reflect.Value) []byte {
	if v.Kind() == reflect.Slice || v.Kind() == reflect.String {
		data = binary.LittleEndian.AppendUint32(data, uint32(v.Len()))
	}
	switch {
	case v.Kind() == reflect.String:
		return append(data, v.String()...)
	case isListOfStrings(v):
		for i := range v.Len() {
			data = appendValue(data, v.Index(i))
		}
		return data
	default:
		return append(data, memoryOf(v)...)
	}
}

// decode trusts its data, which the bus has checked.
func (c codec) decode(data []byte, message reflect.Value) {
	for _, i := range c {
		data = decodeValue(data, message.Field(i))
	}
}

// decodeValue sets v from the start of data, and returns the rest. A slice gets new memory,
// so that an earlier message that the program has kept does not change.
func decodeValue(data []byte, v reflect.Value) []byte {
	if v.Kind() == reflect.Slice || v.Kind() == reflect.String {
		length := int(binary.LittleEndian.Uint32(data))
		data = data[lengthSize:]
		if v.Kind() == reflect.String {
			v.SetString(string(data[:length]))
			return data[length:]
		}
		v.Set(reflect.MakeSlice(v.Type(), length, length))
	}

	if !isListOfStrings(v) {
		size := copy(memoryOf(v), data)
		return data[size:]
	}
	for i := range v.Len() {
		data = decodeValue(data, v.Index(i))
	}
	return data
}
