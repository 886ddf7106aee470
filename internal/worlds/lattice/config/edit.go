package config

import (
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// Detach gives a copy of a configuration's modules its own cells, orientations and ids,
// so that they can change. The index then is the caller's to keep true.
func (m *Modules) Detach() {
	m.At, m.Orientation, m.IDs = slices.Clone(m.At), slices.Clone(m.Orientation), slices.Clone(m.IDs)
	m.Index = *m.Index.Clone()
}

// Append adds a module to detached modules. Its id is higher than all others.
func (m *Modules) Append(id uint64, cell grid.Cell, color sim.Color) {
	if m.IDs != nil {
		m.IDs = append(m.IDs, id)
	}
	m.Index.Set(cell, int32(m.Len()))
	m.At, m.Color, m.Orientation = append(m.At, cell), append(m.Color, color), append(m.Orientation, 0)
}

// Select returns the modules to which place gives a cell, in those cells.
func (m *Modules) Select(place func(module int) (grid.Cell, bool)) *Modules {
	kept := &Modules{}
	cursor := kept.Index.Cursor()
	for i := range m.Len() {
		if cell, keep := place(i); keep {
			kept.add(&cursor, cell, m.Color[i], m.extra(i))
			kept.Orientation, kept.IDs = append(kept.Orientation, m.Orientation[i]), append(kept.IDs, m.ID(i))
		}
	}
	kept.chooseLeader()
	return kept
}
