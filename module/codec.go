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

// A codec converts between a struct and a message. It has an entry for each of the message's fields, in order.
type codec []fieldCodec

type fieldCodec struct {
	// index is that of the struct's field.
	index int
	// record is nil unless the field is a record, or a list of records.
	record codec
}

// newCodec matches a struct's fields with a port's, by name. It panics if they do not fit.
func newCodec(structType reflect.Type, p *port) codec {
	const remedy = "run myriad modules generate"
	if structType.Kind() != reflect.Struct || structType.NumField() != len(p.fields) {
		panicUsage("%v does not fit %s, which has the fields %v; %s", structType, p.name, p.fields, remedy)
	}
	var c codec
	for _, description := range p.fields {
		name, wantedType, _ := strings.Cut(description, ":")
		recordFields, wantedType := cutRecord(wantedType)
		field, exists := structType.FieldByNameFunc(func(candidate string) bool { return isSameName(candidate, name) })
		if !exists || !field.IsExported() || typeName(field.Type) != wantedType {
			panicUsage("%v needs an exported field for %s of %s, as a %s; %s", structType, name, p.name, wantedType, remedy)
		}
		entry := fieldCodec{index: field.Index[0]}
		if recordFields != nil {
			recordType := field.Type
			if recordType.Kind() != reflect.Struct {
				recordType = recordType.Elem()
			}
			entry.record = newCodec(recordType, &port{name: p.name + "." + name, fields: recordFields})
		}
		c = append(c, entry)
	}
	return c
}

// cutRecord turns a type such as {x:float64,y:float64}[] into the record's fields and struct[].
// It returns any other type as it is, with no fields.
func cutRecord(text string) (fields []string, shortType string) {
	depth := 0
	start := 1
	for i, c := range text {
		if depth == 1 && (c == ',' || c == '}') {
			fields = append(fields, text[start:i])
			start = i + 1
		}
		switch c {
		case '{':
			depth++
		case '}':
			depth--
		}
	}
	if fields == nil {
		return nil, text
	}
	return fields, reflect.Struct.String() + text[start:]
}

// typeName spells a Go type as a signature does, but a record as struct.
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

// isListOfComposites reports whether v is a list whose elements must be converted one by one.
func isListOfComposites(v reflect.Value) bool {
	if v.Kind() != reflect.Slice && v.Kind() != reflect.Array {
		return false
	}
	element := v.Type().Elem().Kind()
	return element == reflect.String || element == reflect.Struct
}

func (c codec) encode(message reflect.Value) []byte {
	return appendValue(make([]byte, 0, message.Type().Size()), message, c)
}

// appendValue appends v to data. record is the codec of v or of its elements, if those are structs.
func appendValue(data []byte, v reflect.Value, record codec) []byte {
	if v.Kind() == reflect.Slice || v.Kind() == reflect.String {
		data = binary.LittleEndian.AppendUint32(data, uint32(v.Len()))
	}
	switch {
	case v.Kind() == reflect.String:
		data = append(data, v.String()...)
	case v.Kind() == reflect.Struct:
		for _, field := range record {
			data = appendValue(data, v.Field(field.index), field.record)
		}
	case isListOfComposites(v):
		for i := range v.Len() {
			data = appendValue(data, v.Index(i), record)
		}
	default:
		data = append(data, memoryOf(v)...)
	}
	return data
}

// decode trusts its data, which the bus has checked.
func (c codec) decode(data []byte, message reflect.Value) { decodeValue(data, message, c) }

// decodeValue sets v from the start of data, and returns the rest. record is as for appendValue.
// A slice gets new memory, so that an earlier message that the program has kept does not change.
func decodeValue(data []byte, v reflect.Value, record codec) []byte {
	if v.Kind() == reflect.Slice || v.Kind() == reflect.String {
		length := int(binary.LittleEndian.Uint32(data))
		data = data[lengthSize:]
		if v.Kind() == reflect.String {
			v.SetString(string(data[:length]))
			return data[length:]
		}
		v.Set(reflect.MakeSlice(v.Type(), length, length))
	}

	switch {
	case v.Kind() == reflect.Struct:
		for _, field := range record {
			data = decodeValue(data, v.Field(field.index), field.record)
		}
	case isListOfComposites(v):
		for i := range v.Len() {
			data = decodeValue(data, v.Index(i), record)
		}
	default:
		data = data[copy(memoryOf(v), data):]
	}
	return data
}
