package debug

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// These limit the output of one "why".
const (
	maxExplainedFacts = 5
	maxTreeLines      = 200
	// maxTreeIndent is in characters, three for each level.
	maxTreeIndent = 90
)

var (
	// queryPattern matches NAME, NAME@ID and NAME(ARGUMENTS).
	queryPattern    = regexp.MustCompile(`^[!?$]?([\w?-]+)\s*(?:@\s*(\d+)|\((.*)\))?\.?$`)
	wildcardPattern = regexp.MustCompile(`\b_\b`)
	// withoutDecoration removes the characters that a query and a fact need not agree on.
	withoutDecoration = strings.NewReplacer(" ", "", "@", "", "!", "")
)

// why explains the stored facts that fit a query, or else the last such fact that was derived.
func (d *Debugger) why(query string) error {
	fits, err := d.parseQuery(query)
	if err != nil {
		return err
	}
	count := 0
	for _, module := range d.allModules() {
		for p, args := range d.Facts(module) {
			fact := d.FormatFact(p, d.Ensemble().Modules.ID(module), args)
			if !fits(fact) {
				continue
			}
			count++
			if count <= maxExplainedFacts {
				d.explain(d.history.reasonFor(fact))
			}
		}
	}
	if count == 0 {
		return d.explainPast(fits)
	}
	if count > maxExplainedFacts {
		d.printLine("… and %d more facts fit.", count-maxExplainedFacts)
	}
	return nil
}

// parseQuery returns a test of a fact's text. In a query, _ stands for any argument.
func (d *Debugger) parseQuery(query string) (fits func(fact string) bool, err error) {
	groups := queryPattern.FindStringSubmatch(query)
	if groups == nil {
		return nil, errors.New("want such as: why hops(7, _)")
	}
	name := groups[1]
	if err := d.checkPredicateName(name); err != nil {
		return nil, err
	}

	argumentPattern := ".*"
	if home := groups[2]; home != "" {
		argumentPattern = home + `\b.*`
	}
	if arguments := withoutDecoration.Replace(groups[3]); arguments != "" {
		argumentPattern = wildcardPattern.ReplaceAllString(regexp.QuoteMeta(arguments), ".*")
	}
	pattern, err := regexp.Compile(`^(?i:` + regexp.QuoteMeta(name) + `)\(` + argumentPattern + `\)$`)
	return func(fact string) bool { return pattern.MatchString(withoutDecoration.Replace(fact)) }, err
}

// explainPast explains the latest derivation that fits, whose fact is gone or was an action.
func (d *Debugger) explainPast(fits func(fact string) bool) error {
	for _, past := range slices.Backward(d.history.all) {
		if !fits(past.fact) {
			continue
		}
		if !past.predicate.IsAction {
			d.printLine("No such fact is stored now. The last that was derived:")
		}
		d.explain(past)
		return nil
	}
	return errors.New("no such fact has been derived")
}

// explain prints a derivation as a tree of its premises, and then the rules that the tree names.
func (d *Debugger) explain(root *derivation) {
	printer := treePrinter{debugger: d, printed: map[*derivation]bool{}}
	printer.printSubtree(root, "", "")
	for _, rule := range printer.rules {
		d.printLine("%s: %s", placeOf(rule), rule.Text)
	}
}

type treePrinter struct {
	debugger  *Debugger
	printed   map[*derivation]bool
	lineCount int
	rules     []*vm.Origin
}

// printSubtree prints a derivation after the prefix, and its premises after the indent.
func (t *treePrinter) printSubtree(d *derivation, prefix, indent string) {
	premises := d.visiblePremises()
	t.lineCount++
	switch {
	case t.lineCount > maxTreeLines:
		return
	case premises != nil && t.printed[d]:
		t.debugger.printLine("%s%s  as above", prefix, d.fact)
		return
	case premises != nil && (t.lineCount == maxTreeLines || utf8.RuneCountInString(indent) > maxTreeIndent):
		t.debugger.printLine("%s%s  … ask why for the rest", prefix, d.fact)
		return
	}

	t.debugger.printLine("%s%s  %s", prefix, d.fact, d.describe())
	t.printed[d] = true
	if d.rule != nil && !slices.Contains(t.rules, d.rule) {
		t.rules = append(t.rules, d.rule)
	}
	for i, premise := range premises {
		if i < len(premises)-1 {
			t.printSubtree(premise, indent+"├─ ", indent+"│  ")
		} else {
			t.printSubtree(premise, indent+"└─ ", indent+"   ")
		}
	}
}

// visiblePremises returns the premises, with each hidden fact replaced by its own premises.
func (d *derivation) visiblePremises() (premises []*derivation) {
	for _, premise := range d.premises {
		if premise.predicate.IsHidden {
			premises = append(premises, premise.visiblePremises()...)
		} else {
			premises = append(premises, premise)
		}
	}
	return premises
}

// describe says where a fact came from.
func (d *derivation) describe() string {
	switch {
	case d.isUnknown:
		return "was being retracted"
	case d.rule == nil && d.premises != nil:
		return "is the sum of"
	case d.rule == nil:
		return fmt.Sprintf("was sensed at %v", d.at)
	default:
		return fmt.Sprintf("by module %d at %v, from %s", d.derivedBy, d.at, placeOf(d.rule))
	}
}

func placeOf(rule *vm.Origin) string {
	return fmt.Sprintf("%s:%d", filepath.Base(rule.Pos.File), rule.Pos.Line)
}
