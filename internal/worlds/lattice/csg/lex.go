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
	markToken
)

type token struct {
	kind tokenKind
	text string
	pos  source.Pos
}

func (t token) String() string {
	if t.kind == endToken {
		return "the end of the text"
	}
	return source.Quote(t.text)
}

// word returns a name as keywords are matched: in any letter case.
func (t token) word() string { return strings.ToLower(t.text) }

// fail abandons the text. Compile recovers the error.
func (t token) fail(format string, args ...any) { panic(failure{t.pos.Errorf(format, args...)}) }

type failure struct{ error }

var (
	namePattern   = regexp.MustCompile(`^[$\pL_][\pL\d_]*`)
	numberPattern = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`)
)

type lexer struct {
	rest string
	pos  source.Pos
}

func (l *lexer) take(kind tokenKind, length int) token {
	t := token{kind, l.rest[:length], l.pos}
	l.rest, l.pos = l.rest[length:], l.pos.After(t.text)
	return t
}

func (l *lexer) next() token {
	l.skipBlanks()
	if l.rest == "" {
		return l.take(endToken, 0)
	}
	if strings.IndexByte("()[]{},;:=+-*/%^", l.rest[0]) >= 0 {
		return l.take(markToken, 1)
	}
	if match := numberPattern.FindString(l.rest); match != "" {
		return l.take(numberToken, len(match))
	}
	if match := namePattern.FindString(l.rest); match != "" {
		return l.take(nameToken, len(match))
	}
	_, size := utf8.DecodeRuneInString(l.rest)
	return l.take(markToken, size)
}

func (l *lexer) skipBlanks() {
	for {
		l.take(markToken, len(l.rest)-len(strings.TrimLeftFunc(l.rest, unicode.IsSpace)))
		switch {
		case strings.HasPrefix(l.rest, "//"):
			comment, _, _ := strings.Cut(l.rest, "\n")
			l.take(markToken, len(comment))
		case strings.HasPrefix(l.rest, "/*"):
			opener := l.take(markToken, 2)
			comment, _, closed := strings.Cut(l.rest, "*/")
			if !closed {
				opener.fail(`no "*/" closes this comment`)
			}
			l.take(markToken, len(comment)+2)
		default:
			return
		}
	}
}
