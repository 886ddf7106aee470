package compile

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// A function is one of the program's own, or a constant.
type function struct {
	syntax.Function
	parameters []vm.Type
	body       value
	size       *int // of its frame; nil until its compiling has begun
	hasFailed  bool
}

// mostStack bounds recursion, in words. A frame has at least smallestFrame.
const mostStack, smallestFrame = 80_000, 4

func (c *compiler) declareFunction(tree *syntax.Function) {
	name, f := strings.ToLower(tree.Name.Text), &function{Function: *tree}
	if old := c.functions[name]; old != nil {
		c.fail(tree.Name, "%s is defined already, at %v", tree.Name.Text, old.Name.Pos)
	}
	for _, p := range f.Parameters {
		if f.parameters = append(f.parameters, c.resolve(p)); p.Variable == "" {
			c.fail(p.Field, "the parameter needs a name, as in int N")
		}
	}
	if f.Result != nil {
		f.body.Type = c.resolve(f.Result)
	}
	c.functions[name] = f
}

// define compiles a function when it is first needed, so that they may come in any order.
func (c *compiler) define(f *function, at source.Field) {
	switch {
	case f.size != nil && f.Result == nil && f.body.get == nil && !f.hasFailed:
		c.fail(at, "the constant %s is made of itself", f.Name.Text)
	case f.hasFailed:
		panic(bailout{})
	case f.size != nil:
		return
	}
	defer func() { f.hasFailed = f.body.get == nil }()
	s := c.newScope()
	for i, p := range f.Parameters {
		s.bind(p.Variable, f.parameters[i])
	}
	if f.size = s.size; f.Result != nil {
		f.body.get = s.typed(f.Body, f.body.Type, "the result of "+f.Name.Text).get
	} else if v := s.expression(f.Body); v.isFixed {
		f.body = c.fold(f.Name, v)
	} else {
		f.body = v
	}
}

// fold works a fixed value out now.
func (c *compiler) fold(at source.Field, v value) value {
	defer func() {
		if cause := recover(); cause != nil {
			c.fail(at, "%s", cause.(vm.Fault))
		}
	}()
	return fixed(v.Type, v.get(&vm.Machine{Run: &vm.Run{Program: c.out}}))
}

func (f *function) call(args []value) value {
	return value{Type: f.body.Type, get: func(m *vm.Machine) vm.Word {
		outer, base := m.Base, len(m.Stack)
		if m.Spend(smallestFrame); base > mostStack {
			panic(vm.Fault(fmt.Sprintf("%s calls itself too deeply", f.Name.Text)))
		}
		push(m, args)
		end := base + max(*f.size, smallestFrame)
		m.Stack, m.Base = slices.Grow(m.Stack, end-base)[:end], base
		result := f.body.get(m)
		m.Stack, m.Base = m.Stack[:base], outer
		return result
	}}
}

func push(m *vm.Machine, values []value) {
	for _, v := range values {
		w := v.get(m)
		m.Stack = append(m.Stack, w)
	}
}

func (s *scope) constant(n *syntax.Node) value {
	name := strings.ToLower(n.Text)
	f := s.functions[name]
	switch {
	case name == "true" || name == "false":
		return fixed(boolType, vm.OfBool(name == "true"))
	case s.predicates[name] != nil && f == nil:
		s.fail(n.Field, "%s is a predicate, and needs its arguments", n.Text)
	case f == nil && strings.Contains(name, "-") && source.Nearest(name, s.constants()) == "":
		s.fail(n.Field, "unknown constant %s; a name may hold a hyphen, so a minus needs spaces round it", source.Quote(n.Text))
	case f == nil || f.Result != nil:
		s.fail(n.Field, "unknown constant %s%s", source.Quote(n.Text), source.DidYouMean(name, slices.Concat(s.constants(), slices.Sorted(maps.Keys(s.variables)))))
	}
	if s.define(f, n.Field); f.body.isFixed {
		return f.body
	}
	return f.call(nil)
}

func (s *scope) arguments(n *syntax.Node, types []vm.Type) (args []value) {
	if len(n.Args) != len(types) {
		s.fail(n.Field, "%s takes %d arguments, and got %d", n.Text, len(types), len(n.Args))
	}
	for i, arg := range n.Args {
		args = append(args, s.typed(arg, types[i], fmt.Sprintf("argument %d of %s", i+1, n.Text)))
	}
	return args
}

func (c *compiler) isFunction(name string) bool {
	return c.functions[strings.ToLower(name)] != nil || builtins[strings.ToLower(name)].run != nil
}

func (s *scope) call(n *syntax.Node) value {
	name := strings.ToLower(n.Text)
	if f := s.functions[name]; f != nil && f.Result != nil {
		s.define(f, n.Field)
		return f.call(s.arguments(n, f.parameters))
	}
	b := builtins[name]
	if s.predicates[name] != nil && b.run == nil {
		s.fail(n.Field, "%s is a fact, which cannot be part of a value or a test", n.Text)
	} else if b.run == nil {
		s.fail(n.Field, "unknown function %s%s", source.Quote(n.Text), source.Choices(name, slices.Concat(slices.Sorted(maps.Keys(builtins)), slices.Sorted(maps.Keys(s.functions)))))
	}
	letters := map[rune]vm.Type{'i': intType, 'f': floatType, 'n': nodeType, 's': stringType, 'E': intType, 'L': listOf(intType)}
	var args []value
	if b.types[0] == 'L' && len(n.Args) > 0 { // compiled once only, or nested calls would take exponential time
		if args = []value{s.typed(n.Args[0], vm.Type{Kind: vm.List}, "argument 1 of "+n.Text)}; args[0].Parts != nil {
			letters['L'], letters['E'] = args[0].Type, args[0].Parts[0]
		}
	}
	if len(n.Args) != len(b.types)-1 {
		s.arguments(n, make([]vm.Type, len(b.types)-1))
	}
	for i := len(args); i < len(n.Args); i++ {
		args = append(args, s.typed(n.Args[i], letters[rune(b.types[i])], fmt.Sprintf("argument %d of %s", i+1, n.Text)))
	}
	first, second, element := args[0], append(args, fixed(intType, 0))[1], letters['E']
	return value{letters[rune(b.types[len(args)])], func(m *vm.Machine) vm.Word {
		return b.run(operands{m, element, first.get(m), second.get(m)})
	}, first.isFixed && second.isFixed && name != random}
}

// random is the one function whose result is not settled by its arguments.
const random = "randint"

type operands struct {
	*vm.Machine
	element vm.Type
	a, b    vm.Word
}

func (o operands) items() []vm.Word {
	items := o.Heap.Items(o.a)
	o.Spend(20 * len(items))
	return items
}

func (o operands) nth(i int) vm.Word {
	items := o.items()
	if i < 0 || i >= len(items) {
		panic(vm.Fault(fmt.Sprintf("a list of %d has no item %d", len(items), i)))
	}
	return items[i]
}

func (o operands) float() float64 { return math.Float64frombits(o.a) }

// builtins have a letter for each argument and one for the result. L is any list, and E its element.
var builtins = map[string]struct {
	types string
	run   func(operands) vm.Word
}{
	"node2int": {"ni", func(o operands) vm.Word { return vm.NodeToInt(o.a) }},
	"float":    {"ff", func(o operands) vm.Word { return o.a }},
	"float2int": {"fi", func(o operands) vm.Word {
		return vm.OfInt(int32(max(min(o.float(), math.MaxInt32), math.MinInt32))) * vm.OfBool(!math.IsNaN(o.float()))
	}},
	"fabs": {"ff", func(o operands) vm.Word { return vm.OfFloat(math.Abs(o.float())) }},
	"sqrt": {"ff", func(o operands) vm.Word { return vm.OfFloat(math.Sqrt(o.float())) }},
	"abs":  {"ii", func(o operands) vm.Word { return vm.OfInt(max(int32(o.a), -int32(o.a))) }},
	"intpower": {"iii", func(o operands) vm.Word {
		power := int32(1)
		for base, left := int32(o.a), int32(o.b); left > 0; base, left = base*base, left/2 {
			power *= 1 + left%2*(base-1)
		}
		return vm.OfInt(power)
	}},
	random: {"ii", func(o operands) vm.Word { return vm.Word(o.Rand().IntN(int(max(int32(o.a), 1)))) }},

	"llength": {"Li", func(o operands) vm.Word { return vm.Word(len(o.items())) }},
	"lnth":    {"LiE", func(o operands) vm.Word { return o.nth(int(int32(o.b))) }},
	"llast":   {"LE", func(o operands) vm.Word { return o.nth(max(len(o.items())-1, 0)) }},
	"lappend": {"LEL", func(o operands) vm.Word { return o.Heap.List(append(o.items(), o.b), 0) }},
	"lreverse": {"LL", func(o operands) (list vm.Word) {
		for _, item := range o.items() {
			list = o.Heap.Cons(item, list)
		}
		return list
	}},
	"lsort": {"LL", func(o operands) vm.Word {
		return o.Heap.List(slices.SortedFunc(slices.Values(o.items()), func(a, b vm.Word) int { return o.Heap.Compare(o.element, a, b) }), 0)
	}},

	"concatenate": {"sss", func(o operands) vm.Word { return o.Heap.OfString(o.Heap.StringOf(o.a) + o.Heap.StringOf(o.b)) }},
	"int2str":     {"is", func(o operands) vm.Word { return o.Heap.OfString(o.Heap.Text(intType, o.a)) }},
	"float2str":   {"fs", func(o operands) vm.Word { return o.Heap.OfString(o.Heap.Text(floatType, o.a)) }},
	"str2int": {"si", func(o operands) vm.Word {
		n, err := strconv.ParseInt(o.Heap.StringOf(o.a), 10, 32)
		if err != nil {
			panic(vm.Fault(o.Heap.Text(stringType, o.a) + " is no int"))
		}
		return vm.OfInt(int32(n))
	}},
}
