package lang

import (
	"slices"

	"github.com/myriad/myriad/internal/input/source"
)

// Op is the operation of an instruction.
type Op uint8

// The operations up to Follow take a step, and the others take none. End has no keyword: the
// compiler adds it after a program's last instruction. Digests depend on these values.
const (
	Move Op = iota
	MoveRandom
	Continue
	Stop
	Signal
	Unsignal
	Follow
	Repeat
	Until
	Forever
	Done
	End
)

// Instruction is one parsed instruction of a program.
type Instruction struct {
	Op Op
	// Word is the keyword as it was written.
	Word source.Field
	// Label is the label argument in capitals, if there is one.
	Label source.Field
	// Numbers holds the numeric arguments in the order of the text.
	Numbers [5]float64
	// Partner is the index of a loop's DONE, or of the loop that a DONE ends.
	Partner int
	// Counter is the number of REPEATs that enclose a loop. It picks a REPEAT's pass counter.
	Counter int
}

// Program is a list of instructions, with the text that they were parsed from.
type Program struct {
	Text         string
	Instructions []Instruction
}

// CheckAgainst warns of each UNTIL whose label no area of the environment has.
func (p *Program) CheckAgainst(environment *Environment, faults *source.Faults) {
	// maxSuggestions bounds the cost of looking for a similar spelling.
	const maxSuggestions = 200
	labels := environment.Labels()
	for _, in := range p.Instructions {
		label := in.Label.Text
		if in.Op != Until || !IsLabel(label) {
			continue
		}
		if _, isKnown := slices.BinarySearch(labels, label); !isKnown {
			hint := source.DidYouMean(label, labels[:min(len(labels), maxSuggestions)])
			faults.Warn(in.Label, "no area has the label %s, so this loop never ends%s", label, hint)
		}
	}
}
