package config

import (
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/xmlscan"
)

// Element is an XML element. Names are matched in any letter case.
// A nil *Element has no attributes and no children, so calls of Find and Attr can be chained.
type Element struct {
	Name     string
	Pos      source.Pos
	Attrs    []xmlscan.Attr
	Children []*Element
	Text     string
}

// sameName reports whether two names differ at most in letter case.
// Comparing the lengths first makes the usual mismatch cheap.
func sameName(a, b string) bool {
	return len(a) == len(b) && (a == b || strings.EqualFold(a, b))
}

// Attr returns the attribute of that name, or nil. An exact match wins over one in another letter case.
func (e *Element) Attr(name string) *xmlscan.Attr {
	if e == nil {
		return nil
	}
	var inOtherCase *xmlscan.Attr
	for i := range e.Attrs {
		attr := &e.Attrs[i]
		if attr.Name == name {
			return attr
		}
		if inOtherCase == nil && sameName(attr.Name, name) {
			inOtherCase = attr
		}
	}
	return inOtherCase
}

// Find returns the nearest element of that name below e, in breadth-first order, or nil.
func (e *Element) Find(name string) *Element {
	if e == nil {
		return nil
	}
	level := e.Children
	for len(level) > 0 {
		var nextLevel []*Element
		for _, child := range level {
			if sameName(child.Name, name) {
				return child
			}
			nextLevel = append(nextLevel, child.Children...)
		}
		level = nextLevel
	}
	return nil
}

// Get parses an attribute, or returns fallback if the element lacks it. An error names the attribute's place.
func Get[T any](e *Element, name string, parse func(string) (T, error), fallback T) (T, error) {
	attr := e.Attr(name)
	if attr == nil {
		return fallback, nil
	}
	value, err := parse(attr.Value)
	if err != nil {
		return fallback, attr.Pos.Errorf("%s: %v", attr.Name, err)
	}
	return value, nil
}
