package record

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/record/pb"
)

// nextPublications encodes about targetMessageBytes of bus messages. A longer one goes in pieces.
func (e *changesEncoder) nextPublications() []*pb.Publication {
	const overheadBytes = 32
	var pieces []*pb.Publication
	room := targetMessageBytes
	for len(e.rest.Messages) > 0 && room > 0 {
		m := &e.rest.Messages[0]
		data := m.Data[e.bytesDone:min(len(m.Data), e.bytesDone+room)]
		pieces = append(pieces, &pb.Publication{
			TimeNs:    int64(m.At),
			Topic:     uint32(m.Topic),
			Serial:    m.Serial,
			Data:      data,
			Continues: e.bytesDone > 0,
		})
		room -= len(data) + overheadBytes
		e.bytesDone += len(data)
		if e.bytesDone == len(m.Data) {
			e.rest.Messages = e.rest.Messages[1:]
			e.bytesDone = 0
		}
	}
	return pieces
}

// addPublications appends bus messages to the pending changes, and joins those that came in pieces.
func (d *segmentDecoder) addPublications(pieces []*pb.Publication) error {
	graph := d.stage.Graph
	c := d.pending
	for _, p := range pieces {
		at := time.Duration(p.TimeNs)
		switch {
		case graph == nil || int(p.Topic) >= len(graph.Topics) || at < 0 || at > c.Time:
			return fmt.Errorf("changes up to %v hold a message of topic %d at %v", c.Time, p.Topic, at)
		case !p.Continues:
			c.Messages = append(c.Messages, scene.Message{At: at, Topic: int(p.Topic), Serial: p.Serial, Data: p.Data})
		case len(c.Messages) == 0:
			return errors.New("a message lacks its beginning")
		default:
			last := &c.Messages[len(c.Messages)-1]
			last.Data = append(last.Data, p.Data...)
		}
	}
	return nil
}

// checkMessages requires that each message fits its topic's layout.
func (d *segmentDecoder) checkMessages(messages []scene.Message) error {
	var values []message.Value
	for _, m := range messages {
		var err error
		values, err = d.stage.Graph.Topics[m.Topic].Layout.Split(m.Data, values[:0])
		if err != nil {
			return fmt.Errorf("a message at %v is unsound: %w", m.At, err)
		}
	}
	return nil
}

// Messages yields the messages of a recorded bus, in order. It ends after an error.
func (r *Recording) Messages() iter.Seq2[scene.Message, error] {
	return func(yield func(scene.Message, error) bool) {
		errStop := errors.New("stop")
		lastSerials := map[int]uint64{}
		err := r.EachChanges(func(c *scene.Changes, _ *scene.State) error {
			for _, m := range c.Messages {
				// Each key repeats the latest message of every topic.
				if m.Serial <= lastSerials[m.Topic] {
					continue
				}
				lastSerials[m.Topic] = m.Serial
				if !yield(m, nil) {
					return errStop
				}
			}
			return nil
		})
		if err != nil && !errors.Is(err, errStop) {
			yield(scene.Message{}, err)
		}
	}
}

// latestMessages returns the last message of each topic that has had one.
func latestMessages(state *scene.State) []scene.Message {
	return slices.DeleteFunc(slices.Clone(state.Latest), func(m scene.Message) bool { return m.Serial == 0 })
}
