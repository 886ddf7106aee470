// Package record writes a run to an MCAP file, and reads it back to be shown or verified.
//
// A recording serves two purposes. Its set-up, inputs, commands and digests let a run be repeated
// and checked. Its stage, keys and changes let any instant be shown without running anything.
//
// The second part works as a video codec does. A key (a keyframe) is the whole scene at one time,
// and the changes after it lead to any later time. A key and its changes form a segment. Each key
// begins an MCAP chunk, so the file's index finds the segment for a time.
//
// Lists of robots are stored by column, which compresses well: see columns.go. The messages are
// defined in proto/myriad/recording, and docs/reference/recording.md describes the whole format.
package record

import (
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/myriad/myriad/internal/services/mcap"
	"github.com/myriad/myriad/internal/services/record/pb"
	"github.com/myriad/myriad/internal/services/runner"
)

// FormatVersion is the version of the files that are written, and the newest that is read.
const FormatVersion = 2

// Failed is the ending of a run that stopped with an error.
const Failed runner.Ending = "failed"

// library is the writer's name in the MCAP header.
const library = "myriad"

// Limits on a recording.
const (
	// maxRows limits a table in one message. A longer table takes several messages.
	maxRows = 1 << 16
	// maxBodies limits the bodies, and also the ghosts and the obstacles.
	maxBodies = 200_000_000
	// maxInputBytes limits all input files together.
	maxInputBytes = 1 << 34
	maxCommands   = 1 << 24
	// maxLineBytes is the length at which a log line is cut.
	maxLineBytes = 1 << 14
	// maxOverview limits the readings in the overview.
	maxOverview = 1 << 10
	// A decoded segment may take maxSegmentBytes of memory, and maxSegmentBytesPerBody more for each body.
	maxSegmentBytes        = 1 << 31
	maxSegmentBytesPerBody = 1 << 10
	// targetMessageBytes is roughly how much text or bus data goes into one message.
	targetMessageBytes = 1 << 20
)

// A topic is one of the channels. In the files that this package writes, it is also the channel's id.
type topic uint16

const (
	setupTopic topic = iota
	inputsTopic
	stageTopic
	tilesTopic
	keysTopic
	bodiesTopic
	changesTopic
	commandsTopic
	digestsTopic
	readingsTopic
	endTopic
)

// topics gives each topic's name and message type.
var topics = [...]struct {
	name    string
	message proto.Message
}{
	setupTopic:    {"/setup", (*pb.Setup)(nil)},
	inputsTopic:   {"/inputs", (*pb.Input)(nil)},
	stageTopic:    {"/stage", (*pb.Stage)(nil)},
	tilesTopic:    {"/tiles", (*pb.Tiles)(nil)},
	keysTopic:     {"/keys", (*pb.Key)(nil)},
	bodiesTopic:   {"/bodies", (*pb.Bodies)(nil)},
	changesTopic:  {"/changes", (*pb.Changes)(nil)},
	commandsTopic: {"/commands", (*pb.Command)(nil)},
	digestsTopic:  {"/digests", (*pb.Digest)(nil)},
	readingsTopic: {"/readings", (*pb.Reading)(nil)},
	endTopic:      {"/end", (*pb.End)(nil)},
}

// channels describes the topics, with the schemas that let any program decode them.
func channels() ([]mcap.Channel, error) {
	var list []mcap.Channel
	for _, t := range topics {
		descriptor := t.message.ProtoReflect().Descriptor()
		file := protodesc.ToFileDescriptorProto(descriptor.ParentFile())
		data, err := proto.Marshal(&descriptorpb.FileDescriptorSet{File: []*descriptorpb.FileDescriptorProto{file}})
		if err != nil {
			return nil, err
		}
		schema := mcap.Schema{Name: string(descriptor.FullName()), Encoding: "protobuf", Data: data}
		list = append(list, mcap.Channel{Topic: t.name, Encoding: "protobuf", Schema: schema})
	}
	return list, nil
}

// validUTF8 replaces invalid bytes, since a protobuf string must be UTF-8.
func validUTF8(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }

// truncateLine returns valid UTF-8 that is cut to the limit of a log line.
func truncateLine(text string) string {
	if len(text) > maxLineBytes {
		return strings.ToValidUTF8(text[:maxLineBytes], "") + "…"
	}
	return validUTF8(text)
}

// mapSlice converts each item of a list. It returns nil for an empty list.
func mapSlice[From, To any](list []From, convert func(From) To) []To {
	var converted []To
	for _, item := range list {
		converted = append(converted, convert(item))
	}
	return converted
}
