package source

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
)

// mostFaults is how many are kept of one text. More would be of no use to anyone.
const mostFaults = 100

// Fault is a mistake or a doubt, at some characters of a text.
type Fault struct {
	Error
	Length    int
	IsWarning bool
}

// Faults are all that a reader has found, so that they can be mended at once.
type Faults []Fault

// Fail adds a mistake in a word.
func (f *Faults) Fail(at Field, format string, args ...any) { f.add(at, false, format, args) }

// Warn adds a doubt about a word.
func (f *Faults) Warn(at Field, format string, args ...any) { f.add(at, true, format, args) }

func (f *Faults) add(at Field, isWarning bool, format string, args []any) {
	if len(*f) < mostFaults || !isWarning && len(*f) < 2*mostFaults {
		*f = append(*f, Fault{Error{Pos: at.Pos, Cause: fmt.Sprintf(format, args...)}, utf8.RuneCountInString(at.Text), isWarning})
	}
}

// Report returns the mistakes as one error, in the order of the text. It tells warn, if that is set, of the doubts.
func (f Faults) Report(warn func(error)) error {
	var mistakes []error
	for _, fault := range slices.SortedStableFunc(slices.Values(f), func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), a.Pos.Line-b.Pos.Line, a.Pos.Col-b.Pos.Col)
	}) {
		if !fault.IsWarning {
			mistakes = append(mistakes, &fault.Error)
		} else if warn != nil {
			warn(&fault.Error)
		}
	}
	return errors.Join(mistakes...)
}
