// Package compile checks a Meld program, and turns its rules into Go closures for the package vm.
//
// An expression becomes a function that returns a word (expression.go). A rule's body becomes a
// chain of nested loops and tests, in which each step calls the next for every match (match.go).
// Its head becomes the function at the end of that chain (head.go). Variables live in slots of the
// machine's stack. A body that spans several modules is first split into local rules (localize.go).
//
// A fault ends the compiling of its statement through a panic, which compiler.try recovers. So one
// run reports the first fault of every statement.
package compile

import (
	"maps"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

type compiler struct {
	tree   *syntax.Program
	out    *vm.Program
	faults source.Faults
	// The keys of these two maps are names in lower case. Constants are among the functions.
	predicates map[string]*predicate
	functions  map[string]*function
	// programArguments holds the values that the user gave to @arg1 to @arg9.
	programArguments map[string]string
	freshNameCount   int
}

// A bailout is the panic that ends the compiling of one statement.
type bailout struct{}

// fail reports a fault, and does not return.
func (c *compiler) fail(at source.Field, format string, args ...any) {
	c.faults.Fail(at, format, args...)
	panic(bailout{})
}

// try compiles one statement, up to its first fault.
func (c *compiler) try(compileStatement func()) {
	defer func() {
		cause := recover()
		if _, isBailout := cause.(bailout); cause != nil && !isBailout {
			panic(cause)
		}
	}()
	compileStatement()
}

// Program compiles a syntax tree. Each assignment, written NAME=VALUE, replaces a constant's value.
func Program(tree *syntax.Program, assignments []string, warn func(error)) (*vm.Program, error) {
	c := &compiler{
		tree:             tree,
		out:              &vm.Program{},
		predicates:       map[string]*predicate{},
		functions:        map[string]*function{},
		programArguments: map[string]string{},
	}
	for _, declaration := range tree.Predicates {
		c.try(func() { c.declarePredicate(declaration) })
	}
	for _, definition := range tree.Functions {
		c.try(func() { c.declareFunction(definition) })
	}
	for _, assignment := range assignments {
		if err := c.applyAssignment(assignment); err != nil {
			return nil, err
		}
	}
	for _, definition := range tree.Functions {
		if f := c.functions[strings.ToLower(definition.Name.Text)]; f != nil {
			c.try(func() { c.compileFunction(f, definition.Name) })
		}
	}
	// A fault so far would show again in every rule that depends on it.
	if err := c.faults.Report(nil); err != nil {
		return nil, err
	}

	for _, rule := range tree.Rules {
		c.try(func() { c.compileRule(rule) })
	}
	if err := c.faults.Report(warn); err != nil {
		return nil, err
	}
	c.out.Link()
	return c.out, nil
}

// applyAssignment carries out one --set, for a constant or a program argument.
func (c *compiler) applyAssignment(assignment string) (err error) {
	name, text, hasValue := strings.Cut(assignment, "=")
	f := c.functions[strings.ToLower(name)]
	switch {
	case !hasValue:
		return source.Errorf("--set: got %s, want NAME=VALUE", source.Quote(assignment))
	case isProgramArgument(name):
		c.programArguments[name] = text
	case f == nil || !f.isConstant():
		hint := source.Choices(name, c.constantNames())
		return source.Errorf("--set: the program has no constant %s%s", source.Quote(name), hint)
	default:
		f.Body, err = syntax.Expression("--set "+name, text)
	}
	return err
}

func (c *compiler) constantNames() []string {
	return slices.DeleteFunc(sortedKeys(c.functions), func(name string) bool { return !c.functions[name].isConstant() })
}

func sortedKeys[T any](m map[string]T) []string { return slices.Sorted(maps.Keys(m)) }
