package engine

import "github.com/myriad/myriad/internal/worlds/lattice/grid"

// beside appends the modules that stand next to a cell.
func (e *Ensemble) beside(cell grid.Cell, found []uint32) []uint32 {
	e.touching(cell, func(_ int, other uint32) { found = append(found, other) })
	return found
}

// areJoined reports whether the given modules hang together. It searches from all of them
// at once, and stops when the searches have met or one has run dry. So its cost follows
// the detour between them, or the smaller part, and not the ensemble.
func (e *Ensemble) areJoined(seeds []uint32) bool {
	type visit struct {
		module uint32
		search int
	}
	var queue []visit
	var around []uint32
	searchOf := map[uint32]int{}
	mergedInto, waiting, apart := make([]int, len(seeds)), make([]int, len(seeds)), len(seeds)
	root := func(search int) int {
		for mergedInto[search] != search {
			search = mergedInto[search]
		}
		return search
	}
	for i, seed := range seeds {
		queue, searchOf[seed], mergedInto[i], waiting[i] = append(queue, visit{seed, i}), i, i, 1
	}
	for ; apart > 1; queue = queue[1:] {
		module, search := queue[0].module, root(queue[0].search)
		if e.usesRadio {
			around = e.contacts(module, around[:0])
		} else {
			around = e.beside(e.Modules.At[module], around[:0])
		}
		for _, other := range around {
			if rival, seen := searchOf[other]; !seen {
				queue, searchOf[other] = append(queue, visit{other, search}), search
				waiting[search]++
			} else if rival = root(rival); rival != search {
				mergedInto[rival], waiting[search] = search, waiting[search]+waiting[rival]
				apart--
			}
		}
		if waiting[search]--; waiting[search] == 0 && apart > 1 {
			return false
		}
	}
	return true
}
