package lang

import (
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// MaxDepth limits the loops within loops.
const MaxDepth = 32

// Op is what an instruction does.
type Op uint8

// The instructions up to Follow take time. End is none of a text's.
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

// Instruction is one of a program's.
type Instruction struct {
	Op Op
	// Word is its keyword, and Label is in capitals.
	Word, Label source.Field
	Numbers     [5]float64
	// Partner is the index of a loop's DONE, or of a DONE's loop.
	Partner int
	// Counter is the number of REPEATs that a REPEAT lies in.
	Counter int
}

// Program is a list of instructions, and the text that they came from.
type Program struct {
	Text         string
	Instructions []Instruction
}

type keyword struct {
	op Op
	// name is how it is written, and then what it takes.
	name  string
	takes []string
}

var keywords = func() map[string]keyword {
	all := map[string]keyword{}
	add := func(op Op, name, takes string, others ...string) {
		for _, spelling := range append(others, name) {
			all[spelling] = keyword{op, name, strings.Fields(takes)}
		}
	}
	add(Move, "MOVE", "x y speed")
	add(MoveRandom, "MOVE RANDOM", "x1 x2 y1 y2 speed", "MOVERANDOM", "MOVE_RANDOM")
	add(Continue, "CONTINUE", "steps", "SKIP")
	add(Stop, "STOP", "")
	add(Signal, "SIGNAL", "label")
	add(Unsignal, "UNSIGNAL", "label")
	add(Follow, "FOLLOW", "label distance speed")
	add(Repeat, "REPEAT", "times")
	add(Until, "UNTIL", "label")
	add(Forever, "DO FOREVER", "", "DOFOREVER", "DO_FOREVER", "FOREVER")
	add(Done, "DONE", "")
	return all
}()

var names = []string{"MOVE", "MOVE RANDOM", "CONTINUE", "STOP", "SIGNAL", "UNSIGNAL", "FOLLOW", "REPEAT", "UNTIL", "DO FOREVER", "DONE"}

func (k *keyword) usage() string { return strings.Join(append([]string{k.name}, k.takes...), " ") }

type parser struct {
	*Program
	faults *source.Faults
	open   []loop
	// suspects are loops whose DONE stands further left than they do. If one is missing, it is likely theirs.
	suspects []source.Field
}

type loop struct {
	head int
	// takesTime says that something in it may, or has a fault of its own.
	takesTime bool
}

// ParseProgram reads a program, and goes on after each fault to find the rest.
func ParseProgram(text, file string, faults *source.Faults) *Program {
	p := parser{Program: &Program{Text: text}, faults: faults}
	for words := range lines(text, file, faults) {
		for len(words) > 0 {
			words = p.instruction(words)
		}
		if len(p.open) > MaxDepth {
			faults.Fail(p.Instructions[p.open[MaxDepth].head].Word, "loops lie deeper than the limit of %d", MaxDepth)
			return p.Program
		}
	}
	for i := range p.open {
		blamed := p.Instructions[p.open[i].head].Word
		if len(p.suspects) > 0 {
			blamed, p.suspects = p.suspects[0], p.suspects[1:]
		}
		faults.Fail(blamed, "this %s has no DONE", strings.ToUpper(blamed.Text))
	}
	return p.Program
}

// keyword finds the one that some words begin with, and says how many it takes up.
func (p *parser) keyword(words []source.Field) (k keyword, used int) {
	first, both := strings.ToUpper(words[0].Text), ""
	if len(words) > 1 {
		both = first + " " + strings.ToUpper(words[1].Text)
	}
	if k, is := keywords[both]; is {
		return k, 2
	} else if near := source.Nearest(both, []string{"MOVE RANDOM", "DO FOREVER"}); near != "" {
		p.faults.Fail(words[0], "unknown instruction %s; did you mean %q?", source.Quote(words[0].Text+" "+words[1].Text), near)
		return keywords[near], 2
	} else if k, is := keywords[first]; is {
		return k, 1
	}
	near := source.Nearest(first, names)
	if i := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(first, name) }); i >= 0 && IsLabel(first) {
		p.faults.Warn(words[0], "%s is taken as %s", source.Quote(words[0].Text), names[i]) // as FollowMe does
		return keywords[names[i]], 1
	} else if first == "DO" {
		near = "DO FOREVER"
	} else if slices.Contains([]string{"END", "ENDREPEAT", "}"}, first) {
		near = "DONE"
	}
	if len(words) > 1 && shapes[strings.ToUpper(words[1].Text)] != nil {
		p.faults.Fail(words[0], "this is an area, which belongs in an environment")
	} else {
		p.faults.Fail(words[0], "unknown instruction %s%s", source.Quote(words[0].Text), source.Choices(near, names))
	}
	return keywords[near], 1
}

// instruction reads one, and returns the words that are left on its line.
func (p *parser) instruction(words []source.Field) (rest []source.Field) {
	before := len(*p.faults)
	k, used := p.keyword(words)
	in := Instruction{Op: k.op, Word: words[0]}
	if used == 2 {
		in.Word.Text += " " + words[1].Text
	}
	args := words[used:]
	for i, w := range args {
		first := strings.ToUpper(w.Text)
		if isLabel := i == 0 && slices.Contains(k.takes, "label"); !isLabel && (keywords[first].name != "" || first == "DO") {
			args, rest = args[:i], args[i:]
			break
		}
	}
	if random := keywords["MOVE RANDOM"]; k.name == "MOVE" && len(args) == len(random.takes) {
		p.faults.Warn(in.Word, "MOVE with five numbers is taken as MOVE RANDOM")
		k, in.Op = random, MoveRandom
	}
	switch {
	case k.name == "":
		in.Op = Stop
	case len(args) > len(k.takes):
		p.faults.Fail(args[len(k.takes)], "got %s after the end of %s; a comment begins with #", source.Quote(args[len(k.takes)].Text), k.usage())
	case len(args) < len(k.takes):
		p.faults.Fail(in.Word, "%s is missing; want %s", strings.Join(k.takes[len(args):], " and "), k.usage())
	default:
		p.arguments(&in, &k, args)
	}
	p.add(in, slices.ContainsFunc((*p.faults)[before:], func(f source.Fault) bool { return !f.IsWarning }))
	return rest
}

func (p *parser) arguments(in *Instruction, k *keyword, args []source.Field) {
	numbers := in.Numbers[:0]
	for i, w := range args {
		if k.takes[i] == "label" {
			in.Label = source.Field{Text: label(w, p.faults), Pos: w.Pos}
		} else {
			numbers = append(numbers, number(w, k.takes[i], p.faults))
		}
	}
	if count := in.Numbers[0]; in.Op == Continue || in.Op == Repeat {
		if count != math.Trunc(count) || count > math.MaxInt32 || count < 0 && in.Op == Repeat {
			p.faults.Fail(args[0], "got %s, want a whole number of %s from 0 to %d", source.Quote(args[0].Text), k.takes[0], math.MaxInt32)
		}
	}
}

func (p *parser) add(in Instruction, isFaulty bool) {
	here := len(p.Instructions)
	switch in.Op {
	case Repeat, Until, Forever:
		for _, outer := range p.open[:min(len(p.open), MaxDepth)] {
			if p.Instructions[outer.head].Op == Repeat {
				in.Counter++
			}
		}
		p.open = append(p.open, loop{here, isFaulty})
	case Done:
		if len(p.open) == 0 {
			p.faults.Fail(in.Word, "this DONE has no loop to end")
			return
		}
		in.Partner = p.closeLoop(in.Word, here)
	default:
		if in.Op == Continue && in.Numbers[0] <= 0 && !isFaulty {
			return
		}
		p.noteTime()
	}
	p.Instructions = append(p.Instructions, in)
}

func (p *parser) noteTime() {
	if len(p.open) > 0 {
		p.open[len(p.open)-1].takesTime = true
	}
}

func (p *parser) closeLoop(done source.Field, here int) (head int) {
	closed := p.open[len(p.open)-1]
	in := &p.Instructions[closed.head]
	p.open, in.Partner = p.open[:len(p.open)-1], here
	if done.Pos.Col < in.Word.Pos.Col && len(p.open) > 0 && done.Pos.Col == p.Instructions[p.open[len(p.open)-1].head].Word.Pos.Col {
		p.suspects = append(p.suspects, in.Word)
	}
	if !closed.takesTime && in.Op != Repeat {
		p.faults.Fail(in.Word, "this loop takes no time, so it would never end; to wait, put CONTINUE 1 in it")
	}
	if in.Op != Repeat || closed.takesTime && in.Numbers[0] != 0 {
		p.noteTime()
	}
	return closed.head
}

// CheckAgainst warns of each UNTIL whose label no area has.
func (p *Program) CheckAgainst(e *Environment, faults *source.Faults) {
	labels := e.Labels()
	for _, in := range p.Instructions {
		if _, has := slices.BinarySearch(labels, in.Label.Text); in.Op == Until && IsLabel(in.Label.Text) && !has {
			faults.Warn(in.Label, "no area has the label %s, so this loop never ends%s", in.Label.Text, source.DidYouMean(in.Label.Text, labels[:min(len(labels), 200)]))
		}
	}
}
