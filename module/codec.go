package module

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"strings"
	"unsafe"
)

// A codec holds, for each field of a message, the index of a struct's.
type codec []int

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

func newCodec(t reflect.Type, p *port) (c codec) {
	if t.Kind() != reflect.Struct || t.NumField() != len(p.fields) {
		misused("%v does not fit %s, which has the fields %v; run myriad modules generate", t, p.name, p.fields)
	}
	for _, field := range p.fields {
		name, wanted, _ := strings.Cut(field, ":")
		own, has := t.FieldByNameFunc(func(own string) bool { return plain(own) == plain(name) })
		if !has || !own.IsExported() || typeName(own.Type) != wanted {
			misused("%v needs an exported field for %s of %s, as a %s; run myriad modules generate", t, name, p.name, wanted)
		}
		c = append(c, own.Index[0])
	}
	return c
}

// memoryOf returns the bytes of some numbers. Myriad runs on little-endian machines alone, so they are those of the wire.
func memoryOf(v reflect.Value) []byte {
	if v.Kind() == reflect.Slice {
		return unsafe.Slice((*byte)(v.UnsafePointer()), v.Len()*int(v.Type().Elem().Size()))
	}
	return unsafe.Slice((*byte)(v.Addr().UnsafePointer()), v.Type().Size())
}

func hasStrings(v reflect.Value) bool {
	return (v.Kind() == reflect.Slice || v.Kind() == reflect.Array) && v.Type().Elem().Kind() == reflect.String
}

func (c codec) encode(message reflect.Value) []byte {
	data := make([]byte, 0, message.Type().Size())
	for _, i := range c {
		data = put(data, message.Field(i))
	}
	return data
}

func put(data []byte, v reflect.Value) []byte {
	if v.Kind() == reflect.Slice || v.Kind() == reflect.String {
		data = binary.LittleEndian.AppendUint32(data, uint32(v.Len()))
	}
	if v.Kind() == reflect.String {
		return append(data, v.String()...)
	} else if !hasStrings(v) {
		return append(data, memoryOf(v)...)
	}
	for i := range v.Len() {
		data = put(data, v.Index(i))
	}
	return data
}

// decode trusts its data, which the bus has checked.
func (c codec) decode(data []byte, message reflect.Value) {
	for _, i := range c {
		data = get(data, message.Field(i))
	}
}

func get(data []byte, v reflect.Value) (rest []byte) {
	if v.Kind() == reflect.Slice || v.Kind() == reflect.String {
		length := int(binary.LittleEndian.Uint32(data))
		if data = data[4:]; v.Kind() == reflect.String {
			v.SetString(string(data[:length]))
			return data[length:]
		}
		v.Set(reflect.MakeSlice(v.Type(), length, length))
	}
	if !hasStrings(v) {
		return data[copy(memoryOf(v), data):]
	}
	for i := range v.Len() {
		data = get(data, v.Index(i))
	}
	return data
}
