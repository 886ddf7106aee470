package compile

import (
	"fmt"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// A step goes on with a match. It returns the depth, among the machine's Matched, of the loop that is to try its next fact.
type step func(*vm.Machine) int

const (
	innermost = math.MaxInt
	noLoop    = -1
)

// An atom is a fact to match.
type atom struct {
	*predicate
	at   source.Field
	home string // a variable
	args []*syntax.Node
	// isConsumed is false for a persistent fact, and for a linear one that is only read.
	isConsumed bool
}

// A body is the conditions of a rule, or of a comprehension.
type body struct {
	atoms []atom
	tests []*syntax.Node
}

func (b *body) consumes() bool {
	return slices.ContainsFunc(b.atoms, func(a atom) bool { return a.isConsumed })
}

// standIn returns a variable that no program can name, and the test that it is equal to an argument.
func standIn(prefix string, arg *syntax.Node) (variable, test *syntax.Node) {
	variable = &syntax.Node{Kind: syntax.Variable, Field: source.Field{Text: fmt.Sprintf("#%s%p", prefix, arg), Pos: arg.Pos}}
	return variable, &syntax.Node{Kind: syntax.Operation, Field: source.Field{Text: "=", Pos: arg.Pos}, Args: []*syntax.Node{variable, arg}}
}

// bodyOf sorts items into facts and tests. A fact whose home is no named variable is at the first that is, or else at the one given.
func (c *compiler) bodyOf(items []*syntax.Node, home string) (b body) {
	isNamed := func(n *syntax.Node) bool { return n.Kind == syntax.Variable && n.Text != "_" }
	if i := slices.IndexFunc(items, func(n *syntax.Node) bool { return c.find(n) != nil && len(n.Args) > 0 && isNamed(n.Args[0]) }); i >= 0 {
		home = items[i].Args[0].Text
	}
	for _, n := range items {
		if n.Kind != syntax.Call || n.Mark == "" && c.find(n) == nil && c.isFunction(n.Text) {
			b.tests = append(b.tests, n)
			continue
		}
		a := atom{predicate: c.predicateOf(n), at: n.Field, home: home}
		if a.args, a.isConsumed = n.Args[1:], a.IsLinear && n.Mark != "$"; a.IsAction || n.Delay != 0 {
			c.fail(n.Field, "an action, or a delay, belongs in the head of a rule")
		} else if isNamed(n.Args[0]) {
			a.home = n.Args[0].Text
		} else if n.Args[0].Text != "_" {
			own, test := standIn("", n.Args[0])
			own.Text, b.tests = home, append(b.tests, test)
		}
		b.atoms = append(b.atoms, a)
	}
	return b
}

// A matcher is a body that is being compiled into steps.
type matcher struct {
	*scope
	waiting []*syntax.Node
	// links each take the step that follows, and return their own.
	links    []func(step) step
	consumed []int // which of the facts, in the order of matching
	count    int
	shuffles bool
}

func (x *matcher) ending(last step) step {
	for _, link := range slices.Backward(x.links) {
		last = link(last)
	}
	return last
}

// consume uses up the facts of a match, and returns the loop that must move on.
func (x *matcher) consume(m *vm.Machine) (loop int) {
	loop = innermost
	for _, i := range x.consumed {
		depth := len(m.Matched) - x.count + i
		m.Consume(m.Matched[depth])
		loop = min(loop, depth)
	}
	return loop
}

func (x *matcher) require(holds func(*vm.Machine) bool) {
	x.links = append(x.links, func(next step) step {
		return func(m *vm.Machine) int {
			if holds(m) {
				return next(m)
			}
			return innermost
		}
	})
}

func (x *matcher) assign(name string, v value) variable {
	slot := x.bind(name, v.Type)
	x.require(func(m *vm.Machine) bool {
		w := v.get(m)
		m.Stack[slot] = w
		return true
	})
	return variable{v.Type, slot}
}

// isPattern reports whether an expression can be matched against a value, which binds its variables.
func (x *matcher) isPattern(n *syntax.Node) bool {
	isSequence := n != nil && (n.Kind == syntax.List || n.Kind == syntax.Tuple)
	return n == nil || n.Kind == syntax.Variable || x.knows(n) || isSequence && !slices.ContainsFunc(n.Args, func(arg *syntax.Node) bool { return !x.isPattern(arg) })
}

func (x *matcher) destructure(n *syntax.Node, v value) {
	heap := &x.out.Heap
	switch {
	case n == nil:
		x.require(func(m *vm.Machine) bool { return v.get(m) == 0 })
	case x.knows(n):
		a, b := x.alike(n, v, x.expression(n))
		x.require(func(m *vm.Machine) bool { return a.get(m) == b.get(m) })
	case n.Kind == syntax.Variable:
		x.assign(n.Text, v)
	case n.Kind == syntax.List && (v.Kind != vm.List || v.Parts == nil), n.Kind == syntax.Tuple && (v.Kind != vm.Tuple || len(v.Parts) != len(n.Args)):
		x.fail(n.Field, "this pattern does not fit %v", v.Type)
	default:
		for i, item := range n.Args {
			rest := x.assign("_", v).value()
			if n.Kind == syntax.List && i == len(n.Args)-1 {
				x.destructure(item, rest)
				break
			}
			part := func(t vm.Type, which int) value {
				return unary(t, rest, func(_ *vm.Machine, w vm.Word) vm.Word {
					head, tail := heap.Split(w)
					return [...]vm.Word{head, tail}[which]
				})
			}
			x.require(func(m *vm.Machine) bool { return rest.get(m) != 0 })
			x.destructure(item, part(v.Parts[min(i, len(v.Parts)-1)], 0))
			v = part(v.Type, 1)
		}
	}
}

// canFail finds what must wait for all the facts, since those may be there to guard it.
func canFail(n *syntax.Node) bool {
	return n.Kind == syntax.Operation && (n.Text == "/" || n.Text == "%") || n.Kind == syntax.Call && n.Text != "node2int"
}

// settle adds the waiting tests whose variables are bound, in their order, and the assignments that bind more.
func (x *matcher) settle(isLast bool) {
	for i := 0; i < len(x.waiting); i++ {
		n := x.waiting[i]
		switch isEquation := n.Kind == syntax.Operation && n.Text == "="; {
		case !isLast && n.Find(canFail) != nil:
			continue
		case x.knows(n):
			test := x.typed(n, boolType, "a test")
			x.require(func(m *vm.Machine) bool { return test.get(m) != 0 })
		case isEquation && x.knows(n.Args[1]) && x.isPattern(n.Args[0]):
			x.destructure(n.Args[0], x.expression(n.Args[1]))
		case isEquation && x.knows(n.Args[0]) && x.isPattern(n.Args[1]):
			x.destructure(n.Args[1], x.expression(n.Args[0]))
		default:
			continue
		}
		x.waiting, i = slices.Delete(x.waiting, i, i+1), -1
	}
}

// finish refuses the tests that can never be run.
func (x *matcher) finish() {
	x.settle(true)
	for _, n := range x.waiting {
		if n.Kind == syntax.Operation && n.Text == "=" && n.Args[0].Kind == syntax.Variable && !x.knows(n.Args[1]) {
			n = n.Args[1] // the variable on the left is not at fault
		}
		x.expression(n)
	}
}

// A pair is a field of a row, and a slot.
type pair struct{ field, slot int }

// A filter reads the rows of an atom.
type filter struct{ same, bound []pair }

func (f *filter) admits(m *vm.Machine, row []vm.Word) bool {
	for _, p := range f.same {
		if row[p.field] != m.Stack[p.slot] {
			return false
		}
	}
	for _, p := range f.bound {
		m.Stack[p.slot] = row[p.field]
	}
	return true
}

func (x *matcher) filterOf(a *atom) (f filter) {
	var rest []int
	for i, arg := range a.args {
		if what := fmt.Sprintf("argument %d of %s", i+2, a.Name); !x.knows(arg) || arg.Find(canFail) != nil {
			rest = append(rest, i)
		} else if v := x.typed(arg, a.Fields[i], what); arg.Kind == syntax.Variable && x.variables[arg.Text].Kind == v.Kind {
			f.same = append(f.same, pair{1 + i, x.variables[arg.Text].slot})
		} else {
			f.same = append(f.same, pair{1 + i, x.assign("_", v).slot})
		}
	}
	for _, i := range rest {
		arg := a.args[i]
		if arg.Kind != syntax.Variable || x.isBound(arg.Text) {
			var test *syntax.Node
			arg, test = standIn("#", arg)
			x.waiting = append(x.waiting, test)
		}
		f.bound = append(f.bound, pair{1 + i, x.bind(arg.Text, a.Fields[i])})
	}
	if a.isConsumed {
		x.consumed = append(x.consumed, x.count)
	}
	x.count++
	return f
}

// hold keeps a linear fact from being matched twice, for the rest of the match.
func hold(m *vm.Machine, row []vm.Word, next step) int {
	if row[0] != vm.Present {
		return innermost
	}
	row[0] = vm.Held
	loop := next(m)
	if row[0] == vm.Held {
		row[0] = vm.Present
	}
	return loop
}

// first matches an atom with the fact that has triggered the rule.
func (x *matcher) first(a *atom) {
	f := x.filterOf(a)
	x.links = append(x.links, func(next step) step {
		return func(m *vm.Machine) int {
			if row := m.Rows(a.Predicate)[m.Matched[0].Row:]; !f.admits(m, row) {
				return noLoop
			} else if a.IsLinear {
				return hold(m, row, next)
			}
			return next(m)
		}
	})
}

// loop matches an atom with each stored fact, or each but the one that has triggered the rule.
func (x *matcher) loop(a *atom, skipsTrigger bool) {
	f, p, shuffles := x.filterOf(a), a.Predicate, x.shuffles
	x.links = append(x.links, func(next step) step {
		return func(m *vm.Machine) int {
			rows, width, depth, at, loop := m.Rows(p), p.Width(), len(m.Matched), 0, innermost
			if shuffles && len(rows) > width {
				at = width * m.Rand().IntN(len(rows)/width)
			}
			m.Matched = append(m.Matched, vm.Match{Predicate: p})
			for left := len(rows); left > 0 && loop >= depth; left, at = left-width, at+width {
				if m.Spend(1); at == len(rows) {
					at = 0
				}
				if m.Matched[depth].Row = at; skipsTrigger && at == m.Matched[0].Row || !f.admits(m, rows[at:]) {
					continue
				} else if p.IsLinear {
					loop = hold(m, rows[at:], next)
				} else {
					loop = next(m)
				}
			}
			if m.Matched = m.Matched[:depth]; loop >= depth {
				return innermost
			}
			return loop
		}
	})
}

// match compiles a body, beginning with the atom that triggers it unless that is -1.
// Of two atoms with the trigger's predicate, the earlier leaves the trigger out, so that each match is found once.
func (s *scope) match(b *body, trigger int, shuffles bool) *matcher {
	x := &matcher{scope: s, waiting: slices.Clone(b.tests), shuffles: shuffles}
	if trigger >= 0 {
		x.first(&b.atoms[trigger])
	}
	for i := range b.atoms {
		if i != trigger {
			if x.count > 0 { // an assignment that comes first would choose a variable's type
				x.settle(false)
			}
			x.loop(&b.atoms[i], i < trigger && b.atoms[i].predicate == b.atoms[trigger].predicate)
		}
	}
	x.settle(false)
	return x
}
