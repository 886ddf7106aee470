package bytecode

import (
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// A frame is one run of a procedure. Each register takes 1+maxFields words of the machine's stack:
// its number, and then a copy of its fact's fields.
type frame struct {
	*procedure
	*vm.Machine
	// facts holds the predicate of each register's fact, and its row, or notStored for a new fact.
	facts [registerCount]vm.Match
	// openScopes is the number of comprehensions that are running.
	openScopes int
}

const notStored = -1

// noLinearLoop stands in place of a loop's depth where no loop over linear facts is open.
const noLinearLoop = -1

// An outcome says why a block of instructions ended.
type outcome int

const (
	// passEnded lets the innermost loop go on with its next fact.
	passEnded outcome = iota
	// matchFired ends all loops inside the scope's outermost linear loop.
	matchFired
	scopeLeft
	returned
)

// run interprets the procedure once.
func (p *procedure) run(m *vm.Machine) {
	size := p.usedRegisters * (1 + p.maxFields)
	m.Stack = slices.Grow(m.Stack[:0], size)[:size]
	clear(m.Stack)
	f := frame{procedure: p, Machine: m}
	if p.trigger != nil {
		f.load(0, m.Matched[0])
	}
	f.runBlock(0, noLinearLoop)
}

// slotOf returns the place of a register's number on the stack.
func (f *frame) slotOf(register int) int { return register * (1 + f.maxFields) }

// fields returns the fields of the fact in a register.
func (f *frame) fields(register int) []vm.Word {
	if f.facts[register].Predicate == nil {
		// The verifier follows only the first pass of a loop, so this is checked here as well.
		panic(vm.Fault("the byte code takes a number for a fact"))
	}
	return f.Stack[f.slotOf(register)+1:][:len(f.facts[register].Fields)]
}

// load copies a stored fact into a register.
func (f *frame) load(register int, fact vm.Match) {
	f.facts[register] = fact
	copy(f.fields(register), f.Rows(fact.Predicate)[fact.Row+1:])
}

// location returns the word of a register or a field.
func (f *frame) location(o *operand) *vm.Word {
	if o.kind == fieldOperand {
		return &f.Stack[f.slotOf(o.register)+1+o.field]
	}
	return &f.Stack[f.slotOf(o.register)]
}

func (f *frame) read(o *operand) vm.Word {
	switch o.kind {
	case constantOperand:
		return o.constant
	case hostOperand:
		return f.Self
	default:
		return *f.location(o)
	}
}

// runBlock runs instructions from an index until one ends the block. The argument linearDepth is
// the place in Matched of the scope's outermost linear loop, or noLinearLoop.
func (f *frame) runBlock(pc, linearDepth int) outcome {
	for {
		in := &f.instructions[pc]
		pc++
		switch in.op {
		case opReturn:
			return returned
		case opNext, opEndScope:
			return passEnded
		case opLeaveScope:
			return scopeLeft
		case opFired:
			if linearDepth == noLinearLoop {
				return passEnded
			}
			return matchFired
		case opLoop:
			if result := f.runLoop(in, pc, linearDepth); result != passEnded {
				return result
			}
			pc = in.target
		case opScope:
			if f.runScope(pc) == returned {
				return returned
			}
			pc = in.target
		case opBranch, opJump:
			if in.op == opJump || f.read(&in.operands[0]) == 0 {
				pc = in.target
			}
		case opNop:
		default:
			f.execute(in)
		}
	}
}

func (f *frame) runScope(body int) outcome {
	f.openScopes++
	defer func() { f.openScopes-- }()
	return f.runBlock(body, noLinearLoop)
}

// runLoop runs the block at the index body for each fact that passes a loop's filters. Like a rule
// from source, a linear rule starts at a random fact, and returns as soon as it has fired, so that
// what it derived is stored first.
func (f *frame) runLoop(in *instruction, body, linearDepth int) outcome {
	p := in.predicate
	rows := f.Rows(p)
	width := p.Width()
	isLinearRule := f.trigger == nil && f.openScopes == 0
	firstRow := 0
	if isLinearRule && len(rows) > width {
		firstRow = width * f.Rand().IntN(len(rows)/width)
	}
	depth := len(f.Matched)
	if p.IsLinear && linearDepth == noLinearLoop {
		linearDepth = depth
	}
	f.Matched = append(f.Matched, vm.Match{Predicate: p})
	defer func() { f.Matched = f.Matched[:depth] }()

	usesIndex := in.filters != nil && p.IsWorthIndexing(rows)
	for passed := 0; passed < len(rows); passed += width {
		f.Spend(1)
		if usesIndex {
			passed += f.wordsToSkip(in, wrap(firstRow+passed, len(rows)), len(rows))
			if passed >= len(rows) {
				break
			}
		}
		f.Matched[depth].Row = wrap(firstRow+passed, len(rows))
		row := rows[f.Matched[depth].Row:]
		if p.IsLinear && row[0] != vm.Present || !f.passesFilters(in, row) {
			continue
		}
		f.load(in.operands[0].register, f.Matched[depth])
		if p.IsLinear {
			row[0] = vm.Held
		}
		result := f.runBlock(body, linearDepth)
		if p.IsLinear && row[0] == vm.Held {
			row[0] = vm.Present
		}

		if result == matchFired && isLinearRule {
			return returned
		}
		goesOn := result == passEnded || result == matchFired && depth == linearDepth
		if !goesOn {
			return result
		}
	}
	return passEnded
}

// wrap is offset % length for an offset below twice the length, without the time of a division.
func wrap(offset, length int) int {
	if offset >= length {
		return offset - length
	}
	return offset
}

// wordsToSkip returns the distance from a row to the next that may pass a loop's filters, round the
// end of a table of some length. It asks the index each time, since a pass may change what a filter wants.
func (f *frame) wordsToSkip(in *instruction, row, length int) int {
	var key digest.Hash
	for i := range in.filters {
		key = key.Add(f.read(&in.filters[i].want))
	}
	candidates := f.Candidates(in.predicate, in.filteredFields, key)
	if len(candidates) == 0 {
		return length
	}
	next, _ := slices.BinarySearch(candidates, row)
	return wrap(candidates[wrap(next, len(candidates))]-row+length, length)
}

func (f *frame) passesFilters(in *instruction, row []vm.Word) bool {
	for i := range in.filters {
		if row[1+in.filters[i].field] != f.read(&in.filters[i].want) {
			return false
		}
	}
	return true
}

// execute runs an instruction that has operands and does not jump.
func (f *frame) execute(in *instruction) {
	first := &in.operands[0]
	last := &in.operands[len(in.operands)-1]
	fact := &f.facts[first.register]
	switch in.op {
	case opMove:
		*f.location(last) = f.read(first)
	case opCompute:
		*f.location(last) = in.compute(f.read(first), f.read(&in.operands[1]))
	case opNewFact:
		*fact = vm.Match{Predicate: in.predicate, Row: notStored}
		clear(f.fields(first.register))
	case opConsume, opUpdate:
		args := f.fields(first.register)
		if fact.Row != notStored && fact.IsLinear {
			f.Consume(*fact)
		}
		if in.op == opUpdate {
			f.Derive(fact.Predicate, f.Self, args, 0)
		}
	case opDerive, opSend:
		home := f.Self
		if in.hasRemoteHome() {
			home = f.read(&in.operands[1])
		}
		// Only a delayed send ends with a constant. For any other instruction this is 0.
		delay := time.Duration(max(int32(last.constant), 0)) * time.Millisecond
		args := f.fields(first.register)
		f.Derive(fact.Predicate, home, args, delay)
	}
}
