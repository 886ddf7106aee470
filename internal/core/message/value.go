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
)

// Value is one field of a message.
type Value struct {
	*Field
	Count int
	// Data is its elements, without an array's length.
	Data []byte
}

// Split appends the fields of a message, or says how it is unsound.
func (l Layout) Split(data []byte, to []Value) ([]Value, error) {
	for i := range l {
		v := Value{Field: &l[i], Count: max(l[i].Length, 1)}
		if v.Length == Variable && len(data) >= 4 {
			v.Count, data = int(binary.LittleEndian.Uint32(data)), data[4:]
		} else if v.Length == Variable {
			v.Count = len(data) + 1
		}
		size := v.Count * v.Size()
		for n, at := 0, 0; v.Kind == String && n < v.Count && size <= len(data); n++ {
			length := int(binary.LittleEndian.Uint32(data[at:]))
			if size, at = size+length, at+4+length; size > len(data) {
				break
			} else if text := data[at-length : at]; !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
				return nil, fmt.Errorf("%s is not UTF-8 text without a NUL", v.Name)
			}
		}
		if size > len(data) {
			return nil, fmt.Errorf("it ends in the middle of %s", v.Name)
		} else if v.Data, data = data[:size], data[size:]; v.Kind == Bool && slices.ContainsFunc(v.Data, func(b byte) bool { return b > 1 }) {
			return nil, fmt.Errorf("%s is neither true nor false", v.Name)
		}
		to = append(to, v)
	}
	if len(data) > 0 {
		return nil, fmt.Errorf("it has %d bytes too many", len(data))
	}
	return to, nil
}

// Bits returns an element that is no string, with the sign of a signed one spread.
func (v *Value) Bits(i int) uint64 {
	var bytes [8]byte
	copy(bytes[:], v.Data[i*v.Size():][:v.Size()])
	word := binary.LittleEndian.Uint64(bytes[:])
	if spare := 64 - 8*v.Size(); v.Kind <= Int64 {
		return uint64(int64(word<<spare) >> spare)
	}
	return word
}

// Number returns an element that is no string. A single value stands for every row.
func (v *Value) Number(i int) float64 {
	if v.Length == 0 {
		i = 0
	}
	switch word := v.Bits(i); {
	case v.Kind == Float64:
		return math.Float64frombits(word)
	case v.Kind == Float32:
		return float64(math.Float32frombits(uint32(word)))
	case v.Kind >= Uint8:
		return float64(word)
	default:
		return float64(int64(word))
	}
}

// Texts yields the elements, as Type.Append reads them.
func (v *Value) Texts() iter.Seq[string] {
	return func(yield func(string) bool) {
		for i, rest := 0, v.Data; i < v.Count; i++ {
			var text string
			switch {
			case v.Kind == String:
				end := 4 + binary.LittleEndian.Uint32(rest)
				text, rest = string(rest[4:end]), rest[end:]
			case v.Kind == Bool:
				text = strconv.FormatBool(v.Data[i] == 1)
			case v.Kind >= Float32:
				text = strconv.FormatFloat(v.Number(i), 'g', -1, 8*v.Size())
			case v.Kind >= Uint8:
				text = strconv.FormatUint(v.Bits(i), 10)
			default:
				text = strconv.FormatInt(int64(v.Bits(i)), 10)
			}
			if !yield(text) {
				return
			}
		}
	}
}

// Brief returns the value for a person: rounded, quoted, and cut short.
func (v *Value) Brief() string {
	const most, longest = 6, 200
	var parts []string
	for text := range v.Texts() {
		if len(parts) == most {
			parts = append(parts, fmt.Sprintf("… %d in all", v.Count))
			break
		}
		if v.Kind == String {
			text = fmt.Sprintf("%.*q", longest, text)
		} else if v.Kind >= Float32 {
			text = strconv.FormatFloat(v.Number(len(parts)), 'g', 5, 64)
		}
		parts = append(parts, text)
	}
	if v.Length == 0 {
		return parts[0]
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

// Table is a message taken as rows: its arrays are columns, and its single values hold in every row.
type Table struct {
	Rows   int
	values []Value
}

// NewTable refuses arrays of different lengths.
func NewTable(values []Value) (*Table, error) {
	t, first := &Table{1, values}, ""
	for _, v := range values {
		if v.Length != 0 && first != "" && v.Count != t.Rows {
			return nil, fmt.Errorf("%s has %d values, and %s has %d", v.Name, v.Count, first, t.Rows)
		} else if v.Length != 0 {
			t.Rows, first = v.Count, v.Name
		}
	}
	return t, nil
}

// Column returns a function that gives a row's number, which is 0 if there is no such column.
func (t *Table) Column(name string) (number func(row int) float64, isThere bool) {
	for i := range t.values {
		if strings.EqualFold(t.values[i].Name, name) {
			return t.values[i].Number, true
		}
	}
	return func(int) float64 { return 0 }, false
}
