package config

import (
	"bufio"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/xmlscan"
)

const writeBufferSize = 64 << 10

// Write saves c with the given modules in place of its own, in a layout that VisibleSim
// loads. Everything else that the file held is written back, except for its comments.
func (c *Config) Write(out io.Writer, modules *Modules) error {
	w := &writer{out: bufio.NewWriterSize(out, writeBufferSize), config: c, modules: modules}
	w.put(`<?xml version="1.0" encoding="UTF-8" standalone="no" ?>`, "\n")
	w.writeElement(c.Root, 0)
	return w.out.Flush()
}

// A writer writes one saved world. Its methods ignore write errors, because Flush reports the first.
// It allocates nothing for a plain cell: the garbage from millions of cells would double a run's memory.
type writer struct {
	out     *bufio.Writer
	config  *Config
	modules *Modules
	// scratch is where numbers are formatted.
	scratch [64]byte
}

// escaper escapes XML's special characters, and three more that the reader would change or drop:
// the carriage return, the no-break space and the byte order mark.
var escaper = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;",
	"\r", "&#13;", "\u00a0", "&#160;", "\ufeff", "&#65279;",
)

func (w *writer) put(texts ...string) {
	for _, text := range texts {
		_, _ = w.out.WriteString(text)
	}
}

func (w *writer) indent(depth int) {
	for range depth {
		w.put("  ")
	}
}

func (w *writer) writeAttr(attr xmlscan.Attr) {
	w.put(" ", attr.Name, `="`, escaper.Replace(attr.Value), `"`)
}

// writeElement writes an element of the tree, and puts back the cells that the tree leaves out.
func (w *writer) writeElement(e *Element, depth int) {
	attrs := e.Attrs
	var writeCells func()
	list := w.config.cellLists[e]
	switch {
	case e == w.config.world:
		attrs = w.worldAttrs()
	case e == w.config.blockList:
		withIDs := !w.modules.areNumberedFromOne()
		attrs = w.blockListAttrs(withIDs)
		writeCells = func() { w.writeBlocks(depth+1, withIDs) }
	case list.cells != nil && list.cells.Len() > 0:
		writeCells = func() { w.writeCellList(list, depth+1) }
	}

	w.indent(depth)
	w.put("<", e.Name)
	for _, attr := range attrs {
		w.writeAttr(attr)
	}
	w.writeContent(e, depth, writeCells)
}

// worldAttrs returns the attributes of <world>, with every value that the options can override.
// A saved world thus needs no flag to load as it was.
func (w *writer) worldAttrs() []xmlscan.Attr {
	c := w.config
	attrs := withAttr(c.world.Attrs, "gridSize", c.Grid.Size.String())
	attrs = withAttr(attrs, "family", c.Family.Tag)
	// An infinite range is the default, and needs no attribute.
	if !math.IsInf(c.RadioRange, 1) {
		attrs = withAttr(attrs, "radioRange", strconv.FormatFloat(c.RadioRange, 'f', -1, 64))
	}
	return withAttr(attrs, "myriadFormat", strconv.Itoa(FormatVersion))
}

// blockListAttrs returns the attributes of <blockList>, without the ones that each saved block now decides.
func (w *writer) blockListAttrs(withIDs bool) []xmlscan.Attr {
	attrs := withoutAttrs(w.config.blockList.Attrs, "ids", "idStep", "idseed", "orientation")
	if withIDs {
		attrs = withAttr(attrs, "ids", manualIDs)
	}
	return attrs
}

// writeContent writes all that follows an element's attributes. If writeCells is not nil, it writes
// further children, before the element's own.
func (w *writer) writeContent(e *Element, depth int, writeCells func()) {
	if writeCells == nil && len(e.Children) == 0 {
		if e.Text == "" {
			w.put("/>\n")
		} else {
			w.put(">", escaper.Replace(e.Text), "</", e.Name, ">\n")
		}
		return
	}

	w.put(">", escaper.Replace(e.Text), "\n")
	if writeCells != nil {
		writeCells()
	}
	for _, child := range e.Children {
		w.writeElement(child, depth+1)
	}
	w.indent(depth)
	w.put("</", e.Name, ">\n")
}

// areNumberedFromOne reports whether the ids are 1 to n. Blocks that are written in id order then need no ids.
func (m *Modules) areNumberedFromOne() bool {
	return len(m.IDs) == 0 || slices.Max(m.IDs) == uint64(len(m.IDs))
}

func (w *writer) writeBlocks(depth int, withIDs bool) {
	m := w.modules
	for i := range m.ByID {
		w.startCell("block", &m.Cells, i, depth)
		if m.Orientation[i] != 0 {
			w.writeNumberAttr("orientation", uint64(m.Orientation[i]))
		}
		if withIDs {
			w.writeNumberAttr("id", m.ID(i))
		}
		w.endCell("block", m.Element(i), depth)
	}
}

func (w *writer) writeCellList(list cellList, depth int) {
	for i := range list.cells.Len() {
		w.startCell(list.elementName, list.cells, i, depth)
		w.endCell(list.elementName, list.cells.Element(i), depth)
	}
}

func (w *writer) writeNumberAttr(name string, value uint64) {
	w.put(" ", name, `="`)
	_, _ = w.out.Write(strconv.AppendUint(w.scratch[:0], value, 10))
	w.put(`"`)
}

// startCell writes the tag of cell i up to its colour, and leaves it open for more attributes.
func (w *writer) startCell(name string, cells *Cells, i, depth int) {
	const hexDigits = "0123456789ABCDEF"
	w.indent(depth)
	w.put("<", name, ` position="`)

	cell := cells.At[i]
	text := strconv.AppendInt(w.scratch[:0], int64(cell.X), 10)
	text = append(text, ',')
	text = strconv.AppendInt(text, int64(cell.Y), 10)
	text = append(text, ',')
	text = strconv.AppendInt(text, int64(cell.Z), 10)
	text = append(text, `" color="#`...)
	for shift := 20; shift >= 0; shift -= 4 {
		text = append(text, hexDigits[cells.Color[i]>>shift&0xF])
	}
	text = append(text, '"')
	_, _ = w.out.Write(text)
}

// endCell ends a cell's element with what the file left for the program, which may be nil.
func (w *writer) endCell(name string, forProgram *Element, depth int) {
	if forProgram == nil {
		w.put("/>\n")
		return
	}
	for _, attr := range forProgram.Attrs {
		// A box may have an attribute, such as id, that would mean something else on its blocks.
		if _, isReserved := schemas[name].attrs.lookup(attr.Name); !isReserved {
			w.writeAttr(attr)
		}
	}
	w.writeContent(&Element{Name: name, Text: forProgram.Text, Children: forProgram.Children}, depth, nil)
}

// withAttr returns a copy of attrs in which name has the given value.
func withAttr(attrs []xmlscan.Attr, name, value string) []xmlscan.Attr {
	attrs = slices.Clone(attrs)
	for i := range attrs {
		if attrs[i].Name == name {
			attrs[i].Value = value
			return attrs
		}
	}
	return append(attrs, xmlscan.Attr{Name: name, Value: value})
}

// withoutAttrs returns a copy of attrs that lacks the named ones.
func withoutAttrs(attrs []xmlscan.Attr, unwanted ...string) []xmlscan.Attr {
	isUnwanted := func(attr xmlscan.Attr) bool { return slices.Contains(unwanted, attr.Name) }
	return slices.DeleteFunc(slices.Clone(attrs), isUnwanted)
}
