// Package config reads and writes VisibleSim's configuration files.
//
// A file may list millions of cells, so the reader works on a stream of XML tokens. It turns each
// <block>, <cell> and <obstacle> into an entry of a compact list, and drops the element. All other
// elements stay in a tree, Config.Root, where programs read their own parameters. Write merges the
// lists and the tree again, so a saved world loses nothing but its comments.
//
// schema.go lists the names that Myriad reads. Any other name belongs to the program. The reader
// warns when such a name is probably a mistake, because the modules that it holds would be missing.
package config

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// FormatVersion is the version of the files that Write makes.
const FormatVersion = 1

// These are the limits on a configuration.
const (
	// MaxModules limits the modules, and likewise the obstacles and the listed cells of one target.
	MaxModules = 100_000_000
	// MaxSolidCells limits the cells in the bounding boxes of all solids and meshes of one list or target.
	MaxSolidCells = MaxModules
	// MaxElements limits the elements and attributes that stay in memory. Plain cells do not count.
	MaxElements = 2_000_000

	maxWarnings = 20
)

// Config is a world as a file describes it. Runs share it, so none may change it.
type Config struct {
	Path   string
	Family *family.Family
	// FamilyAssumed says that neither the caller nor the file named a family.
	FamilyAssumed bool
	Grid          grid.Grid
	Modules       Modules
	Obstacles     Cells
	Targets       []*Target
	View          scene.View
	// MotionDelay multiplies the time that a Catoms3D roll takes.
	MotionDelay float64
	// RadioRange is how far MultiRobots reach, in cells. It is infinite unless the options or the file set it.
	RadioRange float64
	// TimeLimit is the file's maxSimulationTime, or 0 if it has none.
	TimeLimit time.Duration
	// Root holds the file's top-level elements, without the long lists of cells.
	Root *Element
	// Origins has an entry for each element that placed modules, in load order. It is set only with a dialect.
	Origins []Origin
	// Warnings name the places that are probably not as the author meant.
	Warnings []error

	// world and blockList are the elements of Root that were loaded.
	world     *Element
	blockList *Element
	// cellLists holds the cells that Root leaves out, by the element that contained them.
	cellLists map[*Element]cellList
}

// A cellList is a list of cells, with the name of the element that each is written as.
type cellList struct {
	elementName string
	cells       *Cells
}

// Options say how to read a file.
type Options struct {
	// Family, if set, overrides the file's family.
	Family *family.Family
	// Fallback is the family if neither Family nor the file names one. If it is nil too, the family is BB.
	Fallback *family.Family
	// RadioRange, if above 0, overrides the file's radioRange. A saved world then has this value.
	RadioRange float64
	// Seed decides random orientations, and random ids that have no seed of their own.
	Seed uint64
	// Dialect is set for the file of a C++ block code.
	Dialect Dialect
	// Files opens the configuration and its meshes.
	Files source.Opener
	// Limit, if set, takes the place of MaxModules, so that a file is refused before it has taken much memory.
	Limit ModuleLimit
}

// A ModuleLimit is the most modules that one use of a file allows.
type ModuleLimit struct {
	Count int
	// Use names what has the limit, such as "an analysis of loads".
	Use string
}

// most returns the limit's count, which is MaxModules for the zero value.
func (l ModuleLimit) most() int { return cmp.Or(l.Count, MaxModules) }

// String names the limit in an error.
func (l ModuleLimit) String() string {
	if l.Use == "" {
		return fmt.Sprintf("the limit of %d", l.most())
	}
	return fmt.Sprintf("the limit of %d for %s", l.most(), l.Use)
}

// These are the random streams that loading uses. A module's stream is numbered by its id, and no id is this high.
const (
	idStream = math.MaxUint64 - iota
	orientationStream
)
