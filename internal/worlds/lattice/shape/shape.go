// Package shape writes configuration files for simple ensembles: cubes, squares, lines, balls and random blobs.
//
// A Request becomes a Plan, which knows the size of the grid and the elements that fill it. A box or
// a ball is one element, however many modules it has, and only a blob is listed cell by cell.
package shape

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// Names lists the shapes.
var Names = []string{"cube", "square", "line", "ball", "blob"}

// maxSize is small enough that the size of a shape's grid cannot overflow.
const maxSize = math.MaxInt32 / 8

// Request describes an ensemble.
type Request struct {
	Shape string
	// Size is the number of modules along a side, across a ball, or in a whole blob.
	Size int32
	// Margin is the number of free cells on every side, for modules to move into.
	Margin int32
	Family *family.Family
	// Seed decides the form of a blob.
	Seed uint64
}

// ParseSize reads the size of a shape.
func ParseSize(text string) (int32, error) {
	size, err := source.ParseWhole(text, 1, maxSize)
	return int32(size), err
}

// Parse reads a shape and its size, such as cube:20.
func Parse(text string) (Request, error) {
	words := strings.FieldsFunc(strings.ToLower(text), func(c rune) bool { return c == ':' || c == ' ' })
	if len(words) != 2 {
		return Request{}, errors.New("want a shape and a size, such as cube:20")
	}
	size, err := ParseSize(words[1])
	return Request{Shape: words[0], Size: size}, err
}

// Text returns the configuration file.
func (r Request) Text() (string, error) {
	ctx := context.Background()
	plan, err := New(ctx, r)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = plan.Write(ctx, &text)
	return text.String(), err
}

// Plan is an ensemble that is ready to write.
type Plan struct {
	// Note says how the plan differs from what the shape's name suggests. It is usually empty.
	Note string

	family   *family.Family
	gridSize grid.Cell
	// element is the one XML element that places all modules. If it is empty, cells lists them.
	element string
	cells   []grid.Cell
}

// New checks a request and plans it. It returns the context's error if that ends first.
func New(ctx context.Context, r Request) (*Plan, error) {
	p := &Plan{family: r.Family}
	var err error
	switch strings.ToLower(r.Shape) {
	case "cube":
		err = p.planBox(r, 3)
		if spans := r.Family.Lattice.Spans(); !spans[1] || !spans[2] {
			p.Note = r.Family.Name + " lie in a plane, so this cube is a square"
		}
	case "square":
		err = p.planBox(r, 2)
	case "line":
		err = p.planBox(r, 1)
	case "ball", "sphere":
		err = p.planBall(r)
	case "blob":
		err = p.planBlob(ctx, r)
	default:
		err = source.Errorf("unknown shape %s%s", source.Quote(r.Shape), source.Choices(r.Shape, Names))
	}
	if err != nil {
		return nil, err
	}

	if size := p.gridSize; max(size.X, size.Y, size.Z) > grid.MaxSide {
		return nil, source.Errorf("that needs a grid of %v, past the limit of %d cells along an axis", size, grid.MaxSide)
	}
	return p, nil
}

// Write writes the configuration file. It returns the context's error if that ends first.
func (p *Plan) Write(ctx context.Context, out io.Writer) error {
	w := bufio.NewWriter(out)
	fmt.Fprintln(w, `<?xml version="1.0" standalone="no" ?>`)
	fmt.Fprintf(w, "<world gridSize=\"%v\" family=\"%s\" myriadFormat=\"%d\">\n",
		p.gridSize, p.family.Tag, config.FormatVersion)
	fmt.Fprintln(w, `  <blockList color="128,128,128">`)
	if p.element != "" {
		fmt.Fprintf(w, "    %s\n", p.element)
	}
	for _, cell := range p.cells {
		if err := ctx.Err(); err != nil {
			return err
		}
		fmt.Fprintf(w, "    <block position=\"%v\"/>\n", cell)
	}
	fmt.Fprintln(w, "  </blockList>\n</world>")
	return w.Flush()
}
