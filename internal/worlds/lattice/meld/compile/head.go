package compile

import (
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

type effect func(*vm.Machine)

// A site is where a head is derived.
type site struct {
	// home is the variable of the module that runs it.
	home string
	// isAxiom says that every module runs it, so a fact for a certain module is left to that one.
	isAxiom bool
}

func (s *scope) head(items []*syntax.Node, at site) effect {
	var effects []effect
	for _, n := range items {
		switch {
		case n.Kind == syntax.Comprehension || n.Kind == syntax.Aggregate:
			effects = append(effects, s.gather(n, at.home))
		case n.Kind == syntax.Choice:
			test, ways := s.typed(n.Args[0], boolType, "a test"), [...]effect{s.head(n.Parts[1], at), s.head(n.Parts[0], at)}
			effects = append(effects, func(m *vm.Machine) { ways[test.get(m)](m) })
		case s.find(n) != nil || !slices.Contains(scheduling, strings.ToLower(n.Text)):
			effects = append(effects, s.derive(n, at))
		}
	}
	if len(effects) == 1 {
		return effects[0]
	}
	return func(m *vm.Machine) {
		for _, e := range effects {
			e(m)
		}
	}
}

func (s *scope) derive(n *syntax.Node, at site) effect {
	p := s.predicateOf(n)
	args := s.arguments(n, append([]vm.Type{nodeType}, p.Fields...))
	isForOne := at.isAxiom && args[0].isFixed
	return func(m *vm.Machine) {
		top := len(m.Stack)
		if push(m, args); !isForOne || m.Stack[top] == m.Self {
			m.Derive(p.Predicate, m.Stack[top], m.Stack[top+1:], n.Delay)
		}
		m.Stack = m.Stack[:top]
	}
}

// A total is one of an aggregate's results so far.
type total struct {
	variable
	start, next, end value
}

// gather compiles a comprehension or an aggregate. What it derives is never taken back, since its matches may have changed by then.
func (s *scope) gather(n *syntax.Node, home string) effect {
	b := s.bodyOf(n.Parts[0], home)
	for _, a := range b.atoms {
		if v := s.variables[a.home]; !s.isBound(a.home) || v.slot != s.variables[home].slot {
			s.fail(a.at, "matching is local, so this fact must be at %s, where the rule runs", strings.Replace(home, self, "@host", 1))
		}
	}
	x, after := s.inner().match(&b, -1, false), s.inner()
	x.finish()
	totals := make([]total, len(n.Args))
	for i, fold := range n.Args {
		totals[i] = x.totalOf(fold, s)
		after.variables[fold.Args[0].Text] = totals[i].variable
	}
	update := func(m *vm.Machine, part func(*total) value) {
		for i := range totals {
			w := part(&totals[i]).get(m)
			m.Stack[totals[i].slot] = w
		}
	}
	each, last := x.head(n.Parts[1], site{home: home}), after.head(slices.Concat(n.Parts[2:]...), site{home: home})
	all := x.ending(func(m *vm.Machine) int {
		loop := x.consume(m)
		update(m, func(t *total) value { return t.next })
		each(m)
		return loop
	})
	return func(m *vm.Machine) {
		if m.Sign > 0 {
			update(m, func(t *total) value { return t.start })
			all(m)
			update(m, func(t *total) value { return t.end })
			last(m)
		}
	}
}

func (x *matcher) totalOf(fold *syntax.Node, outer *scope) (t total) {
	name, heap := strings.ToLower(fold.Text), &x.out.Heap
	if len(fold.Args) == 2 {
		return x.customTotal(fold, outer)
	}
	own := fixed(intType, 1)
	if name != "count" {
		own = x.expression(fold.Args[0])
	}
	t.variable = variable{own.Type, x.reserve(1)}
	t.start, t.end = fixed(own.Type, 0), t.value()
	switch side := map[string]int{"min": 1, "max": -1}[name]; {
	case name == "collect":
		t.Type, t.next = listOf(own.Type), binary(own.Type, own, t.value(), heap.Cons)
		t.end = unary(t.Type, t.value(), func(m *vm.Machine, list vm.Word) vm.Word {
			return builtins["lreverse"].run(operands{Machine: m, a: list})
		})
	case name != "count" && name != "sum" && side == 0:
		x.fail(fold.Field, "unknown aggregate %s%s", source.Quote(fold.Text), source.Choices(name, strings.Fields("count sum min max collect custom")))
	case own.Kind > vm.Float:
		x.fail(fold.Field, "%s is of int or float, and this is %v", name, own.Type)
	case side == 0:
		t.next = binary(own.Type, t.value(), own, vm.Arithmetic('+', own.Kind))
	default:
		t.start = fixed(own.Type, [...]vm.Word{vm.OfInt(int32(side*math.MaxInt32 + min(side, 0))), vm.OfFloat(math.Inf(side))}[own.Kind])
		t.next = choose(binary(boolType, own, t.value(), heap.Comparison(map[int]string{1: "<", -1: ">"}[side], own.Type)), own, t.value())
	}
	return t
}

// customTotal folds with a function of the total so far and the next value.
func (x *matcher) customTotal(fold *syntax.Node, outer *scope) (t total) {
	t.start = outer.expression(fold.Args[1])
	if f := x.functions[strings.ToLower(fold.Text)]; f != nil && f.Result != nil {
		t.start = outer.typed(fold.Args[1], f.body.Type, "the start")
	}
	sofar, _ := standIn("#", fold)
	t.variable = variable{t.start.Type, x.bind(sofar.Text, t.start.Type)}
	t.next, t.end = x.typed(&syntax.Node{Kind: syntax.Call, Field: fold.Field, Args: []*syntax.Node{sofar, fold.Args[0]}}, t.Type, "the result of "+fold.Text), t.value()
	return t
}
