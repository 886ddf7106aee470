package viewer

import (
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
)

func TestStepsStopAtAHighlight(t *testing.T) {
	h := newHistory(&scene.State{}, defaultHistoryBytes)
	h.add(&scene.Changes{Time: 3 * time.Second, Highlights: []scene.Highlight{{At: time.Second, IsOn: true}}})

	if next, err := changeAfter(h, 0); next != time.Second || err != nil {
		t.Errorf("a step forwards goes to %v, with the error %v", next, err)
	}
	if previous := changeBefore(h, 2*time.Second); previous != time.Second {
		t.Errorf("a step back goes to %v", previous)
	}
}
