// Package message is the types of what modules send each other, and their bytes.
//
// A message is its fields in order, packed and little-endian. A string, and an array of no fixed
// length, begin with their length as a uint32. Strings are UTF-8 with no NUL.
package message

import (
	"encoding/binary"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// MaxSize limits a message, in bytes.
const MaxSize = 256 << 20

// Kind is the type of one element.
type Kind uint8

// The kinds.
const (
	Bool Kind = iota
	Int8
	Int16
	Int32
	Int64
	Uint8
	Uint16
	Uint32
	Uint64
	Float32
	Float64
	String
)

var (
	kindNames = strings.Fields("bool int8 int16 int32 int64 uint8 uint16 uint32 uint64 float32 float64 string")
	sizes     = [...]int{1, 1, 2, 4, 8, 1, 2, 4, 8, 4, 8, 4}
	aliases   = map[string]string{
		"float": "float64", "double": "float64", "single": "float32", "int": "int64", "integer": "int64", "long": "int64", "uint": "uint64",
		"boolean": "bool", "str": "string", "text": "string", "byte": "uint8",
	}
	shortKind = regexp.MustCompile(`^([iuf])(\d+)$`)
	typeWords = regexp.MustCompile(`^(\w+?)(?:_t)?(\[(\d*)\])?$`)
)

func (k Kind) String() string { return kindNames[k] }

// Size returns the bytes of an element, or of a string's length.
func (k Kind) Size() int { return sizes[k] }

// Variable is the length of an array that has no fixed one.
const Variable = -1

// Type is one element, if Length is 0, or else an array.
type Type struct {
	Kind
	Length int
}

func (t Type) String() string {
	switch t.Length {
	case 0:
		return t.Kind.String()
	case Variable:
		return t.Kind.String() + "[]"
	}
	return fmt.Sprintf("%v[%d]", t.Kind, t.Length)
}

// ParseType reads such as float, uint8[] or float32[3].
func ParseType(text string) (t Type, err error) {
	const longestFixed = 1 << 16 // they lie on the stack in some languages
	plain := strings.ToLower(strings.Join(strings.Fields(text), ""))
	if plain == "bytes" {
		return Type{Uint8, Variable}, nil
	}
	m := typeWords.FindStringSubmatch(plain)
	if m == nil {
		return t, fmt.Errorf("got the type %s, want one such as float, int32, string, float[3] or uint8[]", source.Quote(text))
	}
	name := m[1]
	if short := shortKind.FindStringSubmatch(name); short != nil {
		name = map[string]string{"i": "int", "u": "uint", "f": "float"}[short[1]] + short[2]
	} else if full, is := aliases[name]; is {
		name = full
	}
	kind := slices.Index(kindNames, name)
	if kind < 0 {
		return t, fmt.Errorf("unknown type %s%s", source.Quote(text), source.Choices(name, append([]string{"float", "int"}, kindNames...)))
	}
	if t.Kind = Kind(kind); m[2] == "[]" {
		t.Length = Variable
	} else if m[2] != "" {
		if t.Length, err = strconv.Atoi(m[3]); err != nil || t.Length < 1 || t.Length > longestFixed {
			return t, fmt.Errorf("got the length %s, want 1 to %d; %v[] has no such limit", m[3], longestFixed, t.Kind)
		}
	}
	return t, nil
}

// Append adds a value, given as the texts of its elements. One text fills a whole fixed array, and none is zero.
func (t Type) Append(to []byte, texts []string) (_ []byte, err error) {
	count := max(t.Length, 1)
	switch {
	case t.Length == Variable:
		count, to = len(texts), binary.LittleEndian.AppendUint32(to, uint32(len(texts)))
	case len(texts) == 0:
		return append(to, make([]byte, count*t.Size())...), nil
	case len(texts) != count && len(texts) != 1:
		return nil, fmt.Errorf("got %d values, want %d", len(texts), count)
	}
	for i := 0; i < count && err == nil; i++ {
		to, err = t.appendElement(to, texts[i%len(texts)])
	}
	return to, err
}

func (k Kind) appendElement(to []byte, text string) ([]byte, error) {
	var word uint64
	var err error
	switch bits := 8 * k.Size(); {
	case k == String && strings.ContainsRune(text, 0):
		return nil, fmt.Errorf("got %s, want text with no NUL", source.Quote(text))
	case k == String:
		text = strings.ToValidUTF8(text, "\uFFFD")
		return append(binary.LittleEndian.AppendUint32(to, uint32(len(text))), text...), nil
	case k == Bool:
		var isSet bool
		if isSet, err = source.ParseBool(text); isSet {
			word = 1
		}
	case k >= Float32:
		word, err = floatBits(text, k)
	default:
		if word, err = strconv.ParseUint(text, 0, bits); err == nil && k >= Uint8 && (text[0] != '0' || strings.HasPrefix(text, "0x")) {
			break
		}
		low, high := int64(0), int64(math.MaxInt64>>max(63-bits, 0))
		if k < Uint8 {
			low, high = math.MinInt64>>(64-bits), math.MaxInt64>>(64-bits)
		}
		var n int64
		n, err = source.ParseWhole(text, low, high)
		word = uint64(n)
	}
	return binary.LittleEndian.AppendUint64(to, word)[:len(to)+k.Size()], err
}

func floatBits(text string, k Kind) (uint64, error) {
	x, isSpecial := map[string]float64{"inf": math.Inf(1), "+inf": math.Inf(1), "-inf": math.Inf(-1), "nan": math.NaN()}[strings.ToLower(strings.Replace(text, ".", "", 1))]
	var err error
	if !isSpecial {
		x, err = source.ParseNumber(text)
	}
	if k == Float64 {
		return math.Float64bits(x), err
	} else if math.Abs(x) >= 0x1p128-0x1p103 && !isSpecial { // from there it would round to infinity
		err = fmt.Errorf("got %s, which is too large for a float32", source.Quote(text))
	}
	return uint64(math.Float32bits(float32(x))), err
}

// Field is a named part of a message.
type Field struct {
	Name string
	Type
}

// Layout is a message's fields.
type Layout []Field

// MustParse reads such as "x:float y:float[3]", for a layout that is part of the program.
func MustParse(fields string) (l Layout) {
	for field := range strings.FieldsSeq(fields) {
		name, text, _ := strings.Cut(field, ":")
		t, err := ParseType(text)
		if err != nil {
			panic(err)
		}
		l = append(l, Field{name, t})
	}
	return l
}

// Zero returns the message whose fields are all zero, false or empty.
func (l Layout) Zero() (data []byte) {
	for _, f := range l {
		data, _ = f.Append(data, nil) // nothing cannot be wrong
	}
	return data
}

// Encode returns the message with some values, which are of the fields' own Go types, or slices of those. None is a string.
func (l Layout) Encode(values ...any) (data []byte) {
	for i, f := range l {
		if f.Length == Variable {
			data = binary.LittleEndian.AppendUint32(data, uint32(binary.Size(values[i])/f.Size()))
		}
		var err error
		if data, err = binary.Append(data, binary.LittleEndian, values[i]); err != nil {
			panic(err)
		}
	}
	return data
}
