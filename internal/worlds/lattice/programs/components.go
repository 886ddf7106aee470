package programs

import (
	"slices"

	"github.com/myriad/myriad/lattice"
)

// checkComponents calls check with each connected component of the modules that have not crashed.
// A run that was cut short has promised nothing yet, so then it checks none.
func checkComponents(e *lattice.Ensemble, check func(component []lattice.View) error) error {
	if !e.IsIdle() {
		return nil
	}
	seen := idSet{low: make([]bool, e.Len()+1), high: map[uint64]bool{}}
	var component []lattice.View
	add := func(v lattice.View) {
		if !v.IsCrashed() && seen.add(v.ID()) {
			component = append(component, v)
		}
	}
	for first := range e.Modules() {
		component = component[:0]
		add(first)
		// This is a breadth-first search, with the component as its queue.
		for i := 0; i < len(component); i++ { //nolint:intrange // the component grows meanwhile
			for _, id := range component[i].Neighbors() {
				neighbor, _ := e.Module(id)
				add(neighbor)
			}
		}
		if len(component) == 0 {
			continue
		}
		if err := check(component); err != nil {
			return err
		}
	}
	return nil
}

// An idSet is a set of modules' ids. Those usually count from 1, and then need no map.
type idSet struct {
	low  []bool // indexed by id
	high map[uint64]bool
}

// add puts an id into the set, and reports whether it was missing.
func (s *idSet) add(id uint64) (isNew bool) {
	if id < uint64(len(s.low)) {
		isNew = !s.low[id]
		s.low[id] = true
	} else {
		isNew = !s.high[id]
		s.high[id] = true
	}
	return isNew
}

func hasLeader(component []lattice.View) bool {
	return slices.ContainsFunc(component, lattice.View.IsLeader)
}
