package lattice_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/lattice"
)

const (
	µs = time.Microsecond
	ms = time.Millisecond
)

type (
	module = lattice.Module[string]
	cell   = lattice.Cell
)

// A script says what the actors do. Whatever happens to them goes to the log.
type script struct {
	start  map[uint64]func(*module) // by id; 0 stands for all
	timer  func(*module, string)
	ended  func(*module)
	silent string // the events that are left out of the log
}

// An actor is the program that follows a script.
type actor struct{}

func (*actor) note(m *module, event string, args ...any) {
	if !strings.Contains(m.Shared().(*script).silent, event) {
		m.Logf("%s", fmt.Sprintln(append([]any{event}, args...)...))
	}
}

func (*actor) Start(m *module) {
	for _, id := range []uint64{0, m.ID()} {
		if start := m.Shared().(*script).start[id]; start != nil {
			start(m)
		}
	}
}

func (a *actor) Receive(m *module, from lattice.Port, msg string) { a.note(m, "got", msg, "on", from) }
func (a *actor) OnTap(m *module, face lattice.Port)               { a.note(m, "tap", face) }
func (a *actor) OnMoveStarted(m *module)                          { a.note(m, "started") }
func (a *actor) OnPivotStarted(m *module, port lattice.Port)      { a.note(m, "pivot", port) }
func (a *actor) OnPivotEnded(m *module, port lattice.Port)        { a.note(m, "released", port) }

func (a *actor) OnAddEnded(m *module, id uint64, err error) { a.note(m, "made", id, err) }

func (a *actor) OnTimer(m *module, msg string) {
	if timer := m.Shared().(*script).timer; timer != nil {
		timer(m, msg)
	} else {
		a.note(m, "timer", msg)
	}
}

func (a *actor) OnNeighborAdded(m *module, port lattice.Port, id uint64) {
	if m.Now() > ms { // first links have a test of their own
		a.note(m, "added", id, "on", port)
	}
}

func (a *actor) OnNeighborRemoved(m *module, port lattice.Port, id uint64) {
	a.note(m, "removed", id, "on", port)
}

func (a *actor) OnMoveEnded(m *module, err error) {
	a.note(m, "ended", m.Position(), err)
	if ended := m.Shared().(*script).ended; ended != nil {
		ended(m)
	}
}

// by returns the start functions of a script in which only one id does anything.
func by(id uint64, start func(*module)) map[uint64]func(*module) {
	return map[uint64]func(*module){id: start}
}

// blocks makes a world of 9 cells a side, with modules in the cells that the text lists.
func blocks(family, cells string, more ...string) string {
	text := `<world family="` + family + `" gridSize="9,9,9"><blockList>`
	for c := range strings.FieldsSeq(cells) {
		text += `<block position="` + c + `"/>`
	}
	return text + "</blockList>" + strings.Join(more, "") + "</world>"
}

// try runs a script, and returns its result and its log.
func (s script) try(options lattice.Options, run lattice.RunOptions) (*lattice.Result, string, error) {
	var log strings.Builder
	options.Shared = &s
	run.Log = &log
	result, err := lattice.Run(lattice.Define(&actor{}, options), run)
	return result, log.String(), err
}

// expect runs a script, and compares its log with lines that are separated by semicolons.
func (s script) expect(t *testing.T, run lattice.RunOptions, want string) *lattice.Result {
	t.Helper()
	result, log, err := s.try(lattice.Options{}, run)
	if err != nil {
		t.Fatal(err)
	}
	got := strings.ReplaceAll(strings.TrimSpace(log), "\n", "; ")
	want = strings.Join(strings.Fields(want), " ")
	if got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
	return result
}

func wantParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in: %s", part, text)
		}
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("got no error, want one with %q", parts)
	}
	wantParts(t, err.Error(), parts...)
}
