package viewer

import (
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
)

// At most so many bodies have a trail, of at most so many points each and in all.
const mostTrails, longestTrail, mostTrailPoints = 400, 500, 16_000

// trails come from the past itself, so they are true however many frames a tab has skipped.
type trails struct {
	isWanted bool
	of       trailsOf
}

type trailsOf struct {
	snapped  time.Duration
	decor    *scene.Decor
	selected *tail
}

type trailsReport struct {
	Type   string  `json:"type"`
	At     float64 `json:"at"`
	Trails []trail `json:"trails"`
}

type trail struct {
	Body uint32 `json:"body"`
	// Points are x and y by turns, the latest first.
	Points []float32 `json:"points"`
}

func (t *tab) refreshTrails() {
	state := t.picture.state
	of := trailsOf{state.Snapped, state.Decor, t.selected}
	if !t.trails.isWanted || state.Decor == nil || of == t.trails.of {
		return
	}
	t.trails.of = of
	report := trailsReport{"trails", state.Snapped.Seconds(), []trail{}}
	for body := 0; body < len(state.Spots); body += len(state.Spots)/mostTrails + 1 {
		report.Trails = append(report.Trails, trail{Body: uint32(body)})
	}
	if t.selected != nil && len(state.Spots) >= mostTrails {
		report.Trails = append(report.Trails, trail{Body: t.selected.body})
	}
	room := min(longestTrail, mostTrailPoints/max(len(report.Trails), 1))
	since := state.Decor.Epoch // a reset may have moved them
	if since > 0 {
		since++
	}
	t.past.backwards(state.Snapped, func(c *scene.Changes) bool {
		for _, s := range slices.Backward(c.Snapshots) {
			if s.At > state.Snapped {
				continue
			} else if room--; room < 0 || max(s.At, 0) < since {
				return false
			}
			for i := range report.Trails {
				if trail := &report.Trails[i]; int(trail.Body) < len(s.Spots) {
					trail.Points = append(trail.Points, s.Spots[trail.Body].X, s.Spots[trail.Body].Y)
				}
			}
			if s.At == since { // what came before, in the same instant, is of the run before
				return false
			}
		}
		return true
	})
	for i := range report.Trails {
		if body := report.Trails[i].Body; report.Trails[i].Points == nil && int(body) < len(state.Spots) {
			report.Trails[i].Points = []float32{state.Spots[body].X, state.Spots[body].Y}
		}
	}
	t.send(report)
}
