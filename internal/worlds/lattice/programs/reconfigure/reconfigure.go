// Package reconfigure turns an ensemble of Catoms2D or SlidingCubes into the file's
// target, many modules at a time, and never splits it.
//
// The world is cut into lanes, the upright planes of equal y; Catoms2D have just one.
// In each lane the modules that stand still form the structure. The others travel
// clockwise over its outline, in single file, from the start on the left to the target
// on the right. That stream is the idea of C2SR, by Naz, Piranda, Goldstein and Bourgeois.
//
// Four small protocols do the work, one to a file:
//
//   - leave.go: the start is a tree, which counts itself and then leaves, leaf by leaf.
//   - gate.go: one module of each lane gives every passing traveller a target cell,
//     or sends it to a lane that is short of modules.
//   - signal.go: the structure lets a traveller take a step once the way ahead is clear.
//   - travel.go: a traveller asks, steps, and asks again, until it is in its cell.
//
// No module knows the start's shape, and none keeps a timer: all waiting ends with an event.
// class.go states which starts and targets the protocols can handle.
package reconfigure

import (
	"fmt"
	"slices"

	"github.com/myriad/myriad/lattice"
)

// Program is the self-reconfiguration program.
var Program = lattice.Define(&robot{}, options)

var options = lattice.Options{
	Name:    "reconfigure",
	Summary: "moves the modules into the file's target, keeping them connected (C2D, RB)",
	Shared:  &limits{},
	Setup:   setUp,
	Finish:  checkFilled,
	Metrics: []lattice.Metric{
		lattice.Sum("target_filled", func(r *robot) (float64, bool) { return 1, r.isOnTarget }),
	},
}

// limits is all that the modules get from the set-up.
type limits struct {
	// attempts is how many steps a module may try before it gives up. Only a fault takes it there.
	attempts int
}

type (
	module = lattice.Module[any]
	cell   = lattice.Cell
)

// robot is one module's state. It begins as a branch of the start's tree, and most become
// a traveller and then structure again.
type robot struct {
	// fixed lists the neighbours in the lane that are structure. Any other is traffic.
	fixed []cell
	// held lists the requests that wait here for traffic to pass.
	held []request

	branch branch
	trip   *trip // nil unless the module is travelling
	gate   *gate // nil unless the module is its lane's gate

	isOnTarget bool
}

func (r *robot) Start(m *module) {
	r.joinStructure(m)
	if isGate(m.Target(), m.Position()) {
		r.gate = &gate{}
	}
	r.joinTree(m)
}

func (r *robot) Receive(m *module, from lattice.Port, msg any) {
	switch msg := msg.(type) {
	case census:
		r.addToCensus(m, msg)
	case turn:
		r.takeTurn(m)
	case surplus:
		r.gate.lower, r.gate.hasHeardOfLower = msg, true
		r.openGate(m)
	case whereTo:
		r.gate.enquirer, r.gate.isAsked = m.CellAt(from), true
		r.gate.answer(m)
	case goal:
		r.trip.goal, r.trip.hasGoal = cell(msg), true
		r.goOn(m)
	case detour:
		r.trip.detour = msg
		r.goOn(m)
	case request:
		r.hearRequest(m, m.CellAt(from), msg)
	case grant:
		r.hearGrant(m, msg)
	case settled:
		r.fixed = append(r.fixed, m.CellAt(from))
		r.lookAgain(m)
	}
}

// OnNeighborRemoved is how the structure learns that traffic has passed, or that a child has left.
func (r *robot) OnNeighborRemoved(m *module, port lattice.Port, _ uint64) {
	if r.trip != nil {
		return
	}
	gone := m.CellAt(port)
	r.fixed = slices.DeleteFunc(r.fixed, func(c cell) bool { return c == gone })
	r.dropChild(m, gone)
	r.lookAgain(m)
}

// lookAgain resumes whatever was waiting for traffic.
func (r *robot) lookAgain(m *module) {
	held := r.held
	r.held = nil
	for _, req := range held {
		r.signal(m, req)
	}
	r.leaveIfFree(m)
}

// joinStructure makes the module stand still. Travellers keep their distance, so all
// its neighbours in the lane are structure too.
func (r *robot) joinStructure(m *module) {
	r.trip, r.fixed = nil, nil
	for c := range laneOf(m).around(m.Position()) {
		if m.Sense(c) == lattice.Occupied {
			r.fixed = append(r.fixed, c)
		}
	}
	if color, inside := m.Target().Color(m.Position()); inside {
		r.isOnTarget = true
		m.SetColor(color)
	}
}

// isTraffic reports whether a traveller is in a neighbouring cell, or on its way there.
func (r *robot) isTraffic(m *module, c cell) bool {
	sensed := m.Sense(c)
	return sensed == lattice.Reserved || sensed == lattice.Occupied && !slices.Contains(r.fixed, c)
}

// send addresses a neighbour by its cell, since a catom's ports turn as it rolls.
func send(m *module, to cell, msg any) {
	if port, touches := m.PortTo(to); touches {
		m.Send(port, msg)
	}
}

func setUp(e *lattice.Ensemble) error {
	// No outline is longer than four steps for each module, and a step is lost to each other module once at most.
	e.Shared().(*limits).attempts = 8 * e.Len()
	return checkClass(e)
}

// checkFilled wants a module of the right colour in every target cell, unless the run was cut short.
func checkFilled(e *lattice.Ensemble) error {
	if !e.IsIdle() {
		return nil
	}
	filled := map[cell]bool{}
	for v := range e.Modules() {
		color, inside := e.Target().Color(v.Position())
		filled[v.Position()] = inside && v.Color() == color
	}
	var missing []cell
	for c := range e.Target().Cells() {
		if !filled[c] {
			missing = append(missing, c)
		}
	}
	if len(missing) > 0 {
		return fmt.Errorf("the modules stopped with %d of %d target cells unfilled, such as %v", len(missing), e.Target().Len(), missing[0])
	}
	return nil
}
