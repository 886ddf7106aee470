package engine

import (
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// Index returns the running module's index.
func (h *Host) Index() int { return int(h.module) }

// Now returns the simulated time.
func (h *Host) Now() time.Duration { return time.Duration(h.now) * time.Microsecond }

// Rand returns the running module's random stream.
func (h *Host) Rand() *sim.Rand {
	if h.tile.programRandom == nil {
		h.keepProgramRandom(h.module >> h.tileShift)
	}
	return &h.tile.programRandom[h.module-h.tileStart]
}

// CellAt returns the cell that a port of the running module faces or, with a radio, the cell of that port's peer.
func (h *Host) CellAt(port Port) grid.Cell {
	h.checkPort(port)
	if h.usesRadio {
		return h.Modules.At[port]
	}
	f := h.Config.Family
	return f.Lattice.Neighbor(h.Modules.At[h.module], f.Direction(h.Modules.Orientation[h.module], int(port)))
}

// PortTo returns the running module's port that faces a cell or, with a radio, that reaches the robot there.
// It returns NoPort if there is none.
func (h *Host) PortTo(cell grid.Cell) Port {
	if !h.usesRadio {
		return h.portToward(h.module, cell)
	}
	if other, found := h.occupant(cell); found && h.inContact(h.module, other) {
		return Port(other)
	}
	return NoPort
}

func (h *Host) checkPort(port Port) {
	if port < 0 || int(port) >= h.Ports() {
		panic(misusef("there is no port %d; %s have 0 to %d", port, h.Config.Family.Name, h.Ports()-1))
	}
}

// rgbMask keeps the 24 bits of a colour.
const rgbMask = 0xFFFFFF

// SetColor colours the running module.
func (h *Host) SetColor(c sim.Color) {
	c &= rgbMask
	if h.isWatched && c != h.Modules.Color[h.module] {
		h.journalColor(c)
	}
	h.Modules.Color[h.module] = c
}

// SetNumber makes the running module display a number.
func (h *Host) SetNumber(n int64) {
	if h.isWatched {
		h.journalNumber(n)
	}
	h.setNumber(h.module, n)
}

// ClearNumber makes the running module display no number.
func (h *Host) ClearNumber() { h.SetNumber(noNumber) }

// Target returns the index of the target that the running module has loaded.
// After the last target it is the number of targets.
func (h *Host) Target() int { return h.targetOf(h.module) }

// NextTarget makes the running module load the next target.
func (h *Host) NextTarget() {
	h.setTarget(h.module, min(h.Target()+1, len(h.Config.Targets)))
}
