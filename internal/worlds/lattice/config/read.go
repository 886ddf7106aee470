package config

import (
	"cmp"
	"io"
	"math"
	"runtime/debug"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/xmlscan"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// largeEnsemble is the number of modules from which memory matters more than a collection's milliseconds.
const largeEnsemble = 1 << 18

// Load reads the file at path.
func Load(path string, options Options) (*Config, error) {
	file, err := options.Files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	c, err := Read(file, path, options)
	if err == nil && c.Modules.Len() >= largeEnsemble {
		debug.FreeOSMemory() // else what reading threw away would add to the run's peak
	}
	return c, err
}

// Read reads a configuration as a stream. Errors name path, and meshes are looked for beside it.
func Read(in io.Reader, path string, options Options) (*Config, error) {
	start := source.Pos{File: path, Line: 1, Col: 1}
	r := &reader{
		Config:  &Config{Path: path, Root: &Element{Name: "vs", Pos: start}, lists: map[*Element]cellList{}},
		options: options, scanner: xmlscan.New(in, path), doubted: map[string]bool{}, extras: map[string]*extra{},
	}
	r.content(r.Root, r.topLevel)
	r.unwrap()
	if r.world == nil {
		r.fail(missing(r.Root, "world", `found no <world>; want a VisibleSim configuration, such as <world gridSize="9,9,9">…`))
		return nil, r.err
	}
	r.readView()
	r.MotionDelay = optional(r, r.Root.Find("customization").Find("motionDelay"), "multiplier", parsePositive, 1)
	if r.err != nil {
		return nil, r.err
	}
	return r.Config, nil
}

// missing returns the fault of an element that lacks a child, which may just be misspelt.
func missing(parent *Element, name, otherwise string) error {
	for _, child := range parent.Children {
		if source.Nearest(child.Name, []string{name}) != "" {
			return child.Pos.Errorf("got <%s>, want <%s>", child.Name, name)
		}
	}
	return parent.Pos.Errorf("%s", otherwise)
}

func (r *reader) topLevel(e *Element) bool {
	switch e.Name {
	case "vs":
		r.content(e, r.topLevel)
	case "world":
		r.readWorld(e)
	case "blockList", "targetList", "obstacleList":
		r.fail(e.Pos.Errorf("<%s> must be inside <world>", e.Name))
	default:
		r.content(e, nil)
	}
	return true
}

// unwrap makes the two layouts one, by lifting what <vs> holds to the top.
func (r *reader) unwrap() {
	var top []*Element
	for _, e := range r.Root.Children {
		if e.Name == "vs" {
			top, r.Root.Attrs = append(top, e.Children...), e.Attrs
		} else {
			top = append(top, e)
		}
	}
	r.Root.Children, r.Root.Text = top, ""
}

func (r *reader) readWorld(e *Element) {
	if r.world != nil {
		r.fail(e.Pos.Errorf("a second <world>, after the one on line %d; a file holds one", r.world.Pos.Line))
		return
	}
	r.world = e
	if version := optional(r, e, "myriadFormat", wholeIn(1, math.MaxInt32), 1); version > FormatVersion {
		r.fail(e.Attr("myriadFormat").Pos.Errorf("the file has format version %d, and this Myriad reads up to %d; use a newer one",
			version, FormatVersion))
	}
	r.chooseFamily(e)
	r.Grid = grid.Grid{Lattice: r.Family.Lattice, Size: required(r, e, "gridSize", parseSize)}
	r.RadioRange = optional(r, e, "radioRange", parsePositive, math.Inf(1))
	r.TimeLimit = optional(r, e, "maxSimulationTime", source.ParseDuration, 0)

	r.content(e, func(child *Element) bool {
		switch {
		case child.Name == "blockList" && r.blockList == nil:
			r.readBlockList(child)
		case child.Name == "blockList":
			r.warn(child.Pos.Errorf("only the first <blockList> is loaded, as in VisibleSim; move these blocks into it to use them"))
			r.foreign(child)
		case child.Name == "targetList":
			r.content(child, r.readTarget)
		case child.Name == "obstacleList":
			r.readObstacles(child)
		default:
			r.content(child, nil)
		}
		return true
	})
	if r.blockList == nil {
		r.fail(missing(e, "blockList", "<world> has no <blockList>"))
	}
}

func (r *reader) chooseFamily(world *Element) {
	saved := optional(r, world, "family", func(name string) (*family.Family, error) {
		return family.Lookup(strings.TrimSpace(name))
	}, nil)
	if asked := r.options.Family; saved != nil && asked != nil && saved != asked {
		r.warn(world.Attr("family").Pos.Errorf("the file was saved for %s, and is read as %s", saved.Name, asked.Name))
	}
	if r.Family = cmp.Or(r.options.Family, saved, r.options.Fallback); r.Family == nil {
		r.Family, r.FamilyAssumed = family.BB, true
	}
}

// outside returns the fault of a cell that is not in the grid.
func (r *reader) outside(pos source.Pos, cell grid.Cell) error {
	low, high := r.Grid.Plane(max(0, min(cell.Z, r.Grid.Size.Z-1)))
	hint := ""
	if r.FamilyAssumed && min(cell.X, cell.Y) < 0 {
		hint = "; if the file is for C3DS or DAT, name that with -k"
	}
	return pos.Errorf("cell %v is outside the grid, where x runs from %d to %d, y from %d to %d and z from 0 to %d%s",
		cell, low.X, high.X, low.Y, high.Y, r.Grid.Size.Z-1, hint)
}
