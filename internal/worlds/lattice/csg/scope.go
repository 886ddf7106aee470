package csg

import (
	"maps"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/input/source"
)

// A scope holds what a block of statements has defined. Its maps are made when they are first needed.
type scope struct {
	outer     *scope
	variables map[string]value
	modules   map[string]*statement
}

// constants holds the predefined names, in lower case. A variable of the same name hides one.
var constants = map[string]value{
	"true":  {kind: boolValue, number: 1},
	"false": {kind: boolValue, number: 0},
	"pi":    {number: math.Pi},
	"_pi":   {number: math.Pi},
	"_e":    {number: math.E},
}

func (s *scope) newInner() *scope { return &scope{outer: s} }

func (s *scope) assign(name string, v value) {
	if s.variables == nil {
		s.variables = map[string]value{}
	}
	s.variables[name] = v
}

func (s *scope) defineModule(module *statement) {
	if s.modules == nil {
		s.modules = map[string]*statement{}
	}
	s.modules[module.name.text] = module
}

// lookupVariable returns the value of a variable or a constant.
func (s *scope) lookupVariable(name token) value {
	for level := s; level != nil; level = level.outer {
		if v, isFound := level.variables[name.text]; isFound {
			return v
		}
	}
	if v, isFound := constants[name.lower()]; isFound {
		return v
	}

	known := []string{"true", "false"}
	for level := s; level != nil; level = level.outer {
		known = append(known, sortedKeys(level.variables)...)
	}
	name.fail("unknown variable %s%s", name, source.DidYouMean(name.text, known))
	return value{}
}

// lookupModule returns a module's definition, and the scope that holds it.
func (s *scope) lookupModule(name token) (*statement, *scope) {
	for level := s; level != nil; level = level.outer {
		if module := level.modules[name.text]; module != nil {
			return module, level
		}
	}

	known := slices.Concat(sortedKeys(primitives), sortedKeys(operators))
	for level := s; level != nil; level = level.outer {
		known = append(known, sortedKeys(level.modules)...)
	}
	name.fail("unknown solid or transform %s%s", name, source.Choices(name.text, known))
	return nil, nil
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
