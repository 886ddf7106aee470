package export

import (
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
)

// Commands that a paused run takes all act at one instant, and a recording may hold each in changes of its own.
func TestRobotsThatComeAndGoAtAWrittenInstantCountFromThenOn(t *testing.T) {
	snapshot := func(at time.Duration, robots int) []scene.Snapshot {
		return []scene.Snapshot{{At: at, BodyStates: make([]scene.BodyState, robots)}}
	}
	add := func(at time.Duration, body uint32) scene.Place {
		return scene.Place{At: at, Body: body, ID: uint64(body + 1)}
	}
	leave := scene.Place{At: time.Second, ID: 1, Placement: scene.Placement{IsGone: true}}
	run := []*scene.Changes{
		{Time: time.Second, Snapshots: snapshot(time.Second, 1), Places: []scene.Place{add(time.Second, 0)}},
		{Time: time.Second, Snapshots: snapshot(time.Second, 2), Places: []scene.Place{add(time.Second, 1), leave}},
		{Time: 2 * time.Second, Snapshots: snapshot(2*time.Second, 3), Places: []scene.Place{add(2*time.Second, 2)}},
	}

	var out strings.Builder
	table := newRobotTable(&out, &scene.Stage{}, "")
	state := &scene.State{Decor: &scene.Decor{Figures: make([]scene.Figure, 1)}}
	span := interval{to: time.Minute}
	for _, changes := range run {
		span.from = table.writeSnapshots(changes, state, span)
	}
	if want := freeHeader + "\n1,1,,0,0,0,0\n2,2,,0,0,0,0\n2,3,,0,0,0,0\n"; out.String() != want {
		t.Errorf("got\n%swant\n%s", &out, want)
	}
}
