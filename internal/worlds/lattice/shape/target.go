package shape

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// targetStream is the random stream of a target, which must differ from that of the start.
const targetStream = 1

// TargetUsage is the help text of a flag that takes a target.
const TargetUsage = "add a target of as many cells: a `SHAPE` without a size, such as pyramid, box:4x2x1 or bunny.obj"

// Target describes a target. Its size follows from the number of modules.
type Target struct {
	// Shape is one of Names, or the path of an OBJ file.
	Shape string
	// Proportions holds the ratio of a box's sides. It may be nil.
	Proportions []int32
	// IsAnywhere lays a random cell of the target on a random module. Otherwise the target stands
	// beside the modules, towards +x, and just overlaps them.
	IsAnywhere bool
}

// ParseTarget reads a target, such as pyramid, box:4x2x1 or bunny.obj.
func ParseTarget(text string) (Target, error) {
	if isMesh(text) {
		return Target{Shape: text}, nil
	}
	shape, proportions, hasMore := strings.Cut(text, ":")
	t := Target{Shape: nameOf(shape)}
	var err error
	switch {
	case hasMore && t.Shape == "box":
		t.Proportions, err = parseSides(proportions)
	case hasMore:
		err = errors.New("a target has as many cells as there are modules, so give its shape without a size")
	case !slices.Contains(Names, t.Shape):
		err = unknownShapeError(shape)
	}
	return t, err
}

// Argument returns the text from which ParseTarget makes this target.
func (t Target) Argument() string {
	if t.Proportions != nil {
		return t.Shape + ":" + formatSides(t.Proportions)
	}
	return t.Shape
}

// withTarget returns a plan of the same modules with the request's target.
func (p *Plan) withTarget(ctx context.Context, r Request) (*Plan, error) {
	cells, err := p.moduleCells(r)
	if err != nil {
		return nil, err
	}
	pair, err := Pair(ctx, cells, r)
	if err != nil {
		return nil, err
	}
	pair.Note = p.Note
	return pair, nil
}

// Pair plans the given modules, in their order, with the request's target. It ignores the request's own shape.
// Both shapes stand on the margin, and on every other side the grid has room for all modules in a heap.
func Pair(ctx context.Context, modules []grid.Cell, r Request) (*Plan, error) {
	switch {
	case r.Family.Lattice.Directions() == 0:
		return nil, source.Errorf("%s do not touch each other, so they have no target", r.Family.Name)
	case len(modules) > maxListed:
		return nil, source.Errorf("a target has at most %d cells, and that needs %d", maxListed, len(modules))
	}
	p := &Plan{family: r.Family, cells: slices.Clone(modules)}
	random := sim.NewRand(r.Seed, targetStream)
	candidates, err := p.candidatesFor(ctx, r, random.Uint64())
	if err != nil {
		return nil, err
	}
	p.target = p.grow(candidates, len(modules))

	if r.Target.IsAnywhere || !p.placeTargetBeside() {
		p.translate(p.target, p.target[random.IntN(len(modules))], modules[random.IntN(len(modules))])
	}
	room := p.onAxes(allAxes, max(r.Margin, p.cubeSide(len(modules))+2), 0)
	floor := grid.Cell{X: room.X, Y: room.Y, Z: min(room.Z, r.Margin)}
	p.fitGridToCells(floor, room)
	return p, p.checkGridSize()
}

// Trim plans some of a file's modules, in the same grid, with a connected part of its target that has
// as many cells. That part grows from the cell that is closest to the first module.
func Trim(file *config.Config, modules []grid.Cell) *Plan {
	p := &Plan{family: file.Family, gridSize: file.Grid.Size, cells: modules}
	var cells []grid.Cell
	for cell := range file.Targets[0].Cells() {
		cells = append(cells, cell)
	}
	p.sortByDistance(cells, modules[0])
	p.target = p.grow(cells, len(modules))
	return p
}

// cubeSide returns the side of the smallest cube, or square in a flat lattice, that holds so many cells.
func (p *Plan) cubeSide(count int) int32 {
	for side := int32(1); ; side++ {
		if sides := p.onAxes(allAxes, side, 1); int(sides.X)*int(sides.Y)*int(sides.Z) >= count {
			return side
		}
	}
}

// candidatesFor lists connected cells of the target's shape, at least one for each module.
// Those that the shape can best do without come last.
func (p *Plan) candidatesFor(ctx context.Context, r Request, seed uint64) ([]grid.Cell, error) {
	count := len(p.cells)
	name := nameOf(r.Target.Shape)
	figure := func(size int32) ([]grid.Cell, error) {
		return p.cellsIn(p.sidesOf(name, size, r.Target.Proportions), nil)
	}
	switch name {
	case "blob":
		return p.blob(ctx, count, seed)
	case "ball":
		return p.ballCandidates(count)
	case "table":
		return p.tableCandidates(ctx, count)
	case "mesh":
		return p.meshCandidates(ctx, r, count)
	case "pyramid":
		figure = p.pyramid
	}

	// The next smaller figure is kept whole, and the rest is an unfinished shell around it.
	size, cells, err := smallestWith(ctx, count, figure)
	if err != nil || size == 1 {
		return cells, err
	}
	smaller, err := figure(size - 1)
	return append(smaller, cells...), err
}

func (p *Plan) ballCandidates(count int) ([]grid.Cell, error) {
	radius := p.cubeSide(count)
	cells, err := p.cellsIn(p.onAxes(allAxes, 2*radius+1, 1), nil)
	if err == nil {
		p.sortByDistance(cells, cells[len(cells)/2])
	}
	return cells, err
}

// tableCandidates takes the largest table that has too few cells, and lengthens its legs.
func (p *Plan) tableCandidates(ctx context.Context, count int) ([]grid.Cell, error) {
	side, _, err := smallestWith(ctx, count+1, func(side int32) ([]grid.Cell, error) {
		return p.table(side, max(1, side/2))
	})
	if err != nil {
		return nil, err
	}
	_, cells, err := smallestWith(ctx, count, func(legHeight int32) ([]grid.Cell, error) {
		return p.table(max(1, side-1), legHeight)
	})
	slices.Reverse(cells)
	return cells, err
}

// meshCandidates scales the mesh in fine steps, so that few of its cells are left over.
func (p *Plan) meshCandidates(ctx context.Context, r Request, count int) ([]grid.Cell, error) {
	const stepsPerWidth = 16
	surface, err := readMesh(r.Target.Shape, r.Files)
	if err != nil {
		return nil, err
	}
	_, cells, err := smallestWith(ctx, count, func(steps int32) ([]grid.Cell, error) {
		// Even a mesh that is as thin as a row has enough cells long before this size.
		if int(steps) > stepsPerWidth*(2*count+stepsPerWidth) {
			return nil, errors.New("the mesh encloses too little")
		}
		inside, err := p.fillMesh(surface, float64(steps)/stepsPerWidth)
		return p.largestPart(inside), err
	})
	if err != nil && ctx.Err() == nil {
		return nil, source.Errorf("%s: no size gives %d connected cells inside a closed surface: %v",
			r.Target.Shape, count, err)
	}
	return cells, err
}

// smallestWith finds, by doubling and then by bisection, the size at which a figure first has count cells or more.
func smallestWith(
	ctx context.Context, count int, figure func(size int32) ([]grid.Cell, error),
) (size int32, cells []grid.Cell, err error) {
	var tooSmall int32
	for size != tooSmall+1 {
		trial := (tooSmall + size) / 2
		if cells == nil {
			trial = max(1, 2*tooSmall)
		}
		found, err := figure(trial)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return 0, nil, err
		}
		if len(found) < count {
			tooSmall = trial
		} else {
			size = trial
			cells = found
		}
	}
	return size, cells, nil
}

func (p *Plan) sortByDistance(cells []grid.Cell, center grid.Cell) {
	lattice := p.family.Lattice
	squaredDistance := func(cell grid.Cell) float64 {
		gap := lattice.Position(cell).Sub(lattice.Position(center))
		return gap.Dot(gap)
	}
	slices.SortStableFunc(cells, func(a, b grid.Cell) int { return cmp.Compare(squaredDistance(a), squaredDistance(b)) })
}

// grow picks count connected cells from a list, which may repeat cells. It goes through the list in
// order. A cell that touches none of those picked is put off until one of its neighbours is picked.
func (p *Plan) grow(candidates []grid.Cell, count int) []grid.Cell {
	const (
		isPutOff = iota
		isTouching
		isPicked
	)
	lattice := p.family.Lattice
	var states grid.Index
	states.Set(candidates[0], isTouching)

	var picked []grid.Cell
	for _, candidate := range candidates {
		if states.Get(candidate) == grid.None {
			states.Set(candidate, isPutOff)
		}
		if states.Get(candidate) != isTouching {
			continue
		}
		states.Set(candidate, isPicked)
		picked = append(picked, candidate)
		for next := len(picked) - 1; next < len(picked); next++ {
			for direction := range lattice.Directions() {
				switch neighbor := lattice.Neighbor(picked[next], direction); states.Get(neighbor) {
				case grid.None:
					states.Set(neighbor, isTouching)
				case isPutOff:
					states.Set(neighbor, isPicked)
					picked = append(picked, neighbor)
				}
			}
		}
	}
	return picked[:min(count, len(picked))]
}

// placeTargetBeside puts the target on the modules' floor, and slides it in from +x until the two
// overlap. It returns false if they pass each other.
func (p *Plan) placeTargetBeside() bool {
	low, high := p.boundsOf(p.cells)
	targetLow, targetHigh := p.boundsOf(p.target)
	corner := grid.Cell{X: high.X + 1, Y: (low.Y + high.Y - (targetHigh.Y - targetLow.Y)) / 2, Z: low.Z}
	if p.isHorizontal() {
		corner.Y = low.Y
	}
	p.translate(p.target, targetLow.Sub(p.skew(targetLow.Z)), corner.Sub(p.skew(corner.Z)))

	var modules grid.Index
	for _, cell := range p.cells {
		modules.Set(cell, 0)
	}
	for range high.X - low.X + targetHigh.X - targetLow.X + 2 {
		if slices.ContainsFunc(p.target, func(cell grid.Cell) bool { return modules.Get(cell) != grid.None }) {
			return true
		}
		for i := range p.target {
			p.target[i].X--
		}
	}
	return false
}
