package viewer

import (
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
)

// changesOfSecond returns many paints, which fill segments quickly, and one log line.
func changesOfSecond(second int) *scene.Changes {
	at := time.Duration(second) * time.Second
	return &scene.Changes{Time: at, Paints: make([]scene.Paint, 5000), Lines: []scene.Line{{At: at, Text: "goal"}}}
}

func checkTail(t *testing.T, tail *logTail, wantLines int, wantEarlier string) {
	t.Helper()
	if len(tail.lines) != wantLines || tail.earlier != wantEarlier {
		t.Errorf("at %v got %d lines after %q, want %d after %q",
			tail.until, len(tail.lines), tail.earlier, wantLines, wantEarlier)
	}
}

func TestATailSaysWhatItLeavesOut(t *testing.T) {
	store := newLiveLog(defaultHistoryBytes)
	small := newLiveLog(1000)
	for second := 1; second <= 100; second++ {
		store.add(changesOfSecond(second))
		small.add(changesOfSecond(second))
	}

	tail := &logTail{isOfAllBodies: true, limit: 60}
	tail.moveTo(store, 60*time.Second)
	checkTail(t, tail, 60, earlierNone)
	tail.moveTo(store, 61*time.Second)
	checkTail(t, tail, 60, earlierMore)
	tail.moveTo(store, 2500*time.Millisecond)
	checkTail(t, tail, 2, earlierNone)
	tail.moveTo(small, time.Second)
	checkTail(t, tail, 0, earlierDropped)

	for prefix, wantLines := range map[string]int{"go": 9, "oal": 0} {
		tail = &logTail{isOfAllBodies: true, prefixes: []string{"foul", prefix}, limit: 60}
		tail.moveTo(store, 9*time.Second)
		checkTail(t, tail, wantLines, earlierNone)
	}
}

func TestARecordingsWholeLogIsFound(t *testing.T) {
	h := newHistory(&scene.State{Time: scene.BeforeStart, Bodies: make([]scene.Body, 1)}, defaultHistoryBytes)
	for second := 1; second <= 101; second++ {
		h.add(changesOfSecond(second))
	}
	if len(h.segments) <= 2*maxSearchedSegments {
		t.Fatalf("%d segments are too few for this test", len(h.segments))
	}

	store := newRecordedLog(t.Context(), recordedPast{h})
	tail := &logTail{isOfAllBodies: true, limit: defaultLogLines}
	for tail.earlier == "" || tail.earlier == earlierLoading {
		tail.moveTo(store, 101*time.Second)
		time.Sleep(time.Millisecond)
	}
	checkTail(t, tail, 101, earlierNone)
}
