package lang

import (
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// A keyword describes how an instruction is written. The zero value stands for an unknown word.
type keyword struct {
	op         Op
	name       string
	parameters []string
	aliases    []string
}

// keywordList is in the order in which messages list the keywords.
var keywordList = []keyword{
	{op: Move, name: "MOVE", parameters: []string{"x", "y", "speed"}},
	{
		op:         MoveRandom,
		name:       "MOVE RANDOM",
		parameters: []string{"x1", "x2", "y1", "y2", "speed"},
		aliases:    []string{"MOVERANDOM", "MOVE_RANDOM"},
	},
	{op: Continue, name: "CONTINUE", parameters: []string{"steps"}, aliases: []string{"SKIP"}},
	{op: Stop, name: "STOP"},
	{op: Signal, name: "SIGNAL", parameters: []string{"label"}},
	{op: Unsignal, name: "UNSIGNAL", parameters: []string{"label"}},
	{op: Follow, name: "FOLLOW", parameters: []string{"label", "distance", "speed"}},
	{op: Repeat, name: "REPEAT", parameters: []string{"times"}},
	{op: Until, name: "UNTIL", parameters: []string{"label"}},
	{op: Forever, name: "DO FOREVER", aliases: []string{"DOFOREVER", "DO_FOREVER", "FOREVER"}},
	{op: Done, name: "DONE"},
}

// keywords holds each keyword under its name and its aliases. keywordNames lists only the names.
var keywords, keywordNames = indexKeywords()

func indexKeywords() (bySpelling map[string]keyword, names []string) {
	bySpelling = map[string]keyword{}
	for _, k := range keywordList {
		names = append(names, k.name)
		bySpelling[k.name] = k
		for _, alias := range k.aliases {
			bySpelling[alias] = k
		}
	}
	return bySpelling, names
}

func isKeyword(upperCase string) bool {
	_, isKnown := keywords[upperCase]
	return isKnown
}

func (k *keyword) usage() string {
	return strings.Join(append([]string{k.name}, k.parameters...), " ")
}

// keyword returns the keyword with which the words begin, and how many of them it spans. For a
// misspelt keyword it reports a fault and returns the likeliest one, so that loops still match up.
func (p *parser) keyword(words []source.Field) (k keyword, wordCount int) {
	first := strings.ToUpper(words[0].Text)
	if len(words) > 1 {
		firstTwo := first + " " + strings.ToUpper(words[1].Text)
		if isKeyword(firstTwo) {
			return keywords[firstTwo], 2
		}
		if guess := source.Nearest(firstTwo, []string{"MOVE RANDOM", "DO FOREVER"}); guess != "" {
			written := source.Quote(words[0].Text + " " + words[1].Text)
			p.faults.Fail(words[0], "unknown instruction %s; did you mean %q?", written, guess)
			return keywords[guess], 2
		}
	}
	if isKeyword(first) {
		return keywords[first], 1
	}

	// FollowMe accepts any word that begins with a keyword, such as STOPPED.
	for _, name := range keywordNames {
		if strings.HasPrefix(first, name) && IsLabel(first) {
			p.faults.Warn(words[0], "%s is taken as %s", source.Quote(words[0].Text), name)
			return keywords[name], 1
		}
	}

	guess := guessKeyword(first)
	if len(words) > 1 && shapeParameters[strings.ToUpper(words[1].Text)] != nil {
		p.faults.Fail(words[0], "this is an area, which belongs in an environment")
	} else {
		hint := source.Choices(guess, keywordNames)
		p.faults.Fail(words[0], "unknown instruction %s%s", source.Quote(words[0].Text), hint)
	}
	return keywords[guess], 1
}

// guessKeyword returns the name of the keyword that an unknown word was likely meant to be, or "".
func guessKeyword(word string) string {
	switch {
	case word == "DO":
		return "DO FOREVER"
	case slices.Contains([]string{"END", "ENDREPEAT", "}"}, word):
		return "DONE"
	default:
		return source.Nearest(word, keywordNames)
	}
}
