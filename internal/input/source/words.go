package source

import (
	"fmt"
	"strings"
	"unicode"
)

// SplitWords splits a command line at the spaces that are outside quotes. Nothing is expanded,
// and a backslash is an ordinary character, as it must be in a Windows path.
func SplitWords(line string) ([]string, error) {
	var words []string
	var word strings.Builder
	var openQuote rune
	isInWord := false
	// The added space ends the last word.
	for _, r := range line + " " {
		switch {
		case openQuote != 0 && r == openQuote:
			openQuote = 0
		case openQuote == 0 && (r == '"' || r == '\''):
			openQuote = r
			isInWord = true
		case openQuote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			isInWord = true
		case isInWord:
			words = append(words, word.String())
			word.Reset()
			isInWord = false
		}
	}
	if openQuote != 0 {
		return nil, fmt.Errorf("a %c is never closed", openQuote)
	}
	return words, nil
}
