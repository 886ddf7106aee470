package lattice

import (
	"iter"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/sim"
)

// Port is one of a module's connectors, from 0 to [Module.PortCount]-1. Ports are
// numbered as in VisibleSim, and turn with the module. MultiRobots have a radio
// instead: each port names one peer, which is linked while it is in range.
type Port int32

// NoPort stands for none of the connectors.
const NoPort Port = -1

// Module is a program's view of the module that it runs on, and its means to act.
// It is valid only during the handler that it was passed to.
type Module[M any] struct {
	w      *engine.Worker[M]
	shared any
}

// ID returns the module's identifier, which is unique and never 0.
func (m *Module[M]) ID() uint64 { return m.w.Modules.ID(m.w.Index()) }

// IsLeader reports whether the file marks the module with leader or master.
// If the file marks no module, the one with the lowest id leads.
func (m *Module[M]) IsLeader() bool { return m.w.Modules.IsLeader(m.w.Index()) }

// Family returns the tag of the modules' family, such as "C3D".
func (m *Module[M]) Family() string { return m.w.Config.Family.Tag }

// Lattice returns the lattice and its bounds.
func (m *Module[M]) Lattice() Geometry { return geometryOf(m.w.Config) }

// Now returns the simulated time, a whole number of microseconds.
func (m *Module[M]) Now() time.Duration { return m.w.Now() }

// Position returns the module's cell.
func (m *Module[M]) Position() Cell { return cellOf(m.w.Modules.At[m.w.Index()]) }

// Orientation returns the module's orientation code, as files write it.
func (m *Module[M]) Orientation() int { return int(m.w.Modules.Orientation[m.w.Index()]) }

// PortCount returns how many ports the module has, linked or not.
func (m *Module[M]) PortCount() int { return m.w.Ports() }

// CellAt returns the cell that a port faces.
func (m *Module[M]) CellAt(port Port) Cell { return cellOf(m.w.CellAt(engine.Port(port))) }

// PortTo returns the port that faces a cell, if one does.
func (m *Module[M]) PortTo(cell Cell) (Port, bool) {
	port := Port(m.w.PortTo(cell.inner()))
	return port, port != NoPort
}

// Neighbor returns the id of the module on a port, if there is one.
func (m *Module[M]) Neighbor(port Port) (id uint64, linked bool) {
	return m.w.NeighborID(m.w.Index(), engine.Port(port))
}

// Neighbors yields each linked port, in order, with the id of the module on it.
func (m *Module[M]) Neighbors() iter.Seq2[Port, uint64] {
	return neighborsOf(m.w.Ensemble, m.w.Index())
}

func neighborsOf(e *engine.Ensemble, module int) iter.Seq2[Port, uint64] {
	return func(yield func(Port, uint64) bool) {
		e.EachNeighbor(module, func(port engine.Port, id uint64) bool { return yield(Port(port), id) })
	}
}

// NeighborCount returns how many ports are linked.
func (m *Module[M]) NeighborCount() int { return m.w.Degree(m.w.Index()) }

// Color returns the module's colour.
func (m *Module[M]) Color() sim.Color { return m.w.Modules.Color[m.w.Index()] }

// SetColor changes the module's colour.
func (m *Module[M]) SetColor(c sim.Color) { m.w.SetColor(c) }

// SetNumber displays a number on the module.
func (m *Module[M]) SetNumber(n int) { m.w.SetNumber(int64(n)) }

// ClearNumber takes the displayed number away.
func (m *Module[M]) ClearNumber() { m.w.ClearNumber() }

// Highlight marks any cell of the grid with a colour in the viewer, whether or not a module
// stands there. The mark stays until any module changes or clears it, and changes no result.
func (m *Module[M]) Highlight(cell Cell, c sim.Color) { m.w.Highlight(cell.inner(), c, true) }

// ClearHighlight takes a cell's mark away.
func (m *Module[M]) ClearHighlight(cell Cell) { m.w.Highlight(cell.inner(), 0, false) }

// SetTimer passes msg to the program's OnTimer method after a delay, which is rounded
// down to microseconds. Timers of one instant fire in the order set, after that instant's messages.
func (m *Module[M]) SetTimer(delay time.Duration, msg M) { m.w.SetTimer(delay, msg) }

// Timer names a timer of one module, so that it can be cancelled. The zero value names none.
type Timer struct{ number uint64 }

// StartTimer is [Module.SetTimer] for a timer that may be cancelled, such as a timeout.
func (m *Module[M]) StartTimer(delay time.Duration, msg M) Timer {
	return Timer{number: m.w.StartTimer(delay, msg)}
}

// CancelTimer stops a timer that this module started, and reports whether it had yet to fire.
// A cancelled timer counts as no event, and keeps no run going.
func (m *Module[M]) CancelTimer(timer Timer) bool { return m.w.CancelTimer(timer.number) }

// BusyFor models the time that a computation takes. No handler of the module is called for that
// long. Its messages, timers and notifications wait, and are then handled in the order in which
// they fell due. Calls add up. What the module sends is not delayed, unless by [SendOptions.Delay].
func (m *Module[M]) BusyFor(length time.Duration) { m.w.BusyFor(length) }

// Rand returns the module's own random stream, which follows from the run's seed and the
// module's id. It is valid only during this handler. Drawing from it never changes link timing.
func (m *Module[M]) Rand() *sim.Rand { return m.w.Rand() }

// Logf adds a line to the run's log (the -l flag). Without a log it formats nothing.
func (m *Module[M]) Logf(format string, args ...any) { m.w.Logf(format, args...) }

// Shared returns this run's copy of [Options.Shared], which handlers must only read.
func (m *Module[M]) Shared() any { return m.shared }

// Element returns what the element that placed this module says beyond what Myriad
// reads, such as the kind in <block position="1,1,0" kind="nest"/>.
func (m *Module[M]) Element() Element {
	return Element{node: m.w.Modules.Element(m.w.Index()), config: m.w.Config}
}

// Config returns the configuration file, without its lists of blocks and cells.
// Its children are <world> and the elements beside it, in either layout.
func (m *Module[M]) Config() Element { return Element{node: m.w.Config.Root, config: m.w.Config} }
