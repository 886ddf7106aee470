package debug

import (
	"slices"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// A derivation is one reason why a fact holds, or once held.
type derivation struct {
	// fact is the fact's text, which also serves as its identity.
	fact      string
	predicate *vm.Predicate
	// home is the module that holds the fact, and derivedBy the module whose rule derived it.
	home, derivedBy vm.Word
	at              time.Duration
	// rule is nil for a fact from the world, and for a sum.
	rule     *vm.Origin
	premises []*derivation
	// isUnknown marks a stand-in for a fact that is still stored, but has lost its last derivation.
	isUnknown bool
}

// A history records every derivation of a run.
type history struct {
	program *vm.Program
	all     []*derivation
	// current holds the derivations that still hold, by their fact and with the oldest first.
	current map[string][]*derivation
	// sums holds the stored fact of each sum, whose premises are the derivations of its terms.
	sums map[string]*derivation
}

func newHistory(program *vm.Program) *history {
	return &history{program: program, current: map[string][]*derivation{}, sums: map[string]*derivation{}}
}

// reasonFor returns the oldest derivation of a stored fact.
func (h *history) reasonFor(fact string) *derivation {
	if sum := h.sums[fact]; sum != nil {
		return sum
	}
	if reasons := h.current[fact]; len(reasons) > 0 {
		return reasons[0]
	}
	return &derivation{fact: fact, predicate: &vm.Predicate{}, isUnknown: true}
}

// recordDerivation adds the machine's present match as a reason for a fact. While the machine is
// retracting, it removes that reason.
func (h *history) recordDerivation(m *vm.Machine, p *vm.Predicate, home vm.Word, args []vm.Word) {
	d := &derivation{
		fact:      h.program.FormatFact(p, home, args),
		predicate: p,
		home:      home,
		derivedBy: m.Self,
		at:        m.Now(),
		rule:      m.Origin,
	}
	for _, matched := range m.Matched {
		fields := m.Rows(matched.Predicate)[matched.Row+1:]
		d.premises = append(d.premises, h.reasonFor(h.program.FormatFact(matched.Predicate, m.Self, fields)))
	}

	if m.Sign < 0 {
		if i := slices.IndexFunc(h.current[d.fact], d.isSameMatch); i >= 0 {
			h.current[d.fact] = slices.Delete(h.current[d.fact], i, i+1)
		}
		return
	}
	h.all = append(h.all, d)
	if !p.IsAction {
		h.current[d.fact] = append(h.current[d.fact], d)
	}
}

func (d *derivation) isSameMatch(other *derivation) bool {
	return d.derivedBy == other.derivedBy && d.rule == other.rule &&
		slices.Equal(d.sortedPremises(), other.sortedPremises())
}

// sortedPremises sorts the premises' texts, since their order depends on which fact triggered the rule.
func (d *derivation) sortedPremises() (facts []string) {
	for _, premise := range d.premises {
		facts = append(facts, premise.fact)
	}
	slices.Sort(facts)
	return facts
}

// recordEvent follows the two changes that are not derivations: a linear fact is consumed, or a sum changes.
func (h *history) recordEvent(m *vm.Machine, e vm.Event, p *vm.Predicate, args []vm.Word) {
	if e != vm.Consumed && p.Fold != vm.Sum {
		return
	}
	fact := h.program.FormatFact(p, m.Self, args)
	switch e {
	case vm.Consumed:
		if reasons := h.current[fact]; len(reasons) > 0 {
			h.current[fact] = reasons[1:]
		}
	case vm.Stored:
		sum := &derivation{fact: fact, predicate: p, home: m.Self, derivedBy: m.Self, at: m.Now()}
		seen := map[string]bool{}
		for _, row := range m.Supports(p, args) {
			if term := h.program.FormatFact(p, m.Self, row[1:]); !seen[term] {
				seen[term] = true
				sum.premises = append(sum.premises, h.current[term]...)
			}
		}
		h.sums[fact] = sum
	default:
		delete(h.sums, fact)
	}
}

// forgetDerivationsBy drops the persistent facts that a former neighbour derived for a module.
func (h *history) forgetDerivationsBy(neighbor, module vm.Word) {
	for fact, reasons := range h.current {
		h.current[fact] = slices.DeleteFunc(reasons, func(d *derivation) bool {
			return d.home == module && d.derivedBy == neighbor && !d.predicate.IsLinear
		})
	}
}
