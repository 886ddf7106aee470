package compile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// A function is one that the program defines, or a constant.
type function struct {
	syntax.Function
	parameterTypes []vm.Type
	// compiled has no eval until the body has been compiled.
	compiled value
	// frameSize is nil until the compiling of the body has begun.
	frameSize *int
	hasFailed bool
}

func (f *function) isConstant() bool { return f.Result == nil }

// maxStackWords limits recursion. Every call takes at least minFrameWords, so that one without
// variables is limited too.
const (
	maxStackWords = 80_000
	minFrameWords = 4
)

// declareFunction records a function's name and types, so that others can call it before it is compiled.
func (c *compiler) declareFunction(definition *syntax.Function) {
	name := strings.ToLower(definition.Name.Text)
	if earlier := c.functions[name]; earlier != nil {
		c.fail(definition.Name, "%s is defined already, at %v", definition.Name.Text, earlier.Name.Pos)
	}
	f := &function{Function: *definition}
	for _, parameter := range f.Parameters {
		f.parameterTypes = append(f.parameterTypes, c.resolveType(parameter))
		if parameter.Variable == "" {
			c.fail(parameter.Field, "the parameter needs a name, as in int N")
		}
	}
	if !f.isConstant() {
		f.compiled.Type = c.resolveType(f.Result)
	}
	c.functions[name] = f
}

// compileFunction compiles a function's body when it is first needed, so definitions may come in
// any order. A function may be used while it is being compiled, but a constant may not.
func (c *compiler) compileFunction(f *function, usedAt source.Field) {
	if f.hasFailed {
		// Its fault has been reported.
		panic(bailout{})
	}
	if f.frameSize != nil {
		if f.isConstant() && f.compiled.eval == nil {
			c.fail(usedAt, "the constant %s is made of itself", f.Name.Text)
		}
		return
	}

	defer func() { f.hasFailed = f.compiled.eval == nil }()
	s := c.newScope()
	f.frameSize = s.frameSize
	for i, parameter := range f.Parameters {
		s.bind(parameter.Variable, f.parameterTypes[i])
	}
	if !f.isConstant() {
		f.compiled.eval = s.typedExpression(f.Body, f.compiled.Type, "the result of "+f.Name.Text).eval
		return
	}
	v := s.expression(f.Body)
	if v.isConstant {
		v = c.evaluateNow(f.Name, v)
	}
	f.compiled = v
}

// evaluateNow turns a constant value into a literal. A run-time fault becomes a fault at a place in the text.
func (c *compiler) evaluateNow(at source.Field, v value) value {
	defer func() {
		if cause := recover(); cause != nil {
			c.fail(at, "%s", cause.(vm.Fault))
		}
	}()
	return literal(v.Type, v.eval(&vm.Machine{Run: &vm.Run{Program: c.out}}))
}

// callWith returns a call of the function. Its arguments become the first slots of a new frame.
func (f *function) callWith(args []value) value {
	return value{Type: f.compiled.Type, eval: func(m *vm.Machine) vm.Word {
		callerBase := m.Base
		base := len(m.Stack)
		m.Spend(minFrameWords)
		if base > maxStackWords {
			panic(vm.Fault(fmt.Sprintf("%s calls itself too deeply", f.Name.Text)))
		}

		push(m, args)
		size := max(*f.frameSize, minFrameWords)
		m.Stack = slices.Grow(m.Stack, size)[:base+size]
		m.Base = base
		result := f.compiled.eval(m)

		m.Stack = m.Stack[:base]
		m.Base = callerBase
		return result
	}}
}

// push evaluates values onto the top of the stack.
func push(m *vm.Machine, values []value) {
	for i := range values {
		w := values[i].eval(m)
		m.Stack = append(m.Stack, w)
	}
}

// namedConstant compiles a name that has no arguments.
func (s *scope) namedConstant(n *syntax.Node) value {
	name := strings.ToLower(n.Text)
	f := s.functions[name]
	switch {
	case name == "true" || name == "false":
		return boolLiteral(name == "true")
	case f == nil && s.predicates[name] != nil:
		s.fail(n.Field, "%s is a predicate, and needs its arguments", n.Text)
	case f == nil && strings.Contains(name, "-") && source.Nearest(name, s.constantNames()) == "":
		s.fail(n.Field, "unknown constant %s; a name may hold a hyphen, so a minus needs spaces round it",
			source.Quote(n.Text))
	case f == nil || !f.isConstant():
		hint := source.DidYouMean(name, slices.Concat(s.constantNames(), sortedKeys(s.variables)))
		s.fail(n.Field, "unknown constant %s%s", source.Quote(n.Text), hint)
	}
	s.compileFunction(f, n.Field)
	if f.compiled.isConstant {
		return f.compiled
	}
	// One that depends on the module, such as @host, is evaluated at each use.
	return f.callWith(nil)
}

func (s *scope) checkArgumentCount(n *syntax.Node, want int) {
	if len(n.Args) != want {
		s.fail(n.Field, "%s takes %d arguments, and got %d", n.Text, want, len(n.Args))
	}
}

func (s *scope) argument(n *syntax.Node, index int, want vm.Type) value {
	return s.typedExpression(n.Args[index], want, fmt.Sprintf("argument %d of %s", index+1, n.Text))
}

// arguments compiles the arguments of a call or a fact.
func (s *scope) arguments(n *syntax.Node, types []vm.Type) (args []value) {
	s.checkArgumentCount(n, len(types))
	for i, t := range types {
		args = append(args, s.argument(n, i, t))
	}
	return args
}

func (c *compiler) isFunction(name string) bool {
	name = strings.ToLower(name)
	return c.functions[name] != nil || builtins[name].run != nil
}

// call compiles a call. The program's own functions hide built-in ones of the same name.
func (s *scope) call(n *syntax.Node) value {
	name := strings.ToLower(n.Text)
	if f := s.functions[name]; f != nil && !f.isConstant() {
		s.compileFunction(f, n.Field)
		return f.callWith(s.arguments(n, f.parameterTypes))
	}
	b, isBuiltIn := builtins[name]
	if !isBuiltIn && s.predicates[name] != nil {
		s.fail(n.Field, "%s is a fact, which cannot be part of a value or a test", n.Text)
	}
	if !isBuiltIn {
		hint := source.Choices(name, slices.Concat(sortedKeys(builtins), sortedKeys(s.functions)))
		s.fail(n.Field, "unknown function %s%s", source.Quote(n.Text), hint)
	}
	return s.callBuiltin(n, b)
}
