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
	seen := make(map[uint64]bool, e.Len())
	var component []lattice.View
	add := func(v lattice.View) {
		if !seen[v.ID()] && !v.IsCrashed() {
			seen[v.ID()] = true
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

func hasLeader(component []lattice.View) bool {
	return slices.ContainsFunc(component, lattice.View.IsLeader)
}
