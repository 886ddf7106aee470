package config

import (
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/xmlscan"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// reader walks a document. The first fault sticks, and ends the walk.
type reader struct {
	*Config
	options  Options
	scanner  *xmlscan.Scanner
	err      error
	elements int
	doubted  map[string]bool   // the names already warned of
	extras   map[string]*extra // by their attributes' text
}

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

// warnOnce keeps a slip that a file repeats on every line to one warning.
func (r *reader) warnOnce(topic string, warning func() error) {
	if !r.doubted[topic] && len(r.doubted) < MaxElements {
		r.doubted[topic] = true
		if err := warning(); err != nil {
			r.warn(err)
		}
	}
}

func optional[T any](r *reader, e *Element, name string, parse func(string) (T, error), fallback T) T {
	value, err := Get(e, name, parse, fallback)
	r.fail(err)
	return value
}

func required[T any](r *reader, e *Element, name string, parse func(string) (T, error)) (value T) {
	if e.Attr(name) != nil {
		return optional(r, e, name, parse, value)
	}
	for _, a := range e.Attrs {
		if source.Nearest(a.Name, []string{name}) != "" {
			r.fail(a.Pos.Errorf("<%s> has no %s; is %s a misspelling of it?", e.Name, name, source.Quote(a.Name)))
		}
	}
	r.fail(e.Pos.Errorf("<%s> needs the attribute %s", e.Name, name))
	return value
}

func (r *reader) parseCell(text string) (grid.Cell, error) { return ParseCell(text, r.Grid) }

// content reads up to the end of e. Each child that e's rule names goes to visit, with
// its spelling put right; visit reads the child's content and says whether Root keeps it.
// Without visit, such children are kept. All others are kept as they stand.
func (r *reader) content(e *Element, visit func(*Element) (keep bool)) {
	var text []string
	for child := (*Element)(nil); r.err == nil; {
		token, err := r.scanner.Next()
		if r.fail(err); err != nil || token.Kind == xmlscan.End || token.Kind == xmlscan.Done {
			break
		}
		if token.Kind == xmlscan.Text {
			if r.checkText(e, token) {
				text = append(text, token.Text)
			}
			continue
		}
		if child == nil { // else the last one was not kept, and its memory serves again
			child = &Element{}
		}
		*child = Element{Name: token.Name, Pos: token.Pos, Attrs: append(child.Attrs[:0], token.Attrs...)}
		if r.child(e, child, visit) {
			r.count(child)
			e.Children, child = append(e.Children, child), nil
		}
	}
	e.Text = strings.TrimSpace(strings.Join(text, "\n"))
}

// checkText warns of text among Myriad's elements that looks like a damaged one, and says whether e keeps it.
func (r *reader) checkText(e *Element, text *xmlscan.Token) (keep bool) {
	if len(rules[e.Name].children.spellings) > 0 && strings.Contains(text.Text, "/>") {
		r.warn(text.Pos.Errorf(`%s is read as stray text; does it lack a "<"?`, source.Quote(text.Text)))
	}
	return e.Name != "blockList" // the manual's own example leaves a semicolon after each block
}

func (r *reader) count(e *Element) {
	if r.elements += 1 + len(e.Attrs); r.elements > MaxElements {
		r.fail(e.Pos.Errorf("more elements and attributes than the limit of %d (plain blocks and cells do not count)", MaxElements))
	}
}

func (r *reader) child(parent, child *Element, visit func(*Element) bool) (keep bool) {
	if !r.respell(&child.Name, child.Pos, rules[parent.Name].children) {
		r.checkHome(parent, child)
		r.foreign(child)
		return true
	}
	r.respellAttrs(child)
	if visit == nil {
		r.content(child, nil)
		return true
	}
	return visit(child)
}

func (r *reader) checkHome(parent, child *Element) {
	if _, isOurs := rules[parent.Name]; isOurs && homes[child.Name] != "" {
		r.warnOnce(parent.Name+">"+child.Name, func() error {
			return child.Pos.Errorf("<%s> is not loaded here; it belongs directly inside <%s>", child.Name, homes[child.Name])
		})
	}
}

// respellAttrs also drops an attribute that repeats another, which VisibleSim would refuse in an export.
func (r *reader) respellAttrs(e *Element) {
	known, given := rules[e.Name].attrs, e.Attrs
	e.Attrs = e.Attrs[:0]
	for _, a := range given {
		var first *xmlscan.Attr
		if r.respell(&a.Name, a.Pos, known) {
			first = e.Attr(a.Name)
		}
		if first == nil {
			e.Attrs = append(e.Attrs, a)
		} else if first.Value != a.Value {
			r.fail(a.Pos.Errorf("%s is given twice, in two spellings; keep one", a.Name))
		}
	}
}

// foreign reads the content of an element that is not Myriad's, whatever its name.
func (r *reader) foreign(e *Element) {
	name := e.Name
	e.Name = "" // no rule applies
	r.content(e, nil)
	e.Name = name
}

// respell reports whether Myriad reads a name, and gives it VisibleSim's spelling if so.
func (r *reader) respell(name *string, pos source.Pos, known words) (found bool) {
	if *name, found = known.lookup(*name); found || len(known.spellings) == 0 {
		return found
	}
	r.warnOnce(*name, func() error {
		near := source.Nearest(*name, known.canonical)
		if _, innocent := lookalikes.lookup(*name); near == "" || innocent || len(near) < 4 {
			return nil
		}
		return pos.Errorf("%s is left for the program to read; did you mean %q?", source.Quote(*name), near)
	})
	return false
}

// extraOf returns what e says beyond what Myriad reads, or nil.
func (r *reader) extraOf(e *Element) *extra {
	known := rules[e.Name].attrs.canonical
	isKnown := func(a xmlscan.Attr) bool { return slices.Contains(known, a.Name) }
	var key strings.Builder
	for _, a := range e.Attrs {
		if !isKnown(a) {
			key.WriteString(a.Name + "\x00" + a.Value + "\x00")
		}
	}
	plain := len(e.Children) == 0 && e.Text == ""
	if shared := r.extras[key.String()]; plain && (shared != nil || key.Len() == 0) {
		return shared
	}
	own := *e
	own.Attrs = nil
	for _, a := range e.Attrs {
		if !isKnown(a) {
			own.Attrs = append(own.Attrs, a)
		}
	}
	more := &extra{&own, optional(r, e, "leader", source.ParseBool, false) || optional(r, e, "master", source.ParseBool, false)}
	if plain && len(r.extras) < 1<<16 {
		r.extras[key.String()] = more
	}
	return more
}
