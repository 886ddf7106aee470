package engine

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// A countdownContext ends after it has been asked a number of times, which is once for each window.
type countdownContext struct {
	context.Context
	remaining int
}

func (c *countdownContext) Err() error {
	c.remaining--
	if c.remaining < 0 {
		return context.Canceled
	}
	return nil
}

func TestAnyThreadsAndPausesMatchTheOracle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkAgainstOracle(t, drawTrial(t, false)) })
}

func TestMovesFaultsAndClocksMatchTheOracle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkAgainstOracle(t, drawTrial(t, true)) })
}

// checkAgainstOracle runs a trial with each scheduler and several numbers of threads.
func checkAgainstOracle(t *rapid.T, tr trial) {
	until := drawFrom(t, "until", world.Forever, world.Forever, ms, 50*ms, time.Second)
	want, _ := tr.start(t, 1, tuning{})
	if err := newOracle[testMessage](want).run(Micros(until)); err != nil {
		t.Fatal(err)
	}

	var logs []string
	for _, run := range []Settings{{Threads: 1}, {Threads: 2}, {Threads: 7}, {Backwards: true}} {
		tr.settings.Backwards = run.Backwards
		got := runWithPauses(t, tr, run.Threads, until)
		if got.Digest() != want.Digest() || fmt.Sprint(got.Stats()) != fmt.Sprint(want.Stats()) {
			t.Fatalf("%d threads: digest %x and %+v\nthe oracle: digest %x and %+v",
				run.Threads, got.Digest(), got.Stats(), want.Digest(), want.Stats())
		}
		if sum := got.totals(); got.IsIdle() && sum.sent != sum.delivered+sum.lost {
			t.Fatalf("%d messages sent, %d delivered, %d lost", sum.sent, sum.delivered, sum.lost)
		}
		logs = append(logs, fmt.Sprint(got.settings.Log))
	}
	if len(slices.Compact(logs)) != 1 {
		t.Fatal("the logs differ")
	}
}

// runWithPauses runs a trial with random tiles, and checks its shape at random pauses.
func runWithPauses(t *rapid.T, tr trial, threads int, until time.Duration) *Engine {
	e, states := tr.start(t, threads, tuning{
		tileShift:         rapid.Uint8Range(1, 6).Draw(t, "tile"),
		minParallelEvents: rapid.IntRange(1, 20).Draw(t, "parallel"),
	})
	for range rapid.IntRange(0, 6).Draw(t, "pauses") {
		pause := min(until, e.Now()+time.Duration(rapid.Int64Range(0, int64(2*time.Second)).Draw(t, "pause")))
		ctx := &countdownContext{remaining: rapid.IntRange(0, 50).Draw(t, "windows")}
		if _, err := e.Advance(ctx, pause); err != nil {
			t.Fatal(err)
		}
		checkCells(t, e.ensemble)
		checkLinks(t, e.ensemble, *states)
	}
	mustAdvance(t, e, until)
	return e
}

// checkCells wants each module in a cell of the grid that holds no obstacle.
func checkCells(t *rapid.T, e *Ensemble) {
	snapshot := e.Snapshot()
	isForbidden := func(c grid.Cell) bool {
		return !e.Config.Grid.Contains(c) || e.Config.Obstacles.Index.Get(c) != grid.None
	}
	if snapshot.Len() != e.Count() || slices.ContainsFunc(snapshot.At, isForbidden) {
		t.Fatalf("%d modules take the cells %v", e.Count(), snapshot.At)
	}
}

// checkLinks compares the engine's links with the modules' cells, and with what their programs were told.
func checkLinks(t *rapid.T, e *Ensemble, states []randomState) {
	linkedPorts := 0
	for i := range e.Len() {
		got := map[Port]uint64{}
		e.EachNeighbor(i, func(port Port, id uint64) bool {
			got[port] = id
			return true
		})
		if want := idsInReach(e, i); !slices.Equal(slices.Sorted(maps.Values(got)), want) {
			t.Fatalf("module %d is linked to %v, and touches %v", e.Modules.ID(i), got, want)
		}
		isListening := !e.IsCrashed(i) && !hasBacklog(e, i)
		if told := states[i].neighbors; told != nil && isListening && !maps.Equal(told, got) {
			t.Fatalf("module %d is linked to %v, and was told %v", e.Modules.ID(i), got, told)
		}
		linkedPorts += len(got)
	}
	if linkedPorts != 2*e.Links() {
		t.Fatalf("%d links counted, with %d ends", e.Links(), linkedPorts)
	}
}

// idsInReach returns the sorted ids of the modules that one should be linked to, by their distance alone.
func idsInReach(e *Ensemble, module int) (ids []uint64) {
	isAway := func(i int) bool { return e.IsRemoved(i) || e.dynamics != nil && e.bodies[i].phase == inTransit }
	reach := 1.0
	if e.usesRadio {
		reach = e.linkModel.Radio.Range
	}
	for other := range e.Len() {
		isCut := e.dynamics != nil && e.cutPairs[pairOf(uint32(module), uint32(other))]
		if other == module || isAway(module) || isAway(other) || isCut {
			continue
		}
		gap := e.Config.Grid.Position(e.Modules.At[module]).Sub(e.Config.Grid.Position(e.Modules.At[other]))
		if gap.Dot(gap) < reach*reach+1e-6 {
			ids = append(ids, e.Modules.ID(other))
		}
	}
	slices.Sort(ids)
	return ids
}

func wantSameEnd(t *rapid.T, got, want *Engine) {
	mustAdvance(t, got, world.Forever)
	mustAdvance(t, want, world.Forever)
	if got.Digest() != want.Digest() {
		t.Fatalf("got %+v\nwant %+v", got.Stats(), want.Stats())
	}
}

func TestACommandGivenLiveEqualsOneInAScenario(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		planned := drawTrial(t, true)
		live := planned
		live.settings.Scenario = nil
		// Otherwise the clock stops whenever the world is idle, and a command could not be given later than that.
		live.settings.KeepsTime = true

		got, _ := live.start(t, 2, finelyShared)
		for _, c := range planned.settings.Scenario {
			advanceToJustBefore(t, got, c.At)
			if reply, err := got.Apply(c.Command); err != nil || reply.At != c.At {
				t.Fatalf("%v for %v: got %+v and %v", c.Command, c.At, reply, err)
			}
		}
		want, _ := planned.start(t, 1, tuning{})
		wantSameEnd(t, got, want)
	})
}

func TestAPromiseAboutSpeedChangesNoResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tight := drawTrial(t, true)
		loose := tight
		loose.limits.SmallestMessage = rapid.Uint32Range(1, tight.limits.SmallestMessage).Draw(t, "smaller")
		loose.limits.FastestRate = rapid.Uint32Range(tight.limits.FastestRate, MaxRate).Draw(t, "faster still")

		got, _ := loose.start(t, 2, finelyShared)
		want, _ := tight.start(t, 1, tuning{})
		wantSameEnd(t, got, want)
	})
}
