package bus

import (
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/sim"
)

// A delivery says at which stage of an instant a subscription receives its messages.
type delivery int

const (
	afterInstant delivery = iota
	afterLevel
)

// A subscription is the running state of a manifest.Subscription. A message first crosses the link,
// which may drop or delay it, and then waits in the queue until the module takes it.
type subscription struct {
	*manifest.Subscription
	delivery delivery

	// quality starts as the manifest's, and a scenario may change it.
	quality manifest.Quality
	isCut   bool
	// random is the link's own stream, so that other links and modules do not affect its draws.
	random sim.Rand
	// inFlight holds the delayed messages, in order of arrival.
	inFlight []delayedMessage

	// keepsAll queues every message. Without that or a depth, a new message replaces the one that is queued.
	keepsAll bool
	queue    []scene.Message
	// due is when a subscription with a rate may next look at its queue.
	due time.Duration

	// sinkInput is nil unless the subscriber is a Sink.
	sinkInput *sinkInput
}

type delayedMessage struct {
	scene.Message
	arrival time.Duration
}

func newSubscription(spec *manifest.Subscription, isSink bool, runSeed uint64) *subscription {
	stream := digest.Hash(0).Bytes([]byte(spec.Module.Name)).Bytes([]byte(spec.Topic.Name)).Sum()
	s := &subscription{
		Subscription: spec,
		quality:      spec.Quality,
		random:       sim.NewRand(runSeed, stream),
		keepsAll:     spec.WantsEvery || (isSink && !spec.Rate.IsSet()),
	}
	if spec.IsImmediate() {
		s.delivery = afterLevel
	}
	return s
}

// send puts a message on the link. Every message takes two random numbers, whatever its fate, so runs
// that differ only in their latency, or in a cut, lose the same messages by chance.
func (s *subscription) send(m *scene.Message) {
	isLost := s.random.Float64() < s.quality.Loss
	jitter := time.Duration(s.random.Float64() * float64(s.quality.Jitter))
	if isLost || s.isCut {
		return
	}
	delay := s.quality.Latency + jitter
	if delay == 0 && len(s.inFlight) == 0 {
		s.enqueue(m)
		return
	}

	arrival := m.At + min(delay, world.Forever-m.At)
	if len(s.inFlight) > 0 {
		// No message overtakes an earlier one.
		arrival = max(arrival, s.inFlight[len(s.inFlight)-1].arrival)
	}
	s.inFlight = append(s.inFlight, delayedMessage{Message: *m, arrival: arrival})
}

// nextArrival returns when the next delayed message arrives, or world.Forever.
func (s *subscription) nextArrival() time.Duration {
	if len(s.inFlight) == 0 {
		return world.Forever
	}
	return s.inFlight[0].arrival
}

// receive queues the delayed messages that have arrived by the time at.
func (s *subscription) receive(at time.Duration) {
	for len(s.inFlight) > 0 && s.inFlight[0].arrival <= at {
		s.enqueue(&s.inFlight[0].Message)
		s.inFlight = s.inFlight[1:]
	}
}

func (s *subscription) enqueue(m *scene.Message) {
	switch depth := s.quality.Depth; {
	case depth > 0 && len(s.queue) >= depth:
		s.queue = s.queue[len(s.queue)-depth+1:]
	case depth == 0 && !s.keepsAll:
		s.queue = s.queue[:0]
	}
	s.queue = append(s.queue, *m)
}

// take empties the queue, unless the subscription has a rate and has already looked in this period.
// The slice is valid until the next enqueue.
func (s *subscription) take(at time.Duration) []scene.Message {
	if at < s.due {
		return nil
	}
	if s.Rate.IsSet() {
		s.due = s.Rate.After(at)
	}
	messages := s.queue
	s.queue = s.queue[:0]
	return messages
}

// payload returns a message's data as the module's code receives it.
func (s *subscription) payload(data []byte) []byte {
	if s.Prefix == nil {
		return data
	}
	return slices.Concat(s.Prefix, data)
}
