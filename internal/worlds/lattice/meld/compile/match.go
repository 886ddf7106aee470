package compile

import (
	"math"
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// A step is one link in the chain that matches a body: a loop over an atom's facts, a test, or at
// the end the head. Each loop has one entry in the machine's Matched, whose index is its depth.
//
// A step returns the depth of the loop that should try its next fact. All deeper loops then end.
// That is how a match that has consumed an outer loop's fact abandons the loops inside it.
type step func(*vm.Machine) (resumeDepth int)

const (
	// resumeInnermost lets the nearest loop go on, whatever its depth.
	resumeInnermost = math.MaxInt
	// stopMatching ends all loops.
	stopMatching = -1
)

// noTrigger stands in place of an atom's index in a body that no single fact triggers.
const noTrigger = -1

// A matcher compiles a body into a chain of steps.
type matcher struct {
	*scope
	// pendingTests holds the tests that are not yet in the chain.
	pendingTests []*syntax.Node
	// links holds the chain in order. Each link is given the step that follows, and returns its own.
	links []func(next step) step
	// atomCount is the number of atoms in the chain. consumedAtoms lists the consumed ones among them.
	atomCount     int
	consumedAtoms []int
	// startsAtRandom makes each loop begin at a random row, so that no fact is always preferred.
	startsAtRandom bool
}

// match compiles a body. It begins with the atom at the index trigger, unless that is noTrigger.
// The other atoms follow in the order of the text, and each test comes as early as it can.
func (s *scope) match(b *body, trigger int, startsAtRandom bool) *matcher {
	mt := &matcher{scope: s, pendingTests: slices.Clone(b.tests), startsAtRandom: startsAtRandom}
	if trigger != noTrigger {
		mt.addTriggerAtom(&b.atoms[trigger])
	}
	for i := range b.atoms {
		if i == trigger {
			continue
		}
		// Nothing comes before the first atom, as an assignment there would decide a variable's type.
		if mt.atomCount > 0 {
			mt.addReadyTests(false)
		}
		// A match may use the triggering fact in several atoms. Only the first of those finds it.
		skipsTrigger := i < trigger && b.atoms[i].predicate == b.atoms[trigger].predicate
		mt.addLoop(&b.atoms[i], skipsTrigger)
	}
	mt.addReadyTests(false)
	return mt
}

// finish adds the remaining tests, and refuses any whose variables are never bound.
func (mt *matcher) finish() {
	mt.addReadyTests(true)
	for _, test := range mt.pendingTests {
		if isEquation(test) && test.Args[0].Kind == syntax.Variable && !mt.canEvaluate(test.Args[1]) {
			// This is an assignment, so the variable on the left is not at fault.
			test = test.Args[1]
		}
		// Compiling the test reports its unbound variable.
		mt.expression(test)
	}
}

// chainTo returns the first step of the chain, which runs last for every match.
func (mt *matcher) chainTo(last step) step {
	for _, link := range slices.Backward(mt.links) {
		last = link(last)
	}
	return last
}

// consume uses up the linear facts of a complete match. It returns the depth of the outermost of their loops.
func (mt *matcher) consume(m *vm.Machine) (resumeDepth int) {
	resumeDepth = resumeInnermost
	// A comprehension's matches come after those of its rule.
	firstDepth := len(m.Matched) - mt.atomCount
	for _, atomIndex := range mt.consumedAtoms {
		m.Consume(m.Matched[firstDepth+atomIndex])
		resumeDepth = min(resumeDepth, firstDepth+atomIndex)
	}
	return resumeDepth
}

// addGuard adds a step that goes on only if a condition holds.
func (mt *matcher) addGuard(holds func(*vm.Machine) bool) {
	mt.links = append(mt.links, func(next step) step {
		return func(m *vm.Machine) int {
			if holds(m) {
				return next(m)
			}
			return resumeInnermost
		}
	})
}

// addAssignment adds a step that stores a value in a new variable.
func (mt *matcher) addAssignment(name string, v value) variable {
	slot := mt.bind(name, v.Type)
	mt.addGuard(func(m *vm.Machine) bool {
		w := v.eval(m)
		m.Stack[slot] = w
		return true
	})
	return variable{Type: v.Type, slot: slot}
}

// canFail reports whether an operation may cause a fault, as a division by zero does.
func canFail(n *syntax.Node) bool {
	isDivision := n.Kind == syntax.Operation && (n.Text == "/" || n.Text == "%")
	return isDivision || n.Kind == syntax.Call && n.Text != "node2int"
}

// addReadyTests adds the pending tests that can run now, in their order. A test that can fail
// waits until all atoms are matched, since a later atom may be there to guard it.
func (mt *matcher) addReadyTests(areAtomsMatched bool) {
	for i := 0; i < len(mt.pendingTests); {
		test := mt.pendingTests[i]
		mustWait := !areAtomsMatched && test.Find(canFail) != nil
		if mustWait || !mt.tryAddTest(test) {
			i++
			continue
		}
		// The test may have bound a variable that an earlier one needs.
		mt.pendingTests = slices.Delete(mt.pendingTests, i, i+1)
		i = 0
	}
}

// tryAddTest adds a test, or an equation that binds the variables on one side, and reports whether it could.
func (mt *matcher) tryAddTest(n *syntax.Node) bool {
	switch {
	case mt.canEvaluate(n):
		test := mt.condition(n)
		mt.addGuard(func(m *vm.Machine) bool { return test.eval(m) != 0 })
	case isEquation(n) && mt.canEvaluate(n.Args[1]) && mt.isPattern(n.Args[0]):
		mt.addPattern(n.Args[0], mt.expression(n.Args[1]))
	case isEquation(n) && mt.canEvaluate(n.Args[0]) && mt.isPattern(n.Args[1]):
		mt.addPattern(n.Args[1], mt.expression(n.Args[0]))
	default:
		return false
	}
	return true
}

// isPattern reports whether an expression can be matched against a value. Nil is the end of a list.
func (mt *matcher) isPattern(n *syntax.Node) bool {
	if n == nil || n.Kind == syntax.Variable || mt.canEvaluate(n) {
		return true
	}
	if n.Kind != syntax.List && n.Kind != syntax.Tuple {
		return false
	}
	return !slices.ContainsFunc(n.Args, func(item *syntax.Node) bool { return !mt.isPattern(item) })
}

// addPattern adds the steps that match a value against a pattern, and bind the pattern's variables.
func (mt *matcher) addPattern(pattern *syntax.Node, v value) {
	switch {
	case pattern == nil:
		mt.addGuard(func(m *vm.Machine) bool { return v.eval(m) == 0 })
	case mt.canEvaluate(pattern):
		a, b := mt.unify(pattern, v, mt.expression(pattern))
		mt.addGuard(func(m *vm.Machine) bool { return a.eval(m) == b.eval(m) })
	case pattern.Kind == syntax.Variable:
		mt.addAssignment(pattern.Text, v)
	default:
		mt.addSequencePattern(pattern, v)
	}
}

// addSequencePattern is addPattern for a list or a tuple. It takes the value apart one cell at a time.
func (mt *matcher) addSequencePattern(pattern *syntax.Node, v value) {
	fitsList := pattern.Kind == syntax.List && v.Kind == vm.List && v.Parts != nil
	fitsTuple := pattern.Kind == syntax.Tuple && v.Kind == vm.Tuple && len(v.Parts) == len(pattern.Args)
	if !fitsList && !fitsTuple {
		mt.fail(pattern.Field, "this pattern does not fit %v", v.Type)
	}

	heap := &mt.out.Heap
	headOf := func(list vm.Word) vm.Word {
		head, _ := heap.Split(list)
		return head
	}
	tailOf := func(list vm.Word) vm.Word {
		_, tail := heap.Split(list)
		return tail
	}
	for i, item := range pattern.Args {
		rest := mt.addAssignment(wildcard, v).value()
		if fitsList && i == len(pattern.Args)-1 {
			// A list's last argument is its tail.
			mt.addPattern(item, rest)
			return
		}
		mt.addGuard(func(m *vm.Machine) bool { return rest.eval(m) != 0 })
		mt.addPattern(item, unary(v.ItemType(i), rest, headOf))
		v = unary(v.Type, rest, tailOf)
	}
}
