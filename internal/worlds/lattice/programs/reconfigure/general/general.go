// Package general turns any connected ensemble into any target of as many cells, if it finds a way.
// It moves many modules at once, and never splits the ensemble or lets two moves overlap.
//
// At first a module knows its own cell and links, the target, and the obstacles. It does not know
// the start's shape. Three protocols do the work, with no timer or clock:
//
//   - census.go: a wave from the leader builds a spanning tree, and its echo brings back all cells.
//     The leader plans (package planner), and sends each trip down the tree to its module.
//   - travel.go: a module makes its trips. Before each step it sends a query on a short round trip.
//   - relay.go: the modules that stand still pass queries on, and hold each until the steps that have
//     the right of way are over.
//
// # Why it works
//
// The plan is a sequence of legal steps, and the queries keep its order among any steps that use a
// common cell (see planner.Trip), directly or through the steps between them. So each step finds its
// cells just as the plan has them, and has them to itself until it lands: it is legal, and overlaps no other.
//
// The ensemble stays connected, because a trip's first step also uses the neighbouring cells and the
// chains that hold them together, so those are in place. A traveller between two steps touches its last
// support. That module cannot leave, since its first step would use the traveller's cell.
//
// There is no deadlock, because the earliest step of the plan that is not over waits only for
// earlier ones. Its query gets through: the modules on its route arrive by earlier steps, and none
// leaves before it has passed on all the messages that the plan counts for it, and has seen them
// delivered (leaveIfFree). Every message follows a finite route, so even after a fault the run ends.
package general

import (
	"fmt"

	"github.com/myriad/myriad/internal/worlds/lattice/programs/reconfigure/planner"
	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

// Program is the general method of self-reconfiguration.
var Program = lattice.Define(&robot{}, options)

var options = lattice.Options{
	Name:   "reconfigure",
	Shared: &briefing{},
	Setup:  setUp,
	Finish: checkFilled,
	Metrics: []lattice.Metric{
		lattice.Sum("target_filled", func(r *robot) (float64, bool) { return 1, r.isOnTarget }),
	},
}

type module = lattice.Module[any]

// A robot is one module's state.
type robot struct {
	tree treeNode
	// post is what the module keeps while it stands in one cell.
	post post
	// trips lists the trips that the module has yet to finish. The first shrinks as it is made.
	trips []planner.Trip
	phase phase
	// unflushed has a bit for each port on which the module waits for the answer to a flush.
	unflushed uint16

	// ownColor is the colour that the module has outside the target.
	ownColor   sim.Color
	isOnTarget bool
}

// Start begins the census, if the module is a leader.
func (r *robot) Start(m *module) {
	r.ownColor = m.Color()
	r.showPlace(m)
	if m.IsLeader() {
		r.joinWave(m, lattice.NoPort, m.ID())
	}
}

// Receive hands each message to its protocol.
func (r *robot) Receive(m *module, from lattice.Port, msg any) {
	switch msg := msg.(type) {
	case wave:
		r.receiveWave(m, from, msg)
	case echo:
		r.receiveEcho(m, from, msg)
	case parcel:
		r.deliver(m, msg)
		r.leaveIfFree(m)

	case *query:
		r.receiveQuery(m, msg)
	case arrival:
		r.receiveArrival(m, from, msg)

	case flush:
		m.Send(from, flushed{})
	case flushed:
		r.noteFlushed(m, from)
	}
}

// showPlace gives a module that stands on the target its cell's colour, and any other its own.
func (r *robot) showPlace(m *module) {
	color, isInTarget := m.Target().Color(m.Position())
	r.isOnTarget = isInTarget
	if !isInTarget {
		color = r.ownColor
	}
	m.SetColor(color)
}

// checkFilled fails unless every target cell holds a module. A run that was cut short passes.
func checkFilled(e *lattice.Ensemble) error {
	if !e.IsIdle() {
		return nil
	}
	var unfilled []lattice.Cell
	for c := range e.Target().Cells() {
		if e.Sense(c) != lattice.Occupied {
			unfilled = append(unfilled, c)
		}
	}
	if len(unfilled) > 0 {
		return fmt.Errorf("the modules stopped with %d of %d target cells unfilled, such as %v",
			len(unfilled), e.Target().Len(), unfilled[0])
	}
	return nil
}
