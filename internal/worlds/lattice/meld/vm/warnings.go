package vm

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"time"
)

// maxWarnings is the number of warnings that are kept.
const maxWarnings = 10

// A warningList keeps the earliest warnings, by time and then by module. Which those are does not
// depend on the order in which threads add them.
type warningList struct {
	mutex        sync.Mutex
	earliest     []warning
	droppedCount int
}

type warning struct {
	at     time.Duration
	module Word
	text   string
}

func (l *warningList) add(w warning) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.earliest = append(l.earliest, w)
	slices.SortStableFunc(l.earliest, func(a, b warning) int {
		return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.module, b.module))
	})
	if len(l.earliest) > maxWarnings {
		l.earliest = l.earliest[:maxWarnings]
		l.droppedCount++
	}
}

// warn notes something that the running module could not do.
func (m *Machine) warn(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	m.host.Logf("%s", text)
	m.warnings.add(warning{at: m.Now(), module: m.Self, text: text})
}

// Warnings returns the first things that modules could not do.
func (r *Run) Warnings() (all []error) {
	for _, w := range r.warnings.earliest {
		all = append(all, fmt.Errorf("module %d at %v: %s", w.module, w.at, w.text))
	}
	if r.warnings.droppedCount > 0 {
		all = append(all, fmt.Errorf("and %d more; -l logs them all", r.warnings.droppedCount))
	}
	return all
}
