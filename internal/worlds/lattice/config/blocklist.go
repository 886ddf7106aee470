package config

import (
	"math"
	"slices"
	"sort"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// A blockListReader places the modules of a <blockList>.
//
// VisibleSim numbers modules by the kind of their element first, and only then by the order of the
// document: blocks, lines, boxes, solids, meshes. So blocks are placed as they are read, and the
// other kinds wait for the end of the list.
type blockListReader struct {
	*reader
	ids      idScheme
	defaults style
	cursor   grid.Cursor
	// random draws the orientations that the file leaves to chance.
	random sim.Rand
	// deferred holds the elements that wait for the end of the list, by name.
	deferred map[string][]*Element
	// origins has an entry for each element that has placed modules, in load order.
	origins []Origin
	// spannedCells counts the cells in the bounding boxes of the solids and meshes so far.
	spannedCells float64
}

// A style is what an element says of all the modules that it places.
type style struct {
	color       sim.Color
	orientation uint8
	extra       *extra
}

// readBlockList reads the list that gives the modules, and settles their ids and their leader.
func (r *reader) readBlockList(list *Element) {
	r.blockList = list
	l := &blockListReader{
		reader:   r,
		ids:      r.readIDScheme(list),
		defaults: style{color: sim.DarkGrey},
		cursor:   r.Modules.Index.Cursor(),
		random:   sim.NewRand(r.options.Seed, orientationStream),
		deferred: map[string][]*Element{},
	}
	l.defaults = l.readStyle(list)
	r.readContent(list, l.placeOrDefer)
	if r.err != nil {
		return
	}

	l.placeLines(l.deferred["blocksLine"])
	l.placeBoxes(l.deferred["blockBox"])
	l.placeSolids(l.deferred["csg"])
	for _, mesh := range l.deferred["mesh"] {
		l.placeMesh(mesh)
	}
	if r.Modules.Len() == 0 {
		r.warn(list.Pos.Errorf("the list places no module"))
	}

	if l.ids.kind == randomIDs {
		l.assignRandomIDs()
	}
	r.Modules.chooseDefaultLeader()
	if r.options.Dialect != Myriad {
		l.keepOrigins()
	}
}

// placeOrDefer is the visitor for the children of the list.
func (l *blockListReader) placeOrDefer(e *Element) (keep bool) {
	l.readContent(e, nil)
	if e.Name == "block" {
		l.placeBlock(e)
		return false
	}

	if l.ids.kind == manualIDs {
		l.fail(e.Pos.Errorf(`<%s> cannot give ids, which ids="MANUAL" needs; use <block> or another scheme`, e.Name))
	}
	// The reader reuses the memory of e, so the list keeps a copy.
	clone := *e
	clone.Attrs = slices.Clone(e.Attrs)
	l.countKept(e)
	l.deferred[e.Name] = append(l.deferred[e.Name], &clone)
	return false
}

func (l *blockListReader) readStyle(e *Element) style {
	return style{
		color:       optional(l.reader, e, "color", source.ParseColor, l.defaults.color),
		orientation: optional(l.reader, e, "orientation", l.parseOrientation, l.defaults.orientation),
	}
}

func (l *blockListReader) parseOrientation(text string) (uint8, error) {
	code, err := source.ParseWhole(text, 0, math.MaxUint8)
	if err != nil {
		return 0, err
	}
	// VisibleSim ignores the orientation of Catoms2D. In Myriad's saved worlds it says how far a catom has rolled.
	if l.Family == family.C2D && l.world.Attr("myriadFormat") == nil {
		return 0, nil
	}
	return uint8(code), l.Family.CheckOrientation(uint8(code))
}

// beginElement notes that the next modules come from e, and returns their style.
func (l *blockListReader) beginElement(e *Element) style {
	origin := Origin{First: int32(l.Modules.Len()), line: int32(e.Pos.Line), column: int32(e.Pos.Col)}
	l.origins = append(l.origins, origin)
	s := l.readStyle(e)
	s.extra = l.extraOf(e)
	return s
}

// lineOf returns the line of the element that placed a module.
func (l *blockListReader) lineOf(module int32) int32 {
	next := sort.Search(len(l.origins), func(i int) bool { return l.origins[i].First > module })
	return l.origins[next-1].line
}

// placeIfFree puts a module in a cell of the grid and returns grid.None, or returns the module that is there.
func (l *blockListReader) placeIfFree(pos *source.Pos, cell grid.Cell, s *style) int32 {
	if l.Modules.Len() == l.options.Limit.most() {
		l.fail(pos.Errorf("more modules than %v", l.options.Limit))
		return grid.None
	}
	if l.Obstacles.Len() > 0 && l.Obstacles.Index.Get(cell) != grid.None {
		l.fail(obstructedError(*pos, cell))
	}
	occupant := l.Modules.add(&l.cursor, cell, s.color, s.extra)
	if occupant == grid.None {
		l.Modules.Orientation = append(l.Modules.Orientation, l.Family.Orient(s.orientation, &l.random))
	}
	return occupant
}

// place puts a module in a cell. It is an error if the cell is taken or outside the grid.
func (l *blockListReader) place(pos *source.Pos, cell grid.Cell, s *style) {
	if !l.Grid.Contains(cell) {
		l.fail(l.outsideGridError(*pos, cell))
		return
	}
	occupant := l.placeIfFree(pos, cell, s)
	if occupant != grid.None {
		l.fail(pos.Errorf("two modules in cell %v; the other is on line %d", cell, l.lineOf(occupant)))
	}
}

func (l *blockListReader) placeBlock(block *Element) {
	s := l.beginElement(block)
	cell := required(l.reader, block, "position", l.parseCell)
	if l.err != nil {
		return
	}
	l.place(&block.Attr("position").Pos, cell, &s)
	l.readID(block)
}

func (l *blockListReader) placeLines(lines []*Element) {
	var plane int32
	for _, line := range lines {
		s := l.beginElement(line)
		l.readLine(line, &plane, func(pos source.Pos, cell grid.Cell) { l.place(&pos, cell, &s) })
	}
}

// readLine calls mark for each cell that a <blocksLine> or <targetLine> marks with a 1.
// A line that names no plane lies in the plane of the line before, as in VisibleSim, so it updates *plane.
func (r *reader) readLine(line *Element, plane *int32, mark func(source.Pos, grid.Cell)) {
	parseCoordinate := wholeIn(-grid.MaxSide, grid.MaxSide)
	*plane = int32(optional(r, line, "plane", parseCoordinate, int64(*plane)))
	y := int32(optional(r, line, "line", parseCoordinate, 0))
	values := required(r, line, "values", parseAnyText)
	if r.err != nil {
		return
	}

	cell := grid.Cell{Y: y, Z: *plane}
	pos := line.Attr("values").Pos
	for _, value := range values {
		switch {
		case r.err != nil:
			return
		case value == '1' && cell.X > grid.MaxSide:
			r.fail(r.outsideGridError(pos, cell))
		case value == '1':
			mark(pos, cell)
		case value != '0' && r.isFirstMention("<values>"):
			r.warn(pos.Errorf("%q in values counts as an empty cell; want 0 or 1", value))
		}
		pos = pos.After(string(value))
		cell.X++
	}
}
