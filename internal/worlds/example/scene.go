package example

import (
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/sim"
)

// Watch describes a flat stage, which the viewer and exported pictures draw as a map.
func (w *walkers) Watch() (*scene.Stage, *scene.State) {
	w.journal = &scene.Changes{}
	stage := &scene.Stage{Look: "walkers", Low: scene.Vec{-10, -10}, High: scene.Vec{10, 10}}
	state := &scene.State{
		Time:       w.now,
		BodyStates: w.positions(),
		SnapshotAt: w.now,
		Decor:      &scene.Decor{Figures: []scene.Figure{{Shape: "arrow", Radius: 0.2}}},
	}
	for id := range w.robots {
		state.Bodies = append(state.Bodies, scene.Body{ID: uint64(id), Color: sim.Palette(id)})
	}
	return stage, state
}

// Changes hands over the snapshots since the last call.
func (w *walkers) Changes() *scene.Changes {
	changes := w.journal
	changes.Time = max(changes.Time, w.now)
	w.journal = &scene.Changes{Time: changes.Time}
	return changes
}

// addSnapshot notes where all robots are. A run that nobody watches pays nothing for it.
func (w *walkers) addSnapshot(at time.Duration) {
	if w.journal == nil {
		return
	}
	w.journal.Time = at
	w.journal.Snapshots = append(w.journal.Snapshots, scene.Snapshot{At: at, BodyStates: w.positions()})
}

func (w *walkers) positions() []scene.BodyState {
	positions := make([]scene.BodyState, len(w.robots))
	for i, r := range w.robots {
		positions[i] = scene.BodyState{X: float32(r.x), Y: float32(r.y)}
	}
	return positions
}
