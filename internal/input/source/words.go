package source

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// SplitWords splits a command line at spaces outside quotes. Nothing is expanded, and a
// backslash is an ordinary character, as it must be in a Windows path.
func SplitWords(line string) (words []string, err error) {
	var word strings.Builder
	var quote rune
	begun := false
	for _, r := range line + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote, begun = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			begun = true
		case begun:
			words, begun = append(words, word.String()), false
			word.Reset()
		}
	}
	if quote != 0 {
		return nil, fmt.Errorf("a %c is never closed", quote)
	}
	return words, nil
}

var plainWord = regexp.MustCompile(`^[\w./:,+@%-][\w./:,+@%=-]*$`)

// ShellLine returns a command line in which a Unix shell finds just these words, and expands nothing.
func ShellLine(words ...string) string {
	quoted := slices.Clone(words)
	for i, word := range words {
		if !plainWord.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// Printable keeps a user's text from steering the terminal.
func Printable(text string) string {
	if strings.IndexFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) >= 0 {
		return strconv.Quote(text)
	}
	return text
}

// GuardCell keeps a spreadsheet from taking text for a formula, by a leading apostrophe.
func GuardCell(text string) string {
	if text != "" && strings.ContainsRune("=+-@\t\r'", rune(text[0])) {
		return "'" + text
	}
	return text
}

// UnguardCell undoes that.
func UnguardCell(text string) string {
	if rest := strings.TrimPrefix(text, "'"); GuardCell(rest) == text {
		return rest
	}
	return text
}
