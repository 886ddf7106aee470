package bus

import (
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// A topic is the running state of a manifest.Topic.
type topic struct {
	*manifest.Topic
	subscribers []*subscription
	// count is the number of messages sent so far.
	count    uint64
	checksum checksum

	// A topic with a rate sends its latest value each time that it is due. Any other is never due.
	latest []byte
	due    time.Duration
}

// A delivery says at which stage of an instant a subscription receives its messages.
type delivery int

const (
	afterInstant delivery = iota
	afterLevel
)

// A subscription is the running state of a manifest.Subscription.
type subscription struct {
	*manifest.Subscription
	delivery delivery
	// keepsAll queues every message. Otherwise a new message replaces the one that is queued.
	keepsAll bool
	queue    []scene.Message
	// lastSeen is the value that the module had before the current step. A restarted module begins with it.
	lastSeen []byte
	// due is when a subscription with a rate may next look at its queue.
	due time.Duration
}

func newSubscription(spec *manifest.Subscription, isSink bool) *subscription {
	s := &subscription{
		Subscription: spec,
		keepsAll:     spec.WantsEvery || (isSink && !spec.Rate.IsSet()),
		lastSeen:     spec.Topic.Data,
	}
	if spec.IsImmediate() {
		s.delivery = afterLevel
	}
	return s
}

func (s *subscription) enqueue(m *scene.Message) {
	if !s.keepsAll {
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

// publish sends a message now or, if its topic has a rate, keeps it for when the topic is due.
func (b *Bus) publish(spec *manifest.Topic, data []byte) {
	t := b.topics[spec.Index]
	if t.due < world.Forever {
		t.latest = data
	} else {
		b.emit(t, data)
	}
}

func (b *Bus) emit(t *topic, data []byte) {
	t.count++
	t.checksum.add(b.now, data)
	b.published = append(b.published, scene.Message{At: b.now, Topic: t.Index, Serial: t.count, Data: data})
}

// deliver queues messages for the subscriptions that receive at this stage.
func (b *Bus) deliver(messages []scene.Message, stage delivery) {
	for i := range messages {
		for _, s := range b.topics[messages[i].Topic].subscribers {
			if s.delivery == stage {
				s.enqueue(&messages[i])
			}
		}
	}
}
