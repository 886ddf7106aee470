// Package csg reads solids written in VisibleSim's dialect of OpenSCAD, and finds the
// lattice cells inside them.
package csg

import (
	"maps"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// Limits on a solid's text.
const (
	MaxDepth  = 200       // of nested statements, expressions and uses of modules
	MaxSteps  = 2_000_000 // statements and expressions worked out, with loops unrolled
	MaxNumber = 1e12
)

// Compile reads a solid from text that begins at pos. Doubtful spots are passed to warn.
func Compile(text string, pos source.Pos, warn func(error)) (solid *Solid, err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case failure:
			err = r.error
		default:
			panic(r)
		}
	}()
	c := &compiler{warn: warn}
	parts := c.run(parse(text, pos), &scope{})
	if len(parts) == 0 {
		return nil, pos.Errorf("the text holds no solid; want one such as cube([4,4,4]);")
	}
	root := combine(union, parts)
	root.place(identity, identity)
	return &Solid{root: root}, nil
}

type compiler struct {
	warn         func(error)
	steps, depth int
}

func (c *compiler) spend(at token) {
	if c.steps++; c.steps > MaxSteps {
		at.fail("working out the text takes more than the limit of %d steps", MaxSteps)
	}
}

// run returns the solids that a list of statements makes.
func (c *compiler) run(list []*statement, s *scope) (parts []*node) {
	for _, st := range list { // a module may be used above its definition
		if st.kind == moduleStatement {
			if s.modules == nil {
				s.modules = map[string]*statement{}
			}
			s.modules[st.name.text] = st
		}
	}
	for _, st := range list {
		c.spend(st.name)
		switch st.kind {
		case assignStatement:
			s.assign(st.name.text, c.evaluate(st.args[0].value, s))
		case blockStatement:
			parts = append(parts, c.run(st.body, s)...)
		case forStatement:
			parts = appendUnion(parts, c.loop(st, s))
		case callStatement:
			parts = appendUnion(parts, c.call(st, s))
		case moduleStatement:
		}
	}
	return parts
}

func appendUnion(parts, more []*node) []*node {
	if len(more) == 0 {
		return parts
	}
	return append(parts, combine(union, more))
}

func (c *compiler) loop(st *statement, s *scope) (parts []*node) {
	bound := func(i int) float64 { return c.evaluate(st.args[i].value, s).asNumber() }
	first, last, step := bound(0), bound(len(st.args)-1), 1.0
	if len(st.args) == 3 {
		if step = bound(1); step == 0 {
			st.args[1].value.fail("a step of 0 would never end the loop")
		}
	}
	for i := 0.0; i <= (last-first)/step+tolerance; i++ {
		c.spend(st.name)
		turn := s.inner()
		turn.assign(st.name.text, value{number: first + float64(i*step)})
		parts = append(parts, c.run(st.body, turn)...)
	}
	return parts
}

func (c *compiler) call(st *statement, s *scope) []*node {
	if c.depth++; c.depth > MaxDepth {
		st.name.fail("solids nest deeper than the limit of %d; does a module use itself?", MaxDepth)
	}
	defer func() { c.depth-- }()

	args := &arguments{callee: st.name, warn: c.warn}
	for _, arg := range st.args {
		if v := c.evaluate(arg.value, s); arg.name.text == "" {
			args.positional = append(args.positional, v)
		} else if !strings.HasPrefix(arg.name.text, "$") { // $fn and its like only matter for drawing
			args.named = append(args.named, namedValue{arg.name, v})
		}
	}
	if build := primitives[st.name.word()]; build != nil {
		return []*node{build(args)}
	}
	if build := operators[st.name.word()]; build != nil {
		apply := build(args)
		if children := c.run(st.body, s.inner()); len(children) > 0 {
			return []*node{apply(children)}
		}
		return nil
	}
	module, home := s.module(st.name)
	return append(c.use(module, home, args), c.run(st.body, s.inner())...)
}

// module returns a module's definition and the scope that holds it.
func (s *scope) module(name token) (*statement, *scope) {
	for in := s; in != nil; in = in.outer {
		if module := in.modules[name.text]; module != nil {
			return module, in
		}
	}
	known := slices.Concat(slices.Sorted(maps.Keys(primitives)), slices.Sorted(maps.Keys(operators)))
	for in := s; in != nil; in = in.outer {
		known = append(known, slices.Sorted(maps.Keys(in.modules))...)
	}
	name.fail("unknown solid or transform %s%s", name, source.Choices(name.text, known))
	return nil, nil
}

func (c *compiler) use(module *statement, home *scope, args *arguments) []*node {
	names := make([]string, len(module.args))
	for i, parameter := range module.args {
		if names[i] = parameter.name.text; names[i] == "" {
			if parameter.value.kind != nameToken || parameter.value.isCall {
				parameter.value.fail("got %s, want a parameter's name", parameter.value.token)
			}
			names[i] = parameter.value.text
		}
	}
	given, body := args.bind(names), home.inner()
	for i, parameter := range module.args {
		if _, has := given[names[i]]; !has && parameter.name.text != "" {
			given[names[i]] = c.evaluate(parameter.value, body)
		}
		body.assign(names[i], args.need(given, names[i]))
	}
	return c.run(module.body, body)
}
