package hunt

import (
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// maxDrawsToStand is how many shapes a case may draw in search of one that stands.
const maxDrawsToStand = 20

// drawStandingWorld is drawWorld for a hunt with gravity. If no shape stands, the run will refuse the last one.
func (s *space) drawStandingWorld(random *sim.Rand) (file *config.Config, modules *config.Modules, err error) {
	for range maxDrawsToStand {
		file, modules, err = s.drawWorld(random)
		if err != nil {
			return nil, nil, err
		}
		if s.target == nil {
			cells := lowered(file.Grid, modules.At)
			modules = modules.Select(func(i int) (grid.Cell, bool) { return cells[i], true })
		}
		if s.hardware.Collapse(s.family, modules.At) == nil {
			break
		}
	}
	return file, modules, nil
}

// lowered returns cells that have been moved down to the floor together, or as far as the grid allows.
func lowered(g grid.Grid, cells []grid.Cell) []grid.Cell {
	for direction := 0; direction < g.Directions(); {
		moved := make([]grid.Cell, len(cells))
		for i, cell := range cells {
			moved[i] = g.Neighbor(cell, direction)
		}
		isOutside := func(cell grid.Cell) bool { return !g.Contains(cell) }
		if moved[0].Z < cells[0].Z && !slices.ContainsFunc(moved, isOutside) {
			cells = moved
		} else {
			direction++
		}
	}
	return cells
}
