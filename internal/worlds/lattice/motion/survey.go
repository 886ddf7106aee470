package motion

import (
	"math/bits"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// Ground is what a cell offers a mover.
type Ground uint8

// The kinds of ground.
const (
	Free    Ground = iota
	Firm           // a module that stands still
	Blocked        // an obstacle, a reserved cell, or a module that is about to move
)

// Verdict says whether a rule applies.
type Verdict uint8

// The verdicts.
const (
	Legal       Verdict = iota
	Unsupported         // nothing firm to move on
	Obstructed
)

// Survey checks rules from one cell, and looks at each cell around it at most once.
type Survey struct {
	offsets           []grid.Cell
	from              grid.Cell
	known, firm, free uint64
}

// Survey begins a survey of the cells around from.
func (m *Model) Survey(from grid.Cell) Survey {
	return Survey{offsets: m.tables[from.Z&1].offsets, from: from}
}

// Check gives the verdict on one of the rules from the survey's cell. The grid's bounds are the caller's to check.
func (s *Survey) Check(r *Rule, look func(grid.Cell) Ground) Verdict {
	switch {
	case !s.all(r.supports, &s.firm, look):
		return Unsupported
	case !s.all(r.free, &s.free, look):
		return Obstructed
	}
	return Legal
}

// all reports whether the cells all belong to set, and stops looking at the first that does not.
func (s *Survey) all(cells uint64, set *uint64, look func(grid.Cell) Ground) bool {
	for cells&s.known&^*set == 0 {
		unknown := cells &^ s.known
		if unknown == 0 {
			return true
		}
		i := bits.TrailingZeros64(unknown)
		s.known |= 1 << i
		switch look(s.from.Add(s.offsets[i])) {
		case Free:
			s.free |= 1 << i
		case Firm:
			s.firm |= 1 << i
		case Blocked:
		}
	}
	return false
}
