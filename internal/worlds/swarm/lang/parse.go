package lang

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// MaxDepth is the deepest nesting of loops.
const MaxDepth = 32

// A parser builds a program, one instruction at a time.
type parser struct {
	scanner
	program *Program
	// openLoops is the stack of loops that still lack their DONE, with the innermost last.
	openLoops []openLoop
	// misaligned lists the loops that were closed by a DONE which is indented like the enclosing
	// loop. If a DONE turns out to be missing, it is most likely theirs.
	misaligned []source.Field
}

type openLoop struct {
	// head is the index of the loop's first instruction.
	head int
	// mayTakeTime says that the body has an instruction that can take a step. It is also set for
	// a loop that has an error already, so that one mistake gives one message.
	mayTakeTime bool
}

// ParseProgram reads a program. It carries on after each fault, to find the rest.
func (v Version) ParseProgram(text, file string, faults *source.Faults) *Program {
	p := parser{scanner: scanner{version: v, faults: faults}, program: &Program{Text: text}}
	for words := range p.lines(text, file) {
		for len(words) > 0 {
			words = p.instruction(words)
		}
		if len(p.openLoops) > MaxDepth {
			faults.Fail(p.headOf(p.openLoops[MaxDepth]).Word, "loops lie deeper than the limit of %d", MaxDepth)
			return p.program
		}
	}
	for i, loop := range p.openLoops {
		blamed := p.headOf(loop).Word
		if i < len(p.misaligned) {
			blamed = p.misaligned[i]
		}
		faults.Fail(blamed, "this %s has no DONE", strings.ToUpper(blamed.Text))
	}
	return p.program
}

func (p *parser) headOf(loop openLoop) *Instruction { return &p.program.Instructions[loop.head] }

// instruction reads one instruction, and returns the words that are left on its line.
func (p *parser) instruction(words []source.Field) (rest []source.Field) {
	faultsBefore := len(*p.faults)
	k, wordCount := p.keyword(words)
	word := words[0]
	if wordCount == 2 {
		word.Text += " " + words[1].Text
	}
	args, rest := splitArguments(&k, words[wordCount:])
	if random := keywords["MOVE RANDOM"]; k.name == "MOVE" && len(args) == len(random.parameters) {
		p.faults.Warn(word, "MOVE with five numbers is taken as MOVE RANDOM")
		k = random
	}

	in := Instruction{Op: k.op, Word: word}
	switch {
	case k.name == "":
		// The unknown word has been reported. Any instruction that takes a step can stand in for it.
		in.Op = Stop
	case len(args) > len(k.parameters):
		extra := args[len(k.parameters)]
		p.faults.Fail(extra, "got %s after the end of %s; a comment begins with #", source.Quote(extra.Text), k.usage())
	case len(args) < len(k.parameters):
		p.faults.Fail(word, "%s is missing; want %s", strings.Join(k.parameters[len(args):], " and "), k.usage())
	default:
		p.readArguments(&in, &k, args)
	}

	isError := func(fault source.Fault) bool { return !fault.IsWarning }
	p.add(in, slices.ContainsFunc((*p.faults)[faultsBefore:], isError))
	return rest
}

// splitArguments ends the arguments where the line's next instruction begins. A label may be
// spelt like a keyword, as in SIGNAL STOP.
func splitArguments(k *keyword, words []source.Field) (args, rest []source.Field) {
	for i, word := range words {
		upperCase := strings.ToUpper(word.Text)
		isLabel := i == 0 && slices.Contains(k.parameters, "label")
		if !isLabel && (isKeyword(upperCase) || upperCase == "DO") {
			return words[:i], words[i:]
		}
	}
	return words, nil
}

// readArguments fills in an instruction's label and numbers. There is one word for each parameter.
func (p *parser) readArguments(in *Instruction, k *keyword, args []source.Field) {
	numberCount := 0
	for i, word := range args {
		if k.parameters[i] == "label" {
			in.Label = source.Field{Text: p.label(word), Pos: word.Pos}
		} else {
			in.Numbers[numberCount] = p.number(word, k.parameters[i])
			numberCount++
		}
	}
	if in.Op == Continue || in.Op == Repeat {
		p.checkCount(in, args[0], k.parameters[0])
	}
}

// dottedThousandsPattern matches a count such as 2.000, which means 2000 in much of Europe.
var dottedThousandsPattern = regexp.MustCompile(`^[1-9]\d{0,2}\.000$`)

// checkCount checks the argument of CONTINUE or REPEAT. FollowMe lets a CONTINUE be negative.
func (p *parser) checkCount(in *Instruction, word source.Field, unit string) {
	count := in.Numbers[0]
	if count != math.Trunc(count) || count > math.MaxInt32 || count < 0 && in.Op == Repeat {
		p.faults.Fail(word, "got %s, want a whole number of %s from 0 to %d", source.Quote(word.Text), unit, math.MaxInt32)
	} else if dottedThousandsPattern.MatchString(word.Text) {
		p.faults.Warn(word, "%s is taken as %g; for thousands, write %[2]g000", source.Quote(word.Text), count)
	}
}

// add appends an instruction to the program, and opens or closes a loop.
func (p *parser) add(in Instruction, hasError bool) {
	index := len(p.program.Instructions)
	switch in.Op {
	case Repeat, Until, Forever:
		for _, outer := range p.openLoops[:min(len(p.openLoops), MaxDepth)] {
			if p.headOf(outer).Op == Repeat {
				in.Counter++
			}
		}
		p.openLoops = append(p.openLoops, openLoop{head: index, mayTakeTime: hasError})
	case Done:
		if len(p.openLoops) == 0 {
			p.faults.Fail(in.Word, "this DONE has no loop to end")
			return
		}
		in.Partner = p.closeLoop(in.Word, index)
	default:
		if in.Op == Continue && in.Numbers[0] <= 0 && !hasError {
			// This instruction takes no step and does nothing.
			return
		}
		p.markLoopTakesTime()
	}
	p.program.Instructions = append(p.program.Instructions, in)
}

// markLoopTakesTime notes that the body of the innermost open loop can take a step.
func (p *parser) markLoopTakesTime() {
	if len(p.openLoops) > 0 {
		p.openLoops[len(p.openLoops)-1].mayTakeTime = true
	}
}

// closeLoop ends the innermost loop with the DONE at doneIndex, and returns the index of the loop's head.
func (p *parser) closeLoop(done source.Field, doneIndex int) int {
	closed := p.openLoops[len(p.openLoops)-1]
	p.openLoops = p.openLoops[:len(p.openLoops)-1]
	head := p.headOf(closed)
	head.Partner = doneIndex

	if len(p.openLoops) > 0 {
		enclosing := p.headOf(p.openLoops[len(p.openLoops)-1])
		if done.Pos.Col < head.Word.Pos.Col && done.Pos.Col == enclosing.Word.Pos.Col {
			p.misaligned = append(p.misaligned, head.Word)
		}
	}
	if head.Op != Repeat && !closed.mayTakeTime {
		p.faults.Fail(head.Word, "this loop takes no time, so it would never end; to wait, put CONTINUE 1 in it")
	}
	isIdleRepeat := head.Op == Repeat && (!closed.mayTakeTime || head.Numbers[0] == 0)
	if !isIdleRepeat {
		p.markLoopTakesTime()
	}
	return closed.head
}
