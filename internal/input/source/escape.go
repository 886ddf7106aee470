package source

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The functions of this file keep a user's text from being interpreted by a shell, a terminal or a spreadsheet.

var safeShellWord = regexp.MustCompile(`^[\w./:,+@%-][\w./:,+@%=-]*$`)

// ShellLine returns a command line that a Unix shell splits into exactly these words, expanding nothing.
func ShellLine(words ...string) string {
	quoted := slices.Clone(words)
	for i, word := range words {
		if !safeShellWord.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// Printable returns one line of a user's text as it is, or quoted if it has a character that does not print.
func Printable(text string) string {
	isHidden := func(r rune) bool { return !strconv.IsPrint(r) }
	if strings.ContainsFunc(text, isHidden) || !utf8.ValidString(text) {
		return strconv.Quote(text)
	}
	return text
}

// EscapeControls returns a message with Go escapes, such as \x1b, in place of the characters that
// could steer a terminal. Line ends and tabs are kept.
func EscapeControls(message string) string {
	var escaped strings.Builder
	for len(message) > 0 {
		r, size := utf8.DecodeRuneInString(message)
		character := message[:size]
		message = message[size:]

		isInvalid := r == utf8.RuneError && size == 1
		isControl := unicode.In(r, unicode.Cc, unicode.Bidi_Control) && r != '\n' && r != '\t'
		if isInvalid || isControl {
			character = strings.Trim(strconv.QuoteToASCII(character), `"`)
		}
		escaped.WriteString(character)
	}
	return escaped.String()
}

// GuardCell puts an apostrophe before a CSV cell that a spreadsheet would take for a formula.
func GuardCell(text string) string {
	if text != "" && strings.ContainsRune("=+-@\t\r'", rune(text[0])) {
		return "'" + text
	}
	return text
}

// UnguardCell undoes GuardCell.
func UnguardCell(text string) string {
	if rest := strings.TrimPrefix(text, "'"); GuardCell(rest) == text {
		return rest
	}
	return text
}
