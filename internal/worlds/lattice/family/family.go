// Package family describes each kind of modular robot.
//
// A family is one [Family] value in a file of its own: its lattice, its ports and how they
// turn, the speed of its links, its moves and their times, and its look. The value is plain
// data. Package motion turns its gait into tables of moves, and package link turns its rate
// into transfer times. To add a family, write such a file and list the value in [All].
package family

import (
	"fmt"
	"time"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// All lists the families, in the order of the manual.
var All = []*Family{BB, SB, RB, C2D, C3D, C3DS, HEX, N2D, DAT, OKT, MR}

// Family is one kind of module.
type Family struct {
	// Tag is the short name that files and the -k flag use, and Name is the long one.
	Tag, Name string
	// aliases are other long names that Lookup accepts.
	aliases []string

	// Lattice says which cells touch. A module has one port for each of its directions.
	Lattice *grid.Lattice
	// orientations says how the ports turn with the module.
	orientations
	// UsesRadio says that modules have one radio each in place of ports, and need not touch.
	UsesRadio bool
	// Rate is the speed of a port, unless the program sets another.
	Rate Rate
	// StartTime is the simulated time at which programs start.
	StartTime time.Duration

	// Moves says how modules move, and how long that takes.
	Moves Moves

	// Look names the drawing of a module, which the viewer and the picture exporter each have.
	// Drawings are named after the first family that used them, so a new family can borrow one.
	Look string
	// CellSize is the length of one lattice unit along each axis, in the camera's units.
	CellSize portable.Vec
	// BodySize is a module's extent in the camera's units. The zero value means CellSize.
	BodySize portable.Vec
	// Middle is the offset from a cell's position to its module's centre, in lattice units.
	Middle portable.Vec
}

// Ports returns how many transfers a module can make at once.
func (f *Family) Ports() int {
	if f.UsesRadio {
		return 1
	}
	return f.Lattice.Directions()
}

// Rate is a port's speed in bits per second. It is drawn uniformly from Low to High for each message.
type Rate struct{ Low, High uint32 }

// String returns the rate with its unit.
func (r Rate) String() string {
	if r.Low == r.High {
		return fmt.Sprintf("%d bit/s", r.Low)
	}
	return fmt.Sprintf("%d to %d bit/s", r.Low, r.High)
}

// These values are shared by several families.
var (
	oneMegabit = Rate{Low: 1_000_000, High: 1_000_000}
	// cubeCenter is the Middle of a lattice whose positions are the cells' low corners.
	cubeCenter = portable.Vec{0.5, 0.5, 0.5}
	// standardCell is the cell size that VisibleSim's cameras assume for most families.
	standardCell = portable.Vec{10, 10, 10}
)
