package vm

import (
	"fmt"
	"math"
	"strings"
)

// Word holds a value of any type. Two values of one type are equal exactly if their words are.
// Numbers and ids are stored in the word itself, and strings, lists and tuples in a Heap.
type Word = uint64

// Kind is the outermost part of a Type.
type Kind uint8

// These are the kinds. Meld's arrays are lists.
const (
	Int Kind = iota
	Float
	Node
	Bool
	String
	List
	Tuple
)

var kindNames = [...]string{Int: "int", Float: "float", Node: "node", Bool: "bool", String: "string", List: "list"}

// Type is the type of a value.
type Type struct {
	Kind Kind
	// Parts holds the types of a tuple's items, or a list's one element type. The empty list has none.
	Parts []Type
}

// IsNumeric reports whether the type is int or float.
func (t Type) IsNumeric() bool { return t.Kind == Int || t.Kind == Float }

// ItemType returns the type of item i of a list or a tuple.
func (t Type) ItemType(i int) Type { return t.Parts[min(i, len(t.Parts)-1)] }

// String returns the type as a program would write it.
func (t Type) String() string {
	parts := make([]string, len(t.Parts))
	for i, part := range t.Parts {
		parts[i] = part.String()
	}
	if t.Kind == Tuple {
		return ":(" + strings.Join(parts, ", ") + ")"
	}
	return strings.Join(append([]string{kindNames[t.Kind]}, parts...), " ")
}

// OfInt returns the word of an int.
func OfInt(n int32) Word { return Word(n) }

// OfBool returns the word of a bool, which is 1 or 0.
func OfBool(b bool) Word {
	if b {
		return 1
	}
	return 0
}

// OfFloat returns the word of a float. Both zeros share one word, and so do all NaNs.
func OfFloat(x float64) Word {
	switch {
	case x == 0:
		return 0
	case math.IsNaN(x):
		return math.Float64bits(math.NaN())
	default:
		return math.Float64bits(x)
	}
}

// AsFloat returns the float that a word holds.
func AsFloat(w Word) float64 { return math.Float64frombits(w) }

// An Operator computes a value from two others.
type Operator func(a, b Word) Word

var intOperators = map[string]Operator{
	"+": func(a, b Word) Word { return OfInt(int32(a + b)) },
	"-": func(a, b Word) Word { return OfInt(int32(a - b)) },
	"*": func(a, b Word) Word { return OfInt(int32(a * b)) },
	"/": func(a, b Word) Word { return OfInt(int32(a) / divisor(b)) },
	"%": func(a, b Word) Word { return OfInt(int32(a) % divisor(b)) },
}

var floatOperators = map[string]Operator{
	"+": func(a, b Word) Word { return OfFloat(AsFloat(a) + AsFloat(b)) },
	"-": func(a, b Word) Word { return OfFloat(AsFloat(a) - AsFloat(b)) },
	"*": func(a, b Word) Word { return OfFloat(AsFloat(a) * AsFloat(b)) },
	"/": func(a, b Word) Word { return OfFloat(AsFloat(a) / AsFloat(b)) },
	"%": func(a, b Word) Word { return OfFloat(math.Mod(AsFloat(a), AsFloat(b))) },
}

func divisor(w Word) int32 {
	if int32(w) == 0 {
		panic(Fault("it divides by zero"))
	}
	return int32(w)
}

// Arithmetic returns one of the operators + - * / % for floats, or for ints, which wrap round at 32 bits.
func Arithmetic(symbol string, kind Kind) Operator {
	if kind == Float {
		return floatOperators[symbol]
	}
	return intOperators[symbol]
}

// NodeToInt is Meld's function node2int.
func NodeToInt(id Word) Word {
	if id > math.MaxInt32 {
		panic(Fault(fmt.Sprintf("the id %d does not fit in an int; compare the nodes themselves", id)))
	}
	return id
}

// appendFew is append for a few words, for which a loop is faster than the call that append makes.
func appendFew(words, more []Word) []Word {
	for _, word := range more { //nolint:staticcheck // The loop is the point.
		words = append(words, word)
	}
	return words
}
