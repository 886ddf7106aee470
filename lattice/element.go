package lattice

import (
	"iter"
	"math"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/sim"
)

// Element is an element of the configuration file. Names are matched in any letter case.
// The zero value is an element that is absent: it has no attributes and no children.
//
// The typed readers return the fallback when the attribute is absent. When its value
// is malformed they stop the run, with an error that gives the file, line and column.
type Element struct {
	node   *config.Element // nil if the element is absent
	config *config.Config
}

// Exists reports whether the file has this element.
func (e Element) Exists() bool { return e.node != nil }

// Name returns the element's name.
func (e Element) Name() string {
	if e.node == nil {
		return ""
	}
	return e.node.Name
}

// Text returns the text inside the element, trimmed.
func (e Element) Text() string {
	if e.node == nil {
		return ""
	}
	return e.node.Text
}

// Find returns the nearest element of that name, at any depth below e.
func (e Element) Find(name string) Element { return Element{node: e.node.Find(name), config: e.config} }

// Children yields the elements directly inside e that have the given name, or all for "".
func (e Element) Children(name string) iter.Seq[Element] {
	return func(yield func(Element) bool) {
		if e.node == nil {
			return
		}
		for _, child := range e.node.Children {
			isWanted := name == "" || strings.EqualFold(name, child.Name)
			if isWanted && !yield(Element{node: child, config: e.config}) {
				return
			}
		}
	}
}

// Attr returns an attribute's text, if the element has it.
func (e Element) Attr(name string) (string, bool) {
	if a := e.node.Attr(name); a != nil {
		return a.Value, true
	}
	return "", false
}

// Int reads an attribute as a whole number.
func (e Element) Int(name string, fallback int) int {
	return attribute(e, name, fallback, func(text string) (int, error) {
		n, err := source.ParseWhole(text, math.MinInt, math.MaxInt)
		return int(n), err
	})
}

// Float reads an attribute as a number.
func (e Element) Float(name string, fallback float64) float64 {
	return attribute(e, name, fallback, source.ParseNumber)
}

// Bool reads an attribute as true or false, yes or no, on or off, 1 or 0.
func (e Element) Bool(name string, fallback bool) bool {
	return attribute(e, name, fallback, source.ParseBool)
}

// Color reads an attribute in any of the file's ways to write a colour.
func (e Element) Color(name string, fallback sim.Color) sim.Color {
	return attribute(e, name, fallback, source.ParseColor)
}

// Cell reads an attribute as x,y,z.
func (e Element) Cell(name string, fallback Cell) Cell {
	return attribute(e, name, fallback, func(text string) (Cell, error) {
		cell, err := config.ParseCell(text, e.config.Grid)
		return cellOf(cell), err
	})
}

// attribute parses an attribute. Its panic at a malformed value becomes the run's error.
func attribute[T any](e Element, name string, fallback T, parse func(string) (T, error)) T {
	value, err := config.Get(e.node, name, parse, fallback)
	if err != nil {
		panic(err)
	}
	return value
}
