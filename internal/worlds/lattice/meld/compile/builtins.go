package compile

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// A builtin is a function that needs no definition. It has one or two parameters.
type builtin struct {
	// signature names the parameters' types, and then the result's. The word "list" stands for the
	// type of the first argument, which may be any list, and "item" for the type of its items.
	signature string
	run       func(builtinCall) vm.Word
}

// randomFunction is the one function whose result does not follow from its arguments.
const randomFunction = "randint"

var builtins = map[string]builtin{
	"node2int":  {"node -> int", func(c builtinCall) vm.Word { return vm.NodeToInt(c.a) }},
	"float":     {"float -> float", func(c builtinCall) vm.Word { return c.a }},
	"float2int": {"float -> int", floatToInt},
	"fabs":      {"float -> float", func(c builtinCall) vm.Word { return vm.OfFloat(math.Abs(vm.AsFloat(c.a))) }},
	"sqrt":      {"float -> float", func(c builtinCall) vm.Word { return vm.OfFloat(math.Sqrt(vm.AsFloat(c.a))) }},
	"abs":       {"int -> int", func(c builtinCall) vm.Word { return vm.OfInt(max(int32(c.a), -int32(c.a))) }},
	"intpower":  {"int int -> int", intPower},

	randomFunction: {"int -> int", randomInt},

	"llength":  {"list -> int", func(c builtinCall) vm.Word { return vm.Word(len(c.items())) }},
	"lnth":     {"list int -> item", func(c builtinCall) vm.Word { return c.item(int(int32(c.b))) }},
	"llast":    {"list -> item", func(c builtinCall) vm.Word { return c.item(max(len(c.items())-1, 0)) }},
	"lappend":  {"list item -> list", func(c builtinCall) vm.Word { return c.Heap.List(append(c.items(), c.b), 0) }},
	"lreverse": {"list -> list", reverseList},
	"lsort":    {"list -> list", sortList},

	"concatenate": {"string string -> string", func(c builtinCall) vm.Word { return concatenate(&c.Heap, c.a, c.b) }},
	"int2str":     {"int -> string", func(c builtinCall) vm.Word { return c.format(intType) }},
	"float2str":   {"float -> string", func(c builtinCall) vm.Word { return c.format(floatType) }},
	"str2int":     {"string -> int", stringToInt},
}

// callBuiltin compiles a call of a built-in function.
func (s *scope) callBuiltin(n *syntax.Node, b builtin) value {
	parameterText, result, _ := strings.Cut(b.signature, " -> ")
	parameters := strings.Fields(parameterText)
	types := map[string]vm.Type{
		"int": intType, "float": floatType, "node": nodeType, "string": stringType,
		"list": listOf(intType), "item": intType,
	}

	// A list argument is compiled first, to learn its type. Compiling it a second time would make
	// nested calls take exponential time.
	var args []value
	if parameters[0] == "list" && len(n.Args) > 0 {
		list := s.argument(n, 0, emptyListType)
		args = append(args, list)
		if list.Parts != nil {
			types["list"] = list.Type
			types["item"] = list.Parts[0]
		}
	}
	s.checkArgumentCount(n, len(parameters))
	for i := len(args); i < len(parameters); i++ {
		args = append(args, s.argument(n, i, types[parameters[i]]))
	}

	first := args[0]
	second := literal(intType, 0)
	if len(args) > 1 {
		second = args[1]
	}
	itemType := types["item"]
	return value{
		Type: types[result],
		eval: func(m *vm.Machine) vm.Word {
			return b.run(builtinCall{Machine: m, itemType: itemType, a: first.eval(m), b: second.eval(m)})
		},
		isConstant: first.isConstant && second.isConstant && !strings.EqualFold(n.Text, randomFunction),
	}
}

// A builtinCall holds the arguments a and b of one call.
type builtinCall struct {
	*vm.Machine
	// itemType is the type of the items, if a is a list.
	itemType vm.Type
	a, b     vm.Word
}

// items returns the items of the list a.
func (c builtinCall) items() []vm.Word {
	const workPerItem = 20
	items := c.Heap.Items(c.a)
	c.Spend(workPerItem * len(items))
	return items
}

// item returns an item of the list a, counted from 0.
func (c builtinCall) item(index int) vm.Word {
	items := c.items()
	if index < 0 || index >= len(items) {
		panic(vm.Fault(fmt.Sprintf("a list of %d has no item %d", len(items), index)))
	}
	return items[index]
}

// format returns a, which has the given type, as a string.
func (c builtinCall) format(t vm.Type) vm.Word { return c.Heap.OfString(c.Heap.Format(t, c.a)) }

// floatToInt rounds towards zero, and clamps to the range of an int. NaN gives 0.
func floatToInt(c builtinCall) vm.Word {
	x := vm.AsFloat(c.a)
	if math.IsNaN(x) {
		return 0
	}
	return vm.OfInt(int32(max(min(x, math.MaxInt32), math.MinInt32)))
}

// intPower raises a to the power b by repeated squaring. A negative exponent gives 1.
func intPower(c builtinCall) vm.Word {
	power := int32(1)
	base := int32(c.a)
	for exponent := int32(c.b); exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			power *= base
		}
		base *= base
	}
	return vm.OfInt(power)
}

// randomInt draws a number from 0 to a-1. It gives 0 if a is not positive.
func randomInt(c builtinCall) vm.Word { return vm.Word(c.Rand().IntN(int(max(int32(c.a), 1)))) }

func reverseList(c builtinCall) (reversed vm.Word) {
	for _, item := range c.items() {
		reversed = c.Heap.Cons(item, reversed)
	}
	return reversed
}

func sortList(c builtinCall) vm.Word {
	items := c.items()
	slices.SortFunc(items, func(a, b vm.Word) int { return c.Heap.Compare(c.itemType, a, b) })
	return c.Heap.List(items, 0)
}

func concatenate(heap *vm.Heap, a, b vm.Word) vm.Word {
	return heap.OfString(heap.StringOf(a) + heap.StringOf(b))
}

func stringToInt(c builtinCall) vm.Word {
	n, err := strconv.ParseInt(c.Heap.StringOf(c.a), 10, 32)
	if err != nil {
		panic(vm.Fault(c.Heap.Format(stringType, c.a) + " is no int"))
	}
	return vm.OfInt(int32(n))
}
