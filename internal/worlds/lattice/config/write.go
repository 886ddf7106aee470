package config

import (
	"bufio"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/xmlscan"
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
	scratch [128]byte
}

func (w *writer) put(texts ...string) {
	for _, text := range texts {
		_, _ = w.WriteString(text)
	}
}

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\r", "&#13;",
	"\u00a0", "&#160;", "\ufeff", "&#65279;") // as they stand, these last three would not be read back

func (w *writer) indent(depth int) {
	for range depth {
		w.put("  ")
	}
}

func (w *writer) attr(a xmlscan.Attr) { w.put(" ", a.Name, `="`, escaper.Replace(a.Value), `"`) }

// content writes what follows an element's attributes. body writes further children, and is nil when there are none.
func (w *writer) content(e *Element, depth int, body func()) {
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
	w.indent(depth)
	w.put("</", e.Name, ">\n")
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
				w.endCell(list.element, w.startCell(list.element, list.cells, i, depth+1), list.cells.Element(i), depth+1)
			}
		}
	}
	w.indent(depth)
	w.put("<", e.Name)
	for _, a := range saved.Attrs {
		w.attr(a)
	}
	w.content(e, depth, body)
}

// areNumberedFromOne reports whether the ids are 1 to n, which a list in id order implies.
func (m *Modules) areNumberedFromOne() bool {
	return len(m.IDs) == 0 || slices.Max(m.IDs) == uint64(len(m.IDs))
}

func (w *writer) blocks(depth int, withIDs bool) {
	m := w.modules
	for i := range m.ByID {
		tag := w.startCell("block", &m.Cells, i, depth)
		if m.Orientation[i] != 0 {
			tag = append(strconv.AppendUint(append(tag, ` orientation="`...), uint64(m.Orientation[i]), 10), '"')
		}
		if withIDs {
			tag = append(strconv.AppendUint(append(tag, ` id="`...), m.ID(i), 10), '"')
		}
		w.endCell("block", tag, m.Element(i), depth)
	}
}

// startCell returns the start of a cell's tag. It allocates nothing, since the garbage
// of millions of cells would double the memory of a run.
func (w *writer) startCell(name string, cells *Cells, i, depth int) []byte {
	w.indent(depth)
	w.put("<", name, ` position="`)
	tag, cell, color := w.scratch[:0], cells.At[i], cells.Color[i]
	tag = append(strconv.AppendInt(tag, int64(cell.X), 10), ',')
	tag = append(strconv.AppendInt(tag, int64(cell.Y), 10), ',')
	tag = append(strconv.AppendInt(tag, int64(cell.Z), 10), `" color="#`...)
	for shift := 20; shift >= 0; shift -= 4 {
		tag = append(tag, "0123456789ABCDEF"[color>>shift&15])
	}
	return append(tag, '"')
}

// endCell writes a cell's tag, with what the file left for programs in own, which may be nil.
func (w *writer) endCell(name string, tag []byte, own *Element, depth int) {
	_, _ = w.Writer.Write(tag)
	if own == nil {
		w.put("/>\n")
		return
	}
	for _, a := range own.Attrs {
		if _, taken := rules[name].attrs.lookup(a.Name); !taken { // a box's own id, say, must not repeat the block's
			w.attr(a)
		}
	}
	w.content(&Element{Name: name, Text: own.Text, Children: own.Children}, depth, nil)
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
