package csg

import (
	"math"
	"strconv"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
)

// unaryFunctions take angles in radians, as VisibleSim's do. OpenSCAD's take degrees.
var unaryFunctions = map[string]func(float64) float64{
	"sin":   sine,
	"cos":   cosine,
	"tan":   func(x float64) float64 { return sine(x) / cosine(x) },
	"asin":  portable.Asin,
	"acos":  portable.Acos,
	"atan":  portable.Atan,
	"exp":   portable.Exp,
	"ln":    portable.Log,
	"log":   portable.Log,
	"log2":  func(x float64) float64 { return portable.Log(x) / math.Ln2 },
	"log10": func(x float64) float64 { return portable.Log(x) / math.Ln10 },
	"sqrt":  math.Sqrt,
	"abs":   math.Abs,
	"floor": math.Floor,
	"ceil":  math.Ceil,
	"round": math.Round,
	"rint":  math.Round,
	"sign":  sign,
}

// binaryFunctions holds the operators too. With more than two operands, a function is folded from the left.
var binaryFunctions = map[string]func(a, b float64) float64{
	"+":   func(a, b float64) float64 { return a + b },
	"-":   func(a, b float64) float64 { return a - b },
	"*":   func(a, b float64) float64 { return a * b },
	"/":   func(a, b float64) float64 { return a / b },
	"%":   math.Mod,
	"^":   portable.Pow,
	"pow": portable.Pow,
	"min": math.Min,
	"max": math.Max,
}

func sine(x float64) float64 {
	sin, _ := portable.SinCos(x)
	return sin
}

func cosine(x float64) float64 {
	_, cos := portable.SinCos(x)
	return cos
}

func sign(x float64) float64 {
	if x == 0 {
		return x
	}
	return math.Copysign(1, x)
}

// evaluate returns the value of an expression. Every number on the way must be within MaxNumber.
func (c *compiler) evaluate(e *expr, s *scope) value {
	c.countStep(e.token)
	operands := make([]float64, len(e.operands))
	for i, operand := range e.operands {
		operands[i] = c.evaluate(operand, s).asNumber()
	}

	var result value
	switch {
	case e.kind == numberToken:
		// The only possible error is an overflow, which gives an infinity and is refused below.
		result.number, _ = strconv.ParseFloat(e.text, 64)
	case e.isVariable():
		result = s.lookupVariable(e.token)
	case e.text == "[":
		result = value{kind: listValue, list: operands}
	default:
		result.number = callFunction(e.token, operands)
	}
	if math.IsNaN(result.number) || math.Abs(result.number) > MaxNumber {
		e.fail("this gives %g, want a number within ±%g", result.number, MaxNumber)
	}
	result.at = e.token
	return result
}

// callFunction applies a function or an operator to its operands.
func callFunction(name token, operands []float64) float64 {
	if unary := unaryFunctions[name.lower()]; unary != nil {
		if len(operands) != 1 {
			name.fail("%s takes one number, got %d", name.text, len(operands))
		}
		return unary(operands[0])
	}

	binary := binaryFunctions[name.lower()]
	if binary == nil {
		known := append(sortedKeys(unaryFunctions), "min", "max", "pow")
		name.fail("unknown function %s%s", name, source.DidYouMean(name.text, known))
	}
	if len(operands) < 2 {
		name.fail("%s takes two numbers, got %d", name.text, len(operands))
	}
	result := operands[0]
	for _, operand := range operands[1:] {
		result = binary(result, operand)
	}
	return result
}
