package build

import (
	"path/filepath"
	"regexp"
	"strings"
)

// A makefile holds the variables that a Makefile assigns. Its rules are never run.
type makefile struct {
	variables map[string]string
	// wildcard returns the names of the sources that match a pattern.
	wildcard func(pattern string) []string
}

var (
	continuation = regexp.MustCompile(`\\[ \t]*\r?\n`)
	assignment   = regexp.MustCompile(`(?m)^ *(?:export +|override +)?(\w+)[ \t]*(:?:?=|\+=|\?=)([^#\n]*)`)
	// reference matches a use of a variable or a function that has no other inside it.
	reference = regexp.MustCompile(`\$[({]([^$(){}]*)[)}]`)
)

// parseMakefile takes the assignments in order, whatever conditions they stand under.
func parseMakefile(text string, wildcard func(pattern string) []string) *makefile {
	m := &makefile{variables: map[string]string{}, wildcard: wildcard}
	for _, match := range assignment.FindAllStringSubmatch(continuation.ReplaceAllString(text, " "), -1) {
		name := match[1]
		operator := match[2]
		value := match[3]
		before, isSet := m.variables[name]
		switch {
		case operator == "+=":
			m.variables[name] = before + " " + value
		case operator == "?=" && isSet:
		default:
			m.variables[name] = strings.ReplaceAll(value, "$("+name+")", before)
		}
	}
	return m
}

// words returns the words of a variable. It reports false if they depend on a function other than wildcard.
func (m *makefile) words(name string) ([]string, bool) {
	// These limits stop variables that refer to each other.
	const maxRounds, maxLength = 16, 1 << 20
	value := m.variables[name]
	isKnown := true
	for round := 0; round < maxRounds && len(value) < maxLength && strings.Contains(value, "$"); round++ {
		length := 0
		value = reference.ReplaceAllStringFunc(value, func(use string) string {
			if length > maxLength {
				return use
			}
			expansion, isUnderstood := m.expand(use[2 : len(use)-1])
			isKnown = isKnown && isUnderstood
			length += len(expansion)
			return expansion
		})
	}
	return strings.Fields(value), isKnown && !strings.Contains(value, "$")
}

func (m *makefile) expand(use string) (string, bool) {
	patterns, isWildcard := strings.CutPrefix(use, "wildcard ")
	if !isWildcard {
		return strings.TrimSpace(m.variables[use]), !strings.ContainsAny(use, " :")
	}
	var names []string
	for pattern := range strings.FieldsSeq(patterns) {
		names = append(names, m.wildcard(pattern)...)
	}
	return strings.Join(names, " "), true
}

// flags returns the words of a variable that begin with one of some prefixes, such as -I.
func (m *makefile) flags(name string, prefixes ...string) (flags []string) {
	words, _ := m.words(name)
	for _, word := range joinValues(words) {
		for _, prefix := range prefixes {
			if strings.HasPrefix(word, prefix) {
				flags = append(flags, word)
			}
		}
	}
	return flags
}

// joinValues writes "-I dir" as "-Idir", and likewise -L, -D and -l.
func joinValues(words []string) (joined []string) {
	for i := 0; i < len(words); i++ {
		word := words[i]
		if (word == "-I" || word == "-L" || word == "-D" || word == "-l") && i+1 < len(words) {
			i++
			word += words[i]
		}
		joined = append(joined, word)
	}
	return joined
}

// withAbsoluteIncludes returns flags whose -I and -L paths no longer depend on the folder that they start from.
func withAbsoluteIncludes(flags []string, dir string) []string {
	flags = joinValues(flags)
	for i, flag := range flags {
		isPath := strings.HasPrefix(flag, "-I") || strings.HasPrefix(flag, "-L")
		if isPath && !filepath.IsAbs(flag[2:]) {
			absolute, _ := filepath.Abs(filepath.Join(dir, flag[2:])) // without a current folder, the compiler complains
			flags[i] = flag[:2] + absolute
		}
	}
	return flags
}
