package config

import (
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/xmlscan"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// A reader walks through one document and fills in a Config.
// It keeps the first error, which ends the walk, so its methods return none.
type reader struct {
	*Config
	options Options
	scanner *xmlscan.Scanner
	err     error
	// keptCount counts the elements and attributes in memory, against MaxElements.
	keptCount int
	// surfaceCells and surfaceSteps count the cost of all surfaces so far, against MaxModules and maxSurfaceSteps.
	surfaceCells, surfaceSteps int64
	// mentioned holds the topics that have been checked for a warning.
	mentioned map[string]bool
	// sharedExtras holds the extras that several cells can share, by the text of their attributes.
	sharedExtras map[string]*extra
}

// A visitor reads the content of an element whose start tag has just been read. It reports whether
// the element stays in the tree. If not, the reader reuses the element's memory.
type visitor func(*Element) (keep bool)

// fail records an error, unless it is nil or there is one already.
func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *reader) warn(warning error) {
	if len(r.Warnings) < maxWarnings {
		r.Warnings = append(r.Warnings, warning)
	}
}

// isFirstMention returns true once for each topic, so that a slip on every line of a file gets one warning.
func (r *reader) isFirstMention(topic string) bool {
	if r.mentioned[topic] || len(r.mentioned) >= MaxElements {
		return false
	}
	r.mentioned[topic] = true
	return true
}

// optional parses an attribute. It returns fallback if the attribute is absent or bad.
func optional[T any](r *reader, e *Element, name string, parse func(string) (T, error), fallback T) T {
	value, err := Get(e, name, parse, fallback)
	r.fail(err)
	return value
}

// required parses an attribute that must be present. It returns the zero value after an error.
func required[T any](r *reader, e *Element, name string, parse func(string) (T, error)) T {
	var zero T
	if e.Attr(name) == nil {
		r.fail(missingAttribute(e, name))
		return zero
	}
	return optional(r, e, name, parse, zero)
}

func (r *reader) parseCell(text string) (grid.Cell, error) { return ParseCell(text, r.Grid) }

// readContent reads up to the end tag of e. Each child that e's schema names gets its canonical
// spelling, and goes to visit. If visit is nil, such children are kept. All other children are
// kept as they stand.
func (r *reader) readContent(e *Element, visit visitor) {
	var texts []string
	// child is reused until one is kept, so a million blocks need one Element.
	var child *Element
	for r.err == nil {
		token, err := r.scanner.Next()
		r.fail(err)
		if err != nil || token.Kind == xmlscan.End || token.Kind == xmlscan.Done {
			break
		}

		if token.Kind == xmlscan.Text {
			r.warnIfDamagedTag(e, token)
			// VisibleSim's manual has a semicolon after each block, so a block list's text is dropped.
			if e.Name != "blockList" {
				texts = append(texts, token.Text)
			}
			continue
		}

		if child == nil {
			child = &Element{}
		}
		*child = Element{Name: token.Name, Pos: token.Pos, Attrs: append(child.Attrs[:0], token.Attrs...)}
		if keep := r.readChild(e, child, visit); keep {
			r.countKept(child)
			e.Children = append(e.Children, child)
			child = nil
		}
	}
	e.Text = strings.TrimSpace(strings.Join(texts, "\n"))
}

// warnIfDamagedTag warns of text among Myriad's elements that looks like a tag without its "<".
func (r *reader) warnIfDamagedTag(parent *Element, text *xmlscan.Token) {
	if !schemas[parent.Name].children.isEmpty() && strings.Contains(text.Text, "/>") {
		r.warn(text.Pos.Errorf(`%s is read as stray text; does it lack a "<"?`, source.Quote(text.Text)))
	}
}

// countKept counts an element that stays in memory, with its attributes, and fails the reader past MaxElements.
func (r *reader) countKept(e *Element) {
	r.keptCount += 1 + len(e.Attrs)
	if r.keptCount > MaxElements {
		const format = "more elements and attributes than the limit of %d (plain blocks and cells do not count)"
		r.fail(e.Pos.Errorf(format, MaxElements))
	}
}

// readChild reads one child, whose start tag has been read, and reports whether it stays in the tree.
func (r *reader) readChild(parent, child *Element, visit visitor) (keep bool) {
	known := schemas[parent.Name].children
	canonical, isKnown := known.lookup(child.Name)
	if !isKnown {
		r.warnIfMisspelt(child.Name, child.Pos, known)
		r.readVerbatim(child)
		r.warnIfCellsAreLost(parent, child)
		return true
	}

	child.Name = canonical
	r.normalizeAttrs(child)
	if visit == nil {
		r.readContent(child, nil)
		return true
	}
	return visit(child)
}

// normalizeAttrs gives the known attributes their canonical spellings. It drops one that repeats
// another, since VisibleSim would refuse a saved world that had both.
func (r *reader) normalizeAttrs(e *Element) {
	known := schemas[e.Name].attrs
	given := e.Attrs
	e.Attrs = e.Attrs[:0]
	for _, attr := range given {
		canonical, isKnown := known.lookup(attr.Name)
		if !isKnown {
			r.warnIfMisspelt(attr.Name, attr.Pos, known)
			e.Attrs = append(e.Attrs, attr)
			continue
		}

		attr.Name = canonical
		earlier := e.Attr(canonical)
		if earlier == nil {
			e.Attrs = append(e.Attrs, attr)
		} else if earlier.Value != attr.Value {
			r.fail(attr.Pos.Errorf("%s is given twice, in two spellings; keep one", attr.Name))
		}
	}
}

// readVerbatim reads the content of an element without interpreting it, even if Myriad knows its name.
func (r *reader) readVerbatim(e *Element) {
	// No schema has the empty name.
	name := e.Name
	e.Name = ""
	r.readContent(e, nil)
	e.Name = name
}
