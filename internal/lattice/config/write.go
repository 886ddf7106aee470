package config

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/lattice/xmlscan"
)

// Write saves c with the given modules in place of its own, in a layout that VisibleSim
// loads. Everything else that the file held is written back, but for comments.
func (c *Config) Write(out io.Writer, modules *Modules) error {
	w := &writer{Writer: bufio.NewWriterSize(out, 64<<10), Config: c, modules: modules}
	w.put(`<?xml version="1.0" encoding="UTF-8" standalone="no" ?>`, "\n")
	w.element(c.Root, 0)
	return w.Flush()
}

// writer leaves write errors to Flush, which reports the first.
type writer struct {
	*bufio.Writer
	*Config
	modules *Modules
}

func (w *writer) put(texts ...string) {
	for _, text := range texts {
		_, _ = w.WriteString(text)
	}
}

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\r", "&#13;",
	"\u00a0", "&#160;", "\ufeff", "&#65279;") // as they stand, these last three would not be read back

// tag writes an element. body writes further children, and is nil when there are none.
func (w *writer) tag(e *Element, depth int, body func()) {
	indent := strings.Repeat("  ", depth)
	w.put(indent, "<", e.Name)
	for _, a := range e.Attrs {
		w.put(" ", a.Name, `="`, escaper.Replace(a.Value), `"`)
	}
	if body == nil && len(e.Children) == 0 {
		if e.Text == "" {
			w.put("/>\n")
		} else {
			w.put(">", escaper.Replace(e.Text), "</", e.Name, ">\n")
		}
		return
	}
	w.put(">", escaper.Replace(e.Text), "\n")
	if body != nil {
		body()
	}
	for _, child := range e.Children {
		w.element(child, depth+1)
	}
	w.put(indent, "</", e.Name, ">\n")
}

func (w *writer) element(e *Element, depth int) {
	saved := *e
	var body func()
	switch list := w.lists[e]; {
	case e == w.world:
		saved.Attrs = withAttr(saved.Attrs, "gridSize", w.Grid.Size.String())
		saved.Attrs = withAttr(saved.Attrs, "family", w.Family.Tag)
		saved.Attrs = withAttr(saved.Attrs, "myriadFormat", strconv.Itoa(FormatVersion))
	case e == w.blockList:
		withIDs := !w.modules.areNumberedFromOne()
		saved.Attrs = slices.DeleteFunc(slices.Clone(e.Attrs), func(a xmlscan.Attr) bool {
			return slices.Contains([]string{"ids", "idStep", "idseed", "orientation"}, a.Name)
		})
		if withIDs {
			saved.Attrs = withAttr(saved.Attrs, "ids", manualIDs)
		}
		body = func() { w.blocks(depth+1, withIDs) }
	case list.cells != nil && list.cells.Len() > 0:
		body = func() {
			for i := range list.cells.Len() {
				w.cell(list.element, list.cells, i, depth+1)
			}
		}
	}
	w.tag(&saved, depth, body)
}

// areNumberedFromOne reports whether the ids are 1 to n, which a list in id order implies.
func (m *Modules) areNumberedFromOne() bool {
	return len(m.IDs) == 0 || slices.Max(m.IDs) == uint64(len(m.IDs))
}

func (w *writer) blocks(depth int, withIDs bool) {
	m := w.modules
	for i := range m.ByID {
		var attrs []xmlscan.Attr
		if m.Orientation[i] != 0 {
			attrs = append(attrs, xmlscan.Attr{Name: "orientation", Value: fmt.Sprint(m.Orientation[i])})
		}
		if withIDs {
			attrs = append(attrs, xmlscan.Attr{Name: "id", Value: strconv.FormatUint(m.ID(i), 10)})
		}
		w.cell("block", &m.Cells, i, depth, attrs...)
	}
}

func (w *writer) cell(name string, cells *Cells, i, depth int, attrs ...xmlscan.Attr) {
	var e Element
	if own := cells.Element(i); own != nil {
		e = *own
	}
	place := []xmlscan.Attr{{Name: "position", Value: cells.At[i].String()}, {Name: "color", Value: cells.Color[i].String()}}
	e.Name, e.Attrs = name, slices.Concat(place, attrs)
	if own := cells.Element(i); own != nil { // a box's own id, say, must not repeat the block's
		for _, a := range own.Attrs {
			if _, taken := rules[name].attrs.lookup(a.Name); !taken {
				e.Attrs = append(e.Attrs, a)
			}
		}
	}
	w.tag(&e, depth, nil)
}

// withAttr returns a copy of attrs in which name has the given value.
func withAttr(attrs []xmlscan.Attr, name, value string) []xmlscan.Attr {
	i := slices.IndexFunc(attrs, func(a xmlscan.Attr) bool { return a.Name == name })
	if attrs = slices.Clone(attrs); i < 0 {
		return append(attrs, xmlscan.Attr{Name: name, Value: value})
	}
	attrs[i].Value = value
	return attrs
}
