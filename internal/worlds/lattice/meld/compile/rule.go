package compile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// A rule is one of the program's, or the part that one module does of a rule that spans several.
type rule struct {
	body
	*vm.Origin
	// home is the variable of the module that runs the rule.
	home string
	head []*syntax.Node
	// selector, if it is set, picks the match that a linear rule fires on.
	selector *syntax.Node
}

// compileRule adds a rule or an axiom to the program.
func (c *compiler) compileRule(parsed *syntax.Rule) {
	r := rule{
		body:     c.bodyOf(parsed.Body, selfVariable),
		Origin:   &vm.Origin{Pos: parsed.Pos, Text: parsed.Text},
		head:     parsed.Head,
		selector: parsed.Selector,
	}
	if r.selector != nil && !r.consumes() {
		c.fail(r.selector.Field, "a selector picks one match to consume, so its body needs a linear fact")
	}
	if r.atoms == nil {
		c.compileAxiom(&r)
		return
	}

	r.home = r.atoms[0].home
	if !r.consumes() {
		c.refuseRandomness(parsed)
	}
	if slices.ContainsFunc(r.atoms, func(a atom) bool { return a.home != r.home }) {
		c.localize(&r)
	} else {
		c.compileLocalRule(&r)
	}
}

// refuseRandomness checks a persistent rule. To retract a fact, the rule must derive the same fact
// again, so no random number may go into one.
func (c *compiler) refuseRandomness(parsed *syntax.Rule) {
	var retractable []*syntax.Node
	for _, n := range parsed.Head {
		if p := c.findPredicate(n); p != nil && !p.IsLinear && !p.IsAction {
			retractable = append(retractable, n)
		}
	}
	if len(retractable) == 0 {
		return
	}
	isRandom := func(n *syntax.Node) bool { return n.Kind == syntax.Call && strings.EqualFold(n.Text, randomFunction) }
	for _, n := range slices.Concat(retractable, parsed.Body) {
		if found := n.Find(isRandom); found != nil {
			c.fail(found.Field, "a persistent rule must derive the same when it is run to retract; "+
				"draw the number in an axiom, or in a rule that consumes a fact")
		}
	}
}

// homesOf returns the homes of the facts that a head derives, and of those that its comprehensions match.
func (c *compiler) homesOf(head []*syntax.Node) (derived, matched []*syntax.Node) {
	for _, n := range head {
		switch {
		case n.Kind == syntax.Call && len(n.Args) > 0:
			derived = append(derived, n.Args[0])
		case n.Kind == syntax.Choice:
			derivedInBranches, matchedInBranches := c.homesOf(slices.Concat(n.Parts...))
			derived = append(derived, derivedInBranches...)
			matched = append(matched, matchedInBranches...)
		case n.Parts != nil:
			for _, item := range n.Parts[0] {
				if c.findPredicate(item) != nil && len(item.Args) > 0 {
					matched = append(matched, item.Args[0])
				}
			}
		}
	}
	return derived, matched
}

// ruleScope returns a scope in which slot 0 is the running module, under each of the given names.
func (c *compiler) ruleScope(homes ...string) *scope {
	s := c.newScope()
	s.bind(selfVariable, nodeType)
	for _, home := range homes {
		s.variables[home] = s.variables[selfVariable]
	}
	delete(s.variables, wildcard)
	return s
}

// code wraps a rule's first step in the setting up of its frame.
func (s *scope) code(origin *vm.Origin, first step) vm.Code {
	return vm.Code{Origin: origin, Run: func(m *vm.Machine) {
		m.Stack = slices.Grow(m.Stack[:0], *s.frameSize)[:*s.frameSize]
		m.Stack[0] = m.Self
		first(m)
	}}
}

// compileAxiom compiles a rule that matches no fact. Every variable that is a home in it means the running module.
func (c *compiler) compileAxiom(r *rule) {
	var homes []string
	for _, home := range slices.Concat(c.homesOf(r.head)) {
		if isNamedVariable(home) {
			homes = append(homes, home.Text)
		} else if home.Kind == syntax.Variable {
			home.Text = selfVariable
		}
	}
	mt := c.ruleScope(homes...).match(&r.body, noTrigger, false)
	mt.finish()
	derive := mt.head(r.head, headContext{home: selfVariable, isAxiom: true})
	first := mt.chainTo(func(m *vm.Machine) int {
		derive(m)
		return stopMatching
	})
	c.out.Axioms = append(c.out.Axioms, vm.Axiom{Code: mt.code(r.Origin, first), Home: onlyHomeOf(r)})
}

// onlyHomeOf returns the id in a plain fact for one module, such as !edge(@1, @2), and otherwise 0.
// Other modules can skip such an axiom, unless it could fail or draw a random number there.
func onlyHomeOf(r *rule) vm.Word {
	if len(r.tests) > 0 || len(r.head) != 1 || r.head[0].Kind != syntax.Call {
		return 0
	}
	args := r.head[0].Args
	mayFail := func(arg *syntax.Node) bool { return arg.Find(canFail) != nil }
	if len(args) == 0 || args[0].Kind != syntax.At || slices.ContainsFunc(args, mayFail) {
		return 0
	}
	id, err := strconv.ParseUint(args[0].Text, 10, 64)
	if err != nil {
		return 0
	}
	return id
}

// compileLocalRule compiles a rule whose facts are all on one module.
func (c *compiler) compileLocalRule(r *rule) {
	if r.consumes() {
		c.compileLinearRule(r)
	} else {
		c.compilePersistentRule(r)
	}
}

// compilePersistentRule compiles a rule once for each of its atoms, as a trigger of that atom's predicate.
func (c *compiler) compilePersistentRule(r *rule) {
	// A linear fact runs no rule when it is consumed, so counts that depend on one could never balance.
	canRetract := !slices.ContainsFunc(r.atoms, func(a atom) bool { return a.IsLinear })
	for i, a := range r.atoms {
		mt := c.ruleScope(r.home).match(&r.body, i, false)
		mt.finish()
		derive := mt.head(r.head, headContext{home: r.home})
		first := mt.chainTo(func(m *vm.Machine) int {
			if m.Sign > 0 || canRetract {
				derive(m)
			}
			return resumeInnermost
		})
		trigger := mt.code(r.Origin, first)
		for _, other := range r.atoms {
			if other.Predicate != a.Predicate {
				trigger.Needs = append(trigger.Needs, other.Predicate)
			}
		}
		a.Triggers = append(a.Triggers, trigger)
	}
}

// compileLinearRule compiles a rule that consumes facts. Each run of it fires on one match at most.
func (c *compiler) compileLinearRule(r *rule) {
	mt := c.ruleScope(r.home).match(&r.body, noTrigger, true)
	mt.finish()
	derive := mt.head(r.head, headContext{home: r.home})
	fire := func(m *vm.Machine) int {
		mt.consume(m)
		derive(m)
		return stopMatching
	}
	first := mt.chainTo(fire)
	if r.selector != nil {
		first = mt.selectBest(r.selector, fire)
	}

	compiled := vm.LinearRule{Code: mt.code(r.Origin, first)}
	// The first loop may draw a random number even if a later one finds nothing.
	compiled.Needs = []*vm.Predicate{r.atoms[0].Predicate}
	for _, a := range r.atoms {
		compiled.Uses = append(compiled.Uses, a.Predicate)
	}
	c.out.LinearRules = append(c.out.LinearRules, compiled)
}

// selectBest returns a step that goes through all matches, and saves the variables and the rows of
// the best so far in extra slots. At the end it restores them, and fires.
func (mt *matcher) selectBest(selector *syntax.Node, fire step) step {
	key := literal(intType, 0)
	if selector.Args != nil {
		key = mt.expression(selector.Args[0])
	}
	isPreferred := mt.preference(selector.Text, key.Type)

	variableCount := *mt.frameSize
	matchCountSlot := mt.reserveSlots(1)
	bestKeySlot := mt.reserveSlots(1)
	savedVariables := mt.reserveSlots(variableCount)
	savedRows := mt.reserveSlots(mt.atomCount)

	findBest := mt.chainTo(func(m *vm.Machine) int {
		candidate := key.eval(m)
		m.Stack[matchCountSlot]++
		matchCount := int(m.Stack[matchCountSlot])
		if matchCount == 1 || isPreferred(m, candidate, m.Stack[bestKeySlot], matchCount) {
			m.Stack[bestKeySlot] = candidate
			copy(m.Stack[savedVariables:], m.Stack[:variableCount])
			for i, fact := range m.Matched {
				m.Stack[savedRows+i] = vm.Word(fact.Row)
			}
		}
		return resumeInnermost
	})
	return func(m *vm.Machine) int {
		m.Stack[matchCountSlot] = 0
		findBest(m)
		if m.Stack[matchCountSlot] == 0 {
			return stopMatching
		}
		copy(m.Stack, m.Stack[savedVariables:savedVariables+variableCount])
		// The loops have left their predicates in the slice's spare capacity.
		m.Matched = m.Matched[:mt.atomCount]
		for i := range m.Matched {
			m.Matched[i].Row = int(m.Stack[savedRows+i])
		}
		return fire(m)
	}
}

// A preference reports whether the latest of matchCount matches should replace the best before it.
type preference func(m *vm.Machine, candidate, best vm.Word, matchCount int) bool

// preference returns the preference of the selector min, max or random.
func (mt *matcher) preference(selector string, keyType vm.Type) preference {
	if selector == "random" {
		// This is reservoir sampling, which makes every match equally likely.
		return func(m *vm.Machine, _, _ vm.Word, matchCount int) bool { return m.Rand().IntN(matchCount) == 0 }
	}
	isBetter := mt.out.Heap.Comparison(betterThanSymbols[selector], keyType)
	return func(_ *vm.Machine, candidate, best vm.Word, _ int) bool { return isBetter(candidate, best) != 0 }
}

// betterThanSymbols holds the comparison by which min and max prefer one value to another.
var betterThanSymbols = map[string]string{"min": "<", "max": ">"}
