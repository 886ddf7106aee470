package source

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
)

// maxFaults is the number of faults after which warnings are dropped. Errors are kept up to twice
// that number, so that a flood of warnings cannot hide them.
const maxFaults = 100

// A Fault is an error or a warning about some characters of a text.
type Fault struct {
	Error
	// Length is the number of characters that an editor should underline.
	Length    int
	IsWarning bool
}

// Faults collects all that a reader finds, so that the user can correct everything at once.
type Faults []Fault

// Fail adds an error about a word.
func (f *Faults) Fail(at Field, format string, args ...any) {
	if len(*f) < 2*maxFaults {
		f.add(at, fmt.Sprintf(format, args...), false)
	}
}

// Warn adds a warning about a word.
func (f *Faults) Warn(at Field, format string, args ...any) {
	if len(*f) < maxFaults {
		f.add(at, fmt.Sprintf(format, args...), true)
	}
}

func (f *Faults) add(at Field, cause string, isWarning bool) {
	*f = append(*f, Fault{
		Error:     Error{Pos: at.Pos, Cause: cause},
		Length:    utf8.RuneCountInString(at.Text),
		IsWarning: isWarning,
	})
}

// Report returns the errors as one, in the order of the text. It passes each warning to warn, unless that is nil.
func (f Faults) Report(warn func(error)) error {
	var errs []error
	for _, fault := range slices.SortedStableFunc(slices.Values(f), compareByPosition) {
		if !fault.IsWarning {
			errs = append(errs, &fault.Error)
		} else if warn != nil {
			warn(&fault.Error)
		}
	}
	return errors.Join(errs...)
}

func compareByPosition(a, b Fault) int {
	return cmp.Or(
		cmp.Compare(a.Pos.File, b.Pos.File),
		cmp.Compare(a.Pos.Line, b.Pos.Line),
		cmp.Compare(a.Pos.Col, b.Pos.Col),
	)
}
