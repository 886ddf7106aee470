package message

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/myriad/myriad/internal/input/source"
)

// Value is one field of a message, still in its encoded form.
type Value struct {
	*Field
	// Count is the number of elements. It is 1 for a field that is not an array.
	Count int
	// Data holds the elements, without the length of a variable array.
	Data []byte
}

// Split checks a message and appends its fields to values. The fields share the message's memory.
func (l Layout) Split(data []byte, values []Value) ([]Value, error) {
	values, rest, err := l.splitPrefix(data, values)
	if err == nil && len(rest) > 0 {
		return nil, fmt.Errorf("it has %d bytes too many", len(rest))
	}
	return values, err
}

// splitPrefix is Split for a message at the start of data. It also returns what follows the message.
func (l Layout) splitPrefix(data []byte, values []Value) (_ []Value, rest []byte, _ error) {
	for i := range l {
		value := Value{Field: &l[i], Count: max(l[i].Length, 1)}
		if value.Length == Variable {
			if len(data) < lengthSize {
				return nil, nil, value.truncated()
			}
			value.Count = int(binary.LittleEndian.Uint32(data))
			data = data[lengthSize:]
		}

		size, err := value.measure(data)
		if err != nil {
			return nil, nil, err
		}
		value.Data = data[:size]
		values = append(values, value)
		data = data[size:]
	}
	return values, data, nil
}

// measure checks the value's elements at the start of data, and returns their size in bytes.
func (v *Value) measure(data []byte) (int, error) {
	size := v.Count * v.Size()
	switch {
	case size > len(data):
		return 0, v.truncated()
	case v.Kind == String:
		return v.measureStrings(data)
	case v.Kind == Nested:
		return v.measureRecords(data)
	case v.Kind == Bool && slices.ContainsFunc(data[:size], func(b byte) bool { return b > 1 }):
		return 0, fmt.Errorf("%s is neither true nor false", v.Name)
	default:
		return size, nil
	}
}

// measureStrings is measure for strings, each of which begins with its length.
func (v *Value) measureStrings(data []byte) (int, error) {
	end := 0
	for range v.Count {
		start := end + lengthSize
		if start > len(data) {
			return 0, v.truncated()
		}
		end = start + int(binary.LittleEndian.Uint32(data[end:]))
		if end > len(data) {
			return 0, v.truncated()
		}
		if text := data[start:end]; !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
			return 0, fmt.Errorf("%s is not UTF-8 text without a NUL", v.Name)
		}
	}
	return end, nil
}

func (v *Value) truncated() error { return fmt.Errorf("it ends in the middle of %s", v.Name) }

// Bits returns the bit pattern of element i, sign-extended for a signed integer. It is not for strings or records.
func (v *Value) Bits(i int) uint64 {
	size := v.Size()
	var padded [8]byte
	copy(padded[:], v.Data[i*size:(i+1)*size])
	bits := binary.LittleEndian.Uint64(padded[:])
	if v.isSigned() {
		unused := 64 - 8*size
		return uint64(int64(bits<<unused) >> unused)
	}
	return bits
}

// Number returns element i as a float. A field that is not an array has the same value at every i.
// It is not for strings or records.
func (v *Value) Number(i int) float64 {
	if !v.IsArray() {
		i = 0
	}
	bits := v.Bits(i)
	switch {
	case v.Kind == Float64:
		return math.Float64frombits(bits)
	case v.Kind == Float32:
		return float64(math.Float32frombits(uint32(bits)))
	case v.isUnsigned():
		return float64(bits)
	default:
		return float64(int64(bits))
	}
}

// Texts yields the elements as text, in the form that Type.Append reads back exactly. A record is a JSON object.
func (v *Value) Texts() iter.Seq[string] {
	return func(yield func(string) bool) {
		rest := v.Data
		var records [][]byte
		if v.Kind == Nested {
			records = v.Elements()
		}
		for i := range v.Count {
			var text string
			switch v.Kind {
			case String:
				end := lengthSize + binary.LittleEndian.Uint32(rest)
				text = string(rest[lengthSize:end])
				rest = rest[end:]
			case Nested:
				text = v.Record.formatJSON(records[i])
			default:
				text = v.format(i)
			}
			if !yield(text) {
				return
			}
		}
	}
}

// format returns element i, which is a bool or a number, as text.
func (v *Value) format(i int) string {
	switch {
	case v.Kind == Bool:
		return strconv.FormatBool(v.Data[i] == 1)
	case v.IsFloat():
		return strconv.FormatFloat(v.Number(i), 'g', -1, 8*v.Size())
	case v.isUnsigned():
		return strconv.FormatUint(v.Bits(i), 10)
	default:
		return strconv.FormatInt(int64(v.Bits(i)), 10)
	}
}

// Brief returns the value for a person to read: floats are rounded, strings are quoted, and
// long strings and arrays are cut short.
func (v *Value) Brief() string {
	const (
		maxElements       = 6
		maxCharacters     = 200
		significantDigits = 5
	)
	var parts []string
	for text := range v.Texts() {
		if len(parts) == maxElements {
			parts = append(parts, fmt.Sprintf("… %d in all", v.Count))
			break
		}
		switch {
		case v.Kind == String:
			text = fmt.Sprintf("%.*q", maxCharacters, text)
		case v.Kind == Nested:
			text = source.Printable(fmt.Sprintf("%.*s", maxCharacters, text))
		case v.IsFloat():
			text = strconv.FormatFloat(v.Number(len(parts)), 'g', significantDigits, 64)
		}
		parts = append(parts, text)
	}
	if !v.IsArray() {
		return parts[0]
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
