package config

import (
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/heightfield"
	"github.com/myriad/myriad/sim"
)

// These are the limits on a target of the format "surface".
const (
	maxSurfaceColumns = 250_000
	maxSurfacePoints  = 10_000
	// A polynomial of degree 10 takes this many points.
	maxPolynomialPoints = 66
	maxSurfaceKnots     = 200
	maxSurfaceOrder     = 10
	// maxSurfaceSteps limits the arithmetic for the heights of all surfaces together to a few seconds.
	maxSurfaceSteps = 1_000_000_000
)

// readSurface reads a target that holds all cells under a surface. Its lengths are in the camera's units.
// Only the generation of 2021 has such targets. The element stays in the tree as it is.
func (r *reader) readSurface(e *Element) {
	r.readVerbatim(e)
	if r.options.Dialect != VisibleSim2021 {
		const advice = `a target of format "surface" is not loaded, except for a block code of 2021; use "grid" or "csg"`
		r.warn(e.Pos.Errorf(advice))
		return
	}
	size := r.Grid.Size
	r.surfaceCells += r.columnCount() * int64(size.Z)
	if r.columnCount() > maxSurfaceColumns || r.surfaceCells > MaxModules {
		const format = "a surface may lie over at most %d columns, and all together over %d cells; the grid is %v"
		r.fail(e.Pos.Errorf(format, maxSurfaceColumns, MaxModules, size))
	}
	field := r.readMethod(e)
	if r.err == nil {
		r.Targets = append(r.Targets, r.targetUnder(field, e.Pos))
	}
}

func (r *reader) columnCount() int64 { return int64(r.Grid.Size.X) * int64(r.Grid.Size.Y) }

// countSurfaceSteps adds the cost of a surface's heights to that of the others, and checks the sum.
func (r *reader) countSurfaceSteps(method *Element, stepsPerColumn int) {
	r.surfaceSteps += r.columnCount() * int64(stepsPerColumn)
	if r.surfaceSteps > maxSurfaceSteps {
		const format = "the surfaces take %d steps to evaluate, above the limit of %d; use fewer points or a smaller grid"
		r.fail(method.Pos.Errorf(format, r.surfaceSteps, maxSurfaceSteps))
	}
}

// readMethod returns the surface that a target's <method> describes.
func (r *reader) readMethod(target *Element) heightfield.Field {
	method := target.Find("method")
	if method == nil {
		r.fail(target.Pos.Errorf(`a target of format "surface" needs a <method>`))
		return nil
	}
	name := required(r, method, "meth", oneOf("interpolation", "neighbor", "nurbs"))
	if name == "nurbs" {
		return r.readPatch(method)
	}

	points := attributesOfChildren(r, method, "cell", "position", parseVec)
	limit := maxPolynomialPoints
	if name == "neighbor" {
		limit = maxSurfacePoints
	}
	if len(points) == 0 || len(points) > limit {
		r.fail(method.Pos.Errorf("got %d <cell> elements, want 1 to %d", len(points), limit))
		return nil
	}
	r.countSurfaceSteps(method, len(points))
	if name == "neighbor" {
		return heightfield.Nearest(points)
	}
	field, err := heightfield.Polynomial(points)
	if err != nil {
		r.fail(method.Pos.Errorf("%v", err))
	}
	return field
}

// readPatch returns the heights of a NURBS patch.
func (r *reader) readPatch(method *Element) heightfield.Field {
	patch := heightfield.Patch{
		S:      r.readAxis(method, "s"),
		T:      r.readAxis(method, "t"),
		Points: attributesOfChildren(r, method, "ctlpoint", "coord", parseControlPoint),
	}
	scale := optional(r, method.Find("scale"), "scale", parsePositive, 1)
	for i, control := range patch.Points {
		patch.Points[i].Position = control.Position.Scale(scale)
	}
	if want := patch.S.PointCount() * patch.T.PointCount(); len(patch.Points) != want {
		r.fail(method.Pos.Errorf("got %d <ctlpoint> elements, and the knots call for %d", len(patch.Points), want))
	}
	r.countSurfaceSteps(method, patch.StepsPerHeight())
	if r.err != nil {
		return nil
	}
	return patch.Field(r.Family.CellSize[0] / 10)
}

// readAxis reads the order and the knots of a patch's parameter, which is "s" or "t".
func (r *reader) readAxis(method *Element, name string) heightfield.Axis {
	axis := heightfield.Axis{
		Order: int(optional(r, method.Find(name+"order"), "order", wholeIn(1, maxSurfaceOrder), 0)),
		Knots: attributesOfChildren(r, method, name+"knot", "knot", source.ParseNumber),
	}
	count := len(axis.Knots)
	switch {
	case axis.Order == 0:
		r.fail(method.Pos.Errorf(`a NURBS surface needs <%sorder order="N"/>`, name))
	case count <= axis.Order || count > maxSurfaceKnots:
		r.fail(method.Pos.Errorf("got %d <%sknot> elements, want %d to %d", count, name, axis.Order+1, maxSurfaceKnots))
	case !slices.IsSorted(axis.Knots) || axis.Knots[0] == axis.Knots[count-1]:
		r.fail(method.Pos.Errorf("the <%sknot> elements must rise", name))
	}
	return axis
}

// parseControlPoint reads "x,y,z,weight".
func parseControlPoint(text string) (heightfield.ControlPoint, error) {
	numbers, _, err := source.ParseTuple(text, 4, 4, "x,y,z,weight")
	if err == nil && numbers[3] <= 0 {
		err = source.Errorf("the weight must be above 0")
	}
	return heightfield.ControlPoint{Position: portable.Vec(numbers[:3]), Weight: numbers[3]}, err
}

// attributesOfChildren parses one attribute of each child that has a certain name.
func attributesOfChildren[T any](r *reader, e *Element, child, attribute string, parse func(string) (T, error)) []T {
	var values []T
	for _, c := range e.Children {
		if sameName(c.Name, child) {
			values = append(values, required(r, c, attribute, parse))
		}
	}
	return values
}

// targetUnder lists the cells of the grid whose positions lie on or under a surface.
func (r *reader) targetUnder(field heightfield.Field, pos source.Pos) *Target {
	target := &Target{grid: r.Grid, Pos: pos}
	cursor := target.listed.Index.Cursor()
	heights := map[[2]float64]float64{}
	for z := range r.Grid.Size.Z {
		low, high := r.Grid.Plane(z)
		for y := low.Y; y <= high.Y; y++ {
			for x := low.X; x <= high.X; x++ {
				cell := grid.Cell{X: x, Y: y, Z: z}
				point := r.Grid.Position(cell).Times(r.Family.CellSize)
				column := [2]float64(point[:2])
				if _, isKnown := heights[column]; !isKnown {
					heights[column] = field(point[0], point[1])
				}
				if point[2] <= heights[column] {
					target.listed.add(&cursor, cell, sim.Black, nil)
				}
			}
		}
	}
	return target
}
