// Package reconfigure turns an ensemble of Catoms2D or SlidingCubes into the file's target, many
// modules at a time, and never splits it.
//
// # The stream
//
// The world is cut into lanes, which are the upright planes of equal y. Catoms2D have just one.
// In each lane the modules that stand still form the structure. The others, the travellers, move
// clockwise over its outline in single file, from the start on the left to the target on the right.
// That stream is the idea of C2SR, by Naz, Piranda, Goldstein and Bourgeois.
//
//	o o . t . . . .     o  structure, outside the target     t  traveller
//	o o o . . t . +     G  the gate                          +  empty target cell
//	o o o o G # # +     #  structure, in the target
//
// Four protocols do the work, one to a file:
//
//   - tree.go: the start forms a tree, counts itself, and then leaves, leaf by leaf.
//   - gate.go: one module of each lane gives every passing traveller a target cell, or sends it to
//     a lane that is short of modules.
//   - permit.go: the structure permits a traveller's next step once the way ahead is clear.
//   - travel.go: a traveller asks, steps, and asks again, until it is in its cell.
//
// # Why it works
//
// The ensemble stays connected, because only a leaf of the tree leaves the structure, and only when no
// traveller is beside it (leaveIfFree), and because a traveller always pivots on the structure (takeStep).
//
// Travellers in a lane do not collide, because each module of the structure that borders a step's
// destination holds the request for as long as it senses traffic ahead (handleRequest). So a free cell
// lies between any two travellers, and none overtakes another.
//
// No cell is walled in, because travellers reach the target in the order in which they pass the gate,
// and the gate gives out each cell after the one that supports it, and far parts before near ones
// (appendFillOrder).
//
// A lane has no deadlock, because a traveller waits only for those ahead of it, so the first never
// waits. Each wait ends with an event: a neighbour leaves or settles (retryHeldRequests). No module
// knows the shape of the start.
//
// One free cell is not always room enough, so some moves overlap. If the run refuses those, the
// traveller pauses and asks again, until the move ahead has landed. That is the only use of a timer.
//
// All this holds only for some starts and targets. preconditions.go states which, and refuses the others,
// which the built-in program then gives to package general.
//
// A run's digest covers the names of the message types and the order of all fields.
// Changing either would stop old recordings from verifying.
package reconfigure

import (
	"fmt"
	"slices"
	"time"

	"github.com/myriad/myriad/lattice"
)

// Program is the stream.
var Program = lattice.Define(&robot{}, options)

// StrictProgram is the stream for a run that refuses moves which would overlap.
var StrictProgram = lattice.Define(&robot{}, strictOptions())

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

func strictOptions() lattice.Options {
	strict := options
	strict.Shared = &limits{retryPause: strictRetryPause}
	return strict
}

// strictRetryPause is about a fifth of the time of the quickest move.
const strictRetryPause = 50 * time.Millisecond

// The limits are all that the modules get from the set-up.
type limits struct {
	// maxAttempts is how many steps a module may ask for before it gives up. Only a fault takes it that far.
	maxAttempts int
	// retryPause is how long a traveller waits after a refused move. If it is 0, it asks again at once.
	retryPause time.Duration
}

type (
	module = lattice.Module[any]
	cell   = lattice.Cell
)

// A robot is one module's state. Every module begins as structure. Most then become a traveller,
// and structure again when they reach their target cell.
type robot struct {
	// structure lists the neighbours in the lane that stand still. Any other neighbour is traffic.
	structure []cell
	// heldRequests lists the requests that wait here for traffic to pass.
	heldRequests []request

	tree treeNode
	// trip is nil unless the module is travelling.
	trip *trip
	// gate is nil unless the module is its lane's gate.
	gate *gate

	isOnTarget bool
}

// Start makes the module part of the structure and of the tree.
func (r *robot) Start(m *module) {
	r.joinStructure(m)
	if isGate(m.Target(), m.Position()) {
		r.gate = &gate{}
	}
	r.joinTree(m)
}

// Receive hands each message to its protocol.
func (r *robot) Receive(m *module, from lattice.Port, msg any) {
	switch msg := msg.(type) {
	case census:
		r.addToCensus(m, msg)
	case turn:
		r.takeTurn(m)

	case surplus:
		r.gate.lowerSurplus = msg
		r.gate.hasLowerSurplus = true
		r.openGateIfReady(m)
	case whereTo:
		r.gate.waitingAt = m.CellAt(from)
		r.gate.hasWaiting = true
		r.gate.directTraveller(m)

	case request:
		r.receiveRequest(m, m.CellAt(from), msg)
	case grant:
		r.forwardGrant(m, msg)

	case goal:
		r.trip.goal = cell(msg)
		r.trip.hasGoal = true
		r.continueTrip(m)
	case detour:
		r.trip.detour = msg
		r.continueTrip(m)
	case settled:
		r.structure = append(r.structure, m.CellAt(from))
		r.retryHeldRequests(m)
		r.leaveIfFree(m)
	}
}

// OnNeighborRemoved is how the structure learns that traffic has passed, or that a child has left.
func (r *robot) OnNeighborRemoved(m *module, port lattice.Port, _ uint64) {
	if r.trip != nil {
		return
	}
	vacated := m.CellAt(port)
	r.structure = slices.DeleteFunc(r.structure, func(c cell) bool { return c == vacated })
	r.dropChild(m, vacated)
	r.retryHeldRequests(m)
	r.leaveIfFree(m)
}

// joinStructure makes the module stand still. Travellers keep their distance from each other,
// so all its neighbours in the lane are structure too.
func (r *robot) joinStructure(m *module) {
	r.trip = nil
	r.structure = nil
	for c := range laneOf(m).neighbors(m.Position()) {
		if m.Sense(c) == lattice.Occupied {
			r.structure = append(r.structure, c)
		}
	}
	if color, isInTarget := m.Target().Color(m.Position()); isInTarget {
		r.isOnTarget = true
		m.SetColor(color)
	}
}

// isStructure reports whether a neighbouring cell holds a module that stands still.
func (r *robot) isStructure(c cell) bool { return slices.Contains(r.structure, c) }

// isTraffic reports whether a traveller is in a neighbouring cell, or on its way there.
func (r *robot) isTraffic(m *module, c cell) bool {
	sensed := m.Sense(c)
	return sensed == lattice.Reserved || (sensed == lattice.Occupied && !r.isStructure(c))
}

// send addresses a neighbour by its cell, since a catom's ports turn as it rolls.
func send(m *module, to cell, msg any) {
	if port, isAdjacent := m.PortTo(to); isAdjacent {
		m.Send(port, msg)
	}
}

func setUp(e *lattice.Ensemble) error {
	// An outline has at most four steps for each module, and a traveller loses a step to each other
	// module at most once. Eight attempts for each module cover both.
	const attemptsPerModule = 8
	// A step that would overlap another is asked for again after each pause, until the other is over.
	const longestMove = 10 * time.Second
	l := e.Shared().(*limits)
	l.maxAttempts = attemptsPerModule * e.Len()
	if l.retryPause > 0 {
		l.maxAttempts *= int(longestMove / l.retryPause)
	}
	return checkPreconditions(e)
}

// checkFilled fails unless every target cell holds a module of its colour. A run that was cut short passes.
func checkFilled(e *lattice.Ensemble) error {
	if !e.IsIdle() {
		return nil
	}
	isFilled := map[cell]bool{}
	for v := range e.Modules() {
		color, isInTarget := e.Target().Color(v.Position())
		isFilled[v.Position()] = isInTarget && v.Color() == color
	}
	var unfilled []cell
	for c := range e.Target().Cells() {
		if !isFilled[c] {
			unfilled = append(unfilled, c)
		}
	}
	if len(unfilled) > 0 {
		return fmt.Errorf("the modules stopped with %d of %d target cells unfilled, such as %v",
			len(unfilled), e.Target().Len(), unfilled[0])
	}
	return nil
}
