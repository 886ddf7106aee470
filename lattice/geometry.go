package lattice

import "github.com/myriad/myriad/internal/worlds/lattice/grid"

// Cell is a place on the lattice, in the coordinates of the configuration file.
type Cell struct{ X, Y, Z int }

// String returns the cell as x,y,z.
func (c Cell) String() string { return c.inner().String() }

func cellOf(c grid.Cell) Cell { return Cell{int(c.X), int(c.Y), int(c.Z)} }

// inner keeps a cell that is absurdly far out from wrapping round into the grid.
func (c Cell) inner() grid.Cell {
	narrow := func(x int) int32 { return int32(max(-1<<29, min(x, 1<<29))) }
	return grid.Cell{X: narrow(c.X), Y: narrow(c.Y), Z: narrow(c.Z)}
}

// Geometry is the lattice and the bounds of its grid. It knows nothing of what stands where.
type Geometry struct{ g *grid.Grid }

// Size returns the number of cells along each axis.
func (g Geometry) Size() Cell { return cellOf(g.g.Size) }

// Contains reports whether a cell is in the grid.
func (g Geometry) Contains(cell Cell) bool { return g.g.Contains(cell.inner()) }

// Directions returns how many cells touch each cell.
func (g Geometry) Directions() int { return g.g.Directions() }

// Neighbor returns the cell that touches another in a direction. Directions are tied to
// the world's axes, and numbered as the ports of a module with orientation 0.
func (g Geometry) Neighbor(cell Cell, direction int) Cell {
	return cellOf(g.g.Neighbor(cell.inner(), direction))
}

// Position returns where a cell lies in space, in module widths.
func (g Geometry) Position(cell Cell) [3]float64 { return g.g.Position(cell.inner()) }
