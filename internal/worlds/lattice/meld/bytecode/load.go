// Package bytecode checks and runs the .bb files that Meld's own compiler writes.
//
// Such a file is C source with an array of bytes (image.go). The bytes begin with the numbers of
// predicates and of rules, and a 16-bit offset for the descriptor of each. A descriptor points to a
// procedure for a register machine: a predicate's runs when one of its facts comes or goes, and a
// rule's consumes linear facts. Each procedure is decoded (decode.go) and verified (verify.go)
// while the file loads, so the interpreter (run.go) can trust its jumps, registers and fields.
package bytecode

import (
	"fmt"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

const maxFileSize = 16 << 20

// Load returns the program in a file, after it has checked every instruction.
func Load(path string, files source.Opener) (_ *vm.Program, err error) {
	text, err := files.ReadAll(path, maxFileSize)
	if err != nil {
		return nil, err
	}
	im, err := parseImage(path, string(text))
	if err != nil {
		return nil, err
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = cause.(bailout).err
		}
	}()
	return im.program(), nil
}

// program reads the header, the descriptors and the procedures.
func (im *image) program() *vm.Program {
	header := im.cursorAt(0)
	predicateCount := header.uint8()
	ruleCount := header.uint8()
	if predicateCount != len(im.predicateNames) || predicateCount == 0 {
		im.fail(0, "it has %d predicates, and names for %d", predicateCount, len(im.predicateNames))
	}

	var procedureOffsets []int
	for _, name := range im.predicateNames {
		predicate, offset := im.cursorAt(header.uint16()).predicateDescriptor(name)
		im.predicates = append(im.predicates, predicate)
		procedureOffsets = append(procedureOffsets, offset)
	}
	program := &vm.Program{Predicates: im.predicates}
	// Linking settles which predicates are actions, and the verifier needs to know that.
	program.Link()
	program.Axioms = []vm.Axiom{{Code: im.initAxiom()}}

	for i, predicate := range im.predicates {
		proc := im.verify(procedureOffsets[i], predicate)
		if proc.instructions[0].op != opReturn {
			origin := &vm.Origin{Pos: im.positions[procedureOffsets[i]], Text: "the rules for " + predicate.Name}
			predicate.Triggers = []vm.Code{{Origin: origin, Run: proc.run}}
		}
	}
	for i := range ruleCount {
		program.LinearRules = append(program.LinearRules, im.cursorAt(header.uint16()).ruleDescriptor(i))
	}
	program.Link()
	return program
}

// initAxiom derives the first predicate, _init. The program's own axioms are a rule that consumes it.
func (im *image) initAxiom() vm.Code {
	const firstDescriptorOffset = 2
	first := im.predicates[0]
	if !first.IsLinear || first.IsAction || first.Fields != nil {
		im.fail(firstDescriptorOffset, "its first predicate is not _init")
	}
	first.IsHidden = true
	return vm.Code{Run: func(m *vm.Machine) { m.Derive(first, m.Self, nil, 0) }}
}

// These are the flags in a predicate's descriptor.
const (
	aggregatedFlag = 0x01
	linearFlag     = 0x04
	actionFlag     = 0x10
)

var (
	kindsByCode = map[int]vm.Kind{0: vm.Int, 1: vm.Float, 2: vm.Node, 9: vm.String, 10: vm.Bool}
	// The codes 2 to 4 are for ints, and 5 to 7 for floats.
	foldsByCode = [16]vm.Fold{1: vm.First, 2: vm.Max, 3: vm.Min, 4: vm.Sum, 5: vm.Max, 6: vm.Min, 7: vm.Sum}
)

// predicateDescriptor reads the offset of a predicate's procedure, its flags, its aggregate, its
// queue, and the number and the types of its fields.
func (c *cursor) predicateDescriptor(name string) (p *vm.Predicate, procedureOffset int) {
	start := c.offset
	procedureOffset = c.uint16()
	flags := c.uint8()
	aggregateOffset := c.offset
	aggregate := c.uint8()
	p = &vm.Predicate{Name: name, IsLinear: flags&linearFlag != 0, IsAction: flags&actionFlag != 0, Queue: c.uint8()}
	if strings.EqualFold(name, "at") {
		// Its retraction goes first, so that no rule sees it once a move has begun.
		p.Queue = 0
	}

	for range c.uint8() {
		kind, isKnown := kindsByCode[c.uint8()]
		if !isKnown {
			c.fail(c.offset-1, "a field of %s has an unknown type", name)
		}
		p.Fields = append(p.Fields, vm.Type{Kind: kind})
	}

	if flags&aggregatedFlag != 0 {
		// The byte's high half is the fold, and its low half the field.
		p.Fold = foldsByCode[aggregate>>4]
		p.FoldedField = aggregate & 0x0F
		isValid := p.Fold != vm.NoFold && p.FoldedField < len(p.Fields) && !p.IsLinear
		if !isValid || p.Fold == vm.Sum && !p.Fields[p.FoldedField].IsNumeric() {
			c.fail(aggregateOffset, "%s cannot have this aggregate", name)
		}
	}
	if err := p.Check(); err != nil {
		c.fail(start, "%v", err)
	}
	return p, procedureOffset
}

// ruleDescriptor reads the offset of a rule's procedure, one unused byte, and a list of predicates.
// That list is only checked, because the verifier finds the predicates that the rule really uses.
func (c *cursor) ruleDescriptor(number int) vm.LinearRule {
	start := c.uint16()
	proc := c.verify(start, nil)
	c.uint8()
	for range c.uint8() {
		c.predicate()
	}
	origin := &vm.Origin{Pos: c.positions[start], Text: fmt.Sprint("rule ", number)}
	return vm.LinearRule{Code: vm.Code{Origin: origin, Run: proc.run}, Uses: proc.uses}
}
