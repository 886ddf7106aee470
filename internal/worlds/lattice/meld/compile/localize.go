package compile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// localize compiles a rule whose body spans modules, as a sequence of local rules.
//
// The body's route facts join its homes into a tree. A match travels over that tree, one link at a
// time. At each stop a local rule joins that module's facts, and sends all variables on to the next
// stop in a hidden fact. The last stop derives the head. Persistent facts are matched on the way
// out, and linear facts afterwards, so that none is consumed before the others are known to be there.
func (c *compiler) localize(r *rule) {
	c.warnOfSplitConsumption(r.atoms)
	tests := c.nameArguments(r)
	path := c.spanningTree(r.atoms)
	path.visitAllAtoms()
	path.moveToWhereHeadRuns(c.homesOf(r.head))

	for i := range path.stops {
		stop := &path.stops[i]
		stop.Origin = r.Origin
		stop.tests = tests
		if i < len(path.stops)-1 {
			tests = c.connectStops(stop, &path.stops[i+1])
		} else {
			stop.head = r.head
			stop.selector = r.selector
		}
		c.compileLocalRule(stop)
	}
}

// A traversal is the way that a match takes over the tree of a body's homes. Homes are variables' names.
type traversal struct {
	atoms []atom
	// parents holds each home's parent, which is "" for the root.
	parents map[string]string
	// preorder lists the homes, each before its children.
	preorder []string
	// stops holds the local rule for each visit of a home, in order.
	stops []rule
}

// spanningTree finds a home from which route facts lead to all others. It tries the last home first.
func (c *compiler) spanningTree(atoms []atom) *traversal {
	var unreached int
	for i, root := range slices.Backward(atoms) {
		if slices.ContainsFunc(atoms[:i], func(a atom) bool { return a.home == root.home }) {
			continue
		}
		t := &traversal{atoms: atoms, parents: map[string]string{}}
		t.addSubtree(root.home, "")
		unreached = slices.IndexFunc(atoms, func(a atom) bool { return !slices.Contains(t.preorder, a.home) })
		if unreached < 0 {
			t.stops = []rule{{home: root.home}}
			return t
		}
	}
	c.fail(atoms[unreached].at, "the body is not local: this fact is at %s, and no route fact leads there from %s; "+
		"add one, such as !neighbor(%[2]s, %[1]s, _)", atoms[unreached].home, atoms[0].home)
	return nil
}

// isRouteBetween reports whether the atom is a route fact at one home that names another.
func (a *atom) isRouteBetween(from, to string) bool {
	namesTarget := func(arg *syntax.Node) bool { return arg.Kind == syntax.Variable && arg.Text == to }
	return a.isRoute && a.home == from && slices.ContainsFunc(a.args, namesTarget)
}

// addSubtree adds a home to the tree, and then, depth first, the new homes to which its routes lead.
func (t *traversal) addSubtree(home, parent string) {
	t.parents[home] = parent
	t.preorder = append(t.preorder, home)
	for _, route := range t.atoms {
		for _, other := range t.atoms {
			if _, isInTree := t.parents[other.home]; !isInTree && route.isRouteBetween(home, other.home) {
				t.addSubtree(other.home, home)
			}
		}
	}
}

func (t *traversal) lastStop() *rule { return &t.stops[len(t.stops)-1] }

// moveTo adds a stop for each link on the way to a home. It goes up until the home lies below it.
func (t *traversal) moveTo(home string) {
	for t.lastStop().home != home {
		here := t.lastStop().home
		next := t.parents[here]
		for ancestor := home; ancestor != ""; ancestor = t.parents[ancestor] {
			if t.parents[ancestor] == here {
				next = ancestor
			}
		}
		t.stops = append(t.stops, rule{home: next})
	}
}

// visitAllAtoms adds the stops that match the persistent facts and routes, and then those for the linear facts.
func (t *traversal) visitAllAtoms() {
	earlyAtoms := map[string][]atom{}
	lateAtoms := map[string][]atom{}
	for _, a := range t.atoms {
		if a.IsLinear && !a.isRoute {
			lateAtoms[a.home] = append(lateAtoms[a.home], a)
		} else {
			earlyAtoms[a.home] = append(earlyAtoms[a.home], a)
		}
	}

	for _, home := range t.preorder {
		t.moveTo(home)
		t.lastStop().atoms = append(t.lastStop().atoms, earlyAtoms[home]...)
	}
	for _, home := range slices.Backward(t.preorder) {
		if len(lateAtoms[home]) > 0 {
			t.moveTo(home)
			t.lastStop().atoms = append(t.lastStop().atoms, lateAtoms[home]...)
		}
	}
}

// moveToWhereHeadRuns goes up until all the head's homes are within one link. If the head has a
// comprehension, it then goes to the home of the facts that this matches.
func (t *traversal) moveToWhereHeadRuns(derivedHomes, matchedHomes []*syntax.Node) {
	isOutOfReach := func(home *syntax.Node) bool {
		here := t.lastStop().home
		hasRoute := slices.ContainsFunc(t.atoms, func(a atom) bool { return a.isRouteBetween(here, home.Text) })
		return home.Text != here && home.Text != t.parents[here] && !hasRoute
	}
	for t.parents[t.lastStop().home] != "" && slices.ContainsFunc(derivedHomes, isOutOfReach) {
		t.moveTo(t.parents[t.lastStop().home])
	}
	if matchedHomes != nil && slices.Contains(t.preorder, matchedHomes[0].Text) {
		t.moveTo(matchedHomes[0].Text)
	}
}

func (c *compiler) warnOfSplitConsumption(atoms []atom) {
	consumed := slices.DeleteFunc(slices.Clone(atoms), func(a atom) bool { return !a.isConsumed })
	elsewhere := slices.IndexFunc(consumed, func(a atom) bool { return a.home != consumed[0].home })
	if elsewhere >= 0 {
		c.faults.Warn(consumed[elsewhere].at, "this rule consumes on two modules, one after the other, "+
			"so one may give up its fact and the other never match; send a request instead")
	}
}

// nameArguments replaces every argument that is not constant by a variable, so that a stop binds
// the same variables whichever atom triggers it. It returns the rule's tests, with those for the
// replaced arguments.
func (c *compiler) nameArguments(r *rule) []*syntax.Node {
	isNotConstant := func(n *syntax.Node) bool { return n.Kind == syntax.Variable || canFail(n) }
	for i := range r.atoms {
		args := slices.Clone(r.atoms[i].args)
		for j, arg := range args {
			replacement, test := equate(c.freshName("#"), arg)
			if arg.Text == wildcard {
				args[j] = replacement
			} else if arg.Kind != syntax.Variable && arg.Find(isNotConstant) != nil {
				args[j] = replacement
				r.tests = append(r.tests, test)
			}
		}
		r.atoms[i].args = args
	}
	return r.tests
}

// connectStops makes one stop derive a hidden fact with its variables, and the next stop match that
// fact. It returns the tests that the first stop cannot run yet.
func (c *compiler) connectStops(from, to *rule) (laterTests []*syntax.Node) {
	// This trial only finds out which variables the stop binds, and which tests it runs.
	trial := c.ruleScope(from.home).match(&from.body, noTrigger, false)
	hidden := c.addHiddenPredicate(from)

	fact := newNode(syntax.Call, hidden.Name, from.Pos, newNode(syntax.Variable, to.home, from.Pos))
	bySlot := func(a, b string) int { return trial.variables[a].slot - trial.variables[b].slot }
	for _, name := range slices.SortedFunc(maps.Keys(trial.variables), bySlot) {
		if name != to.home && name != selfVariable && !strings.HasPrefix(name, temporaryPrefix) {
			hidden.Fields = append(hidden.Fields, trial.variables[name].Type)
			fact.Args = append(fact.Args, newNode(syntax.Variable, name, from.Pos))
		}
	}

	from.head = []*syntax.Node{fact}
	from.tests = slices.DeleteFunc(slices.Clone(from.tests), func(test *syntax.Node) bool {
		return slices.Contains(trial.pendingTests, test)
	})
	received := atom{predicate: hidden, at: fact.Field, home: to.home, args: fact.Args[1:], isConsumed: hidden.IsLinear}
	to.atoms = slices.Insert(to.atoms, 0, received)
	return trial.pendingTests
}

// addHiddenPredicate adds the predicate that a stop sends on. It is linear if the stop consumes facts.
func (c *compiler) addHiddenPredicate(stop *rule) *predicate {
	name := fmt.Sprintf("line%d-%d", stop.Pos.Line, len(c.out.Predicates))
	for c.predicates[name] != nil {
		name += "?"
	}
	hidden := &vm.Predicate{Name: name, IsHidden: true, IsLinear: stop.consumes(), Queue: normalQueue}
	return c.addPredicate(name, &predicate{Predicate: hidden, hasMarkWarning: true})
}
