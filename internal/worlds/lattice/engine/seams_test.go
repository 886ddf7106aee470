package engine

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/link"
	"github.com/myriad/myriad/sim"
)

// idleTrial returns a trial of modules that do nothing by themselves, in a grid of 9 by 9.
func idleTrial(t *testing.T, f *family.Family, cells ...string) trial {
	t.Helper()
	blocks := `<block position="` + strings.Join(cells, `"/><block position="`) + `"/>`
	text := `<world gridSize="9,9,1"><blockList>` + blocks + `</blockList></world>`
	c, err := config.Read(strings.NewReader(text), "test", config.Options{Family: f})
	if err != nil {
		t.Fatal(err)
	}
	return trial{config: c}
}

func mustApply(t *testing.T, e *Engine, line string) world.Reply {
	t.Helper()
	reply, err := e.Apply(world.ParseCommand(line))
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

// frameTiming is a link timing like a hardware profile's: a frame takes longer the more neighbours its sender has.
type frameTiming struct{}

func (frameTiming) Shortest(_, _ uint32) link.Microseconds { return 100 }

func (frameTiming) Duration(t link.Transfer, random *sim.Rand) link.Microseconds {
	return link.Microseconds(100*max(1, t.Neighbors) + random.IntN(3))
}

func TestALinkTimingDecidesWhenMessagesArrive(t *testing.T) {
	arrivals := map[uint64]time.Duration{}
	bind := func(w *Worker[int]) Handlers[int] {
		return Handlers[int]{
			Start:   func() { w.Broadcast(NoPort, 0) },
			Receive: func(Port, int) { arrivals[w.idOf(w.module)] = w.Now().Truncate(100 * µs) },
		}
	}
	row := idleTrial(t, family.SB, "0,0,0", "1,0,0", "2,0,0").config
	e, err := New(row, Program{}, bind, Settings{Threads: 1, Timing: frameTiming{}})
	if err == nil {
		_, err = e.Advance(t.Context(), world.Forever)
	}
	if want := map[uint64]time.Duration{1: 200 * µs, 2: 100 * µs, 3: 200 * µs}; !maps.Equal(arrivals, want) {
		t.Errorf("got the arrivals %v (%v), want %v", arrivals, err, want)
	}
}

func TestALinkTimingMatchesTheOracle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr := drawTrial(t, false)
		tr.settings.Timing = frameTiming{}
		tr.options.Moves = true
		checkAgainstOracle(t, tr)
	})
}

// A fence refuses every move beyond a row, and lists the changes that it is told of.
type fence struct {
	lastRow int32
	seen    []string
}

func (f *fence) Permit(_ constraint.World, move constraint.Move) Refusal {
	if move.To.Y > f.lastRow {
		return Blocked
	}
	return Accepted
}

func (f *fence) Observe(w constraint.World, change constraint.Change, move constraint.Move) error {
	name := [...]string{"granted", "departed", "landed", "added", "removed"}[change]
	f.seen = append(f.seen, fmt.Sprintf("%s %d to %v with %d standing", name, move.ID, move.To, w.Standing()))
	if w.Standing() == 0 {
		return errors.New("none is left")
	}
	return nil
}

func TestAConstraintRefusesMovesSeesChangesAndFailsTheRun(t *testing.T) {
	f := &fence{lastRow: 3}
	tr := idleTrial(t, family.HEX, "3,3,0", "4,3,0")
	tr.settings.NewConstraints = func() constraint.Set { return constraint.Set{f} }
	e, _ := tr.start(t, 1, tuning{})
	for _, line := range []string{"roll 1 cw", "roll 1 ccw", "add 0,0,0", "remove 1", "remove 2"} {
		mustApply(t, e, line)
		mustAdvance(t, e, world.Forever)
	}
	want := []string{
		"granted 1 to 4,2,0 with 2 standing",
		"departed 1 to 4,2,0 with 1 standing",
		"landed 1 to 4,2,0 with 2 standing",
		"added 3 to 0,0,0 with 3 standing",
		"removed 1 to 4,2,0 with 2 standing",
		"removed 2 to 4,3,0 with 1 standing",
	}
	if !slices.Equal(f.seen, want) {
		t.Errorf("got %q\nwant %q", f.seen, want)
	}

	mustApply(t, e, "remove 3")
	if _, err := e.Advance(t.Context(), world.Forever); err == nil || err.Error() != "none is left" {
		t.Errorf("got %v, want the constraint's error", err)
	}
}

// A warner is a constraint that gives a warning at every change.
type warner func(error)

func (warner) Permit(constraint.World, constraint.Move) Refusal { return Accepted }

func (warn warner) Observe(_ constraint.World, change constraint.Change, move constraint.Move) error {
	warn(fmt.Errorf("change %d of module %d", change, move.ID))
	return nil
}

func TestWarningsComeInOneOrderOnAnyThreads(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr := drawTrial(t, true)
		warningsOf := func(threads int, tune tuning) (warnings []string) {
			warn := func(err error) { warnings = append(warnings, err.Error()) }
			tr.settings.Warn = warn
			tr.settings.NewConstraints = func() constraint.Set { return constraint.Set{warner(warn)} }
			e, _ := tr.start(t, threads, tune)
			mustAdvance(t, e, world.Forever)
			return warnings
		}
		got := warningsOf(2, tuning{minParallelEvents: 2})
		if want := warningsOf(1, tuning{}); !slices.Equal(got, want) {
			t.Fatalf("got %q\nwant %q", got, want)
		}
	})
}
