package hunt

import (
	"cmp"
	"fmt"
	"regexp"
	"time"

	"github.com/myriad/myriad/internal/input/source"
)

// Kind says how a run ended. Its values appear in the output of --json.
type Kind string

const (
	// Passed says that nothing went wrong.
	Passed Kind = ""
	// Refused says that the program or the engine does not take the case, which is no failure.
	Refused Kind = "refused"

	// CheckFailed says that the program's check failed, or that a move broke a constraint.
	CheckFailed Kind = "check"
	// Panicked says that a handler panicked, or that the process ended.
	Panicked Kind = "panic"
	// Unsettled says that the run went on past the limit of events.
	Unsettled Kind = "unsettled"
	// Hung says that the run went on past the limit of real time.
	Hung Kind = "hang"
	// SharedState says that the same case gave two different results.
	SharedState Kind = "shared_state"
)

// Verdict is what came of a case.
type Verdict struct {
	Kind    Kind
	Message string
	// Modules is the number of modules at the start.
	Modules      int
	LostMessages int
	// EndedAt is the simulated time at which the run ended.
	EndedAt time.Duration

	digest uint64
}

// isFailure reports whether the program is at fault.
func (v *Verdict) isFailure() bool { return v.Kind != Passed && v.Kind != Refused }

// caseDetails matches the parts of a message that differ between cases of one bug:
// all after the first line, and numbers with their units.
var caseDetails = regexp.MustCompile(`\n(?s:.*)|-?\d[\d.,]*\w*µ?s?`)

// isSameBug reports whether two failures are of one kind, and have the same message apart from its details.
func (v *Verdict) isSameBug(other *Verdict) bool {
	if v.Kind != other.Kind {
		return false
	}
	if v.Kind == SharedState {
		return true
	}
	return caseDetails.ReplaceAllString(v.Message, "") == caseDetails.ReplaceAllString(other.Message, "")
}

// Finding is a case with its verdict.
type Finding struct {
	Case
	Verdict
}

// String says how large the case is.
func (f *Finding) String() string {
	text := source.Plural(f.Modules, "module")
	if len(f.Faults) > 0 {
		text += ", " + source.Plural(len(f.Faults), "fault")
	}
	if f.LostMessages > 0 {
		text += ", " + source.Plural(f.LostMessages, "lost message")
	}
	if f.Jitter > 0 {
		text += fmt.Sprint(", delays of up to ", f.Jitter)
	}
	return text
}

// isSimplerThan orders findings by their modules, then faults, then lost messages, and then by whether
// they have loss and jitter at all. There is no endless descent in this order, so shrinking ends.
func (f *Finding) isSimplerThan(other *Finding) bool {
	sign := func(x float64) int { return cmp.Compare(x, 0) }
	order := cmp.Or(
		cmp.Compare(f.Modules, other.Modules),
		cmp.Compare(len(f.Faults), len(other.Faults)),
		cmp.Compare(f.LostMessages, other.LostMessages),
		cmp.Compare(sign(f.Loss), sign(other.Loss)),
		cmp.Compare(sign(f.Jitter.Seconds()), sign(other.Jitter.Seconds())),
	)
	return order < 0
}
