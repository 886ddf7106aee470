package shape

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// maxListed keeps a file that lists every cell to a sensible size.
const maxListed = 5_000_000

// maxSpanned limits the box around such a shape.
const maxSpanned = 4 * maxListed

// allAxes asks onAxes for every axis that the family's lattice spans.
const allAxes = 3

var unitCell = grid.Cell{X: 1, Y: 1, Z: 1}

// onAxes returns a cell that has value on the first count axes that the family's lattice spans,
// and otherValue on the remaining axes.
func (p *Plan) onAxes(count int, value, otherValue int32) grid.Cell {
	values := [3]int32{otherValue, otherValue, otherValue}
	for axis, isSpanned := range p.family.Lattice.Spans() {
		if isSpanned && count > 0 {
			values[axis] = value
			count--
		}
	}
	return grid.Cell{X: values[0], Y: values[1], Z: values[2]}
}

// skew returns how far the grid's ranges of x and y have moved down by plane z. It is zero in most lattices.
func (p *Plan) skew(z int32) grid.Cell {
	low, _ := grid.Grid{Lattice: p.family.Lattice}.Plane(z)
	return grid.Cell{X: -low.X, Y: -low.Y}
}

// planBox plans a box with the given sides.
func (p *Plan) planBox(r Request, size grid.Cell) error {
	if modules := float64(size.X) * float64(size.Y) * float64(size.Z); modules > config.MaxModules {
		return source.Errorf("that makes %.0f modules, above the limit of %d", modules, config.MaxModules)
	}
	margin := p.onAxes(allAxes, r.Margin, 0)
	origin := margin
	topPlane := origin.Z + size.Z - 1
	needed := origin.Add(size).Add(margin).Add(p.skew(topPlane))

	// VisibleSim never fills the last cell of an axis with a box. So an axis that has no margin gets
	// one spare cell, unless that alone would take it past the limit.
	withSpare := func(side, margin int32) int32 {
		if margin == 0 && side < grid.MaxSide {
			return side + 1
		}
		return side
	}
	p.gridSize = grid.Cell{
		X: withSpare(needed.X, margin.X),
		Y: withSpare(needed.Y, margin.Y),
		Z: withSpare(needed.Z, margin.Z),
	}
	p.element = fmt.Sprintf(`<blockBox boxOrigin="%v" boxSize="%v"/>`, origin, size)
	return nil
}

// planBall plans a ball, which in a flat lattice is a disc.
func (p *Plan) planBall(r Request) error {
	diameter := float64(r.Size)
	radius := float64(diameter / 2)
	// Planes lie as close together as 1/√2, so a radius may take √2 times as many cells.
	reach := p.onAxes(allAxes, int32(math.Ceil(radius*math.Sqrt2))+r.Margin, 0)
	p.gridSize = reach.Add(reach).Add(unitCell)

	g := grid.Grid{Lattice: r.Family.Lattice, Size: p.gridSize}
	x, y, z := g.Span(portable.Box{High: portable.Vec{diameter, diameter, diameter}})
	if x*y*z > config.MaxSolidCells {
		return source.Errorf("that spans %.0f cells, above the limit of %d", x*y*z, config.MaxSolidCells)
	}

	// A ball that is an even number of modules across has its centre between two cells.
	middle := reach.Sub(p.skew(reach.Z))
	otherMiddle := middle
	if r.Size%2 == 0 {
		otherMiddle = middle.Add(p.onAxes(allAxes, 1, 0))
	}
	center := g.Position(middle).Add(g.Position(otherMiddle)).Scale(0.5)

	// The inset keeps every cell off the surface, where rounding would decide whether it is inside.
	const inset = 0.001
	p.element = fmt.Sprintf(`<csg offset="false" boundingBox="false" content="translate([%v,%v,%v]) sphere(%v);"/>`,
		center[0], center[1], center[2], radius-inset)
	return nil
}

// blob grows a connected ensemble from one cell. Each step fills a random cell of the frontier,
// which holds the free neighbours of the cells so far.
func (p *Plan) blob(ctx context.Context, count int, seed uint64) (cells []grid.Cell, err error) {
	if count > maxListed {
		return nil, source.Errorf("a blob has at most %d modules", maxListed)
	}
	random := sim.NewRand(seed, 0)
	lattice := p.family.Lattice
	frontier := []grid.Cell{{}}
	var seen grid.Index
	seen.Set(frontier[0], 0)

	for len(cells) < count {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		chosen := random.IntN(len(frontier))
		cell := frontier[chosen]
		last := len(frontier) - 1
		frontier[chosen] = frontier[last]
		frontier = frontier[:last]

		cells = append(cells, cell)
		for direction := range lattice.Directions() {
			if neighbor := lattice.Neighbor(cell, direction); seen.Get(neighbor) == grid.None {
				seen.Set(neighbor, 0)
				frontier = append(frontier, neighbor)
			}
		}
	}
	return cells, nil
}

// boundsOf returns the corners of the box that holds some cells, in coordinates without the skew.
func (p *Plan) boundsOf(cells []grid.Cell) (low, high grid.Cell) {
	low = cells[0].Add(p.skew(cells[0].Z))
	high = low
	for _, cell := range cells {
		upright := cell.Add(p.skew(cell.Z))
		low = grid.Cell{X: min(low.X, upright.X), Y: min(low.Y, upright.Y), Z: min(low.Z, upright.Z)}
		high = grid.Cell{X: max(high.X, upright.X), Y: max(high.Y, upright.Y), Z: max(high.Z, upright.Z)}
	}
	return low, high
}

// fitGridToCells sizes the grid for the modules, the target and the margins, and moves both shapes into it.
func (p *Plan) fitGridToCells(lowMargin, highMargin grid.Cell) {
	low, high := p.boundsOf(slices.Concat(p.cells, p.target))
	shift := lowMargin.Sub(low)
	// Odd and even planes have different neighbours, so the cells move up by an even number of planes.
	shift.Z += shift.Z & 1
	p.gridSize = high.Add(shift).Add(highMargin).Add(unitCell)

	shift = shift.Sub(p.skew(shift.Z))
	for _, cells := range [][]grid.Cell{p.cells, p.target} {
		for i, cell := range cells {
			cells[i] = cell.Add(shift)
		}
	}
}

// translate shifts cells by the way from one cell to another. It works in space, because the
// coordinates of odd and even planes do not shift alike.
func (p *Plan) translate(cells []grid.Cell, from, to grid.Cell) {
	lattice := p.family.Lattice
	shift := lattice.Position(to).Sub(lattice.Position(from))
	for i, cell := range cells {
		cells[i] = lattice.Nearest(lattice.Position(cell).Add(shift))
	}
}

// lowerToFloor moves the modules and the target down together until they touch z = 0. The grid keeps its
// room on the other sides.
func (p *Plan) lowerToFloor(r Request) error {
	// A box begins at the origin, however large it is.
	if isBox := p.element != "" && nameOf(r.Shape) != "ball"; isBox && r.Margin == 0 {
		return nil
	}
	cells, err := p.moduleCells(r)
	if err != nil {
		return err
	}
	low, high := p.boundsOf(slices.Concat(cells, p.target))
	if low.Z == 0 {
		return nil
	}

	p.element = ""
	p.cells = cells
	corner := low.Sub(p.skew(low.Z))
	onFloor := grid.Cell{X: low.X, Y: low.Y}
	p.translate(p.cells, corner, onFloor)
	p.translate(p.target, corner, onFloor)
	p.fitGridToCells(onFloor, p.gridSize.Sub(high).Sub(unitCell))
	return nil
}
