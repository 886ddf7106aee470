package bytecode

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

const registerCount = 32

type operandKind uint8

const (
	registerOperand operandKind = iota
	// fieldOperand is a field of the fact in a register.
	fieldOperand
	constantOperand
	// hostOperand is the running module's id.
	hostOperand
)

type operand struct {
	kind            operandKind
	register, field int
	constant        vm.Word
}

// An instruction is decoded and ready to run.
type instruction struct {
	op operation
	// offset is the place of its opcode in the image.
	offset    int
	predicate *vm.Predicate
	// operands holds the sources, and then the destination if there is one.
	operands []operand
	// target is where a jump leads, or the instruction after a loop or a scope. It is an offset in
	// the image until the procedure is verified, and then an index of its instructions.
	target  int
	filters []filter
	// filteredFields lists the filters' fields, which are the key for an index.
	filteredFields []int
	compute        vm.Operator
}

// A filter makes a loop skip the facts in which a field differs from an operand.
type filter struct {
	field int
	want  operand
}

// instruction decodes the instruction at the cursor.
func (c *cursor) instruction() instruction {
	start := c.offset
	opcode := c.uint8()
	format, isKnown := encodings[opcode]
	if !isKnown {
		c.fail(start, "%#02x is no instruction", opcode)
	}

	in := instruction{op: format.op, offset: start, compute: format.compute}
	// A loop has two jumps. The first leads to its body, and the second past its end.
	bodyOffset := 0
	for _, letter := range format.layout {
		switch letter {
		case '-':
			c.uint8()
		case 'p':
			in.predicate = c.predicate()
		case 'j':
			bodyOffset = in.target
			in.target = start + c.uint32()
		default:
			in.operands = append(in.operands, c.operand(letter))
		}
	}

	switch opcode {
	case persistentLoopOpcode, linearLoopOpcode:
		in.filters = c.filters(in.predicate)
		for _, f := range in.filters {
			in.filteredFields = append(in.filteredFields, f.field)
		}
		if bodyOffset != c.offset || in.predicate.IsAction || in.predicate.IsLinear != (opcode == linearLoopOpcode) {
			c.fail(start, "this loop over %s does not fit it", in.predicate.Name)
		}
	case jumpOpcode:
		// This jump alone counts from the instruction's end.
		in.target += c.offset - start
	case callOpcode:
		if c.bytes[start+1] != nodeToIntFunction {
			c.fail(start+1, "it calls a function other than node2int")
		}
		// A call names its destination first.
		slices.Reverse(in.operands)
	}
	return in
}

// operand decodes an operand by its letter in an encoding's layout.
func (c *cursor) operand(letter rune) operand {
	switch letter {
	case 'i':
		return operand{kind: constantOperand, constant: vm.OfInt(int32(c.uint32()))}
	case 'd':
		number := math.Float64frombits(binary.LittleEndian.Uint64(c.take(8)))
		return operand{kind: constantOperand, constant: vm.OfFloat(number)}
	case 'h':
		return operand{kind: hostOperand}
	case 'f':
		field := c.uint8()
		return operand{kind: fieldOperand, field: field, register: c.register()}
	default:
		return operand{kind: registerOperand, register: c.register()}
	}
}

func (c *cursor) register() int {
	register := c.uint8()
	if register >= registerCount {
		c.fail(c.offset-1, "there is no register %d", register)
	}
	return register
}

// filters decodes a count, and for each filter a field, the code of its operand's type, and the operand.
func (c *cursor) filters(p *vm.Predicate) (filters []filter) {
	lettersByCode := [...]rune{'d', 'i', 'f'}
	for range c.uint8() {
		field := c.uint8()
		code := c.uint8()
		if field >= len(p.Fields) || code >= len(lettersByCode) {
			c.fail(c.offset-2, "this filter does not fit %s", p.Name)
		}
		filters = append(filters, filter{field: field, want: c.operand(lettersByCode[code])})
	}
	return filters
}
