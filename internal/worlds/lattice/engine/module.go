package engine

import (
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// Index returns the running module's index.
func (w *Worker[M]) Index() int { return int(w.module) }

// Now returns the simulated time.
func (w *Worker[M]) Now() time.Duration { return time.Duration(w.now) * time.Microsecond }

// Rand returns the running module's random stream.
func (w *Worker[M]) Rand() *sim.Rand { return &w.programRandom[w.module] }

// CellAt returns the cell that a port of the running module faces or, with a radio, the cell of that port's peer.
func (w *Worker[M]) CellAt(port Port) grid.Cell {
	w.checkPort(port)
	if w.usesRadio {
		return w.Modules.At[port]
	}
	f := w.Config.Family
	return f.Lattice.Neighbor(w.Modules.At[w.module], f.Direction(w.Modules.Orientation[w.module], int(port)))
}

// PortTo returns the running module's port that faces a cell or, with a radio, that reaches the robot there.
// It returns NoPort if there is none.
func (w *Worker[M]) PortTo(cell grid.Cell) Port {
	if !w.usesRadio {
		return w.portToward(w.module, cell)
	}
	if other, found := w.occupant(cell); found && w.inContact(w.module, other) {
		return Port(other)
	}
	return NoPort
}

func (w *Worker[M]) checkPort(port Port) {
	if port < 0 || int(port) >= w.Ports() {
		panic(misusef("there is no port %d; %s have 0 to %d", port, w.Config.Family.Name, w.Ports()-1))
	}
}

// rgbMask keeps the 24 bits of a colour.
const rgbMask = 0xFFFFFF

// SetColor colours the running module.
func (w *Worker[M]) SetColor(c sim.Color) {
	c &= rgbMask
	if w.isWatched && c != w.Modules.Color[w.module] {
		w.journalColor(c)
	}
	w.Modules.Color[w.module] = c
}

// SetNumber makes the running module display a number.
func (w *Worker[M]) SetNumber(n int64) {
	if w.isWatched {
		w.journalNumber(n)
	}
	w.setNumber(w.module, n)
}

// ClearNumber makes the running module display no number.
func (w *Worker[M]) ClearNumber() { w.SetNumber(noNumber) }

// Target returns the index of the target that the running module has loaded.
// After the last target it is the number of targets.
func (w *Worker[M]) Target() int { return w.targetOf(w.module) }

// NextTarget makes the running module load the next target.
func (w *Worker[M]) NextTarget() {
	w.setTarget(w.module, min(w.Target()+1, len(w.Config.Targets)))
}
