package compile

import (
	"fmt"
	"maps"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// The compiler's own variables begin with #, so no program can name them.
const (
	// selfVariable is the running module, where a rule has no name for it.
	selfVariable = "#self"
	// temporaryPrefix begins a variable that is used within one local rule, and is never sent on.
	temporaryPrefix = "##"
	// wildcard is the variable that binds nothing.
	wildcard = "_"
)

// A scope holds the variables that are bound at one point of a rule or a function.
type scope struct {
	*compiler
	variables map[string]variable
	// frameSize is the number of slots in use. Inner scopes share it, and slots are never reused.
	frameSize *int
}

// A variable is a slot of the current frame on the machine's stack.
type variable struct {
	vm.Type
	slot int
}

func (c *compiler) newScope() *scope {
	return &scope{compiler: c, variables: map[string]variable{}, frameSize: new(int)}
}

// inner returns a scope whose new variables are not seen outside it.
func (s *scope) inner() *scope {
	return &scope{compiler: s.compiler, variables: maps.Clone(s.variables), frameSize: s.frameSize}
}

// reserveSlots adds slots to the frame, and returns the first.
func (s *scope) reserveSlots(count int) int {
	first := *s.frameSize
	*s.frameSize += count
	return first
}

// bind gives a variable a new slot, and returns the slot.
func (s *scope) bind(name string, t vm.Type) int {
	slot := s.reserveSlots(1)
	if name != wildcard {
		s.variables[name] = variable{Type: t, slot: slot}
	}
	return slot
}

func (s *scope) isBound(name string) bool {
	_, isBound := s.variables[name]
	return isBound
}

// canEvaluate reports whether all variables of an expression are bound.
func (s *scope) canEvaluate(n *syntax.Node) bool {
	for v := range n.Variables() {
		if !s.isBound(v.Text) {
			return false
		}
	}
	return true
}

func (v variable) value() value {
	return value{Type: v.Type, eval: func(m *vm.Machine) vm.Word { return m.Stack[m.Base+v.slot] }}
}

// newNode makes a node that is not in the program's text. Faults in it are reported at pos.
func newNode(kind syntax.Kind, text string, pos source.Pos, args ...*syntax.Node) *syntax.Node {
	return &syntax.Node{Kind: kind, Field: source.Field{Text: text, Pos: pos}, Args: args}
}

// freshName returns a variable's name that has not been used. The prefix begins with #.
func (c *compiler) freshName(prefix string) string {
	c.freshNameCount++
	return fmt.Sprint(prefix, c.freshNameCount)
}

// equate returns a variable with a name, and the test that it equals an expression.
func equate(name string, expression *syntax.Node) (variable, test *syntax.Node) {
	variable = newNode(syntax.Variable, name, expression.Pos)
	return variable, newNode(syntax.Operation, "=", expression.Pos, variable, expression)
}

func isEquation(n *syntax.Node) bool { return n.Kind == syntax.Operation && n.Text == "=" }
