package syntax

import (
	"fmt"
	"slices"

	"github.com/myriad/myriad/internal/input/source"
)

const (
	// maxDepth limits the nesting of expressions, heads and types.
	maxDepth = 200
	// maxItems limits a body, a head, and a list of arguments.
	maxItems = 1000
)

// A parser reads the tokens of one file.
type parser struct {
	// token is the current token, and rest holds those after it.
	token
	rest    []token
	content string
	loader  *loader
	depth   int
	// isInLetValue says that "in" ends the expression, and is not the test for membership.
	isInLetValue bool
}

// A bailout is the panic that ends the parsing of a file at its first error.
type bailout struct{ err error }

// parse scans a text, and calls parseAll to read its tokens.
func parse(file, content string, parseAll func(*parser)) (err error) {
	tokens, err := scan(file, content)
	if err != nil {
		return err
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = cause.(bailout).err
		}
	}()
	parseAll(&parser{token: tokens[0], rest: tokens[1:], content: content})
	return nil
}

// failAt reports an error, and does not return.
func failAt(at source.Field, format string, args ...any) {
	panic(bailout{err: at.Pos.Errorf(format, args...)})
}

// failWanting reports that the current token is not what the grammar wants.
func (p *parser) failWanting(want string) {
	if p.kind == endToken {
		failAt(p.Field, "the file ends here; want %s", want)
	}
	failAt(p.Field, "got %s, want %s", source.Quote(p.Text), want)
}

// take returns the current token, and moves on unless that is the end.
func (p *parser) take() source.Field {
	taken := p.Field
	if p.kind != endToken {
		p.token = p.rest[0]
		p.rest = p.rest[1:]
	}
	return taken
}

// peek returns the n-th token after the current one, or else the end.
func (p *parser) peek(n int) *token {
	if len(p.rest) == 0 {
		return &p.token
	}
	return &p.rest[min(n, len(p.rest))-1]
}

// is reports whether the current token is one of the words.
func (p *parser) is(words ...string) bool { return slices.Contains(words, p.word()) }

// accept takes the current token if it is the word, and reports whether it was.
func (p *parser) accept(word string) bool {
	if !p.is(word) {
		return false
	}
	p.take()
	return true
}

func (p *parser) expect(word string) {
	if !p.accept(word) {
		p.failWanting(source.Quote(word))
	}
}

// expectKind takes a token of a kind. The description want is for the error message.
func (p *parser) expectKind(kind tokenKind, want string) source.Field {
	if p.kind != kind {
		p.failWanting(want)
	}
	return p.take()
}

// expectListEnd is expect for the word after a list, where a comma would also have been right.
func (p *parser) expectListEnd(word string) {
	if !p.accept(word) {
		p.failWanting(fmt.Sprintf("a comma or %q", word))
	}
}

// enterNesting counts one more level of nesting, until leaveNesting is called.
func (p *parser) enterNesting() {
	p.depth++
	if p.depth > maxDepth {
		failAt(p.Field, "nested deeper than the limit of %d", maxDepth)
	}
}

func (p *parser) leaveNesting() { p.depth-- }

// commaList reads items with commas between them. The list is empty if it begins with one of the terminators.
func commaList[T any](p *parser, parseItem func() T, terminators ...string) (items []T) {
	if p.is(terminators...) {
		return nil
	}
	for {
		items = append(items, parseItem())
		if len(items) > maxItems {
			failAt(p.Field, "a list longer than the limit of %d", maxItems)
		}
		if !p.accept(",") {
			return items
		}
	}
}
