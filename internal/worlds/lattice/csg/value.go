package csg

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
)

type valueKind int

const (
	numberValue valueKind = iota
	boolValue
	listValue
)

func (k valueKind) String() string { return [...]string{"a number", "true or false", "a [list]"}[k] }

type value struct {
	kind   valueKind
	number float64 // 0 or 1 for a boolValue
	list   []float64
	at     token
}

func (v value) want(kind valueKind) value {
	if v.kind != kind {
		v.at.fail("got %s, want %s", v.kind, kind)
	}
	return v
}

func (v value) asNumber() float64 { return v.want(numberValue).number }

func (v value) asSize() float64 {
	if v.asNumber() < 0 {
		v.at.fail("got %g, want a size of 0 or more", v.number)
	}
	return v.number
}

func (v value) asBool() bool {
	if v.kind != numberValue || v.number != 0 && v.number != 1 { // the 3 of cube(2, 3) is no "true"
		v.want(boolValue)
	}
	return v.number == 1
}

// asVec returns a list of two or three numbers; z stands in for a missing third.
func (v value) asVec(z float64) portable.Vec {
	list := v.want(listValue).list
	if len(list) != 2 && len(list) != 3 {
		v.at.fail("got %d numbers, want [x, y, z]", len(list))
	}
	vec := portable.Vec{2: z}
	copy(vec[:], list)
	return vec
}

// A scope holds what a block of statements has defined.
type scope struct {
	outer     *scope
	variables map[string]value
	modules   map[string]*statement
}

func (s *scope) inner() *scope { return &scope{outer: s} }

func (s *scope) assign(name string, v value) {
	if s.variables == nil {
		s.variables = map[string]value{}
	}
	s.variables[name] = v
}

var constants = map[string]value{
	"true": {kind: boolValue, number: 1}, "false": {kind: boolValue},
	"pi": {number: math.Pi}, "_pi": {number: math.Pi}, "_e": {number: math.E},
}

func (s *scope) lookup(name token) value {
	for in := s; in != nil; in = in.outer {
		if v, found := in.variables[name.text]; found {
			return v
		}
	}
	v, found := constants[name.word()]
	if !found {
		known := []string{"true", "false"}
		for in := s; in != nil; in = in.outer {
			known = append(known, slices.Sorted(maps.Keys(in.variables))...)
		}
		name.fail("unknown variable %s%s", name, source.DidYouMean(name.text, known))
	}
	return v
}

// Angles are in radians here, as in VisibleSim's expressions; OpenSCAD's are in degrees.
var (
	unaryFunctions = map[string]func(float64) float64{
		"sin":  func(x float64) float64 { sin, _ := portable.SinCos(x); return sin },
		"cos":  func(x float64) float64 { _, cos := portable.SinCos(x); return cos },
		"tan":  func(x float64) float64 { sin, cos := portable.SinCos(x); return sin / cos },
		"asin": portable.Asin, "acos": portable.Acos, "atan": portable.Atan,
		"exp": portable.Exp, "ln": portable.Log, "log": portable.Log,
		"log2":  func(x float64) float64 { return portable.Log(x) / math.Ln2 },
		"log10": func(x float64) float64 { return portable.Log(x) / math.Ln10 },
		"sqrt":  math.Sqrt, "abs": math.Abs, "floor": math.Floor, "ceil": math.Ceil, "round": math.Round, "rint": math.Round,
		"sign": func(x float64) float64 { return x / max(math.Abs(x), math.SmallestNonzeroFloat64) },
	}
	binaryFunctions = map[string]func(a, b float64) float64{
		"+": func(a, b float64) float64 { return a + b }, "-": func(a, b float64) float64 { return a - b },
		"*": func(a, b float64) float64 { return a * b }, "/": func(a, b float64) float64 { return a / b },
		"%": math.Mod, "^": portable.Pow, "pow": portable.Pow, "min": math.Min, "max": math.Max,
	}
)

func (c *compiler) evaluate(e *expr, s *scope) (v value) {
	c.spend(e.token)
	operands := make([]float64, len(e.operands))
	for i, operand := range e.operands {
		operands[i] = c.evaluate(operand, s).asNumber()
	}
	switch {
	case e.kind == numberToken:
		v.number, _ = strconv.ParseFloat(e.text, 64) // an overflow is caught below
	case e.kind == nameToken && !e.isCall:
		v = s.lookup(e.token)
	case e.text == "[":
		v = value{kind: listValue, list: operands}
	default:
		v.number = apply(e.token, operands)
	}
	if !(math.Abs(v.number) <= MaxNumber) {
		e.fail("this gives %g, want a number within ±%g", v.number, MaxNumber)
	}
	v.at = e.token
	return v
}

func apply(name token, operands []float64) float64 {
	unary, binary := unaryFunctions[name.word()], binaryFunctions[name.word()]
	switch {
	case unary != nil && len(operands) == 1:
		return unary(operands[0])
	case unary != nil:
		name.fail("%s takes one number, got %d", name.text, len(operands))
	case binary == nil:
		known := slices.Concat(slices.Sorted(maps.Keys(unaryFunctions)), []string{"min", "max", "pow"})
		name.fail("unknown function %s%s", name, source.DidYouMean(name.text, known))
	case len(operands) < 2:
		name.fail("%s takes two numbers, got %d", name.text, len(operands))
	}
	result := operands[0]
	for _, operand := range operands[1:] {
		result = binary(result, operand)
	}
	return result
}
