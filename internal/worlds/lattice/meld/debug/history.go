package debug

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// A derivation is one reason for a fact.
type derivation struct {
	fact      string
	predicate *vm.Predicate
	home, by  vm.Word
	at        time.Duration
	// rule is nil for what the world gave, and for a sum.
	rule     *vm.Origin
	premises []*derivation
}

// A history keeps every derivation.
type history struct {
	program *vm.Program
	// reasons are those that still hold, by the fact's text.
	reasons map[string][]*derivation
	all     []*derivation
}

func (h *history) reasonFor(fact string) *derivation {
	for _, key := range []string{"sum " + fact, fact} {
		if reasons := h.reasons[key]; len(reasons) > 0 {
			return reasons[0]
		}
	}
	return &derivation{fact: fact, predicate: &vm.Predicate{}, at: -1}
}

func (h *history) derive(m *vm.Machine, p *vm.Predicate, home vm.Word, args []vm.Word) {
	d := &derivation{fact: h.program.Text(p, home, args), predicate: p, home: home, by: m.Self, at: m.Now(), rule: m.Origin}
	for _, fact := range m.Matched {
		d.premises = append(d.premises, h.reasonFor(h.program.Text(fact.Predicate, m.Self, m.Rows(fact.Predicate)[fact.Row+1:])))
	}
	if m.Sign > 0 {
		if h.all = append(h.all, d); !p.IsAction {
			h.reasons[d.fact] = append(h.reasons[d.fact], d)
		}
		return
	}
	facts := func(d *derivation) (all []string) { // in an order of their own, since any of them may have been the trigger
		for _, premise := range d.premises {
			all = append(all, premise.fact)
		}
		return slices.Sorted(slices.Values(all))
	}
	reasons := h.reasons[d.fact]
	if i := slices.IndexFunc(reasons, func(old *derivation) bool {
		return old.by == d.by && old.rule == d.rule && slices.Equal(facts(old), facts(d))
	}); i >= 0 {
		h.reasons[d.fact] = slices.Delete(reasons, i, i+1)
	}
}

func (h *history) note(m *vm.Machine, e vm.Event, p *vm.Predicate, args []vm.Word) {
	if e != vm.Consumed && p.Fold != vm.Sum {
		return
	}
	switch fact := h.program.Text(p, m.Self, args); e {
	case vm.Consumed:
		h.reasons[fact] = h.reasons[fact][min(1, len(h.reasons[fact])):]
	case vm.Stored:
		sum, seen := &derivation{fact: fact, predicate: p, home: m.Self, by: m.Self, at: m.Now()}, map[string]bool{}
		for _, row := range m.Supports(p, args) {
			if part := h.program.Text(p, m.Self, row[1:]); !seen[part] {
				sum.premises, seen[part] = append(sum.premises, h.reasons[part]...), true
			}
		}
		h.reasons["sum "+fact] = []*derivation{sum}
	default:
		delete(h.reasons, "sum "+fact)
	}
}

// part forgets what a neighbour that has left gave a module.
func (h *history) part(module, neighbor vm.Word) {
	for fact, reasons := range h.reasons {
		h.reasons[fact] = slices.DeleteFunc(reasons, func(d *derivation) bool { return d.home == module && d.by == neighbor && !d.predicate.IsLinear })
	}
}

func (d *derivation) how() string {
	switch {
	case d.at < 0:
		return "was being retracted"
	case d.rule == nil && d.premises != nil:
		return "is the sum of"
	case d.rule == nil:
		return fmt.Sprintf("was sensed at %v", d.at)
	}
	return fmt.Sprintf("by module %d at %v, from %s", d.by, d.at, placeOf(d.rule))
}

func placeOf(rule *vm.Origin) string {
	return fmt.Sprintf("%s:%d", filepath.Base(rule.Pos.File), rule.Pos.Line)
}

// shown returns a derivation's premises, with those of a hidden one in its place.
func (d *derivation) shown() (premises []*derivation) {
	for _, p := range d.premises {
		if p.predicate.IsHidden {
			premises = append(premises, p.shown()...)
		} else {
			premises = append(premises, p)
		}
	}
	return premises
}

func (h *history) explain(root *derivation, say func(string, ...any)) {
	const mostLines, deepest = 200, 30
	seen, lines := map[*derivation]bool{}, 0
	var rules []*vm.Origin
	var draw func(d *derivation, branch, trunk string)
	draw = func(d *derivation, branch, trunk string) {
		premises := d.shown()
		switch lines++; {
		case lines > mostLines:
			return
		case premises != nil && seen[d]:
			say("%s%s  as above", branch, d.fact)
			return
		case premises != nil && (lines == mostLines || len([]rune(trunk)) > 3*deepest):
			say("%s%s  … ask why for the rest", branch, d.fact)
			return
		}
		say("%s%s  %s", branch, d.fact, d.how())
		if seen[d] = true; d.rule != nil && !slices.Contains(rules, d.rule) {
			rules = append(rules, d.rule)
		}
		for i, p := range premises {
			if i < len(premises)-1 {
				draw(p, trunk+"├─ ", trunk+"│  ")
			} else {
				draw(p, trunk+"└─ ", trunk+strings.Repeat(" ", 3))
			}
		}
	}
	draw(root, "", "")
	for _, rule := range rules {
		say("%s: %s", placeOf(rule), rule.Text)
	}
}

func (h *history) explainPast(fits func(string) bool, say func(string, ...any)) error {
	for _, d := range slices.Backward(h.all) {
		if fits(d.fact) {
			if !d.predicate.IsAction {
				say("No such fact is stored now. The last that was derived:")
			}
			h.explain(d, say)
			return nil
		}
	}
	return errors.New("no such fact has been derived")
}
