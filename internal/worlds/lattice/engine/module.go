package engine

import (
	"fmt"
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

// CellAt returns the cell that a port of the running module faces or, with radio, that of its peer.
func (w *Worker[M]) CellAt(port Port) grid.Cell {
	if w.checkPort(port); w.usesRadio {
		return w.Modules.At[port]
	}
	f := w.Config.Family
	return f.Lattice.Neighbor(w.Modules.At[w.module], f.Direction(w.Modules.Orientation[w.module], int(port)))
}

func (w *Worker[M]) checkPort(port Port) {
	if port < 0 || int(port) >= w.Ports() {
		panic(misuse(fmt.Sprintf("there is no port %d; %s have 0 to %d", port, w.Config.Family.Name, w.Ports()-1)))
	}
}

// SetColor colours the running module.
func (w *Worker[M]) SetColor(c sim.Color) {
	if c &= 0xFFFFFF; w.isWatched && c != w.Modules.Color[w.module] {
		w.notePaint(c)
	}
	w.Modules.Color[w.module] = c
}

// SetNumber makes the running module display a number.
func (w *Worker[M]) SetNumber(n int64) {
	if w.isWatched {
		w.noteNumber(n)
	}
	w.setNumber(w.module, n)
}

// ClearNumber makes the running module display none.
func (w *Worker[M]) ClearNumber() { w.SetNumber(noNumber) }

// SetTimer hands msg to the running module's timer handler after a delay.
func (w *Worker[M]) SetTimer(delay time.Duration, msg M) {
	switch {
	case w.handlers.Timer == nil:
		panic(misuse("it sets a timer, but the program has no OnTimer method"))
	case delay < 0:
		panic(misuse(fmt.Sprintf("a timer cannot fire in the past: its delay is %v", delay)))
	}
	w.remind(w.now+Micros(delay), timerEvent, payload[M]{msg: msg})
}

// Target returns the number of the target that the running module has loaded.
func (w *Worker[M]) Target() int { return w.targetOf(w.module) }

func (e *Ensemble) targetOf(module uint32) int {
	if targets := e.rarities[module>>e.tileShift].targets; targets != nil {
		return int(targets[module&e.tileMask])
	}
	return 0
}

// NextTarget makes the running module load the next target.
func (w *Worker[M]) NextTarget() {
	r := &w.rarities[w.module>>w.queue.tileShift]
	if r.targets == nil {
		r.targets = make([]int32, 1<<w.queue.tileShift)
	}
	r.targets[w.module&w.queue.tileMask] = int32(min(w.Target()+1, len(w.Config.Targets)))
}

// PortTo returns the running module's port that faces a cell or, with radio, that reaches the robot there.
func (w *Worker[M]) PortTo(cell grid.Cell) Port {
	if other, found := w.occupant(cell); w.usesRadio && found && w.inContact(w.module, other) {
		return Port(other)
	}
	return w.portToward(w.module, cell)
}
