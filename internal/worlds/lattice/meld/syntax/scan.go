package syntax

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/myriad/myriad/internal/input/source"
)

type tokenKind uint8

const (
	// spaceToken is white space or a comment, and is not passed to the parser.
	spaceToken tokenKind = iota
	// includeToken is a whole include, up to the end of its line.
	includeToken
	variableToken
	nameToken
	numberToken
	stringToken
	symbolToken
	endToken
)

// tokenPatterns is tried in order, and the first pattern that matches wins.
var tokenPatterns = [...]*regexp.Regexp{
	spaceToken:    regexp.MustCompile(`^(?:[\s\p{Z}]+|//.*|/\*(?s:.*?)\*/)`),
	includeToken:  regexp.MustCompile(`^(?i:include)[ \t]*[#"].*`),
	variableToken: regexp.MustCompile(`^[A-Z_]\w*`),
	nameToken:     regexp.MustCompile(`^[a-z](?:-?[\w?])*`),
	numberToken:   regexp.MustCompile(`^\d+(?:\.\d+)?`),
	stringToken:   regexp.MustCompile(`^"[^"\n]*"`),
	symbolToken:   regexp.MustCompile(`^(?:-o\b|:-|=>|<>|<=|>=|&&|\|\||\+\+|!=|/\*|[-+*/%=<>~!?$@.,:|(){}\[\]])`),
}

type token struct {
	source.Field
	kind tokenKind
	// offset is the token's first byte in the file.
	offset int
}

// word returns the token's text as it is compared with keywords, for which letter case does not matter.
func (t *token) word() string {
	if t.kind == nameToken {
		return strings.ToLower(t.Text)
	}
	return t.Text
}

// scan splits a file into tokens. The last is an endToken.
func scan(file, content string) ([]token, error) {
	var tokens []token
	pos := source.Pos{File: file, Line: 1, Col: 1}
	for offset := 0; offset < len(content); {
		kind, text, err := nextToken(content[offset:], pos)
		if err != nil {
			return nil, err
		}
		if kind != spaceToken {
			tokens = append(tokens, token{Field: source.Field{Text: text, Pos: pos}, kind: kind, offset: offset})
		}
		pos = pos.After(text)
		offset += len(text)
	}
	return append(tokens, token{Field: source.Field{Pos: pos}, kind: endToken, offset: len(content)}), nil
}

// nextToken returns the token at the start of rest, which lies at pos.
func nextToken(rest string, pos source.Pos) (tokenKind, string, error) {
	for kind, pattern := range tokenPatterns {
		switch text := pattern.FindString(rest); text {
		case "":
			continue
		case "/*":
			return endToken, "", pos.Errorf("this comment has no */")
		case "!=":
			return endToken, "", pos.Errorf("got !=, want <>; " +
				"!= is from the older dialect of Meld for Blinky Blocks hardware")
		default:
			return tokenKind(kind), text, nil
		}
	}
	if rest[0] == '"' {
		return endToken, "", pos.Errorf("this string has no closing quote on its line")
	}
	character, _ := utf8.DecodeRuneInString(rest)
	return endToken, "", pos.Errorf("%s has no meaning in Meld", source.Quote(string(character)))
}
