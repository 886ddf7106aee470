package config

import (
	"slices"
	"sort"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// A blockList places the modules. Blocks go in as they are read. The other kinds
// wait for the end of the list, because ids follow the kind before the document's order.
type blockList struct {
	*reader
	ids      idScheme
	defaults style
	cursor   grid.Cursor
	random   sim.Rand
	sources  []placedBy
	spanned  float64 // cells in the bounds of the solids and meshes so far
}

// style is what an element says of all the modules that it places.
type style struct {
	color       sim.Color
	orientation uint8
	extra       *extra
}

// placedBy records the line of the element that placed the modules from first on.
type placedBy struct{ first, line int32 }

func (r *reader) readBlockList(e *Element) {
	r.blockList = e
	l := &blockList{
		reader: r, ids: r.readIDScheme(e), defaults: style{color: sim.DarkGrey},
		cursor: r.Modules.Index.Cursor(), random: sim.NewRand(r.options.Seed, orientationStream),
	}
	l.defaults = l.styleOf(e)
	later := map[string][]*Element{}
	r.content(e, func(child *Element) bool {
		if r.content(child, nil); child.Name == "block" {
			l.block(child)
			return false
		}
		if l.ids.kind == manualIDs {
			r.fail(child.Pos.Errorf(`<%s> cannot give ids, which ids="MANUAL" needs; use <block> or another scheme`, child.Name))
		}
		waiting := *child
		waiting.Attrs = slices.Clone(child.Attrs)
		r.count(child)
		later[child.Name] = append(later[child.Name], &waiting)
		return false
	})

	if r.err != nil {
		return
	}
	l.lines(later["blocksLine"])
	l.boxes(later["blockBox"])
	l.solids(later["csg"])
	for _, mesh := range later["mesh"] {
		l.mesh(mesh)
	}
	if r.Modules.Len() == 0 {
		r.warn(e.Pos.Errorf("the list places no module"))
	}
	l.ids.finish(r)
	r.Modules.chooseLeader()
}

func (l *blockList) styleOf(e *Element) style {
	return style{
		color:       optional(l.reader, e, "color", source.ParseColor, l.defaults.color),
		orientation: optional(l.reader, e, "orientation", l.parseOrientation, l.defaults.orientation),
	}
}

func (l *blockList) parseOrientation(text string) (uint8, error) {
	code, err := source.ParseWhole(text, 0, 255)
	if err != nil {
		return 0, err
	}
	if l.Family == family.C2D && l.world.Attr("myriadFormat") == nil { // VisibleSim ignores it; our exports keep how far a catom has rolled
		return 0, nil
	}
	return uint8(code), l.Family.CheckOrientation(uint8(code))
}

// begin starts placing the modules of an element.
func (l *blockList) begin(e *Element) style {
	l.sources = append(l.sources, placedBy{int32(l.Modules.Len()), int32(e.Pos.Line)})
	s := l.styleOf(e)
	s.extra = l.extraOf(e)
	return s
}

func (l *blockList) lineOf(module int32) int32 {
	return l.sources[sort.Search(len(l.sources), func(i int) bool { return l.sources[i].first > module })-1].line
}

// fill puts a module in a cell of the grid if that is free, and returns the one that was there.
func (l *blockList) fill(pos *source.Pos, cell grid.Cell, s *style) int32 {
	if l.Modules.Len() == MaxModules {
		l.fail(pos.Errorf("more modules than the limit of %d", MaxModules))
		return grid.None
	}
	if l.Obstacles.Len() > 0 && l.Obstacles.Index.Get(cell) != grid.None {
		l.fail(blocked(*pos, cell))
	}
	old := l.Modules.add(&l.cursor, cell, s.color, s.extra)
	if old == grid.None {
		l.Modules.Orientation = append(l.Modules.Orientation, l.Family.Orient(s.orientation, &l.random))
	}
	return old
}

// place puts a module in a cell that must be free.
func (l *blockList) place(pos *source.Pos, cell grid.Cell, s *style) {
	if !l.Grid.Contains(cell) {
		l.fail(l.outside(*pos, cell))
	} else if old := l.fill(pos, cell, s); old != grid.None {
		l.fail(pos.Errorf("two modules in cell %v; the other is on line %d", cell, l.lineOf(old)))
	}
}

func (l *blockList) block(e *Element) {
	s, cell := l.begin(e), required(l.reader, e, "position", l.parseCell)
	if l.err == nil {
		l.place(&e.Attr("position").Pos, cell, &s)
		l.ids.read(l, e)
	}
}

func (l *blockList) lines(elements []*Element) {
	var plane int32
	for _, e := range elements {
		s := l.begin(e)
		l.readLine(e, &plane, func(pos source.Pos, cell grid.Cell) { l.place(&pos, cell, &s) })
	}
}

// readLine passes on each cell that a blocksLine or targetLine marks. A line with no
// plane of its own is in the plane of the one before, as in VisibleSim.
func (r *reader) readLine(e *Element, plane *int32, mark func(source.Pos, grid.Cell)) {
	coordinate := wholeIn(-grid.MaxSide, grid.MaxSide)
	*plane = int32(optional(r, e, "plane", coordinate, int64(*plane)))
	cell := grid.Cell{Y: int32(optional(r, e, "line", coordinate, 0)), Z: *plane}
	values := required(r, e, "values", func(text string) (string, error) { return text, nil })
	if r.err != nil {
		return
	}
	pos := e.Attr("values").Pos
	for _, value := range values {
		switch {
		case r.err != nil:
			return
		case value == '1' && cell.X > grid.MaxSide:
			r.fail(r.outside(pos, cell))
		case value == '1':
			mark(pos, cell)
		case value != '0':
			r.warnOnce("<values>", func() error { return pos.Errorf("%q in values counts as an empty cell; want 0 or 1", value) })
		}
		pos = pos.After(string(value))
		cell.X++
	}
}
