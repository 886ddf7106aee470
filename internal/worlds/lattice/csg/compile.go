// Package csg reads constructive solid geometry in VisibleSim's dialect of OpenSCAD, and finds the
// lattice cells inside a solid.
//
// The text is parsed into statements (lex.go, parse.go), and those are executed once (compile.go).
// That unrolls loops and modules, and leaves a tree of primitives and set operations (node.go).
// A cell is inside the solid if its centre passes the tree's test (solid.go).
//
// "Module" here means OpenSCAD's: a named group of statements with parameters.
package csg

import (
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// These are the limits on a solid's text.
const (
	// MaxDepth limits the nesting of statements, expressions and uses of modules.
	MaxDepth = 200
	// MaxSteps limits the statements and expressions that are executed, with loops unrolled.
	MaxSteps = 2_000_000
	// MaxNumber limits the magnitude of every number.
	MaxNumber = 1e12
)

// Options say how to read a solid.
type Options struct {
	// Warn is told of probable mistakes.
	Warn func(error)
	// RoundsColors rounds a colour's channels to the nearest of 256 levels. Otherwise they are rounded down.
	RoundsColors bool
}

// Compile reads a solid from text that begins at pos.
func Compile(text string, pos source.Pos, options Options) (solid *Solid, err error) {
	defer func() {
		switch recovered := recover().(type) {
		case nil:
		case compileError:
			err = recovered.err
		default:
			panic(recovered)
		}
	}()

	c := &compiler{options: options}
	parts := c.execute(parse(text, pos), &scope{})
	if len(parts) == 0 {
		return nil, pos.Errorf("the text holds no solid; want one such as cube([4,4,4]);")
	}
	root := combine(union, parts)
	root.resolveTransforms(identity, identity)
	return &Solid{root: root}, nil
}

// A compiler executes statements, and counts its work against the limits.
type compiler struct {
	options   Options
	stepCount int
	callDepth int
}

func (c *compiler) countStep(at token) {
	c.stepCount++
	if c.stepCount > MaxSteps {
		at.fail("working out the text takes more than the limit of %d steps", MaxSteps)
	}
}

// execute returns the solids that a list of statements makes. A call or a loop makes at most one,
// since difference() and intersection() take each as one operand.
func (c *compiler) execute(statements []*statement, s *scope) []*node {
	// A module may be used above its definition.
	for _, st := range statements {
		if st.kind == moduleStatement {
			s.defineModule(st)
		}
	}

	var parts []*node
	for _, st := range statements {
		c.countStep(st.name)
		switch st.kind {
		case assignStatement:
			s.assign(st.name.text, c.evaluate(st.args[0].value, s))
		case blockStatement:
			parts = append(parts, c.execute(st.body, s)...)
		case forStatement:
			parts = appendUnion(parts, c.executeLoop(st, s))
		case callStatement:
			parts = appendUnion(parts, c.executeCall(st, s))
		case moduleStatement:
		}
	}
	return parts
}

// appendUnion appends the union of some solids, if there are any, as one part.
func appendUnion(parts, solids []*node) []*node {
	if len(solids) == 0 {
		return parts
	}
	return append(parts, combine(union, solids))
}

// executeLoop runs a loop over [first : last] or [first : step : last], with last included.
func (c *compiler) executeLoop(loop *statement, s *scope) []*node {
	number := func(i int) float64 { return c.evaluate(loop.args[i].value, s).asNumber() }
	first := number(0)
	last := number(len(loop.args) - 1)
	step := 1.0
	if len(loop.args) == 3 {
		step = number(1)
	}
	if step == 0 {
		loop.args[1].value.fail("a step of 0 would never end the loop")
	}

	// The counter is worked out afresh each time, so that rounding errors do not add up.
	var parts []*node
	for i := 0.0; i <= (last-first)/step+tolerance; i++ {
		c.countStep(loop.name)
		iteration := s.newInner()
		iteration.assign(loop.name.text, value{number: first + float64(i*step)})
		parts = append(parts, c.execute(loop.body, iteration)...)
	}
	return parts
}

// executeCall returns the solids of a primitive, an operator or the use of a module.
func (c *compiler) executeCall(call *statement, s *scope) []*node {
	c.callDepth++
	defer func() { c.callDepth-- }()
	if c.callDepth > MaxDepth {
		call.name.fail("solids nest deeper than the limit of %d; does a module use itself?", MaxDepth)
	}

	args := c.evaluateArguments(call, s)
	if newPrimitive := primitives[call.name.lower()]; newPrimitive != nil {
		return []*node{newPrimitive(args)}
	}
	if newOperator := operators[call.name.lower()]; newOperator != nil {
		apply := newOperator(args)
		children := c.execute(call.body, s.newInner())
		if len(children) == 0 {
			return nil
		}
		return []*node{apply(children)}
	}

	module, moduleScope := s.lookupModule(call.name)
	parts := c.executeModule(module, moduleScope, args)
	return append(parts, c.execute(call.body, s.newInner())...)
}

// evaluateArguments returns the values of a call's arguments.
func (c *compiler) evaluateArguments(call *statement, s *scope) *arguments {
	args := &arguments{callee: call.name, Options: c.options}
	for _, arg := range call.args {
		v := c.evaluate(arg.value, s)
		switch {
		case arg.name.text == "":
			args.positional = append(args.positional, v)
		case strings.HasPrefix(arg.name.text, "$"):
			// OpenSCAD's $fn and its like matter only for drawing.
		default:
			args.named = append(args.named, namedValue{name: arg.name, value: v})
		}
	}
	return args
}

// executeModule runs a module's body, in a new scope inside the one that defines the module.
func (c *compiler) executeModule(module *statement, moduleScope *scope, args *arguments) []*node {
	names := make([]string, len(module.args))
	for i, parameter := range module.args {
		names[i] = parameterName(parameter)
	}
	given := args.bind(names)

	body := moduleScope.newInner()
	for i, parameter := range module.args {
		_, isGiven := given[names[i]]
		hasDefault := parameter.name.text != ""
		if !isGiven && hasDefault {
			given[names[i]] = c.evaluate(parameter.value, body)
		}
		body.assign(names[i], args.require(given, names[i]))
	}
	return c.execute(module.body, body)
}

// parameterName returns the name of a module's parameter. Parameters are parsed as arguments are,
// so one without a default looks like a positional argument whose value is a variable.
func parameterName(parameter argument) string {
	if parameter.name.text != "" {
		return parameter.name.text
	}
	if !parameter.value.isVariable() {
		parameter.value.fail("got %s, want a parameter's name", parameter.value.token)
	}
	return parameter.value.text
}
