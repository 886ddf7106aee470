package motion

import (
	"math/bits"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// Ground is what a cell offers a mover.
type Ground uint8

const (
	// Free is an empty cell.
	Free Ground = iota
	// Firm is a module that stands still, and so can carry a mover.
	Firm
	// Blocked is an obstacle, a reserved cell, or a module that is about to move.
	Blocked
)

// Verdict says whether a rule applies.
type Verdict uint8

const (
	// Legal means that the move can be made.
	Legal Verdict = iota
	// Unsupported means that the pivot or the rail is not firm.
	Unsupported
	// Obstructed means that a cell on the way is not free.
	Obstructed
)

// Survey checks rules from one cell. It remembers what it has seen, and so looks at each cell at most once.
type Survey struct {
	table *table
	from  grid.Cell
	// seen holds the cells that have been looked at. The other two sets are parts of it.
	seen, firm, free cellSet
}

// Survey begins a survey of the cells around from.
func (m *Model) Survey(from grid.Cell) Survey {
	return Survey{table: &m.tables[from.Z&1], from: from}
}

// LacksSupport reports whether the cells seen so far already show that a rule is unsupported.
// That is so for most rules of a table, and this test is far cheaper than Check.
func (s *Survey) LacksSupport(r *Rule) bool { return r.supports&s.seen&^s.firm != 0 }

// Offsets lists the cells that the survey may look at, as offsets from its own. All cells of one parity of z share it.
func (s *Survey) Offsets() []grid.Cell { return s.table.offsets }

// Complete tells the survey of all its cells at once. Bit i of each set stands for offset i.
func (s *Survey) Complete(free, firm uint64) {
	s.seen = s.table.all
	s.free = cellSet(free)
	s.firm = cellSet(firm)
}

// Forget makes the survey one that has not begun.
func (s *Survey) Forget() { s.table = nil }

// IsFrom reports whether the survey has begun, and at a certain cell.
func (s *Survey) IsFrom(cell grid.Cell) bool { return s.table != nil && s.from == cell }

// AppendLegal appends the legal rules to a list, in the order of the table. Of those that lead over one
// pivot to one cell, it takes only the first. The caller checks the grid's bounds.
func (s *Survey) AppendLegal(list []*Rule, groundAt func(grid.Cell) Ground) []*Rule {
	t := s.table
	for unseen := t.pivots &^ s.seen; unseen != 0; unseen = unseen.withoutFirst() {
		s.look(unseen.first(), groundAt)
	}

	// The few cells that are not free rule out most of the table.
	var ruledOut ruleSet
	supported := t.pivotless
	for firm := s.firm; firm != 0; firm = firm.withoutFirst() {
		rules := &t.pivotedOn[firm.first()]
		supported[0] |= rules[0]
		supported[1] |= rules[1]
	}
	for taken := s.seen &^ s.free; taken != 0; taken = taken.withoutFirst() {
		rules := &t.sweeping[taken.first()]
		ruledOut[0] |= rules[0]
		ruledOut[1] |= rules[1]
	}

	listedWay := 0
	for i := range supported {
		for word := supported[i] &^ ruledOut[i]; word != 0; word &= word - 1 {
			rule := &t.rules[i*64+bits.TrailingZeros64(word)]
			if rule.way != listedWay && (s.isSeenLegal(rule) || s.Check(rule, groundAt) == Legal) {
				listedWay = rule.way
				list = append(list, rule)
			}
		}
	}
	return list
}

// isSeenLegal reports whether the cells seen so far already show that a rule is legal. It is far cheaper than Check.
func (s *Survey) isSeenLegal(r *Rule) bool { return r.supports&^s.firm|r.free&^s.free == 0 }

// Check gives the verdict on one of the rules from the survey's cell. The caller checks the grid's bounds.
func (s *Survey) Check(r *Rule, groundAt func(grid.Cell) Ground) Verdict {
	switch {
	case s.isSeenLegal(r):
	case !s.areAllIn(r.supports, &s.firm, groundAt):
		return Unsupported
	case !s.areAllIn(r.free, &s.free, groundAt):
		return Obstructed
	}
	return Legal
}

// areAllIn reports whether all the cells belong to the survey's firm or free set, whichever is
// given. It looks at unseen cells one by one, and stops at the first that does not belong.
func (s *Survey) areAllIn(cells cellSet, set *cellSet, groundAt func(grid.Cell) Ground) bool {
	for {
		seenOutside := cells & s.seen &^ *set
		if seenOutside != 0 {
			return false
		}
		unseen := cells &^ s.seen
		if unseen == 0 {
			return true
		}
		s.look(unseen.first(), groundAt)
	}
}

// look looks at one of the survey's cells.
func (s *Survey) look(cell int, groundAt func(grid.Cell) Ground) {
	s.seen |= 1 << cell
	switch groundAt(s.from.Add(s.table.offsets[cell])) {
	case Free:
		s.free |= 1 << cell
	case Firm:
		s.firm |= 1 << cell
	case Blocked:
	}
}
