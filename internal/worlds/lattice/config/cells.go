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
	// Index maps a cell to its index in the list.
	Index grid.Index
	// extras holds each cell's extra, or nil. It ends at the last cell that has one, so plain cells cost nothing.
	extras []*extra
}

// Len returns the number of cells.
func (c *Cells) Len() int { return len(c.At) }

func (c *Cells) extra(i int) *extra {
	if i < len(c.extras) {
		return c.extras[i]
	}
	return nil
}

// Element returns the attributes and children of cell i that are left for the program, or nil.
func (c *Cells) Element(i int) *Element {
	if e := c.extra(i); e != nil {
		return e.Element
	}
	return nil
}

// add appends a cell and returns grid.None. If the cell is in the list already, it returns that
// entry's index instead. The cursor must belong to c.Index.
func (c *Cells) add(cursor *grid.Cursor, cell grid.Cell, color sim.Color, cellExtra *extra) int32 {
	if existing := cursor.Claim(cell, int32(c.Len())); existing != grid.None {
		return existing
	}
	if cellExtra != nil {
		plainCount := c.Len() - len(c.extras)
		c.extras = append(c.extras, make([]*extra, plainCount)...)
		c.extras = append(c.extras, cellExtra)
	}
	c.At = append(c.At, cell)
	c.Color = append(c.Color, color)
	return grid.None
}

// noDefaultLeader is the value of Modules.defaultLeader when the file marks its leaders.
const noDefaultLeader = -1

// Modules lists the modules in load order.
type Modules struct {
	Cells
	Orientation []family.Orientation
	// IDs is nil when the ids are 1, 2, 3… in load order.
	IDs []uint64
	// defaultLeader is the index of the module with the lowest id, or noDefaultLeader.
	defaultLeader int
}

// ID returns the id of module i.
func (m *Modules) ID(i int) uint64 {
	if m.IDs == nil {
		return uint64(i) + 1
	}
	return m.IDs[i]
}

// IsLeader reports whether the file marks module i as a leader. If it marks none, the lowest id is the leader.
func (m *Modules) IsLeader(i int) bool {
	return i == m.defaultLeader || m.extra(i).marksLeader()
}

func (m *Modules) chooseDefaultLeader() {
	switch {
	case slices.ContainsFunc(m.extras, (*extra).marksLeader):
		m.defaultLeader = noDefaultLeader
	case len(m.IDs) > 0:
		m.defaultLeader = slices.Index(m.IDs, slices.Min(m.IDs))
	}
}

// ByID yields the index of each module, in the order of their ids.
func (m *Modules) ByID(yield func(int) bool) {
	if slices.IsSorted(m.IDs) {
		for i := range m.Len() {
			if !yield(i) {
				return
			}
		}
		return
	}

	order := make([]int32, m.Len())
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, func(a, b int32) int { return cmp.Compare(m.IDs[a], m.IDs[b]) })
	for _, i := range order {
		if !yield(int(i)) {
			return
		}
	}
}
