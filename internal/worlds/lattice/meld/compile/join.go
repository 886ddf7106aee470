package compile

import (
	"fmt"
	"slices"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// A fieldSlot pairs a word of a row with a slot of the stack. Word 0 is the row's header.
type fieldSlot struct{ word, slot int }

// A rowPattern is the compiled form of an atom's arguments.
type rowPattern struct {
	// known lists the fields that must equal a slot, and bound those that are copied to one.
	known, bound []fieldSlot
}

// fits compares a row's known fields.
func (p *rowPattern) fits(m *vm.Machine, row []vm.Word) bool {
	for _, field := range p.known {
		if row[field.word] != m.Stack[field.slot] {
			return false
		}
	}
	return true
}

// bind copies a row's other fields to their slots.
func (p *rowPattern) bind(m *vm.Machine, row []vm.Word) {
	for _, field := range p.bound {
		m.Stack[field.slot] = row[field.word]
	}
}

// addAtom counts an atom as matched, and compiles its arguments. An argument that can be evaluated
// beforehand becomes a known field. Any other is bound, and tested afterwards if it is no new variable.
func (mt *matcher) addAtom(a *atom) (pattern rowPattern) {
	var unknownFields []int
	for i, arg := range a.args {
		if !mt.canEvaluate(arg) || arg.Find(canFail) != nil {
			unknownFields = append(unknownFields, i)
			continue
		}
		v := mt.typedExpression(arg, a.Fields[i], fmt.Sprintf("argument %d of %s", i+2, a.Name))
		known := mt.variables[arg.Text]
		if arg.Kind != syntax.Variable || known.Kind != v.Kind {
			known = mt.addAssignment(wildcard, v)
		}
		pattern.known = append(pattern.known, fieldSlot{word: 1 + i, slot: known.slot})
	}

	for _, i := range unknownFields {
		arg := a.args[i]
		if arg.Kind != syntax.Variable || mt.isBound(arg.Text) {
			temporary, test := equate(mt.freshName(temporaryPrefix), arg)
			mt.pendingTests = append(mt.pendingTests, test)
			arg = temporary
		}
		pattern.bound = append(pattern.bound, fieldSlot{word: 1 + i, slot: mt.bind(arg.Text, a.Fields[i])})
	}

	if a.isConsumed {
		mt.consumedAtoms = append(mt.consumedAtoms, mt.atomCount)
	}
	mt.atomCount++
	return pattern
}

// whileHolding runs the rest of a match with a linear fact marked, so that no later atom matches it too.
func whileHolding(m *vm.Machine, row []vm.Word, next step) (resumeDepth int) {
	if row[0] != vm.Present {
		return resumeInnermost
	}
	row[0] = vm.Held
	resumeDepth = next(m)
	if row[0] == vm.Held {
		row[0] = vm.Present
	}
	return resumeDepth
}

// addTriggerAtom adds the step that matches an atom against the fact that triggered the rule.
func (mt *matcher) addTriggerAtom(a *atom) {
	pattern := mt.addAtom(a)
	mt.links = append(mt.links, func(next step) step {
		return func(m *vm.Machine) int {
			row := m.Rows(a.Predicate)[m.Matched[0].Row:]
			if !pattern.fits(m, row) {
				return stopMatching
			}
			pattern.bind(m, row)
			if a.IsLinear {
				return whileHolding(m, row, next)
			}
			return next(m)
		}
	})
}

// A loop is the step that matches an atom against each stored fact of its predicate.
type loop struct {
	predicate *vm.Predicate
	pattern   rowPattern
	// knownFields lists the pattern's known fields, counted from 0. They are the key for an index.
	knownFields                  []int
	skipsTrigger, startsAtRandom bool
	next                         step
}

// addLoop adds the loop for an atom. With skipsTrigger, it leaves out the fact that triggered the rule.
func (mt *matcher) addLoop(a *atom, skipsTrigger bool) {
	template := loop{
		predicate:      a.Predicate,
		pattern:        mt.addAtom(a),
		skipsTrigger:   skipsTrigger,
		startsAtRandom: mt.startsAtRandom,
	}
	for _, field := range template.pattern.known {
		template.knownFields = append(template.knownFields, field.word-1)
	}
	mt.links = append(mt.links, func(next step) step {
		l := template
		l.next = next
		return l.run
	})
}

// run visits the rows in ascending order from a first one, and wraps round at the end. An index
// only skips rows that cannot match, so it changes neither the matches nor their order.
func (l *loop) run(m *vm.Machine) int {
	rows := m.Rows(l.predicate)
	width := l.predicate.Width()
	firstRow := 0
	if l.startsAtRandom && len(rows) > width {
		firstRow = width * m.Rand().IntN(len(rows)/width)
	}

	depth := len(m.Matched)
	m.Matched = append(m.Matched, vm.Match{Predicate: l.predicate})
	resumeDepth := resumeInnermost
	if len(l.knownFields) > 0 && l.predicate.IsWorthIndexing(rows) {
		resumeDepth = l.visitCandidates(m, firstRow, depth)
	} else {
		row := firstRow
		for wordsLeft := len(rows); wordsLeft > 0 && resumeDepth >= depth; wordsLeft -= width {
			m.Spend(1)
			if l.pattern.fits(m, rows[row:]) {
				resumeDepth = l.visit(m, rows, row, depth)
			}
			row += width
			if row == len(rows) {
				row = 0
			}
		}
	}
	m.Matched = m.Matched[:depth]

	if resumeDepth >= depth {
		return resumeInnermost
	}
	return resumeDepth
}

// visitCandidates visits the rows that the table's index lists for the known fields' values.
func (l *loop) visitCandidates(m *vm.Machine, firstRow, depth int) (resumeDepth int) {
	var key digest.Hash
	for _, field := range l.pattern.known {
		key = key.Add(m.Stack[field.slot])
	}
	// The lookup counts as work even if it finds nothing, so that an endless program still stops.
	m.Spend(1)
	candidates := m.Candidates(l.predicate, l.knownFields, key)
	first, _ := slices.BinarySearch(candidates, firstRow)

	rows := m.Rows(l.predicate)
	resumeDepth = resumeInnermost
	for i := 0; i < len(candidates) && resumeDepth >= depth; i++ {
		m.Spend(1)
		if row := candidates[(first+i)%len(candidates)]; l.pattern.fits(m, rows[row:]) {
			resumeDepth = l.visit(m, rows, row, depth)
		}
	}
	return resumeDepth
}

// visit goes on with the match from a row that fits the atom.
func (l *loop) visit(m *vm.Machine, rows []vm.Word, row, depth int) (resumeDepth int) {
	if l.skipsTrigger && row == m.Matched[0].Row {
		return resumeInnermost
	}
	m.Matched[depth].Row = row
	l.pattern.bind(m, rows[row:])
	if l.predicate.IsLinear {
		return whileHolding(m, rows[row:], l.next)
	}
	return l.next(m)
}
