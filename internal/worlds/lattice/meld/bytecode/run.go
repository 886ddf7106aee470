package bytecode

import (
	"slices"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// A frame is one run of a code. A register is a number and then the fields of a fact, on the machine's stack.
type frame struct {
	*code
	*vm.Machine
	// facts say whose those fields are, and for a stored one its row, or else -1.
	facts  [registers]vm.Match
	scopes int
}

// An outcome is why a stretch of instructions has ended.
type outcome int

const (
	next outcome = iota
	fired
	left
	ended
)

func (c *code) run(m *vm.Machine) {
	f, size := frame{code: c, Machine: m}, registers*(1+c.widest)
	m.Stack = slices.Grow(m.Stack[:0], size)[:size]
	if clear(m.Stack); c.trigger != nil {
		f.load(0, m.Matched[0])
	}
	f.from(0, -1)
}

func (f *frame) fields(register int) []vm.Word {
	if f.facts[register].Predicate == nil { // which a later pass of a loop can bring about
		panic(vm.Fault("the byte code takes a number for a fact"))
	}
	return f.Stack[register*(1+f.widest)+1:][:len(f.facts[register].Fields)]
}

func (f *frame) load(register int, fact vm.Match) {
	f.facts[register] = fact
	copy(f.fields(register), f.Rows(fact.Predicate)[fact.Row+1:])
}

func (f *frame) cell(o *operand) *vm.Word {
	if o.kind == 'f' {
		return &f.Stack[o.register*(1+f.widest)+1+o.field]
	}
	return &f.Stack[o.register*(1+f.widest)]
}

func (f *frame) get(o *operand) vm.Word {
	switch o.kind {
	case 'c':
		return o.value
	case 'h':
		return f.Self
	}
	return *f.cell(o)
}

// from runs instructions. linear is the depth of the scope's outermost linear loop, or -1.
func (f *frame) from(i, linear int) outcome {
	for ; ; i++ {
		switch in := &f.instructions[i]; in.op {
		case opEnd:
			return ended
		case opNext, opEndScope:
			return next
		case opLeave:
			return left
		case opFired:
			if linear < 0 {
				return next
			}
			return fired
		case opLoop:
			if o := f.loop(i, linear); o != next {
				return o
			}
			i = in.target - 1
		case opScope:
			if f.scope(i) == ended {
				return ended
			}
			i = in.target - 1
		case opBranch, opJump:
			if in.op == opJump || f.get(&in.operands[0]) == 0 {
				i = in.target - 1
			}
		default:
			f.do(in)
		}
	}
}

func (f *frame) scope(i int) outcome {
	f.scopes++
	defer func() { f.scopes-- }()
	return f.from(i+1, -1)
}

func (f *frame) loop(i, linear int) outcome {
	in, depth := &f.instructions[i], len(f.Matched)
	p, rows, first := in.predicate, f.Rows(in.predicate), 0
	count, isRule := len(rows)/p.Width(), f.trigger == nil && f.scopes == 0
	if isRule && count > 1 {
		first = f.Rand().IntN(count)
	}
	if p.IsLinear && linear < 0 {
		linear = depth
	}
	f.Matched = append(f.Matched, vm.Match{Predicate: p})
	defer func() { f.Matched = f.Matched[:depth] }()
	for n := range count {
		f.Matched[depth].Row = (first + n) % count * p.Width()
		row := rows[f.Matched[depth].Row:]
		if f.Spend(1); p.IsLinear && row[0] != vm.Present || slices.ContainsFunc(in.filters, func(want filter) bool { return row[1+want.field] != f.get(&want.operand) }) {
			continue
		}
		if f.load(in.operands[0].register, f.Matched[depth]); p.IsLinear {
			row[0] = vm.Held
		}
		o := f.from(i+1, linear)
		if p.IsLinear && row[0] == vm.Held {
			row[0] = vm.Present
		}
		switch {
		case o == fired && isRule:
			return ended // as a rule from source does, so that what it derived is stored first
		case o != next && (o != fired || depth != linear):
			return o
		}
	}
	return next
}

func (f *frame) do(in *instruction) {
	if in.op == opNothing {
		return
	}
	first, last := &in.operands[0], &in.operands[len(in.operands)-1]
	switch fact := &f.facts[first.register]; in.op {
	case opMove:
		*f.cell(last) = f.get(first)
	case opCompute:
		*f.cell(last) = in.compute(f.get(first), f.get(&in.operands[1]))
	case opNew:
		*fact = vm.Match{Predicate: in.predicate, Row: -1}
		clear(f.fields(first.register))
	case opConsume, opKeep:
		args := f.fields(first.register)
		if fact.Row >= 0 && fact.IsLinear {
			f.Consume(*fact)
		}
		if in.op == opKeep {
			f.Derive(fact.Predicate, f.Self, args, 0)
		}
	default:
		home := f.Self
		if in.op == opSend && in.operands[1].register != first.register {
			home = f.get(&in.operands[1])
		}
		args := f.fields(first.register)
		f.Derive(fact.Predicate, home, args, time.Duration(max(int32(last.value), 0))*time.Millisecond)
	}
}
