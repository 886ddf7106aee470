package config

import (
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/xmlscan"
)

// Element is an XML element. Names are matched in any letter case.
// A nil *Element has no attributes and no children.
type Element struct {
	Name     string
	Pos      source.Pos
	Attrs    []xmlscan.Attr
	Children []*Element
	Text     string
}

func sameName(a, b string) bool { return len(a) == len(b) && (a == b || strings.EqualFold(a, b)) }

// Attr returns the attribute of that name, or nil. The exact spelling wins.
func (e *Element) Attr(name string) (found *xmlscan.Attr) {
	if e == nil {
		return nil
	}
	for i := range e.Attrs {
		if a := &e.Attrs[i]; a.Name == name {
			return a
		} else if found == nil && sameName(a.Name, name) {
			found = a
		}
	}
	return found
}

// Find returns the nearest element of that name below e, or nil.
func (e *Element) Find(name string) *Element {
	if e == nil {
		return nil
	}
	for level := e.Children; len(level) > 0; {
		var below []*Element
		for _, child := range level {
			if sameName(child.Name, name) {
				return child
			}
			below = append(below, child.Children...)
		}
		level = below
	}
	return nil
}

// Get parses an attribute, or returns fallback when there is none. The error names the place.
func Get[T any](e *Element, name string, parse func(string) (T, error), fallback T) (T, error) {
	a := e.Attr(name)
	if a == nil {
		return fallback, nil
	}
	value, err := parse(a.Value)
	if err != nil {
		return fallback, a.Pos.Errorf("%s: %v", a.Name, err)
	}
	return value, nil
}

// A vocabulary lists the names that Myriad reads in one place. Each entry is the
// spelling that VisibleSim reads, then any others that mean the same, with | between.
type vocabulary []string

// words is a vocabulary made ready for use.
type words struct{ spellings, canonical []string }

func (v vocabulary) compile() (w words) {
	for _, entry := range v {
		spellings := strings.Split(entry, "|")
		for _, spelling := range spellings {
			w.spellings, w.canonical = append(w.spellings, spelling), append(w.canonical, spellings[0])
		}
	}
	return w
}

// lookup returns the spelling of name that VisibleSim reads.
func (w words) lookup(name string) (string, bool) {
	for i, spelling := range w.spellings {
		if sameName(name, spelling) {
			return w.canonical[i], true
		}
	}
	return name, false
}
