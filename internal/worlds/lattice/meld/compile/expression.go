package compile

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// A value is a compiled expression. Its eval may call functions, and so move the machine's stack.
// A caller must therefore finish eval before it indexes the stack.
type value struct {
	vm.Type
	eval func(*vm.Machine) vm.Word
	// isConstant says that the result is the same on every module at every time.
	isConstant bool
}

func literal(t vm.Type, w vm.Word) value {
	return value{Type: t, eval: func(*vm.Machine) vm.Word { return w }, isConstant: true}
}

func boolLiteral(b bool) value { return literal(boolType, vm.OfBool(b)) }

func unary(t vm.Type, a value, operator func(vm.Word) vm.Word) value {
	eval := func(m *vm.Machine) vm.Word { return operator(a.eval(m)) }
	return value{Type: t, eval: eval, isConstant: a.isConstant}
}

func binary(t vm.Type, a, b value, operator vm.Operator) value {
	eval := func(m *vm.Machine) vm.Word { return operator(a.eval(m), b.eval(m)) }
	return value{Type: t, eval: eval, isConstant: a.isConstant && b.isConstant}
}

// conditional evaluates only the branch that the test picks.
func conditional(test, ifTrue, ifFalse value) value {
	eval := func(m *vm.Machine) vm.Word {
		if test.eval(m) != 0 {
			return ifTrue.eval(m)
		}
		return ifFalse.eval(m)
	}
	return value{Type: ifTrue.Type, eval: eval, isConstant: test.isConstant && ifTrue.isConstant && ifFalse.isConstant}
}

// expression checks and compiles an expression.
func (s *scope) expression(n *syntax.Node) (v value) {
	switch n.Kind {
	case syntax.Variable:
		return s.variable(n)
	case syntax.Name:
		return s.namedConstant(n)
	case syntax.Number:
		return s.number(n)
	case syntax.String:
		return s.stringLiteral(n.Field, n.Text[1:len(n.Text)-1])
	case syntax.At:
		return s.atExpression(n)
	case syntax.Call:
		return s.call(n)
	case syntax.Operation:
		return s.operation(n)
	case syntax.Let:
		return s.let(n)
	case syntax.If:
		ifTrue, ifFalse := s.unify(n, s.expression(n.Args[1]), s.expression(n.Args[2]))
		return conditional(s.condition(n.Args[0]), ifTrue, ifFalse)
	case syntax.List:
		v = s.list(n)
	case syntax.Tuple:
		v = s.tuple(n)
	default:
		s.fail(n.Field, "this belongs in the head of a rule")
	}
	if countParts(v.Type) > maxTypeParts {
		s.fail(n.Field, "its type has more parts than the limit of %d", maxTypeParts)
	}
	return v
}

// variable compiles a use of a variable, which must be bound.
func (s *scope) variable(n *syntax.Node) value {
	v, isBound := s.variables[n.Text]
	if !isBound {
		names := slices.DeleteFunc(sortedKeys(s.variables), func(name string) bool { return name[0] == '#' })
		hint := source.DidYouMean(n.Text, slices.Concat(names, s.constantNames()))
		if hint == "" {
			hint = "; no fact or assignment of the body gives it a value"
		}
		s.fail(n.Field, "the variable %s is unbound%s", n.Text, hint)
	}
	return v.value()
}

func (s *scope) number(n *syntax.Node) value {
	if x, err := strconv.ParseFloat(n.Text, 64); strings.Contains(n.Text, ".") && err == nil {
		return literal(floatType, vm.OfFloat(x))
	}
	whole, err := strconv.ParseInt(n.Text, 10, 32)
	if err != nil {
		s.fail(n.Field, "an int lies between %d and %d", math.MinInt32, math.MaxInt32)
	}
	return literal(intType, vm.OfInt(int32(whole)))
}

func (s *scope) stringLiteral(at source.Field, text string) value {
	eval := func(m *vm.Machine) vm.Word { return m.Heap.OfString(text) }
	return s.evaluateNow(at, value{Type: stringType, eval: eval})
}

var isProgramArgument = regexp.MustCompile(`^arg[1-9]$`).MatchString

// atExpression compiles @host, @world, a program argument such as @arg1, or a module's id such as @3.
func (s *scope) atExpression(n *syntax.Node) value {
	switch {
	case n.Text == "host":
		return value{Type: nodeType, eval: func(m *vm.Machine) vm.Word { return m.Self }}
	case n.Text == "world":
		return value{Type: intType, eval: func(m *vm.Machine) vm.Word { return vm.Word(m.ModuleCount()) }}
	case isProgramArgument(n.Text):
		text, isSet := s.programArguments[n.Text]
		if !isSet {
			s.fail(n.Field, "@%s has no value; give it one with --set %[1]s=TEXT", n.Text)
		}
		return s.stringLiteral(n.Field, text)
	}
	id, err := strconv.ParseUint(n.Text, 10, 64)
	if err != nil {
		s.fail(n.Field, "got @%s, want a module's id, @host, @world or @arg1", n.Text)
	}
	return literal(nodeType, id)
}

// let compiles "let V = definition in body end".
func (s *scope) let(n *syntax.Node) value {
	definition := s.expression(n.Args[1])
	inner := s.inner()
	slot := inner.bind(n.Args[0].Text, definition.Type)
	body := inner.expression(n.Args[2])
	return value{Type: body.Type, eval: func(m *vm.Machine) vm.Word {
		w := definition.eval(m)
		m.Stack[m.Base+slot] = w
		return body.eval(m)
	}}
}

// list compiles a list. It first finds the type that all items fit, and then converts each to it.
func (s *scope) list(n *syntax.Node) value {
	items := n.Args[:len(n.Args)-1]
	list := literal(emptyListType, 0)
	if tail := n.Args[len(items)]; tail != nil {
		list = s.typedExpression(tail, emptyListType, "a list's tail")
	}

	values := make([]value, len(items))
	for i, item := range items {
		values[i] = s.expression(item)
		element := values[i]
		if list.Parts != nil {
			element, _ = s.unify(item, element, value{Type: list.Parts[0], isConstant: list.isConstant})
		}
		list.Type = listOf(element.Type)
	}
	for i, v := range slices.Backward(values) {
		converted, _ := s.unify(items[i], v, value{Type: list.Parts[0]})
		list = binary(list.Type, converted, list, s.out.Heap.Cons)
	}
	return list
}

// tuple compiles a tuple, which the heap stores as a list.
func (s *scope) tuple(n *syntax.Node) value {
	if n.Args == nil {
		s.fail(n.Field, "a tuple needs some values")
	}
	tupleType := vm.Type{Kind: vm.Tuple}
	values := make([]value, len(n.Args))
	for i, item := range n.Args {
		values[i] = s.expression(item)
		tupleType.Parts = append(tupleType.Parts, values[i].Type)
	}
	tuple := literal(tupleType, 0)
	for _, v := range slices.Backward(values) {
		tuple = binary(tupleType, v, tuple, s.out.Heap.Cons)
	}
	return tuple
}

// operation compiles an operator. The logical ones evaluate their second operand only if they must.
func (s *scope) operation(n *syntax.Node) value {
	switch n.Text {
	case "~":
		return conditional(s.condition(n.Args[0]), boolLiteral(false), boolLiteral(true))
	case "&&":
		return conditional(s.condition(n.Args[0]), s.condition(n.Args[1]), boolLiteral(false))
	case "||":
		return conditional(s.condition(n.Args[0]), boolLiteral(true), s.condition(n.Args[1]))
	case "in":
		heap := &s.out.Heap
		item := s.expression(n.Args[0])
		list := s.typedExpression(n.Args[1], listOf(item.Type), "in")
		return binary(boolType, item, list, func(item, list vm.Word) vm.Word {
			return vm.OfBool(slices.Contains(heap.Items(list), item))
		})
	default:
		return s.sameTypeOperation(n)
	}
}

// sameTypeOperation compiles a comparison, ++, or arithmetic. A unary minus subtracts from 0.
func (s *scope) sameTypeOperation(n *syntax.Node) value {
	heap := &s.out.Heap
	left := literal(intType, 0)
	if len(n.Args) == 2 {
		left = s.expression(n.Args[0])
	}
	left, right := s.unify(n, left, s.expression(n.Args[len(n.Args)-1]))

	switch {
	case strings.ContainsAny(n.Text, "<=>"):
		return binary(boolType, left, right, heap.Comparison(n.Text, left.Type))
	case n.Text == "++" && left.Kind == vm.List:
		return binary(left.Type, left, right, func(a, b vm.Word) vm.Word { return heap.List(heap.Items(a), b) })
	case n.Text == "++" && left.Kind == vm.String:
		return binary(left.Type, left, right, func(a, b vm.Word) vm.Word { return concatenate(heap, a, b) })
	case n.Text == "++" || !left.IsNumeric():
		s.fail(n.Field, "%s does not work on %v%s", n.Text, left.Type, conversionHint(left.Type, intType))
	}
	return binary(left.Type, left, right, vm.Arithmetic(n.Text, left.Kind))
}
