// Package shape writes configuration files for simple ensembles.
package shape

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// Names lists the shapes.
var Names = []string{"cube", "square", "line", "ball", "blob"}

// maxBlob keeps a blob, which is grown cell by cell and written likewise, to a sensible file.
const maxBlob = 5_000_000

// Request describes an ensemble.
type Request struct {
	Shape  string
	Size   int32 // along a side, across a ball, or a blob's modules
	Margin int32 // free cells on every side, for modules to move into
	Family *family.Family
	Seed   uint64
}

// ParseSize reads a request's.
func ParseSize(text string) (int32, error) {
	size, err := source.ParseWhole(text, 1, math.MaxInt32/8)
	return int32(size), err
}

// Parse reads such as cube:20.
func Parse(text string) (r Request, err error) {
	words := strings.FieldsFunc(strings.ToLower(text), func(c rune) bool { return c == ':' || c == ' ' })
	if len(words) != 2 {
		return r, errors.New("want a shape and a size, such as cube:20")
	}
	r.Shape = words[0]
	r.Size, err = ParseSize(words[1])
	return r, err
}

// Text returns the configuration file.
func (r Request) Text() (string, error) {
	var text strings.Builder
	p, err := New(r)
	if err == nil {
		err = p.Write(&text)
	}
	return text.String(), err
}

// Plan is an ensemble that is ready to write.
type Plan struct {
	// Note says how the plan differs from what the name suggests, if it does.
	Note string

	family *family.Family
	grid   grid.Cell
	body   func(io.Writer)
}

// New checks a request and plans it.
func New(r Request) (*Plan, error) {
	p, spans := &Plan{family: r.Family}, r.Family.Lattice.Spans()
	var err error
	switch strings.ToLower(r.Shape) {
	case "cube":
		if err = p.box(r, 3); !spans[1] || !spans[2] {
			p.Note = r.Family.Name + " lie in a plane, so this cube is a square"
		}
	case "square":
		err = p.box(r, 2)
	case "line":
		err = p.box(r, 1)
	case "ball", "sphere":
		err = p.ball(r)
	case "blob":
		err = p.blob(r)
	default:
		err = source.Errorf("unknown shape %s%s", source.Quote(r.Shape), source.Choices(r.Shape, Names))
	}
	if err == nil && max(p.grid.X, p.grid.Y, p.grid.Z) > grid.MaxSide {
		err = source.Errorf("that needs a grid of %v, past the limit of %d cells along an axis", p.grid, grid.MaxSide)
	}
	return p, err
}

// Write writes the configuration file.
func (p *Plan) Write(out io.Writer) error {
	w := bufio.NewWriter(out)
	fmt.Fprintf(w, "<?xml version=\"1.0\" standalone=\"no\" ?>\n<world gridSize=\"%v\" family=\"%s\" myriadFormat=\"%d\">\n",
		p.grid, p.family.Tag, config.FormatVersion)
	fmt.Fprintln(w, `  <blockList color="128,128,128">`)
	p.body(w)
	fmt.Fprintln(w, "  </blockList>\n</world>")
	return w.Flush()
}

// along returns a cell with n on the first count axes that the family spans, and rest on the others.
func along(f *family.Family, count int, n, rest int32) grid.Cell {
	values := [3]int32{rest, rest, rest}
	for axis, spanned := range f.Lattice.Spans() {
		if spanned && count > 0 {
			values[axis] = n
			count--
		}
	}
	return grid.Cell{X: values[0], Y: values[1], Z: values[2]}
}

// lean returns how far the range of x and y has moved down by plane z.
func (p *Plan) lean(z int32) grid.Cell {
	low, _ := grid.Grid{Lattice: p.family.Lattice}.Plane(z)
	return grid.Cell{X: -low.X, Y: -low.Y}
}

func volume(c grid.Cell) float64 { return float64(c.X) * float64(c.Y) * float64(c.Z) }

func (p *Plan) box(r Request, dimensions int) error {
	size, origin := along(r.Family, dimensions, r.Size, 1), along(r.Family, 3, r.Margin, 0)
	if volume(size) > config.MaxModules {
		return source.Errorf("that makes %.0f modules, above the limit of %d", volume(size), config.MaxModules)
	}
	// VisibleSim never fills the last cell of an axis with a box, so the grid has one to spare.
	p.grid = origin.Add(size).Add(along(r.Family, 3, max(1, r.Margin), 1)).Add(p.lean(origin.Z + size.Z - 1))
	p.body = func(w io.Writer) { fmt.Fprintf(w, "    <blockBox boxOrigin=\"%v\" boxSize=\"%v\"/>\n", origin, size) }
	return nil
}

func (p *Plan) ball(r Request) error {
	radius := float64(float64(r.Size) / 2)
	reach := along(r.Family, 3, int32(math.Ceil(radius*math.Sqrt2))+r.Margin, 0) // planes lie as close as 1/√2
	p.grid = reach.Add(reach).Add(grid.Cell{X: 1, Y: 1, Z: 1})
	g := grid.Grid{Lattice: r.Family.Lattice, Size: p.grid}
	if x, y, z := g.Span(portable.Box{High: portable.Vec{1, 1, 1}.Scale(float64(r.Size))}); x*y*z > config.MaxSolidCells {
		return source.Errorf("that spans %.0f cells, above the limit of %d", x*y*z, config.MaxSolidCells)
	}
	// A ball that is an even number of modules across has its centre between cells.
	middle := reach.Sub(p.lean(reach.Z))
	center := g.Position(middle).Add(g.Position(middle.Add(along(r.Family, 3, 1-r.Size%2, 0)))).Scale(0.5)
	p.body = func(w io.Writer) {
		fmt.Fprintf(w, "    <csg offset=\"false\" boundingBox=\"false\" content=\"translate([%v,%v,%v]) sphere(%v);\"/>\n",
			center[0], center[1], center[2], radius-0.001) // no cell lies on the surface, where rounding would decide
	}
	return nil
}

// blob grows a connected ensemble by adding random neighbours.
func (p *Plan) blob(r Request) error {
	if r.Size > maxBlob {
		return source.Errorf("a blob has at most %d modules", maxBlob)
	}
	random, lattice := sim.NewRand(r.Seed, 0), r.Family.Lattice
	var cells []grid.Cell
	var seen grid.Index
	seen.Set(grid.Cell{}, 0)
	for border := []grid.Cell{{}}; len(cells) < int(r.Size); {
		i := random.IntN(len(border))
		cell := border[i]
		border[i] = border[len(border)-1]
		cells, border = append(cells, cell), border[:len(border)-1]
		for direction := range lattice.Directions() {
			if next := lattice.Neighbor(cell, direction); seen.Get(next) == grid.None {
				seen.Set(next, 0)
				border = append(border, next)
			}
		}
	}
	shift := p.enclose(cells, along(r.Family, 3, r.Margin, 0))
	p.body = func(w io.Writer) {
		for _, cell := range cells {
			fmt.Fprintf(w, "    <block position=\"%v\"/>\n", cell.Add(shift))
		}
	}
	return nil
}

// enclose sizes the grid, and returns the shift that brings the cells into it.
func (p *Plan) enclose(cells []grid.Cell, margin grid.Cell) grid.Cell {
	var low, high grid.Cell
	for _, cell := range cells {
		upright := cell.Add(p.lean(cell.Z))
		low = grid.Cell{X: min(low.X, upright.X), Y: min(low.Y, upright.Y), Z: min(low.Z, upright.Z)}
		high = grid.Cell{X: max(high.X, upright.X), Y: max(high.Y, upright.Y), Z: max(high.Z, upright.Z)}
	}
	shift := margin.Sub(low)
	shift.Z += shift.Z & 1 // odd and even planes have different neighbours
	p.grid = high.Add(shift).Add(margin).Add(grid.Cell{X: 1, Y: 1, Z: 1})
	return shift.Sub(p.lean(shift.Z))
}
