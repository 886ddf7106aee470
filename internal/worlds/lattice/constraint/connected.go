package constraint

import (
	"fmt"
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// usualContacts is enough room for the neighbours of nearly any module that can move.
const usualContacts = 8

// KeepConnected fails the run at the first move that splits the ensemble. It refuses nothing,
// so a run that passes is the same as one without it. Edits are the user's, and are not checked.
type KeepConnected struct{}

// Permit implements Constraint.
func (KeepConnected) Permit(World, Move) Refusal { return Accepted }

// Observe implements Constraint.
func (KeepConnected) Observe(w World, change Change, move Move) error {
	if !splitsEnsemble(w, change, move) {
		return nil
	}
	return fmt.Errorf("at %v, the move of module %d from %v to %v splits the ensemble",
		move.At, move.ID, move.From, move.To)
}

// splitsEnsemble looks only at the modules around the mover, since a move changes no other link.
func splitsEnsemble(w World, change Change, move Move) bool {
	switch {
	case change == Departed:
		// The modules that it touched must hold together without it.
		contacts := w.Contacts(move.Module, move.From, make([]uint32, 0, usualContacts))
		return !touchInAChain(w, contacts) && !AreConnected(w, contacts)
	case change == Landed && w.Family().UsesRadio:
		// It must still be connected to those that it reached before.
		return !AreConnected(w, append(w.Contacts(move.Module, move.From, nil), move.Module))
	case change == Landed:
		// It must touch another module, unless it is the only one.
		return w.Standing() > 1 && !touchesSupport(w, move) && len(w.Contacts(move.Module, move.To, nil)) == 0
	}
	return false
}

// touchesSupport reports whether a mover has landed beside its pivot, and that is still there.
func touchesSupport(w World, move Move) bool {
	pivot := move.From.Add(move.Rule.PivotOffset)
	return w.Family().Lattice.Touch(move.To, pivot) && w.Ground(pivot) == motion.Firm
}

// touchInAChain reports whether some standing modules hold together with no help from others.
// That is so for most moves over a surface, and needs no search. It reorders the modules.
func touchInAChain(w World, modules []uint32) bool {
	lattice := w.Family().Lattice
	joined := min(1, len(modules))
	for i := 0; i < joined && joined < len(modules); i++ {
		cell, _ := w.Cell(modules[i])
		for j := joined; j < len(modules); j++ {
			if other, _ := w.Cell(modules[j]); lattice.Touch(cell, other) {
				modules[joined], modules[j] = modules[j], modules[joined]
				joined++
			}
		}
	}
	return joined == len(modules)
}

// AreConnected reports whether some distinct standing modules all belong to one connected part.
//
// It runs a breadth-first search from each of them, with one queue, so that all advance at the
// same pace. Two searches that meet merge. The answer is yes when one search is left, and no
// when a search has nothing more to visit while others remain. So the cost follows the detour
// between the modules, or the smaller part, and not the size of the ensemble.
func AreConnected(w World, modules []uint32) bool {
	searches := newSearchSet(len(modules))
	queue := slices.Clone(modules)
	foundBy := map[uint32]int{}
	for search, module := range modules {
		foundBy[module] = search
	}

	var contacts []uint32
	for ; searches.count > 1; queue = queue[1:] {
		module := queue[0]
		search := searches.root(foundBy[module])
		cell, _ := w.Cell(module)
		contacts = w.Contacts(module, cell, contacts[:0])
		for _, other := range contacts {
			if earlier, isFound := foundBy[other]; isFound {
				searches.merge(search, searches.root(earlier))
				continue
			}
			foundBy[other] = search
			queue = append(queue, other)
			searches.queued[search]++
		}

		searches.queued[search]--
		if searches.queued[search] == 0 && searches.count > 1 {
			return false
		}
	}
	return true
}

// A searchSet is a union-find structure over the searches of AreConnected.
type searchSet struct {
	parent []int
	queued []int // for each root, how many of its modules are in the queue
	count  int   // the number of roots
}

func newSearchSet(count int) searchSet {
	s := searchSet{parent: make([]int, count), queued: make([]int, count), count: count}
	for search := range count {
		s.parent[search] = search
		s.queued[search] = 1
	}
	return s
}

func (s *searchSet) root(search int) int {
	for s.parent[search] != search {
		search = s.parent[search]
	}
	return search
}

// merge joins two roots. The first stays a root.
func (s *searchSet) merge(root, other int) {
	if other == root {
		return
	}
	s.parent[other] = root
	s.queued[root] += s.queued[other]
	s.count--
}
