// Package message defines the types of the messages that modules send each other, and their encoding.
//
// A Layout is a list of named fields. A message is the values of those fields in order, packed and
// little-endian, with no tags. A string, and an array of no fixed length, begin with their length
// as a uint32. Strings are UTF-8 with no NUL, so that C can read them, and a bool is one byte.
package message

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// MaxSize is the size of the largest message, in bytes.
const MaxSize = 256 << 20

// MaxFixedLength limits a fixed array, because some languages put it on the stack.
const MaxFixedLength = 1 << 16

// lengthSize is the size, in bytes, of the length before a string or a variable array.
const lengthSize = 4

// Kind is the type of one element. Recordings store these numbers.
type Kind uint8

// These are the kinds. Signed integers, unsigned integers and floats each form a range.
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
	// Nested is the kind of a record.
	Nested
)

// kindNames and kindSizes are indexed by Kind. The names are those that ParseType reads.
var (
	kindNames = strings.Fields("bool int8 int16 int32 int64 uint8 uint16 uint32 uint64 float32 float64 string")
	kindSizes = [...]int{1, 1, 2, 4, 8, 1, 2, 4, 8, 4, 8, lengthSize, 1}
)

// kindAliases maps the names that other languages use to ours.
var kindAliases = map[string]string{
	"float": "float64", "double": "float64", "single": "float32",
	"int": "int64", "integer": "int64", "long": "int64", "uint": "uint64", "byte": "uint8",
	"boolean": "bool", "str": "string", "text": "string",
	"i8": "int8", "i16": "int16", "i32": "int32", "i64": "int64",
	"u8": "uint8", "u16": "uint16", "u32": "uint32", "u64": "uint64",
	"f32": "float32", "f64": "float64",
}

func (k Kind) String() string {
	if k == Nested {
		return "record"
	}
	return kindNames[k]
}

// Size returns the size of one element in bytes. For a string, that is the size of its length.
// For a record it is 1, which no record is shorter than.
func (k Kind) Size() int { return kindSizes[k] }

// IsFloat reports whether the kind is a floating-point number.
func (k Kind) IsFloat() bool { return k == Float32 || k == Float64 }

func (k Kind) isSigned() bool   { return k >= Int8 && k <= Int64 }
func (k Kind) isUnsigned() bool { return k >= Uint8 && k <= Uint64 }

// Variable is the Length of an array that has no fixed length.
const Variable = -1

// Type is the type of a field. It is a single element if Length is 0, and otherwise an array.
type Type struct {
	Kind
	Length int
	// Record describes the elements if their kind is Nested. Compare such types with Equal.
	Record *Record
}

// IsNumber reports whether the type is a single number or bool.
func (t Type) IsNumber() bool { return !t.IsArray() && t.Kind != String && t.Kind != Nested }

// IsArray reports whether the type is an array, of fixed or variable length.
func (t Type) IsArray() bool { return t.Length != 0 }

// String spells the type as a signature does, such as float64[3] or {x:float64,y:float64}[].
func (t Type) String() string {
	element := t.Kind.String()
	if t.Kind == Nested {
		element = t.Record.String()
	}
	switch t.Length {
	case 0:
		return element
	case Variable:
		return element + "[]"
	default:
		return fmt.Sprintf("%s[%d]", element, t.Length)
	}
}

// typePattern matches a name, C's optional _t, and optional brackets with an optional length.
var typePattern = regexp.MustCompile(`^(\w+?)(?:_t)?(\[(\d*)\])?$`)

// ParseType reads a type such as float, uint8[] or float32[3]. It ignores case and spaces.
func ParseType(text string) (Type, error) {
	normalized := strings.ToLower(strings.Join(strings.Fields(text), ""))
	if normalized == "bytes" {
		return Type{Kind: Uint8, Length: Variable}, nil
	}
	match := typePattern.FindStringSubmatch(normalized)
	if match == nil {
		const examples = "float, int32, string, float[3] or uint8[]"
		return Type{}, fmt.Errorf("got the type %s, want one such as %s", source.Quote(text), examples)
	}
	name, brackets, digits := match[1], match[2], match[3]

	if canonical, isAlias := kindAliases[name]; isAlias {
		name = canonical
	}
	index := slices.Index(kindNames, name)
	if index < 0 {
		choices := source.Choices(name, append([]string{"float", "int"}, kindNames...))
		return Type{}, fmt.Errorf("unknown type %s%s", source.Quote(text), choices)
	}
	kind := Kind(index)

	switch brackets {
	case "":
		return Type{Kind: kind}, nil
	case "[]":
		return Type{Kind: kind, Length: Variable}, nil
	}
	length, err := strconv.Atoi(digits)
	if err != nil || length < 1 || length > MaxFixedLength {
		return Type{}, fmt.Errorf("got the length %s, want 1 to %d; %v[] has no such limit", digits, MaxFixedLength, kind)
	}
	return Type{Kind: kind, Length: length}, nil
}

// Field is a named part of a message.
type Field struct {
	Name string
	Type
}

// Layout lists a message's fields in order.
type Layout []Field

// MustParse reads a layout such as "x:float y:float[3]". It is for constants, and panics on a mistake.
func MustParse(fields string) Layout {
	var layout Layout
	for field := range strings.FieldsSeq(fields) {
		name, typeName, _ := strings.Cut(field, ":")
		fieldType, err := ParseType(typeName)
		if err != nil {
			panic(err)
		}
		layout = append(layout, Field{Name: name, Type: fieldType})
	}
	return layout
}
