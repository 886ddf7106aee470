package compile

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

var (
	intType, floatType, nodeType = vm.Type{Kind: vm.Int}, vm.Type{Kind: vm.Float}, vm.Type{Kind: vm.Node}
	boolType, stringType         = vm.Type{Kind: vm.Bool}, vm.Type{Kind: vm.String}
)

func listOf(element vm.Type) vm.Type { return vm.Type{Kind: vm.List, Parts: []vm.Type{element}} }

// A value is an expression, compiled.
type value struct {
	vm.Type
	get func(*vm.Machine) vm.Word
	// isFixed says that it is the same on every module at every time.
	isFixed bool
}

func fixed(t vm.Type, w vm.Word) value { return value{t, func(*vm.Machine) vm.Word { return w }, true} }

func unary(t vm.Type, a value, f func(*vm.Machine, vm.Word) vm.Word) value {
	return value{t, func(m *vm.Machine) vm.Word { return f(m, a.get(m)) }, a.isFixed}
}

func binary(t vm.Type, a, b value, f func(a, b vm.Word) vm.Word) value {
	return value{t, func(m *vm.Machine) vm.Word { return f(a.get(m), b.get(m)) }, a.isFixed && b.isFixed}
}

// A scope holds the variables that are bound so far, as slots of the machine's stack.
type scope struct {
	*compiler
	variables map[string]variable
	size      *int // of the frame, which inner scopes share
}

type variable struct {
	vm.Type
	slot int
}

func (c *compiler) newScope() *scope { return &scope{c, map[string]variable{}, new(int)} }

func (s *scope) inner() *scope { return &scope{s.compiler, maps.Clone(s.variables), s.size} }

func (s *scope) reserve(count int) (first int) {
	*s.size += count
	return *s.size - count
}

func (s *scope) bind(name string, t vm.Type) (slot int) {
	if slot = s.reserve(1); name != "_" {
		s.variables[name] = variable{t, slot}
	}
	return slot
}

func (s *scope) isBound(name string) bool {
	_, is := s.variables[name]
	return is
}

func (s *scope) knows(n *syntax.Node) bool {
	for v := range n.Variables() {
		if !s.isBound(v.Text) {
			return false
		}
	}
	return true
}

func (v variable) value() value {
	return value{Type: v.Type, get: func(m *vm.Machine) vm.Word { return m.Stack[m.Base+v.slot] }}
}

// common returns the type that two both are. They can differ only where one is an empty list.
func common(a, b vm.Type) (t vm.Type, isThere bool) {
	if a.Kind != b.Kind || a.Kind == vm.Tuple && len(a.Parts) != len(b.Parts) {
		return a, false
	} else if a.Parts == nil || b.Parts == nil {
		return vm.Type{Kind: a.Kind, Parts: slices.Concat(a.Parts, b.Parts)}, true
	}
	for i := range a.Parts {
		part, isThere := common(a.Parts[i], b.Parts[i])
		if t.Parts = append(t.Parts, part); !isThere {
			return a, false
		}
	}
	t.Kind = a.Kind
	return t, true
}

// convert lets an int stand for a float, and a fixed one for a node.
func convert(v value, want vm.Type) (value, bool) {
	t, isSame := common(v.Type, want)
	switch {
	case v.Kind == vm.Int && want.Kind == vm.Float:
		return unary(want, v, func(_ *vm.Machine, w vm.Word) vm.Word { return vm.OfFloat(float64(int32(w))) }), true
	case v.Kind == vm.Int && want.Kind == vm.Node && v.isFixed, isSame:
		if v.Type = t; !isSame {
			v.Type = want
		}
		return v, true
	}
	return v, false
}

// typed compiles an expression that must have a type. what names its place.
func (s *scope) typed(n *syntax.Node, want vm.Type, what string) value {
	v, fits := convert(s.expression(n), want)
	if !fits {
		s.fail(n.Field, "got %v, want %v for %s%s", v.Type, want, what, hintFor(v.Type, want))
	}
	return v
}

func hintFor(got, want vm.Type) string {
	return map[[2]vm.Kind]string{{vm.Node, vm.Int}: "; node2int gives a module's id", {vm.Float, vm.Int}: "; float2int cuts it to a whole number"}[[2]vm.Kind{got.Kind, want.Kind}]
}

// alike gives two values one type.
func (s *scope) alike(at *syntax.Node, a, b value) (value, value) {
	a, _ = convert(a, b.Type)
	b, fits := convert(b, a.Type)
	if !fits {
		s.fail(at.Field, "%v and %v do not go together here%s", a.Type, b.Type, hintFor(a.Type, b.Type)+hintFor(b.Type, a.Type))
	}
	return a, b
}

// mostTypeParts bounds a type, which a chain of assignments could double again and again.
const mostTypeParts = 200

func partsOf(t vm.Type) (count int) {
	for _, part := range t.Parts {
		count += partsOf(part)
	}
	return count + 1
}

func (s *scope) expression(n *syntax.Node) (v value) {
	switch n.Kind {
	case syntax.Variable:
		return s.variable(n)
	case syntax.Name:
		return s.constant(n)
	case syntax.Number:
		return s.number(n)
	case syntax.String:
		return s.fold(n.Field, value{stringType, func(m *vm.Machine) vm.Word { return m.Heap.OfString(n.Text[1 : len(n.Text)-1]) }, true})
	case syntax.At:
		return s.at(n)
	case syntax.Call:
		return s.call(n)
	case syntax.Operation:
		return s.operation(n)
	case syntax.Let:
		own, inner := s.expression(n.Args[1]), s.inner()
		slot, rest := inner.bind(n.Args[0].Text, own.Type), inner.expression(n.Args[2])
		return value{Type: rest.Type, get: func(m *vm.Machine) vm.Word {
			w := own.get(m)
			m.Stack[m.Base+slot] = w
			return rest.get(m)
		}}
	case syntax.If:
		yes, no := s.alike(n, s.expression(n.Args[1]), s.expression(n.Args[2]))
		return choose(s.typed(n.Args[0], boolType, "a test"), yes, no)
	case syntax.List, syntax.Tuple:
		if v = s.sequence(n); partsOf(v.Type) > mostTypeParts {
			s.fail(n.Field, "its type has more parts than the limit of %d", mostTypeParts)
		}
	default:
		s.fail(n.Field, "this belongs in the head of a rule")
	}
	return v
}

func choose(test, yes, no value) value {
	return value{yes.Type, func(m *vm.Machine) vm.Word {
		if test.get(m) != 0 {
			return yes.get(m)
		}
		return no.get(m)
	}, test.isFixed && yes.isFixed && no.isFixed}
}

func (s *scope) variable(n *syntax.Node) value {
	v, isBound := s.variables[n.Text]
	if !isBound {
		names := slices.DeleteFunc(slices.Sorted(maps.Keys(s.variables)), func(name string) bool { return name[0] == '#' })
		hint := source.DidYouMean(n.Text, slices.Concat(names, s.constants()))
		if hint == "" {
			hint = "; no fact or assignment of the body gives it a value"
		}
		s.fail(n.Field, "the variable %s is unbound%s", n.Text, hint)
	}
	return v.value()
}

func (s *scope) number(n *syntax.Node) value {
	if x, err := strconv.ParseFloat(n.Text, 64); strings.Contains(n.Text, ".") && err == nil {
		return fixed(floatType, vm.OfFloat(x))
	}
	whole, err := strconv.ParseInt(n.Text, 10, 32)
	if err != nil {
		s.fail(n.Field, "an int lies between %d and %d", math.MinInt32, math.MaxInt32)
	}
	return fixed(intType, vm.OfInt(int32(whole)))
}

var isArgument = regexp.MustCompile(`^arg[1-9]$`).MatchString

func (s *scope) at(n *syntax.Node) value {
	switch text, isSet := s.settings[n.Text]; {
	case n.Text == "host":
		return value{Type: nodeType, get: func(m *vm.Machine) vm.Word { return m.Self }}
	case n.Text == "world":
		return value{Type: intType, get: func(m *vm.Machine) vm.Word { return vm.Word(m.Modules()) }}
	case isSet:
		return s.expression(&syntax.Node{Kind: syntax.String, Field: source.Field{Text: `"` + text + `"`, Pos: n.Pos}})
	case isArgument(n.Text):
		s.fail(n.Field, "@%s has no value; give it one with --set %[1]s=TEXT", n.Text)
	}
	id, err := strconv.ParseUint(n.Text, 10, 64)
	if err != nil {
		s.fail(n.Field, "got @%s, want a module's id, @host, @world or @arg1", n.Text)
	}
	return fixed(nodeType, id)
}

// sequence compiles a list or a tuple.
func (s *scope) sequence(n *syntax.Node) value {
	items, list := n.Args, fixed(vm.Type{Kind: vm.Tuple}, 0)
	if n.Kind == syntax.List {
		if items, list.Kind = items[:len(items)-1], vm.List; n.Args[len(items)] != nil {
			list = s.typed(n.Args[len(items)], list.Type, "a list's tail")
		}
	} else if items == nil {
		s.fail(n.Field, "a tuple needs some values")
	}
	values := make([]value, len(items))
	for i, item := range items {
		if values[i] = s.expression(item); n.Kind == syntax.Tuple || list.Parts == nil {
			list.Parts = append(slices.Clip(list.Parts), values[i].Type)
		} else {
			element, _ := s.alike(item, values[i], value{Type: list.Parts[0], isFixed: list.isFixed})
			list.Type = listOf(element.Type)
		}
	}
	for i, v := range slices.Backward(values) {
		if n.Kind == syntax.List {
			v, _ = s.alike(items[i], v, value{Type: list.Parts[0]})
		}
		list = binary(list.Type, v, list, s.out.Heap.Cons)
	}
	return list
}

func (s *scope) operation(n *syntax.Node) value {
	heap, test := &s.out.Heap, func(i int) value { return s.typed(n.Args[i], boolType, "a test") }
	switch n.Text {
	case "~":
		return choose(test(0), fixed(boolType, 0), fixed(boolType, 1))
	case "&&":
		return choose(test(0), test(1), fixed(boolType, 0))
	case "||":
		return choose(test(0), fixed(boolType, 1), test(1))
	case "in":
		item := s.expression(n.Args[0])
		return binary(boolType, item, s.typed(n.Args[1], listOf(item.Type), "in"), func(a, b vm.Word) vm.Word { return vm.OfBool(slices.Contains(heap.Items(b), a)) })
	}
	a := fixed(intType, 0) // of a minus that stands alone
	if len(n.Args) == 2 {
		a = s.expression(n.Args[0])
	}
	a, b := s.alike(n, a, s.expression(n.Args[len(n.Args)-1]))
	switch {
	case strings.ContainsAny(n.Text, "<=>"):
		return binary(boolType, a, b, heap.Comparison(n.Text, a.Type))
	case n.Text == "++" && a.Kind == vm.List:
		return binary(a.Type, a, b, func(a, b vm.Word) vm.Word { return heap.List(heap.Items(a), b) })
	case n.Text == "++" && a.Kind == vm.String:
		return binary(a.Type, a, b, func(a, b vm.Word) vm.Word { return heap.OfString(heap.StringOf(a) + heap.StringOf(b)) })
	case n.Text == "++" || a.Kind > vm.Float:
		s.fail(n.Field, "%s does not work on %v%s", n.Text, a.Type, hintFor(a.Type, intType))
	}
	return binary(a.Type, a, b, vm.Arithmetic(n.Text[0], a.Kind))
}
