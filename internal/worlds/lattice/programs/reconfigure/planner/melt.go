package planner

// maxSweeps ends a flow in which modules take each other's places. That can happen, since a module
// counts only the pits beside it.
const maxSweeps = 100

// A flow is a shape that is melting in a field.
type flow struct {
	*shape
	field
	// sites holds the empty cells on the surface by their energy. An entry may be too low, or for a cell
	// that has been filled since, and is put right when it comes to the top.
	sites queue
	// surfaceSize is the number of sites at the start of the sweep.
	surfaceSize int
}

// melt lets the shape flow in a field, until no module can lower its energy. The farthest go first.
func (s *shape) melt(in field) {
	f := &flow{shape: s, field: in}
	for range maxSweeps {
		tripsBefore := len(s.history)
		modules := s.nodes()
		s.run(search{from: modules, next: f.emptyNeighborsOfModules})
		f.setSites(s.reached[len(modules):])
		f.surfaceSize = len(f.sites)

		var farthest queue
		for _, n := range modules {
			farthest.push(-s.distanceToPoint(n, f.center), n)
		}
		for len(farthest) > 0 && !s.isExhausted() {
			if n := farthest.pop(); s.canStep(n, s.time) {
				f.relax(n)
			}
		}
		if len(s.history) == tripsBefore {
			return
		}
	}
}

// emptyNeighborsOfModules is the successor function for a search that goes one cell beyond the modules.
func (f *flow) emptyNeighborsOfModules(n node) mask {
	if !f.has(n) {
		return 0
	}
	return f.adjacent &^ f.filledNeighbors(n)
}

func (f *flow) setSites(cells []node) {
	f.sites = f.sites[:0]
	for _, n := range cells {
		f.addSite(n)
	}
}

func (f *flow) addSite(n node) {
	if f.isSite(n) {
		f.sites.push(f.baseEnergy(n), n)
	}
}

// isSite reports whether a cell is empty, and a module could enter it.
func (f *flow) isSite(n node) bool {
	return !f.has(n) && !f.places[n].isOutside && !f.places[n].isObstacle && f.canStep(n, f.reversedTime())
}

// bestSite returns the site of least energy, if that is below a limit, or else none.
func (f *flow) bestSite(limit int) node {
	for len(f.sites) > 0 && f.sites.lowestPriority() < limit {
		listed := f.sites.lowestPriority()
		n := f.sites.pop()
		if !f.isSite(n) {
			continue
		}
		energy := f.siteEnergy(n)
		f.sites.push(energy, n)
		if energy <= listed {
			return n
		}
	}
	return none
}

// relax moves a module to the cell of least energy that it can reach, if the others can do without it.
func (f *flow) relax(n node) {
	f.lift(n)
	trip := f.findBetterCell(n)
	f.put(n)
	end := n
	if trip != nil {
		f.travel(trip)
		end = trip[len(trip)-1]
		f.addSite(n)
	}
	for _, neighbor := range f.neighbors(end) {
		f.addSite(neighbor)
	}
}

// findBetterCell returns the trip for relax, or nil. The module has been lifted from n.
func (f *flow) findBetterCell(n node) path {
	least := f.baseEnergy(n) + f.bondEnergy*f.pitsMade(n)
	site := f.bestSite(least)
	if site == none || f.isCutVertex(n) {
		return nil
	}
	if trip := f.searchTrip(n, site, nil); trip != nil {
		return trip
	}

	// The search has failed, so it has found all that the module can reach.
	best := n
	for _, candidate := range f.reached[1:] {
		if f.baseEnergy(candidate) >= least {
			continue
		}
		if energy := f.siteEnergy(candidate); energy < least {
			best = candidate
			least = energy
		}
	}
	// If that is most of the surface, the other sites are not worth a search for any later module.
	if 2*len(f.reached) > f.surfaceSize {
		f.setSites(f.reached[1:])
	}
	if best == n {
		return nil
	}
	return f.pathTo(best)
}

// baseEnergy returns the energy that a module would have in an empty cell, without that of pits.
func (f *flow) baseEnergy(n node) int {
	return f.distanceToPoint(n, f.center) - f.bondEnergy*f.filledNeighbors(n).count()
}

// siteEnergy returns the energy that a module would have in an empty cell. It gives no credit for
// removing pits, so that baseEnergy, which is much quicker, is a lower bound.
func (f *flow) siteEnergy(n node) int { return f.baseEnergy(n) + f.bondEnergy*max(0, f.pitsMade(n)) }

// pitsMade returns by how much a module in an empty cell would raise the number of pits there and beside it.
func (s *shape) pitsMade(n node) (count int) {
	filled := s.filledAround.get(n)
	if s.isPit(n, filled) {
		count--
	}
	j := *s.junctionAt(n)
	for empty := s.adjacent &^ filled &^ j.outside; empty != 0; empty = empty.rest() {
		neighbor := j.around[empty.first()]
		before := s.filledAround.get(neighbor)
		if s.isPit(neighbor, before|j.table.mirrors[empty.first()]) {
			count++
		}
		if s.isPit(neighbor, before) {
			count--
		}
	}
	return count
}

// isPit reports whether no module can enter an empty cell that has some neighbours, although it is not sealed.
func (s *shape) isPit(n node, filled mask) bool {
	neighbors := filled & s.adjacent
	return neighbors != 0 && neighbors != s.adjacent && s.movesFrom(n, s.reversedTime(), filled) == 0
}
