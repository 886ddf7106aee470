// Package scene describes what there is to see of a run: a constant stage, the state of
// the bodies on it, and the changes that lead from one state to the next.
//
// Every change carries its simulated time. So a run that was over in a millisecond can be shown at
// any instant, and what is shown never depends on when someone happened to look.
package scene

import (
	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/sim"
)

// Vec is a point or an offset, in the units of a file's camera. z is up.
type Vec = portable.Vec

// Cell is a place on a lattice: x, y, z.
type Cell [3]int32

// Add returns c moved by offset.
func (c Cell) Add(offset Cell) Cell {
	return Cell{c[0] + offset[0], c[1] + offset[1], c[2] + offset[2]}
}

// Stage is all that stays the same throughout a run.
type Stage struct {
	// Names are what people call the first bodies, where their ids say little.
	Names []string `json:"names"`
	// Look says how to draw a body. For lattice modules it is the family's tag, and otherwise the world's name.
	Look    string  `json:"look"`
	Lattice Lattice `json:"lattice"`
	// Low and High are the corners of the room that bodies may use. The floor is at Low's z.
	Low  Vec `json:"low"`
	High Vec `json:"high"`
	// Ghosts are the cells of the target. Like obstacles, they can number millions.
	Ghosts    []Tile `json:"-"`
	Obstacles []Tile `json:"-"`
	// Paths lists the ways in which a body can move.
	Paths []Path `json:"paths"`
	View  View   `json:"view"`
	// Graph is set if the world is a bus of modules.
	Graph *Graph `json:"graph"`
	// Hooks say what the robots' program adds to the viewer.
	Hooks Hooks `json:"hooks,omitzero"`
}

// Hooks are the parts of a user interface that a program has of its own.
type Hooks struct {
	// HasCaption says that the program writes a text on the picture, which world.Captioner returns.
	HasCaption bool `json:"has_caption"`
	// TakesKeys says that the commands "key" and "arrow" reach the program.
	TakesKeys bool `json:"takes_keys"`
	// TakesSelection says that the command "select" does.
	TakesSelection bool `json:"takes_selection"`
}

// Tile is a coloured cell.
type Tile struct {
	Cell  Cell
	Color sim.Color
}

// Lattice says where cells lie.
type Lattice struct {
	// The centre of cell x,y,z is Origin + x·Axes[0] + y·Axes[1] + z·Axes[2], plus OddShift if z is odd.
	Origin   Vec    `json:"origin"`
	Axes     [3]Vec `json:"axes"`
	OddShift Vec    `json:"odd_shift"`
	// Size is a body's extent. A hexagon is measured across its flats.
	Size Vec `json:"size"`
	// Neighbors gives the offsets to the cells that touch one, by the parity of its z and then by direction.
	Neighbors [2][]Cell `json:"neighbors"`
	// Hides says that a body with a neighbour in every direction cannot be seen. On a flat lattice it can.
	Hides bool `json:"hides"`
}

// Center returns the middle of a cell.
func (l *Lattice) Center(c Cell) Vec {
	center := l.Origin.Add(l.OddShift.Scale(float64(c[2] & 1)))
	for axis, step := range l.Axes {
		center = center.Add(step.Scale(float64(c[axis])))
	}
	return center
}

// Path is a way from one cell to another, as poses that lie equally far apart in time.
type Path []Pose

// Pose is a body's place relative to where it stood, along the world's axes.
type Pose struct {
	Offset Vec `json:"offset"`
	// Turn is a unit quaternion: x, y, z, w. Bodies are symmetric under each path's whole turn.
	Turn [4]float64 `json:"turn"`
}

// View holds the display options of a file. An option that the file leaves out is nil or zero.
type View struct {
	// Window is the width and height, in pixels.
	Window     [2]int     `json:"window"`
	Background *sim.Color `json:"background"`
	Gradient   *sim.Color `json:"gradient"`
	Shadows    *bool      `json:"shadows"`
	ShowGrid   *bool      `json:"show_grid"`
	Camera     *Viewpoint `json:"camera"`
	Spotlight  *Viewpoint `json:"spotlight"`
}

// Viewpoint is where a camera or a light stands, as VisibleSim's files write it. Angles are in degrees.
type Viewpoint struct {
	Target    Vec     `json:"target"`
	Azimuth   float64 `json:"azimuth"`
	Elevation float64 `json:"elevation"`
	Distance  float64 `json:"distance"`
	// Angle is the vertical field of view.
	Angle float64 `json:"angle"`
	Near  float64 `json:"near"`
	Far   float64 `json:"far"`
}
