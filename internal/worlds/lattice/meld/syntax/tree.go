// Package syntax reads Meld source, with its includes, into trees.
package syntax

import (
	"iter"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/input/source"
)

// Program is the statements of a file and of all that it includes.
type Program struct {
	Predicates []*Predicate
	Aliases    map[string]*Type
	// Functions include the constants, which have no parameters and no Result.
	Functions []*Function
	Rules     []*Rule
}

// Predicate is a declaration. Its first field is the home.
type Predicate struct {
	Name                        source.Field
	IsLinear, IsRoute, IsAction bool
	Fields                      []*Type
}

// Type is a name, such as int or list, with the types of its parts. A tuple is called ":".
type Type struct {
	source.Field
	Parts []*Type
	// Fold is an argument's aggregate, and Variable a parameter's name.
	Fold, Variable string
}

// Function is one of the program's own.
type Function struct {
	Name       source.Field
	Parameters []*Type
	Result     *Type
	Body       *Node
}

// Rule is one in either spelling, or with no body an axiom. Its Field is all of its text.
type Rule struct {
	source.Field
	Body, Head []*Node
	// Selector, if set, is min or max of its one argument, or random.
	Selector *Node
}

// Kind is a Node's.
type Kind uint8

// The kinds. A fact looks like a Call.
const (
	Variable Kind = iota
	Name
	Number
	String
	At        // @Text
	Call      // Text(Args)
	Operation // Text, on one or two Args
	Let       // the variable, its value, and the rest
	If
	List  // Args, and last the tail or nil
	Tuple // :(Args)

	// These are only in heads.
	Comprehension // Parts are the facts to match, and those to derive for each match
	Aggregate     // the same, and those to derive at the end; Args are folds, each a Call of its variable and perhaps a start
	Choice        // Parts are the two heads that the one of Args chooses between
)

// Node is a part of a rule.
type Node struct {
	source.Field
	Kind  Kind
	Args  []*Node
	Parts [][]*Node
	// Mark is a fact's !, ? or $.
	Mark  string
	Delay time.Duration
}

// Variables yields those that an expression or a fact needs.
func (n *Node) Variables() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.visit(nil, yield) }
}

func (n *Node) visit(own []string, yield func(*Node) bool) bool {
	switch {
	case n == nil:
		return true
	case n.Kind == Variable:
		return slices.Contains(own, n.Text) || yield(n)
	case n.Kind == Let:
		return n.Args[1].visit(own, yield) && n.Args[2].visit(append(own, n.Args[0].Text), yield)
	}
	return !slices.ContainsFunc(n.Args, func(arg *Node) bool { return !arg.visit(own, yield) })
}

// Find returns the first part of an expression that is wanted, or nil.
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
