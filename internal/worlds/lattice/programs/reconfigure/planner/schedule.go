package planner

import (
	"cmp"
	"iter"
	"slices"

	"github.com/myriad/myriad/lattice"
)

// inferenceDepth is how long a chain of dependencies is followed. Longer ones save few messages.
const inferenceDepth = 2

// A stay is the time that a module spends standing in one cell.
type stay struct {
	module lattice.Cell
	at     node
	// arrival is the number of the trip that began the stay, or 0.
	arrival          int32
	carried, relayed int32
	// knownTo is the number of the latest trip whose traveller has learnt that the module is there.
	knownTo int32
	// departure is the step that ended the stay. Its pivot is 0 until then.
	departure event
}

// An event is a step, as those that wait for it know it: it is over when its pivot has carried count steps.
type event struct {
	trip, step int32
	// pivot is the number of a stay.
	pivot int32
	count int32
}

// A dependency says that a step of some trip waits for a step of an earlier trip.
type dependency struct{ step, earlierTrip, earlierStep int32 }

// An insight is what a traveller knows of an earlier trip.
type insight struct {
	// knownTo is the number of the traveller's trip. For any other, the rest is out of date.
	knownTo int32
	// step is the latest of the earlier trip's steps that is known to be over.
	step int32
	// dependencies counts those of the earlier trip that have been taken into account.
	dependencies int32
}

// A scheduler plays a plan through, and keeps track of who last used each cell.
type scheduler struct {
	*shape
	// stays is numbered from 1, and stayIn holds the number of the stay in each filled cell.
	stays   []stay
	stayIn  nodeMap[int32]
	lastUse nodeMap[event]
	// dependencies and insights are indexed by the number of a trip.
	dependencies [][]dependency
	insights     []insight

	// trip is the one that is being scheduled.
	trip Trip
	// waits lists the events that the step being scheduled must wait for.
	waits []event
}

// Trips yields the plan's trips in order.
func (p *Plan) Trips() iter.Seq[Trip] {
	return func(yield func(Trip) bool) {
		s := &scheduler{
			shape:        newShape(p.space, p.start, forwards),
			stays:        make([]stay, 1, 1+len(p.start)+len(p.paths)),
			dependencies: make([][]dependency, 1+len(p.paths)),
			insights:     make([]insight, 1+len(p.paths)),
		}
		for _, n := range p.start {
			s.beginStay(stay{module: s.cellOf(n), at: n})
		}
		for i, path := range p.paths {
			if !yield(s.scheduleTrip(int32(i+1), path)) {
				return
			}
		}
	}
}

func (s *scheduler) beginStay(begun stay) {
	s.stayIn.set(begun.at, int32(len(s.stays)))
	s.stays = append(s.stays, begun)
}

func (s *scheduler) stayAt(n node) *stay { return &s.stays[s.stayIn[n]] }

// scheduleTrip works out the steps and the queries of a trip, and then moves its module.
func (s *scheduler) scheduleTrip(number int32, p path) Trip {
	traveller := s.stayAt(p[0])
	s.trip = Trip{
		Module:  traveller.module,
		Number:  number,
		Carried: traveller.carried,
		Relayed: traveller.relayed,
		Steps:   make([]Step, 0, len(p)-1),
		Hops:    s.trip.Hops[:0],
	}
	s.dependencies[number] = make([]dependency, 0, len(p))

	s.lift(p[0])
	for i, to := range p[1:] {
		s.scheduleStep(p[i], to)
	}
	end := p[len(p)-1]
	s.put(end)
	s.beginStay(stay{module: traveller.module, at: end, arrival: number})

	trip := s.trip
	trip.Hops = slices.Clone(trip.Hops)
	return trip
}

// scheduleStep adds a step to the trip.
func (s *scheduler) scheduleStep(from, to node) {
	r := s.findRule(from, to)
	around := s.around(from)
	pivot := s.stayAt(around[r.pivot])
	pivot.carried++
	this := event{
		trip:  s.trip.Number,
		step:  int32(len(s.trip.Steps) + 1),
		pivot: s.stayIn[pivot.at],
		count: pivot.carried,
	}

	s.waits = s.waits[:0]
	if this.step == 1 {
		s.stayAt(from).departure = this
		s.useCellsToLeave(from, this)
	}
	s.use(from, this)
	for cells := r.supports | r.free; cells != 0; cells = cells.rest() {
		s.use(around[cells.first()], this)
	}
	s.dropImpliedWaits(this)

	hopsBefore := len(s.trip.Hops)
	if len(s.waits) > 0 {
		s.addRoute(from, pivot.at)
	}
	offsets := s.junctionAt(from).table.offsets
	s.trip.Steps = append(s.trip.Steps, Step{
		To:    offsetOf(offsets[r.to]),
		Pivot: offsetOf(offsets[r.pivot]),
		Face:  uint8(r.face),
		Hops:  int32(len(s.trip.Hops) - hopsBefore),
	})
	// After a slide the traveller touches the rail. After any other move the rail is the pivot.
	s.stayAt(around[r.rail]).knownTo = s.trip.Number
}

// findRule returns the first rule for a step of the plan.
func (s *scheduler) findRule(from, to node) *rule {
	j := s.junctionAt(from)
	filled := s.filledAround[from]
	for neighbors := filled & s.adjacent; neighbors != 0; neighbors = neighbors.rest() {
		rules := j.table.rules[forwards][neighbors.first()]
		for i := range rules {
			if r := &rules[i]; r.fits(filled, j.obstacles) && j.around[r.to] == to {
				return r
			}
		}
	}
	panic("the plan has a step that no rule allows")
}

// useCellsToLeave uses the cells that keep the ensemble connected when a module leaves: its neighbouring
// cells, empty or not, and chains of modules that join the neighbours to each other.
func (s *scheduler) useCellsToLeave(n node, this event) {
	previous := none
	for _, neighbor := range s.neighbors(n) {
		s.use(neighbor, this)
		if !s.has(neighbor) {
			continue
		}
		if previous != none && s.findChain(previous, neighbor, none) {
			for link := neighbor; link != none; link = s.visits[link].parent {
				s.use(link, this)
			}
		}
		previous = neighbor
	}
}

// use notes that a step uses a cell, and so must wait for the step that last used it.
func (s *scheduler) use(n node, this event) {
	last := s.lastUse.get(n)
	s.lastUse.set(n, this)
	if last.pivot == 0 || s.isOver(last) {
		return
	}
	// A pivot that has left cannot be asked. But it left after all the steps that it carried,
	// so waiting for its departure is enough.
	for s.stays[last.pivot].departure.pivot != 0 {
		last = s.stays[last.pivot].departure
	}
	if !slices.Contains(s.waits, last) {
		s.waits = append(s.waits, last)
	}
}

// isOver reports whether the traveller knows that a step is over.
func (s *scheduler) isOver(e event) bool {
	known := &s.insights[e.trip]
	return e.trip == s.trip.Number || (known.knownTo == s.trip.Number && known.step >= e.step)
}

// dropImpliedWaits keeps only the waits that do not follow from others. Those are the traveller's
// earlier waits, the step's later ones, and what those steps have themselves waited for.
func (s *scheduler) dropImpliedWaits(this event) {
	slices.SortFunc(s.waits, func(a, b event) int { return int(cmp.Or(b.trip-a.trip, b.step-a.step)) })
	kept := s.waits[:0]
	for _, e := range s.waits {
		if s.isOver(e) {
			continue
		}
		kept = append(kept, e)
		d := dependency{step: this.step, earlierTrip: e.trip, earlierStep: e.step}
		s.dependencies[this.trip] = append(s.dependencies[this.trip], d)
		s.learn(e.trip, e.step, inferenceDepth)
	}
	s.waits = kept
}

// learn notes that a trip's steps up to one are over, and so are those that they waited for.
func (s *scheduler) learn(trip, step int32, depth int) {
	known := &s.insights[trip]
	if known.knownTo != s.trip.Number {
		*known = insight{knownTo: s.trip.Number}
	}
	known.step = max(known.step, step)
	if depth == 0 {
		return
	}
	for _, d := range s.dependencies[trip][known.dependencies:] {
		if d.step > step {
			return
		}
		known.dependencies++
		s.learn(d.earlierTrip, d.earlierStep, depth-1)
	}
}
