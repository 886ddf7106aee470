package bytecode

import "github.com/myriad/myriad/internal/worlds/lattice/meld/vm"

// An operation is what an instruction does. Several opcodes may share one.
type operation int

const (
	// opReturn ends the procedure.
	opReturn operation = iota
	opNop
	// opLoop runs its body for each fact of a predicate, and opNext ends one pass.
	opLoop
	opNext
	// opFired says that a match has been used, so the outermost linear loop must move on.
	opFired
	// opScope begins a comprehension, opEndScope ends it, and opLeaveScope leaves it early.
	opScope
	opEndScope
	opLeaveScope
	// opNewFact puts a blank fact in a register. opDerive derives it here, and opSend on another module.
	opNewFact
	opDerive
	opSend
	// opConsume uses up a linear fact. opUpdate also derives it again, with its register's fields.
	opConsume
	opUpdate
	opMove
	opCompute
	// opBranch jumps if its operand is false.
	opBranch
	opJump
)

// An encoding describes one opcode.
type encoding struct {
	op operation
	// layout has one letter for each thing that follows the opcode:
	//
	//	r  a register, in 1 byte          f  a field and its fact's register, in 2 bytes
	//	i  an int, in 4 bytes             d  a float, in 8 bytes
	//	p  a predicate, in 1 byte         j  a jump from the instruction's start, in 4 bytes
	//	h  the module's id, in no bytes   -  a byte that is skipped
	layout string
	// compute is the function of an opCompute.
	compute vm.Operator
}

// These opcodes need more decoding than their layouts say.
const (
	persistentLoopOpcode = 0x02
	linearLoopOpcode     = 0x05
	callOpcode           = 0x69
	jumpOpcode           = 0x82
)

// nodeToIntFunction is the number of node2int, the only function that callOpcode may call.
const nodeToIntFunction = 0x1C

var encodings = map[int]encoding{
	0x00: {op: opReturn},
	0x01: {op: opNext},
	0xF0: {op: opFired},
	0x0E: {op: opScope, layout: "j"},
	0x0F: {op: opEndScope},
	0xD0: {op: opLeaveScope},
	0x60: {op: opBranch, layout: "rj"},
	0x81: {op: opBranch, layout: "rj----"},

	jumpOpcode:           {op: opJump, layout: "j"},
	persistentLoopOpcode: {op: opLoop, layout: "--------pr-jj"},
	linearLoopOpcode:     {op: opLoop, layout: "--------pr-jj"},
	callOpcode:           {op: opCompute, layout: "-r--r", compute: nodeToInt},

	0x10: {op: opNop, layout: "----"},
	0x11: {op: opNop},
	0x23: {op: opNop, layout: "---------"},

	0x40: {op: opNewFact, layout: "pr"},
	0x77: {op: opDerive, layout: "r"},
	0x78: {op: opDerive, layout: "r"},
	0x79: {op: opDerive, layout: "r"},
	0x80: {op: opConsume, layout: "r"},
	0x7B: {op: opUpdate, layout: "r"},
	0x08: {op: opSend, layout: "rr"},
	// The third operand is a delay in milliseconds.
	0x15: {op: opSend, layout: "rri"},

	0x1E: {op: opMove, layout: "if"},
	0x1F: {op: opMove, layout: "ir"},
	0x2D: {op: opMove, layout: "df"},
	0x2E: {op: opMove, layout: "dr"},
	0x21: {op: opMove, layout: "ff"},
	0x25: {op: opMove, layout: "ff"},
	0x22: {op: opMove, layout: "fr"},
	0x26: {op: opMove, layout: "rf"},
	0x50: {op: opMove, layout: "rr"},
	0x28: {op: opMove, layout: "hf"},
	0x37: {op: opMove, layout: "hr"},

	0x07: {op: opCompute, layout: "rr", compute: logicalNot},
	0x41: {op: opCompute, layout: "rrr", compute: logicalOr},

	0x3D: arithmetic("+", vm.Int),
	0x3A: arithmetic("-", vm.Int),
	0x44: arithmetic("*", vm.Int),
	0x45: arithmetic("/", vm.Int),
	0x7D: arithmetic("%", vm.Int),
	0x46: arithmetic("+", vm.Float),
	0x47: arithmetic("-", vm.Float),
	0x48: arithmetic("*", vm.Float),
	0x49: arithmetic("/", vm.Float),

	0x3B: comparison("=", vm.Int),
	0x3C: comparison("<>", vm.Int),
	0x3E: comparison("<", vm.Int),
	0x42: comparison("<=", vm.Int),
	0x43: comparison(">", vm.Int),
	0x3F: comparison(">=", vm.Int),
	0x4A: comparison("=", vm.Float),
	0x4B: comparison("<>", vm.Float),
	0x4C: comparison("<", vm.Float),
	0x4D: comparison("<=", vm.Float),
	0x4E: comparison(">", vm.Float),
	0x4F: comparison(">=", vm.Float),
	0x39: comparison("=", vm.Node),
	0x38: comparison("<>", vm.Node),
	0x51: comparison("=", vm.Bool),
	0x52: comparison("<>", vm.Bool),
}

func arithmetic(symbol string, kind vm.Kind) encoding {
	return encoding{op: opCompute, layout: "rrr", compute: vm.Arithmetic(symbol, kind)}
}

// comparison can use an empty heap, because byte code compares no strings or lists.
func comparison(symbol string, kind vm.Kind) encoding {
	return encoding{op: opCompute, layout: "rrr", compute: new(vm.Heap).Comparison(symbol, vm.Type{Kind: kind})}
}

func nodeToInt(a, _ vm.Word) vm.Word  { return vm.NodeToInt(a) }
func logicalNot(a, _ vm.Word) vm.Word { return vm.OfBool(a == 0) }
func logicalOr(a, b vm.Word) vm.Word  { return vm.OfBool(a|b != 0) }
