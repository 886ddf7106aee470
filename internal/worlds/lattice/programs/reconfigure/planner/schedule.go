package planner

import (
	"cmp"
	"iter"
	"slices"

	"github.com/myriad/myriad/lattice"
)

// Trip is one trip of a plan, with what its module must wait for.
//
// Steps that use a common cell must keep the plan's order, and all others may happen at once. A step
// uses the cell that it leaves, those that it sweeps, and its supports. A trip's first step also uses
// all the neighbouring cells, and chains of modules that hold those neighbours together.
//
// No module sees the whole order. Instead, each counts the steps that it has carried as a pivot.
// Those steps all use its cell, so they come in order, and the count says which of them are over.
// Before a step, the traveller sends a query on a round trip past the pivots of the steps that it must
// follow. Each of them holds the query until its count is high enough.
type Trip struct {
	// Module is the cell in which the traveller stood at the very start.
	Module lattice.Cell
	// Number counts the plan's trips from 1.
	Number int32
	// Carried and Relayed are the numbers of steps and of queries that the module must have carried
	// and passed on in its present cell, before it leaves.
	Carried, Relayed int32
	Steps            []Step
	// Hops holds the routes of all the steps' queries, one after another.
	Hops []Hop
}

// Step is one move of a trip.
type Step struct {
	// To and Pivot are relative to the traveller.
	To, Pivot Offset
	Face      uint8
	// Hops is the length of the query's route. It is 0 if the step waits for nothing.
	Hops int32
}

// Offset is the way from one cell to another that is close by.
type Offset struct{ X, Y, Z int8 }

// From returns the cell at this offset from another.
func (o Offset) From(c lattice.Cell) lattice.Cell {
	return lattice.Cell{X: c.X + int(o.X), Y: c.Y + int(o.Y), Z: c.Z + int(o.Z)}
}

// Hop is one link of a query's route. The last hop of a route leads back to the traveller.
type Hop struct {
	Direction uint8
	// Arrival is the number of the trip that brings the receiver to its cell, which the sender must
	// wait for. It is 0 if the receiver is sure to be there.
	Arrival int32
	// Carried is the count of steps that the receiver must reach before it passes the query on.
	Carried int32
}

// A stay is the time that a module spends standing in one cell.
type stay struct {
	module lattice.Cell
	at     node
	// arrival is the number of the trip that began the stay, or 0.
	arrival          int32
	carried, relayed int32
	// departure is the step that ended the stay. Its pivot is nil until then.
	departure event
}

// An event is a step, as those that wait for it know it: it is over when its pivot has carried count steps.
type event struct {
	trip, step int32
	pivot      *stay
	count      int32
}

// A scheduler plays a plan through, and keeps track of who last used each cell.
type scheduler struct {
	*shape
	stays   nodeMap[*stay]
	lastUse nodeMap[event]
	// trip is the one that is being scheduled, and traveller is the stay that it ends.
	trip      Trip
	traveller *stay
	// awaited holds, by the number of an earlier trip, the latest of its steps that this trip has waited for.
	awaited map[int32]int32
}

// Trips yields the plan's trips in order.
func (p *Plan) Trips() iter.Seq[Trip] {
	return func(yield func(Trip) bool) {
		s := &scheduler{shape: newShape(p.space, p.start, forwards), awaited: map[int32]int32{}}
		for _, n := range p.start {
			s.stays.set(n, &stay{module: s.cellOf(n), at: n})
		}
		for i, path := range p.paths {
			if !yield(s.scheduleTrip(int32(i+1), path)) {
				return
			}
		}
	}
}

// scheduleTrip works out the steps and the queries of a trip, and then moves its module.
func (s *scheduler) scheduleTrip(number int32, p path) Trip {
	s.traveller = s.stays.get(p[0])
	s.trip = Trip{
		Module:  s.traveller.module,
		Number:  number,
		Carried: s.traveller.carried,
		Relayed: s.traveller.relayed,
		Steps:   make([]Step, 0, len(p)-1),
		Hops:    s.trip.Hops[:0],
	}
	clear(s.awaited)

	s.lift(p[0])
	support := none
	for i, to := range p[1:] {
		support = s.scheduleStep(p[i], to, support)
	}
	end := p[len(p)-1]
	s.put(end)
	s.stays.set(end, &stay{module: s.traveller.module, at: end, arrival: number})

	trip := s.trip
	trip.Hops = slices.Clone(trip.Hops)
	return trip
}

// scheduleStep adds a step to the trip. The support is the module that the previous step has left the
// traveller on, or none for the first step. It returns the support for the next.
func (s *scheduler) scheduleStep(from, to, support node) node {
	r := s.findRule(from, forwards, func(n node) bool { return n == to })
	around := s.around(from)
	pivot := s.stays.get(around[r.pivot])
	pivot.carried++
	this := event{trip: s.trip.Number, step: int32(len(s.trip.Steps) + 1), pivot: pivot, count: pivot.carried}

	used := append(make([]node, 0, 16), from, around[r.pivot], around[r.rail])
	for _, i := range r.free {
		used = append(used, around[i])
	}
	if support == none {
		used = append(used, s.cellsToLeave(from)...)
		s.traveller.departure = this
	}

	hopsBefore := len(s.trip.Hops)
	if waits := s.use(used, this); len(waits) > 0 {
		if support == none {
			s.addHop(from, pivot.at)
			s.addRoute(from, pivot.at, waits)
		} else {
			s.addHop(from, support)
			s.lastHop().Arrival = 0 // The traveller has just moved on that module.
			s.addRoute(from, support, waits)
		}
	}

	offsets := s.tableOf(from).offsets
	s.trip.Steps = append(s.trip.Steps, Step{
		To:    offsetOf(offsets[r.to]),
		Pivot: offsetOf(offsets[r.pivot]),
		Face:  uint8(r.face),
		Hops:  int32(len(s.trip.Hops) - hopsBefore),
	})
	// After a slide the traveller touches the rail. After any other move the rail is the pivot.
	return around[r.rail]
}

// cellsToLeave lists the cells on which it depends that a module can leave without splitting the
// ensemble: its neighbours, empty or not, and chains of modules that join those that are there.
func (s *scheduler) cellsToLeave(n node) []node {
	cells := slices.Clone(s.neighbors(n))
	previous := none
	for _, neighbor := range s.neighbors(n) {
		if !s.has(neighbor) {
			continue
		}
		if previous != none && s.findChain(previous, neighbor) {
			cells = append(cells, s.pathTo(neighbor)...)
		}
		previous = neighbor
	}
	return cells
}

// use notes that a step uses some cells, and returns the earlier steps that it must still wait for.
func (s *scheduler) use(cells []node, this event) (waits []event) {
	for _, n := range cells {
		last := s.lastUse.get(n)
		s.lastUse.set(n, this)
		// A pivot that has left cannot be asked. But it left after all the steps that it carried,
		// so waiting for its departure is enough.
		for last.pivot != nil && last.pivot.departure.pivot != nil {
			last = last.pivot.departure
		}
		if last.pivot == nil || last.trip == this.trip || s.awaited[last.trip] >= last.step {
			continue
		}
		s.awaited[last.trip] = last.step
		waits = slices.DeleteFunc(waits, func(e event) bool { return e.trip == last.trip })
		waits = append(waits, last)
	}
	return waits
}

// addRoute extends a query's route from a module to the pivots of all waits, the nearest first, and
// back to the traveller.
func (s *scheduler) addRoute(traveller, at node, waits []event) {
	for len(waits) > 0 {
		next := slices.MinFunc(waits, func(a, b event) int {
			return cmp.Compare(s.distance(at, a.pivot.at), s.distance(at, b.pivot.at))
		})
		waits = slices.DeleteFunc(waits, func(e event) bool { return e == next })
		s.findChain(at, next.pivot.at)
		at = s.addChain(next.pivot.at)
		s.lastHop().Carried = max(s.lastHop().Carried, next.count)
	}

	at = s.addChain(s.run(search{
		from:     []node{at},
		expand:   s.throughModules,
		priority: func(n node, _ int) int { return s.distance(n, traveller) },
		isGoal:   func(n node) bool { return slices.Contains(s.neighbors(traveller), n) },
	}))
	s.trip.Hops = append(s.trip.Hops, Hop{Direction: s.directionOf(at, traveller)})
}

// addChain extends a route along the chain that the latest search has found to a module, which it returns.
func (s *scheduler) addChain(end node) node {
	chain := s.pathTo(end)
	for i, n := range chain[1:] {
		s.addHop(chain[i], n)
	}
	return end
}

// addHop extends a route to a module, which must then stay until it has passed the query on.
func (s *scheduler) addHop(from, to node) {
	receiver := s.stays.get(to)
	receiver.relayed++
	s.trip.Hops = append(s.trip.Hops, Hop{Direction: s.directionOf(from, to), Arrival: receiver.arrival})
}

func (s *scheduler) lastHop() *Hop { return &s.trip.Hops[len(s.trip.Hops)-1] }

func (s *space) directionOf(from, to node) uint8 { return uint8(slices.Index(s.neighbors(from), to)) }

func offsetOf(c lattice.Cell) Offset { return Offset{X: int8(c.X), Y: int8(c.Y), Z: int8(c.Z)} }
