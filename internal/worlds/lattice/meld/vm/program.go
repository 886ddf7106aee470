// Package vm is Meld's runtime. It holds each module's facts, and decides when rules run.
//
// The packages compile and bytecode both produce a Program, in which every rule is a Go function.
// A Run puts a program on every module of an ensemble. Each of the engine's threads has a Machine,
// which handles one event of one module at a time, and works out all its consequences before any
// simulated time passes (machine.go).
//
// A persistent fact holds for as long as something derives it, and a linear fact until a rule
// consumes it. The comment at the top of store.go explains how persistent facts are retracted.
package vm

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/cpulabel"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// Program is a compiled Meld program. It is ready to run once Link has been called. Runs may share it.
type Program struct {
	Predicates []*Predicate
	// Axioms run once on each module, when it starts.
	Axioms []Axiom
	// LinearRules holds the rules that consume facts, in order of priority.
	LinearRules []LinearRule
	Heap        Heap

	// tableCount and queueCount are the numbers of tables in a module, and of queues in a machine.
	tableCount, queueCount int
	// axiomsByHome lists the axioms of each Home, 0 included, as indexes of Axioms.
	axiomsByHome map[Word][]int
	// sensors holds the predicate of each sensor, or nil if the program does not declare it.
	sensors [sensorCount]*Predicate
	// neighborSensors holds those of neighbor and edge that the program declares. neighborsComeFirst says
	// that they use the first queue, as they always do in a program from source.
	neighborSensors    []*Predicate
	neighborsComeFirst bool
}

// Predicate is a kind of fact. A fact's first argument is its home, the module that holds it.
type Predicate struct {
	Name string
	// Fields holds the types of the arguments after the home.
	Fields             []Type
	IsLinear, IsAction bool
	// IsHidden marks a predicate that the compiler made, and that users do not see.
	IsHidden bool
	// Queue orders the storing of facts. Those with the lowest number are stored first.
	Queue int
	// Fold, unless it is NoFold, says how the field with the index FoldedField is aggregated.
	Fold        Fold
	FoldedField int
	// Triggers holds the persistent rules that run when a fact is inserted or retracted. Each
	// starts with that fact as the only entry of Machine.Matched.
	Triggers []Code

	// index is the position in Program.Predicates.
	index int
	// tableIndex picks the main table among a module's. A persistent predicate's supports follow it.
	tableIndex int
	// layout describes the main table. The rows of supportLayout have the port as one more field,
	// and a header with their count in the low 32 bits, and a serial number in the high 32.
	layout, supportLayout layout
	// isBetter tells whether a min or a max prefers its first value. It is nil for the other folds.
	isBetter Operator
	// groupFields lists the fields of an aggregated predicate other than the folded one.
	groupFields []int
	// linearRules lists the rules that use this predicate, as indexes of Program.LinearRules.
	linearRules []int
	// perform carries out a built-in action.
	perform action
	// sendOptions says how its facts travel.
	sendOptions engine.SendOptions
	// label stands for the storing of its facts, in a profile.
	label cpulabel.Label
}

// Fold is a way to aggregate an argument.
type Fold uint8

// These are the folds. First keeps the value of the oldest derivation that still holds.
const (
	NoFold Fold = iota
	First
	Max
	Min
	Sum
)

// Origin is the place and the text of a rule.
type Origin struct {
	Pos   source.Pos
	Text  string
	label cpulabel.Label
}

func (o *Origin) setLabel() {
	if o != nil {
		o.label = cpulabel.New(fmt.Sprintf("%s:%d  %s", filepath.Base(o.Pos.File), o.Pos.Line, o.Text))
	}
}

// Code is the compiled form of a rule or an axiom.
type Code struct {
	*Origin
	Run func(*Machine)
	// Needs lists predicates that must all have a fact for the code to do anything.
	Needs []*Predicate
}

// Axiom is a rule that matches no fact.
type Axiom struct {
	Code
	// Home, unless it is 0, is the only module on which the axiom has any effect.
	Home Word
}

// LinearRule is a rule that consumes facts. Its code fires at most one match. It runs again for
// as long as it consumes something, and whenever a predicate in Uses gains a fact.
type LinearRule struct {
	Code
	Uses []*Predicate
}

// Width returns the number of words in a row of the predicate's table: a header, and then the fields.
func (p *Predicate) Width() int { return 1 + len(p.Fields) }

// A sensor is a predicate whose facts come from the world.
type sensor int

const (
	senseNeighbor sensor = iota
	senseEdge
	senseVacant
	senseNeighborCount
	senseAt
	senseTap
	sensorCount
)

// SensorDeclarations holds the declaration of each predicate whose facts come from the world.
var SensorDeclarations = [sensorCount]string{
	senseNeighbor:      "route neighbor(node, node, int)",
	senseEdge:          "route edge(node, node)",
	senseVacant:        "vacant(node, int)",
	senseNeighborCount: "neighborCount(node, int)",
	senseAt:            "at(node, int, int, int)",
	senseTap:           "linear tap(node)",
}

// DeclaredName returns the predicate's name in a declaration.
func DeclaredName(declaration string) string {
	beforeArguments, _, _ := strings.Cut(declaration, "(")
	return beforeArguments[strings.LastIndex(beforeArguments, " ")+1:]
}

// FindSensor returns the index of a name in SensorDeclarations, or -1. Letter case is ignored.
func FindSensor(name string) int {
	return slices.IndexFunc(SensorDeclarations[:], func(declaration string) bool {
		return strings.EqualFold(DeclaredName(declaration), name)
	})
}

// Signature returns the name with the types of all arguments, such as hops(node, int).
func (p *Predicate) Signature() string {
	types := []string{"node"}
	for _, t := range p.Fields {
		types = append(types, t.String())
	}
	return p.Name + "(" + strings.Join(types, ", ") + ")"
}

// Check returns an error if the predicate has the name of a sensor or a built-in action, but not its form.
func (p *Predicate) Check() error {
	var expected []string
	for _, declaration := range slices.Concat(SensorDeclarations[:], ActionDeclarations()) {
		name := DeclaredName(declaration)
		if !strings.EqualFold(name, p.Name) {
			continue
		}
		hasSameTypes := strings.HasSuffix(strings.ToLower(declaration), strings.ToLower(p.Signature()))
		mayBeLinear := name == "tap" || builtinActions[declaration] != nil
		if hasSameTypes && p.Fold == NoFold && (mayBeLinear || !p.IsLinear) {
			return nil
		}
		expected = append(expected, declaration)
	}
	if expected == nil {
		return nil
	}
	return fmt.Errorf("%s is the system's, which has it as %s", p.Name, strings.Join(expected, " or "))
}

// FormatFact returns a fact as a program would write it.
func (p *Program) FormatFact(predicate *Predicate, home Word, args []Word) string {
	texts := []string{p.Heap.Format(Type{Kind: Node}, home)}
	for i, t := range predicate.Fields {
		texts = append(texts, p.Heap.Format(t, args[i]))
	}
	fact := predicate.Name + "(" + strings.Join(texts, ", ") + ")"
	if predicate.IsLinear {
		return fact
	}
	return "!" + fact
}
