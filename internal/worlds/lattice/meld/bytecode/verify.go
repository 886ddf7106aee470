package bytecode

import (
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// A procedure is the code of a predicate or a rule. All its jumps lead forwards, so it always ends.
type procedure struct {
	instructions []instruction
	// trigger is the predicate whose fact is in register 0 at the start. It is nil for a rule.
	trigger *vm.Predicate
	// uses lists the predicates that its loops read.
	uses []*vm.Predicate
	// maxFields is the most fields of any fact that a register may hold.
	maxFields int
	// usedRegisters is one more than the highest register that it names.
	usedRegisters int
}

// holdsNumber stands in place of a predicate for a register that holds a number.
var holdsNumber = &vm.Predicate{}

// A state is what is certain on reaching an instruction, by whatever path.
type state struct {
	// registers holds the predicate of each register's fact, or holdsNumber, or nil if neither is certain.
	registers [registerCount]*vm.Predicate
	// block is the innermost loop or scope that is open, or nil.
	block *block
}

// A block is an open loop or scope.
type block struct {
	isLoop bool
	// end is the offset of the instruction after it, and depth the number of blocks round it.
	end, depth int
}

const maxBlockDepth = 100

// A verifier checks a procedure by data-flow analysis. Since jumps only lead forwards, every path
// to an instruction is known when the cursor reaches it, and one pass is enough.
type verifier struct {
	*cursor
	procedure
	// pending holds the state at each offset ahead that some path leads to.
	pending map[int]*state
}

// verify decodes and checks the procedure at an offset. It ends where no path leads any further.
func (im *image) verify(start int, trigger *vm.Predicate) *procedure {
	v := &verifier{cursor: im.cursorAt(start), procedure: procedure{trigger: trigger, usedRegisters: 1}}
	initial := &state{}
	if trigger != nil {
		v.loadFact(initial, 0, trigger)
	}
	v.pending = map[int]*state{start: initial}

	indexByOffset := map[int]int{}
	for len(v.pending) > 0 {
		in := v.instruction()
		before, isReachable := v.pending[in.offset]
		delete(v.pending, in.offset)
		for offset := range v.pending {
			if offset < v.offset {
				im.fail(in.offset, "a jump leads into the middle of this instruction")
			}
		}
		for _, o := range in.operands {
			v.usedRegisters = max(v.usedRegisters, o.register+1)
		}
		indexByOffset[in.offset] = len(v.instructions)
		v.instructions = append(v.instructions, in)
		if isReachable {
			v.check(&in, *before)
		}
	}

	for i := range v.instructions {
		v.instructions[i].target = indexByOffset[v.instructions[i].target]
	}
	return &v.procedure
}

// check verifies one instruction, and passes the state after it on to its successors.
func (v *verifier) check(in *instruction, s state) {
	switch in.op {
	case opReturn, opFired, opLeaveScope:
		return
	case opNext, opEndScope:
		if s.block == nil || s.block.isLoop != (in.op == opNext) {
			v.fail(in.offset, "this ends a loop or a scope that is not open")
		}
		return
	case opJump:
		v.addPath(in, in.target, s)
		return
	case opBranch:
		v.checkReadable(in, &s, in.operands[0])
		v.addPath(in, in.target, s)
	case opLoop, opScope:
		v.openBlock(in, &s)
	case opNewFact:
		v.loadFact(&s, in.operands[0].register, in.predicate)
	case opDerive, opSend:
		v.factIn(in, &s, in.operands[0].register)
		if in.hasRemoteHome() {
			v.checkReadable(in, &s, in.operands[1])
		}
	case opConsume, opUpdate:
		if p := v.factIn(in, &s, in.operands[0].register); !p.IsLinear || p.IsAction {
			v.fail(in.offset, "%s is not linear", p.Name)
		}
	case opMove, opCompute:
		v.checkAssignment(in, &s)
	}
	v.addPath(in, v.offset, s)
}

// hasRemoteHome reports whether a send takes its home from a register. One that names the fact's
// own register as the home sends to the running module.
func (in *instruction) hasRemoteHome() bool {
	return in.op == opSend && in.operands[1].register != in.operands[0].register
}

// addPath records that control may pass to an offset. Where paths meet, only what all agree on is kept.
func (v *verifier) addPath(from *instruction, offset int, s state) {
	leavesBlock := s.block != nil && offset >= s.block.end
	if offset <= from.offset || offset >= len(v.bytes) || leavesBlock {
		v.fail(from.offset, "this leads out of its loop, or of the code")
	}
	if other := v.pending[offset]; other != nil {
		if other.block != s.block {
			v.fail(from.offset, "this leads into another loop")
		}
		for i := range registerCount {
			if other.registers[i] != s.registers[i] {
				s.registers[i] = nil
			}
		}
	}
	v.pending[offset] = &s
}

func (v *verifier) loadFact(s *state, register int, p *vm.Predicate) {
	s.registers[register] = p
	v.maxFields = max(v.maxFields, len(p.Fields))
}

// factIn returns the predicate of the fact that a register must hold.
func (v *verifier) factIn(in *instruction, s *state, register int) *vm.Predicate {
	p := s.registers[register]
	if p == nil || p == holdsNumber {
		v.fail(in.offset, "register %d holds no fact here", register)
	}
	return p
}

func (v *verifier) checkReadable(in *instruction, s *state, o operand) {
	switch o.kind {
	case fieldOperand:
		if p := v.factIn(in, s, o.register); o.field >= len(p.Fields) {
			v.fail(in.offset, "%s has no field %d", p.Name, o.field)
		}
	case registerOperand:
		if s.registers[o.register] != holdsNumber {
			v.fail(in.offset, "register %d holds no number here", o.register)
		}
	}
}

func (v *verifier) checkAssignment(in *instruction, s *state) {
	last := len(in.operands) - 1
	for _, source := range in.operands[:last] {
		v.checkReadable(in, s, source)
	}
	if destination := in.operands[last]; destination.kind == registerOperand {
		s.registers[destination.register] = holdsNumber
	} else {
		v.checkReadable(in, s, destination)
	}
}

// openBlock adds the path round a loop or a scope, and turns s into the state inside it.
func (v *verifier) openBlock(in *instruction, s *state) {
	v.addPath(in, in.target, *s)
	opened := &block{isLoop: in.op == opLoop, end: in.target}
	if s.block != nil {
		opened.depth = s.block.depth + 1
	}
	if opened.depth > maxBlockDepth {
		v.fail(in.offset, "loops are nested deeper than the limit of %d", maxBlockDepth)
	}
	s.block = opened
	if !opened.isLoop {
		return
	}

	for _, f := range in.filters {
		v.checkReadable(in, s, f.want)
	}
	v.loadFact(s, in.operands[0].register, in.predicate)
	if !slices.Contains(v.uses, in.predicate) {
		v.uses = append(v.uses, in.predicate)
	}
}
