package bus

import (
	"slices"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

const (
	sentCount  = 10_000
	sentPeriod = 10 * time.Millisecond
)

// sendAll sends messages at a steady rate over a link, and returns those that it has not lost.
func sendAll(quality manifest.Quality, seed uint64) []delayedMessage {
	spec := &manifest.Subscription{
		Module:  &manifest.Module{Name: "m"},
		Topic:   &manifest.Topic{Name: "t"},
		Quality: quality,
	}
	s := newSubscription(spec, false, seed)
	for i := range sentCount {
		s.send(&scene.Message{At: time.Duration(i) * sentPeriod})
	}
	return s.inFlight
}

func TestALinkLosesAndDelaysAsItsQualitySays(t *testing.T) {
	quality := manifest.Quality{Latency: 20 * time.Millisecond, Jitter: 8 * time.Millisecond, Loss: 0.25}
	messages := sendAll(quality, 1)
	var total time.Duration
	for _, m := range messages {
		delay := m.arrival - m.At
		total += delay
		if delay < quality.Latency || delay > quality.Latency+quality.Jitter {
			t.Fatalf("got a delay of %v", delay)
		}
	}
	// Both bounds are about four standard deviations wide.
	mean := total / time.Duration(len(messages))
	if len(messages) < 7330 || len(messages) > 7670 || (mean-24*time.Millisecond).Abs() > 110*time.Microsecond {
		t.Errorf("got %d messages with a mean delay of %v", len(messages), mean)
	}
}

func TestLossesFollowTheSeedAloneAndNoMessageOvertakes(t *testing.T) {
	steady := manifest.Quality{Latency: time.Millisecond, Loss: 0.5}
	jittery := sendAll(manifest.Quality{Latency: time.Second, Jitter: time.Second, Loss: 0.5}, 1)
	isSameMessage := func(a, b delayedMessage) bool { return a.At == b.At }
	if !slices.EqualFunc(jittery, sendAll(steady, 1), isSameMessage) {
		t.Error("the delay has changed which messages are lost")
	}
	if slices.EqualFunc(jittery, sendAll(steady, 2), isSameMessage) {
		t.Error("another seed loses the same messages")
	}
	if !slices.IsSortedFunc(jittery, func(a, b delayedMessage) int { return int(a.arrival - b.arrival) }) {
		t.Error("a message arrives before an earlier one")
	}
}
