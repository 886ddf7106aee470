// Package syntax parses Meld source, with its includes, into syntax trees.
//
// The parser descends recursively, and each of its functions quotes the grammar that it reads. It
// stops at the first error. It checks no names and no types: a fact and a call of a function look
// the same here, and the package compile tells them apart.
package syntax

import (
	"iter"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/input/source"
)

// Program holds the statements of a file and of all the files that it includes.
type Program struct {
	Predicates []*Predicate
	// Aliases holds each type alias under its name in lower case.
	Aliases map[string]*Type
	// Functions includes the constants, which have no parameters and no Result.
	Functions []*Function
	Rules     []*Rule
}

// Predicate is the declaration of a predicate. Its first field is the home of its facts.
type Predicate struct {
	Name                        source.Field
	IsLinear, IsRoute, IsAction bool
	Fields                      []*Type
}

// Type is a type as it is written: a name, such as int or list, and the types of its parts. A
// tuple's name is ":".
type Type struct {
	source.Field
	Parts []*Type
	// Fold is the aggregate of a predicate's argument, in lower case, or empty.
	Fold string
	// Variable is the name of a function's parameter, or empty.
	Variable string
}

// Function is the definition of a function or a constant.
type Function struct {
	Name       source.Field
	Parameters []*Type
	Result     *Type
	Body       *Node
}

// Rule is a rule in either spelling, or an axiom if it has no body. Its Field holds its whole text.
type Rule struct {
	source.Field
	Body, Head []*Node
	// Selector, if it is set, is a Call of min, max or random. Its one argument is the variable to compare.
	Selector *Node
}

// Kind says what a Node is, and what its Text, Args and Parts hold.
type Kind uint8

// These are the kinds of node.
const (
	Variable Kind = iota
	// Name is a lower-case name with no arguments, such as a constant.
	Name
	Number
	// String has its quotes in its Text.
	String
	// At is an @ followed by Text.
	At
	// Call is Text(Args), which is a fact or a call of a function.
	Call
	// Operation is the operator Text, with one or two Args.
	Operation
	// Let has three Args: the variable, its value, and the expression that uses it.
	Let
	// If has three Args: the test, and the values for true and for false.
	If
	// List has its items as Args, and after them its tail, or nil if it has none.
	List
	// Tuple is :(Args).
	Tuple

	// Comprehension has two Parts: the facts to match, and those to derive for each match. It and
	// the kinds after it occur only in heads.
	Comprehension
	// Aggregate has a third part, the facts to derive at the end. Its Args are folds, each a Call
	// whose Args are its variable and, for a custom fold, the initial value.
	Aggregate
	// Choice has the test as its one argument, and the heads for true and for false as its Parts.
	Choice
)

// Node is an expression, a fact, or another part of a rule.
type Node struct {
	source.Field
	Kind  Kind
	Args  []*Node
	Parts [][]*Node
	// Mark is the !, ? or $ before a fact, or empty.
	Mark string
	// Delay is the time after which a fact in a head is derived.
	Delay time.Duration
}

// Variables yields the free variables of an expression or a fact.
func (n *Node) Variables() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.yieldVariables(nil, yield) }
}

// yieldVariables skips the variables that an enclosing let binds. It returns false if yield did.
func (n *Node) yieldVariables(letBound []string, yield func(*Node) bool) bool {
	switch {
	case n == nil:
		return true
	case n.Kind == Variable:
		return slices.Contains(letBound, n.Text) || yield(n)
	case n.Kind == Let:
		return n.Args[1].yieldVariables(letBound, yield) &&
			n.Args[2].yieldVariables(append(letBound, n.Args[0].Text), yield)
	}
	for _, arg := range n.Args {
		if !arg.yieldVariables(letBound, yield) {
			return false
		}
	}
	return true
}

// Find returns the first node of an expression, in preorder, that is wanted, or nil.
func (n *Node) Find(isWanted func(*Node) bool) *Node {
	if n == nil || isWanted(n) {
		return n
	}
	for _, arg := range n.Args {
		if found := arg.Find(isWanted); found != nil {
			return found
		}
	}
	return nil
}
