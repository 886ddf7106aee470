// Package record writes a run to an MCAP file, and reads it back to be shown or verified.
//
// The messages are defined in proto/myriad/recording, and docs/reference/recording.md describes the whole.
package record

import (
	"encoding/json"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/services/mcap"
	"github.com/myriad/myriad/internal/services/record/pb"
	"github.com/myriad/myriad/internal/services/runner"
)

// FormatVersion is the version of the files that are written, and the newest that is read.
const FormatVersion = 2

// library signs the files.
const library = "myriad"

// Limits on a recording.
const (
	maxRows       = 1 << 16     // in one message
	maxBodies     = 200_000_000 // and ghosts, and obstacles
	maxInputBytes = 1 << 34     // of all files together
	maxCommands   = 1 << 24
	maxLine       = 1 << 14 // bytes; a longer log line is cut
	maxOverview   = 1 << 10 // readings
	// The changes between two keys may take this much memory, and so much more for each body.
	maxSegmentBytes, maxSegmentBytesPerBody = 1 << 31, 1 << 10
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
func channels() (list []mcap.Channel, err error) {
	for _, t := range topics {
		kind := t.message.ProtoReflect().Descriptor()
		files := []*descriptorpb.FileDescriptorProto{protodesc.ToFileDescriptorProto(kind.ParentFile())}
		schema := mcap.Schema{Name: string(kind.FullName()), Encoding: "protobuf"}
		if schema.Data, err = proto.Marshal(&descriptorpb.FileDescriptorSet{File: files}); err != nil {
			return nil, err
		}
		list = append(list, mcap.Channel{Topic: t.name, Encoding: "protobuf", Schema: schema})
	}
	return list, nil
}

// Setup is what decides a run, apart from its input files and its commands.
type Setup struct {
	// World is the name of a world.Kind, and Model is that world's model version.
	World string
	Model int
	Seed  uint64
	Title string
	// Values is the world's own complete set-up, as a JSON object.
	Values json.RawMessage
	// Version1 takes the place of Values in a file of format version 1.
	Version1 *world.Version1Setup
}

// Failed is the ending of a run that stopped with an error.
const Failed runner.Ending = "failed"

// plain makes text fit for protobuf, which holds nothing but UTF-8.
func plain(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }

// clip is plain, for text that is cut to a limit.
func clip(text string) string {
	if len(text) > maxLine {
		return strings.ToValidUTF8(text[:maxLine], "") + "…"
	}
	return plain(text)
}

func each[From, To any](list []From, convert func(From) To) (converted []To) {
	for _, item := range list {
		converted = append(converted, convert(item))
	}
	return converted
}

func encodeSetup(s *Setup) *pb.Setup {
	return &pb.Setup{
		FormatVersion: FormatVersion,
		World:         s.World,
		ModelVersion:  uint32(s.Model),
		Seed:          s.Seed,
		Title:         plain(s.Title),
		ValuesJson:    string(s.Values),
	}
}

func decodeSetup(m *pb.Setup) Setup {
	setup := Setup{World: m.World, Model: int(m.ModelVersion), Seed: m.Seed, Title: m.Title, Values: []byte(m.ValuesJson)}
	if m.FormatVersion <= 1 {
		// Every world had its first model when format version 1 was written.
		setup.Model = 1
		setup.Version1 = &world.Version1Setup{Program: m.Program}
		for _, option := range m.Options {
			setup.Version1.Options = append(setup.Version1.Options, world.Option{Name: option.Name, Value: option.Value})
		}
	}
	return setup
}

func encodeReading(r runner.Reading) *pb.Reading {
	figure := func(v world.Value) *pb.Figure { return &pb.Figure{Name: plain(v.Name), Value: v.Value} }
	return &pb.Reading{
		TimeNs: int64(r.At), Counts: each(r.Stats.Counts, figure), Labels: each(r.Stats.Labels, figure), Metrics: each(r.Stats.Metrics, figure),
	}
}

func decodeReading(m *pb.Reading) runner.Reading {
	value := func(f *pb.Figure) world.Value { return world.Value{Name: f.Name, Value: f.Value} }
	return runner.Reading{
		At:    time.Duration(m.TimeNs),
		Stats: world.Stats{Counts: each(m.Counts, value), Labels: each(m.Labels, value), Metrics: each(m.Metrics, value)},
	}
}

// An overview keeps an even sample of any number of readings, and the last.
type overview struct {
	kept           []runner.Reading
	seen, halvings int
}

func (o *overview) add(r runner.Reading) {
	if o.seen > 0 && (o.seen-1)%(1<<o.halvings) != 0 { // it was kept only for being the last
		o.kept = o.kept[:len(o.kept)-1]
	}
	if len(o.kept) == maxOverview {
		for i := range maxOverview / 2 {
			o.kept[i] = o.kept[2*i]
		}
		o.kept, o.halvings = o.kept[:maxOverview/2], o.halvings+1
	}
	r.Stats = world.Stats{Counts: r.Stats.Counts, Metrics: r.Stats.Metrics}
	o.kept, o.seen = append(o.kept, r), o.seen+1
}
