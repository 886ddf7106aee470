package blockcode

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/blockcode/build"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/csg"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// These limits follow from the types of VisibleSim's interface.
const (
	maxGridSide  = math.MaxInt16
	maxGridCells = math.MaxInt32
	maxID        = math.MaxInt32
)

// These are the formats of a target on the channel.
const (
	gridTarget = iota
	relativeTarget
	solidTarget
)

// A Plan is a program together with a configuration. Any number of worlds can be started from it.
type Plan struct {
	program *Program
	config  *config.Config
	// handover is all that a child needs to build the world, as the runtime's Simulator::run_ reads it.
	handover []byte
}

// Plan prepares the runs of a configuration. The text is that of its file.
func (p *Program) Plan(c *config.Config, text []byte, seed uint64) (*Plan, error) {
	if err := checkFitsInterface(c); err != nil {
		return nil, err
	}
	doc, err := readDocument(bytes.NewReader(text), c.Path, p.Options.API == build.API2021)
	if err != nil {
		return nil, err
	}

	var e encoder
	e.familyTable(c.Family, p.Options.API, c.Grid)
	e.text(c.Path)
	e.real(c.MotionDelay)
	e.bytes = append(e.bytes, doc.encoded.bytes...)
	e.count(len(c.Targets))
	for _, target := range c.Targets {
		e.count(doc.indexAt(target.Pos))
		e.target(target, c.Grid)
	}
	e.modules(c, doc, p.Options.API, seed)
	e.count(c.Obstacles.Len())
	e.separator(doc.world["separatorPlane"])
	return &Plan{program: p, config: c, handover: e.bytes}, nil
}

func checkFitsInterface(c *config.Config) error {
	file := source.Pos{File: c.Path}
	size := c.Grid.Size
	if max(size.X, size.Y, size.Z) > maxGridSide || int64(size.X)*int64(size.Y)*int64(size.Z) > maxGridCells {
		const format = "the grid is %v, and a block code's may have %d cells along a side, and %d in all"
		return file.Errorf(format, size, maxGridSide, maxGridCells)
	}
	if len(c.Modules.IDs) > 0 && slices.Max(c.Modules.IDs) > maxID {
		return file.Errorf("it has the id %d, and a block code's ids go up to %d", slices.Max(c.Modules.IDs), maxID)
	}
	return nil
}

// uncolored returns a copy of a target's solid in which the parts without a colour have config.NoColor.
func uncolored(target *config.Target) *csg.Solid {
	solid := *target.Solids()[0]
	solid.Color = config.NoColor
	return &solid
}

// target writes a target as its solids, or else as its cells.
func (e *encoder) target(target *config.Target, g grid.Grid) {
	if len(target.Solids()) > 0 {
		e.int(solidTarget)
		e.solid(uncolored(target), g)
		return
	}
	if target.IsRelative {
		e.int(relativeTarget)
	} else {
		e.int(gridTarget)
	}
	listed := target.Listed()
	e.count(listed.Len())
	for i, cell := range listed.At {
		e.cell(cell)
		e.int(int64(listed.Color[i]))
	}
}

// solid writes what the child needs to answer questions about a solid.
func (e *encoder) solid(solid *csg.Solid, g grid.Grid) {
	box := solid.AnchorBox()
	e.vector(box.Low)
	e.vector(box.High)
	e.bool(solid.IsAnchored)
	e.vector(solid.Shift)

	var cells encoder
	count := 0
	for cell, color := range solid.Cells(g) {
		cells.cell(cell)
		cells.int(int64(color))
		count++
	}
	e.count(count)
	e.bytes = append(e.bytes, cells.bytes...)
}

// modules writes the modules in load order. Random ids and orientations are left to the child, which
// draws them with the C++ library's own algorithms, as VisibleSim does.
func (e *encoder) modules(c *config.Config, doc *document, api build.API, seed uint64) {
	m := c.Modules
	shufflesIDs := strings.EqualFold(doc.blockList["ids"], "RANDOM")
	if shufflesIDs {
		m.IDs = slices.Sorted(slices.Values(m.IDs))
	}
	listOrientation := int16(0)
	if inheritsOrientation(c.Family, api) {
		listOrientation = max(0, parseOrientation(doc.blockList["orientation"]))
	}

	e.count(m.Len())
	for _, origin := range c.Origins {
		index := doc.indexAt(origin.Pos())
		orientation := doc.elements[index].orientation
		if orientation < 0 {
			orientation = listOrientation
		}
		for i := int(origin.First); i < int(origin.End); i++ {
			if c.Family == family.C2D {
				// Only Myriad's saved worlds give these an orientation, and the configuration knows which those are.
				orientation = int16(m.Orientation[i])
			}
			e.int(int64(m.ID(i)))
			e.cell(m.At[i])
			e.int(int64(m.Color[i]))
			e.int(int64(orientation))
			e.bool(doc.elements[index].isMaster)
			e.count(index)
		}
	}

	idSeed, err := strconv.ParseInt(strings.TrimSpace(doc.blockList["idseed"]), 10, 64)
	if err != nil || idSeed == -1 {
		idSeed = int64(seed)
	}
	e.bool(shufflesIDs)
	e.int(idSeed)
}

// separator writes the plane "a,b,c,d" along which a program of 2021 can cut the ensemble.
func (e *encoder) separator(text string) {
	numbers, _, err := source.ParseTuple(text, 4, 4, "a,b,c,d")
	e.bool(err == nil)
	e.vector(portable.Vec(numbers[:3]))
	e.real(numbers[3])
}
