// Package lang parses FollowMe's two kinds of text: a program, and an environment.
// docs/reference/followme.md describes the language.
//
// Most texts come from beginners, so the parsers accept the usual misspellings with a warning, and
// carry on after an error. They always return a result, and add every fault to a source.Faults.
package lang

import (
	"iter"
	"math"
	"regexp"
	"strings"
	"unicode"

	"github.com/myriad/myriad/internal/input/source"
)

// These are the limits on a text. MaxSize and MaxLabel are in bytes.
const (
	MaxSize   = 1 << 20
	MaxLines  = 65_000
	MaxNumber = 1e12
	MaxLabel  = 100
)

// A Version selects the rules by which a text is read.
type Version int

const (
	// Current refuses a number such as 1,000, whose comma could be a decimal or a thousands separator.
	Current Version = iota
	// Version1 reads that comma as a decimal separator. Recordings of model version 1 need it.
	Version1
)

var (
	// markupPattern matches the start of a PDF, RTF, HTML or XML file.
	markupPattern  = regexp.MustCompile(`(?i)^\s*(%PDF|\{\\rtf|<(!doctype|html|\?xml))`)
	commentPattern = regexp.MustCompile(`(#|//).*`)
	// wordPattern matches a word, or several that only commas separate.
	wordPattern         = regexp.MustCompile(`[^\s;()"]+`)
	commaFreePattern    = regexp.MustCompile(`[^,]+`)
	decimalCommaPattern = regexp.MustCompile(`^[-+−]?\d+,\d+$`)
	// thousandsPattern matches digits in groups of three, as in 1,000 and 12,000,000.5.
	thousandsPattern = regexp.MustCompile(`^[-+−]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
	// javaSuffixPattern matches a number with Java's type suffix, as in 2f, which FollowMe accepts.
	javaSuffixPattern = regexp.MustCompile(`(?i)^([-+.\de]+)[fd]$`)
)

// A scanner splits a text into words, and reads numbers and labels from them.
type scanner struct {
	version Version
	faults  *source.Faults
}

// lines yields the words of each line that has any.
func (s *scanner) lines(text, file string) iter.Seq[[]source.Field] {
	return func(yield func([]source.Field) bool) {
		if s.version == Current && !isPlainText(text) {
			start := source.Field{Pos: source.Pos{File: file, Line: 1, Col: 1}}
			s.faults.Fail(start, "this is not plain text; save it as a .txt file")
			return
		}
		pos := source.Pos{File: file, Col: 1}
		for line := range strings.Lines(text) {
			pos.Line++
			if pos.Line > MaxLines || len(text) > MaxSize {
				s.faults.Fail(source.Field{Pos: pos},
					"the text is longer than the limit of %d lines or %d bytes", MaxLines, MaxSize)
				return
			}
			code := commentPattern.ReplaceAllString(line, "")
			// Word processors turn a minus sign into an en dash.
			words := s.split(strings.ReplaceAll(code, "–", "-"), pos)
			if words != nil && !yield(words) {
				return
			}
		}
	}
}

// isPlainText reports whether a text is neither binary, as a Word document or a picture is, nor marked up.
func isPlainText(text string) bool {
	return !strings.ContainsRune(text, 0) && !markupPattern.MatchString(text)
}

// split returns the words of a line that begins at pos. A comma separates words, unless it is part of a number.
func (s *scanner) split(line string, pos source.Pos) (words []source.Field) {
	// offset is the byte of the line to which pos refers.
	offset := 0
	for _, span := range wordPattern.FindAllStringIndex(line, -1) {
		text := strings.TrimRight(line[span[0]:span[1]], ",")
		parts := [][]int{{0, len(text)}}
		if !decimalCommaPattern.MatchString(text) && !s.isAmbiguous(text) {
			parts = commaFreePattern.FindAllStringIndex(text, -1)
		}
		for _, part := range parts {
			start := span[0] + part[0]
			pos = pos.After(line[offset:start])
			offset = start
			words = append(words, source.Field{Text: text[part[0]:part[1]], Pos: pos})
		}
	}
	return words
}

// isAmbiguous reports whether text may be a number with thousands separators. A list such as
// 100,200,300 is not, unless an item has a leading zero, which nobody writes in a list.
func (s *scanner) isAmbiguous(text string) bool {
	if s.version == Version1 || !thousandsPattern.MatchString(text) {
		return false
	}
	return decimalCommaPattern.MatchString(text) || strings.Contains(text, ",0")
}

// number reads a word as a number. The name says what the number is for, in an error message.
func (s *scanner) number(word source.Field, name string) float64 {
	withPoint := strings.Replace(word.Text, ",", ".", 1)
	if s.isAmbiguous(word.Text) {
		choices := strings.ReplaceAll(word.Text, ",", "")
		if decimalCommaPattern.MatchString(word.Text) {
			choices += " or " + strings.TrimSuffix(strings.TrimRight(withPoint, "0"), ".")
		}
		s.faults.Fail(word, "the comma in %s could be read in two ways; write %s", source.Quote(word.Text), choices)
		return 1
	}

	x, err := source.ParseNumber(javaSuffixPattern.ReplaceAllString(withPoint, "$1"))
	if err != nil {
		s.faults.Fail(word, "got %s, want a number for %s", source.Quote(word.Text), name)
	} else if math.Abs(x) > MaxNumber {
		s.faults.Fail(word, "got %s for %s, which is past the limit of %g", source.Quote(word.Text), name, MaxNumber)
	}
	return x
}

// label reads a word as a label, and returns it in capitals.
func (s *scanner) label(word source.Field) string {
	if len(word.Text) > MaxLabel {
		s.faults.Fail(word, "the label is longer than the limit of %d bytes", MaxLabel)
	} else if !IsLabel(word.Text) {
		corrected := strings.Join(strings.FieldsFunc(word.Text, isNotInLabel), "_")
		hint := source.DidYouMean(corrected, strings.Fields(corrected))
		s.faults.Fail(word, "got the label %s, want letters, digits and _%s", source.Quote(word.Text), hint)
	}
	return strings.ToUpper(word.Text)
}

// IsLabel reports whether text consists of letters, digits and underscores, and is not too long.
func IsLabel(text string) bool {
	return text != "" && len(text) <= MaxLabel && !strings.ContainsFunc(text, isNotInLabel)
}

func isNotInLabel(r rune) bool {
	return r != '_' && !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
}
