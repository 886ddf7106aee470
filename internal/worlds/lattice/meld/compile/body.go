package compile

import (
	"slices"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
)

// An atom is a fact in a body, which stored facts are matched against.
type atom struct {
	*predicate
	at source.Field
	// home is the variable of the module that holds the fact, and args holds the other arguments.
	home string
	args []*syntax.Node
	// isConsumed is false for a persistent fact, and for a linear one that is only read.
	isConsumed bool
}

// A body holds the conditions of a rule or of a comprehension.
type body struct {
	atoms []atom
	// tests holds the other conditions. An equation among them may bind variables.
	tests []*syntax.Node
}

func (b *body) consumes() bool {
	return slices.ContainsFunc(b.atoms, func(a atom) bool { return a.isConsumed })
}

func isNamedVariable(n *syntax.Node) bool { return n.Kind == syntax.Variable && n.Text != wildcard }

// bodyOf sorts items into atoms and tests. A fact whose home is not a named variable is at the
// home of the first fact that has one, or else at defaultHome.
func (c *compiler) bodyOf(items []*syntax.Node, defaultHome string) (b body) {
	for _, n := range items {
		if c.findPredicate(n) != nil && len(n.Args) > 0 && isNamedVariable(n.Args[0]) {
			defaultHome = n.Args[0].Text
			break
		}
	}
	for _, n := range items {
		if c.isTest(n) {
			b.tests = append(b.tests, n)
		} else {
			c.addAtom(&b, n, defaultHome)
		}
	}
	return b
}

// isTest tells a test from a fact, which looks like a call of a function.
func (c *compiler) isTest(n *syntax.Node) bool {
	return n.Kind != syntax.Call || n.Mark == "" && c.findPredicate(n) == nil && c.isFunction(n.Text)
}

// addAtom adds a fact to a body. A home that is an expression, such as @1, becomes a test on defaultHome.
func (c *compiler) addAtom(b *body, n *syntax.Node, defaultHome string) {
	p := c.requirePredicate(n)
	if p.IsAction || n.Delay != 0 {
		c.fail(n.Field, "an action, or a delay, belongs in the head of a rule")
	}
	a := atom{predicate: p, at: n.Field, home: defaultHome, args: n.Args[1:], isConsumed: p.IsLinear && n.Mark != "$"}
	if home := n.Args[0]; isNamedVariable(home) {
		a.home = home.Text
	} else if home.Text != wildcard {
		_, test := equate(defaultHome, home)
		b.tests = append(b.tests, test)
	}
	b.atoms = append(b.atoms, a)
}
