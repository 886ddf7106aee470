package compile

import (
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// self is the variable of the running module, where a rule has no name for it.
const self = "#self"

// A part is a rule, or what one module does of a rule that spans several.
type part struct {
	body
	*vm.Origin
	home     string
	head     []*syntax.Node
	selector *syntax.Node
}

func (c *compiler) rule(r *syntax.Rule) {
	p := part{body: c.bodyOf(r.Body, self), Origin: &vm.Origin{Pos: r.Pos, Text: r.Text}, head: r.Head, selector: r.Selector}
	if r.Selector != nil && !p.consumes() {
		c.fail(r.Selector.Field, "a selector picks one match to consume, so its body needs a linear fact")
	} else if p.atoms == nil {
		c.axiom(&p)
		return
	}
	if p.home = p.atoms[0].home; !p.consumes() {
		c.refuseChance(r)
	}
	if slices.ContainsFunc(p.atoms, func(a atom) bool { return a.home != p.home }) {
		c.spread(&p)
	} else {
		c.local(&p)
	}
}

// refuseChance keeps a rule that may have to take a fact back from deriving another one then.
func (c *compiler) refuseChance(r *syntax.Rule) {
	lasting := slices.DeleteFunc(slices.Clone(r.Head), func(n *syntax.Node) bool {
		p := c.find(n)
		return p == nil || p.IsLinear || p.IsAction
	})
	for _, n := range slices.Concat(lasting, r.Body) {
		if found := n.Find(func(n *syntax.Node) bool { return n.Kind == syntax.Call && strings.EqualFold(n.Text, random) }); found != nil && len(lasting) > 0 {
			c.fail(found.Field, "a persistent rule must derive the same when it is run to retract; draw the number in an axiom, or in a rule that consumes a fact")
		}
	}
}

// homesOf lists the homes in a head, and those of its comprehensions' matches.
func (c *compiler) homesOf(head []*syntax.Node) (derived, matched []*syntax.Node) {
	for _, n := range head {
		switch {
		case n.Kind == syntax.Call && len(n.Args) > 0:
			derived = append(derived, n.Args[0])
		case n.Kind == syntax.Choice:
			d, m := c.homesOf(slices.Concat(n.Parts...))
			derived, matched = append(derived, d...), append(matched, m...)
		case n.Parts != nil:
			m, _ := c.homesOf(slices.DeleteFunc(slices.Clone(n.Parts[0]), func(n *syntax.Node) bool { return c.find(n) == nil }))
			matched = append(matched, m...)
		}
	}
	return derived, matched
}

// begin returns a scope in which some variables are the running module.
func (c *compiler) begin(homes ...string) *scope {
	s := c.newScope()
	s.bind(self, nodeType)
	for _, home := range homes {
		s.variables[home] = s.variables[self]
	}
	delete(s.variables, "_")
	return s
}

func (s *scope) trigger(o *vm.Origin, run step) vm.Trigger {
	return vm.Trigger{Origin: o, Run: func(m *vm.Machine) {
		m.Stack = slices.Grow(m.Stack[:0], *s.size)[:*s.size]
		m.Stack[0] = m.Self
		run(m)
	}}
}

func (c *compiler) axiom(p *part) {
	var homes []string
	derived, matched := c.homesOf(p.head)
	for _, n := range slices.Concat(derived, matched) {
		if n.Kind == syntax.Variable && n.Text == "_" {
			n.Text = self
		} else if n.Kind == syntax.Variable {
			homes = append(homes, n.Text)
		}
	}
	x := c.begin(homes...).match(&p.body, -1, false)
	x.finish()
	derive := x.head(p.head, site{home: self, isAxiom: true})
	c.out.Axioms = append(c.out.Axioms, x.trigger(p.Origin, x.ending(func(m *vm.Machine) int {
		derive(m)
		return noLoop
	})))
}

// local compiles a rule whose facts are on one module.
func (c *compiler) local(p *part) {
	if p.consumes() {
		c.consuming(p)
		return
	}
	readsLinear := slices.ContainsFunc(p.atoms, func(a atom) bool { return a.IsLinear }) // which leave without a trace, so nothing can be taken back
	for i, a := range p.atoms {
		x := c.begin(p.home).match(&p.body, i, false)
		x.finish()
		derive := x.head(p.head, site{home: p.home})
		a.Triggers = append(a.Triggers, x.trigger(p.Origin, x.ending(func(m *vm.Machine) int {
			if m.Sign > 0 || !readsLinear {
				derive(m)
			}
			return innermost
		})))
	}
}

func (c *compiler) consuming(p *part) {
	x := c.begin(p.home).match(&p.body, -1, true)
	x.finish()
	derive := x.head(p.head, site{home: p.home})
	fire := func(m *vm.Machine) int {
		x.consume(m)
		derive(m)
		return noLoop
	}
	run := x.ending(fire)
	if p.selector != nil {
		run = x.selecting(p.selector, fire)
	}
	r := vm.Rule{Trigger: x.trigger(p.Origin, run)}
	for _, a := range p.atoms {
		r.Uses = append(r.Uses, a.Predicate)
	}
	c.out.Rules = append(c.out.Rules, r)
}

// selecting goes through all matches, keeps the variables and the rows of the best, and fires that.
func (x *matcher) selecting(selector *syntax.Node, fire step) step {
	key := fixed(intType, 0)
	if selector.Args != nil {
		key = x.expression(selector.Args[0])
	}
	beats := x.out.Heap.Comparison(map[string]string{"min": "<", "max": ">"}[selector.Text], key.Type)
	variables := *x.size
	count, best, saved, rows := x.reserve(1), x.reserve(1), x.reserve(variables), x.reserve(x.count)
	survey := x.ending(func(m *vm.Machine) int {
		own := key.get(m)
		if m.Stack[count]++; m.Stack[count] == 1 || beats(own, m.Stack[best]) != 0 || selector.Text == "random" && m.Rand().IntN(int(m.Stack[count])) == 0 {
			m.Stack[best] = own
			copy(m.Stack[saved:], m.Stack[:variables])
			for i, fact := range m.Matched {
				m.Stack[rows+i] = vm.Word(fact.Row)
			}
		}
		return innermost
	})
	return func(m *vm.Machine) int {
		m.Stack[count] = 0
		if survey(m); m.Stack[count] == 0 {
			return noLoop
		}
		copy(m.Stack, m.Stack[saved:saved+variables])
		m.Matched = m.Matched[:x.count] // the loops have left their predicates there
		for i := range m.Matched {
			m.Matched[i].Row = int(m.Stack[rows+i])
		}
		return fire(m)
	}
}
