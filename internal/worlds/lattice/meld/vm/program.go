// Package vm is Meld's runtime: each module's facts, and the order in which rules meet them.
// Source and byte code both become its Program.
package vm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// Program is ready to run once Link has been called. Runs may share it.
type Program struct {
	Predicates []*Predicate
	// Axioms run once on each module, and Rules are those that consume facts, by priority.
	Axioms []Trigger
	Rules  []Rule
	Heap   Heap

	tables, queues int
	inputs         [inputCount]*Predicate
}

// Predicate is a kind of fact. The home is none of its fields.
type Predicate struct {
	Name               string
	Fields             []Type
	IsLinear, IsAction bool
	// IsHidden marks one that carries half a rule's work to another module.
	IsHidden bool
	// Queue orders the storing of facts, the lowest first.
	Queue int
	// Fold, if not None, says how the field Folded is aggregated.
	Fold   Fold
	Folded int
	// Triggers run for each fact that comes or goes, which is then the only one that is Matched.
	Triggers []Trigger

	number, table int
	rules         []int
	act           func(*Machine, []Word)
}

// Fold is an aggregate of an argument.
type Fold uint8

// The folds.
const (
	None Fold = iota
	First
	Max
	Min
	Sum
)

// Origin is where a rule is written.
type Origin struct {
	Pos  source.Pos
	Text string
}

// Trigger is a rule that consumes nothing.
type Trigger struct {
	*Origin
	Run func(*Machine)
}

// Rule is one that consumes. It is run again for as long as it does, and whenever a predicate that it Uses gains a fact.
type Rule struct {
	Trigger
	Uses []*Predicate
}

// Width returns the words of a row: a head, and then the fields.
func (p *Predicate) Width() int { return 1 + len(p.Fields) }

// The predicates that the world fills.
const (
	neighbor = iota
	edge
	vacant
	neighborCount
	at
	tap
	inputCount
)

// Inputs are their declarations, in that order.
var Inputs = [inputCount]string{
	"route neighbor(node, node, int)", "route edge(node, node)", "vacant(node, int)", "neighborCount(node, int)", "at(node, int, int, int)", "linear tap(node)",
}

// NameIn returns the name in a declaration.
func NameIn(declaration string) string {
	head, _, _ := strings.Cut(declaration, "(")
	return head[strings.LastIndex(head, " ")+1:]
}

// Signature returns such as hops(node, int).
func (p *Predicate) Signature() string {
	parts := []string{"node"}
	for _, t := range p.Fields {
		parts = append(parts, t.String())
	}
	return p.Name + "(" + strings.Join(parts, ", ") + ")"
}

// Check says why a predicate with a name of the system's cannot be that one, if it cannot.
func (p *Predicate) Check() error {
	var forms []string
	for _, form := range slices.Concat(Inputs[:], ActionForms()) {
		if name := NameIn(form); !strings.EqualFold(name, p.Name) {
			continue
		} else if strings.HasSuffix(strings.ToLower(form), strings.ToLower(p.Signature())) && p.Fold == None && (!p.IsLinear || name == "tap" || actions[form] != nil) {
			return nil
		}
		forms = append(forms, form)
	}
	if forms == nil {
		return nil
	}
	return fmt.Errorf("%s is the system's, which has it as %s", p.Name, strings.Join(forms, " or "))
}

// Link numbers the predicates, which must have passed Check, and finds the system's.
func (p *Program) Link() {
	p.tables = 0
	for i, q := range p.Predicates {
		q.number, p.queues = i, max(p.queues, q.Queue+1)
		for form, act := range actions {
			if strings.EqualFold(form, q.Signature()) {
				q.IsAction, q.act = true, act
			}
		}
		if input := slices.IndexFunc(Inputs[:], func(form string) bool { return strings.EqualFold(NameIn(form), q.Name) }); input >= 0 {
			p.inputs[input], q.IsAction = q, false
		}
		if q.table = p.tables; !q.IsAction {
			p.tables += map[bool]int{true: 1, false: 2}[q.IsLinear] // a persistent one has its supports too
		}
	}
	for i, r := range p.Rules {
		for _, q := range r.Uses {
			q.rules = append(q.rules, i)
		}
	}
}

// Text returns a fact as a program would write it.
func (p *Program) Text(q *Predicate, home Word, args []Word) string {
	parts := []string{p.Heap.Text(Type{Kind: Node}, home)}
	for i, t := range q.Fields {
		parts = append(parts, p.Heap.Text(t, args[i]))
	}
	return map[bool]string{false: "!"}[q.IsLinear] + q.Name + "(" + strings.Join(parts, ", ") + ")"
}
