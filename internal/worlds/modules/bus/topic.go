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
			if s.delivery != stage {
				continue
			}
			s.send(&messages[i])
			if s.sinkInput != nil {
				b.feeder.noteSent(s.sinkInput)
			}
		}
	}
}
