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

// largeEnsemble is the number of modules from which memory matters more than the time of a garbage collection.
const largeEnsemble = 1 << 18

// Load reads the file at path.
func Load(path string, options Options) (*Config, error) {
	file, err := options.Files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	c, err := Read(file, path, options)
	if err != nil {
		return nil, err
	}
	if c.Modules.Len() >= largeEnsemble {
		// The garbage from reading would otherwise add to the run's peak memory.
		debug.FreeOSMemory()
	}
	return c, nil
}

// Read reads a configuration from a stream. Errors name path, and meshes are looked for beside it.
func Read(in io.Reader, path string, options Options) (*Config, error) {
	root := &Element{Name: "vs", Pos: source.Pos{File: path, Line: 1, Col: 1}}
	r := &reader{
		Config:       &Config{Path: path, Root: root, cellLists: map[*Element]cellList{}},
		options:      options,
		scanner:      xmlscan.New(in, path),
		mentioned:    map[string]bool{},
		sharedExtras: map[string]*extra{},
	}
	r.readContent(root, r.readTopLevel)
	flattenRoot(root)
	if r.world == nil {
		const message = `found no <world>; want a VisibleSim configuration, such as <world gridSize="9,9,9">…`
		r.fail(missingChild(root, "world", message))
		return nil, r.err
	}

	r.readView()
	r.MotionDelay = optional(r, root.Find("customization").Find("motionDelay"), "multiplier", parseFactor, 1)
	if r.err != nil {
		return nil, r.err
	}
	return r.Config, nil
}

// readTopLevel is the visitor for the children of the document and of <vs>.
func (r *reader) readTopLevel(e *Element) (keep bool) {
	switch e.Name {
	case "vs":
		r.readContent(e, r.readTopLevel)
	case "world":
		r.readWorld(e)
	case "blockList", "targetList", "obstacleList":
		r.fail(e.Pos.Errorf("<%s> must be inside <world>", e.Name))
	default:
		r.readContent(e, nil)
	}
	return true
}

// flattenRoot lifts the children of <vs> into the root, so that files with and without <vs> give the same tree.
func flattenRoot(root *Element) {
	var children []*Element
	for _, e := range root.Children {
		if e.Name == "vs" {
			children = append(children, e.Children...)
			root.Attrs = e.Attrs
		} else {
			children = append(children, e)
		}
	}
	root.Children = children
	root.Text = ""
}

// readWorld reads the attributes of <world>, which fix the grid, and then its children.
func (r *reader) readWorld(world *Element) {
	if r.world != nil {
		r.fail(world.Pos.Errorf("a second <world>, after the one on line %d; a file holds one", r.world.Pos.Line))
		return
	}
	r.world = world

	r.checkFormatVersion(world)
	r.chooseFamily(world)
	r.Grid = grid.Grid{Lattice: r.Family.Lattice, Size: required(r, world, "gridSize", parseSize)}
	r.RadioRange = cmp.Or(r.options.RadioRange, optional(r, world, "radioRange", parsePositive, math.Inf(1)))
	r.TimeLimit = optional(r, world, "maxSimulationTime", source.ParseDuration, 0)

	r.readContent(world, r.readWorldChild)
	if r.blockList == nil {
		r.fail(missingChild(world, "blockList", "<world> has no <blockList>"))
	}
}

// readWorldChild is the visitor for the children of <world>.
func (r *reader) readWorldChild(e *Element) (keep bool) {
	switch {
	case e.Name == "blockList" && r.blockList == nil:
		r.readBlockList(e)
	case e.Name == "blockList":
		const message = "only the first <blockList> is loaded, as in VisibleSim; move these blocks into it to use them"
		r.warn(e.Pos.Errorf(message))
		r.readVerbatim(e)
	case e.Name == "targetList":
		r.readContent(e, r.readTarget)
	case e.Name == "obstacleList":
		r.readObstacles(e)
	default:
		r.readContent(e, nil)
	}
	return true
}

func (r *reader) checkFormatVersion(world *Element) {
	version := optional(r, world, "myriadFormat", wholeIn(1, math.MaxInt32), 1)
	if version > FormatVersion {
		const format = "the file has format version %d, and this Myriad reads up to %d; use a newer one"
		r.fail(world.Attr("myriadFormat").Pos.Errorf(format, version, FormatVersion))
	}
}

// chooseFamily takes the family from the options, or else from the file, or else assumes one.
func (r *reader) chooseFamily(world *Element) {
	parseFamily := func(name string) (*family.Family, error) { return family.Lookup(strings.TrimSpace(name)) }
	inFile := optional(r, world, "family", parseFamily, nil)
	requested := r.options.Family
	if inFile != nil && requested != nil && inFile != requested {
		r.warn(world.Attr("family").Pos.Errorf("the file was saved for %s, and is read as %s", inFile.Name, requested.Name))
	}

	r.Family = cmp.Or(requested, inFile, r.options.Fallback)
	if r.Family == nil {
		r.Family = family.BB
		r.FamilyAssumed = true
	}
}

// outsideGridError returns the error for a cell that is not in the grid.
func (r *reader) outsideGridError(pos source.Pos, cell grid.Cell) error {
	topPlane := r.Grid.Size.Z - 1
	low, high := r.Grid.Plane(max(0, min(cell.Z, topPlane)))
	hint := ""
	if r.FamilyAssumed && min(cell.X, cell.Y) < 0 {
		// Only the skewed lattices have negative coordinates.
		hint = "; if the file is for C3DS or DAT, name that with -k"
	}
	return pos.Errorf("cell %v is outside the grid, where x runs from %d to %d, y from %d to %d and z from 0 to %d%s",
		cell, low.X, high.X, low.Y, high.Y, topPlane, hint)
}
