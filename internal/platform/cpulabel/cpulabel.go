// Package cpulabel lets an interpreter tell the CPU profiler which part of a user's program it is running.
package cpulabel

import (
	"context"
	"runtime/pprof"
)

// Key is the name under which a profile's samples hold the text of their label.
const Key = "myriad"

// A Label names a part of a user's program, such as a rule.
type Label struct{ labelled context.Context }

// None is the label of everything else.
var None = Label{labelled: context.Background()}

// New returns a label, which any goroutine may use.
func New(text string) Label {
	return Label{labelled: pprof.WithLabels(context.Background(), pprof.Labels(Key, text))}
}

// A Switch is true while labels are wanted. Until then, they cost only the test of this value.
type Switch bool

// Set charges the goroutine's time to a label, until the next call.
func (isOn Switch) Set(l Label) {
	if isOn {
		pprof.SetGoroutineLabels(l.labelled)
	}
}
