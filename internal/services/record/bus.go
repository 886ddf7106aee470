package record

import (
	"math"
	"strings"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/mcap"
	bustopics "github.com/myriad/myriad/internal/services/topics"
)

// A recording of a bus has one further channel for each of its topics, after the format's own. Those
// are for other programs, such as Foxglove. Myriad reads the same messages from the changes.

// maxBusChannels is how many topics can have a channel, since MCAP numbers schemas with 16 bits.
const maxBusChannels = math.MaxUint16 - len(topics)

// busChannels describes the topics of a graph, which may be nil.
func busChannels(graph *scene.Graph) ([]mcap.Channel, error) {
	if graph == nil {
		return nil, nil
	}
	var list []mcap.Channel
	for _, t := range graph.Topics[:min(len(graph.Topics), maxBusChannels)] {
		// The prefix keeps a topic that is called /end apart from the format's channel.
		channel, err := bustopics.NewChannel("/topics/"+strings.TrimPrefix(validUTF8(t.Name), "/"), t.Name, t.Layout)
		if err != nil {
			return nil, err
		}
		list = append(list, channel)
	}
	return list, nil
}

// addBusMessages writes messages to their topics' channels, each at the time of its publication.
// It leaves out any that is longer than mcap.MaxMessage, so that only the changes have that one.
func (w *writer) addBusMessages(messages []scene.Message) {
	for _, m := range messages {
		if w.firstErr != nil || m.Topic >= maxBusChannels || len(m.Data) > mcap.MaxMessage {
			continue
		}
		w.buffer = bustopics.AppendProtobuf(w.buffer[:0], w.graph.Topics[m.Topic].Layout, m.Data)
		if len(w.buffer) <= mcap.MaxMessage {
			w.file.Add(mcap.Message{Channel: uint16(len(topics) + m.Topic), Time: uint64(m.At), Data: w.buffer})
		}
	}
}
