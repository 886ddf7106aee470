package engine

import (
	"fmt"
	"time"

	"github.com/myriad/myriad/internal/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// Index returns the running module's index.
func (w *Worker[M]) Index() int { return int(w.module) }

// Now returns the simulated time.
func (w *Worker[M]) Now() time.Duration { return time.Duration(w.now) * time.Microsecond }

// Rand returns the running module's random stream.
func (w *Worker[M]) Rand() *sim.Rand { return &w.programRandom[w.module] }

// CellAt returns the cell that a port of the running module faces.
func (w *Worker[M]) CellAt(port Port) grid.Cell {
	w.checkPort(port)
	f := w.Config.Family
	return f.Lattice.Neighbor(w.Modules.At[w.module], f.Direction(w.Modules.Orientation[w.module], int(port)))
}

func (w *Worker[M]) checkPort(port Port) {
	if port < 0 || int(port) >= w.Ports() {
		panic(misuse(fmt.Sprintf("there is no port %d; %s have 0 to %d", port, w.Config.Family.Name, w.Ports()-1)))
	}
}

// SetColor colours the running module.
func (w *Worker[M]) SetColor(c sim.Color) { w.Modules.Color[w.module] = c & 0xFFFFFF }

// SetNumber makes the running module display a number.
func (w *Worker[M]) SetNumber(n int64) { w.setNumber(w.module, n) }

// ClearNumber makes the running module display none.
func (w *Worker[M]) ClearNumber() { w.setNumber(w.module, noNumber) }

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

// A notice is something that the world tells a module.
type notice uint32

const tapNotice notice = iota

func (w *Worker[M]) notify(n notice, port Port) {
	switch {
	case n == tapNotice && w.handlers.Tap != nil:
		w.handlers.Tap(port)
	case n == tapNotice:
		w.Logf("tapped")
	}
}
