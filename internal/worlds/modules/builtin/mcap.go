package builtin

import (
	"io"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/mcap"
	"github.com/myriad/myriad/internal/services/topics"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// An mcapLog is the logFormat of MCAP files. Each topic has a channel with a protobuf schema of its own.
type mcapLog struct {
	writer *mcap.Writer
	topics TopicMap
	// channels maps a topic's index on the bus to its channel.
	channels map[int]uint16
	buffer   []byte
}

// newMCAPLog starts a log with one channel for each of the module's subscriptions.
func newMCAPLog(out io.Writer, m *manifest.Module) (logFormat, error) {
	l := &mcapLog{topics: subscribedTopics(m), channels: map[int]uint16{}}
	var channels []mcap.Channel
	for i, s := range m.Subscriptions {
		// Two units may each have a topic of one local name, so the type is named after the full one.
		typeName := manifest.TypeName(manifest.Identifier(s.Topic.Name))
		channel, err := topics.NewChannel(s.Topic.Name, typeName, manifest.WithIdentifiers(s.Topic.Message.Fields))
		if err != nil {
			return nil, err
		}
		l.channels[s.Topic.Index] = uint16(i)
		channels = append(channels, channel)
	}
	l.writer = mcap.NewWriter(out, "myriad", channels)
	return l, nil
}

func (l *mcapLog) add(at time.Duration, messages []scene.Message) {
	for _, m := range messages {
		l.buffer = topics.AppendProtobuf(l.buffer[:0], l.topics[m.Topic].Message.Fields, m.Data)
		l.writer.Add(mcap.Message{Channel: l.channels[m.Topic], Time: uint64(at), Data: l.buffer})
	}
}

func (l *mcapLog) flush() error {
	l.writer.Flush()
	return l.writer.Err()
}

func (l *mcapLog) finish() error { return l.writer.Finish() }
