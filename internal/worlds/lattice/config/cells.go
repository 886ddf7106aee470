package config

import (
	"cmp"
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// Cells is a list of distinct coloured cells.
type Cells struct {
	At    []grid.Cell
	Color []sim.Color
	Index grid.Index // from a cell to its place in the list
	// extras holds what the file says of each cell beyond what Myriad reads. It stops at the last that has any.
	extras []*extra
}

// An extra is shared by all the cells whose elements say the same.
type extra struct {
	*Element
	isLeader bool
}

// Len returns the number of cells.
func (c *Cells) Len() int { return len(c.At) }

func (c *Cells) extra(i int) *extra {
	if i < len(c.extras) {
		return c.extras[i]
	}
	return nil
}

// Element returns the attributes and children of cell i that are a program's to read, or nil.
func (c *Cells) Element(i int) *Element {
	if e := c.extra(i); e != nil {
		return e.Element
	}
	return nil
}

// add appends a cell unless it is taken, and returns the place of the one that has it, or grid.None.
func (c *Cells) add(cursor *grid.Cursor, cell grid.Cell, color sim.Color, more *extra) int32 {
	if old := cursor.Claim(cell, int32(c.Len())); old != grid.None {
		return old
	}
	if more != nil {
		c.extras = append(append(c.extras, make([]*extra, c.Len()-len(c.extras))...), more)
	}
	c.At, c.Color = append(c.At, cell), append(c.Color, color)
	return grid.None
}

// Modules lists the modules in load order.
type Modules struct {
	Cells
	Orientation []family.Orientation
	// IDs is nil when the ids are 1, 2, 3… in load order.
	IDs []uint64
	// defaultLeader is the module with the lowest id, or -1 when the file marks leaders.
	defaultLeader int
}

// ID returns the id of module i.
func (m *Modules) ID(i int) uint64 {
	if m.IDs == nil {
		return uint64(i) + 1
	}
	return m.IDs[i]
}

// IsLeader reports whether the file marks module i as a leader or, when it marks none, i has the lowest id.
func (m *Modules) IsLeader(i int) bool {
	e := m.extra(i)
	return i == m.defaultLeader || e != nil && e.isLeader
}

func (m *Modules) chooseLeader() {
	switch {
	case slices.ContainsFunc(m.extras, func(e *extra) bool { return e != nil && e.isLeader }):
		m.defaultLeader = -1
	case len(m.IDs) > 0:
		m.defaultLeader = slices.Index(m.IDs, slices.Min(m.IDs))
	}
}

// ByID yields each module's place in the list, in the order of their ids.
func (m *Modules) ByID(yield func(int) bool) {
	var order []int32
	if !slices.IsSorted(m.IDs) {
		order = make([]int32, m.Len())
		for i := range order {
			order[i] = int32(i)
		}
		slices.SortFunc(order, func(a, b int32) int { return cmp.Compare(m.IDs[a], m.IDs[b]) })
	}
	for i := range m.Len() {
		if order != nil {
			i = int(order[i])
		}
		if !yield(i) {
			return
		}
	}
}
