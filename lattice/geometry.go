package lattice

import (
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// Cell is a place on the lattice, in the coordinates of the configuration file.
type Cell struct{ X, Y, Z int }

// String returns the cell as x,y,z.
func (c Cell) String() string { return c.inner().String() }

func cellOf(c grid.Cell) Cell { return Cell{X: int(c.X), Y: int(c.Y), Z: int(c.Z)} }

// inner converts the cell to the engine's type. It clamps the coordinates, so that a cell that is
// far outside the grid cannot wrap round into it.
func (c Cell) inner() grid.Cell {
	const limit = 1 << 29
	clamp := func(x int) int32 { return int32(max(-limit, min(x, limit))) }
	return grid.Cell{X: clamp(c.X), Y: clamp(c.Y), Z: clamp(c.Z)}
}

// Geometry is the lattice, the bounds of its grid, and the family's rules for moving on it.
// It knows nothing of what stands where.
type Geometry struct {
	grid   *grid.Grid
	family *family.Family
}

func geometryOf(c *config.Config) Geometry { return Geometry{grid: &c.Grid, family: c.Family} }

// Size returns the number of cells along each axis.
func (g Geometry) Size() Cell { return cellOf(g.grid.Size) }

// Contains reports whether a cell is in the grid.
func (g Geometry) Contains(cell Cell) bool { return g.grid.Contains(cell.inner()) }

// Directions returns how many cells touch each cell.
func (g Geometry) Directions() int { return g.grid.Directions() }

// Neighbor returns the cell that touches another in a direction. Directions are tied to
// the world's axes, and numbered as the ports of a module with orientation 0.
func (g Geometry) Neighbor(cell Cell, direction int) Cell {
	return cellOf(g.grid.Neighbor(cell.inner(), direction))
}

// Position returns where a cell lies in space, in module widths.
func (g Geometry) Position(cell Cell) [3]float64 { return g.grid.Position(cell.inner()) }
