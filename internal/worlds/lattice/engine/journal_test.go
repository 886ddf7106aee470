package engine

import (
	"context"
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
)

func sameState(a, b *scene.State) bool {
	return reflect.DeepEqual(a.Bodies, b.Bodies) && (len(a.Trips)+len(b.Trips) == 0 || reflect.DeepEqual(a.Trips, b.Trips))
}

func drawTime(t *rapid.T) time.Duration {
	return time.Duration(rapid.Int64Range(0, rapid.SampledFrom([]int64{1e5, 5e6, 3e9}).Draw(t, "scale")).Draw(t, "time"))
}

func TestTheJournalShowsAnyInstantAndChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr := drawTrial(t, true)
		watched, _ := tr.start(t, 3, tuning{tileShift: 2, parallelEvents: 1})
		stage, state := watched.Watch()
		at := drawTime(t)
		for _, until := range []time.Duration{drawTime(t), world.Forever} {
			mustAdvance(t, watched, until)
			changes := watched.Changes()
			for _, p := range changes.Places {
				if trip := p.Trip; trip.End > 0 && trip.Path != scene.NoPath {
					gap := stage.Lattice.Center(trip.To).Sub(stage.Lattice.Center(p.Cell))
					if path := stage.Paths[trip.Path]; path[len(path)-1].Offset.Sub(gap).Dot(path[len(path)-1].Offset.Sub(gap)) > 1e-9 {
						t.Fatalf("a trip over %v follows a path to %v", gap, path[len(path)-1].Offset)
					}
				}
			}
			state.Apply(changes, at)
		}
		plain, _ := tr.start(t, 1, tuning{})
		mustAdvance(t, plain, at)
		if _, want := plain.Watch(); !sameState(state, want) {
			t.Fatalf("at %v the journal gives\n%+v\nand the world is\n%+v", at, state, want)
		}
		unwatched, _ := tr.start(t, 1, tuning{})
		if mustAdvance(t, unwatched, world.Forever); unwatched.Digest() != watched.Digest() {
			t.Fatal("watching changed the run")
		}
	})
}

// A user steps, looks, and does whatever the menu offers. A traced world must then repeat that run.
func TestASteeredRunRepeats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr := drawTrial(t, true)
		tr.settings.Scenario = nil
		live, _ := tr.start(t, 2, tuning{tileShift: 1, parallelEvents: 1})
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
			details, found := live.Inspect(live.ensemble.Modules.ID(rapid.IntRange(0, live.ensemble.Len()-1).Draw(t, "module")))
			if !found {
				continue
			}
			for _, port := range details.Ports {
				if port.Add != "" {
					details.Actions = append(details.Actions, world.Action{Command: port.Add})
				}
			}
			action := rapid.SampledFrom(details.Actions).Draw(t, "action")
			reply, err := live.Apply(world.ParseCommand(action.Command))
			if (err == nil) != (action.Obstacle == "") && action.Name != "Tap" {
				t.Fatalf("%+v gave %v", action, err)
			} else if err == nil {
				commands = append(commands, world.TimedCommand{At: reply.At, Command: world.ParseCommand(action.Command)})
			}
		}
		mustAdvance(t, live, world.Forever)

		again, _ := tr.start(t, 2, tuning{})
		again.Trace(again.ensemble.Modules.ID(0))
		if _, err := world.Repeat(context.Background(), again, commands, world.Forever); err != nil || again.Digest() != live.Digest() {
			t.Fatalf("the repeat differs (%v):\n%+v\n%+v", err, again.Stats(), live.Stats())
		}
		causes := again.Explain().Causes
		for i, c := range causes {
			if isRoot := c.Kind == "start" || c.Kind == "command"; i == 0 && !isRoot || i > 0 && c.At < causes[i-1].At {
				t.Fatalf("the chain is broken at %d: %+v", i, causes)
			}
		}
	})
}

// checkStep wants nothing to happen before the next instant.
func checkStep(t *rapid.T, e *Engine[note], next time.Duration) {
	if before := e.totals().events; next > e.frontier.Duration() {
		if mustAdvance(t, e, next-1); e.totals().events != before {
			t.Fatalf("something happened before %v", next)
		}
	}
	if mustAdvance(t, e, next); e.totals().latest != Micros(next) {
		t.Fatalf("nothing happened at %v", next)
	}
}
