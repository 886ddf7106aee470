package viewer

import (
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
)

const (
	maxTrails         = 400
	maxPointsPerTrail = 500
	maxPointsInAll    = 16_000
)

// trails is a tab's state for the paths that bodies have taken. The paths are read from the past
// itself, so they are true however many frames the tab has skipped.
type trails struct {
	isWanted bool
	sent     trailInputs
}

// trailInputs is all that a report of trails depends on.
type trailInputs struct {
	snapshotTime time.Duration
	decor        *scene.Decor
	selection    *selection
}

type trailsReport struct {
	Type   string  `json:"type"`
	At     float64 `json:"at"`
	Trails []trail `json:"trails"`
}

type trail struct {
	Body uint32 `json:"body"`
	// Points alternates x and y, with the latest point first.
	Points []float32 `json:"points"`
}

func (t *trail) addPointFrom(bodies []scene.BodyState) {
	if int(t.Body) < len(bodies) {
		t.Points = append(t.Points, bodies[t.Body].X, bodies[t.Body].Y)
	}
}

func (t *tab) refreshTrails() {
	state := t.picture.state
	inputs := trailInputs{snapshotTime: state.SnapshotAt, decor: state.Decor, selection: t.selection}
	if !t.trails.isWanted || state.Decor == nil || inputs == t.trails.sent {
		return
	}
	t.trails.sent = inputs

	list := emptyTrails(len(state.BodyStates), t.selection)
	fillTrails(list, t.past, state)
	t.send(trailsReport{Type: "trails", At: state.SnapshotAt.Seconds(), Trails: list})
}

// emptyTrails picks the bodies that get a trail: an even sample, and the selected one.
func emptyTrails(bodyCount int, selected *selection) []trail {
	list := []trail{}
	stride := bodyCount/maxTrails + 1
	for body := 0; body < bodyCount; body += stride {
		list = append(list, trail{Body: uint32(body)})
	}
	if selected != nil && stride > 1 {
		list = append(list, trail{Body: selected.body})
	}
	return list
}

// fillTrails adds the points of the snapshots up to a state's, latest first.
func fillTrails(list []trail, p past, state *scene.State) {
	room := min(maxPointsPerTrail, maxPointsInAll/max(len(list), 1))
	// A reset of the world's clock may have moved the bodies, so trails start just after it.
	start := state.Decor.Epoch
	if start > 0 {
		start++
	}

	p.visitBackwards(state.SnapshotAt, func(changes *scene.Changes) bool {
		for _, snapshot := range slices.Backward(changes.Snapshots) {
			if snapshot.At > state.SnapshotAt {
				continue
			}
			if room == 0 || max(snapshot.At, 0) < start {
				return false
			}
			room--
			for i := range list {
				list[i].addPointFrom(snapshot.BodyStates)
			}
			// An earlier snapshot of this same instant is from before the reset.
			if snapshot.At == start {
				return false
			}
		}
		return true
	})

	for i := range list {
		if list[i].Points == nil {
			list[i].addPointFrom(state.BodyStates)
		}
	}
}
