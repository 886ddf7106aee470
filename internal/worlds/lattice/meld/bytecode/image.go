// Package bytecode checks and runs the .bb files that Meld's own compiler writes.
package bytecode

import (
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

const maxSize = 16 << 20

// An image is a file's bytes, each with its place in the text.
type image struct {
	bytes      []byte
	places     []source.Pos
	names      []string
	predicates []*vm.Predicate
}

// A refusal ends the reading of a file.
type refusal struct{ error }

func (im *image) refuse(offset int, format string, args ...any) {
	panic(refusal{im.places[min(offset, len(im.places)-1)].Errorf("the byte code is damaged at byte %d: %s", offset, fmt.Sprintf(format, args...))})
}

var tokens = regexp.MustCompile(`/\*(?s:.*?)\*/|//.*|"(?:\\.|[^"\\])*"|\w+|[^\s,]`)

// parse takes the bytes from the first braces of some C, and the names from the second.
func parse(path, text string) (*image, error) {
	if !strings.Contains(text, "meld_prog") {
		return nil, source.Pos{File: path}.Errorf("this is no Meld byte code, since it has no meld_prog; C for Blinky Blocks firmware has the same ending, and cannot be run")
	}
	im, pos, seen, list, isInside := &image{}, source.Pos{File: path, Line: 1, Col: 1}, 0, 0, false
	for _, span := range tokens.FindAllStringIndex(text, -1) {
		token := text[span[0]:span[1]]
		pos, seen = pos.After(text[seen:span[0]]), span[0]
		switch n, notByte := strconv.ParseUint(token, 0, 8); {
		case strings.HasPrefix(token, "/*"), strings.HasPrefix(token, "//"):
		case !isInside:
			isInside = token == "{"
		case token == "}" && list == 1 && im.bytes != nil:
			return im, nil
		case token == "}":
			list, isInside = list+1, false
		case list == 0 && notByte == nil:
			im.bytes, im.places = append(im.bytes, byte(n)), append(im.places, pos)
		case list == 1 && len(token) > 2 && token[0] == '"':
			im.names = append(im.names, token[1:len(token)-1])
		case list < 2:
			return nil, pos.Errorf("the byte code is damaged: got %s, want %s", source.Quote(token), [...]string{"a byte", "a predicate's name"}[list])
		}
	}
	return nil, pos.Errorf("the byte code is damaged: it lacks its bytes, or the names of its predicates")
}

// A cursor reads an image.
type cursor struct {
	*image
	at int
}

func (c *cursor) take(size int) []byte {
	if c.at+size > len(c.bytes) {
		c.refuse(c.at, "it ends too soon")
	}
	c.at += size
	return c.bytes[c.at-size : c.at]
}

func (c *cursor) u8() int  { return int(c.take(1)[0]) }
func (c *cursor) u16() int { return int(binary.LittleEndian.Uint16(c.take(2))) }
func (c *cursor) u32() int { return int(binary.LittleEndian.Uint32(c.take(4))) }

func (c *cursor) predicate() *vm.Predicate {
	n := c.u8()
	if n >= len(c.predicates) {
		c.refuse(c.at-1, "there is no predicate %d", n)
	}
	return c.predicates[n]
}

var (
	kinds = map[int]vm.Kind{0: vm.Int, 1: vm.Float, 2: vm.Node, 9: vm.String, 10: vm.Bool}
	folds = [16]vm.Fold{1: vm.First, vm.Max, vm.Min, vm.Sum, vm.Max, vm.Min, vm.Sum}
)

// describe reads a predicate's descriptor, and returns where its code is.
func (c *cursor) describe(p *vm.Predicate) (code int) {
	const aggregated, linear, action = 0x01, 0x04, 0x10
	start := c.at
	code, flags, fold := c.u16(), c.u8(), c.u8()
	if p.IsLinear, p.IsAction, p.Queue = flags&linear != 0, flags&action != 0, c.u8(); strings.EqualFold(p.Name, "at") {
		p.Queue = 0 // no rule may see it once a move has begun
	}
	for range c.u8() {
		kind, isKnown := kinds[c.u8()]
		if p.Fields = append(p.Fields, vm.Type{Kind: kind}); !isKnown {
			c.refuse(c.at-1, "a field of %s has an unknown type", p.Name)
		}
	}
	if flags&aggregated != 0 {
		p.Fold, p.Folded = folds[fold>>4], fold&15
		if p.Fold == vm.None || p.Folded >= len(p.Fields) || p.IsLinear || p.Fold == vm.Sum && p.Fields[p.Folded].Kind > vm.Float {
			c.refuse(start+3, "%s cannot have this aggregate", p.Name)
		}
	}
	if err := p.Check(); err != nil {
		c.refuse(start, "%v", err)
	}
	return code
}

// Load returns the program of a file, every instruction of which has been checked.
func Load(path string, files source.Opener) (_ *vm.Program, err error) {
	text, err := files.ReadAll(path, maxSize)
	if err != nil {
		return nil, err
	}
	im, err := parse(path, string(text))
	if err != nil {
		return nil, err
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = cause.(refusal).error
		}
	}()
	return im.program(), nil
}

func (im *image) program() *vm.Program {
	header := &cursor{image: im}
	predicateCount, ruleCount := header.u8(), header.u8()
	if predicateCount != len(im.names) || predicateCount == 0 {
		im.refuse(0, "it has %d predicates, and names for %d", predicateCount, len(im.names))
	}
	p, codes := &vm.Program{}, make([]int, predicateCount)
	for i, name := range im.names {
		im.predicates = append(im.predicates, &vm.Predicate{Name: name})
		codes[i] = (&cursor{im, header.u16()}).describe(im.predicates[i])
	}
	p.Predicates = im.predicates
	p.Link() // which settles what is an action
	first := im.predicates[0]
	if first.IsHidden = true; !first.IsLinear || first.IsAction || first.Fields != nil {
		im.refuse(2, "its first predicate is not _init")
	}
	p.Axioms = []vm.Trigger{{Run: func(m *vm.Machine) { m.Derive(first, m.Self, nil, 0) }}}
	for i, q := range im.predicates {
		if code := im.verify(codes[i], q); code.instructions[0].op != opEnd {
			q.Triggers = []vm.Trigger{{Origin: &vm.Origin{Pos: im.places[codes[i]], Text: "the rules for " + q.Name}, Run: code.run}}
		}
	}
	for i := range ruleCount {
		c := &cursor{im, header.u16()}
		start := c.u16()
		code := im.verify(start, nil)
		c.u8()
		for range c.u8() {
			c.predicate()
		}
		p.Rules = append(p.Rules, vm.Rule{Trigger: vm.Trigger{Origin: &vm.Origin{Pos: im.places[start], Text: fmt.Sprint("rule ", i)}, Run: code.run}, Uses: code.uses})
	}
	p.Link()
	return p
}
