package engine

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
)

func isSameState(a, b *scene.State) bool {
	haveNoTrips := len(a.Trips) == 0 && len(b.Trips) == 0
	haveSameTrips := haveNoTrips || reflect.DeepEqual(a.Trips, b.Trips)
	return reflect.DeepEqual(a.Bodies, b.Bodies) && haveSameTrips && maps.Equal(a.Highlights, b.Highlights)
}

func drawTime(t *rapid.T) time.Duration {
	scale := drawFrom(t, "scale", 100*µs, 5*ms, 3*time.Second)
	return time.Duration(rapid.Int64Range(0, int64(scale)).Draw(t, "time"))
}

func TestTheJournalShowsAnyInstantAndChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr := drawTrial(t, true)
		watched, _ := tr.start(t, 3, tuning{tileShift: 2, minParallelEvents: 1})
		stage, state := watched.Watch()
		at := drawTime(t)
		for _, until := range []time.Duration{drawTime(t), world.Forever} {
			mustAdvance(t, watched, until)
			changes := watched.Changes()
			checkPaths(t, stage, changes)
			state.Apply(changes, at)
		}

		paused, _ := tr.start(t, 1, tuning{})
		paused.Watch() // only a watched world marks its overlaps
		mustAdvance(t, paused, at)
		if _, want := paused.Watch(); !isSameState(state, want) {
			t.Fatalf("at %v the journal gives\n%+v\nand the world is\n%+v", at, state, want)
		}
		unwatched, _ := tr.start(t, 1, tuning{})
		wantSameEnd(t, watched, unwatched)
	})
}

// checkPaths wants each move's path to end at its destination.
func checkPaths(t *rapid.T, stage *scene.Stage, changes *scene.Changes) {
	for _, place := range changes.Places {
		if place.Trip.End == 0 || place.Trip.Path == scene.NoPath {
			continue
		}
		want := stage.Lattice.Center(place.Trip.To).Sub(stage.Lattice.Center(place.Cell))
		path := stage.Paths[place.Trip.Path]
		got := path[len(path)-1].Offset
		if gap := got.Sub(want); gap.Dot(gap) > 1e-9 {
			t.Fatalf("a move over %v follows a path to %v", want, got)
		}
	}
}

// A user steps, looks, and does whatever the menu offers. A traced world must then repeat that run.
func TestASteeredRunRepeats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr := drawTrial(t, true)
		tr.settings.Scenario = nil
		live, _ := tr.start(t, 2, finelyShared)
		var commands []world.TimedCommand
		for range rapid.IntRange(0, 12).Draw(t, "turns") {
			if next, isBusy := live.NextInstant(); isBusy && rapid.Bool().Draw(t, "step") {
				checkStep(t, live, next)
			} else if rapid.Bool().Draw(t, "run") {
				mustAdvance(t, live, live.Now()+drawTime(t))
			}
			if flights, total := live.Flights(5); len(flights) != min(5, total) {
				t.Fatalf("got %d flights of %d", len(flights), total)
			}
			if command, isAccepted := takeRandomAction(t, live); isAccepted {
				commands = append(commands, command)
			}
		}
		mustAdvance(t, live, world.Forever)

		again, _ := tr.start(t, 2, tuning{})
		again.Trace(again.ensemble.idOf(0))
		_, err := world.Repeat(context.Background(), again, commands, world.Forever)
		if err != nil || again.Digest() != live.Digest() {
			t.Fatalf("the repeat differs (%v):\n%+v\n%+v", err, again.Stats(), live.Stats())
		}
		checkChain(t, again.Explain().Causes)
	})
}

// takeRandomAction picks from one module's menu, and wants the command to be refused only if the menu said so.
func takeRandomAction(t *rapid.T, e *Engine) (command world.TimedCommand, isAccepted bool) {
	module := rapid.IntRange(0, e.ensemble.Len()-1).Draw(t, "module")
	details, found := e.Inspect(e.ensemble.Modules.ID(module))
	if !found {
		return command, false
	}
	actions := details.Actions
	for _, port := range details.Ports {
		if port.Add != "" {
			actions = append(actions, world.Action{Command: port.Add})
		}
	}

	action := drawFrom(t, "action", actions...)
	command.Command = world.ParseCommand(action.Command)
	reply, err := e.Apply(command.Command)
	// A tap on a crashed module is accepted, as a finger's would be. The menu warns that nothing will hear it.
	wantAccepted := action.Obstacle == "" || action.Name == "Tap"
	if (err == nil) != wantAccepted {
		t.Fatalf("%+v gave %v", action, err)
	}
	command.At = reply.At
	return command, err == nil
}

// checkChain wants a chain of causes to begin with a start or a command, and to run forwards in time.
func checkChain(t *rapid.T, causes []world.Cause) {
	if len(causes) > 0 && causes[0].Kind != "start" && causes[0].Kind != "command" {
		t.Fatalf("the chain has no root: %+v", causes)
	}
	if !slices.IsSortedFunc(causes, func(a, b world.Cause) int { return cmp.Compare(a.At, b.At) }) {
		t.Fatalf("the chain runs backwards: %+v", causes)
	}
}

// checkStep wants nothing to happen before the next instant, and something at it.
func checkStep(t *rapid.T, e *Engine, next time.Duration) {
	before := e.totals().events
	if next > e.frontier.Duration() {
		mustAdvance(t, e, next-1)
	}
	if e.totals().events != before {
		t.Fatalf("something happened before %v", next)
	}
	mustAdvance(t, e, next)
	if e.totals().latest != Micros(next) {
		t.Fatalf("nothing happened at %v", next)
	}
}
