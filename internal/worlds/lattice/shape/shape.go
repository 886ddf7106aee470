// Package shape writes configuration files for simple ensembles, such as cubes, pyramids and random blobs.
//
// A Request becomes a Plan, which knows the size of the grid and the elements that fill it. A box or
// a ball is one element, however many modules it has. The other shapes (figure.go) are listed cell by
// cell, and so is an ensemble that has a target of as many cells (target.go).
package shape

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// Names lists the shapes.
var Names = []string{"cube", "square", "line", "ball", "blob", "box", "tower", "pyramid", "wall", "table"}

// aliases gives the shapes their other common names.
var aliases = map[string]string{"sphere": "ball", "block": "cube", "slab": "square", "row": "line"}

// targetColor is the colour of a generated target.
const targetColor = "232,163,61"

// maxSize is small enough that the size of a shape's grid cannot overflow.
const maxSize = math.MaxInt32 / 8

// Request describes an ensemble.
type Request struct {
	// Shape is one of Names, or the path of an OBJ file.
	Shape string
	// Size is the number of modules along the longest side, across a ball, or in a whole blob.
	Size int32
	// Sides holds the two or three sides of a box.
	Sides []int32
	// Margin is the number of free cells on every side, for modules to move into.
	Margin int32
	// IsOnFloor lowers a shape that would float in its grid, as a ball does, until it touches z = 0.
	IsOnFloor bool
	Family    *family.Family
	// Seed decides the form of a blob.
	Seed uint64
	// Target, if set, adds a target of as many cells.
	Target *Target
	// Files opens meshes.
	Files source.Opener
}

// SetSize reads the size of the request's shape. That is one number, or for a box its sides, such as 8x4x2.
func (r *Request) SetSize(text string) (err error) {
	if nameOf(r.Shape) != "box" {
		r.Size, err = parseSide(text)
		return err
	}
	r.Sides, err = parseSides(text)
	if err == nil {
		r.Size = slices.Max(r.Sides)
	}
	return err
}

func parseSide(text string) (int32, error) {
	size, err := source.ParseWhole(text, 1, maxSize)
	return int32(size), err
}

// parseSides reads two or three numbers, such as 8x4x2.
func parseSides(text string) ([]int32, error) {
	words := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune("xX×,", c) })
	if len(words) != 2 && len(words) != 3 {
		return nil, errors.New("want the two or three sides of a box, such as 8x4x2")
	}
	sides := make([]int32, len(words))
	for i, word := range words {
		side, err := parseSide(word)
		if err != nil {
			return nil, err
		}
		sides[i] = side
	}
	return sides, nil
}

func formatSides(sides []int32) string {
	words := make([]string, len(sides))
	for i, side := range sides {
		words[i] = fmt.Sprint(side)
	}
	return strings.Join(words, "x")
}

// Parse reads a shape and its size, such as cube:20, box:8x4x2 or bunny.obj:30.
func Parse(text string) (Request, error) {
	const separators = ": "
	text = strings.Trim(text, separators)
	end := strings.LastIndexAny(text, separators)
	if end < 0 {
		return Request{}, errors.New("want a shape and a size, such as cube:20")
	}
	r := Request{Shape: strings.TrimRight(text[:end], separators)}
	if !isMesh(r.Shape) {
		r.Shape = strings.ToLower(r.Shape)
	}
	err := r.SetSize(text[end+1:])
	return r, err
}

// Argument returns the text from which Parse makes this shape and size.
func (r Request) Argument() string {
	if r.Sides != nil {
		return r.Shape + ":" + formatSides(r.Sides)
	}
	return fmt.Sprintf("%s:%d", r.Shape, r.Size)
}

// nameOf returns the entry of Names that a user means, or "mesh" for an OBJ file.
func nameOf(shape string) string {
	if isMesh(shape) {
		return "mesh"
	}
	name := strings.ToLower(shape)
	return cmp.Or(aliases[name], name)
}

func isMesh(shape string) bool { return strings.EqualFold(filepath.Ext(shape), ".obj") }

func unknownShapeError(shape string) error {
	if strings.EqualFold(shape, "mesh") {
		return source.Errorf("for a mesh, give its OBJ file as the shape, such as bunny.obj")
	}
	return source.Errorf("unknown shape %s%s", source.Quote(shape), source.Choices(shape, Names))
}

// FileName returns a name for the configuration file.
func (r Request) FileName() string {
	name := fmt.Sprintf("%s-%d", filepath.Base(r.Shape), r.Size)
	if r.Target != nil {
		name += "-to-" + filepath.Base(r.Target.Shape)
	}
	return name + ".xml"
}

// Text returns the configuration file.
func (r Request) Text() (string, error) {
	ctx := context.Background()
	plan, err := New(ctx, r)
	if err != nil {
		return "", err
	}
	return plan.Text(), nil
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
	// target lists the cells of the target, if there is one.
	target []grid.Cell
}

// New checks a request and plans it. It returns the context's error if that ends first.
func New(ctx context.Context, r Request) (*Plan, error) {
	p := &Plan{family: r.Family}
	var err error
	switch name := nameOf(r.Shape); name {
	case "cube", "square", "line", "box", "tower", "wall":
		err = p.planBox(r, p.sidesOf(name, r.Size, r.Sides))
		if p.isFlat() && name == "cube" {
			p.Note = r.Family.Name + " lie in a plane, so this cube is a square"
		}
		if p.isFlat() && len(r.Sides) == allAxes {
			p.Note = r.Family.Name + " lie in a plane, so this box is a rectangle"
		}
	case "ball":
		err = p.planBall(r)
	case "blob":
		p.cells, err = p.blob(ctx, int(r.Size), r.Seed)
	case "pyramid":
		p.cells, err = p.pyramid(r.Size)
	case "table":
		p.cells, err = p.table(r.Size, max(1, r.Size/2))
	case "mesh":
		err = p.planMesh(r)
	default:
		err = unknownShapeError(r.Shape)
	}
	if err != nil {
		return nil, err
	}

	if p.element == "" {
		margin := p.onAxes(allAxes, r.Margin, 0)
		p.fitGridToCells(margin, margin)
	}
	if err := p.checkGridSize(); err != nil {
		return nil, err
	}
	if r.Target != nil {
		p, err = p.withTarget(ctx, r)
	}
	if err == nil && r.IsOnFloor {
		err = p.lowerToFloor(r)
	}
	return p, err
}

// moduleCells returns the cells of the modules, in the order of their ids.
func (p *Plan) moduleCells(r Request) ([]grid.Cell, error) {
	if p.element == "" {
		return p.cells, nil
	}
	limit := config.ModuleLimit{Count: maxListed, Use: "a shape with a target or under gravity"}
	file, err := config.Read(strings.NewReader(p.Text()), r.FileName(), config.Options{Limit: limit})
	if err != nil {
		return nil, err
	}
	return file.Modules.At, nil
}

func (p *Plan) checkGridSize() error {
	if size := p.gridSize; max(size.X, size.Y, size.Z) > grid.MaxSide {
		return source.Errorf("that needs a grid of %v, past the limit of %d cells along an axis", size, grid.MaxSide)
	}
	return nil
}

// Text returns the configuration file.
func (p *Plan) Text() string {
	var text strings.Builder
	// Writing to a Builder never fails.
	_ = p.Write(context.Background(), &text)
	return text.String()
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
	fmt.Fprintln(w, "  </blockList>")

	if len(p.target) > 0 {
		fmt.Fprintln(w, "  <targetList>\n    <target format=\"grid\">")
		for _, cell := range p.target {
			if err := ctx.Err(); err != nil {
				return err
			}
			fmt.Fprintf(w, "      <cell position=\"%v\" color=\"%s\"/>\n", cell, targetColor)
		}
		fmt.Fprintln(w, "    </target>\n  </targetList>")
	}
	fmt.Fprintln(w, "</world>")
	return w.Flush()
}
