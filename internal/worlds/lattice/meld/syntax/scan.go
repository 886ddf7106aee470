package syntax

import (
	"regexp"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

type class uint8

const (
	blank class = iota
	include
	variable
	name
	number
	text
	symbol
	end
)

// patterns are by class, and the first that fits wins.
var patterns = [...]*regexp.Regexp{
	regexp.MustCompile(`^(?:[\s\p{Z}]+|//.*|/\*(?s:.*?)\*/)`),
	regexp.MustCompile(`^(?i:include)[ \t]*[#"].*`),
	regexp.MustCompile(`^[A-Z_]\w*`),
	regexp.MustCompile(`^[a-z](?:-?[\w?])*`),
	regexp.MustCompile(`^\d+(?:\.\d+)?`),
	regexp.MustCompile(`^"[^"\n]*"`),
	regexp.MustCompile(`^(?:-o\b|:-|=>|<>|<=|>=|&&|\|\||\+\+|!=|/\*|[-+*/%=<>~!?$@.,:|(){}\[\]])`),
}

type token struct {
	source.Field
	class  class
	offset int
}

// word returns a token as keywords are compared with it.
func (t *token) word() string {
	if t.class == name {
		return strings.ToLower(t.Text)
	}
	return t.Text
}

func scan(file, content string) (tokens []token, _ error) {
	pos := source.Pos{File: file, Line: 1, Col: 1}
	for offset := 0; offset < len(content); {
		t, rest := token{Field: source.Field{Pos: pos}, offset: offset}, content[offset:]
		for ; t.class < end; t.class++ {
			if t.Text = patterns[t.class].FindString(rest); t.Text != "" {
				break
			}
		}
		switch {
		case t.Text == "/*":
			return nil, pos.Errorf("this comment has no */")
		case t.Text == "!=":
			return nil, pos.Errorf("got !=, want <>; != is from the older dialect of Meld for Blinky Blocks hardware")
		case t.class == end && rest[0] == '"':
			return nil, pos.Errorf("this string has no closing quote on its line")
		case t.class == end:
			return nil, pos.Errorf("%s has no meaning in Meld", source.Quote(string([]rune(rest[:min(len(rest), 4)])[0])))
		case t.class != blank:
			tokens = append(tokens, t)
		}
		pos, offset = pos.After(t.Text), offset+len(t.Text)
	}
	return append(tokens, token{source.Field{Pos: pos}, end, len(content)}), nil
}
