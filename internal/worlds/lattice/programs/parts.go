package programs

import (
	"slices"

	"github.com/myriad/myriad/lattice"
)

// checkParts passes check each connected part of the modules that still work. A run
// that was cut short has promised nothing yet, so then it checks none.
func checkParts(e *lattice.Ensemble, check func(part []lattice.View) error) error {
	if !e.IsIdle() {
		return nil
	}
	seen := make(map[uint64]bool, e.Len())
	var part []lattice.View
	add := func(v lattice.View) {
		if !seen[v.ID()] && !v.IsCrashed() {
			seen[v.ID()], part = true, append(part, v)
		}
	}
	for first := range e.Modules() {
		part = part[:0]
		add(first)
		for i := 0; i < len(part); i++ { //nolint:intrange // the part grows meanwhile
			for _, id := range part[i].Neighbors() {
				neighbor, _ := e.Module(id)
				add(neighbor)
			}
		}
		if len(part) == 0 {
			continue
		}
		if err := check(part); err != nil {
			return err
		}
	}
	return nil
}

func hasLeader(part []lattice.View) bool { return slices.ContainsFunc(part, lattice.View.IsLeader) }
