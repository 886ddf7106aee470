package example

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/sim"
)

const (
	stepInterval = 100 * time.Millisecond
	// stepLength is in metres.
	stepLength = 0.25
)

// A robot has a position in metres, and a random stream of its own.
type robot struct {
	x, y   float64
	random sim.Rand
}

// walkers implements world.World and world.Mountable.
type walkers struct {
	robots []robot
	steps  uint64
	// now is the last instant that has run, or scene.BeforeStart.
	now time.Duration
	// journal is nil until the world is watched.
	journal *scene.Changes
}

func newWalkers(count int, seed uint64) *walkers {
	w := &walkers{robots: make([]robot, count), now: scene.BeforeStart}
	for id := range w.robots {
		w.robots[id].random = sim.NewRand(seed, uint64(id))
	}
	return w
}

func (w *walkers) Now() time.Duration { return max(w.now, 0) }

func (w *walkers) nextStepAt() time.Duration { return time.Duration(w.steps+1) * stepInterval }

// Advance takes the steps that are due by until.
func (w *walkers) Advance(ctx context.Context, until time.Duration) (world.Status, error) {
	for w.nextStepAt() <= until && ctx.Err() == nil {
		w.now = w.nextStepAt()
		w.step()
	}
	if w.nextStepAt() > until {
		w.now = max(w.now, until)
	}
	return world.Status{Next: w.nextStepAt(), Events: w.steps}, nil
}

// step moves each robot in a random direction.
func (w *walkers) step() {
	for i := range w.robots {
		r := &w.robots[i]
		sin, cos := portable.SinCosDegrees(float64(360 * r.random.Float64()))
		// The conversions forbid a fused multiply-add, which would round differently on some CPUs.
		r.x += float64(stepLength * cos)
		r.y += float64(stepLength * sin)
	}
	w.steps++
	w.addSnapshot(w.now)
}

// Apply takes the one command, "home ID", which puts a robot back at the origin.
func (w *walkers) Apply(command world.Command) (world.Reply, error) {
	if command.Verb.Text != "home" || len(command.Args) != 1 {
		return world.Reply{}, command.Verb.Pos.Errorf("got %s, want home ID", source.Quote(command.String()))
	}
	id, err := source.ParseWhole(command.Args[0].Text, 0, int64(len(w.robots)-1))
	if err != nil {
		return world.Reply{}, command.Args[0].Pos.Errorf("%v", err)
	}
	w.sendHome(int(id))
	return world.Reply{At: w.now + 1, ID: uint64(id)}, nil
}

func (w *walkers) sendHome(id int) {
	w.robots[id].x = 0
	w.robots[id].y = 0
	w.addSnapshot(w.now + 1)
}

// Publish returns the fields of the one topic, in the order of its layout.
func (w *walkers) Publish(string) []any {
	var xs, ys []float64
	for _, r := range w.robots {
		xs = append(xs, r.x)
		ys = append(ys, r.y)
	}
	return []any{xs, ys}
}

// Control sends home each robot that a module names.
func (w *walkers) Control(table *message.Table) error {
	idInRow, _ := table.Column("id")
	for row := range table.Rows {
		id := idInRow(row)
		if id != math.Trunc(id) || id < 0 || id >= float64(len(w.robots)) {
			return fmt.Errorf("there is no robot %g", id)
		}
		w.sendHome(int(id))
	}
	return nil
}

// Stats reports the distance from the origin to the farthest robot, in metres.
func (w *walkers) Stats() world.Stats {
	farthest := 0.0
	for _, r := range w.robots {
		farthest = max(farthest, math.Sqrt(float64(r.x*r.x)+float64(r.y*r.y)))
	}
	return world.Stats{
		Counts:  []world.Value{{Name: "steps", Value: float64(w.steps)}},
		Metrics: []world.Value{{Name: "farthest_m", Value: farthest}},
	}
}

func (w *walkers) Digest() uint64 {
	return new(digest.Walker).Value(digest.Hash(0).Add(w.steps), &w.robots).Sum()
}

// Finish has nothing to check, since a random walk cannot go wrong.
func (w *walkers) Finish() error { return nil }

// Close has nothing to release.
func (w *walkers) Close() error { return nil }
