package bytecode

import (
	"encoding/binary"
	"math"

	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// The operations. Several opcodes may share one.
const (
	opEnd = iota
	opNothing
	opLoop
	opNext
	opFired
	opScope
	opEndScope
	opLeave
	opNew
	opDerive
	opSend
	opConsume
	opKeep
	opMove
	opCompute
	opBranch
	opJump
)

const registers = 32

// An operand is a register, a field of the fact in one, a constant, or the module's id.
type operand struct {
	kind            byte // r, f, c or h
	register, field int
	value           vm.Word
}

type instruction struct {
	op, at    int
	predicate *vm.Predicate
	// operands are the sources, and then the destination.
	operands []operand
	// target is where it may jump, as an offset and later as an index.
	target  int
	filters []filter
	compute func(a, b vm.Word) vm.Word
}

type filter struct {
	field int
	operand
}

// A form is an opcode's operation, and a letter for each operand: r, f, i, d and j as in the format, h for the
// module's id, p for a predicate, and - for a byte to pass over.
type form struct {
	op       int
	operands string
}

var forms = map[int]form{
	0x00: {opEnd, ""}, 0x01: {opNext, ""}, 0xF0: {opFired, ""}, 0x0E: {opScope, "j"}, 0x0F: {opEndScope, ""}, 0xD0: {opLeave, ""},
	0x02: {opLoop, "--------pr-jj"}, 0x05: {opLoop, "--------pr-jj"}, 0x10: {opNothing, "----"}, 0x11: {opNothing, ""}, 0x23: {opNothing, "---------"},
	0x40: {opNew, "pr"}, 0x77: {opDerive, "r"}, 0x78: {opDerive, "r"}, 0x79: {opDerive, "r"}, 0x80: {opConsume, "r"}, 0x7B: {opKeep, "r"},
	0x08: {opSend, "rr"}, 0x15: {opSend, "rri"}, 0x1E: {opMove, "if"}, 0x1F: {opMove, "ir"}, 0x2D: {opMove, "df"}, 0x2E: {opMove, "dr"},
	0x21: {opMove, "ff"}, 0x25: {opMove, "ff"}, 0x22: {opMove, "fr"}, 0x26: {opMove, "rf"}, 0x50: {opMove, "rr"}, 0x28: {opMove, "hf"}, 0x37: {opMove, "hr"},
	0x60: {opBranch, "rj"}, 0x81: {opBranch, "rj----"}, 0x82: {opJump, "j"}, 0x69: {opCompute, "-r--r"}, 0x07: {opCompute, "rr"},
}

// operators are those with three registers.
var operators = func() map[int]func(a, b vm.Word) vm.Word {
	all := map[int]func(a, b vm.Word) vm.Word{0x41: func(a, b vm.Word) vm.Word { return vm.OfBool(a|b != 0) }}
	for kind, opcodes := range map[vm.Kind]string{vm.Int: "\x3D\x3A\x44\x45\x7D", vm.Float: "\x46\x47\x48\x49"} {
		for i, opcode := range []byte(opcodes) {
			all[int(opcode)] = vm.Arithmetic("+-*/%"[i], kind)
		}
	}
	for kind, opcodes := range map[vm.Kind]string{vm.Int: "\x3B\x3C\x3E\x42\x43\x3F", vm.Float: "\x4A\x4B\x4C\x4D\x4E\x4F", vm.Node: "\x39\x38", vm.Bool: "\x51\x52"} {
		for i, opcode := range []byte(opcodes) {
			all[int(opcode)] = new(vm.Heap).Comparison([]string{"=", "<>", "<", "<=", ">", ">="}[i], vm.Type{Kind: kind})
		}
	}
	return all
}()

func (c *cursor) operand(letter rune) (o operand) {
	switch o.kind = byte(letter); letter {
	case 'i':
		return operand{kind: 'c', value: vm.OfInt(int32(c.u32()))}
	case 'd':
		return operand{kind: 'c', value: vm.OfFloat(math.Float64frombits(binary.LittleEndian.Uint64(c.take(8))))}
	case 'h':
		return o
	case 'f':
		o.field = c.u8()
	}
	if o.register = c.u8(); o.register >= registers {
		c.refuse(c.at-1, "there is no register %d", o.register)
	}
	return o
}

func (c *cursor) instruction() (in instruction) {
	in.at = c.at
	opcode := c.u8()
	f, isKnown := forms[opcode]
	if in.compute = operators[opcode]; in.compute != nil {
		f = form{opCompute, "rrr"}
	} else if !isKnown {
		c.refuse(in.at, "%#02x is no instruction", opcode)
	}
	body := 0
	for _, letter := range f.operands {
		switch letter {
		case '-':
			c.u8()
		case 'p':
			in.predicate = c.predicate()
		case 'j':
			body, in.target = in.target, in.at+c.u32()
		default:
			in.operands = append(in.operands, c.operand(letter))
		}
	}
	switch in.op = f.op; opcode {
	case 0x02, 0x05:
		if c.filters(&in); body != c.at || in.predicate.IsAction || in.predicate.IsLinear != (opcode == 0x05) {
			c.refuse(in.at, "this loop over %s does not fit it", in.predicate.Name)
		}
	case 0x82:
		in.target += c.at - in.at
	case 0x07:
		in.compute = func(a, _ vm.Word) vm.Word { return vm.OfBool(a == 0) }
	case 0x69:
		const nodeToInt = 0x1C
		if in.operands[0], in.operands[1] = in.operands[1], in.operands[0]; c.bytes[in.at+1] != nodeToInt {
			c.refuse(in.at+1, "it calls a function other than node2int")
		}
		in.compute = func(a, _ vm.Word) vm.Word { return vm.NodeToInt(a) }
	}
	return in
}

func (c *cursor) filters(in *instruction) {
	for range c.u8() {
		field, kind := c.u8(), c.u8()
		if field >= len(in.predicate.Fields) || kind > 2 {
			c.refuse(c.at-2, "this filter does not fit %s", in.predicate.Name)
		}
		in.filters = append(in.filters, filter{field, c.operand(rune("dif"[kind]))})
	}
}
