package compile

import (
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// An effect is a compiled head, or one item of it.
type effect func(*vm.Machine)

// A headContext says where a head runs.
type headContext struct {
	// home is the variable of the running module.
	home string
	// isAxiom says that every module runs the head. A fact for one fixed module is then derived by
	// that module alone.
	isAxiom bool
}

// schedulingHints lists the actions that tune Meld's multicore runtime. Here they do nothing.
var schedulingHints = []string{
	"set-priority", "add-priority", "remove-priority", "set-default-priority", "schedule-next",
	"set-cpu", "set-static", "set-moving", "set-affinity", "stop-program",
}

// head compiles the items of a head, which take effect in order.
func (s *scope) head(items []*syntax.Node, context headContext) effect {
	var effects []effect
	for _, n := range items {
		switch {
		case n.Kind == syntax.Comprehension || n.Kind == syntax.Aggregate:
			effects = append(effects, s.comprehension(n, context.home))
		case n.Kind == syntax.Choice:
			effects = append(effects, s.choice(n, context))
		case s.findPredicate(n) != nil || !slices.Contains(schedulingHints, strings.ToLower(n.Text)):
			effects = append(effects, s.derivation(n, context))
		}
	}
	if len(effects) == 1 {
		return effects[0]
	}
	return func(m *vm.Machine) {
		for _, apply := range effects {
			apply(m)
		}
	}
}

// choice compiles "if test then head otherwise head end". The second head is compiled first. That
// decides the order in which undeclared predicates get their tables, on which digests depend.
func (s *scope) choice(n *syntax.Node, context headContext) effect {
	test := s.condition(n.Args[0])
	ifFalse := s.head(n.Parts[1], context)
	ifTrue := s.head(n.Parts[0], context)
	return func(m *vm.Machine) {
		if test.eval(m) != 0 {
			ifTrue(m)
		} else {
			ifFalse(m)
		}
	}
}

// derivation compiles one fact or action of a head.
func (s *scope) derivation(n *syntax.Node, context headContext) effect {
	p := s.requirePredicate(n)
	args := s.arguments(n, append([]vm.Type{nodeType}, p.Fields...))
	isOnlyAtHome := context.isAxiom && args[0].isConstant
	return func(m *vm.Machine) {
		top := len(m.Stack)
		push(m, args)
		if home := m.Stack[top]; !isOnlyAtHome || home == m.Self {
			m.Derive(p.Predicate, home, m.Stack[top+1:], n.Delay)
		}
		m.Stack = m.Stack[:top]
	}
}

// An accumulator holds one result of an aggregate while the matches are visited.
type accumulator struct {
	variable
	// These give its value before the first match, after each match, and at the end.
	initial, next, final value
}

// comprehension compiles a comprehension, or an aggregate, which is one with accumulators and a
// final head. What it derives is never retracted, since its matches may have changed by then.
func (s *scope) comprehension(n *syntax.Node, home string) effect {
	b := s.bodyOf(n.Parts[0], home)
	s.checkIsLocal(&b, home)
	mt := s.inner().match(&b, noTrigger, false)
	mt.finish()

	finalScope := s.inner()
	accumulators := make([]accumulator, len(n.Args))
	for i, fold := range n.Args {
		accumulators[i] = mt.accumulatorOf(fold, s)
		finalScope.variables[fold.Args[0].Text] = accumulators[i].variable
	}
	deriveForMatch := mt.head(n.Parts[1], headContext{home: home})
	deriveAtEnd := finalScope.head(slices.Concat(n.Parts[2:]...), headContext{home: home})

	visitMatches := mt.chainTo(func(m *vm.Machine) int {
		resumeDepth := mt.consume(m)
		for i := range accumulators {
			accumulators[i].set(m, &accumulators[i].next)
		}
		deriveForMatch(m)
		return resumeDepth
	})
	return func(m *vm.Machine) {
		if m.Sign < 0 {
			return
		}
		for i := range accumulators {
			accumulators[i].set(m, &accumulators[i].initial)
		}
		visitMatches(m)
		for i := range accumulators {
			accumulators[i].set(m, &accumulators[i].final)
		}
		deriveAtEnd(m)
	}
}

func (a *accumulator) set(m *vm.Machine, v *value) {
	w := v.eval(m)
	m.Stack[a.slot] = w
}

// checkIsLocal refuses a comprehension that matches facts on another module than home.
func (s *scope) checkIsLocal(b *body, home string) {
	for _, a := range b.atoms {
		if !s.isBound(a.home) || s.variables[a.home].slot != s.variables[home].slot {
			name := strings.Replace(home, selfVariable, "@host", 1)
			s.fail(a.at, "matching is local, so this fact must be at %s, where the rule runs", name)
		}
	}
}

var builtinFolds = []string{"count", "sum", "min", "max", "collect"}

// accumulatorOf compiles one fold of an aggregate. The scope outer is that of the aggregate's rule.
func (mt *matcher) accumulatorOf(fold *syntax.Node, outer *scope) (a accumulator) {
	if hasInitialValue := len(fold.Args) == 2; hasInitialValue {
		return mt.customAccumulator(fold, outer)
	}
	name := strings.ToLower(fold.Text)
	item := literal(intType, 1)
	if name != "count" {
		item = mt.expression(fold.Args[0])
	}
	if !slices.Contains(builtinFolds, name) {
		hint := source.Choices(name, slices.Concat(builtinFolds, []string{"custom"}))
		mt.fail(fold.Field, "unknown aggregate %s%s", source.Quote(fold.Text), hint)
	}
	if name != "collect" && !item.IsNumeric() {
		mt.fail(fold.Field, "%s is of int or float, and this is %v", name, item.Type)
	}

	a.variable = variable{Type: item.Type, slot: mt.reserveSlots(1)}
	soFar := a.value()
	a.initial = literal(item.Type, 0)
	a.final = soFar
	switch name {
	case "collect":
		// Items are put in front, so the list is reversed at the end.
		a.Type = listOf(item.Type)
		a.next = binary(a.Type, item, soFar, mt.out.Heap.Cons)
		a.final.eval = func(m *vm.Machine) vm.Word { return reverseList(builtinCall{Machine: m, a: soFar.eval(m)}) }
	case "count", "sum":
		a.next = binary(item.Type, soFar, item, vm.Arithmetic("+", item.Kind))
	default:
		a.initial = literal(item.Type, worstValue(name, item.Kind))
		isBetter := binary(boolType, item, soFar, mt.out.Heap.Comparison(betterThanSymbols[name], item.Type))
		a.next = conditional(isBetter, item, soFar)
	}
	return a
}

// worstValue returns the result of min or max when there are no matches.
func worstValue(fold string, kind vm.Kind) vm.Word {
	switch {
	case kind == vm.Int && fold == "min":
		return vm.OfInt(math.MaxInt32)
	case kind == vm.Int:
		return vm.OfInt(math.MinInt32)
	case fold == "min":
		return vm.OfFloat(math.Inf(1))
	default:
		return vm.OfFloat(math.Inf(-1))
	}
}

// customAccumulator folds with a function of the result so far and the next value.
func (mt *matcher) customAccumulator(fold *syntax.Node, outer *scope) (a accumulator) {
	a.initial = outer.expression(fold.Args[1])
	if f := mt.functions[strings.ToLower(fold.Text)]; f != nil && !f.isConstant() {
		a.initial = outer.typedExpression(fold.Args[1], f.compiled.Type, "the start")
	}
	soFar := newNode(syntax.Variable, mt.freshName(temporaryPrefix), fold.Pos)
	a.variable = variable{Type: a.initial.Type, slot: mt.bind(soFar.Text, a.initial.Type)}

	call := newNode(syntax.Call, fold.Text, fold.Pos, soFar, fold.Args[0])
	a.next = mt.typedExpression(call, a.Type, "the result of "+fold.Text)
	a.final = a.value()
	return a
}
