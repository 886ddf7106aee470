package bytecode

import (
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// A code is that of a predicate or a rule. All its jumps lead forwards, so it always ends.
type code struct {
	instructions []instruction
	trigger      *vm.Predicate // nil for a rule
	uses         []*vm.Predicate
	widest       int
}

// holdings say what each register surely holds: a number, a fact of some predicate, or with nil nothing of use.
type holdings [registers]*vm.Predicate

var number = &vm.Predicate{}

// A state is what is known on reaching an instruction.
type state struct {
	holdings
	// inside is the innermost loop or scope that is open.
	inside *block
}

type block struct {
	instruction
	depth int
}

const deepest = 100

type verifier struct {
	cursor
	code
	states map[int]*state
}

// verify decodes all that can be reached from an offset, and follows what the registers hold.
func (im *image) verify(start int, trigger *vm.Predicate) *code {
	v := &verifier{cursor: cursor{im, start}, code: code{trigger: trigger}, states: map[int]*state{start: {holdings: holdings{trigger}}}}
	if trigger != nil {
		v.widest = len(trigger.Fields)
	}
	indexes := map[int]int{}
	for len(v.states) > 0 {
		in := v.instruction()
		s := v.states[in.at]
		delete(v.states, in.at)
		for at := range v.states {
			if at < v.at {
				im.refuse(in.at, "a jump leads into the middle of this instruction")
			}
		}
		if indexes[in.at], v.instructions = len(v.instructions), append(v.instructions, in); s != nil {
			v.follow(&in, *s)
		}
	}
	for i := range v.instructions {
		v.instructions[i].target = indexes[v.instructions[i].target]
	}
	return &v.code
}

func (v *verifier) reach(from *instruction, at int, s state) {
	if at <= from.at || at >= len(v.bytes) || s.inside != nil && at >= s.inside.target {
		v.refuse(from.at, "this leads out of its loop, or of the code")
	}
	if old := v.states[at]; old != nil && old.inside != s.inside {
		v.refuse(from.at, "this leads into another loop")
	} else if old != nil {
		for i := range registers {
			if old.holdings[i] != s.holdings[i] {
				s.holdings[i] = nil
			}
		}
	}
	v.states[at] = &s
}

func (v *verifier) fact(in *instruction, s *state, register int) *vm.Predicate {
	if s.holdings[register] == nil || s.holdings[register] == number {
		v.refuse(in.at, "register %d holds no fact here", register)
	}
	return s.holdings[register]
}

func (v *verifier) read(in *instruction, s *state, o operand) {
	if o.kind == 'f' && o.field >= len(v.fact(in, s, o.register).Fields) {
		v.refuse(in.at, "%s has no field %d", s.holdings[o.register].Name, o.field)
	} else if o.kind == 'r' && s.holdings[o.register] != number {
		v.refuse(in.at, "register %d holds no number here", o.register)
	}
}

func (v *verifier) follow(in *instruction, s state) {
	last := len(in.operands) - 1
	switch in.op {
	case opEnd, opFired, opLeave:
		return
	case opNext, opEndScope:
		if s.inside == nil || (s.inside.op == opLoop) != (in.op == opNext) {
			v.refuse(in.at, "this ends a loop or a scope that is not open")
		}
		return
	case opLoop, opScope:
		v.open(in, &s)
	case opNew:
		s.holdings[in.operands[0].register], v.widest = in.predicate, max(v.widest, len(in.predicate.Fields))
	case opDerive, opConsume, opKeep, opSend:
		if p := v.fact(in, &s, in.operands[0].register); (in.op == opConsume || in.op == opKeep) && (!p.IsLinear || p.IsAction) {
			v.refuse(in.at, "%s is not linear", p.Name)
		} else if in.op == opSend && in.operands[1].register != in.operands[0].register {
			v.read(in, &s, in.operands[1])
		}
	case opMove, opCompute:
		for _, o := range in.operands[:last] {
			v.read(in, &s, o)
		}
		if to := in.operands[last]; to.kind == 'r' {
			s.holdings[to.register] = number
		} else {
			v.read(in, &s, to)
		}
	case opBranch:
		v.read(in, &s, in.operands[0])
		v.reach(in, in.target, s)
	case opJump:
		v.reach(in, in.target, s)
		return
	}
	v.reach(in, v.at, s)
}

func (v *verifier) open(in *instruction, s *state) {
	v.reach(in, in.target, *s)
	b := &block{instruction: *in}
	if s.inside != nil {
		b.depth = s.inside.depth + 1
	}
	if s.inside = b; b.depth > deepest {
		v.refuse(in.at, "loops are nested deeper than the limit of %d", deepest)
	} else if in.op == opScope {
		return
	}
	for _, f := range in.filters {
		v.read(in, s, f.operand)
	}
	if s.holdings[in.operands[0].register], v.widest = in.predicate, max(v.widest, len(in.predicate.Fields)); !slices.Contains(v.uses, in.predicate) {
		v.uses = append(v.uses, in.predicate)
	}
}
