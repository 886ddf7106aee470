package config

import (
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// Detach gives a copy of a configuration's modules its own cells, orientations, ids and index, so
// that they can change. From then on the caller must keep the index in step with the cells.
func (m *Modules) Detach() {
	m.At = slices.Clone(m.At)
	m.Orientation = slices.Clone(m.Orientation)
	m.IDs = slices.Clone(m.IDs)
	m.Index = *grid.IndexForMoves(m.At)
}

// Append adds a module to a detached list. Its id must be higher than all others.
func (m *Modules) Append(id uint64, cell grid.Cell, color sim.Color) {
	if m.IDs != nil {
		m.IDs = append(m.IDs, id)
	}
	m.Index.Set(cell, int32(m.Len()))
	m.At = append(m.At, cell)
	m.Color = append(m.Color, color)
	m.Orientation = append(m.Orientation, 0)
}

// Select returns a new list of some of the modules, which keep their ids.
// For each index, place says whether that module is kept, and in which cell.
func (m *Modules) Select(place func(module int) (cell grid.Cell, keep bool)) *Modules {
	kept := &Modules{}
	cursor := kept.Index.Cursor()
	for i := range m.Len() {
		cell, keep := place(i)
		if !keep {
			continue
		}
		kept.add(&cursor, cell, m.Color[i], m.extra(i))
		kept.Orientation = append(kept.Orientation, m.Orientation[i])
		kept.IDs = append(kept.IDs, m.ID(i))
	}
	kept.chooseDefaultLeader()
	return kept
}

// A Module is one entry of a list of modules.
type Module struct {
	// Index is the module's place in the configuration's list. It is beyond that list for a module that was added.
	Index       int
	ID          uint64
	Cell        grid.Cell
	Color       sim.Color
	Orientation family.Orientation
}

// ReplacedBy returns a new list of the given modules, which keep the attributes that the file gave them.
// Two of them may share a cell, and the index then has the later.
func (m *Modules) ReplacedBy(modules []Module) *Modules {
	list := &Modules{}
	for i, module := range modules {
		list.Index.Set(module.Cell, int32(i))
		list.At = append(list.At, module.Cell)
		list.Color = append(list.Color, module.Color)
		list.extras = append(list.extras, m.extra(module.Index))
		list.Orientation = append(list.Orientation, module.Orientation)
		list.IDs = append(list.IDs, module.ID)
	}
	list.chooseDefaultLeader()
	return list
}
