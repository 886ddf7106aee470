// Package lang reads FollowMe's two kinds of text: a program, and an environment. docs/reference/followme.md is the reference.
package lang

import (
	"iter"
	"math"
	"regexp"
	"strings"
	"unicode"

	"github.com/myriad/myriad/internal/input/source"
)

// Limits on a text.
const (
	MaxSize   = 1 << 20
	MaxLines  = 65_000
	MaxNumber = 1e12
	MaxLabel  = 100
)

var (
	comment = regexp.MustCompile(`(#|//).*`)
	// A comma parts words, but for a lone one between digits.
	word         = regexp.MustCompile(`[^\s;()"]+`)
	decimalComma = regexp.MustCompile(`^[-+−]?\d+,\d+$`)
	part         = regexp.MustCompile(`[^,]+`)
	javaSuffix   = regexp.MustCompile(`(?i)^([-+.\de]+)[fd]$`)
)

// lines yields the words of each line that has any.
func lines(text, file string, faults *source.Faults) iter.Seq[[]source.Field] {
	return func(yield func([]source.Field) bool) {
		pos := source.Pos{File: file}
		for line := range strings.Lines(text) {
			if pos.Line, pos.Col = pos.Line+1, 1; pos.Line > MaxLines || len(text) > MaxSize {
				faults.Fail(source.Field{Pos: pos}, "the text is longer than the limit of %d lines or %d bytes", MaxLines, MaxSize)
				return
			}
			if words := split(comment.ReplaceAllString(line, ""), pos); words != nil && !yield(words) {
				return
			}
		}
	}
}

func split(line string, pos source.Pos) (words []source.Field) {
	done := 0
	for _, span := range word.FindAllStringIndex(line, -1) {
		text := strings.TrimRight(line[span[0]:span[1]], ",")
		parts := [][]int{{0, len(text)}}
		if !decimalComma.MatchString(text) {
			parts = part.FindAllStringIndex(text, -1)
		}
		for _, p := range parts {
			pos, done = pos.After(line[done:span[0]+p[0]]), span[0]+p[0]
			words = append(words, source.Field{Text: text[p[0]:p[1]], Pos: pos})
		}
	}
	return words
}

func parseNumber(text string) (float64, error) {
	return source.ParseNumber(javaSuffix.ReplaceAllString(strings.Replace(text, ",", ".", 1), "$1"))
}

func number(w source.Field, name string, faults *source.Faults) float64 {
	x, err := parseNumber(w.Text)
	if err != nil {
		faults.Fail(w, "got %s, want a number for %s", source.Quote(w.Text), name)
	} else if math.Abs(x) > MaxNumber {
		faults.Fail(w, "got %s for %s, which is past the limit of %g", source.Quote(w.Text), name, MaxNumber)
	}
	return x
}

// IsLabel reports whether text is letters, digits and underscores.
func IsLabel(text string) bool {
	return text != "" && len(text) <= MaxLabel && !strings.ContainsFunc(text, isNotInLabel)
}

func isNotInLabel(r rune) bool {
	return r != '_' && !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
}

func label(w source.Field, faults *source.Faults) string {
	if len(w.Text) > MaxLabel {
		faults.Fail(w, "the label is longer than the limit of %d bytes", MaxLabel)
	} else if !IsLabel(w.Text) {
		mended := strings.Join(strings.FieldsFunc(w.Text, isNotInLabel), "_")
		faults.Fail(w, "got the label %s, want letters, digits and _%s", source.Quote(w.Text), source.DidYouMean(mended, strings.Fields(mended)))
	}
	return strings.ToUpper(w.Text)
}
