package record

import (
	"fmt"
	"iter"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/input/source"
)

// An entry is a decoded message of the file, with the index of its chunk.
type entry struct {
	chunk   int
	message proto.Message
}

// findTopics matches the file's channels to topics by name, since another tool may have numbered them anew.
func (r *Recording) findTopics() error {
	r.channelOf = map[topic]uint16{}
	r.topicOf = map[uint16]topic{}
	for id, channel := range r.file.Channels {
		for t, known := range topics {
			if channel.Topic != known.name || channel.Schema.Name != string(proto.MessageName(known.message)) {
				continue
			}
			if _, isTaken := r.channelOf[topic(t)]; isTaken {
				return fmt.Errorf("it has two channels %s, as if recordings had been merged", known.name)
			}
			r.channelOf[topic(t)] = id
			r.topicOf[id] = topic(t)
		}
	}
	if _, hasSetup := r.channelOf[setupTopic]; !hasSetup && r.file.Library != library {
		return fmt.Errorf("this MCAP file was written by %s, and is not a recording of Myriad's",
			source.Quote(r.file.Library))
	}
	return nil
}

func (r *Recording) chunkHas(chunk int, t topic) bool {
	id, isKnown := r.channelOf[t]
	return isKnown && r.file.Chunks[chunk].Has(id)
}

// allEntries yields the messages of some topics, in the order of the file. It ends after an error.
func (r *Recording) allEntries(wanted ...topic) iter.Seq2[entry, error] {
	return r.entriesFrom(0, wanted...)
}

// entriesFrom is like allEntries, but begins at a chunk. It reads only the chunks that hold a wanted topic.
func (r *Recording) entriesFrom(firstChunk int, wanted ...topic) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		for chunk := firstChunk; chunk < len(r.file.Chunks); chunk++ {
			if !slices.ContainsFunc(wanted, func(t topic) bool { return r.chunkHas(chunk, t) }) {
				continue
			}
			messages, err := r.file.Read(&r.file.Chunks[chunk])
			if err != nil {
				yield(entry{}, r.fileError(err))
				return
			}
			for _, raw := range messages {
				t, isKnown := r.topicOf[raw.Channel]
				if !isKnown || !slices.Contains(wanted, t) {
					continue
				}
				message, err := unmarshal(t, raw.Data)
				if !yield(entry{chunk: chunk, message: message}, r.fileError(err)) || err != nil {
					return
				}
			}
		}
	}
}

func unmarshal(t topic, data []byte) (proto.Message, error) {
	message := topics[t].message.ProtoReflect().New().Interface()
	options := proto.UnmarshalOptions{DiscardUnknown: true}
	if options.Unmarshal(data, message) != nil {
		return nil, fmt.Errorf("a message of %s does not decode", topics[t].name)
	}
	return message, nil
}
