package csg

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/myriad/myriad/internal/input/source"
)

type tokenKind int

const (
	endToken tokenKind = iota
	nameToken
	numberToken
	// A symbolToken is one character: an operator, a bracket, or anything that no other token takes.
	symbolToken
)

type token struct {
	kind tokenKind
	text string
	pos  source.Pos
}

// String describes the token for an error message.
func (t token) String() string {
	if t.kind == endToken {
		return "the end of the text"
	}
	return source.Quote(t.text)
}

// lower returns the text in lower case. Keywords and built-in names match in any letter case.
func (t token) lower() string { return strings.ToLower(t.text) }

// A compileError is the value of the panic that abandons a text. Compile recovers it.
type compileError struct{ err error }

// fail abandons the text with an error at this token. It does not return.
func (t token) fail(format string, args ...any) {
	panic(compileError{err: t.pos.Errorf(format, args...)})
}

const symbols = "()[]{},;:=+-*/%^"

var (
	namePattern   = regexp.MustCompile(`^[$\pL_][\pL\d_]*`)
	numberPattern = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`)
)

// A lexer splits a text into tokens. pos is the position of the start of rest.
type lexer struct {
	rest string
	pos  source.Pos
}

// skip moves past so many bytes.
func (l *lexer) skip(length int) {
	l.pos = l.pos.After(l.rest[:length])
	l.rest = l.rest[length:]
}

// take returns the next bytes as a token, and moves past them.
func (l *lexer) take(kind tokenKind, length int) token {
	t := token{kind: kind, text: l.rest[:length], pos: l.pos}
	l.skip(length)
	return t
}

// next returns the next token, or an endToken at the end of the text.
func (l *lexer) next() token {
	l.skipSpaceAndComments()
	if l.rest == "" {
		return l.take(endToken, 0)
	}
	if strings.IndexByte(symbols, l.rest[0]) >= 0 {
		return l.take(symbolToken, 1)
	}
	if match := numberPattern.FindString(l.rest); match != "" {
		return l.take(numberToken, len(match))
	}
	if match := namePattern.FindString(l.rest); match != "" {
		return l.take(nameToken, len(match))
	}
	// The parser refuses this character, and can say what it wanted instead.
	_, size := utf8.DecodeRuneInString(l.rest)
	return l.take(symbolToken, size)
}

// skipSpaceAndComments moves to the start of the next token.
func (l *lexer) skipSpaceAndComments() {
	for {
		trimmed := strings.TrimLeftFunc(l.rest, unicode.IsSpace)
		l.skip(len(l.rest) - len(trimmed))
		switch {
		case strings.HasPrefix(l.rest, "//"):
			comment, _, _ := strings.Cut(l.rest, "\n")
			l.skip(len(comment))
		case strings.HasPrefix(l.rest, "/*"):
			opener := l.take(symbolToken, len("/*"))
			comment, _, isClosed := strings.Cut(l.rest, "*/")
			if !isClosed {
				opener.fail(`no "*/" closes this comment`)
			}
			l.skip(len(comment) + len("*/"))
		default:
			return
		}
	}
}
