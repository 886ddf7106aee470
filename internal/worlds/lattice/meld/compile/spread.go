package compile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// A tour is the way that a match takes through the homes of a body, along its route facts.
type tour struct {
	atoms   []atom
	parents map[string]string
	order   []string // each before those that it leads to
	stops   []part
}

func (a *atom) names(variable string) bool {
	return slices.ContainsFunc(a.args, func(arg *syntax.Node) bool { return arg.Kind == syntax.Variable && arg.Text == variable })
}

func (t *tour) explore(home, parent string) {
	t.parents[home], t.order = parent, append(t.order, home)
	for _, a := range t.atoms {
		for _, other := range t.atoms {
			if _, isSeen := t.parents[other.home]; a.home == home && a.isRoute && a.names(other.home) && !isSeen {
				t.explore(other.home, home)
			}
		}
	}
}

func (c *compiler) tourOf(atoms []atom) *tour {
	var stray int
	for i, root := range slices.Backward(atoms) {
		if slices.ContainsFunc(atoms[:i], func(a atom) bool { return a.home == root.home }) {
			continue
		}
		t := &tour{atoms: atoms, parents: map[string]string{}}
		t.explore(root.home, "")
		if stray = slices.IndexFunc(atoms, func(a atom) bool { return !slices.Contains(t.order, a.home) }); stray < 0 {
			t.stops = []part{{home: root.home}}
			return t
		}
	}
	c.fail(atoms[stray].at, "the body is not local: this fact is at %s, and no route fact leads there from %s; add one, such as !neighbor(%[2]s, %[1]s, _)", atoms[stray].home, atoms[0].home)
	return nil
}

func (t *tour) last() *part { return &t.stops[len(t.stops)-1] }

// visit goes to a home, one link at a time, and matches some of its atoms there.
func (t *tour) visit(home string, isWanted func(*atom) bool) {
	for t.last().home != home {
		next := t.parents[t.last().home]
		for below := home; below != ""; below = t.parents[below] {
			if t.parents[below] == t.last().home {
				next = below
			}
		}
		t.stops = append(t.stops, part{home: next})
	}
	for _, a := range t.atoms {
		if a.home == home && isWanted(&a) {
			t.last().atoms = append(t.last().atoms, a)
		}
	}
}

// reaches reports whether the last stop can send to a node.
func (t *tour) reaches(n *syntax.Node) bool {
	here := t.last().home
	return n.Text == here || n.Text == t.parents[here] || slices.ContainsFunc(t.atoms, func(a atom) bool { return a.home == here && a.isRoute && a.names(n.Text) })
}

// spread compiles a body that spans modules. Each stop joins its own facts, and sends all variables on in a hidden fact.
// Linear facts come last, so that none is consumed before the persistent ones are known to be there.
func (c *compiler) spread(p *part) {
	c.warnOfSplitConsuming(p.atoms)
	tests := nameArguments(p)
	t := c.tourOf(p.atoms)
	isEarly := func(a *atom) bool { return !a.IsLinear || a.isRoute }
	for _, home := range t.order {
		t.visit(home, isEarly)
	}
	for _, home := range slices.Backward(t.order) {
		if slices.ContainsFunc(p.atoms, func(a atom) bool { return a.home == home && !isEarly(&a) }) {
			t.visit(home, func(a *atom) bool { return !isEarly(a) })
		}
	}
	derived, matched := c.homesOf(p.head)
	none := func(*atom) bool { return false }
	for t.parents[t.last().home] != "" && slices.ContainsFunc(derived, func(n *syntax.Node) bool { return !t.reaches(n) }) {
		t.visit(t.parents[t.last().home], none)
	}
	if matched != nil && slices.Contains(t.order, matched[0].Text) {
		t.visit(matched[0].Text, none)
	}
	for i := range t.stops {
		stop := &t.stops[i]
		if stop.Origin, stop.tests = p.Origin, tests; i == len(t.stops)-1 {
			stop.head, stop.selector = p.head, p.selector
		} else {
			tests = c.relay(stop, &t.stops[i+1])
		}
		c.local(stop)
	}
}

func (c *compiler) warnOfSplitConsuming(atoms []atom) {
	consumed := slices.DeleteFunc(slices.Clone(atoms), func(a atom) bool { return !a.isConsumed })
	if i := slices.IndexFunc(consumed, func(a atom) bool { return a.home != consumed[0].home }); i >= 0 {
		c.faults.Warn(consumed[i].at, "this rule consumes on two modules, one after the other, so one may give up its fact and the other never match; send a request instead")
	}
}

// nameArguments makes a variable of every argument that is not fixed, so that a stop binds the same ones in whatever order it matches.
// It returns the rule's tests, with those for the arguments.
func nameArguments(p *part) []*syntax.Node {
	for i := range p.atoms {
		args := slices.Clone(p.atoms[i].args)
		for j, arg := range args {
			own, test := standIn(fmt.Sprint(i, " ", j, " "), arg)
			if isVariable := func(n *syntax.Node) bool { return n.Kind == syntax.Variable || canFail(n) }; arg.Text == "_" {
				args[j] = own
			} else if arg.Kind != syntax.Variable && arg.Find(isVariable) != nil {
				args[j], p.tests = own, append(p.tests, test)
			}
		}
		p.atoms[i].args = args
	}
	return p.tests
}

// relay makes a stop derive a hidden fact that the next one matches. It returns the tests that are left for later.
func (c *compiler) relay(from, to *part) (left []*syntax.Node) {
	x := c.begin(from.home).match(&from.body, -1, false)
	name := fmt.Sprintf("line%d-%d", from.Pos.Line, len(c.out.Predicates))
	for c.predicates[name] != nil {
		name += "?"
	}
	hidden := c.add(name, &predicate{Predicate: &vm.Predicate{Name: name, IsHidden: true, IsLinear: from.consumes(), Queue: 1}, isWarned: true})
	node := func(kind syntax.Kind, text string) *syntax.Node {
		return &syntax.Node{Kind: kind, Field: source.Field{Text: text, Pos: from.Pos}}
	}
	fact := node(syntax.Call, name)
	fact.Args = []*syntax.Node{node(syntax.Variable, to.home)}
	names := slices.SortedFunc(maps.Keys(x.variables), func(a, b string) int { return x.variables[a].slot - x.variables[b].slot })
	for _, name := range names {
		if name != to.home && name != self && !strings.HasPrefix(name, "##") {
			hidden.Fields, fact.Args = append(hidden.Fields, x.variables[name].Type), append(fact.Args, node(syntax.Variable, name))
		}
	}
	from.head, from.tests = []*syntax.Node{fact}, slices.DeleteFunc(slices.Clone(from.tests), func(n *syntax.Node) bool { return slices.Contains(x.waiting, n) })
	to.atoms = slices.Insert(to.atoms, 0, atom{predicate: hidden, at: fact.Field, home: to.home, args: fact.Args[1:], isConsumed: hidden.IsLinear})
	return x.waiting
}
