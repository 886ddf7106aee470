// Package config reads and writes VisibleSim's configuration files.
package config

import (
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// FormatVersion is the version of the files that Write makes.
const FormatVersion = 1

// Limits on a configuration.
const (
	MaxModules    = 100_000_000 // and cells of one target, and obstacles
	MaxSolidCells = MaxModules  // in the bounding boxes of one list's or target's solids and meshes
	MaxElements   = 2_000_000   // with their attributes; other than plain blocks, cells and obstacles
	maxWarnings   = 20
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
	// RadioRange is how far MultiRobots reach, in cells; infinite unless the file says.
	RadioRange float64
	// TimeLimit is the file's maxSimulationTime, or 0.
	TimeLimit time.Duration
	// Root holds the file's top-level elements, without the long lists of cells.
	Root *Element
	// Warnings name the places that are probably not as the author meant.
	Warnings []error

	world, blockList *Element
	lists            map[*Element]cellList // what Root leaves out, by the element that held it
}

// A cellList is a list of cells that the file gave as elements of one name.
type cellList struct {
	element string
	cells   *Cells
}

// Options say how to read a file.
type Options struct {
	// Family overrides the file's own. Fallback serves when neither is given, and then BB.
	Family, Fallback *family.Family
	// Seed decides random orientations, and random ids that have no seed of their own.
	Seed uint64
	// Files opens the configuration and its meshes.
	Files source.Opener
}

// The random streams of a seed that loading uses. A module's id numbers its own stream, and none is this high.
const (
	idStream = 1<<64 - 1 - iota
	orientationStream
)
